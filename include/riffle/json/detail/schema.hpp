#pragma once

#include <riffle/cards/players.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/json/detail/kinds.hpp>
#include <riffle/stack/ability.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What a file of the newest format holds. These names are the format, and nothing else depends on them:
// capture.hpp and restore.hpp convert. To change one, raise `format_version` and add a step to upgrade.hpp.

namespace riffle::detail::saved {

RIFFLE_ENUM(Ending, not_yet, by_the_rules, conceded, endless_loop, size_limit, decision_limit, timeout);
RIFFLE_ENUM(Expiry, never, end_of_turn, end_of_next_turn, source_leaves, condition_fails);
RIFFLE_ENUM(Grant, gives, gives_once, bars);
RIFFLE_ENUM(Kind, activated, procedure, triggered, replacement, continuous);
RIFFLE_ENUM(Stage, announcing, paying, resolving, finishing);

// The engine's enumerators, in the order of those above.
constexpr auto meanings(Ending /*saved*/) {
    using Of = riffle::Ending;
    return std::array{Of::not_yet,    Of::by_the_rules,   Of::conceded, Of::endless_loop,
                      Of::size_limit, Of::decision_limit, Of::timeout};
}
constexpr auto meanings(Expiry /*saved*/) {
    using Of = riffle::Expiry;
    return std::array{Of::never, Of::end_of_turn, Of::end_of_next_turn, Of::source_leaves,
                      Of::condition_fails};
}
constexpr auto meanings(Grant /*saved*/) {
    return std::array{GrantMode::gives, GrantMode::gives_once, GrantMode::bars};
}
constexpr auto meanings(Kind /*saved*/) {
    using Of = AbilityKind;
    return std::array{Of::activated, Of::procedure, Of::triggered, Of::replacement, Of::continuous};
}
constexpr auto meanings(Stage /*saved*/) {
    using Of = AbilityStage;
    return std::array{Of::announcing, Of::paying, Of::resolving, Of::finishing};
}

template <class Saved>
constexpr auto meaning_of(Saved word) {
    return meanings(word)[static_cast<std::size_t>(word)];
}

template <class Saved, class Meant>
Saved word_for(Meant meant) {
    constexpr auto all = meanings(Saved{});
    const auto index = static_cast<std::size_t>(std::find(all.begin(), all.end(), meant) - all.begin());
    expects(index < all.size(), "the save format has no word for {}", meant);
    return static_cast<Saved>(index);
}

// A card as it was at one time.
struct Object {
    CardID card{};
    Timestamp generation{};
    RIFFLE_FIELDS(Object, card, generation);
};

struct Attachment {
    CardID card{};
    Deferred kind{};
    RIFFLE_FIELDS(Attachment, card, kind);
};

// Where it is follows from who lists it: a zone, another card, or `Game::gone`.
struct Card {
    DefinitionID definition{};
    PlayerID owner{};
    PlayerID controller{};
    Timestamp generation{};
    std::uint16_t entered_turn = 0;
    PlayerSet known_to{};
    bool face_down = false;
    bool token = false;
    std::vector<Attachment> attachments{};  // Oldest first.
    std::vector<CardID> stages{};           // From the one directly underneath.
    Deferred marks{};
    Deferred copy{.left_out = true};
    Rare<std::string> made_from{};  // The name of a pool.
    RIFFLE_FIELDS(Card, definition, owner, controller, generation, entered_turn, known_to, face_down, token,
                  attachments, stages, marks, copy, made_from);
};

struct Memo {
    std::string slot{};
    Option option{};
    Timestamp generation{};
    Rare<PlayerID> picked_by{};  // If it was not picked in the open.
    Rare<bool> secret{};
    RIFFLE_FIELDS(Memo, slot, option, generation, picked_by, secret);
};

// A test is a branch or a requirement. An ability rests at one only if its game ended there, or another
// effect began as it branched.
RIFFLE_ENUM(Landmark, start, question, after_step, before_step, test, end);

// Where an ability stands in a stage, such as at its second question.
struct Position {
    Landmark is = Landmark::start;
    std::uint16_t number = 0;  // Counted from 1 among the landmarks of that sort.
    RIFFLE_FIELDS(Position, is, number);
};

struct Applied {
    AbilityID ability{};
    Timestamp since{};
    RIFFLE_FIELDS(Applied, ability, since);
};

// Some of the proposed events are being offered to replacement effects.
struct Offering {
    int first = 0;
    int current = 0;
    std::vector<Applied> applied{};  // Those that have had their chance at the current event.
    bool in_order = false;           // Its player has left the rest in their order.
    RIFFLE_FIELDS(Offering, first, current, applied, in_order);
};

// An action or an ability in flight; or an `offering`, and nothing else.
struct Item {
    ItemID id{};
    Object source{};
    AbilityID ability{};
    PlayerID controller{};
    Deferred what{};
    Stage stage = Stage::announcing;
    Position at{};
    std::uint16_t picks = 0;
    std::vector<Memo> memory{};
    std::optional<Offering> offering{};
    RIFFLE_FIELDS(Item, id, source, ability, controller, what, stage, at, picks, memory, offering);
};

// The steps since a player last chose anything. The mark is a hint: with a stale one, an endless loop is
// noticed later.
struct Loop {
    std::uint32_t steps = 0;
    std::uint64_t marked_hash = 0;
    std::uint32_t marked_depth = 0;
    RIFFLE_FIELDS(Loop, steps, marked_hash, marked_depth);
};

template <class Entry>
struct StackOf {
    PlayerID holder{0};
    PlayerID asked{};
    std::uint8_t passes = 0;
    Deferred inciting{};
    ItemID opened{};
    ItemID next_id{0};
    Loop loop{};
    std::vector<Entry> items{};    // Bottom first.
    std::vector<Entry> waiting{};  // Triggers. The first `sorted` are going on the stack together,
    std::uint32_t sorted = 0;      // the first `ordered` have their turn, and the first `placed` have gone.
    std::uint32_t ordered = 0;
    std::uint32_t placed = 0;
    std::vector<Entry> running{};  // Innermost last. The last `fresh` have yet to start.
    std::uint32_t fresh = 0;
    std::vector<Deferred> proposed{};  // The first `claimed` are being offered for replacement.
    std::uint32_t claimed = 0;
    RIFFLE_FIELDS(StackOf, holder, asked, passes, inciting, opened, next_id, loop, items, waiting, sorted,
                  ordered, placed, running, fresh, proposed, claimed);
};

struct Granted {
    AbilityID ability{};
    Grant mode = Grant::gives;
    PlayerID controller{};
    int amount = 0;
    Object remembered{};
    RIFFLE_FIELDS(Granted, ability, mode, controller, amount, remembered);
};

struct Duration {
    Expiry expiry = Expiry::never;
    PlayerID player{};
    RIFFLE_FIELDS(Duration, expiry, player);
};

struct Lasting {
    Granted what{};
    Object source{};
    Object target{};
    Duration duration{};
    Timestamp since{};
    RIFFLE_FIELDS(Lasting, what, source, target, duration, since);
};

struct Outcome {
    Ending ending = Ending::not_yet;
    PlayerID winner{};
    Rare<PlayerSet> other_winners{};
    RIFFLE_FIELDS(Outcome, ending, winner, other_winners);
};

struct Players {
    std::uint8_t count = 2;
    PlayerSet remaining = PlayerSet::first(2);
    PlayerID active{0};
    int turn = 0;
    RIFFLE_FIELDS(Players, count, remaining, active, turn);
};

struct Generator {
    std::uint64_t state = 0;
    Rare<std::array<std::uint32_t, 8>> key{};  // Only a match with no seed has one.
    RIFFLE_FIELDS(Generator, state, key);
};

struct Game {
    Outcome outcome{};
    Deferred phase{};
    Players players{};
    Timestamp clock{0};
    Generator random{};
    StackOf<Item> stack{};
    std::vector<Lasting> lasting{};      // Oldest first.
    Deferred zones{};                    // By name, a list with one for each seat, or with the shared one.
    std::vector<Card> cards{};           // By id.
    std::vector<CardID> gone{};          // Out of the game, in the order in which their ids are used again.
    Deferred own{};                      // The fields that the game adds to the table.
    Rare<PlayerID> resolving_for{};      // Under a bag of triggers, or in a chain that resolves whole.
    Rare<std::uint32_t> secret_picks{};  // The decisions that no other player has been told of.
    Rare<bool> lists_mixed{};            // A hidden card has changed its owner.
    Deferred traces{.left_out = true};   // By card and by seat, in a game that tracks knowledge.
    RIFFLE_FIELDS(Game, outcome, phase, players, clock, random, stack, lasting, zones, cards, gone, own,
                  resolving_for, secret_picks, lists_mixed, traces);
};

// The questions that add to their slot are `more_choices` and `more_targets`.
RIFFLE_ENUM(Does, step, choice, more_choices, target, more_targets);

struct Part {
    Stage stage = Stage::announcing;
    Does does = Does::step;
    std::string slot{};  // That of a question's answers.
    RIFFLE_FIELDS(Part, stage, does, slot);
};

// What gives the position and the memory of an ability that has begun their meaning.
struct Shape {
    std::string ability{};
    Kind kind = Kind::activated;
    std::vector<Part> parts{};
    RIFFLE_FIELDS(Shape, ability, kind, parts);
};

// A card of the game as it was then, with the outline of each ability.
struct Definition {
    std::string key{};
    std::vector<std::string> abilities{};
    RIFFLE_FIELDS(Definition, key, abilities);
};

// A game, and what it relies on in the catalog.
struct Snapshot {
    Game game{};
    std::vector<Shape> shapes{};
    std::vector<Definition> definitions{};
};

struct Move {
    PlayerID player{};
    Deferred action{};
    RIFFLE_FIELDS(Move, player, action);
};

struct RecordedMove {
    Move move{};
    bool concedes = false;
    std::optional<std::uint32_t> checksum{};
    Rare<bool> timed_out{};
    RIFFLE_FIELDS(RecordedMove, move, concedes, checksum, timed_out);
};

}  // namespace riffle::detail::saved
