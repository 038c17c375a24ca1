#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/match/detail/rewrite.hpp>

#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <utility>

namespace riffle::detail {

// A zone whose cards keep their positions as others come and go.
template <class Z>
concept KeepsGaps =
    ArrayZone<Z> && FiniteZone<Z> && !std::random_access_iterator<decltype(std::declval<const Z&>().begin())>;

// A card's slot, or how many cards lie below it.
template <class Game>
std::optional<std::size_t> position_of(const Game& game, CardID id) {
    std::optional<std::size_t> found;
    const auto& place = game.place(id);
    Game::Zones::at(place.zone.index(), [&]<class Z>(std::type_identity<Z>) {
        if constexpr (ArrayZone<Z>) {
            const Z& zone = game.template zone<Z>(place.player);
            std::size_t end = zone.size();
            if constexpr (KeepsGaps<Z>) end = Z::capacity;
            // Most cards arrive at one end or the other.
            if (end > 0 && zone[0] == id) found = 0;
            while (!found && end-- > 0)
                if (zone[end] == id) found = end;
        }
    });
    return found;
}

// Remembers which slot each card is in, since a notice comes when it has left.
template <class Game>
class SlotKeeper {
public:
    explicit SlotKeeper(const Game& game) {
        for (std::size_t i = 0; i < game.cards().size(); ++i) update(game, CardID{i});
    }

    // Returns the slot that the card had.
    std::optional<std::size_t> update(const Game& game, CardID id) {
        const auto old = slots_.extract(id);
        Game::Zones::at(game.place(id).zone.index(), [&]<class Z>(std::type_identity<Z>) {
            if constexpr (KeepsGaps<Z>) slots_.emplace(id, detail::position_of(game, id));
        });
        return old ? old.mapped() : std::nullopt;
    }

private:
    Dependent<Game, std::map<CardID, std::optional<std::size_t>>> slots_;
};

}  // namespace riffle::detail
