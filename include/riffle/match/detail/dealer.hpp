#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/random.hpp>
#include <riffle/match/detail/guessing.hpp>
#include <riffle/match/detail/matching.hpp>
#include <riffle/match/detail/redact.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace riffle::detail {

// Fills in the blanks of a redacted game at random. It never sees the real one.
template <class Game>
class Dealer {
public:
    Dealer(const Game& redacted, Blanks<Game> blanks, PlayerID viewer)
        : game_{redacted}, blanks_{std::move(blanks)}, viewer_{viewer} {
        for (std::size_t i = 0; i < game_.cards().size(); ++i) {
            auto& card = state_of(game_).cards[i];
            if (!card.definition) slots_.push_back(CardID{i});
            if (!card.generation && card.place.where != Where::nowhere) card.generation = game_.tick();
        }
        const auto group_of = [&](CardID id) {
            return std::pair{state_of(game_).lists_mixed ? PlayerID{} : game_.card(id).owner,
                             game_.card(id).token};
        };
        std::stable_sort(slots_.begin(), slots_.end(),
                         [&](CardID a, CardID b) { return group_of(a) < group_of(b); });
        for (const Unknown& card : blanks_.unknown) varies_ = varies_ || card.made_from != 0;
        if constexpr (declares<Game>("deck_guess"))
            for (const PlayerID player : game_.players.all()) guesses_.push_back(game_.deck_guess(player));
        const auto restamp = [&](CardID& id, Timestamp* generation) {
            if (generation != nullptr && !*generation && game_.contains(id))
                *generation = game_.card(id).generation;
        };
        rewrite_mentions(game_, Rewrite{restamp});
        index_cards(game_);
    }

    // The game to deal into, as a copy.
    const Game& undealt() const { return game_; }

    // False if this deal turned out to be impossible.
    bool deal(Game& game, Random& random, const DeckGuess& guess) const {
        const bool as_listed = !varies_ && guesses_.empty() && guess.empty();
        const std::vector<Unknown> made_up =
            as_listed ? std::vector<Unknown>{} : make_up_faces(guess, random);
        const std::vector<Unknown>& unknown = as_listed ? blanks_.unknown : made_up;
        for (std::size_t first = 0, end = 0; first < unknown.size(); first = end) {
            while (end < unknown.size() && unknown[end].owner == unknown[first].owner &&
                   unknown[end].token == unknown[first].token)
                ++end;
            const auto faces = std::span{unknown}.subspan(first, end - first);
            const auto places = std::span{slots_}.subspan(first, end - first);
            if (!(blanks_.lots.empty() ? deal_freely(game, faces, places, random)
                                       : deal_by_lots(game, faces, places, random)))
                return false;
        }
        for (const CardID id : slots_)
            if (game.definition(id).riffle_filing.has_listening)
                Mover<Game>::reindex(game, id, 0, game.place(id).riffle_bit());
        if (!blanks_.mentions.empty()) fill_mentions(game, random);
        SecretAnswers<Game>::guess(game, viewer_, random);
        game.random = Random{random.next()};
        if constexpr (requires { game.guess_secrets(viewer_, random); }) game.guess_secrets(viewer_, random);
        rebuild_own(game);
        if constexpr (requires { game.plausible(viewer_); }) return game.plausible(viewer_);
        else return true;
    }

private:
    using Unknown = typename Blanks<Game>::Unknown;

    static DefinitionID definition(const Game& game, CardID id) {
        return game.cards()[id.index()].definition;
    }

    static void put(Game& game, const Unknown& face, CardID place) {
        auto& card = state_of(game).cards[place.index()];
        detail::define(game, place, face.definition);
        card.made_from = face.made_from;
        card.copy = face.copy;
    }

    // Draws anew the faces that came from a pool, and those of a closed list that the viewer has not seen.
    std::vector<Unknown> make_up_faces(const DeckGuess& given, Random& random) const {
        std::vector<Unknown> faces = blanks_.unknown;
        for (Unknown& face : faces) {
            if (face.made_from == 0) continue;
            const auto& pool = game_.catalog()[game_.catalog().riffle_pool(face.made_from)];
            face.definition = pool[random.below(pool.size())];
        }
        const bool mixed = state_of(game_).lists_mixed;
        for (const PlayerID player : game_.players.all() - (viewer_ ? game_.team_of(viewer_) : PlayerSet{})) {
            const DeckGuess& guess = given.empty() && !guesses_.empty() ? guesses_[player.index()] : given;
            if (guess.empty()) continue;
            const auto is_listed = [&](const auto& card) {
                return (mixed || card.owner == player) && !card.token && card.made_from == 0;
            };
            std::vector<DefinitionID> seen;
            std::vector<Unknown*> unseen;
            for (const auto& card : game_.cards())
                if (card.definition && card.owner == player && is_listed(card))
                    seen.push_back(card.definition);
            for (Unknown& face : faces) {
                if (is_listed(face) && face.trace.seen) seen.push_back(face.definition);
                else if (is_listed(face)) unseen.push_back(&face);
            }
            const std::vector<DefinitionID> rest = detail::guess_rest(guess, seen, unseen.size(), random);
            for (std::size_t i = 0; i < rest.size(); ++i) unseen[i]->definition = rest[i];
        }
        return faces;
    }

    bool deal_freely(Game& game, std::span<const Unknown> faces, std::span<const CardID> places,
                     Random& random) const {
        for (std::size_t i = 0; i < faces.size(); ++i) {
            put(game, faces[i], places[i]);
            detail::trade_faces(game, places[i], places[random.below(i + 1)]);
        }
        return meet_constraints(game, places, random);
    }

    bool deal_by_lots([[maybe_unused]] Game& game, [[maybe_unused]] std::span<const Unknown> faces,
                      [[maybe_unused]] std::span<const CardID> places,
                      [[maybe_unused]] Random& random) const {
        if constexpr (Game::Setup::tracks_knowledge) {
            const auto fits = [&](std::size_t face, std::size_t place) {
                if constexpr (declares<Game>("could_be"))
                    if (!game_.could_be(places[place], faces[face].definition)) return false;
                return ((faces[face].trace.may_be_in >> blanks_.lots[places[place].index()]) & 1U) != 0;
            };
            Matching<Game> matching{faces.size(), fits};
            if (!matching.find(random)) return false;
            for (std::size_t i = 0; i < faces.size(); ++i) put(game, faces[i], places[matching.place_of(i)]);
        }
        return true;
    }

    // Trades each card that cannot be what it was dealt with one that suits both places.
    bool meet_constraints([[maybe_unused]] Game& game, [[maybe_unused]] std::span<const CardID> group,
                          [[maybe_unused]] Random& random) const {
        if constexpr (requires { game_.could_be(CardID{}, DefinitionID{}); }) {
            for (const CardID id : group) {
                if (game_.could_be(id, definition(game, id))) continue;
                CardID partner;
                std::size_t suitable = 0;
                for (const CardID other : group)
                    if (game_.could_be(id, definition(game, other)) &&
                        game_.could_be(other, definition(game, id)) && random.below(++suitable) == 0)
                        partner = other;
                if (!partner) return false;
                detail::trade_faces(game, id, partner);
            }
        }
        return true;
    }

    void fill_mentions(Game& game, Random& random) const {
        std::vector<CardID> taken;
        Dependent<Game, std::map<Timestamp, CardID>> former_objects;
        std::size_t ordinal = 0;
        auto mention = blanks_.mentions.begin();
        const auto fill = [&](CardID& id, Timestamp* generation) {
            if (mention == blanks_.mentions.end() || ++ordinal != mention->ordinal) return;
            id = pick(game, *mention, taken, random);
            if (mention->place.where != Where::nowhere) {
                taken.push_back(id);
                *generation = game.card(id).generation;
            } else if (generation != nullptr && *generation != long_ago) {
                id = former_objects.try_emplace(*generation, id).first->second;
            }
            ++mention;
        };
        rewrite_mentions(game, Rewrite{fill});
    }

    // One of the cards that fit a mention best.
    CardID pick(const Game& game, const typename Blanks<Game>::Mention& mention,
                const std::vector<CardID>& taken, Random& random) const {
        const bool placed = mention.place.where != Where::nowhere;
        CardID picked;
        int best = -1;
        std::size_t equals = 0;
        for (std::size_t i = 0; i < game.cards().size(); ++i) {
            const auto& card = game.cards()[i];
            const bool there = placed ? card.place == mention.place : !game_.cards()[i].definition;
            if (!there || card.owner != mention.owner) continue;
            const bool fits = placed ? std::find(taken.begin(), taken.end(), CardID{i}) == taken.end()
                                     : card.definition == mention.definition;
            if (static_cast<int>(fits) < best) continue;
            if (static_cast<int>(fits) > std::exchange(best, static_cast<int>(fits))) equals = 0;
            if (random.below(++equals) == 0) picked = CardID{i};
        }
        return picked;
    }

    Game game_;
    Blanks<Game> blanks_;
    std::vector<CardID> slots_;  // The unknown cards, grouped as `blanks_.unknown` is.
    PlayerID viewer_;
    Dependent<Game, std::vector<DeckGuess>> guesses_;  // The game's own, by seat.
    bool varies_ = false;                              // Some face is any of a pool.
};

}  // namespace riffle::detail
