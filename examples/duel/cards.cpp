// The built-in cards, each deck with its own. A number in front is how many copies the deck has.

#include "duel/effects.hpp"
#include "duel/library.hpp"

namespace duel {

using namespace effects;
using enum Keyword;

namespace {

// clang-format off
DeckList flame_deck(Library& set) {
    const DefinitionID spark = set.creature("Spark", "", 1, 1, haste);
    return {"flame", {
        {15, set.land("Cinder Field", Colour::flame)},
        {2, set.creature("Kiln Rat", "F", 1, 1, haste)
            .ability(says("When this dies, it deals damage equal to its power to each opponent."),
                     when_dies(itself, damage(each_opponent, power_of(itself))))},
        {2, set.creature("Ash Duelist", "1F", 2, 1, first_strike)},
        {2, set.creature("Bellows Imp", "1F", 1, 2, flying)
            .ability(says("1F: this gets +2/+0 this turn. Once a turn."),
                     once_per_turn, pay_mana("1F"), modify(itself, stat::power, +2, until_end_of_turn))},
        {1, set.creature("Coal Slinger", "2F", 1, 2)
            .ability(says("Tap: this deals damage equal to its power to any target."),
                     tap_it(), any_target, damage(targeted, power_of(itself)))},
        {2, set.creature("Forge Captain", "2F", 2, 2)
            .ability(says("Your other creatures get +1/+0."), modifies(your_other_creatures, stat::power, +1))},
        {2, set.creature("Slag Ox", "3F", 4, 3, trample)},
        {1, set.creature("Chimney Drake", "3FF", 4, 4, flying)
            .on_enter(itself, says("When this enters, it deals 2 damage to any target."),
                      any_target, damage(targeted, 2))},
        {1, set.creature("Pyre Keeper", "2F", 2, 3)
            .ability(says("When another creature of yours dies, each opponent loses 1 life."),
                     when_dies(another_creature && one_of_yours, lose_life(each_opponent, 1)))},
        {2, set.instant("Flick of Fire", "F", says("Deal 2 damage to any target."),
                        any_target, damage(targeted, 2))},
        {1, set.add("Hot Retort", {.types = Type::instant, .cost = mana("1F"), .keywords = riposte},
                    {says("Deal 3 damage to a creature."), target_creature, damage(targeted, 3)})},
        {1, set.sorcery("Forked Flare", "2F", says("Deal 2 damage to each of two targets."),
                        any_target.exactly(2), damage(targeted, 2))},
        {1, set.add("Rain of Cinders", {.types = Type::sorcery, .cost = mana("2FF"), .cycling = mana("2")},
                    {says("Deal 3 damage to each creature."), damage(creatures, 3)})},
        {1, set.sorcery("Borrowed Fury", "2F", says("Control a creature this turn. Untap it; it gains haste."),
                        aim_at(their_creatures), this_turn(targeted, under_your_control && gains(haste)),
                        untap(targeted))},
        {1, set.sorcery("Shower of Sparks", "2F", says("Create three 1/1 Sparks with haste."), create(spark, 3))},
        {1, set.instant("Feed the Furnace", "F", says("Sacrifice a creature to cast this. Deal 4 damage to any target."),
                        any_target, sacrifice_a_creature(), damage(targeted, 4))},
        {1, set.instant("Slow Fuse", "1F", says("Destroy a creature as the next end step begins."), target_creature,
                        delay(during<EndStep>, when<Begins>(always, destroy(remembered))).remembering(targeted))},
        {1, set.enchantment("Open Furnace", "3FF")
            .ability(says("Damage to your opponents is doubled."), before<Damage>(each_opponent, doubled<Damage>))},
        {1, set.equipment("Tinder Axe", "1", "2")
            .ability(says("Its bearer gets +2/+0 and has trample."), modifies(its_host, gets(2, 0) && gains(trample)))},
        {1, set.artifact("Ember Flask", "1")
            .ability(says("Tap, sacrifice this: add FF at once."),
                     at_once, at_leisure(), tap_it(), sacrifice_it(), add_mana("FF"))},
    }};
}

DeckList tide_deck(Library& set) {
    return {"tide", {
        {15, set.land("Salt Flat", Colour::tide)},
        {2, set.creature("Harbour Gull", "1T", 2, 1, flying)},
        {1, set.creature("Sea Wall", "1T", 0, 5, {defender, reach})},
        {2, set.creature("Chart Reader", "2T", 2, 2)
            .on_enter(itself, says("When this enters, draw a card."), draw(1))},
        {2, set.creature("Eel in the Reeds", "2T", 3, 2, flash)},
        {2, set.add("Pearl Warden", {.types = Type::creature, .cost = mana("3T"), .power = 3, .toughness = 3,
                                     .keywords = flying, .ward = 2})},
        {1, set.creature("Ferry Thief", "1T", 1, 3)
            .on_attack(itself, says("When this attacks, you may draw a card and then discard one."),
                       may(you, "Draw, then discard?", draw(1),
                           choose(your_hand).asking("Choose a card to discard"), discard(chosen)))},
        {2, set.creature("Trench Serpent", "4TT", 6, 6)
            .on_enter(itself, says("When this enters, return an opponent's creature to its owner's hand."),
                      aim_at(their_creatures), send(targeted, Fate::hand))},
        {2, set.instant("Drown Out", "1T", says("Counter a spell."), target(spells), counter(targeted))},
        {1, set.add("Undertow", {.types = Type::instant, .cost = mana("1T"), .keywords = riposte},
                    {says("Return a creature to its owner's hand."), target_creature, send(targeted, Fate::hand)})},
        {1, set.instant("Duck Under", "T", says("Exile a creature of yours, then return it to play."),
                        aim_at(your_creatures), out_and_back(targeted))},
        {1, set.instant("Turn of the Tide", "1T", says("Choose one: counter a spell; tap a creature; draw a card."),
                        one_of(mode("Counter a spell", target(spells), counter(targeted)),
                               mode("Tap a creature", target_creature, tap(targeted)),
                               mode("Draw a card", draw(1))))},
        {1, set.instant("Upside Down", "T", says("Swap a creature's power and toughness this turn. Draw a card."),
                        target_creature, this_turn(targeted, swapped), draw(1))},
        {1, set.sorcery("Toll of the Deep", "2T", says("Each player sacrifices a creature."),
                        for_each(each_player, choose(creatures.where(controlled_by(each))).by(each).adding()
                                                  .asking("Choose a creature to sacrifice")),
                        destroy(chosen))},
        {1, set.aura("Barnacle Curse", "1T")
            .ability(says("Its host loses all abilities and is 1/1."), modifies(its_host, silenced && base_size(1, 1)))},
        {1, set.aura("Siren's Chain", "3TT")
            .ability(says("You control its host."), modifies(its_host, under_your_control))},
        {1, set.enchantment("Still Waters", "2T")
            .ability(says("Creatures that would die are exiled instead."),
                     before<Leaves>(a_creature && bound_for(Fate::graveyard), instead_to(Fate::exile)))
            .on_leave(a_creature && bound_for(Fate::exile), once_per_batch, gain_life(tally),
                      says("When creatures are exiled from play, gain that much life."))},
        {1, set.artifact("Pilot's Lens", "2")
            .ability(says("Your spells that are aimed at a creature cost 1 less."),
                     discount(1, aimed_at_a_creature))},
        {1, set.enchantment("Clockwork Tide", "2T")
            .ability(says("Artifacts are also 3/3 creatures."),
                     modifies(all_of_type(Type::artifact), is_also(Type::creature) && base_size(3, 3)))},
        {1, set.equipment("Kite Harness", "1", "1")
            .ability(says("Its bearer gets +1/+0 and has flying."), modifies(its_host, gets(1, 0) && gains(flying)))},
    }};
}

DeckList grove_deck(Library& set) {
    const DefinitionID seedling = set.creature("Seedling", "", 1, 1)
        .ability(says("When this dies, gain 1 life."), when_dies(itself, gain_life(1)));
    return {"grove", {
        {15, set.land("Old Orchard", Colour::grove)},
        {2, set.creature("Moss Tender", "G", 1, 1)
            .ability(says("Tap, at leisure: add G at once."), at_once, at_leisure(), tap_it(), add_mana("G"))},
        {2, set.creature("Hedge Boar", "1G", 3, 2)},
        {1, set.creature("Nettle Adder", "1G", 1, 2, {deathtouch, reach})},
        {2, set.creature("Orchard Hart", "2G", 3, 3, {vigilance, lifelink})},
        {1, set.creature("Bramble Elder", "2GG", 3, 3)
            .ability(says("Your other creatures get +1/+1."), modifies(your_other_creatures, gets(1, 1)))},
        {1, set.creature("Compost Beetle", "1G", 1, 1)
            .ability(says("When another creature dies, put a +1/+1 counter on this."),
                     when_dies(another_creature, add_counters(itself, 1)))},
        {2, set.creature("Seed Mother", "3G", 2, 4)
            .on_step<Upkeep>(you, says("As your upkeep begins, create a Seedling."), create(seedling, 1))},
        {2, set.add("Walking Oak", {.types = Type::creature, .cost = mana("4GG"), .power = 6, .toughness = 6,
                                    .keywords = {trample, hexproof}, .cycling = mana("2")})},
        {2, set.instant("Growth Spurt", "G", says("A creature gets +3/+3 this turn."),
                        target_creature, this_turn(targeted, gets(3, 3)))},
        {1, set.add("Thick Bark", {.types = Type::instant, .cost = mana("G"), .keywords = opener},
                    {says("Prevent the next 3 damage to a creature this turn."),
                     target_creature, shield(targeted, 3)})},
        {1, set.instant("Reclaim", "1G", says("Choose one: destroy an artifact or an enchantment; gain 4 life."),
                        one_of(mode("Destroy an artifact or an enchantment",
                                    aim_at(permanents.where(is_a(Type::artifact)) |
                                           permanents.where(is_a(Type::enchantment))), destroy(targeted)),
                               mode("Gain 4 life", gain_life(4))))},
        {1, set.add("Scatter Seed", {.types = Type::sorcery, .cost = mana("1G"), .keywords = opener},
                    {says("Create two Seedlings."), create(seedling, 2)})},
        {1, set.sorcery("Stampede", "3G", says("Your creatures get +2/+2 and gain trample this turn."),
                        this_turn(your_creatures, gets(2, 2) && gains(trample)))},
        {1, set.sorcery("Wake the Soil", "1G", says("A land of yours is also a 4/4 creature with haste, for good."),
                        aim_at(permanents.where(is_a(Type::land)).where(yours)),
                        modify(targeted, is_also(Type::creature) && base_size(4, 4) && gains(haste), for_good))},
        {2, set.aura("Ivy Mantle", "1G")
            .ability(says("Its host gets +2/+2 and has reach."), modifies(its_host, gets(2, 2) && gains(reach)))},
        {1, set.enchantment("Second Spring", "3G")
            .ability(says("You create twice as many tokens."), before<Creates>(you, doubled<Creates>))},
        {1, set.enchantment("Harvest Moon", "2G")
            .on_step<EndStep>(you, says("As your end step begins, if you have 20 life or more, draw a card."),
                              only_while(your_life >= 20), draw(1))},
        {1, set.artifact("Blood Graft", "2")
            .ability(says("Tap, and pay 2 mana or 2 life: put a +1/+1 counter on a creature of yours."),
                     at_leisure(), tap_it(), aim_at(your_creatures), add_counters(targeted, 1),
                     one_of(mode("Pay 2 mana", pay_mana("2")), mode("Pay 2 life", pay_life(2))))},
    }};
}
// clang-format on

}  // namespace

void Library::add_built_in_decks() {
    decks_ = {flame_deck(*this), tide_deck(*this), grove_deck(*this)};
}

}  // namespace duel
