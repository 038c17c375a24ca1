// The rules that ask questions: attacking, blocking and cleaning up.

#include "duel/effects.hpp"
#include "duel/library.hpp"

namespace duel {

using namespace effects;

namespace {

constexpr riffle::Slot<CardID> fighter{"fighter"};
constexpr riffle::Slot<PlayerID> attacked{"attacked"};
constexpr riffle::Slot<CardID> blocked_card{"blocked"};

bool can_attack(const Situation& situation, CardID card) {
    const Game& game = situation.game;
    return !game.marks(card).attacking && game.can_tap(card) && !game.has(card, Keyword::defender);
}

void attack(Context& context) {
    const PlayerID defender = context.player(attacked);
    if (const CardID card = context.card(fighter); card && defender)
        context.game.marks(card).attacking = defender;
}

void finish_attack(Context& context) {
    Game& game = context.game;
    for (const CardID card : game.zone<Battlefield>())
        if (game.marks(card).attacking && !game.has(card, Keyword::vigilance)) game.marks(card).tapped = true;
    for (const CardID card : game.zone<Battlefield>())
        if (const PlayerID defender = game.marks(card).attacking) game.raise(Attacks{card, defender});
}

bool can_stop(const Game& game, CardID blocker, CardID attacker) {
    return game.marks(attacker).attacking && game.marks(attacker).attacking == game.controller(blocker) &&
           (!game.has(attacker, Keyword::flying) || game.has(blocker, Keyword::flying) ||
            game.has(blocker, Keyword::reach));
}

bool can_block(const Situation& situation, CardID card) {
    const Game& game = situation.game;
    const Battlefield& all = game.zone<Battlefield>();
    return !game.marks(card).tapped && !game.marks(card).blocking &&
           std::any_of(all.begin(), all.end(),
                       [&](CardID attacker) { return can_stop(game, card, attacker); });
}

bool stopped_by_fighter(const Situation& situation, CardID attacker) {
    const CardID blocker = situation.card(fighter);
    return blocker && can_stop(situation.game, blocker, attacker);
}

void block(Context& context) {
    const CardID blocker = context.card(fighter);
    const CardID attacker = context.card(blocked_card);
    if (!blocker || !attacker) return;
    context.game.marks(blocker).blocking = context.game.ref(attacker);
    context.game.marks(attacker).blocked = true;
}

bool is_blocked(const Situation& situation, CardID card) {
    return situation.game.marks(card).blocked;
}

bool blocks_each(const Situation& situation, CardID card) {
    const CardRef attacker = situation.game.marks(card).blocking;
    return attacker && attacker.card == situation.card(each);
}

void line_up(Context& context) {
    for (const CardID blocker : context.cards(chosen))
        context.game.marks(blocker).lined_up = context.game.tick();
}

// One step, so that no state check sees damage on a creature that has shrunk.
void heal_and_expire(Context& context) {
    riffle::for_each_in_play(context.game, [&](CardID card) { context.game.marks(card).damage = 0; });
    context.game.end_turn();
}

// Asks for one fighter after another, and takes steps for each, until the player picks none.
constexpr auto one_by_one(auto choice, auto... parts) {
    const auto pick = choice.up_to(1).into(fighter);
    return steps(pick, repeat_while(any(fighter), parts..., pick));
}

}  // namespace

void add_procedures(riffle::CardManager<EventManager>& manager) {
    const auto whom = choose(each_opponent).into(attacked).asking("Choose the player that it attacks");
    manager.procedure(Procedure::declare_attackers,
                      one_by_one(choose(your_creatures.where(can_attack)).asking("Choose an attacker"),
                                 if_(count(each_opponent) >= 2, whom).else_(set(attacked, opponent)),
                                 &attack),
                      &finish_attack);

    const auto blocker =
        choose(creatures.where(controlled_by(each)).where(can_block)).by(each).asking("Choose a blocker");
    const auto attackers = permanents.where(stopped_by_fighter);
    const auto which =
        choose(attackers).by(each).into(blocked_card).asking("Choose the attacker that it blocks");
    const auto its_blockers = permanents.where(blocks_each);
    manager.procedure(
        Procedure::declare_blockers,
        for_each(each_opponent,
                 one_by_one(blocker, if_(count(attackers) >= 2, which).else_(set(blocked_card, attackers)),
                            &block)),
        for_each(
            permanents.where(is_blocked),
            choose(its_blockers).up_to(count(its_blockers) - 1).asking("Choose the blocker to damage next"),
            &line_up));

    manager.procedure(
        Procedure::clean_up,
        choose(your_hand).exactly(count(your_hand) - hand_limit).asking("Choose a card to discard"),
        discard(chosen), &heal_and_expire);
}

}  // namespace duel
