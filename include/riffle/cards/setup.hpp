#pragma once

#include <riffle/cards/evolving.hpp>
#include <riffle/cards/layered.hpp>
#include <riffle/core/declares.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/storage.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stack/resolver.hpp>
#include <riffle/stack/timing.hpp>

#include <cstddef>
#include <cstdint>

namespace riffle {

namespace detail {

// No data.
struct Nothing {};

// The one kind of attachment of a game that names no kinds.
RIFFLE_ENUM(DefaultAttachment, attached);

}  // namespace detail

/// The base of a game's setup. Derive from it, add `using Zones = TypeList<...>`, and declare what differs
/// from the defaults. The types in `Moves`, `StackMoves`, `Automatic`, `Resolver` and `StatStreams` may be
/// defined after the game.
template <class EventManager, detail::StoragePolicy StorageChoice>
struct SetupFor {
    using Events = EventManager;    ///< The event manager.
    using Storage = StorageChoice;  ///< `Fixed` or `Growing`.
};

namespace detail {

RIFFLE_DETAIL_CONTRACT(SetupContract, "the setup", "Zones", Moves, StackMoves, Automatic, Printed, Marks,
                       Copy, AbilityFacts, Attachment, Stats, StatStreams, Layers, Responses, Order, Resolver,
                       Evolution, KnockOut, inline_rules, cancellable, teams_share_sight, tracks_knowledge,
                       reshuffles, action_size, loop_limit, decision_limit);

template <class T>
concept ListOfTypes = is_instance<T, TypeList>;

template <class T>
concept EvolutionPolicy =
    std::same_as<decltype(T::evolving), const Keeps> && std::same_as<decltype(T::devolving), const Keeps>;

template <auto Limit>
concept PositiveLimit = std::integral<decltype(Limit)> && !std::same_as<decltype(Limit), bool> && Limit > 0;

// The types that may be defined after the game are checked with it.
template <class T>
constexpr bool checked_setup() {
    static_assert(
        requires { requires ListOfTypes<typename T::Zones>; },
        "riffle: the setup has no zones. Write `using Zones = riffle::TypeList<...>;` inside it.");
    static_assert(SetupContract::holds<T>());
    RIFFLE_DETAIL_SIGNATURE(
        Moves, "using Moves = riffle::TypeList<Actions...>;",
        requires { requires ListOfTypes<typename T::Moves>; });
    RIFFLE_DETAIL_SIGNATURE(
        StackMoves, "using StackMoves = riffle::TypeList<Actions...>;",
        requires { requires ListOfTypes<typename T::StackMoves>; });
    RIFFLE_DETAIL_SIGNATURE(
        Automatic, "using Automatic = riffle::TypeList<Actions...>;",
        requires { requires ListOfTypes<typename T::Automatic>; });
    RIFFLE_DETAIL_SIGNATURE(
        Stats, "using Stats = riffle::TypeList<Stats...>;",
        requires { requires ListOfTypes<typename T::Stats>; });
    RIFFLE_DETAIL_SIGNATURE(
        StatStreams, "using StatStreams = riffle::TypeList<Streams...>;",
        requires { requires ListOfTypes<typename T::StatStreams>; });
    RIFFLE_DETAIL_SIGNATURE(
        Layers, "using Layers = riffle::Layered<Traits, Layer>;",
        requires { requires is_instance<typename T::Layers, Layered>; });
    if constexpr (requires { typename T::Layers::Traits; })
        static_assert(checked_traits<typename T::Layers::Traits, typename T::Layers::Layer>());
    RIFFLE_DETAIL_SIGNATURE(
        Printed, "struct Printed { fields };", requires { requires std::is_class_v<typename T::Printed>; });
    RIFFLE_DETAIL_SIGNATURE(
        AbilityFacts, "struct AbilityFacts { fields };",
        requires { requires std::is_class_v<typename T::AbilityFacts>; });
    RIFFLE_DETAIL_SIGNATURE(
        Marks, "struct Marks { fields; RIFFLE_FIELDS(Marks, fields); };",
        requires { requires HasFields<typename T::Marks>; });
    RIFFLE_DETAIL_SIGNATURE(
        Copy, "struct Copy { fields; RIFFLE_FIELDS(Copy, fields); };",
        requires { requires HasFields<typename T::Copy>; });
    RIFFLE_DETAIL_SIGNATURE(
        Attachment, "using Attachment = AnEnum;",
        requires { requires std::is_enum_v<typename T::Attachment>; });
    RIFFLE_DETAIL_SIGNATURE(
        Responses, "using Responses = AResponsePolicy;", requires { typename T::Responses; });
    RIFFLE_DETAIL_SIGNATURE(
        Order, "using Order = AnOrderPolicy;", requires { typename T::Order; });
    RIFFLE_DETAIL_SIGNATURE(
        Resolver, "using Resolver = struct YourResolver;", requires { typename T::Resolver; });
    RIFFLE_DETAIL_SIGNATURE(
        Evolution, "struct Evolution { static constexpr riffle::Keeps evolving{}, devolving{}; };",
        requires { requires EvolutionPolicy<typename T::Evolution>; });
    RIFFLE_DETAIL_SIGNATURE(
        KnockOut, "using KnockOut = AListedEventWithACard;", requires {
            requires std::same_as<decltype(T::KnockOut::card), CardID>;
            requires T::Events::List::template contains<typename T::KnockOut>;
        });
    RIFFLE_DETAIL_SIGNATURE(
        inline_rules, "static constexpr bool inline_rules = false;",
        requires { requires is_flag<T::inline_rules, decltype(T::inline_rules)>; });
    RIFFLE_DETAIL_SIGNATURE(
        cancellable, "static constexpr bool cancellable = false;",
        requires { requires is_flag<T::cancellable, decltype(T::cancellable)>; });
    RIFFLE_DETAIL_SIGNATURE(
        teams_share_sight, "static constexpr bool teams_share_sight = true;",
        requires { requires is_flag<T::teams_share_sight, decltype(T::teams_share_sight)>; });
    RIFFLE_DETAIL_SIGNATURE(
        tracks_knowledge, "static constexpr bool tracks_knowledge = true;",
        requires { requires is_flag<T::tracks_knowledge, decltype(T::tracks_knowledge)>; });
    RIFFLE_DETAIL_SIGNATURE(
        reshuffles, "static constexpr bool reshuffles = true;",
        requires { requires is_flag<T::reshuffles, decltype(T::reshuffles)>; });
    RIFFLE_DETAIL_SIGNATURE(
        action_size, "static constexpr std::size_t action_size = 16;",
        requires { requires std::is_pointer_v<decltype(&T::action_size)> && PositiveLimit<T::action_size>; });
    RIFFLE_DETAIL_SIGNATURE(
        loop_limit, "static constexpr std::uint32_t loop_limit = 1000;",
        requires { requires std::is_pointer_v<decltype(&T::loop_limit)> && PositiveLimit<T::loop_limit>; });
    RIFFLE_DETAIL_SIGNATURE(
        decision_limit, "static constexpr std::uint32_t decision_limit = 1000;", requires {
            requires std::is_pointer_v<decltype(&T::decision_limit)> && PositiveLimit<T::decision_limit>;
        });
    return true;
}

// clang-format off
#define RIFFLE_DETAIL_TYPE_OR(name, ...)                                                                     \
    template <class T> static std::type_identity<typename T::name> riffle_##name(int);                       \
    template <class T> static std::type_identity<__VA_ARGS__> riffle_##name(long);                           \
    using name = typename decltype(riffle_##name<Own>(0))::type

#define RIFFLE_DETAIL_VALUE_OR(Type, name, otherwise)                                                        \
    static constexpr Type name = [] {                                                                        \
        if constexpr (declares<Own>(#name)) return static_cast<Type>(Own::name);                             \
        else return Type{otherwise};                                                                         \
    }()
// clang-format on

// Not `Nothing`, or it could not share a byte with marks of that type.
struct NoCopy {};

struct NoLayers {
    using RiffleStats = TypeList<>;
    using Traits = Nothing;
    using Layer = Nothing;
};

// A game's setup, checked, with a default for all that it leaves out.
template <class Own>
struct FullSetup : Own {
    static_assert(checked_setup<Own>());

    RIFFLE_DETAIL_TYPE_OR(Moves, TypeList<>);
    RIFFLE_DETAIL_TYPE_OR(StackMoves, TypeList<>);
    RIFFLE_DETAIL_TYPE_OR(Automatic, TypeList<>);
    RIFFLE_DETAIL_TYPE_OR(Printed, Nothing);
    RIFFLE_DETAIL_TYPE_OR(Marks, Nothing);
    RIFFLE_DETAIL_TYPE_OR(Copy, NoCopy);
    RIFFLE_DETAIL_TYPE_OR(AbilityFacts, Nothing);
    RIFFLE_DETAIL_TYPE_OR(Attachment, DefaultAttachment);
    RIFFLE_DETAIL_TYPE_OR(Stats, TypeList<>);
    RIFFLE_DETAIL_TYPE_OR(StatStreams, TypeList<>);
    RIFFLE_DETAIL_TYPE_OR(Layers, NoLayers);
    RIFFLE_DETAIL_TYPE_OR(Responses, NoResponses);
    RIFFLE_DETAIL_TYPE_OR(Order, ActivePlayerFirst);
    RIFFLE_DETAIL_TYPE_OR(Resolver, DefaultResolver);
    RIFFLE_DETAIL_TYPE_OR(Evolution, DefaultEvolution);
    RIFFLE_DETAIL_TYPE_OR(KnockOut, riffle::KnockOut);

    using Traits = typename Layers::Traits;
    using Layer = typename Layers::Layer;

    // Inlining all filters and actions into the match is faster, but very slow to compile if they are large.
    RIFFLE_DETAIL_VALUE_OR(bool, inline_rules, !Own::Storage::grows);
    RIFFLE_DETAIL_VALUE_OR(bool, cancellable, true);
    RIFFLE_DETAIL_VALUE_OR(bool, teams_share_sight, false);
    RIFFLE_DETAIL_VALUE_OR(bool, tracks_knowledge, false);
    RIFFLE_DETAIL_VALUE_OR(bool, reshuffles, false);
    RIFFLE_DETAIL_VALUE_OR(std::size_t, action_size, 8);
    RIFFLE_DETAIL_VALUE_OR(std::uint32_t, loop_limit, 1'000'000);
    RIFFLE_DETAIL_VALUE_OR(std::uint32_t, decision_limit, 10'000);
};

}  // namespace detail

}  // namespace riffle
