// The default display would not show the lanes, or a creature's present size.

#include "lanes/display.hpp"

#include <riffle/text.hpp>

namespace lanes {

namespace {

namespace text = riffle::text;

std::string size_of(int attack, int defense, Flags<Keyword> keywords) {
    return fmt::format("{}/{}{}", attack, defense, keywords.empty() ? "" : fmt::format(" {}", keywords));
}

std::string summary(const Printed& card) {
    return fmt::format("{} mana, {}", card.cost,
                       card.type == Type::creature ? size_of(card.attack, card.defense, card.keywords)
                                                   : fmt::format("{} item", card.type));
}

std::string board(const riffle::Sight<Game>& sight) {
    const Game& game = sight.game();
    std::string out;
    for (const PlayerID player : sight.seating()) {
        const Player& seat = game.seats[player];
        out += text::ruled(fmt::format("{}  health {}, rune {}, mana {}, deck {}, hand {}",
                                       sight.seat(player), seat.health, seat.rune, seat.mana,
                                       game.zone<Deck>(player).size(), game.zone<Hand>(player).size()));
        for (const Lane lane : riffle::enum_values<Lane>)
            for (const CardID card : game.zone<Board>(player))
                if (game.marks(card).lane == lane)
                    out += text::wrapped(
                        fmt::format("  {:7}", lane),
                        sight.words.bare(card) + ' ' +
                            size_of(game.attack(card), game.defense(card), game.keywords(card)));
        for (const CardID card : game.zone<Hand>(player))
            if (sight.view.knows(card))
                out += text::wrapped("  hand   ",
                                     fmt::format("{} ({})", sight.name(card), summary(game.printed(card))));
    }
    return out + text::ruled(sight.turn());
}

void tell_change(const riffle::FieldChange& change, riffle::Scene<Game>& scene) {
    if (change.field == "seats.health")
        scene.update(scene.words.player(change.player) + " is at ", change.after.text + " health");
}

}  // namespace

riffle::Display<Game> display() {
    return {.board = board, .tells = {tell_change}, .tell_other_events = false};
}

}  // namespace lanes
