#pragma once

#include <riffle/cards/card_pool.hpp>
#include <riffle/cards/table.hpp>
#include <riffle/core/declares.hpp>
#include <riffle/events/event.hpp>

#include <concepts>
#include <optional>

namespace riffle {

/// What cards, matches, bots and saves need of a game: it is a plain struct that derives from `Table`.
template <class Game>
concept TableGame =
    EventGame<Game> && std::derived_from<Game, typename Game::RiffleBase> && std::is_aggregate_v<Game>;

namespace detail {

RIFFLE_DETAIL_CONTRACT(GameContract, "the game", "", start, check_state, may_act, controller, has_ability,
                       attachment_limit, hit_points, is_knocked_out, on_looking_back, on_moved,
                       on_transformed, on_empty_deck, on_full_hand, on_orphaned, on_eliminated,
                       on_endless_loop, on_size_limit, base_traits, adjust_traits, adjusted_layers,
                       effects_since, evaluate, playout_depth, could_be, guess_secrets, plausible, deck_guess,
                       team_of, reward, riffle_name, why_invalid, on_loaded);

// clang-format off
#define RIFFLE_DETAIL_HOOK(name, advice, Self, Answer, ...)                                                  \
    RIFFLE_DETAIL_SIGNATURE(name, advice, requires(Self& game) {                                             \
        { game.name __VA_ARGS__ } -> std::same_as<Answer>;                                                   \
    })
// clang-format on

template <class T>
constexpr bool hooks_hold() {
    using Kind = typename T::Setup::Attachment;
    using Place = typename T::Place;
    RIFFLE_DETAIL_HOOK(start, "void start()", T, void, ());
    RIFFLE_DETAIL_HOOK(check_state, "bool check_state()", T, bool, ());
    RIFFLE_DETAIL_HOOK(may_act, "riffle::PlayerSet may_act() const", const T, PlayerSet, ());
    RIFFLE_DETAIL_HOOK(team_of, "riffle::PlayerSet team_of(PlayerID) const", const T, PlayerSet,
                       (PlayerID{}));
    RIFFLE_DETAIL_HOOK(reward, "double reward(PlayerID) const", const T, double, (PlayerID{}));
    RIFFLE_DETAIL_HOOK(controller, "PlayerID controller(CardID) const", const T, PlayerID, (CardID{}));
    RIFFLE_DETAIL_HOOK(has_ability, "bool has_ability(CardID, AbilityID, Timestamp granted) const", const T,
                       bool, (CardID{}, AbilityID{}, Timestamp{}));
    RIFFLE_DETAIL_HOOK(attachment_limit, "std::optional<int> attachment_limit(CardID host, Attachment) const",
                       const T, std::optional<int>, (CardID{}, Kind{}));
    RIFFLE_DETAIL_HOOK(hit_points, "int hit_points(CardID) const", const T, int, (CardID{}));
    RIFFLE_DETAIL_HOOK(is_knocked_out, "bool is_knocked_out(CardID) const", const T, bool, (CardID{}));
    RIFFLE_DETAIL_HOOK(on_looking_back, "void on_looking_back(CardID)", T, void, (CardID{}));
    RIFFLE_DETAIL_HOOK(on_moved, "void on_moved(CardID, const Place& from)", T, void, (CardID{}, Place{}));
    RIFFLE_DETAIL_HOOK(on_transformed, "void on_transformed(CardID)", T, void, (CardID{}));
    RIFFLE_DETAIL_HOOK(on_empty_deck, "void on_empty_deck(PlayerID, int missed)", T, void, (PlayerID{}, 1));
    RIFFLE_DETAIL_HOOK(on_full_hand, "void on_full_hand(PlayerID, CardID)", T, void, (PlayerID{}, CardID{}));
    RIFFLE_DETAIL_HOOK(on_orphaned, "void on_orphaned(CardID)", T, void, (CardID{}));
    RIFFLE_DETAIL_HOOK(on_eliminated, "void on_eliminated(PlayerID)", T, void, (PlayerID{}));
    RIFFLE_DETAIL_HOOK(on_endless_loop, "void on_endless_loop()", T, void, ());
    RIFFLE_DETAIL_HOOK(on_size_limit, "void on_size_limit()", T, void, ());
    static_assert(
        !declares<T>("hit_points") || declares<T>("is_knocked_out") ||
            requires(const typename T::Marks& marks) { marks.damage >= 0; },
        "riffle: the game has hit_points, but its Marks have no `damage` to compare them with.");
    return true;
}

// Traits taken by value would be changed to no effect.
template <class T, class Traits>
concept AdjustsTraits = requires(const T& game, typename T::Setup::Layer layer, Traits& traits) {
    game.adjust_traits(CardID{}, layer, traits);
};

template <class T>
concept NamesAdjustedLayers =
    declares<T>("adjust_traits") && !Flags<typename T::Setup::Layer>(T::adjusted_layers).empty();

template <class T>
constexpr bool layer_hooks_hold() {
    using Traits = typename T::Setup::Traits;
    static_assert(HasLayers<T> || !(declares<T>("base_traits") || declares<T>("adjust_traits") ||
                                    declares<T>("effects_since")),
                  "riffle: the game has a hook for layers, but no layers. Give its setup `using Layers = "
                  "riffle::Layered<Traits, Layer>;`.");
    RIFFLE_DETAIL_HOOK(base_traits, "Traits base_traits(CardID) const", const T, Traits, (CardID{}));
    RIFFLE_DETAIL_SIGNATURE(
        adjust_traits, "void adjust_traits(CardID, Layer, Traits&) const",
        requires { requires AdjustsTraits<T, Traits> && !AdjustsTraits<T, const Traits>; });
    RIFFLE_DETAIL_SIGNATURE(
        adjusted_layers,
        "static constexpr riffle::Flags<Layer> adjusted_layers = Layer::size;`, beside `adjust_traits",
        requires { requires NamesAdjustedLayers<T>; });
    RIFFLE_DETAIL_HOOK(effects_since, "riffle::Timestamp effects_since(CardID) const", const T, Timestamp,
                       (CardID{}));
    return true;
}

// What bots and views ask.
template <class T>
constexpr bool hints_hold() {
    RIFFLE_DETAIL_HOOK(evaluate, "double evaluate(PlayerID) const", const T, double, (PlayerID{}));
    RIFFLE_DETAIL_SIGNATURE(
        playout_depth, "static constexpr std::uint32_t playout_depth = 10;",
        requires { typename std::integral_constant<std::uint32_t, T::playout_depth>; });
    RIFFLE_DETAIL_HOOK(could_be, "bool could_be(CardID, DefinitionID) const", const T, bool,
                       (CardID{}, DefinitionID{}));
    RIFFLE_DETAIL_HOOK(guess_secrets, "void guess_secrets(PlayerID viewer, riffle::Random&)", T, void,
                       (PlayerID{}, std::declval<Random&>()));
    RIFFLE_DETAIL_HOOK(deck_guess, "riffle::DeckGuess deck_guess(PlayerID whose) const", const T, DeckGuess,
                       (PlayerID{}));
    RIFFLE_DETAIL_HOOK(plausible, "bool plausible(PlayerID viewer) const", const T, bool, (PlayerID{}));
    return true;
}

template <class Game, class... Events>
constexpr bool events_hold(TypeList<Events...> /*events*/) {
    return (checked_event<Events, Game>() && ...);
}

template <class Game>
constexpr bool game_contract_holds() {
    static_assert(TableGame<Game>,
                  "riffle: a game is a plain struct derived from riffle::Table<Game, Setup>. "
                  "Remove its constructors, and set it up after new_game() or in its start().");
    static_assert(GameContract::holds<Game>());
    static_assert(hooks_hold<Game>() && layer_hooks_hold<Game>() && hints_hold<Game>() &&
                  stored_signatures_hold<Game>());
    static_assert(declares<Game>("team_of") || !Game::Setup::teams_share_sight,
                  "riffle: the setup has teams_share_sight, but the game has no teams. Give it `team_of`.");
    static_assert(!(resolves_whole_chain<Game> && has_trigger_bag<Game>),
                  "riffle: triggers in a TriggerBag begin no chain. Take out that or WholeChain.");
    static_assert(events_hold<Game>(typename Game::Events::List{}));
    static_assert(ResponsePolicy<typename Game::Setup::Responses, Game>,
                  "riffle: the setup's Responses needs `static bool response_due(const Game&)`.");
    static_assert(OrderPolicy<typename Game::Setup::Order, Game>,
                  "riffle: the setup's Order needs `static constexpr bool players_choose` and `static bool "
                  "goes_first(const Game&, const Game::Item&, const Game::Item&)`.");
    return true;
}

template <class Game>
inline constexpr bool checked_game = game_contract_holds<Game>();

}  // namespace detail

}  // namespace riffle
