#pragma once

// The types that a word's function may take. Each says what fits it, and is made from that.

#include <riffle/sheets/detail/erased.hpp>
#include <riffle/sheets/detail/sheet.hpp>

#include <limits>

namespace riffle::detail::sheets {

// As a plain `Wanted`, a member that leaves out some fields crashes g++ 16.2.
template <class Game>
using WantedIn = Dependent<Game, Wanted>;

template <class Game, class T>
struct Parameter {
    static_assert(always_false<T>,
                  "riffle: a word cannot take this type. Take one that Words<Game> names, such as "
                  "Cards or Number, or an int, a bool, a string, an enum, Flags or a DefinitionID.");
};

template <class Game, class T>
T argument(Values values) {
    return Parameter<Game, T>::from(values);
}

constexpr Wanted of_kind(std::string_view name, Kinds more = 0) {
    return {name, find_kind(name)->in_words, find_kind(name)->kinds | more};
}

template <class Game, Kinds Some>
struct Parameter<Game, Selected<Game, Some>> {
    static constexpr WantedIn<Game> wanted = [] {
        for (const KindName& known : kind_names)
            if (known.kinds == Some) return of_kind(known.name);
        return Wanted{"cards|players", "cards or players", Some};
    }();

    static Selected<Game, Some> from(Values given) {
        return Selected<Game, Some>{ErasedEach<Game, Some>{given[0].tree}};
    }
};

// Players who may be left out, and are then you.
template <class Game>
struct OrYou {
    Selected<Game, kind::players> players;
};

template <class Game>
struct Parameter<Game, OrYou<Game>> {
    static constexpr WantedIn<Game> wanted{
        .kind = "players", .in_words = "players", .kinds = kind::players, .optional = true};

    static OrYou<Game> from(Values given) {
        const Value players = given.empty() ? Eraser<Game>::erase(effects::you) : given[0];
        return {argument<Game, Selected<Game, kind::players>>({&players, 1})};
    }
};

template <class Game>
struct Parameter<Game, ErasedObject<Game>> {
    static constexpr WantedIn<Game> wanted{
        .kind = "object", .in_words = "itself or a slot such as that_card", .fits = [](const Value& value) {
            return value.op() == Op::itself || (value.op() == Op::slot && (value.kinds & kind::cards) != 0);
        }};

    static ErasedObject<Game> from(Values given) {
        return {argument<Game, Selected<Game, kind::cards>>(given)};
    }
};

template <class Game>
struct Parameter<Game, Slot<Option>> {
    static constexpr WantedIn<Game> wanted{.kind = "slot",
                                           .in_words = "a slot such as chosen",
                                           .fits = [](const Value& value) { return value.op() == Op::slot; }};

    static Slot<Option> from(Values given) {
        const Node& slot = given[0].tree->meant();
        return {slot.text.c_str(), slot.slot(), slot.signature.data()};
    }
};

// clang-format off
#define RIFFLE_DETAIL_PARAMETER(Type, made, ...)                                                             \
    template <class Game>                                                                                    \
    struct Parameter<Game, RIFFLE_DETAIL_UNWRAP Type> {                                                      \
        static constexpr WantedIn<Game> wanted = __VA_ARGS__;                                                \
        static auto from(Values given) {                                                                     \
            const Value& value = given[0];                                                                   \
            return RIFFLE_DETAIL_UNWRAP Type{RIFFLE_DETAIL_UNWRAP made};                                     \
        }                                                                                                    \
    }

template <Op... Any>
constexpr bool is_op(const Value& value) { return ((value.op() == Any) || ...); }
inline bool is_amount(const Value& value) { return (value.kinds & (kind::number | kind::numbers)) != 0 && value.number.value_or(0) >= 0; }
inline bool is_plain_if(const Value& value) { return value.op() == Op::if_ && value.tree->meant().suffixes.empty(); }

RIFFLE_DETAIL_PARAMETER((ErasedNumber<Game>), (value), of_kind("number", kind::numbers));
RIFFLE_DETAIL_PARAMETER((ErasedAmount<Game>), (value), {"number", "an amount of 0 or more", 0, {}, is_amount});
RIFFLE_DETAIL_PARAMETER((ErasedReading<Game, bool>), (value.tree), of_kind("condition"));
RIFFLE_DETAIL_PARAMETER((ErasedReading<Game, Duration>), (value.tree), of_kind("duration"));
RIFFLE_DETAIL_PARAMETER((ErasedChance<Game>), (value), of_kind("condition", coin_kind));
RIFFLE_DETAIL_PARAMETER((ErasedPredicate<Game>), (value.tree), of_kind("predicate"));
RIFFLE_DETAIL_PARAMETER((ErasedAbout<Game>), (value),
                        {"about", "a card, a player or a condition", kind::cards | kind::players | kind::condition});
RIFFLE_DETAIL_PARAMETER((Structure<Copied>), (Copied{value.tree}), of_kind("duration", kind::open_duration));
RIFFLE_DETAIL_PARAMETER((Change<Copied>), (Structure{Copied{value.tree}}), of_kind("change"));
RIFFLE_DETAIL_PARAMETER((Scope<Copied>), (Structure{Copied{value.tree}}),
                        {"scope", "itself, its_host or a word that `words` lists among the scopes", kind::scope, {}, is_op<Op::itself, Op::its_host>});
RIFFLE_DETAIL_PARAMETER((Choice<Copied>), (Structure{Copied{value.tree, true}}),
                        {"choice", "a choose or a target", 0, {}, is_op<Op::choose, Op::target>});
RIFFLE_DETAIL_PARAMETER((If<Copied>), (Structure{Copied{value.tree, true}}), {"if", "an if with no else", 0, {}, is_plain_if});
RIFFLE_DETAIL_PARAMETER((ForEach<Copied>), (Structure{Copied{value.tree, true}}), {"for_each", "a for_each", 0, {}, is_op<Op::for_each>});
RIFFLE_DETAIL_PARAMETER((Granting<Copied>), (Structure{Copied{value.tree, true}}), {"grant", "a grant or a delay", 0, {}, is_op<Op::grant>});
RIFFLE_DETAIL_PARAMETER((std::string_view), (*value.text), {"text", "a text in double quotes", kind::text});
RIFFLE_DETAIL_PARAMETER((std::string), (*value.text), {"text", "a text in double quotes", kind::text});
RIFFLE_DETAIL_PARAMETER((CardFilter<Game>), (*static_cast<const CardFilter<Game>*>(value.filter.get())), {"filter", "a filter", filter_kind});
// clang-format on

#undef RIFFLE_DETAIL_PARAMETER

template <class Game>
struct Parameter<Game, Effect<Game>> {
    static constexpr WantedIn<Game> wanted{
        .kind = "steps", .in_words = "steps", .kinds = kind::steps, .optional = true, .many = true};
    static Effect<Game> from(Values given) { return Effect<Game>::riffle_from(steps_of(given)); }
};

template <class Game, class T>
struct Parameter<Game, std::vector<T>> {
    static constexpr WantedIn<Game> wanted = [] {
        Wanted several = Parameter<Game, T>::wanted;
        several.optional = several.many = true;
        return several;
    }();

    static std::vector<T> from(Values given) {
        std::vector<T> all;
        for (const Value& one : given) all.push_back(argument<Game, T>({&one, 1}));
        return all;
    }
};

// The values themselves, for the library's own words.
template <const Wanted& What>
struct Raw {
    Values values;
};

template <class Game, const Wanted& What>
struct Parameter<Game, Raw<What>> {
    static constexpr WantedIn<Game> wanted = What;
    static Raw<What> from(Values given) { return {given}; }
};

template <class Game, std::integral T>
struct Parameter<Game, T> {
    static constexpr WantedIn<Game> wanted{
        .kind = "fixed number", .in_words = "a number that is written out", .fits = [](const Value& value) {
            return value.number.has_value() && value.verb.empty();
        }};

    static T from(Values given) {
        if (std::in_range<T>(*given[0].number)) return static_cast<T>(*given[0].number);
        throw Slip{fmt::format("{} does not fit. Write a number from {} to {}", *given[0].number,
                               std::numeric_limits<T>::lowest(), (std::numeric_limits<T>::max)()),
                   given[0].where};
    }
};

inline constexpr std::array<std::string_view, 2> truth_names{"false", "true"};

template <class Game>
struct Parameter<Game, bool> {
    static constexpr WantedIn<Game> wanted{.kind = "truth", .names = truth_names};
    static bool from(Values given) { return given[0].is_called("true"); }
};

template <class Game, NamedEnum E>
struct Parameter<Game, E> {
    static constexpr WantedIn<Game> wanted{.kind = type_name<E>(), .names = enum_names<E>};
    static E from(Values given) { return static_cast<E>(*find_name(given[0].names[0], enum_names<E>)); }
};

template <class Game, NamedEnum E>
struct Parameter<Game, Flags<E>> {
    static constexpr WantedIn<Game> wanted{.kind = type_name<E>(),
                                           .names = enum_names<E>,
                                           .fits = [](const Value& value) { return value.is_called("none"); },
                                           .many = true};

    static Flags<E> from(Values given) {
        Flags<E> flags;
        for (const Value& one : given)
            for (const std::string& name : one.names)
                if (const auto found = find_name(name, enum_names<E>)) flags |= static_cast<E>(*found);
        return flags;
    }
};

inline bool is_spelt_out(const Value& value) {
    return value.text != nullptr ||
           (value.verb.empty() && (value.number || (value.names.size() == 1 && value.kinds == 0)));
}

// What a card or a pool is called, in quotes or not.
template <class Id>
Id look_up(const Value& value, FunctionRef<Id(const std::string&)> find) {
    try {
        return find(value.text != nullptr ? *value.text
                    : value.number        ? std::to_string(*value.number)
                                          : value.names[0]);
    } catch (const Slip& slip) {
        throw Slip{slip.text, value.where};
    }
}

template <class Game>
struct Parameter<Game, DefinitionID> {
    static constexpr WantedIn<Game> wanted{
        .kind = "\"card\"", .in_words = "a card's key in double quotes", .fits = is_spelt_out};
    static DefinitionID from(Values given) { return look_up(given[0], given[0].around->card); }
};

template <class Game>
struct Parameter<Game, CardPool> {
    static constexpr WantedIn<Game> wanted{
        .kind = "\"pool\"", .in_words = "a pool's name", .fits = is_spelt_out, .optional = true};
    static CardPool from(Values given) {
        return given.empty() ? CardPool{} : look_up(given[0], given[0].around->pool);
    }
};

// A zone, a stat or an event has its own form of a word.
template <class Game, class T>
constexpr std::string_view family_of() {
    if (Zone<T>) return "zone";
    if (Stat<T>) return "stat";
    return Game::Events::List::template contains<T> ? "event" : "type";
}

template <class T>
inline constexpr std::array<std::string_view, 1> name_of_type{type_name<T>()};

template <class Game, class T>
struct Parameter<Game, std::type_identity<T>> {
    static constexpr WantedIn<Game> wanted{.kind = family_of<Game, T>(), .names = name_of_type<T>};
    static std::type_identity<T> from(Values /*given*/) { return {}; }
};

// Makes an entry from a function, whose parameter types are its checks.
template <class Game, class Result, class... Parameters>
struct Binding {
    template <class Function>
    static Entry entry(std::string_view phrase, Function function) {
        return entry(phrase, std::move(function), std::index_sequence_for<Parameters...>{});
    }

    template <class Function, std::size_t... Is>
    static Entry entry(std::string_view phrase, Function function, std::index_sequence<Is...> /*indices*/) {
        return make_entry(
            {Parameter<Game, Parameters>::wanted...}, phrase, Eraser<Game>::template gives<Result>(),
            [](const void* data, [[maybe_unused]] std::span<const Values> given) {
                return Eraser<Game>::erase(
                    (*static_cast<const Function*>(data))(Parameter<Game, Parameters>::from(given[Is])...));
            },
            new Function(std::move(function)), [](void* kept) { delete static_cast<Function*>(kept); });
    }
};

template <class Game, class Result, class Owner, class... Parameters>
Binding<Game, std::remove_cvref_t<Result>, std::remove_cvref_t<Parameters>...>
binding_of(Result (Owner::*)(Parameters...) const);
template <class Game, class Result, class... Parameters>
Binding<Game, std::remove_cvref_t<Result>, std::remove_cvref_t<Parameters>...>
    binding_of(Result (*)(Parameters...));
template <class Game, class Function>
auto binding_of(const Function&) -> decltype(sheets::binding_of<Game>(&Function::operator()));

// A word with no arguments, or a function that makes one from its arguments.
template <class Game, class Meaning>
Entry entry_of(std::string_view phrase, Meaning meaning) {
    if constexpr (Word<Meaning> || std::same_as<Meaning, Duration> || std::integral<Meaning>) {
        return Binding<Game, Meaning>::entry(phrase, [meaning]() -> const Meaning& { return meaning; });
    } else {
        static_assert(
            requires { sheets::binding_of<Game>(meaning); },
            "riffle: give a word, or a function with no `auto` parameter that returns one. Its parameter "
            "types are its checks, as in [](Cards cards, Number amount) { ... }.");
        return decltype(sheets::binding_of<Game>(meaning))::entry(phrase, meaning);
    }
}

}  // namespace riffle::detail::sheets
