#pragma once

#include <riffle/json/detail/schema.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What format 1 holds where format 2 differs. Files like this exist, so these never change.

namespace riffle::detail::format_1 {

RIFFLE_ENUM(Where, nowhere, in_zone, attached, underneath);
RIFFLE_ENUM(Stage, announcing, paying, resolving, finishing, replacing);

// All but `kind` repeats what the zones and the cards' links say.
struct Place {
    Where where = Where::nowhere;
    bool in_play = false;
    std::optional<std::string> zone{};
    PlayerID player{};
    CardID host{};
    Deferred kind{};
    std::uint8_t depth = 0;
    RIFFLE_FIELDS(Place, where, in_play, zone, player, host, kind, depth);
};

struct Card {
    Timestamp generation{};
    Place place{};
    DefinitionID definition{};
    CardID first_attached{};
    CardID next{};  // The next attachment of its host, or the next card that is out of the game.
    CardID beneath{};
    std::uint16_t entered_turn = 0;
    PlayerID owner{};
    PlayerID controller{};
    PlayerSet known_to{};
    bool face_down = false;
    bool token = false;
    Deferred marks{};
    RIFFLE_FIELDS(Card, generation, place, definition, first_attached, next, beneath, entered_turn, owner,
                  controller, known_to, face_down, token, marks);
};

struct Memo {
    Timestamp generation{};
    Option option{};
    std::uint8_t slot = 0;
    RIFFLE_FIELDS(Memo, generation, option, slot);
};

struct Item {
    ItemID id{};
    saved::Object source{};
    AbilityID ability{};
    std::uint16_t step = 0;  // The row that runs next.
    std::uint16_t picks = 0;
    Stage stage = Stage::announcing;
    PlayerID controller{};
    Deferred what{};
    std::vector<Memo> memory{};
    RIFFLE_FIELDS(Item, id, source, ability, step, picks, stage, controller, what, memory);
};

struct Generator {
    std::uint64_t state = 0;
    std::uint64_t script = 0;  // A test's coin flips.
    RIFFLE_FIELDS(Generator, state, script);
};

// The game's own fields lie beside these.
struct Game {
    saved::Outcome outcome{};
    Deferred phase{};
    saved::Players players{};
    Timestamp clock{0};
    CardID first_free{};
    Generator random{};
    saved::StackOf<Item> stack{};
    std::vector<saved::Lasting> lasting{};
    Deferred zones{};
    std::vector<Card> cards{};
    RIFFLE_FIELDS(Game, outcome, phase, players, clock, first_free, random, stack, lasting, zones, cards);
};

}  // namespace riffle::detail::format_1
