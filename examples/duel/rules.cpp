// What the game answers when Riffle asks: traits, hooks and the state checks.

#include "duel/actions.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

namespace duel {

// [layer-hooks]
void Game::adjust_traits(CardID id, Layer /*size*/, Traits& built) const {
    built.power = bounded(std::int64_t{built.power} + marks(id).counters);
    built.toughness = bounded(std::int64_t{built.toughness} + marks(id).counters);
}

Traits Game::traits(CardID id) const {
    return riffle::traits_of(*this, id);
}

bool Game::has_ability(CardID id, riffle::AbilityID which, Timestamp granted) const {
    return ability(which).facts.effect || Table::has_ability(id, which, granted);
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
    if (printed(id).types.contains(Type::land)) note_land(id);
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

void Game::on_empty_deck(PlayerID player, int /*missed*/) {
    seats[player].drew_from_nothing = true;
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

namespace {

bool is_stray_aura(const Game& game, CardID card, PlayerID controller) {
    const auto fits = game.printed(card).fits;
    const CardID host = game.place(card).host;
    return fits != nullptr && (!host || !fits(game, controller, host));
}

}  // namespace

bool Game::check_state() {
    departed.forget_unused(*this);

    std::vector<CardID> fighters;
    fighters.reserve(zone<Battlefield>().size());
    std::vector<CardID> loose;
    const auto check_type_and_control = [&](CardID id, const Traits& now) {
        Marks& own = marks(id);
        if (std::exchange(own.held_by, now.controller) != now.controller) {
            own.unready = true;
            own.leave_combat();
        }
        const bool creature = now.types.contains(Type::creature);
        if (creature) fighters.push_back(id);
        if (!creature || (own.attacking && !contains(own.attacking))) own.leave_combat();
        if (now.types.contains(Type::aura) && is_stray_aura(*this, id, now.controller))
            propose(Leaves{id, Fate::graveyard});
        if (!now.types.contains(Type::equipment)) return;
        if (const CardID host = place(id).host; host && (creature || !is(host, Type::creature)))
            loose.push_back(id);
    };
    riffle::for_each_traits(*this, check_type_and_control, Layer::type);
    riffle::for_each_traits(*this, fighters, [&](CardID id, const Traits& now) {
        if (std::exchange(marks(id).poisoned, false) || marks(id).damage >= now.toughness)
            propose(Leaves{id, Fate::graveyard});
    });

    for (const CardID id : loose) move<Battlefield>(id);
    const auto has_lost = [&](PlayerID player) {
        return life(player) <= 0 || seats[player].drew_from_nothing;
    };
    const bool changed = eliminate_if(has_lost) || !loose.empty();
    if (phase().is<Cleanup>() && (changed || stack().busy())) cleanup_disturbed = true;
    return changed;
}

std::string Game::why_invalid() const {
    for (const PlayerID player : players.all())
        for (const int amount : seats[player].pool.amounts)
            if (amount < 0) return fmt::format("the pool of {} has {} mana", player, amount);
    for (const Card& each : cards())
        if (each.marks.damage < 0) return fmt::format("a card has {} damage", each.marks.damage);
    return {};
}

}  // namespace duel
