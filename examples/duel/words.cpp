// One line for each word that card files may use. `{0}` in a phrase is the first argument.

#include "duel/effects.hpp"
#include "duel/library.hpp"

#include <riffle/sheets/words.hpp>

namespace duel {

namespace {

using namespace effects;
using Words = riffle::Words<Game>;
using Cards = Words::Cards;
using Amount = Words::Amount;
using Text = std::string_view;

// clang-format off
void add_selectors(Words& words) {
    words.add("permanents", "all permanents", permanents);
    words.add("creatures", "all creatures", creatures);
    words.add("your_creatures", "your creatures", your_creatures);
    words.add("their_creatures", "your opponents' creatures", their_creatures);
    words.add("your_hand", "your hand", your_hand);
    words.add("spells", "the spells on the stack", spells);
    words.add("is_a", "of the type {0}", [](Type type) { return is_a(type); });
    words.add("with", "with {0}", [](Keyword keyword) { return with(keyword); });
    words.add("controlled_by", "that {0} control{0:s}", [](Words::Players player) { return controlled_by(player); });
    words.add("yours", "of yours", yours);
    words.add("theirs", "of an opponent's", theirs);
    words.add("a_creature", "a creature", a_creature);
    words.add("another_creature", "another creature", another_creature);
    words.add("one_of_yours", "one of yours", one_of_yours);
    words.add("aimed_at_a_creature", "it is aimed at a creature", aimed_at_a_creature);
    words.add("bound_for", "bound for the {0}", [](Fate fate) { return bound_for(fate); });
    words.add("your_life", "your life", your_life);
    words.add("power_of", "the power of {0}", [](Words::Object which) { return power_of(which); });
}

void add_steps(Words& words) {
    words.add("aim_at", "aim among {0}", [](Words::Things options) { return aim_at(options); });
    words.add("target_creature", "aim at a creature", target_creature);
    words.add("target_player", "aim at a player", target_player);
    words.add("any_target", "aim at a creature or a player", any_target);
    words.add("when_dies", "when {0} dies, {1}", [](Words::About about, Words::Steps parts) { return when_dies(about, parts); });
    // [words]
    words.add("damage", "deal {1} damage to {0}", [](Words::Parties victims, Amount amount) { return damage(victims, amount); });
    words.add("destroy", "destroy {0}", [](Cards which) { return destroy(which); });
    words.add("send", "send {0} to the {1}", [](Cards which, Fate to) { return send(which, to); });
    // [/words]
    words.add("gain_life", "gain {0} life", [](Amount amount) { return gain_life(amount); });
    words.add("lose_life", "{0} lose{0:s} {1} life", [](Words::Players who, Amount amount) { return lose_life(who, amount); });
    words.add("put_into_play", "put {0} into play", [](Cards which) { return put_into_play(which); });
    words.add("out_and_back", "exile {0}, then return it to play", [](riffle::Slot<riffle::Option> which) { return out_and_back(which); });
    words.add("create", "create {1} {0} token{1:s}", [](DefinitionID token, Amount amount) { return create(token, amount); });
    words.add("tap", "tap {0}", [](Cards which) { return tap(which); });
    words.add("untap", "untap {0}", [](Cards which) { return untap(which); });
    words.add("add_counters", "put {1} +1/+1 counter{1:s} on {0}", [](Cards which, Words::Number amount) { return add_counters(which, amount); });
    words.add("add_mana", "add {0}", [](Text symbols) { return add_mana(symbols); });
    words.add("shield", "prevent the next {1} damage to {0} this turn", [](Cards which, Amount amount) { return shield(which, amount); });
    words.add("doubled", "double it", [](Words::The<Damage>) { return doubled<Damage>; });
    words.add("doubled", "double it", [](Words::The<Gains>) { return doubled<Gains>; });
    words.add("doubled", "double it", [](Words::The<Loses>) { return doubled<Loses>; });
    words.add("doubled", "double it", [](Words::The<Creates>) { return doubled<Creates>; });
    words.add("instead_to", "send it to the {0} instead", [](Fate fate) { return instead_to(fate); });
}

void add_costs(Words& words) {
    words.add("tap_it", "tap this", &tap_it);
    words.add("pay_mana", "pay {0}", &pay_mana);
    words.add("pay_life", "pay {0} life", [](std::uint16_t amount) { return pay_life(amount); });
    words.add("sacrifice_it", "sacrifice this", &sacrifice_it);
    words.add("sacrifice_a_creature", "sacrifice a creature", &sacrifice_a_creature);
    words.add("at_leisure", "at leisure", &at_leisure);
    words.add("equip", "at leisure, pay {0} to attach this to a creature of yours", &equip);
    words.add("discount", "a spell of yours costs {0} less if {1}", [](std::uint8_t amount, Words::Condition holds) { return discount(amount, holds); });
    words.add_cell<Mana>(&mana);
}

void add_changes(Words& words) {
    words.add("this_turn", "give {0} {1} this turn", [](Cards which, Words::Change change) { return this_turn(which, change); });
    words.add("gets", "{0:+}/{1:+}", [](int power, int toughness) { return gets(power, toughness); });
    words.add("gains", "{0}", [](Flags<Keyword> keywords) { return gains(keywords); });
    words.add("is_also", "the type {0} too", [](Flags<Type> types) { return is_also(types); });
    words.add("base_size", "the base size {0}/{1}", [](std::int16_t power, std::int16_t toughness) { return base_size(power, toughness); });
    words.add("swapped", "swapped power and toughness", swapped);
    words.add("silenced", "no keywords or abilities", silenced);
    words.add("your_other_creatures", "your other creatures", your_other_creatures);
    words.add("all_of_type", "each {0}", [](Type type) { return all_of_type(type); });
}
// clang-format on

}  // namespace

void add_words(Words& words) {
    for (const auto add : {add_selectors, add_steps, add_costs, add_changes}) add(words);
    words.rephrase("on_step", "as {0:'s} step begins, {1}");
    words.rephrase("on_cast", "when {0} is cast, {1}");
    words.rephrase("on_enter", "when {0} enters, {1}");
    words.rephrase("on_leave", "when {0} leaves play, {1}");
    words.rephrase("on_damage", "when {0} takes damage, {1}");
    words.rephrase("on_gain", "when {0} gain{0:s} life, {1}");
    words.rephrase("on_loss", "when {0} lose{0:s} life, {1}");
    words.rephrase("on_create", "when {0} create{0:s} tokens, {1}");
    words.rephrase("on_attack", "when {0} attacks, {1}");
}

}  // namespace duel
