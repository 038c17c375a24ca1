#pragma once

// An ability is a tree of these, whatever it was written in. It knows nothing of any game's type.

#include <riffle/cards/zone.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/stack/memory.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::detail {

// What the checker and the lowering must know of a word, besides its signature.
enum class Op : std::uint8_t {
    // Code, or what code is given.
    leaf,
    own,  // An author's function, which may read and fill any slot.
    constant,
    definition,
    pool,
    slot,
    itself,
    its_host,
    reads_event,
    changes_event,
    use_up,
    // Steps that hold others.
    steps,
    if_,
    repeat,
    repeat_while,
    for_each,
    stop,
    counter,
    may,
    one_of,
    mode,
    choose,
    target,
    grant,
    with_effect,
    cost,
    afterwards,
    // Heads, which give an ability its kind.
    when,
    before,
    modifies,
    modifies_traits,
    alters_traits,  // The same from a spell, so no ability of the card that it is on.
    // Clauses.
    usable_if,
    triggers_if,
    only_while,
    named,
    says,
    with_facts,
    used_as,
    during,
    from,
    at_once,
    once_per_turn,
    only_once,
    used_up,
    once_per_batch,
    // Suffixes.
    else_,
    into,
    adding,
    asking,
    by,
    exactly,
    up_to,
    between,
    until,
    labels,
    range,
    secretly,
    by_each,
    at_random,
    repeating,
    once,
    remembering,
    with_amount,
    // Parts of other words.
    as_long_as,
    in_layer,
    cards_whose,
    changes,
};

constexpr bool is_head(Op op) {
    return op >= Op::when && op <= Op::alters_traits;
}

constexpr bool is_continuous(Op op) {
    return op >= Op::modifies && op <= Op::alters_traits;
}

constexpr bool is_clause(Op op) {
    return op >= Op::usable_if && op <= Op::once_per_batch;
}

// What a word's event is like.
struct EventFacts {
    std::uint16_t index = 0;
    bool has_card = false;
    bool has_player = false;
    bool looks_back = false;
};

// A function whose type only its maker and the lowering know, with the value that it works on.
struct Code {
    void (*function)() = nullptr;
    const void* data = nullptr;

    template <class Function>
    static Code of(Function* function) {
        return {reinterpret_cast<void (*)()>(function)};  // NOLINT(*-reinterpret-cast)
    }

    explicit operator bool() const { return function != nullptr; }

    template <class Function>
    Function* as() const {
        return reinterpret_cast<Function*>(function);  // NOLINT(*-reinterpret-cast)
    }
};

// Some bytes of a cell.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::string_view in(std::string_view cell) const { return cell.substr(begin, end - begin); }
};

struct Node {
    std::string_view signature;  // As in "draw(players, number)". It outlives the node.
    Op op = Op::leaf;
    std::string text{};       // A constant's text, a slot's name, or the name that a trigger is written with.
    std::int64_t number = 0;  // A constant's value, a slot's number, or the bits of phases, zones or layers.
    std::optional<EventFacts> event{};
    std::vector<std::string> types{};  // Its template arguments.
    LeanVector<Node> parts{};
    LeanVector<Node> suffixes{};  // Such as `.up_to(2)`.
    LeanVector<Node> meaning{};   // For a word that is short for others: the one node that it stands for.
    Code code{};
    std::shared_ptr<const void> owner{};  // Of the code's data.
    const void* query = nullptr;          // The tag of what a continuous ability changes.
    Seen zones_seen = Seen::by_everyone;  // The most hidden zone that its types name.
    Code lowering{};                      // For one of the `RareWords`.
    Span written{};                       // Where it stands, if it is from a card file.

    // The word that this one is short for, or itself.
    const Node& meant() const { return meaning.empty() ? *this : meaning.front().meant(); }

    // The same, but stopping at a word that has code, and so runs as a whole.
    const Node& to_lower() const { return code || meaning.empty() ? *this : meaning.front().to_lower(); }

    // The last suffix of this kind, if there is one.
    const Node* suffix(Op wanted) const {
        for (std::size_t i = suffixes.size(); i-- > 0;)
            if (suffixes[i].op == wanted) return &suffixes[i];
        return nullptr;
    }

    MemorySlot slot() const { return {static_cast<std::uint16_t>(meant().number)}; }

    // The slot that `.into` names, or else `usual`.
    MemorySlot slot_filled(MemorySlot usual) const {
        const Node* into = suffix(Op::into);
        return into != nullptr ? into->parts[0].slot() : usual;
    }
};

// Adds `node` to `found`, or if it only groups others, those.
RIFFLE_DETAIL_COLD inline void flatten(const Node& node, LeanVector<const Node*>& found) {
    const Node& plain = node.to_lower();
    if (plain.op != Op::steps) return found.push_back(&plain);
    for (const Node& part : plain.parts) flatten(part, found);
}

// The parts of a word from the one at `first` on, ungrouped.
RIFFLE_DETAIL_COLD inline LeanVector<const Node*> flattened(const Node& word, std::size_t first = 0) {
    LeanVector<const Node*> found;
    for (std::size_t i = first; i < word.parts.size(); ++i) flatten(word.parts[i], found);
    return found;
}

}  // namespace riffle::detail
