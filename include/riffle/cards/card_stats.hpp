#pragma once

#include <riffle/cards/card_layers.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/events/consulting.hpp>
#include <riffle/stats/querier.hpp>

namespace riffle {

/// The base of a whole number that each player has, and that cards modify: `struct HandSize : PlayerStat<7>
/// {};`
template <int Base = 0>
struct PlayerStat : StatOf<StatInt<>, Unqualified, PlayerID> {
    static constexpr int riffle_base = Base;
};

/// One of a setup's `StatStreams`: adds a field of each card's `Copy` to the stat `S`.
template <Stat S, auto Field>
struct CopyBonus {
    template <class Out>
    static void stream([[maybe_unused]] const auto& game, [[maybe_unused]] CardID card,
                       [[maybe_unused]] Out& out) {
        if constexpr (std::same_as<typename Out::Asked, S>)
            if (const auto bonus = game.copy_of(card).*Field; bonus != 0)
                out.add(typename S::Qualifier{}, bonus);
    }
};

namespace detail {

template <class S>
concept OfPlayers = std::same_as<typename S::Subject, PlayerID>;

template <From Sources, class Game, class Out>
void stream_abilities(const Game& game, CardID card, Out& out) {
    if (TraitBacked<typename Out::Asked> || !game.riffle_may_have_continuous() ||
        !game.template riffle_may_answer<Out>())
        return;
    game.template riffle_for_each_continuous<Sources>(card, [&](const Listening& listener) {
        if (out.explaining()) [[unlikely]]
            out.from(game.ability(listener.ability).name);
        game.riffle_consult(listener, card, out);
    });
}

// A stream: the base values that `CardBuilder::stat` set, or for a stat that is a trait, what the layers make
// of it.
struct PrintedStats {
    template <class Game, class Out>
    static void stream([[maybe_unused]] const Game& game, [[maybe_unused]] CardID card,
                       [[maybe_unused]] Out& out) {
        using S = typename Out::Asked;
        if constexpr (TraitBacked<S>) {
            if (out.explaining()) [[unlikely]]
                for (Contribution& line : riffle::explain_traits(game, card).contributions)
                    out.note(std::move(line));
            out.apply(BaseOperation<S>{riffle::traits_of(game, card).*S::riffle_field});
        } else if constexpr (Game::Setup::Stats::template contains<S>) {
            out.apply_all(game.definition(card).stats);
        }
    }

    template <class Out>
    static void stream(const auto& /*game*/, PlayerID /*player*/, [[maybe_unused]] Out& out) {
        using S = typename Out::Asked;
        if constexpr (requires { S::riffle_base; }) out.apply(BaseOperation<S>{S::riffle_base});
    }
};

// A stream: continuous abilities of the card itself, of other cards and of lasting effects.
struct AbilityStats {
    static void stream(const auto& game, CardID card, auto& out) {
        detail::stream_abilities<From::itself | From::other_cards | From::lasting_effects>(game, card, out);
    }

    static void stream(const auto& game, PlayerID /*player*/, auto& out) {
        detail::stream_abilities<From::other_cards | From::lasting_effects>(game, CardID{}, out);
    }
};

// An external stream: continuous abilities that attached cards have about `its_host`.
struct AttachedStats {
    static auto sources(const auto& game, CardID host) {
        return game.catalog().riffle_prints_continuous() ? game.attachments(host)
                                                         : decltype(game.attachments(host)){};
    }

    static void stream(const auto& game, CardID attached, auto& out) {
        game.riffle_for_each_continuous_on_host(
            attached, [&](const Listening& listener) { game.riffle_consult(listener, out.subject(), out); });
    }
};

}  // namespace detail

/// The `StatQuerier` that `game.stat` uses and `game.stats()` returns.
template <class Game>
using CardQuerier =
    StatQuerier<Game, CardID,
                detail::Concat<TypeList<detail::PrintedStats>, typename Game::Setup::StatStreams,
                               TypeList<detail::AbilityStats>>,
                TypeList<detail::AttachedStats>>;

namespace detail {

// What a continuous ability writes to when a game is asked for the stat `S`.
template <class Game, Stat S>
using StatQuery = Collector<CardQuerier<Game>, S>;

// The members of a game that answer stat queries.
template <class Game>
class StatKeeping {
public:
    /// A card's or a player's stat, with every modifier that bears on it.
    template <Stat S>
    RIFFLE_DETAIL_FLATTEN Evaluated<S> stat(S which, const auto& subject,
                                            const QueryOf<S>& query = {}) const {
        // The same call twice: here the compiler knows that no ability takes part, and little is left of it.
        if (!static_cast<const Game&>(*this).riffle_may_have_continuous())
            return stats().value(which, subject, query);
        return modified_stat(which, subject, query);
    }

    /// The querier, for `explain`, `components` and caches.
    auto stats() const { return CardQuerier<Game>{static_cast<const Game&>(*this)}; }

private:
    template <Stat S>
    RIFFLE_DETAIL_NOINLINE Evaluated<S> modified_stat(S which, auto subject, QueryOf<S> query) const {
        return stats().value(which, subject, query);
    }
};

}  // namespace detail

}  // namespace riffle
