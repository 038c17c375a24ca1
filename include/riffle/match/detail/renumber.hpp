#pragma once

#include <riffle/match/detail/rewrite.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <tuple>
#include <vector>

namespace riffle::detail {

// Numbers a game's cards by where they lie, and sorts the hands that a viewer does not see, so that neither
// ids nor order depend on anything hidden. The game plays on as before.
template <class Game>
class Renumbering {
public:
    // Returns each card's former id. With no viewer, no hand is sorted.
    static std::vector<CardID> apply(Game& game, std::optional<PlayerID> viewer) {
        Renumbering numbering{game, viewer};
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            if constexpr (is_shared<Z>) numbering.number_zone(Game::Place::template in<Z>({}));
            else
                for (const PlayerID player : game.players.all())
                    numbering.number_zone(Game::Place::template in<Z>(player));
        });
        for (CardID id = state_of(game).first_free; id; id = game.card(id).next) numbering.number(id);
        expects(numbering.former_.size() == game.cards().size(), "a card of this game is in no place");
        numbering.rewrite_game();
        return std::move(numbering.former_);
    }

private:
    Renumbering(Game& game, std::optional<PlayerID> viewer)
        : game_{game}, viewer_{viewer}, numbers_(game.cards().size()), occupants_(game.cards().size()) {
        former_.reserve(game.cards().size());
    }

    void number(CardID id) {
        expects(!numbers_[id.index()], "card {} is in two places", id);
        numbers_[id.index()] = CardID{former_.size()};
        former_.push_back(id);
        for (const CardID attached : game_.attachments(id)) number(attached);
        if (const CardID stage = game_.card(id).beneath) number(stage);
    }

    void number_zone(const typename Game::Place& place) {
        std::vector<CardID> lying;
        state_of(game_).zones.visit(place.zone, place.player, [&](const auto& zone) {
            for (const CardID id : zone) lying.push_back(id);
        });
        std::vector<CardID> shown = lying;
        if (viewer_ && is_closed_hand(game_, *viewer_, place)) sort_hand(shown);
        for (std::size_t i = 0; i < shown.size(); ++i) {
            number(shown[i]);
            occupants_[lying[i].index()] = numbers_[shown[i].index()];
        }
    }

    // Known cards come first. Copies of one are told apart only by where the game first mentions them.
    void sort_hand(std::vector<CardID>& hand) {
        std::vector<CardID> mentioned;
        const auto note = [&](CardID& id, Timestamp*) { mentioned.push_back(id); };
        const auto is_known = [&](CardID id) { return sees(*viewer_, game_.card(id).known_to); };
        if (std::count_if(hand.begin(), hand.end(), is_known) > 1) rewrite_mentions(game_, Rewrite{note});
        const auto key = [&](CardID id) {
            const auto& card = game_.card(id);
            if (!is_known(id)) return std::tuple{DefinitionID{}, card.owner, false, std::ptrdiff_t{0}};
            return std::tuple{card.definition, card.owner, sees(spectator, card.known_to),
                              std::find(mentioned.begin(), mentioned.end(), id) - mentioned.begin()};
        };
        if (!hand.empty() && sees_marks(game_, *viewer_, game_.place(hand.front())))
            std::stable_sort(hand.begin(), hand.end(),
                             [&](CardID a, CardID b) { return seen_marks(a) < seen_marks(b); });
        std::stable_sort(hand.begin(), hand.end(), [&](CardID a, CardID b) { return key(a) < key(b); });
    }

    std::uint64_t seen_marks(CardID id) const {
        typename Game::Marks marks = game_.card(id).marks;
        const auto keep = [](CardID&, Timestamp*) {};
        Rewrite{keep, viewer_}(marks);
        return riffle::hash<CardID, Timestamp>(marks);
    }

    void rewrite_game() {
        const auto by_position = [&](CardID& id, Timestamp*) { id = occupants_[id.index()]; };
        Rewrite{by_position}(state_of(game_).zones);

        const auto by_card = [&](CardID& id, Timestamp*) {
            if (id.index() < numbers_.size()) id = numbers_[id.index()];
        };
        const Rewrite rewrite{by_card};
        const auto cards = game_.cards();
        for (std::size_t i = 0; i < cards.size(); ++i) {
            auto& card = state_of(game_).cards[i] = cards[former_[i].index()];
            for (CardID* link : {&card.place.host, &card.first_attached, &card.next, &card.beneath})
                rewrite(*link);
        }
        if constexpr (Game::Setup::tracks_knowledge) {
            const auto traces = state_of(game_).traces;
            for (std::size_t i = 0; i < traces.size(); ++i)
                state_of(game_).traces[i] = traces[former_[i].index()];
        }
        rewrite(state_of(game_).first_free);
        rewrite_mentions(game_, rewrite);
        index_cards(game_);
        rebuild_own(game_);
    }

    Game& game_;
    std::optional<PlayerID> viewer_;
    std::vector<CardID> former_;     // By new id.
    std::vector<CardID> numbers_;    // By former id: the card's new one,
    std::vector<CardID> occupants_;  // and that of the card that takes its position in a zone.
};

}  // namespace riffle::detail
