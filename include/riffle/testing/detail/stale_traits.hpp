#pragma once

#include <riffle/cards/card_layers.hpp>
#include <riffle/match/match.hpp>

#include <fmt/format.h>

#include <optional>
#include <string>

namespace riffle::detail {

// Names a card whose traits, as a match's rules are given them, are not what the layers make of it.
template <HasLayers Game>
std::optional<std::string> stale_traits(const Match<Game>& match) {
    const Game& game = match.game();
    std::optional<std::string> fault;
    match.riffle_as_in_a_move([&] {
        for (const auto layer : enum_values<typename Game::Setup::Layer>)
            for_each_in_play(game, [&](CardID card) {
                const auto kept = riffle::traits_of(game, card, layer);
                if (fault || kept == LayerEntry<Game>::afresh(game, card, layer)) return;
                fault = fmt::format("the traits of {} after the layer {} change while the game does not",
                                    game.name_of(card), enum_name(layer));
            });
    });
    return fault;
}

}  // namespace riffle::detail
