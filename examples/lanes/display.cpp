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

void attempts(const riffle::Sight<Game>& sight, riffle::Display<Game>::Attempt attempt) {
    const Game& game = sight.game();
    const PlayerID player = sight.view.viewer;
    const PlayerID opponent = game.players.after(player);
    for (const CardID card : game.zone<Hand>(player)) {
        const Type type = game.printed(card).type;
        if (type == Type::blue) attempt(UseOnOpponent{card});
        if (type == Type::creature)
            for (const Lane lane : riffle::enum_values<Lane>) attempt(Summon{card, lane});
        else
            for (const CardID target : game.zone<Board>(type == Type::green ? player : opponent))
                attempt(Use{card, target});
    }
    for (const CardID card : game.zone<Board>(player)) {
        attempt(AttackOpponent{card});
        for (const CardID target : game.zone<Board>(opponent)) attempt(Attack{card, target});
    }
}

// [face]
void face(const riffle::Sight<Game>& sight, CardID card, riffle::CardFace& face) {
    const Game& game = sight.game();
    const Printed& printed = game.printed(card);
    const bool is_creature = printed.type == Type::creature;
    if (!is_creature) face.kind += " item";
    face.figures = {{"attack", std::to_string(game.attack(card)), std::to_string(printed.attack)},
                    {"defense", std::to_string(game.defense(card)), std::to_string(printed.defense)}};
    if (!is_creature)
        std::erase_if(face.figures, [](const riffle::Figure& figure) { return figure.value == "0"; });
    face.marks.clear();
    for (const Keyword keyword : game.keywords(card)) face.marks.emplace_back(riffle::enum_name(keyword));
    if (game.place(card).in_play) face.row = riffle::enum_name(game.marks(card).lane);
    face.turned = game.marks(card).has_attacked;
}
// [/face]

std::vector<riffle::Figure> figures(const riffle::Sight<Game>& sight, PlayerID player) {
    if (!player) return {};
    const Player& seat = sight.game().seats[player];
    return {{"health", std::to_string(seat.health)},
            {"mana", std::to_string(seat.mana)},
            {"rune", std::to_string(seat.rune)}};
}

void tell_change(const riffle::FieldChange& change, riffle::Scene<Game>& scene) {
    if (change.field == "seats.health")
        scene.update(scene.words.player(change.player) + " is at ", change.after.text + " health");
}

}  // namespace

riffle::Display<Game> display() {
    return {.board = board,
            .attempts = attempts,
            .tells = {tell_change},
            .tell_other_events = false,
            .face = face,
            .figures = figures};
}

}  // namespace lanes
