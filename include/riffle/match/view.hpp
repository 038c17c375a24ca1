#pragma once

#include <riffle/cards/integrity.hpp>
#include <riffle/match/detail/redact.hpp>
#include <riffle/match/detail/renumber.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/secret.hpp>
#include <riffle/validation/state.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle {

/// All that one player or a spectator may know, as a value that can be sent to an untrusted client.
template <class Game>
struct View {
    PlayerID viewer{};           ///< A player, or the `spectator`.
    std::uint32_t decision = 0;  ///< What a `ClientMove` answers.
    PlayerSet deciders{};        ///< Who may move now.
    /// The game, for reading. An unknown card has no `definition`, and a card that the viewer cannot follow
    /// has no `generation`. Ids of cards and items hold for this view only; a generation names an object
    /// across views.
    Game game{};
    std::vector<Move<Game>> moves{};     ///< The viewer's legal moves, in this view's ids.
    std::optional<Question> question{};  ///< What the viewer must answer first.
    RIFFLE_FIELDS(View, viewer, decision, deciders, game, moves, question);
    RIFFLE_DECLARES(why_invalid, on_loaded);

    /// Whether the viewer knows which card this is.
    bool knows(CardID card) const {
        return card.index() < game.cards().size() && static_cast<bool>(game.card(card).definition);
    }

    /// For `json::decode`: what is wrong with a view that was received, if anything is.
    std::string why_invalid() const {
        if (detail::state_of(game).catalog == nullptr) return "a view is decoded with its game's catalog";
        return riffle::misplaced_card(game).value_or("");
    }
    /// For `json::decode`: rebuilds what is not sent.
    void on_loaded() {
        detail::index_cards(game);
        detail::rebuild_own(game);
    }
};

namespace detail {

// A view, and what the host keeps to itself.
template <class Game>
struct Viewing {
    View<Game> view;
    std::vector<CardID> actual_ids;
    ItemNumbers<Game> items;
    Blanks<Game> blanks;

    // The view's game still has stand-ins for the blanks' mentions.
    Viewing(const Match<Game>& match, PlayerID viewer)
        : view{viewer, match.riffle_shown_decisions(), match.deciders(), match.game()} {
        expects(!viewer || match.game().players.all().contains(viewer), "there is no seat for {}", viewer);
        items = ItemNumbers<Game>{match.game(), viewer};
        Redaction<Game>::show_sources(view.game, viewer);
        renumber_items();
        actual_ids = Renumbering<Game>::apply(view.game, viewer);
        if (view.deciders.contains(viewer)) describe_decision();
        blanks = Redaction<Game>::apply(view.game, viewer);
        if (view.question && view.question->source) view.question->source = asking_card();
    }

    void drop_stand_ins() {
        const auto drop = [](CardID& id, Timestamp* generation) {
            if (id != Redaction<Game>::stand_in) return;
            id = {};
            if (generation != nullptr) *generation = {};
        };
        rewrite_mentions(view.game, Rewrite{.card = drop, .tidy = true});
        const auto keep = [](CardID&, Timestamp*) {};
        const Rewrite tidy{.card = keep, .tidy = true};
        auto& state = state_of(view.game);
        tidy(state.zones);
        detail::zero_unused(state.cards);
        detail::zero_unused(state.definitions);
        detail::zero_unused(state.listeners.entries());
        rebuild_own(view.game);
        if constexpr (ExtendsListedBase<typename Game::RiffleListed>)
            Game::riffle_fields(
                [&]<class Field, class Owner>(std::string_view, [[maybe_unused]] Field Owner::*member) {
                    if constexpr (is_instance<Field, Derived>) detail::zero_unused((view.game.*member).value);
                });
    }

private:
    void renumber_items() {
        const auto keep = [](CardID&, Timestamp*) {};
        const auto renumber = [&](ItemID& id) { id = items.shown(id); };
        rewrite_mentions(view.game, Rewrite{.card = keep, .item = renumber});
        state_of(view.game).stack.next_id = items.next();
    }

    // From the renumbered game, so that the moves' order depends on nothing hidden.
    void describe_decision() {
        view.moves = Entry<Game>::moves_of(view.game, view.viewer);
        view.question = riffle::open_question(view.game, view.viewer);
    }

    CardID asking_card() const {
        const CardID source = view.game.stack().running.back().source.card;
        return source == Redaction<Game>::stand_in ? CardID{} : source;
    }
};

}  // namespace detail

/// What a player, or the `spectator`, may know of a match now.
template <class Game>
View<Game> view_of(const Match<Game>& match, PlayerID viewer) {
    detail::Viewing<Game> viewing{match, viewer};
    viewing.drop_stand_ins();
    return std::move(viewing.view);
}

}  // namespace riffle
