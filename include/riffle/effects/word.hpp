#pragma once

// What every word of the card language is made of.

#include <riffle/cards/detail/abilities/tree_builder.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace riffle {

namespace detail {

// The language's operators are found through this base, and so trouble no other type.
namespace operators {
struct Operand {
    using RiffleWord = void;
};
}  // namespace operators

template <std::size_t Index, class T>
struct Held {
    T value;
};

// A function with the arguments that a card gave it, which it receives after those of whoever calls it.
template <class Function, class Types, class Indices, class... Arguments>
struct Call;

template <class Function, class... Types, std::size_t... Is, class... Arguments>
struct Call<Function, TypeList<Types...>, std::index_sequence<Is...>, Arguments...> : operators::Operand,
                                                                                      Held<Is, Arguments>... {
    const char* signature;
    Function function;
    Op op = Op::leaf;

    template <class... Leading>
    RIFFLE_DETAIL_ALWAYS_INLINE constexpr auto operator()(Leading&&... leading) const
        -> decltype(std::declval<const Function&>()(leading..., std::declval<const Arguments&>()...)) {
        return function(leading..., static_cast<const Held<Is, Arguments>&>(*this).value...);
    }

    template <class Out>
    void riffle_spell(Out& out) const {
        out.open(signature, op);
        (out.template type<Types>(), ...);
        (out.describe(static_cast<const Held<Is, Arguments>&>(*this).value), ...);
        out.close();
    }
};

template <class Function, class Types, class... Arguments>
using CallOf = Call<Function, Types, std::index_sequence_for<Arguments...>, Arguments...>;

// A word that is short for others. It is the same in use, and prints as it was written.
template <class Meaning, class Label>
struct Named : Meaning {
    Label label;

    void riffle_spell(auto& out) const {
        label.riffle_spell(out);
        Meaning::riffle_spell(out);
        out.join(&Node::meaning);
    }
};

// A word that holds steps or says something of its ability, given as the function that writes its node.
template <class Spell>
struct Structure : operators::Operand {
    using RiffleStructure = void;

    Spell spell;

    constexpr explicit Structure(Spell writer) : spell{std::move(writer)} {}
    RIFFLE_DETAIL_ALWAYS_INLINE void riffle_spell(auto& out) const { spell(out); }
};

// The types below are structs, not lambdas: a lambda's name repeats the types around it, so the names of
// nested words, and with them the time and the debug data, would double at each level.

// What a word does with one of its parts, which decides the code that the part gets.
enum class Taken : std::uint8_t { step, things, player, number, test, branch, duration, constant };

template <Taken How, class T>
struct PartAs {
    T part;

    RIFFLE_DETAIL_ALWAYS_INLINE void operator()(auto& out) const {
        if constexpr (How == Taken::step) out.step(part);
        else if constexpr (How == Taken::things) out.things(part);
        else if constexpr (How == Taken::player) out.player(part);
        else if constexpr (How == Taken::number) out.number(part);
        else if constexpr (How == Taken::test) out.test(part);
        else if constexpr (How == Taken::branch) out.branch(part);
        else if constexpr (How == Taken::duration) out.duration(part);
        else out.describe(part);
    }
};

template <Taken How>
struct Taking {
    template <class T>
    RIFFLE_DETAIL_ALWAYS_INLINE constexpr PartAs<How, std::decay_t<const T&>>
    operator()(const T& part) const {
        return {part};
    }
};

inline constexpr Taking<Taken::step> as_step;
inline constexpr Taking<Taken::things> as_things;
inline constexpr Taking<Taken::player> as_player;
inline constexpr Taking<Taken::number> as_number;
inline constexpr Taking<Taken::test> as_test;
inline constexpr Taking<Taken::branch> as_branch;
inline constexpr Taking<Taken::duration> as_duration;
inline constexpr Taking<Taken::constant> as_constant;

// Stands among the parts of one of the `RareWords`.
template <Op Which>
struct RareWord {
    RIFFLE_DETAIL_ALWAYS_INLINE void operator()(auto& out) const { out.template rare<Which>(); }
};

// Writes a word's node, with its parts.
template <class Indices, class... Parts>
struct Spelling;

template <std::size_t... Is, class... Parts>
struct Spelling<std::index_sequence<Is...>, Parts...> : Held<Is, Parts>... {
    const char* signature;
    Op op;

    void operator()(auto& out) const {
        out.open(signature, op);
        add_parts(out);
        out.close();
    }

    RIFFLE_DETAIL_ALWAYS_INLINE void add_parts([[maybe_unused]] auto& out) const {
        (static_cast<const Held<Is, Parts>&>(*this).value(out), ...);
    }
};

template <class... Parts>
RIFFLE_DETAIL_ALWAYS_INLINE constexpr Spelling<std::index_sequence_for<Parts...>, Parts...>
spelling(const char* signature, Op op, const Parts&... parts) {
    return {{parts}..., signature, op};
}

// A word with a suffix such as `.up_to(2)`.
template <class Base, class Suffix>
struct Suffixed {
    Base base;
    Suffix suffix;

    void operator()(auto& out) const {
        base(out);
        suffix(out);
        out.join(&Node::suffixes);
    }
};

template <class Base, class... Parts>
RIFFLE_DETAIL_ALWAYS_INLINE constexpr auto suffixed(const Base& base, const char* signature, Op op,
                                                    const Parts&... parts) {
    return Suffixed<Base, decltype(detail::spelling(signature, op, parts...))>{
        base, detail::spelling(signature, op, parts...)};
}

// A leaf of which the checker must know more than its signature.
template <class Leaf>
constexpr Leaf special(Op op, Leaf leaf) {
    leaf.op = op;
    return leaf;
}

}  // namespace detail

/// Makes a word of your own, which is checked and printed as the library's are. `signature` has its name, the
/// kind of each argument, and what it gives unless it is a step: "heal(cards, number)", "life_of(player):
/// number". `meaning` is other words, or a function that gets the arguments after its usual parameters.
template <class... Types, class Meaning, class... Arguments>
constexpr auto word(const char* signature, Meaning meaning, Arguments... arguments) {
    if constexpr (detail::Word<Meaning>) {
        using Label = detail::CallOf<std::nullptr_t, TypeList<Types...>, Arguments...>;
        return detail::Named<Meaning, Label>{meaning, {{}, {arguments}..., signature, nullptr}};
    } else {
        return detail::CallOf<Meaning, TypeList<Types...>, Arguments...>{
            {}, {arguments}..., signature, meaning};
    }
}

/// Any steps and clauses behind one type: for tables of effects, and for effects put together at run time.
template <class Game>
class Effect {
public:
    using RiffleWord = void;
    using RiffleStructure = void;

    Effect() = default;

    template <class... Steps>
        requires(sizeof...(Steps) > 0 && (detail::Step<Steps, Game> && ...) &&
                 !(sizeof...(Steps) == 1 && (std::same_as<Steps, Effect> && ...)))
    Effect(const Steps&... steps) {
        (then(steps), ...);
    }

    /// Adds a step at the end.
    template <detail::Step<Game> S>
    Effect& then(const S& step) {
        detail::TreeBuilder<Game> tree;
        tree.step(step);
        tree.move_to(steps_);
        return *this;
    }

    /// Whether it has no steps.
    bool empty() const { return steps_ == nullptr; }

    void riffle_spell(detail::TreeBuilder<Game>& out) const { out.copy(steps_.get()); }

    static Effect riffle_from(const std::shared_ptr<detail::Node>& steps) {
        Effect made;
        made.steps_ = steps;
        return made;
    }

private:
    std::shared_ptr<detail::Node> steps_;  // Shared between copies until one changes.
};

}  // namespace riffle
