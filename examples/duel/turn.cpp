// The steps of a turn, with combat damage.

#include "duel/actions.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace duel {

namespace {

template <class Test>
std::vector<CardID> permanents_where(const Game& game, Test test) {
    std::vector<CardID> found;
    for (const CardID card : game.zone<Battlefield>())
        if (test(game.marks(card))) found.push_back(card);
    return found;
}

bool in_combat(const Marks& marks) {
    return marks.attacking || marks.blocking;
}
bool yet_to_strike(const Marks& marks) {
    return in_combat(marks) && !marks.has_struck;
}

bool any_permanent(const Game& game, bool (*test)(const Marks&)) {
    const Battlefield& all = game.zone<Battlefield>();
    return std::any_of(all.begin(), all.end(), [&](CardID card) { return test(game.marks(card)); });
}

// Each blocker in turn takes what is lethal. The rest goes to the last, or tramples over.
void strike_as_attacker(Game& game, CardID attacker) {
    const CardRef source = game.ref(attacker);
    const Traits traits = game.traits(attacker);
    const bool tramples = traits.keywords.contains(Keyword::trample);
    const bool blocked = game.marks(attacker).blocked;
    int left = game.stat(stat::power, attacker);

    std::vector<CardID> blockers;
    if (blocked)
        blockers = permanents_where(game, [&](const Marks& marks) { return marks.blocking == source; });
    std::stable_sort(blockers.begin(), blockers.end(),
                     [&](CardID a, CardID b) { return game.marks(a).lined_up < game.marks(b).lined_up; });
    for (const CardID blocker : blockers) {
        const int lethal = traits.keywords.contains(Keyword::deathtouch)
                               ? 1
                               : game.stat(stat::toughness, blocker) - game.marks(blocker).damage;
        const int dealt = blocker == blockers.back() && !tramples ? left : std::min(left, lethal);
        game.propose(Damage{blocker, {}, dealt, source});
        left -= dealt;
    }
    if (!blocked || tramples) game.propose(Damage{{}, game.marks(attacker).attacking, left, source});
}

// Those with first strike go alone, if any has not struck yet and this is the first round.
void deal_combat_damage(Game& game, bool first_round) {
    std::vector<CardID> strikers = permanents_where(game, yet_to_strike);
    const auto quick = [&](CardID card) { return game.has(card, Keyword::first_strike); };
    if (first_round && std::any_of(strikers.begin(), strikers.end(), quick))
        std::erase_if(strikers, [&](CardID card) { return !quick(card); });

    for (const CardID card : strikers) {
        Marks& marks = game.marks(card);
        marks.has_struck = true;
        if (marks.attacking) strike_as_attacker(game, card);
        else if (game.contains(marks.blocking) && game.marks(marks.blocking.card).attacking)
            game.propose(Damage{marks.blocking.card, {}, game.stat(stat::power, card), game.ref(card)});
    }
}

template <class Next>
Next begin(riffle::Handle<Game>&& step) {
    for (const PlayerID player : step->players.all()) step->seats[player].pool = {};
    return riffle::enter<Next>(std::move(step));
}

}  // namespace

bool StepIsOver::filter(const Game& game) {
    return riffle::EveryonePassed::filter(game) || (game.phase().is<Cleanup>() && !game.cleanup_disturbed) ||
           (game.phase().is<AttackStep>() && !any_permanent(game, in_combat));
}

FirstMain NextStep::with_valid_input(Upkeep upkeep) {
    // Going first costs a card only when there is one opponent.
    const bool draws = upkeep->players.turn() > 1 || upkeep->players.count() > 2;
    if (const PlayerID active = upkeep->players.active(); draws && upkeep->contains(active))
        upkeep->draw(active);
    return begin<FirstMain>(std::move(upkeep));
}

AttackStep NextStep::with_valid_input(FirstMain main) {
    if (const PlayerID active = main->players.active(); main->contains(active))
        main->run(Procedure::declare_attackers, active);
    return begin<AttackStep>(std::move(main));
}

std::variant<BlockStep, SecondMain> NextStep::with_valid_input(AttackStep attack) {
    if (!any_permanent(attack.state(), in_combat)) return begin<SecondMain>(std::move(attack));
    attack->run(Procedure::declare_blockers, attack->players.acting());
    return begin<BlockStep>(std::move(attack));
}

DamageStep NextStep::with_valid_input(BlockStep block) {
    deal_combat_damage(block.state(), true);
    return begin<DamageStep>(std::move(block));
}

std::variant<DamageStep, SecondMain> NextStep::with_valid_input(DamageStep damage) {
    if (any_permanent(damage.state(), yet_to_strike)) {
        deal_combat_damage(damage.state(), false);
        return begin<DamageStep>(std::move(damage));
    }
    for (const CardID card : damage->zone<Battlefield>()) damage->marks(card).leave_combat();
    return begin<SecondMain>(std::move(damage));
}

EndStep NextStep::with_valid_input(SecondMain main) {
    auto end = begin<EndStep>(std::move(main));
    end->raise(Begins{end->players.active()});
    return end;
}

Cleanup NextStep::with_valid_input(EndStep end) {
    end->run(Procedure::clean_up, end->players.active());
    return begin<Cleanup>(std::move(end));
}

std::variant<Cleanup, Upkeep> NextStep::with_valid_input(Cleanup cleanup) {
    Game& game = cleanup.state();
    if (std::exchange(game.cleanup_disturbed, false)) {
        game.run(Procedure::clean_up, game.players.active());
        return begin<Cleanup>(std::move(cleanup));
    }
    game.next_turn();
    game.land_played = false;
    const PlayerID active = game.players.active();
    riffle::for_each_in_play(game, [&](CardID card) {
        Marks& marks = game.marks(card);
        if (game.controller(card) != active) return;
        marks.tapped = marks.unready = false;
        marks.held_by = active;
    });
    auto upkeep = begin<Upkeep>(std::move(cleanup));
    game.raise(Begins{active});
    return upkeep;
}

}  // namespace duel
