#pragma once

#include <riffle/stack/ability.hpp>
#include <riffle/stack/context.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace riffle::detail {

// Calls `visitor` for the options of `question` that the item has not picked yet.
template <class Game, class Visitor>
void for_each_unpicked(const Situation<Game>& situation, const Enquiry<Game>& question,
                       const Visitor& visitor) {
    const bool picked_any = situation.item.picks > 0 || question.adds;
    if (!picked_any) return question.options(situation, visitor);
    question.options(situation, [&](Option option) {
        if (!situation.item.memory.contains(question.slot, option)) visitor(option);
    });
}

// Announcing changes nothing but the item's memory. So whether it can be completed is a search on a scratch
// item, with no copy of the game, and a player is never offered a choice that leads nowhere.
template <class Game>
class Lookahead {
public:
    using Item = typename Game::Item;

    Lookahead(const Game& game, Item& scratch)
        : game_{game}, item_{scratch}, rows_{game.ability(scratch.ability).rows(AbilityStage::announcing)} {}

    // What the last pick leaves of a question's options, if its only effect on them is to leave the list.
    struct Rest {
        int from;   // Those before this one have been tried in its place.
        int count;  // Negative if they were not counted.
    };

    RIFFLE_DETAIL_NOINLINE bool completes(Rest rest = {0, -1}) {
        if (item_.step >= rows_.size()) return true;
        furthest_ = (std::max)(furthest_, item_.step);
        const Row<Game>& row = rows_[item_.step];
        if (row.skipped(situation())) return completes_from_next_row();
        if (row.question == nullptr) return row.requirement(situation()) && completes_from_next_row();
        const Enquiry<Game>& question = *row.question;
        if (item_.picks == 0 && !question.adds && item_.memory.find(question.slot) != nullptr) {
            const auto earlier = item_.memory;
            item_.memory.clear(question.slot);
            const bool found = completes(rest);
            item_.memory = earlier;
            return found;
        }
        const Bounds bounds = question.bounds(situation());
        if (item_.picks >= bounds.least && completes_from_next_row()) return true;
        return item_.picks < bounds.most && completes_with_a_pick(question, bounds, rest);
    }

    bool completes_from_next_row() {
        const std::uint16_t picks = item_.picks;
        item_.riffle_next_step();
        const bool found = completes();
        --item_.step;
        item_.picks = picks;
        return found;
    }

    bool completes_with(const Enquiry<Game>& question, Option option, Rest rest = {0, -1}) {
        item_.memory.entries.push_back(to_remember(game_, question.slot, option));
        ++item_.picks;
        const bool found = completes(rest);
        --item_.picks;
        item_.memory.entries.pop_back();
        return found;
    }

    // The row that the search could not get past.
    const Row<Game>& obstacle() const { return rows_[furthest_]; }

private:
    Situation<Game> situation() const { return {game_, item_}; }

    // Many picks are tried in one order only, until one is seen to change what else can be picked.
    bool completes_with_a_pick(const Enquiry<Game>& question, Bounds bounds, Rest rest) {
        constexpr int few = 3;
        int offered = 0;
        if (bounds.most > 1 || question.until) {
            for_each_unpicked(situation(), question, [&](Option) { ++offered; });
            order_matters_ = order_matters_ || (rest.count >= 0 && offered != rest.count);
            if (!order_matters_ && rest.count >= 0 && offered < bounds.least - item_.picks) return false;
        }
        const int from = order_matters_ || (bounds.most <= few && !question.until) ? 0 : rest.from;
        bool found = false;
        int position = 0;
        for_each_unpicked(situation(), question, [&](Option option) {
            // The pick leaves the list, so the next one takes its position.
            if (!found && position >= from) found = completes_with(question, option, {position, offered - 1});
            ++position;
        });
        return found;
    }

    const Game& game_;
    Item& item_;
    const std::vector<Row<Game>>& rows_;
    std::uint16_t furthest_ = 0;
    bool order_matters_ = false;
};

// Forgets the targets that are no longer legal, and says whether the item still has reason to resolve.
template <class Game>
RIFFLE_DETAIL_NOINLINE bool recheck_targets(const Game& game, typename Game::Item& item) {
    bool had_any = false;
    bool has_any = false;
    const auto announced = item;
    for (const Row<Game>& row : game.ability(item.ability).rows(AbilityStage::announcing)) {
        if (row.question == nullptr || !row.question->targets || row.skipped({game, announced})) continue;
        const Enquiry<Game>& question = *row.question;
        item.memory.remove_if([&](const Remembered& entry) {
            if (entry.slot != question.slot) return false;
            bool legal = false;
            question.options({game, announced}, [&](Option option) {
                legal = legal || (option == entry.option && to_remember(game, entry.slot, option) == entry);
            });
            had_any = true;
            has_any = has_any || legal;
            return !legal;
        });
    }
    return has_any || !had_any;
}

}  // namespace riffle::detail
