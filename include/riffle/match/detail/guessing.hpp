#pragma once

// What a sample makes up, beside the order of the cards: the faces of a closed list, and secret answers.

#include <riffle/cards/card_pool.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/random.hpp>
#include <riffle/match/detail/rewrite.hpp>
#include <riffle/stack/detail/questions.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace riffle::detail {

// The `count` cards of a deck that have not been seen.
template <OnlyIfUsed = 0>
std::vector<DefinitionID> guess_rest(const DeckGuess& guess, const std::vector<DefinitionID>& seen,
                                     std::size_t count, Random& random) {
    std::vector<DefinitionID> rest;
    const std::vector<DefinitionID>* filler = &guess.pool;
    std::size_t best = 0;
    std::size_t equals = 0;
    for (const std::vector<DefinitionID>& deck : guess.decks) {
        std::vector<DefinitionID> left = deck;
        for (const DefinitionID card : seen)
            if (const auto found = std::find(left.begin(), left.end(), card); found != left.end())
                left.erase(found);
        const std::size_t agreeing = deck.size() - left.size();
        if (agreeing < best) continue;
        if (agreeing > std::exchange(best, agreeing)) equals = 0;
        if (random.below(++equals) != 0) continue;
        rest = std::move(left);
        if (guess.pool.empty()) filler = &deck;
    }
    random.shuffle(rest);
    expects(rest.size() >= count || !filler->empty(), "a DeckGuess has an empty deck");
    while (rest.size() < count) rest.push_back((*filler)[random.below(filler->size())]);
    rest.resize(count);
    return rest;
}

// Gives each secret answer that a view has left out one that its player could have given.
template <class Game>
struct SecretAnswers {
    using Item = typename Game::Item;

    static void guess(Game& game, PlayerID viewer, Random& random) {
        for (Item& item : state_of(game).stack.items) guess_for(game, item, viewer, random);
        for (Item& item : state_of(game).stack.running) guess_for(game, item, viewer, random);
    }

private:
    static void guess_for(const Game& game, Item& item, PlayerID viewer, Random& random) {
        for (std::size_t i = 0, count = item.memory.entries.size(); i < count; ++i) {
            const Remembered entry = item.memory.entries[i];
            if (!is_kept_from(game, viewer, entry)) continue;
            const Enquiry<Game>* question = question_of(game, item, entry.slot);
            const bool open = Questions<Game>::is_personal(game) && &item == &game.stack().running.back() &&
                              question == &Questions<Game>::of_effect(game) &&
                              Questions<Game>::answering(game).contains(entry.picker.player());
            if (question != nullptr && !open)
                Picks<Game>::add_at_random(game, item, *question, entry.picker.player(), random,
                                           !question->at_random);
        }
    }

    // The latest that the item has reached, or else the first.
    static const Enquiry<Game>* question_of(const Game& game, const Item& item, MemorySlot slot) {
        const Enquiry<Game>* found = nullptr;
        for (const AbilityStage stage : {AbilityStage::announcing, AbilityStage::paying,
                                         AbilityStage::resolving, AbilityStage::finishing}) {
            const auto& rows = game.ability(item.ability).rows(stage);
            for (std::size_t step = 0; step < rows.size(); ++step) {
                const Enquiry<Game>* question = rows[step].question;
                const bool reached = std::pair{stage, step} <= std::pair{item.stage, std::size_t{item.step}};
                if (question != nullptr && question->slot == slot && question->is_personal() &&
                    (reached || found == nullptr))
                    found = question;
            }
        }
        return found;
    }
};

}  // namespace riffle::detail
