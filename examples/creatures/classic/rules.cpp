#include "creatures/classic/game.hpp"

#include <algorithm>
#include <utility>

namespace creatures::classic {

namespace {

constexpr int confusion_damage = 20;
constexpr int most_damage = 30'000;  // More than any card's hit points, and still a mark.

std::int16_t add_damage(int damage, int more) {
    return static_cast<std::int16_t>(std::min(damage + more, most_damage));
}

// An effect may change the type of a weakness or a resistance, but not its size.
int apply_affinity(int amount, riffle::Flags<Type> types, const std::vector<Affinity>& printed,
                   Affinity usual) {
    for (const Type type : types) {
        const auto same = std::find_if(printed.begin(), printed.end(),
                                       [&](const Affinity& affinity) { return affinity.type == type; });
        const Affinity& size = same != printed.end() ? *same : printed.empty() ? usual : printed.front();
        amount = std::clamp(amount * size.times + size.plus, 0, most_damage);
    }
    return amount;
}

bool has_basic(const Game& game, PlayerID player) {
    const Hand& hand = game.zone<Hand>(player);
    return std::any_of(hand.begin(), hand.end(), [&](CardID card) { return IsBasic::filter(game, card); });
}

bool has_creatures(const Game& game, PlayerID player) {
    return game.active(player) || !game.zone<Bench>(player).empty();
}

// Where both players must do something, the one whose turn it is goes last.
std::array<PlayerID, 2> waiting_player_first(const Game& game) {
    return {game.players.after(game.players.active()), game.players.active()};
}

bool knock_out_the_beaten(Game& game) {
    for (const PlayerID player : waiting_player_first(game))
        for_each_creature(game, player, [&](CardID card) {
            const Marks& marks = game.marks(card);
            if (marks.doomed || (marks.damage > 0 && game.is_knocked_out(card))) game.knock_out(card);
        });
    return !game.stack().idle();
}

void take_prizes(Game& game) {
    for (const PlayerID player : waiting_player_first(game)) {
        const Prizes& prizes = game.zone<Prizes>(player);
        for (int due = std::exchange(game.prizes_due[player], 0); due > 0 && !prizes.empty(); --due)
            game.move<Hand>(prizes.top());
    }
}

bool decide_the_game(Game& game) {
    const auto wins = [&](PlayerID player) {
        return (game.zone<Prizes>(player).empty() ? 1 : 0) +
               (has_creatures(game, game.players.after(player)) ? 0 : 1);
    };
    const auto [first, second] = waiting_player_first(game);
    const int first_wins = wins(first);
    const int second_wins = wins(second);
    if (first_wins + second_wins == 0) return false;
    if (first_wins == second_wins) game.tied = true;
    else game.declare_winner(first_wins > second_wins ? first : second);
    return true;
}

bool fill_an_active_spot(Game& game) {
    for (const PlayerID player : waiting_player_first(game)) {
        if (game.active(player)) continue;
        game.run(Procedure::promote, player);
        return true;
    }
    return false;
}

void draw_for_the_turn(Game& game) {
    const PlayerID player = game.players.active();
    game.energy_attached = false;
    game.attack = {};
    if (game.draw(player) == 0) game.declare_winner(game.players.after(player));
}

BetweenTurns finish_turn(riffle::Handle<Game> phase, PlayerID player) {
    phase->run(Procedure::between_turns, player);
    return riffle::enter<BetweenTurns>(std::move(phase));
}

}  // namespace

// Stats and energy

int Game::hit_points(CardID card) const {
    return stat(stat::hit_points, card);
}

int Game::retreat_cost(CardID card) const {
    return std::max(0, stat(stat::retreat_cost, card));
}

bool Game::has(CardID card, Trait trait) const {
    return stat(stat::traits, card).contains(trait);
}

Energy Game::energy(CardID card) const {
    const Marks& now = marks(card);
    Energy provided = now.energy.units > 0 ? now.energy : printed(card).energy;
    if (now.turned_on_turn != 0 && now.turned_on_turn == players.turn()) provided.type = now.turned_into;
    return provided;
}

EnergyCount Game::energy_on(CardID creature) const {
    EnergyCount count;
    for (const CardID card : attachments(creature)) count.add(energy(card));
    return count;
}

// Damage and conditions

// [damage]
int Game::damage_to(CardID source, CardID target, int amount, Harm harm) const {
    if (amount <= 0 || harm == Harm::direct) return std::max(amount, 0);
    if (harm == Harm::attack || harm == Harm::confusion) {
        const riffle::Flags<Type> types = printed(source).types;
        const CardFacts& facts = printed(target).facts;
        amount = apply_affinity(amount, types & stat(stat::weakness, target), facts.weaknesses, {.times = 2});
        amount =
            apply_affinity(amount, types & stat(stat::resistance, target), facts.resistances, {.plus = -30});
    }
    if (amount > 0 && (harm == Harm::attack || harm == Harm::repeated))
        amount += stat(stat::damage_bonus, source);
    return std::max(amount - stat(stat::armor, target), 0);
}
// [/damage]

void Game::deal(CardID source, CardID target, int amount, Harm harm) {
    const int dealt = damage_to(source, target, amount, harm);
    if (dealt > 0) propose(Damage{target, source, dealt, harm});
}

void Damage::happen(Game& game) const {
    game.marks(card).damage = add_damage(game.marks(card).damage, amount);
    if (harm != Harm::attack && harm != Harm::repeated) return;
    Struck& struck = game.struck_now(card);
    struck.damage = add_damage(struck.damage, amount);
}

void Game::heal(CardID card, int amount) {
    std::int16_t& damage = marks(card).damage;
    const int healed = std::min<int>(damage, amount);
    damage = add_damage(damage, -healed);
    if (healed > 0) raise(Healed{card, healed});
}

void Game::set_conditions(CardID card, Conditions conditions) {
    if (conditions == marks(card).conditions || has(card, Trait::immune_to_conditions)) return;
    marks(card).conditions = conditions;
    raise(ConditionsChanged{card, conditions});
}

void Game::poison(CardID card, int amount) {
    set_conditions(card, {marks(card).conditions.status, static_cast<std::uint8_t>(amount)});
}

void Game::switch_in(CardID benched) {
    const CardID leaving = active(controller(benched));
    set_conditions(leaving, {});
    // What a creature has used up stays so: a power for this turn, or an attack for good.
    end_effects_on(leaving, [&](const riffle::LastingAbility& effect) {
        return effect.what.mode != riffle::GrantMode::bars ||
               (effect.duration.expiry != riffle::Expiry::never &&
                ability(effect.what.ability).use == static_cast<std::uint8_t>(Use::attack));
    });
    swap_places(leaving, benched);
}

Struck& Game::struck_now(CardID card) {
    Struck& struck = marks(card).struck;
    if (struck.turn != players.turn()) struck = {.turn = static_cast<std::uint16_t>(players.turn())};
    return struck;
}

void Game::affect_defender(CardID striker, AbilityID effect, int choice) {
    const PlayerID player = controller(striker);
    const CardID defender = active(players.after(player));
    if (has(defender, Trait::shielded)) return;
    Struck& struck = struck_now(defender);
    struck.effect = effect;
    struck.in_vain = {};
    struck.choice = static_cast<std::uint8_t>(choice);
    run(effect, player, striker, choice);
}

// Knock-outs and winning

bool KnockOut::possible(const Game& game) const {
    return game.place(card).in_play;
}

void KnockOut::happen(Game& game) const {
    game.prizes_due[game.players.after(game.card(card).owner)] += game.stat(stat::bounty, card);
    game.discard(card);
}

bool Game::check_state() {
    // Knock-outs wait until an attack and all that it has triggered are over.
    if (!stack().idle() || tied || phase().is<DealPhase>() || phase().is<SetUpPhase>()) return false;
    if (knock_out_the_beaten(*this)) return true;
    take_prizes(*this);
    return decide_the_game(*this) || fill_an_active_spot(*this);
}

// Setting up

void Game::start() {
    for (const PlayerID player : players.all()) {
        shuffle(player);
        draw(player, hand_size);
    }
}

bool Game::plausible(PlayerID viewer) const {
    const PlayerID other = players.after(viewer);
    if (phase().is<SetUpPhase>()) return active(other) || has_basic(*this, other);
    return !phase().is<DealPhase>() || stack().asked != other || has_basic(*this, other);
}

bool BothHaveBasics::filter(const Game& game) {
    return has_basic(game, PlayerID{0}) && has_basic(game, PlayerID{1});
}

void Mulligan::with_valid_input(DealPhase& deal) {
    for (const PlayerID player : deal->players.all()) {
        if (has_basic(deal.state(), player)) {
            deal->run(Procedure::mulligan_draw, player);
            continue;
        }
        const Hand& hand = deal->zone<Hand>(player);
        for (const CardID card : hand) deal->reveal(card);
        while (!hand.empty()) deal->move<DrawPile>(hand.top());
        deal->shuffle(player);
        deal->draw(player, hand_size);
    }
}

SetUpPhase KeepHands::with_valid_input(DealPhase deal) {
    return riffle::enter<SetUpPhase>(std::move(deal));
}

void PlaceActive::with_valid_input(SetUpPhase& set_up, PlayerID /*player*/, CardID card) {
    set_up->move<Active>(card, {.face_down = true}).value();
}

void PlaceBenched::with_valid_input(SetUpPhase& set_up, PlayerID /*player*/, CardID card) {
    set_up->move<Bench>(card, {.face_down = true}).value();
}

void Ready::with_valid_input(SetUpPhase& set_up, PlayerID player) {
    set_up->ready |= player;
}

MainPhase Begin::with_valid_input(SetUpPhase set_up) {
    Game& game = set_up.state();
    for (const PlayerID player : game.players.all())
        for (int dealt = 0; dealt < game.prizes_dealt(); ++dealt)
            game.move<Prizes>(game.zone<DrawPile>(player).top()).value();
    const PlayerID starter{game.flip(PlayerID{0}) ? 0 : 1};
    for (const PlayerID player : game.players.all())
        for_each_creature(game, player, [&](CardID card) { game.turn_face_up(card); });
    game.begin_turn(starter);
    game.first_turn = game.players.turn();
    draw_for_the_turn(game);
    return riffle::enter<MainPhase>(std::move(set_up));
}

DealPhase SuddenDeath::with_valid_input(riffle::Handle<Game> any_phase) {
    Game& game = any_phase.state();
    for (std::size_t i = 0; i < game.cards().size(); ++i) game.move<DrawPile>(CardID{i});
    game.end_turn();
    game.ready = {};
    game.tied = false;
    game.sudden_death = true;
    game.start();
    return riffle::enter<DealPhase>(std::move(any_phase));
}

// A turn

void PlayBasic::with_valid_input(MainPhase& main, PlayerID /*player*/, CardID card) {
    main->move<Bench>(card).value();
}

void Evolve::with_valid_input(MainPhase& main, PlayerID /*player*/, CardID card, CardID onto) {
    main->evolve(card, onto);
}

void AttachEnergy::with_valid_input(MainPhase& main, PlayerID /*player*/, CardID card, CardID onto) {
    main->attach(card, onto, Attached::energy).value();
    main->energy_attached = true;
}

Verdict<> CanRetreat::filter(const Game& game, PlayerID player) {
    const CardID card = game.active(player);
    if (const auto free = CanMove::filter(game, card); !free) return riffle::Refusal{free.error()};
    const int cost = game.retreat_cost(card);
    const int attached = game.energy_on(card).total;
    if (attached < cost) return riffle::Refusal{TooLittleEnergy{cost, attached}};
    if (game.has(card, Trait::cannot_retreat)) return riffle::Refusal{CannotRetreat{card}};
    return {};
}

void Retreat::with_valid_input(MainPhase& main, PlayerID player, CardID card) {
    main->run(Procedure::retreat, player, card);
}

void PlayTrainer::pay(Game& game, PlayerID /*player*/, CardID card) {
    game.move<Played>(card).value();
}

Verdict<> HasEnergyFor::filter(const Game& game, CardID card, AbilityID attack) {
    const EnergyCount& cost = game.ability(attack).facts.cost;
    const EnergyCount held = game.energy_on(card);
    if (held.total < cost.total) return riffle::Refusal{TooLittleEnergy{cost.total, held.total}};
    for (const Type type : riffle::enum_values<Type>)
        if (type != Type::colorless && held[type] < cost[type])
            return riffle::Refusal{WrongEnergy{type, cost[type], held[type]}};
    return {};
}

void Attack::pay(Game& game, PlayerID /*player*/, CardID /*card*/, AbilityID ability) {
    game.attack = ability;
    riffle::enter<AttackPhase>(riffle::Handle<Game>{game});
}

std::optional<riffle::Fizzled> Attack::with_valid_input(Game& game, PlayerID player, CardID card) {
    if (game.has(card, Trait::dazzled) && !game.flip(player)) return riffle::Fizzled{};
    if (game.marks(card).conditions.status != Status::confused || game.flip(player)) return std::nullopt;
    game.deal(card, card, confusion_damage, Harm::confusion);
    return riffle::Fizzled{};
}

BetweenTurns EndTurn::with_valid_input(MainPhase main, PlayerID player) {
    return finish_turn(std::move(main), player);
}

BetweenTurns FinishAttack::with_valid_input(AttackPhase attack, PlayerID player) {
    return finish_turn(std::move(attack), player);
}

MainPhase NextTurn::with_valid_input(BetweenTurns between) {
    between->next_turn();
    draw_for_the_turn(between.state());
    return riffle::enter<MainPhase>(std::move(between));
}

}  // namespace creatures::classic
