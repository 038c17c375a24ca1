// What each event does.

#include "duel/actions.hpp"

#include <vector>

namespace duel {

bool Enters::possible(const Game& game) const {
    return game.contains(card) && !game.place(card).in_play && game.contains(player);
}

void Enters::happen(Game& game) const {
    game.move<Battlefield>(card, {player});
    game.marks(card).unready = true;
    if (host && game.can_attach(card, host, {})) game.attach(card, host).value();
}

bool Leaves::possible(const Game& game) const {
    return game.place(card).in_play;
}

void Leaves::happen(Game& game) const {
    switch (to) {
    case Fate::graveyard: return game.move<Graveyard>(card);
    case Fate::exile: return game.move<Exile>(card);
    case Fate::hand: return game.move<Hand>(card);
    case Fate::deck: return game.move<Deck>(card);
    }
}

bool Damage::possible(const Game& game) const {
    return amount > 0 &&
           (card ? game.place(card).in_play && game.is(card, Type::creature) : game.contains(player));
}

void Damage::happen(Game& game) const {
    const Traits dealer = game.as_last_known(source);
    if (card) {
        Marks& marks = game.marks(card);
        marks.damage = bounded(std::int64_t{marks.damage} + amount);
        marks.poisoned = marks.poisoned || dealer.keywords.contains(Keyword::deathtouch);
    } else {
        game.propose(Loses{player, amount});
    }
    if (dealer.keywords.contains(Keyword::lifelink)) game.propose(Gains{dealer.controller, amount});
}

bool Gains::possible(const Game& game) const {
    return amount > 0 && game.contains(player);
}

void Gains::happen(Game& game) const {
    game.seats[player].life = bounded(std::int64_t{game.life(player)} + amount);
}

bool Loses::possible(const Game& game) const {
    return amount > 0 && game.contains(player);
}

void Loses::happen(Game& game) const {
    game.seats[player].life = bounded(std::int64_t{game.life(player)} - amount);
}

bool Creates::possible(const Game& game) const {
    return amount > 0 && game.contains(player);
}

void Creates::happen(Game& game) const {
    if (!game.has_room_for(static_cast<std::size_t>(amount))) return game.on_size_limit();
    std::vector<CardID> made(static_cast<std::size_t>(amount));
    for (CardID& card : made) {
        card = game.create_token<Battlefield>(token, player);
        game.marks(card).unready = true;
    }
    for (const CardID card : made) game.raise(Enters{card, player});
}

}  // namespace duel
