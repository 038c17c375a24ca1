// Costs and casting, which make a card of its printed data and its abilities.

#include "duel/library.hpp"

#include "duel/effects.hpp"

#include <riffle/text.hpp>

#include <utility>

namespace duel {

using namespace effects;

// Costs.

namespace {

constexpr riffle::Slot<bool> mana_paid{"custom 47"};  // Its name in saves of 0.1.0.

CardID spared_by(const Situation& situation) {
    return situation.facts().taps ? situation.source() : CardID{};
}

// A spell's printed cost and every `pay_mana` outside or in the chosen modes make one price.
Mana price_of(const Situation& situation) {
    const Game& game = situation.game;
    Mana total = situation.facts().mana;
    if (game.ability(situation.item.ability).use != static_cast<std::uint8_t>(Use::cast)) return total;
    total += game.printed(situation.source()).cost;
    return game.consult(situation.source(), Price{total, situation.you(), &situation}).cost;
}

bool can_pay_price(const Situation& situation) {
    return situation.game.available_mana(situation.you(), spared_by(situation)).covers(price_of(situation));
}

constexpr auto affordable = word("affordable: condition", &can_pay_price);

void pay_price(Context& context) {
    if (context.count(mana_paid) > 0) return;
    context.remember(mana_paid, true);
    context.game.pay(context.you(), price_of(context), spared_by(context));
}

}  // namespace

Effect effects::tap_it() {
    const auto note = [](Game::AbilityFacts& facts) { facts.taps = true; };
    const auto can_tap = [](const Situation& situation) {
        return situation.game.can_tap(situation.source());
    };
    return word("tap_it()", steps(with_facts(note), usable_if(can_tap, CannotTap{}), cost(tap(itself))));
}

Effect effects::pay_mana(std::string_view symbols) {
    const auto note = [amount = mana(symbols)](Game::AbilityFacts& facts) { facts.mana += amount; };
    const auto pay = cost(word("pay_price", &pay_price));
    return word("pay_mana(text)", steps(with_facts(note), usable_if(affordable, TooLittleMana{}), pay),
                symbols);
}

Effect effects::pay_life(int amount) {
    return word("pay_life(number)",
                steps(usable_if(your_life >= amount, TooLittleLife{}), cost(lose_life(you, amount))), amount);
}

Effect effects::sacrifice_it() {
    return word("sacrifice_it()", cost(destroy(itself)));
}

Effect effects::sacrifice_a_creature() {
    return word("sacrifice_a_creature()",
                cost(choose(your_creatures).asking("Choose a creature to sacrifice"), destroy(chosen)));
}

Effect effects::at_leisure() {
    return word("at_leisure()", usable_if(you_pass<AtLeisure>, AtLeisure{}));
}

Effect effects::equip(std::string_view symbols) {
    return word("equip(text)",
                steps(at_leisure(), pay_mana(symbols), target(your_creatures.except(its_host)),
                      attach(itself, targeted)),
                symbols);
}

// Casting.

namespace {

// The price is fixed before any other cost is paid, since that might end a discount.
void pay_and_move_to_stack(Context& spell) {
    Game& game = spell.game;
    pay_price(spell);
    game.move<Spells>(spell.source(), {spell.you()});
}

void announce_cast(Context& spell) {
    spell.game.raise(Casts{spell.source(), spell.you(), spell.item_id()});
}

void become_permanent(Context& spell) {
    const bool aura = spell.game.printed(spell.source()).fits != nullptr;
    spell.game.propose(Enters{spell.source(), spell.you(), aura ? spell.card(targeted) : CardID{}});
}

bool can_enchant(const Situation& spell, CardID host) {
    return spell.game.printed(spell.source()).fits(spell.game, spell.you(), host);
}

bool any_creature(const Game& game, PlayerID /*you*/, CardID host) {
    return game.is(host, Type::creature);
}

// [ward]
// Counters an opponent's spell that is aimed at this card, unless they pay.
struct WardListener {
    using Event = Casts;
    Mana toll;

    static bool hears(const Situation& ward, const Casts& cast) {
        const Game::Item& spell = ward.game.stack().running.back();
        bool aimed_here = false;
        ward.game.for_each_target(
            spell, [&](riffle::Option aim) { aimed_here = aimed_here || aim == ward.source(); });
        return cast.player != ward.you() && aimed_here;
    }

    auto effect() const {
        const auto caster = event_party(&Casts::player);
        const auto can_pay = [toll = toll](const Situation& ward) {
            const Casts cast = ward.event<Casts>();
            return ward.game.contains(cast.item) && ward.game.available_mana(cast.player).covers(toll);
        };
        const auto pay = [toll = toll](Context& ward) { ward.game.pay(ward.event<Casts>().player, toll); };
        return steps(
            says("Ward " + to_text(toll) + ": counter an opponent's spell aimed at this unless they pay."),
            if_(can_pay, may(caster, "Pay for the ward?", pay, stop)), counter(event_party(&Casts::item)));
    }
};

struct Ward {
    static WardListener construct(const Printed& printed) { return {Mana{{printed.ward}}}; }
};
static_assert(riffle::EventListenerConstructor<Ward, Game>);
// [/ward]

void make_castable(Builder& card, Printed printed, const Effect& spell) {
    if (printed.types.contains(Type::aura) && printed.fits == nullptr) printed.fits = any_creature;
    card.printed(printed);
    card.stat(stat::types, printed.types).stat(stat::keywords, printed.keywords);
    card.stat(stat::power, printed.power).stat(stat::toughness, printed.toughness);
    if (!printed.types.contains(Type::land)) {
        Effect effect = spell;
        if (printed.fits != nullptr)
            effect.then(aim_at(permanents.where(word("can_enchant: predicate", &can_enchant))));
        if (!printed.types.overlaps({Type::instant, Type::sorcery}))
            effect.then(word("become_permanent", &become_permanent));
        card.ability(used_as(Use::cast), cost(word("cast_it", &pay_and_move_to_stack)), effect,
                     usable_if(affordable, TooLittleMana{}), cost(word("announce_it", &announce_cast)),
                     afterwards(discard(itself)));
    }
    if (printed.ward > 0) card.on_cast(Ward{});
}

// [build]
// The abilities of an instant or a sorcery are its spell.
void build_from_row(Builder& card, const riffle::Sheets<Game>::Row& row) {
    const Printed& printed = row.printed;
    riffle::expects(!printed.types.empty(), "a card needs its types, such as creature or instant");
    riffle::expects(!printed.types.contains(Type::creature) || printed.toughness > 0 ||
                        !row.abilities.empty(),
                    "a creature needs a toughness, or it dies at once");
    if (!printed.types.overlaps({Type::instant, Type::sorcery})) {
        make_castable(card, printed, {});
        for (const auto& ability : row.abilities) card.ability(ability.steps);
        return;
    }
    Effect spell;
    for (const auto& ability : row.abilities) {
        riffle::expects(
            ability.kind == riffle::AbilityKind::activated,
            "an instant or a sorcery is never in play. Write plain steps, such as this_turn or delay");
        spell.then(ability.steps);
    }
    make_castable(card, printed, spell);
}
// [/build]

}  // namespace

Builder Library::add(const std::string& name, const Printed& printed, const Effect& spell) {
    Builder card = cards_.builder(name);
    make_castable(card, printed, spell);
    return card;
}

Builder Library::land(const std::string& name, Colour makes) {
    return add(name, {.types = Type::land, .makes = makes});
}

Builder Library::creature(const std::string& name, std::string_view cost, int power, int toughness,
                          Flags<Keyword> keywords) {
    return add(name, {Type::creature, mana(cost), power, toughness, keywords});
}

Builder Library::enchantment(const std::string& name, std::string_view cost) {
    return add(name, {Type::enchantment, mana(cost)});
}

Builder Library::aura(const std::string& name, std::string_view cost, decltype(Printed::fits) fits) {
    return add(name, {.types = {Type::enchantment, Type::aura}, .cost = mana(cost), .fits = fits});
}

riffle::Sheets<Game> sheets() {
    return {.words = add_words, .build = build_from_row, .prepare = add_procedures};
}

Library::Library() {
    add_built_in_decks();
}

Game Library::opening(std::span<const DeckList> decks) const {
    Game game = new_game(decks.size());
    for (const PlayerID player : game.players.all())
        for (const DeckEntry& entry : decks[player.index()].cards)
            for (int copy = 0; copy < entry.count; ++copy) game.create<Deck>(entry.card, player);
    return game;
}

std::string rules_text(const riffle::Catalog<Game>& catalog, DefinitionID card) {
    const Printed& printed = catalog[card].printed;
    std::string text;
    const auto add = [&](const std::string& sentence) {
        if (!sentence.empty()) text += (text.empty() ? "" : " ") + sentence;
    };
    if (printed.types.contains(Type::land)) add(fmt::format("Gives one {} mana.", printed.makes));
    if (!printed.keywords.empty()) add(fmt::format("[{}]", printed.keywords));
    for (const std::string& line : riffle::text::split(catalog[card].text, "\n")) add(line);
    for (const riffle::AbilityID ability : catalog[card].abilities)
        if (catalog[card].text.empty()) add(catalog[ability].text);
    if (printed.ward > 0 && !catalog[card].text.empty()) add(fmt::format("Ward {}.", printed.ward));
    if (printed.cycling) add(fmt::format("Cycling {}.", to_text(*printed.cycling)));
    return text;
}

}  // namespace duel
