#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/card_layers.hpp>
#include <riffle/cards/players.hpp>
#include <riffle/cards/zone_manager.hpp>
#include <riffle/core/declares.hpp>
#include <riffle/core/ids.hpp>

#include <optional>

namespace riffle::detail {

// What Riffle asks of a game. A game that declares a member of the same name answers otherwise.
template <class Game, class Setup>
class Hooks {

public:
    using RiffleDefaults = Hooks;

    /// Runs once as a match begins, after the generator is seeded: shuffle, deal, begin the first turn.
    void start() {}

    /// Applies rules such as lethal damage, and says whether it changed anything. It is repeated until
    /// nothing changes before anyone acts. It may also `propose` events and `run` procedures.
    bool check_state() { return false; }

    /// Who may act while nothing is in flight. More than one, for secret choices made in any order.
    PlayerSet may_act() const { return game().stack().holder; }

    /// A player and their teammates.
    PlayerSet team_of(PlayerID player) const { return player; }

    /// Who controls a card.
    PlayerID controller(CardID card) const {
        if constexpr (declares<typename Setup::Traits>("controller"))
            return riffle::traits_of(game(), card, Setup::Layer::control).controller;
        else return game().card(card).controller;
    }

    /// A card's traits before any effect: the base values of its stats, and its controller.
    typename Setup::Traits base_traits(CardID card) const {
        typename Setup::Traits traits = game().definition(card).traits;
        if constexpr (declares<typename Setup::Traits>("controller"))
            traits.controller = game().card(card).controller;
        return traits;
    }

    /// Whether a card still has an ability that was granted at a time, or is printed on it if that is none.
    bool has_ability([[maybe_unused]] CardID card, AbilityID /*ability*/,
                     [[maybe_unused]] Timestamp granted) const {
        if constexpr (declares<typename Setup::Traits>("abilities_lost"))
            return keeps_ability(riffle::traits_of(game(), card, Setup::Layer::ability), granted);
        else return true;
    }

    /// How many attachments of a kind a host may have; none for any number.
    std::optional<int> attachment_limit(CardID /*host*/, typename Setup::Attachment /*kind*/) const {
        return std::nullopt;
    }

    /// Whether a card's `damage` mark has reached the game's `hit_points(card)`, if it has both.
    bool is_knocked_out([[maybe_unused]] CardID card) const {
        if constexpr (declares<Game>("hit_points"))
            return game().marks(card).damage >= game().hit_points(card);
        else return false;
    }

    /// A hook: called just before an event that looks back happens to a card, and before any event that
    /// happens together with it.
    void on_looking_back(CardID /*card*/) {}

    /// A hook: called when a card has moved, or has been made.
    void on_moved(CardID /*card*/, const Place<typename Setup::Zones, typename Setup::Attachment>& /*from*/) {
    }

    /// A hook: called when a card has become a copy of another definition, where it is.
    void on_transformed(CardID /*card*/) {}

    /// A hook: called when a player should have drawn this many more cards than their deck held.
    void on_empty_deck(PlayerID /*player*/, int /*missed*/) {}

    /// A hook: called when a full hand stops a player drawing this card, which stays on the deck unless the
    /// hook moves it.
    void on_full_hand(PlayerID /*player*/, CardID /*card*/) {}

    /// An attachment's or a stage's host has left play, so it must move: to its owner's discard pile, or out
    /// of a game that has none.
    void on_orphaned(CardID card) {
        if constexpr (has_discard_pile(typename Game::Zones{})) game().discard(card);
        else game().remove_from_game(card);
    }

    /// A hook: called when a player has left a game that goes on, before their cards leave it.
    void on_eliminated(PlayerID /*player*/) {}

    /// A hook: called when a loop of mandatory actions has been found, and must end the game.
    void on_endless_loop() { game().declare_draw(Ending::endless_loop); }

    /// An effect would make more cards than the game's storage holds, and has made none. Only the
    /// limit of `Growing` storage is one that a draw can be blamed on.
    void on_size_limit() {
        expects(Setup::Storage::grows,
                "the game is full at {} cards. Raise Capacity::cards, or use Growing storage.",
                Setup::Storage::capacity.cards);
        game().declare_draw(Ending::size_limit);
    }

private:
    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }

    template <class... Zs>
    static constexpr bool has_discard_pile(TypeList<Zs...> /*zones*/) {
        return (has_role<Zs, Role::discard> || ...);
    }
};

}  // namespace riffle::detail
