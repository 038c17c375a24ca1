#pragma once

#include <riffle/core/random.hpp>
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
        std::stable_sort(slots_.begin(), slots_.end(), [&](CardID a, CardID b) {
            return std::tie(game_.card(a).owner, game_.card(a).token) <
                   std::tie(game_.card(b).owner, game_.card(b).token);
        });
        const auto restamp = [&](CardID& id, Timestamp* generation) {
            if (generation != nullptr && !*generation && game_.contains(id))
                *generation = game_.card(id).generation;
        };
        rewrite_mentions(game_, Rewrite{restamp});
        index_listeners(game_);
    }

    // The game to deal into, as a copy.
    const Game& undealt() const { return game_; }

    // False if this deal turned out to be impossible.
    bool deal(Game& game, Random& random) const {
        const auto& unknown = blanks_.unknown;
        std::size_t first = 0;
        for (std::size_t i = 0; i < unknown.size(); ++i) {
            definition(game, slots_[i]) = unknown[i].definition;
            std::swap(definition(game, slots_[i]),
                      definition(game, slots_[first + random.below(i - first + 1)]));
            if (i + 1 < unknown.size() && unknown[i + 1].owner == unknown[i].owner &&
                unknown[i + 1].token == unknown[i].token)
                continue;
            if (!meet_constraints(game, std::span{slots_}.subspan(first, i + 1 - first), random))
                return false;
            first = i + 1;
        }
        for (const CardID id : slots_)
            if (!game.definition(id).riffle_filing.listening.empty())
                Mover<Game>::reindex(game, id, 0, game.place(id).riffle_bit());
        if (!blanks_.mentions.empty()) fill_mentions(game, random);
        game.random = Random{random.next()};
        if constexpr (requires { game.guess_secrets(viewer_, random); }) game.guess_secrets(viewer_, random);
        rebuild_own(game);
        if constexpr (requires { game.plausible(viewer_); }) return game.plausible(viewer_);
        else return true;
    }

private:
    static DefinitionID& definition(Game& game, CardID id) {
        return state_of(game).cards[id.index()].definition;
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
                std::swap(definition(game, id), definition(game, partner));
            }
        }
        return true;
    }

    void fill_mentions(Game& game, Random& random) const {
        std::vector<CardID> taken;
        std::map<Timestamp, CardID> former_objects;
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
};

}  // namespace riffle::detail
