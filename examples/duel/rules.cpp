// Traits, mana, events, the state checks and the order of a turn.

#include "duel/actions.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace duel {

// [layer-hooks]
Traits Game::base_traits(CardID id) const {
    const Printed& face = printed(id);
    return {face.types, face.keywords, face.power, face.toughness, card(id).controller};
}

void Game::adjust_traits(CardID id, Layer layer, Traits& built) const {
    if (layer != Layer::size) return;
    built.power += marks(id).counters;
    built.toughness += marks(id).counters;
}

Traits Game::traits(CardID id) const {
    return riffle::traits_of(*this, id);
}

PlayerID Game::controller(CardID id) const {
    return riffle::layered_controller(*this, id);
}

bool Game::has_ability(CardID id, riffle::AbilityID which, Timestamp granted) const {
    return ability(which).facts.effect || riffle::layered_has_ability(*this, id, granted);
}
// [/layer-hooks]

bool Game::is(CardID id, Type type) const {
    return riffle::traits_of(*this, id, Layer::type).types.contains(type);
}

bool Game::has(CardID id, Keyword keyword) const {
    return riffle::traits_of(*this, id, Layer::ability).keywords.contains(keyword);
}

Timestamp Game::effects_since(CardID id) const {
    return marks(id).attached ? marks(id).attached : card(id).generation;
}

// [last-known]
void Game::on_looking_back(CardID id) {
    departed.record(ref(id), traits(id));
}

Traits Game::as_last_known(CardRef object) const {
    if (contains(object)) return traits(object.card);
    const Traits* was = departed.find(object);
    return was != nullptr ? *was : Traits{};
}
// [/last-known]

void Game::on_moved(CardID id, const Place& from) {
    if (!place(id).in_play) return;
    if (!from.in_play) marks(id).held_by = card(id).controller;
    if (place(id).where == riffle::Where::attached) marks(id).attached = tick();
}

// Equipment stays in play. So does an aura, until the next state check.
void Game::on_orphaned(CardID id) {
    move<Battlefield>(id);
}

void Game::on_eliminated(PlayerID player) {
    riffle::for_each_in_play(*this, [&](CardID id) {
        if (card(id).owner == player) on_looking_back(id);
    });
}

void Game::start() {
    for (const PlayerID player : players.all()) {
        shuffle(player);
        draw(player, hand_limit);
    }
    begin_turn(PlayerID{0});
}

int Game::draw(PlayerID player, int count) {
    const int drawn = Table::draw(player, count);
    if (drawn < count) seats[player].drew_from_nothing = true;
    return drawn;
}

// In whole numbers, so that it is the same on every platform.
double Game::evaluate(PlayerID player) const {
    const auto rivals = static_cast<std::int64_t>(players.remaining().size() - 1);
    const auto side = [&](PlayerID whose) { return whose == player ? rivals : -1; };
    std::int64_t lead = 0;  // In half points of life.
    for (const PlayerID other : players.remaining())
        lead += side(other) *
                (2 * std::int64_t{life(other)} + static_cast<std::int64_t>(zone<Hand>(other).size()));
    for (const CardID id : zone<Battlefield>()) {
        const Traits now = traits(id);
        const bool fights = now.types.contains(Type::creature);
        lead += side(now.controller) * (2 + (fights ? 2 * std::int64_t{now.power} + now.toughness : 0));
    }
    const std::int64_t scale = std::abs(lead) + 30 * rivals;
    return static_cast<double>(scale + lead) / static_cast<double>(2 * scale);
}

// Mana.

namespace {

bool gives_mana(const Game& game, CardID card, PlayerID player) {
    return game.marks(card).held_by == player && game.printed(card).types.contains(Type::land) &&
           game.can_tap(card) && riffle::layered_has_ability(game, card, {});
}

Verdict<> can_pay(const Game& game, PlayerID player, const Mana& cost) {
    const Mana available = game.available_mana(player);
    if (available.covers(cost)) return {};
    if (available.total() < cost.total())
        return riffle::Refusal{TooExpensive{cost.total(), available.total()}};
    return riffle::Refusal{WrongColours{}};
}

// Takes what it can of a cost from a supply. Plain costs take plain mana, then the most plentiful colour.
Mana take(Mana& cost, Mana supply) {
    Mana taken;
    const auto spend = [&](Colour owed, Colour with, int amount) {
        cost[owed] -= amount;
        supply[with] -= amount;
        taken[with] += amount;
    };
    for (const Colour colour : riffle::enum_values<Colour>)
        spend(colour, colour, std::min(cost[colour], supply[colour]));
    while (cost[Colour::plain] > 0 && supply.total() > 0) {
        const auto most = std::max_element(supply.amounts.begin(), supply.amounts.end());
        spend(Colour::plain, static_cast<Colour>(most - supply.amounts.begin()), 1);
    }
    return taken;
}

}  // namespace

bool Game::can_tap(CardID id) const {
    return !marks(id).tapped && (!marks(id).unready || !is(id, Type::creature) || has(id, Keyword::haste));
}

Mana Game::available_mana(PlayerID player, CardID spared) const {
    Mana available = seats[player].pool;
    for (const CardID id : zone<Battlefield>())
        if (id != spared && gives_mana(*this, id, player)) ++available[printed(id).makes];
    return available;
}

void Game::pay(PlayerID player, Mana cost, CardID spared) {
    Mana lands = available_mana(player, spared);
    riffle::expects(lands.covers(cost), "{} cannot pay {}", player, to_text(cost));
    Mana& pool = seats[player].pool;
    for (const Colour colour : riffle::enum_values<Colour>) lands[colour] -= pool[colour];

    const Mana from_pool = take(cost, pool);
    for (const Colour colour : riffle::enum_values<Colour>) pool[colour] -= from_pool[colour];
    Mana from_lands = take(cost, lands);
    for (const CardID id : zone<Battlefield>()) {
        if (from_lands[printed(id).makes] == 0 || id == spared || !gives_mana(*this, id, player)) continue;
        --from_lands[printed(id).makes];
        marks(id).tapped = true;
    }
}

Verdict<> Affordable::filter(const Game& game, PlayerID player, CardID card) {
    return can_pay(game, player, game.consult(card, Price{game.printed(card).cost, player}).cost);
}

Verdict<> CanCycle::filter(const Game& game, PlayerID player, CardID card) {
    const std::optional<Mana>& cost = game.printed(card).cycling;
    return cost ? can_pay(game, player, *cost) : riffle::Refusal{NoCycling{}};
}

// Events.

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

// State checks.

namespace {

void leave_combat(Marks& marks) {
    marks.attacking = {};
    marks.blocking = {};
    marks.lined_up = {};
    marks.blocked = marks.has_struck = false;
}

bool is_stray_aura(const Game& game, CardID card, PlayerID controller) {
    const auto fits = game.printed(card).fits;
    const CardID host = game.place(card).host;
    return fits != nullptr && (!host || !fits(game, controller, host));
}

}  // namespace

bool Game::check_state() {
    departed.forget_unused(*this);

    riffle::PlayerSet losers;
    for (const PlayerID player : players.remaining())
        if (life(player) <= 0 || seats[player].drew_from_nothing) losers |= player;

    std::vector<CardID> creatures;
    std::vector<CardID> loose;
    const auto check_type_and_control = [&](CardID id, const Traits& now) {
        Marks& own = marks(id);
        if (std::exchange(own.held_by, now.controller) != now.controller) {
            own.unready = true;
            leave_combat(own);
        }
        const bool creature = now.types.contains(Type::creature);
        if (creature) creatures.push_back(id);
        if (!creature || (own.attacking && !contains(own.attacking))) leave_combat(own);
        if (now.types.contains(Type::aura) && is_stray_aura(*this, id, now.controller))
            propose(Leaves{id, Fate::graveyard});
        if (!now.types.contains(Type::equipment)) return;
        if (const CardID host = place(id).host; host && (creature || !is(host, Type::creature)))
            loose.push_back(id);
    };
    riffle::for_each_traits(*this, check_type_and_control, Layer::type);
    riffle::for_each_traits(*this, creatures, [&](CardID id, const Traits& now) {
        if (std::exchange(marks(id).poisoned, false) || marks(id).damage >= now.toughness)
            propose(Leaves{id, Fate::graveyard});
    });

    for (const CardID id : loose) move<Battlefield>(id);
    eliminate(losers);
    return !losers.empty() || !loose.empty();
}

// Combat damage.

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
    int left = traits.power;

    std::vector<CardID> blockers;
    if (blocked)
        blockers = permanents_where(game, [&](const Marks& marks) { return marks.blocking == source; });
    std::stable_sort(blockers.begin(), blockers.end(),
                     [&](CardID a, CardID b) { return game.marks(a).lined_up < game.marks(b).lined_up; });
    for (const CardID blocker : blockers) {
        const int lethal = traits.keywords.contains(Keyword::deathtouch)
                               ? 1
                               : game.traits(blocker).toughness - game.marks(blocker).damage;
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
            game.propose(Damage{marks.blocking.card, {}, game.traits(card).power, game.ref(card)});
    }
}

template <class Next>
Next begin(riffle::Handle<Game>&& step) {
    for (const PlayerID player : step->players.all()) step->seats[player].pool = {};
    return riffle::enter<Next>(std::move(step));
}

}  // namespace

// The turn.

bool StepIsOver::filter(const Game& game) {
    return riffle::EveryonePassed::filter(game) || game.phase.is<Cleanup>() ||
           (game.phase.is<AttackStep>() && !any_permanent(game, in_combat));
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
    for (const CardID card : damage->zone<Battlefield>()) leave_combat(damage->marks(card));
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

Upkeep NextStep::with_valid_input(Cleanup cleanup) {
    Game& game = cleanup.state();
    game.next_turn();
    game.land_played = false;
    const PlayerID active = game.players.active();
    riffle::for_each_in_play(game, [&](CardID card) {
        Marks& marks = game.marks(card);
        marks.damage = 0;  // Something may have triggered during the cleanup.
        if (game.controller(card) != active) return;
        marks.tapped = marks.unready = false;
        marks.held_by = active;
    });
    auto upkeep = begin<Upkeep>(std::move(cleanup));
    game.raise(Begins{active});
    return upkeep;
}

}  // namespace duel
