#pragma once

#include <riffle/cards/evolving.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/storage.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stack/resolver.hpp>
#include <riffle/stack/timing.hpp>

#include <cstddef>
#include <cstdint>

namespace riffle {

/// No data.
struct Nothing {};

/// The one kind of attachment of a game that names no kinds.
RIFFLE_ENUM(DefaultAttachment, attached);

/// The base of a game's setup. Derive from it, add `using Zones = TypeList<...>`, and override what differs.
/// The types in `Moves`, `StackMoves`, `Automatic`, `Resolver` and `StatStreams` may be defined after the
/// game.
template <class EventManager, StoragePolicy StorageChoice>
struct SetupFor {
    using Events = EventManager;    ///< The event manager.
    using Storage = StorageChoice;  ///< `Fixed` or `Growing`.

    using Moves = TypeList<>;       ///< What players do at once.
    using StackMoves = TypeList<>;  ///< What players put on the stack.
    using Automatic =
        TypeList<>;  ///< What a match does unasked, whenever it is legal and nothing is in flight.

    using Printed = Nothing;               ///< Your data on each card definition.
    using Marks = Nothing;                 ///< Your data on each card in a game; it lists its fields.
    using AbilityFacts = Nothing;          ///< Your data on each ability.
    using Attachment = DefaultAttachment;  ///< Your enum of the kinds of attachment.
    using Stats = TypeList<>;              ///< The stats that `CardBuilder::stat` can set.
    using StatStreams = TypeList<>;        ///< Your own `IntrinsicStream`s for `game.stat`.

    using Responses = NoResponses;       ///< A `ResponsePolicy`.
    using Order = ActivePlayerFirst;     ///< An `OrderPolicy`.
    using Resolver = DefaultResolver;    ///< Overloads for items that do not resolve themselves.
    using Evolution = DefaultEvolution;  ///< What evolving and devolving keep.
    using KnockOut = riffle::KnockOut;   ///< The event that `game.knock_out` proposes.

    /// Whether an optimised build inlines all the filters and actions that it can see into the match.
    /// That is faster, but very slow to compile if they or the game's hooks are large.
    static constexpr bool inline_rules = !Storage::grows;

    static constexpr bool cancellable = true;      ///< Whether an announcement can be taken back.
    static constexpr std::size_t action_size = 8;  ///< Bytes for one stack move or extra type.
    static constexpr std::uint32_t loop_limit =
        1'000'000;  ///< Mandatory steps in a row that count as endless.
    static constexpr std::uint32_t decision_limit = 10'000;  ///< A match that reaches it is a draw.
};

}  // namespace riffle
