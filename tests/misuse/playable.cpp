// Nothing that a Playable or its display is given can be ignored.

#include "tiny_game.hpp"

#include <riffle/runtime/playable.hpp>

using namespace tiny;
using Words = riffle::Wording<Game>;
using Scene = riffle::Scene<Game>;

riffle::CardManager<EventManager> make_cards();
std::string draw_board(const riffle::Sight<Game>&);
std::string sees_all(const Game&);
riffle::Phrase phrase_attack(Attack, const Words&);
void tell_toll(const Toll&, Scene&);

riffle::Playable<Game> playable() {
#if MISUSE == 1  // error 1: riffle: a Playable needs a name
    return riffle::Playable<Game>{.cards = make_cards};
#elif MISUSE == 2  // error 2: riffle: a Playable needs its cards
    return riffle::Playable<Game>{.name = "tiny"};
#elif MISUSE == 3  // error 3: riffle: a Playable's `cards` is a function that takes nothing
    return riffle::Playable<Game>{.name = "tiny", .cards = draw_board};
#elif MISUSE == 4  // error 4: (named|designator) 'deck'
    return riffle::Playable<Game>{.name = "tiny", .cards = make_cards, .deck = {}};
#elif MISUSE == 5  // error 5: could not convert|no viable conversion
    return riffle::Playable<Game>{.name = "tiny", .cards = make_cards, .most_copies = sees_all};
#elif MISUSE == 6  // error 6: could not convert|no viable conversion
    return riffle::Playable<Game>{.name = "tiny", .cards = make_cards, .deal = sees_all};
#else
    return riffle::Playable<Game>{.name = "tiny", .cards = make_cards};
#endif
}

riffle::Display<Game> display() {
#if MISUSE == 10  // error 10: (named|designator) 'bord'
    return riffle::Display<Game>{.bord = draw_board};
#elif MISUSE == 11  // error 11: invalid conversion|cannot initialize
    return riffle::Display<Game>{.board = sees_all};
#elif MISUSE == 12  // error 12: invalid conversion|cannot initialize
    return riffle::Display<Game>{.score = sees_all};
#elif MISUSE == 13  // error 13: invalid conversion|cannot initialize
    return riffle::Display<Game>{.card_text = draw_board};
#elif MISUSE == 14  // error 14: invalid conversion|cannot initialize
    return riffle::Display<Game>{.pass_note = sees_all};
#elif MISUSE == 15  // error 15: invalid conversion|cannot initialize
    return riffle::Display<Game>{.needs_attention = draw_board};
#elif MISUSE == 16  // error 16: invalid conversion|cannot initialize
    return riffle::Display<Game>{.attempts = draw_board};
#elif MISUSE == 17  // error 17: invalid conversion|cannot initialize
    return riffle::Display<Game>{.tell_end = tell_toll};
#elif MISUSE == 18  // error 18: riffle: each of a display's `phrases` is a function
    return riffle::Display<Game>{.phrases = {[](Attack, const Words&) { return std::string{"attack"}; }}};
#elif MISUSE == 19  // error 19: riffle: one of a display's `phrases` is for a type that is not among
    return riffle::Display<Game>{.phrases = {[](Rest, const Words&) { return riffle::Phrase{"rest"}; }}};
#elif MISUSE == 20  // error 20: riffle: two of a display's `phrases` are for the same move
    return riffle::Display<Game>{.phrases = {phrase_attack, phrase_attack}};
#elif MISUSE == 21  // error 21: riffle: each of a display's `tells` is a function
    return riffle::Display<Game>{.tells = {[](Toll&, Scene&) {}}};
#elif MISUSE == 22  // error 22: riffle: one of a display's `tells` is for a type that is never told
    return riffle::Display<Game>{.tells = {[](const Attack&, Scene&) {}}};
#elif MISUSE == 23  // error 23: riffle: two of a display's `tells` are for the same event
    return riffle::Display<Game>{.tells = {tell_toll, tell_toll}};
#else
    return riffle::Display<Game>{.board = draw_board, .phrases = {phrase_attack}, .tells = {tell_toll}};
#endif
}
