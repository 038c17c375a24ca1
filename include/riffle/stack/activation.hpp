#pragma once

#include <riffle/stack/ability.hpp>
#include <riffle/stack/clauses.hpp>
#include <riffle/stack/detail/announcing.hpp>
#include <riffle/validation/refusal.hpp>

#include <cstdint>

namespace riffle {

/// The base of a stack move that uses a card's ability. Riffle announces it (targets, then costs), keeps it
/// on the stack and runs its effect: `struct Cast : Activation { using Cost = All<CardIn<Hand>, Usable<>>;
/// };`
struct Activation {
    CardID card;
    AbilityID ability;
    RIFFLE_FIELDS(Activation, card, ability);
};

/// The card does not have that ability, or not where it is.
struct NoSuchAbility {
    static constexpr auto text = "the card has no such ability here";
};

/// The ability has been used up, or an effect bars it.
struct AbilityBarred {
    static constexpr auto text = "that ability cannot be used again yet";
};

/// A target or a part of a cost cannot be chosen.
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
    static auto candidates(const auto& game, PlayerID /*player*/, CardID card) {
        return [&game, card](auto&& visitor) { game.for_each_activated(card, use, visitor); };
    }

    template <class Game>
    static Verdict<> filter(const Game& game, PlayerID player, CardID card, AbilityID id) {
        if (game.ability(id).use != use || !game.can_activate(card, id)) return Refusal{NoSuchAbility{}};
        if (game.barred(card, id)) return Refusal{AbilityBarred{}};
        if (const Refusal* reason = obstacle(game, player, card, id)) return *reason;
        return {};
    }

    /// The candidates that pass, without checking again what finding them has shown.
    struct Passing {
        template <class Game>
        static auto candidates(const Game& game, PlayerID player, CardID card) {
            return [&game, player, card](auto&& visitor) {
                for (const auto& filed : game.definition(card).activated)
                    if (filed.key == use && game.has_ability(card, filed.ability, Timestamp{}) &&
                        !game.barred(card, filed.ability) &&
                        (filed.unrestricted || obstacle(game, player, card, filed.ability) == nullptr))
                        visitor(filed.ability);
                game.for_each_granted(card, use, [&](AbilityID id) {
                    if (granted_passes(game, player, card, id)) visitor(id);
                });
            };
        }
    };

private:
    static constexpr auto use = static_cast<std::uint8_t>(Use);

    RIFFLE_DETAIL_NOINLINE static bool granted_passes(const auto& game, PlayerID player, CardID card,
                                                      AbilityID id) {
        return filter(game, player, card, id).has_value();
    }

    template <class Game>
    static const Refusal* obstacle(const Game& game, PlayerID player, CardID card, AbilityID id) {
        const auto& ability = game.ability(id);
        if (!game.works_here(card, ability)) return &detail::refusal<NoSuchAbility>;
        if (!ability.works_in(game.phase.index())) return &detail::refusal<WrongPhase>;
        if (!ability.guarded()) return nullptr;
        typename Game::Item scratch;
        scratch.source = game.ref(card);
        scratch.ability = id;
        scratch.controller = player;
        const Situation<Game> situation{game, scratch};
        if (!ability.conditions_hold(situation)) return &detail::refusal<RequirementNotMet>;
        if (ability.asks_first) return search(game, scratch);
        for (const auto& row : ability.rows(Stage::announcing))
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
