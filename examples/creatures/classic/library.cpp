#include "creatures/classic/library.hpp"

#include "creatures/classic/builtin.hpp"
#include "creatures/classic/effects.hpp"
#include "creatures/classic/script.hpp"
#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace creatures::classic {

namespace {

using namespace effects;
using Cards = riffle::CardManager<EventManager>;
using Why = std::optional<std::string>;

void define_procedures(Cards& manager) {
    const auto prizes =
        word("prizes_dealt: number", [](const Situation& s) { return s.game.prizes_dealt(); });
    manager.procedure(Procedure::mulligan_draw,
                      choose(number_from(0, capped(2, count(your_deck) - prizes)))
                          .asking("Your opponent has taken a mulligan. How many cards do you draw?"),
                      draw(chosen));

    // The source, `itself`, is the Benched creature that comes in.
    const auto paid = [](const Situation& s) {
        int units = 0;
        s.for_each<CardID>(chosen, [&](CardID card) { units += s.game.energy(card).units; });
        return units >= s.game.retreat_cost(s.card(your_active));
    };
    const auto stumble = steps(grant(your_active, until_end_of_turn, is_now(Trait::cannot_retreat)), stop);
    manager.procedure(
        Procedure::retreat, choose(energy_on(your_active)).until(paid).asking("Discard energy to retreat"),
        discard(chosen), if_(any(your_active.where(that_is(Status::confused))), if_(tails, stumble)),
        switch_in(itself));

    manager.procedure(Procedure::promote, choose(your_bench).asking("Choose your new Active creature"),
                      move_to<Active>(chosen));

    constexpr auto actives = active_of(each_player);
    const auto take_poison = [=](Context& c) {
        for (const CardID card : c.cards(actives))
            c.game.deal(card, card, c.game.marks(card).conditions.poison, Harm::direct);
    };
    const auto wakes = [](Context& c) { return c.game.flip(c.player(controller_of(each))); };
    manager.procedure(
        Procedure::between_turns, take_poison,
        for_each(actives.where(that_is(Status::asleep)), if_(wakes, set_status(each, Status::none))),
        set_status(your_active.where(that_is(Status::paralyzed)), Status::none), raise<TurnEnded>(you));
}

const Script* script_of(const CardFacts& card) {
    const auto& scripts = written_cards().by_id;
    const auto found = scripts.find(text::lower(card.id));
    return found != scripts.end() && same_name(found->second.name, card.name) ? &found->second : nullptr;
}

const Effect* written(const Script* script, std::vector<Script::Entry> Script::*kind,
                      const std::string& name) {
    if (script == nullptr) return nullptr;
    for (const Script::Entry& entry : script->*kind)
        if (same_name(entry.name, name)) return &entry.effect;
    return nullptr;
}

Why why_not_creature(const CardFacts& card, const Script* script) {
    if (card.stage == Stage::other || card.stage == Stage::none) return "the 1999 rules have no such stage";
    if (card.stage != Stage::basic && card.evolves_from.empty()) return "it evolves from nothing";
    if (card.hp <= 0) return "it has no hit points";
    if (card.retreat_cost > most_retreat_cost)
        return fmt::format("its retreat cost is more than {}", most_retreat_cost);
    if (!card.rules.empty() && script == nullptr) return "its special rule is not written";
    return std::nullopt;
}

Why why_not_energy(const CardFacts& card, const Script* script) {
    const auto differs = [&](Type type) { return type != card.provides.front(); };
    if ((!card.basic_energy && script == nullptr) || card.provides.empty() ||
        std::any_of(card.provides.begin(), card.provides.end(), differs))
        return "its effect is not written";
    return std::nullopt;
}

Why why_not_abilities(const CardFacts& card, const Script* script) {
    std::set<std::string> names;
    for (const AbilityFacts& power : card.abilities) {
        if (written(script, &Script::powers, power.name) == nullptr)
            return fmt::format("its power {} is not written", text::quote(power.name));
        if (!names.insert(power.name).second) return fmt::format("it has {} twice", text::quote(power.name));
    }
    for (const AttackFacts& attack : card.attacks) {
        if (!attack.is_plain() && written(script, &Script::attacks, attack.name) == nullptr)
            return fmt::format("its attack {} is not written", text::quote(attack.name));
        if (!names.insert(attack.name).second)
            return fmt::format("it has {} twice", text::quote(attack.name));
    }
    return std::nullopt;
}

// Gives each name a number, so that evolving compares no strings.
class Families {
public:
    explicit Families(const CardPool& pool) {
        for (const CardFacts* card : pool.cards())
            if (card->stage == Stage::stage1)
                parents_.emplace(number(card->name), number(card->evolves_from));
    }

    int number(const std::string& name) {
        if (name.empty()) return 0;
        return numbers_.emplace(name_key(name), static_cast<int>(numbers_.size()) + 1).first->second;
    }

    int parent_of(const std::string& name) { return parents_[number(name)]; }

private:
    std::map<std::string, int> numbers_;
    std::map<int, int> parents_;
};

Printed printed_on(const CardFacts& card, Families& families) {
    Printed printed{.facts = card, .name = families.number(card.name)};
    for (const Type type : card.types) printed.types |= type;
    if (card.stage == Stage::stage1 || card.stage == Stage::stage2)
        printed.evolves_from = families.number(card.evolves_from);
    if (card.stage == Stage::stage2) printed.basic_form = families.parent_of(card.evolves_from);
    if (card.supertype == Supertype::energy)
        printed.energy = {card.provides.front(), static_cast<std::uint8_t>(card.provides.size())};
    return printed;
}

riffle::Flags<Type> types_of(const std::vector<Affinity>& affinities) {
    riffle::Flags<Type> types;
    for (const Affinity& affinity : affinities) types |= affinity.type;
    return types;
}

void define(riffle::CardBuilder<Game> builder, const CardFacts& card) {
    if (card.hp > 0)
        builder.stat(stat::hit_points, card.hp)
            .stat(stat::retreat_cost, card.retreat_cost)
            .stat(stat::weakness, types_of(card.weaknesses))
            .stat(stat::resistance, types_of(card.resistances))
            .stat(stat::bounty, 1);

    const Script* script = script_of(card);
    for (const AbilityFacts& power : card.abilities)
        builder.ability(named(power.name), says(power.text), used_as(Use::power),
                        *written(script, &Script::powers, power.name));
    for (const AttackFacts& attack : card.attacks) {
        AttackData data{.damage = attack.damage};
        for (const Type type : attack.cost) data.cost.add({type, 1});
        const Effect* effect = written(script, &Script::attacks, attack.name);
        builder.ability(named(attack.name), says(attack.text), used_as(Use::attack), with_facts(data),
                        effect != nullptr ? *effect : Effect{hit});
    }
    if (card.supertype != Supertype::trainer) return;
    builder.ability(named(card.name), says(text::joined(card.rules, " ")), used_as(Use::trainer),
                    script->when_played, afterwards(discard(this_trainer)));
    for (const Effect& other : script->others) builder.ability(other);
}

}  // namespace

Library::Library(CardPool loaded) : pool_{std::move(loaded)} {
    std::vector<CardFacts> own = builtin_cards();
    std::erase_if(own, [&](const CardFacts& card) { return pool_.find(card.id) != nullptr; });
    const Problems problems = pool_.add(std::move(own));
    riffle::expects(problems.empty(), "{}", format_problems(problems));

    define_procedures(cards_);
    Families families{pool_};
    for (const CardFacts* card : pool_.cards())
        if (!why_unplayable(*card))
            define(cards_.builder(card->id, card->name).printed(printed_on(*card, families)), *card);
    static_cast<void>(cards_.catalog());  // Seals it, before threads share it.
}

std::optional<std::string> Library::why_unplayable(const CardFacts& card) {
    if (!card.flaw.empty()) return card.flaw;
    const Script* script = script_of(card);
    Why why;
    if (card.supertype == Supertype::creature) why = why_not_creature(card, script);
    else if (card.supertype == Supertype::energy) why = why_not_energy(card, script);
    else if (script == nullptr || script->when_played.empty()) why = "its effect is not written";
    return why ? why : why_not_abilities(card, script);
}

DeckRules Library::deck_rules() {
    return {.size = deck_size, .why_unplayable = &why_unplayable};
}

std::optional<Deck> Library::builtin_deck(std::string_view name) const {
    const std::string lower = text::lower(name);
    const std::string_view list = builtin_list(lower);
    if (list.empty()) return std::nullopt;
    auto deck = read_deck(list, lower, pool_, deck_rules());
    return deck ? std::optional{std::move(*deck)} : std::nullopt;
}

Game Library::opening(const Deck& first, const Deck& second) const {
    Game game = empty_table();
    for (const PlayerID player : game.players.all()) {
        const Deck& deck = player.index() == 0 ? first : second;
        riffle::expects(deck.size() == deck_size, "the deck {} has {} cards, not {}", deck.name, deck.size(),
                        deck_size);
        for (const DeckEntry& entry : deck.entries) {
            const riffle::DefinitionID definition = catalog().find(entry.card.id);
            riffle::expects(static_cast<bool>(definition), "{} ({}) is not a playable card of this library",
                            entry.card.name, entry.card.id);
            for (int copy = 0; copy < entry.count; ++copy) game.create<DrawPile>(definition, player);
        }
    }
    return game;
}

}  // namespace creatures::classic
