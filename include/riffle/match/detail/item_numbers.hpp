#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/match/detail/rewrite.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace riffle::detail {

// Where nobody could respond, an unknown card shows only by what it does: its trigger may come to nothing.
template <class Game>
bool triggered_unseen(const Game& game, PlayerID viewer, const typename Game::Item& item) {
    return std::same_as<typename Game::Setup::Responses, NoResponses> && item.ability &&
           game.ability(item.ability).kind == AbilityKind::triggered && game.contains(item.source) &&
           !sees(viewer, game.card(item.source.card).known_to);
}

// The ids by which a viewer knows stack items. The real ones count all that ever triggered, seen or not.
template <class Game>
class ItemNumbers {
public:
    // What any item that is no longer in flight is called.
    static constexpr ItemID gone{0};

    ItemNumbers() = default;

    // Numbers from 1 the items that a view shows, oldest first.
    ItemNumbers(const Game& game, PlayerID viewer) : first_new_{game.stack().next_id} {
        const auto& stack = game.stack();
        for (const auto& item : stack.items)
            if (!detail::triggered_unseen(game, viewer, item)) actual_.push_back(item.id);
        for (std::size_t i = stack.placed; i < stack.waiting.size(); ++i)
            if (i < stack.sorted || !detail::triggered_unseen(game, viewer, stack.waiting[i]))
                actual_.push_back(stack.waiting[i].id);
        for (const auto& item : stack.running)
            if (item.id) actual_.push_back(item.id);
        std::sort(actual_.begin(), actual_.end());
        actual_.erase(std::unique(actual_.begin(), actual_.end()), actual_.end());
        for (std::size_t i = 0; i < actual_.size(); ++i) shown_.emplace(actual_[i], ItemID{i + 1});
    }

    ItemID next() const { return ItemID{actual_.size() + 1}; }

    ItemID shown(ItemID id) const {
        const auto found = shown_.find(id);
        return found == shown_.end() ? gone : found->second;
    }

    // For a report, which goes on counting as items first show.
    ItemID show(ItemID id) {
        if (id >= first_new_ && shown_.emplace(id, next()).second) actual_.push_back(id);
        return shown(id);
    }

    ItemID actual(ItemID id) const {
        return id != gone && id.index() <= actual_.size() ? actual_[id.index() - 1] : ItemID{};
    }

private:
    Dependent<Game, std::vector<ItemID>> actual_;
    Dependent<Game, std::map<ItemID, ItemID>> shown_;
    ItemID first_new_{0};
};

}  // namespace riffle::detail
