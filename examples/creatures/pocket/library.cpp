#include "creatures/pocket/library.hpp"

#include "creatures/data/names.hpp"
#include "creatures/pocket/table.hpp"
#include "creatures/shared/steps.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace creatures::pocket {
namespace {

using Effect = riffle::Effect<Game>;
using Situation = riffle::Situation<Game>;

struct Written {
    std::string_view text;
    Effect effect;
};

int name_number(std::string_view name) {
    const auto found = std::find_if(table::creatures.begin(), table::creatures.end(),
                                    [&](const table::CreatureRow& row) { return row.name == name; });
    return found == table::creatures.end() ? 0 : static_cast<int>(found - table::creatures.begin()) + 1;
}

// What attacks, powers and trainers do, by name. Any other attack does its printed damage.
std::map<std::string_view, Written> written_effects() {
    using namespace creatures::effects;
    const auto basic = [](const Situation& s, CardID card) { return IsBasic::filter(s.game, card); };
    const auto grass = [](const Situation& s, CardID card) {
        return s.game.printed(card).type == Type::grass;
    };
    const auto weezing = [name = name_number("Weezing")](const Situation& s, CardID card) {
        return s.game.printed(card).name == name;
    };
    const auto overcharged = [](const Situation& s) { return s.game.marks(s.source()).energy >= 5 ? 60 : 0; };
    const auto owe_a_draw = [](riffle::Context<Game>& c) { c.game.turn.must_draw = true; };
    const auto heal_one = [](auto patients, int amount) {
        return steps(usable_if(any(patients.where(damaged))),
                     choose(patients).asking("Choose a creature to heal"), heal(chosen, amount));
    };
    const auto this_turn = [](auto stat, int amount) {
        return grant(you, until_end_of_turn, modifies(about<riffle::Yours>, stat, amount));
    };
    const auto trap = grant(defender, through_next_turn_of(opponent),
                            modifies(itself, stat::trapped, riffle::op::grant(true)));
    return {
        {"Giant Bloom", {"Heals 30 from this creature.", {hit, heal(itself, 30)}}},
        {"Tropical Swing", {"On heads, 40 more damage.", hit_plus_on_heads(40)}},
        {"Corner", {"The defender cannot retreat next turn.", {hit, trap}}},
        {"Hydro Bazooka", {"With 5 or more energy, 60 more damage.", hit_plus(overcharged)}},
        {"Pay Day", {"You draw a card.", {hit, owe_a_draw}}},
        {"Stretch Kick",
         {"30 damage to an opposing Benched creature.",
          {choose(opposing_bench).asking("Choose a creature to damage"), splash(chosen, 30)}}},
        {"Gas Leak", {"Once a turn, while Active, poisons the defender.", {once_per_turn, poison(defender)}}},
        {"Potion", {"Heals 20 from one of your creatures.", heal_one(your_creatures, 20)}},
        {"Erika", {"Heals 50 from one of your Grass creatures.", heal_one(your_creatures.where(grass), 50)}},
        {"X Speed", {"Retreating costs you 1 less this turn.", this_turn(stat::retreat_cost, -1)}},
        {"Giovanni",
         {"Your attacks do the defender 10 more damage this turn.", this_turn(stat::damage_bonus, 10)}},
        {"Poké Ball",
         {"A random Basic goes from your deck to your hand.",
          {pick_at_random(cards<CardIn<DrawPile>>().where(basic)), move_to<Hand>(chosen), shuffle()}}},
        {"Red Card",
         {"Your opponent's hand is shuffled away for 3 new cards.",
          {move_to<DrawPile>(cards<CardIn<Hand>>(opponent)), shuffle(opponent), draw(opponent, 3)}}},
        {"Professor's Research", {"You draw 2 cards.", draw(2)}},
        {"Sabrina",
         {"Your opponent must bring up a Benched creature.", {usable_if(any(opposing_bench)), drive_off}}},
        {"Koga",
         {"Your Active Weezing and its earlier stage go back to your hand.",
          {usable_if(any(your_active.where(weezing))), move_to<Hand>(stages_of(your_active) | your_active)}}},
    };
}

CardFacts facts_of(const table::CreatureRow& row) {
    CardFacts card{.id = std::string{row.id},
                   .name = std::string{row.name},
                   .stage = row.stage,
                   .evolves_from = std::string{row.evolves_from},
                   .hp = row.hit_points,
                   .types = {row.type},
                   .weaknesses = {{.type = row.weakness, .plus = 20}},
                   .retreat_cost = row.retreat_cost};
    if (row.name.ends_with(" ex")) card.subtypes = {"ex"};
    if (!row.power.empty()) card.abilities = {{std::string{row.power}}};
    for (const table::AttackRow& attack : {row.first, row.second}) {
        if (attack.name.empty()) continue;
        std::vector<Type> cost(static_cast<std::size_t>(attack.typed), row.type);
        cost.insert(cost.end(), static_cast<std::size_t>(attack.any), Type::colorless);
        card.attacks.push_back({.name = std::string{attack.name}, .cost = cost, .damage = attack.damage});
    }
    return card;
}

std::vector<CardFacts> builtin_cards() {
    std::vector<CardFacts> cards;
    cards.reserve(table::creatures.size() + table::trainers.size());
    for (const table::CreatureRow& row : table::creatures) cards.push_back(facts_of(row));
    for (const table::TrainerRow& row : table::trainers)
        cards.push_back({.id = std::string{row.id},
                         .name = std::string{row.name},
                         .supertype = Supertype::trainer,
                         .subtypes = {row.supporter ? "Supporter" : "Item"}});
    return cards;
}

Printed printed_on(const CardFacts& card) {
    Printed printed{.stage = card.stage,
                    .supporter = card.has_subtype("Supporter"),
                    .name = name_number(card.name),
                    .evolves_from = name_number(card.evolves_from),
                    .hit_points = card.hp,
                    .retreat_cost = card.retreat_cost,
                    .bounty = card.has_subtype("ex") ? 2 : 1,
                    .facts = card};
    if (card.supertype == Supertype::creature) {
        printed.type = card.types.front();
        printed.weakness = card.weaknesses.front().type;
    }
    return printed;
}

}  // namespace

Library::Library(CardPool loaded) : pool_{std::move(loaded)} {
    using namespace creatures::effects;
    const auto written = written_effects();
    for (CardFacts& card : builtin_cards()) {
        const auto text_of = [&](const std::string& name) {
            return written.contains(name) ? std::string{written.at(name).text} : std::string{};
        };
        for (AttackFacts& attack : card.attacks) attack.text = text_of(attack.name);
        for (AbilityFacts& power : card.abilities) power.text = text_of(power.name);
        if (card.supertype == Supertype::trainer) card.rules = {text_of(card.name)};
        if (pool_.find(card.id) == nullptr)
            riffle::expects(pool_.add({card}).empty(), "{} is malformed", card.id);

        auto builder = cards_.builder(card.id, card.name).printed(printed_on(card));
        const auto add = [&](Use use, const std::string& name, AttackData data) {
            builder.ability(used_as(use), named(name), says(text_of(name)), with_facts(data),
                            written.contains(name) ? written.at(name).effect : Effect{hit});
        };
        for (const AttackFacts& attack : card.attacks)
            add(Use::attack, attack.name, {static_cast<int>(attack.cost.size()), attack.damage});
        for (const AbilityFacts& power : card.abilities) add(Use::power, power.name, {});
        if (card.supertype == Supertype::trainer) add(Use::trainer, card.name, {});
    }
    for (const table::ReprintRow& row : table::reprints) pool_.add_reprint("A1", row.number, row.original);
    cards_.procedure(Procedure::promote, choose(your_bench).asking("Choose your new Active creature"),
                     switch_in(chosen));
    static_cast<void>(cards_.catalog());
}

std::optional<std::string> Library::why_unplayable(const CardFacts& card) {
    const auto is_it = [&](const auto& row) { return row.id == card.id; };
    if (std::any_of(table::creatures.begin(), table::creatures.end(), is_it) ||
        std::any_of(table::trainers.begin(), table::trainers.end(), is_it))
        return std::nullopt;
    return "it is not one of the built-in Pocket cards";
}

std::optional<std::string> Library::why_unplayable(const Deck& deck) {
    if (deck.energy.size() > 1) return "it has more than one energy type";
    for (const DeckEntry& entry : deck.entries)
        for (const AttackFacts& attack : entry.card.attacks)
            for (const Type type : attack.cost)
                if (type != Type::colorless && deck.energy != std::vector{type})
                    return fmt::format("{} needs {} energy, which is not the deck's", entry.card.name, type);
    return std::nullopt;
}

DeckRules Library::deck_rules() {
    return {.size = deck_size, .max_copies = 2, .why_unplayable = [](const CardFacts& card) {
                return why_unplayable(card);
            }};
}

std::optional<Deck> Library::builtin_deck(std::string_view name) const {
    for (std::size_t i = 0; i < deck_names.size(); ++i)
        if (same_name(name, deck_names.at(i)))
            return read_deck(table::decks.at(i), std::string{deck_names.at(i)}, pool_, deck_rules()).value();
    return std::nullopt;
}

Game Library::opening(const Deck& first, const Deck& second) const {
    Game game = empty_table();
    for (const PlayerID player : game.players.all()) {
        const Deck& deck = player == PlayerID{0} ? first : second;
        if (const auto problem = why_unplayable(deck))
            riffle::fail("the deck {} cannot be played: {}", deck.name, *problem);
        for (const DeckEntry& entry : deck.entries)
            for (int copy = 0; copy < entry.count; ++copy)
                game.create<DrawPile>(catalog().find(entry.card.id), player);
    }
    return game;
}

}  // namespace creatures::pocket
