#pragma once

// A board of tokens that each have a death trigger, and a spell that destroys them all.

#include "duel/effects.hpp"
#include "duel/library.hpp"

namespace duel_test {

class TokenWipe {
public:
    TokenWipe() : wipe_{set_.instant("wipe", "", duel::effects::destroy(duel::effects::creatures))} {}

    /// The first player has that many Seedlings, each worth a life when it dies, and holds the spell.
    duel::Match position(int tokens) const {
        duel::Game game = set_.new_game(2);
        for (int made = 0; made < tokens; ++made)
            game.create_token<duel::Battlefield>(set_.find("Seedling"), first);
        game.create<duel::Hand>(wipe_, first);
        game.begin_turn(first);
        return duel::Match::resume(game);
    }

    /// Casts the spell, keeps the triggers' order, and passes until the stack is empty.
    static void play(duel::Match& match) {
        match.apply(match.legal_moves().back()).value();
        while (!match.game().stack().idle()) {
            if (match.game().stack().asked) match.apply({match.to_move(), riffle::Done{}}).value();
            else match.apply({match.to_move(), riffle::Pass{}}).value();
        }
    }

    static constexpr riffle::PlayerID first{0};

private:
    duel::Library set_;
    riffle::DefinitionID wipe_;
};

}  // namespace duel_test
