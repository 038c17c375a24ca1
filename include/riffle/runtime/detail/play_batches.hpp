#pragma once

#include <riffle/ai.hpp>
#include <riffle/events/watch.hpp>
#include <riffle/runtime/detail/batches.hpp>
#include <riffle/runtime/detail/survey.hpp>
#include <riffle/runtime/named_bot.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace riffle::detail::runtime {

template <class Game>
AnyBot<Game> Batches<Game>::bot(const Player& player, std::uint64_t seed) {
    // The seed leads back to the match's, and so to the deal. Only the library's bots are trusted with it.
    if (player.kind == Player::Kind::own)
        return static_cast<const NamedBot<Game>*>(player.bot.get())
            ->riffle_make(seed_for<void>(seed, PlayerID{0}));
    if (player.kind != Player::Kind::mcts) return RandomBot{seed};
    return MctsBot<Game>{seed, {.playouts = player.playouts}};
}

template <class Game>
Totals Batches<Game>::play(const Game& opening, const Batch& batch, std::span<const Player> bots) {
    const auto is_random = [](const Player& player) { return player.kind == Player::Kind::random; };
    // Random play is so fast that a call through `AnyBot` would show.
    if (std::all_of(bots.begin(), bots.end(), is_random))
        return riffle::simulate(opening, batch, RandomBots{});
    struct Seated {
        using RiffleOwnBots [[maybe_unused]] = void;
        std::span<const Player> players;

        AnyBot<Game> operator()(PlayerID seat, std::uint64_t seed) const {
            return bot(players[seat.index()], seed);
        }
    };
    return riffle::simulate(opening, batch, Seated{bots});
}

// A game need not give its zones roles, so who sees a zone also tells what it is.
template <Zone Z>
inline constexpr Sighting::Spot spot_of =
    is_in_play<Z> || has_role<Z, Role::hand>                   ? Sighting::Spot::at_hand
    : has_role<Z, Role::deck> || Z::seen == Seen::by_nobody    ? Sighting::Spot::deck
    : Z::seen == Seen::by_owner && !has_role<Z, Role::discard> ? Sighting::Spot::at_hand
                                                               : Sighting::Spot::elsewhere;

template <class Game>
RIFFLE_DETAIL_NOINLINE Sighting sighting_of(const Game& game, CardID id) {
    static constexpr auto spots = []<class... Zs>(TypeList<Zs...>) {
        return std::array{spot_of<Zs>...};
    }(typename Game::Zones{});
    const auto& card = game.card(id);
    const Where where = card.place.where;
    return {id, card.token ? DefinitionID{} : card.definition, card.owner,
            card.place.in_play ? card.controller : card.place.player,
            where == Where::in_zone    ? spots[card.place.zone.index()]
            : where == Where::attached ? Sighting::Spot::at_hand
            : where == Where::nowhere  ? Sighting::Spot::gone
                                       : Sighting::Spot::elsewhere};
}

// It plays the very game that a batch does.
template <class Game>
void Batches<Game>::survey(const Game& opening, Survey& survey) {
    if (!survey.match_seed) {
        for (std::size_t i = 0; i < opening.catalog().size(); ++i) {
            survey.keys.push_back(opening.catalog()[DefinitionID{i}].key);
            survey.fingerprints.push_back(opening.catalog()[DefinitionID{i}].riffle_fingerprint);
        }
        return;
    }

    survey.draws.clear();
    for (std::size_t i = 0; i < opening.cards().size(); ++i)
        survey.draws.dealt(runtime::sighting_of(opening, CardID{i}));
    auto bots = [&]<std::size_t... Seats>(std::index_sequence<Seats...>) {
        return std::array{
            bot(survey.bots[Seats % survey.bots.size()], bot_seed(*survey.match_seed, PlayerID{Seats}))...};
    }(std::make_index_sequence<Game::Storage::capacity.players>{});
    Match<Game> match{opening, *survey.match_seed};
    const Game& game = match.game();
    for (std::size_t i = 0; i < game.cards().size(); ++i)
        survey.draws.arrived(runtime::sighting_of(game, CardID{i}), true);
    survey.first = game.players.turn() > 0 || match.over() ? game.players.active() : match.to_move();

    const auto note = [&](const Game& /*game*/, const typename Game::Notice& notice) {
        if (const auto moved = notice.template get_if<Moved<typename Game::Place>>())
            survey.draws.arrived(runtime::sighting_of(game, moved->card), game.players.turn() == 0);
        else if (const auto changed = notice.template get_if<OwnerChanged>())
            survey.draws.changed_hands(runtime::sighting_of(game, changed->card), game.players.turn() == 0);
        else if (notice.template is<TurnBegan>() && game.players.turn() == 1)
            survey.first = game.players.active();
    };
    for (MoveList<Game> moves; !match.over();) {
        const PlayerID player = match.to_move();
        match.list_moves(player, moves);
        const std::size_t picked = detail::choice_of(bots[player.index()], Seat<Game>{match, player, moves});
        const Watch<Game> watch{game, note};  // Only now, or it would slow a search's playouts.
        match.apply(moves[picked]).value();
    }
    survey.outcome = match.outcome();
    survey.turns = game.players.turn();
    survey.decisions = match.decisions();
}

}  // namespace riffle::detail::runtime
