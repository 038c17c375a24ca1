#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/stack/detail/announcing.hpp>
#include <riffle/validation/refusal.hpp>

#include <cstdint>

namespace riffle {

/// The base of a stack move that uses a card's ability. Riffle announces it (targets, then costs), keeps it
/// on the stack and runs its effect. Put `Usable` in its `Cost`.
struct Activation {
    CardID card;        ///< The card.
    AbilityID ability;  ///< One of its activated abilities.
    RIFFLE_FIELDS(Activation, card, ability);

    using RiffleActivation = void;
};

/// A reason: the ability has been used up, or an effect bars it.
struct AbilityBarred {
    static constexpr auto text = "that ability cannot be used again yet";
};

/// A reason: something that the ability requires does not hold.
struct RequirementNotMet {
    static constexpr auto text = "its requirements are not met";
};

/// A reason: there is nothing to choose for a target or for a part of a cost.
struct NothingToChoose {
    static constexpr auto text = "it needs a target or a payment that is not there";
};

namespace detail {
template <class Why>
inline constexpr Refusal refusal{Why{}};
}  // namespace detail

/// A filter on a card and one of its activated abilities: the ability is of the kind `Use` and is not barred,
/// and the player can see its announcement through.
template <auto Use = 0>
struct Usable {
    RIFFLE_DETAIL_PROVIDES(candidates);

    static auto candidates(const auto& game, PlayerID /*player*/, CardID card) {
        return [&game, card](auto&& visitor) { game.for_each_activated(card, use, visitor); };
    }

    template <class Game>
    static Verdict<> filter(const Game& game, PlayerID player, CardID card, AbilityID id) {
        const Ability<Game>& ability = game.ability(id);
        if (ability.printed_on == game.card(card).definition && ability.kind == AbilityKind::activated &&
            ability.use == use && printed_passes(game, player, card, ability))
            return {};
        if (const Refusal* reason = obstacle(game, player, card, ability)) return *reason;
        return {};
    }

    /// The candidates that pass, without checking again what finding them has shown.
    struct RifflePassing {
        using RiffleFromCatalog = void;

        template <class Game>
        static auto candidates(const Game& game, PlayerID player, CardID card) {
            return [&game, player, card](auto&& visitor) {
                const Ability<Game>* first = game.definition(card).riffle_filing.activated[use];
                if (first != nullptr && printed_passes(game, player, card, *first)) visitor(first->id);
                // Most cards have one at most, and a loop here would cost every card its registers.
                if ((first != nullptr && first->next_of_use != nullptr) || game.riffle_may_grant_activated())
                    [[unlikely]]
                    for (AbilityID id = first != nullptr ? first->id : AbilityID{};
                         (id = next_passing(game, player, card, id));)
                        visitor(id);
            };
        }
    };

private:
    static constexpr auto use = static_cast<std::uint8_t>(Use);
    static_assert(use < detail::most_uses, "riffle: a game has at most 16 kinds of activated ability.");

    // The first that passes after `last`, or of all if that is none.
    template <class Game>
    RIFFLE_DETAIL_READS_ONLY static AbilityID next_passing(const Game& game, PlayerID player, CardID card,
                                                           AbilityID last) {
        if (game.riffle_may_grant_activated()) return next_of_all(game, player, card, last);
        const Ability<Game>* ability = game.riffle_ability(last).next_of_use;
        while (ability != nullptr && !printed_passes(game, player, card, *ability))
            ability = ability->next_of_use;
        return ability != nullptr ? ability->id : AbilityID{};
    }

    template <class Game>
    RIFFLE_DETAIL_NOINLINE static AbilityID next_of_all(const Game& game, PlayerID player, CardID card,
                                                        AbilityID last) {
        AbilityID found;
        game.for_each_activated(card, use, [&](AbilityID id) {
            if (!found && !last && filter(game, player, card, id)) found = id;
            if (id == last) last = {};
        });
        return found;
    }

    // The same answer as `obstacle` gives for an ability of this kind that is printed on the card, but
    // sooner.
    template <class Game>
    static bool printed_passes(const Game& game, PlayerID player, CardID card, const Ability<Game>& ability) {
        if (!game.has_ability(card, ability.id, Timestamp{}) || game.barred(card, ability.id)) return false;
        return ability.unrestricted || restrictions_hold(game, player, card, ability);
    }

    template <class Game>
    RIFFLE_DETAIL_READS_ONLY static bool restrictions_hold(const Game& game, PlayerID player, CardID card,
                                                           const Ability<Game>& ability) {
        RIFFLE_DETAIL_ASSUME(game.riffle_has_had(card));  // Its definition has been read.
        if (!ability.sole_restriction) return obstacle(game, player, card, ability) == nullptr;
        return ability.sole_restriction({game, scratch_item(game, player, card, ability.id)});
    }

    template <class Game>
    static auto scratch_item(const Game& game, PlayerID player, CardID card, AbilityID id) {
        typename Game::Item item;
        item.source = game.ref(card);
        item.ability = id;
        item.controller = player;
        return item;
    }

    template <class Game>
    RIFFLE_DETAIL_NOINLINE static const Refusal* obstacle(const Game& game, PlayerID player, CardID card,
                                                          const Ability<Game>& ability) {
        if (ability.use != use || !game.riffle_can_activate(card, ability.id))
            return &detail::refusal<NoSuchAbility>;
        if (game.barred(card, ability.id)) return &detail::refusal<AbilityBarred>;
        if (!ability.works_in(game.phase().index())) return &detail::refusal<WrongPhase>;
        if (!ability.guarded()) return nullptr;

        auto scratch = scratch_item(game, player, card, ability.id);
        const Situation<Game> situation{game, scratch};
        if (!ability.conditions_hold(situation)) return &detail::refusal<RequirementNotMet>;
        if (ability.asks_first) return search(game, scratch);
        for (const auto& row : ability.rows(detail::AbilityStage::announcing))
            if (!row.skipped(situation) && !row.requirement(situation)) return row.reason;
        return nullptr;
    }

    template <class Game>
    RIFFLE_DETAIL_NOINLINE static const Refusal* search(const Game& game, typename Game::Item& scratch) {
        detail::Lookahead<Game> lookahead{game, scratch};
        if (lookahead.completes()) return nullptr;
        const Refusal* reason = lookahead.obstacle().reason;
        return reason != nullptr ? reason : &detail::refusal<NothingToChoose>;
    }
};

}  // namespace riffle
