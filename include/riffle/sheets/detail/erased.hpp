#pragma once

// Words that have lost their types. Each stands in for a selector, a number or the like as an argument of any
// other word, and spells itself as the tree that it was made from.

#include <riffle/effects.hpp>
#include <riffle/sheets/detail/lexicon.hpp>

#include <functional>

namespace riffle::detail::sheets {

struct Erased : operators::Operand {
    Tree tree;
    Code code;

    explicit Erased(Tree from) : tree{std::move(from)}, code{tree->code} {}
    void riffle_spell(Nodes& out) const { out.copy(tree.get()); }
};

template <class Thing>
inline constexpr Kinds kind_of_thing = kinds_named(Signature{slot_signature<Thing>()}.result);

template <class Game, Kinds Wanted>
struct ErasedEach : Erased {
    // What `move_to` asks of `owner_of` and `controller_of`.
    struct Function {
        std::string_view signature;

        PlayerID of(const Game& game, CardID card) const {
            if (signature.starts_with("owner_of(")) return game.card(card).owner;
            return signature.starts_with("controller_of(") ? game.controller(card) : PlayerID{};
        }
    } function{tree->meant().signature};

    using Erased::Erased;

    void each(const Situation<Game>& situation, FunctionRef<void(Option)> visitor) const {
        code.as<void(const Situation<Game>&, const void*, FunctionRef<void(Option)>)>()(situation, code.data,
                                                                                        visitor);
    }

    template <class Visitor>
    void operator()(const Situation<Game>& situation, Visitor&& visitor) const {
        if constexpr (std::same_as<std::remove_cvref_t<Visitor>, FunctionRef<void(Option)>>)
            each(situation, visitor);
        else each(situation, [&](Option option) { give(option, visitor, Option::Alternatives{}); });
    }

    template <class... Things>
    static void give(Option option, auto& visitor, TypeList<Things...> /*things*/) {
        (give_as<Things>(option, visitor), ...);
    }

    template <class Thing>
    static void give_as([[maybe_unused]] Option option, [[maybe_unused]] auto& visitor) {
        if constexpr ((kind_of_thing<Thing> & Wanted) != 0)
            if (option.is<Thing>()) visitor(option.get<Thing>());
    }
};

template <class Game, Kinds Wanted>
using Selected = Selector<ErasedEach<Game, Wanted>>;

// `itself` or a slot, whose card may be gone.
template <class Game>
struct ErasedObject : Selected<Game, kind::cards> {
    CardRef riffle_object(const Situation<Game>& situation) const {
        const Node& node = this->each.tree->meant();
        return node.op == Op::itself ? situation.item.source : riffle::object_of(situation, node.slot());
    }
};

// An enum's value is its number.
template <class Game, class Result = int>
struct ErasedNumber : Erased {
    bool selects = false;

    explicit ErasedNumber(const Value& value)
        : Erased{value.tree}, selects{(value.kinds & kind::numbers) != 0} {}

    Result operator()(const Situation<Game>& situation) const {
        return static_cast<Result>(work_out(situation));
    }

    int work_out(const Situation<Game>& situation) const {
        if (!code) return static_cast<int>(tree->number);
        if (!selects) return code.as<int(const Situation<Game>&, const void*)>()(situation, code.data);
        std::optional<int> first;
        code.as<void(const Situation<Game>&, const void*, FunctionRef<void(Option)>)>()(
            situation, code.data, [&](Option option) {
                if (!first) first = option.get_if<int>();
            });
        return first.value_or(0);
    }
};

// A number that makes no sense below zero.
template <class Game>
struct ErasedAmount : ErasedNumber<Game> {
    using ErasedNumber<Game>::ErasedNumber;
};

template <class Game, class Result>
struct ErasedReading : Erased {
    using Erased::Erased;

    Result operator()(const Situation<Game>& situation) const {
        return code.as<Result(const Situation<Game>&, const void*)>()(situation, code.data);
    }
};

// A condition that may flip a coin.
template <class Game>
struct ErasedChance : Erased {
    bool flips = false;

    explicit ErasedChance(const Value& value) : Erased{value.tree}, flips{(value.kinds & coin_kind) != 0} {}

    bool operator()(Context<Game>& context) const {
        if (flips) return code.as<bool(Context<Game>&, const void*)>()(context, code.data);
        return code.as<bool(const Situation<Game>&, const void*)>()(context, code.data);
    }
};

template <class Game>
struct ErasedPredicate : Erased {
    using Erased::Erased;

    bool operator()(const Situation<Game>& situation, Option thing) const {
        return code.as<bool(const Situation<Game>&, const void*, Option)>()(situation, code.data, thing);
    }
};

// Which events a trigger hears: a selector of their card or player, or a condition.
template <class Game>
struct ErasedAbout : Erased {
    bool selects = false;

    explicit ErasedAbout(const Value& value)
        : Erased{value.tree}, selects{(value.kinds & kind::things) != 0} {}

    template <class Event>
    bool operator()(const Situation<Game>& situation, const Event& event) const {
        return is_about(situation, card_of(event), player_of(event));
    }

    bool is_about(const Situation<Game>& situation, CardID card, PlayerID player) const {
        if (!selects) return code.as<bool(const Situation<Game>&, const void*)>()(situation, code.data);
        bool found = false;
        code.as<void(const Situation<Game>&, const void*, FunctionRef<void(Option)>)>()(
            situation, code.data,
            [&](Option option) { found = found || option == card || option == player; });
        return found;
    }
};

// Spells a word that is no code, such as a choice or a change of traits.
struct Copied {
    Tree tree;
    bool as_meant = false;

    void operator()(Nodes& out) const { out.copy(as_meant ? &tree->meant() : tree.get()); }
};

// A filter on cards, which in C++ is a type.
template <class Game>
struct CardFilter {
    std::string spelling;
    std::function<bool(const Game&, PlayerID, CardID)> passes;
    std::function<void(const Game&, PlayerID, FunctionRef<void(CardID)>)> candidates{};  // By default, all.
    Seen seen = Seen::by_everyone;
    bool shared = false;  // It asks for a zone that is nobody's.
};

// Turns what a word returns into a value.
template <class Game>
class Eraser {
public:
    template <class T>
    static constexpr Kinds gives() {
        if constexpr (std::same_as<T, Value>) return kind::steps;
        else if constexpr (std::same_as<T, CardFilter<Game>>) return filter_kind;
        else if constexpr (Selects<T>) return kind::things;
        else if constexpr (ChangeOfTraits<T>) return kind::change;
        else if constexpr (LayerScope<T>) return kind::scope;
        else if constexpr (Structural<T>) return kind::steps | kind::mode | kind::open_duration;
        else if constexpr (std::same_as<T, Duration>) return kind::duration;
        else if constexpr (std::integral<T>) return kind::number;
        else if constexpr (std::invocable<const T&, Asking>)
            return gives_from<std::invoke_result_t<const T&, Asking>>();
        else if constexpr (std::invocable<const T&, Context<Game>&>)
            return std::same_as<std::invoke_result_t<const T&, Context<Game>&>, bool> ? coin_kind
                                                                                      : kind::steps;
        else if constexpr (judges_any<T, Situation<Game>>(Option::Alternatives{})) return kind::predicate;
        else return 0;
    }

    template <Kinds Gives, class T>
    static Value erase(const T& word) {
        static_assert(Gives != 0, "riffle: a word must return a step, a selector, a number, a condition, a "
                                  "predicate, a duration or a change of traits.");
        if constexpr (std::same_as<T, Value>) {
            return word;
        } else if constexpr (Gives == filter_kind) {
            return {.kinds = filter_kind, .filter = std::make_shared<const T>(word), .shared = word.shared};
        } else {
            TreeBuilder<Game> out;
            if constexpr (Gives == kind::things) out.things(word);
            else if constexpr (Gives == kind::number) out.number(word);
            else if constexpr (Gives == kind::condition) out.test(word);
            else if constexpr (Gives == coin_kind) out.branch(word);
            else if constexpr (Gives == kind::duration) out.duration(word);
            else if constexpr (Gives == kind::predicate) attach(out, &judge<T>, word);
            else if constexpr (Gives == kind::other_value) attach(out, &number_of<T>, word);
            else out.step(word);
            Value value = value_of(out.take(), Gives);
            if constexpr (Gives == kind::other_value)
                value.enumerators = enum_names<std::invoke_result_t<const T&, Asking>>;
            return value;
        }
    }

    template <class T>
    static Value erase(const T& word) {
        return erase<gives<T>()>(word);
    }

private:
    using Asking = const Situation<Game>&;

    template <class Result>
    static constexpr Kinds gives_from() {
        if (std::same_as<Result, bool>) return kind::condition;
        if (std::same_as<Result, Duration>) return kind::duration;
        if (std::is_void_v<Result>) return kind::steps;
        return std::integral<Result> ? kind::number : NamedEnum<Result> ? kind::other_value : 0;
    }

    static void attach(TreeBuilder<Game>& out, auto* function, const auto& word) {
        out.describe(word);
        out.attach(function, word);
    }

    template <class T>
    static int number_of(Asking situation, const void* data) {
        return static_cast<int>((*static_cast<const T*>(data))(situation));
    }

    template <class T>
    static bool judge(Asking situation, const void* data, Option option) {
        const T& predicate = *static_cast<const T*>(data);
        bool passes = true;
        option.visit([&]([[maybe_unused]] auto thing) {
            if constexpr (requires { predicate(situation, thing); }) passes = predicate(situation, thing);
            else if constexpr (requires { predicate(situation.game, thing); })
                passes = predicate(situation.game, thing);
        });
        return passes;
    }
};

}  // namespace riffle::detail::sheets
