// What each card does. Its numbers, its costs and its text come from the card pool.

#include "creatures/classic/effects.hpp"
#include "creatures/classic/script.hpp"

namespace creatures::classic {

namespace {

using namespace effects;

// Attacks and powers that several cards have.
constexpr auto may_confuse = steps(hit, if_(heads, confuse));
constexpr auto may_paralyze = steps(hit, if_(heads, paralyze));
constexpr auto may_poison = steps(hit, if_(heads, envenom));
constexpr auto may_withstand = if_(heads, withstand());
constexpr auto fiery = steps(spend(Type::fire), hit);
constexpr auto blow_away = steps(hit, to_defender_with(opposing_bench, drive_off));
constexpr auto water_pressure = hit_plus(10 * capped(spare_energy(Type::water), 2));
constexpr auto reckless = if_(heads, hit_plus(10)).else_(hit, recoil(10));
constexpr auto thorny = when<Damage>(itself, passive, triggers_if(by_opposing_attack), hurt(attacker, 10));
constexpr auto choose_switch =
    steps(target(your_bench).asking("Choose your new Active creature"), switch_in(targeted));
constexpr auto wounded = target(your_creatures.where(damaged)).asking("Choose a creature to heal");

constexpr auto may_backfire(int damage) {
    return steps(hit, if_(tails, recoil(damage)));
}

constexpr auto explode(int to_benches) {
    return steps(hit, splash(bench_of(each_player), to_benches), recoil(printed_damage));
}

constexpr auto recover(Type type) {
    return steps(spend(type), heal(itself, all_damage));
}

void base_set_rares(Scripts& card) {
    card("base1-1", "Alakazam")
        .power(
            "Damage Swap", target(your_creatures.where(damaged)).asking("Move damage from"),
            target(your_creatures.except(targeted).where(survives(10))).into(receiver).asking("Move it to"),
            heal(targeted, 10), hurt(receiver, 10))
        .attack("Confuse Ray", may_confuse);
    card("base1-2", "Blastoise")
        .power("Rain Dance",
               target(your_hand.where(is<IsBasicEnergy>).where(provides(Type::water)))
                   .asking("Choose the energy"),
               target(your_creatures.where(of_type(Type::water))).into(receiver).asking("Attach it to"),
               attach(targeted, receiver, Attached::energy))
        .attack("Hydro Pump", water_pressure);
    card("base1-3", "Chansey").attack("Scrunch", may_withstand).attack("Double-edge", hit, recoil(80));
    card("base1-4", "Charizard")
        .power("Energy Burn", needs(energy_on(itself).except(energy_on(itself).where(provides(Type::fire)))),
               turn_into(energy_on(itself), Type::fire))
        .attack("Fire Spin", pay_with(energy_on(itself), 2), hit);
    card("base1-5", "Clefairy").attack("Sing", if_(heads, lull)).attack("Metronome", copy_an_attack);
    card("base1-6", "Gyarados").attack("Bubblebeam", may_paralyze);
    card("base1-8", "Machamp").power("Strikes Back", thorny);
    card("base1-9", "Magneton").attack("Thunder Wave", may_paralyze).attack("Selfdestruct", explode(20));
    // [cards]
    card("base1-10", "Mewtwo")
        .attack("Psychic", hit_plus(10 * count(energy_on(defender))))
        .attack("Barrier", spend(Type::psychic), shield);
    card("base1-11", "Nidoking")
        .attack("Thrash", reckless)
        .attack("Toxic", hit, to_defender(poison(defender, 20)));
    // [/cards]
    card("base1-12", "Ninetales")
        .attack("Lure", choose(opposing_bench).asking("Choose the new defender"), switch_in(chosen))
        .attack("Fire Blast", fiery);
    card("base1-13", "Poliwrath").attack("Water Gun", water_pressure).attack("Whirlpool", hit, strip_energy);
    card("base1-14", "Raichu").attack("Agility", hit, if_(heads, shield)).attack("Thunder", may_backfire(30));
    card("base1-15", "Venusaur")
        .power("Energy Trans",
               target(energy_on(your_creatures).where(is<IsBasicEnergy>).where(provides(Type::grass)))
                   .asking("Choose the energy"),
               target(your_creatures.except(host_of(targeted))).into(receiver).asking("Move it to"),
               attach(targeted, receiver, Attached::energy));
    card("base1-16", "Zapdos")
        .attack("Thunder", may_backfire(30))
        .attack("Thunderbolt", cost(discard(energy_on(itself))), hit);
    card("base1-17", "Beedrill").attack("Twineedle", hit_per_heads(2)).attack("Poison Sting", may_poison);
    card("base1-18", "Dragonair").attack("Slam", hit_per_heads(2)).attack("Hyper Beam", hit, strip_energy);
    card("base1-19", "Dugtrio").attack("Earthquake", hit, splash(your_bench, 10));
    card("base1-20", "Electabuzz").attack("Thundershock", may_paralyze).attack("Thunderpunch", reckless);
    card("base1-21", "Electrode")
        .power("Buzzap", target(your_creatures.except(itself)).asking("Attach it to"), name_a_type(all_types),
               knock_out(itself), become_energy(targeted, 2))
        .attack("Electric Shock", may_backfire(10));
    card("base1-22", "Pidgeotto").attack("Whirlwind", blow_away).attack("Mirror Move", repeat_last_attack);
}

void base_set_uncommons(Scripts& card) {
    card("base1-23", "Arcanine").attack("Flamethrower", fiery).attack("Take Down", hit, recoil(30));
    card("base1-24", "Charmeleon").attack("Flamethrower", fiery);
    card("base1-25", "Dewgong").attack("Ice Beam", may_paralyze);
    card("base1-27", "Farfetch'd").attack("Leek Slap", if_(heads, hit), never_again);
    card("base1-29", "Haunter")
        .attack("Hypnosis", lull)
        .attack("Dream Eater", needs_defender(Status::asleep), hit);
    card("base1-30", "Ivysaur").attack("Poisonpowder", hit, envenom);
    card("base1-31", "Jynx")
        .attack("Doubleslap", hit_per_heads(2))
        .attack("Meditate", hit_plus(damage_on(defender)));
    card("base1-32", "Kadabra").attack("Recover", recover(Type::psychic));
    card("base1-33", "Kakuna").attack("Stiffen", may_withstand).attack("Poisonpowder", may_poison);
    card("base1-34", "Machoke")
        .attack("Karate Chop", deal(printed_damage - damage_on(itself)))
        .attack("Submission", hit, recoil(20));
    card("base1-35", "Magikarp").attack("Flail", deal(damage_on(itself)));
    card("base1-36", "Magmar").attack("Flamethrower", fiery);
    card("base1-37", "Nidorino").attack("Double Kick", hit_per_heads(2));
    card("base1-38", "Poliwhirl")
        .attack("Amnesia", to_defender(choose(defenders_attacks).asking("Choose an attack to bar"),
                                       bar(defender, chosen, next_turn)))
        .attack("Doubleslap", hit_per_heads(2));
    card("base1-39", "Porygon")
        .attack("Conversion 1", if_(any(defender.where(has_a_weakness)), name_a_type(colours).up_to(1)),
                if_(any(tally), to_defender(change_type(defender.where(has_a_weakness), stat::weakness))))
        .attack("Conversion 2", name_a_type(colours), change_type(itself, stat::resistance));
    card("base1-40", "Raticate").attack("Super Fang", deal(half_left(defender, /*up=*/true)));
    card("base1-42", "Wartortle").attack("Withdraw", may_withstand);
}

void base_set_commons(Scripts& card) {
    card("base1-43", "Abra").attack("Psyshock", may_paralyze);
    card("base1-44", "Bulbasaur").attack("Leech Seed", hit, if_(did_damage, heal(itself, 10)));
    card("base1-45", "Caterpie").attack("String Shot", may_paralyze);
    card("base1-46", "Charmander").attack("Ember", fiery);
    card("base1-48", "Doduo").attack("Fury Attack", hit_per_heads(2));
    card("base1-49", "Drowzee").attack("Confuse Ray", may_confuse);
    card("base1-50", "Gastly")
        .attack("Sleeping Gas", if_(heads, lull))
        .attack("Destiny Bond", spend(Type::psychic),
                grant(itself, next_turn, when<Damage>(itself, doom(attacker)),
                      triggers_if(by_opposing_attack && !any(itself.where(survives(0))))));
    card("base1-51", "Koffing").attack("Foul Gas", hit, if_(heads, envenom).else_(confuse));
    card("base1-53", "Magnemite").attack("Thunder Wave", may_paralyze).attack("Selfdestruct", explode(10));
    card("base1-54", "Metapod").attack("Stiffen", may_withstand).attack("Stun Spore", may_paralyze);
    card("base1-55", "Nidoran M").attack("Horn Hazard", if_(heads, hit));
    card("base1-56", "Onix").attack("Harden", withstand(30));
    card("base1-57", "Pidgey").attack("Whirlwind", blow_away);
    card("base1-58", "Pikachu").attack("Thunder Jolt", may_backfire(10));
    card("base1-59", "Poliwag").attack("Water Gun", water_pressure);
    card("base1-62", "Sandshrew")
        .attack("Sand-attack", hit, to_defender(grant(defender, next_turn, is_now(Trait::dazzled))));
    card("base1-63", "Squirtle").attack("Bubble", may_paralyze).attack("Withdraw", may_withstand);
    card("base1-64", "Starmie").attack("Recover", recover(Type::water)).attack("Star Freeze", may_paralyze);
    card("base1-66", "Tangela").attack("Bind", may_paralyze).attack("Poisonpowder", hit, envenom);
    card("base1-68", "Vulpix").attack("Confuse Ray", may_confuse);
    card("base1-69", "Weedle").attack("Poison Sting", may_poison);
}

void base_set_trainers(Scripts& card) {
    constexpr auto both_hands = cards<CardIn<Hand>>(each_player);
    constexpr auto creature = is<IsA<Supertype::creature>>;
    constexpr auto trainer = is<IsA<Supertype::trainer>>;
    constexpr auto discards = cards<CardIn<DiscardPile>>();

    card("base1-70", "Clefairy Doll")
        .play(needs_bench_room(you), move_to<Bench>(this_trainer))
        .in_play(is_now({Trait::cannot_retreat, Trait::immune_to_conditions}),
                 modifies(itself, stat::bounty, -1))
        .in_play(named("Discard"), used_as(Use::power), needs_another_creature, discard(itself));
    card("base1-71", "Computer Search").play(needs(your_deck), pay_from_hand(2), search<DrawPile, Hand>(1));
    card("base1-72", "Devolution Spray")
        .play(target(your_evolution_cards).asking("Choose the lowest stage to discard"), peel_off(targeted));
    card("base1-73", "Impostor Professor Oak")
        .play(shuffle_in(cards<CardIn<Hand>>(opponent), opponent), draw(opponent, 7));
    card("base1-74", "Item Finder")
        .play(pay_from_hand(2), target(discards.where(trainer)).asking("Choose a Trainer to take back"),
              move_to<Hand>(targeted));
    // The hands are shown again because a card that leaves one unseen makes the other player lose track.
    card("base1-75", "Lass")
        .play(reveal(both_hands), shuffle_in(both_hands.where(trainer), each_player), reveal(both_hands));
    card("base1-76", "Pokemon Breeder")
        .play(usable_if(you_pass<PastFirstTurn>, PastFirstTurn{}),
              target(your_hand).asking("Choose a Stage 2 card"),
              target(your_creatures.where(its_basic_form).where(is<riffle::NotNewThisTurn>))
                  .into(receiver)
                  .asking("Put it on"),
              put_on(targeted, receiver));
    card("base1-77", "Pokemon Trader")
        .play(needs(your_deck), target(your_hand.where(creature)).asking("Choose a creature to give"),
              look_at(your_deck), choose(your_deck.where(creature)).asking("Choose a creature to take"),
              if_(any(chosen), reveal(targeted | chosen), move_to<DrawPile>(targeted), move_to<Hand>(chosen)),
              shuffle());
    card("base1-78", "Scoop Up")
        .play(needs_another_creature, target(your_creatures).asking("Choose a creature to pick up"),
              pick_up(targeted));
    card("base1-79", "Super Energy Removal")
        .play(pay_with(energy_on(your_creatures)), target(opposing_creatures).asking("Choose a creature"),
              target(energy_on(targeted)).between(1, 2).into(lost).asking("Choose the energy to discard"),
              discard(lost));
    card("base1-80", "Defender")
        .play(target(your_creatures).asking("Choose a creature to protect"),
              attach(this_trainer, targeted, Attached::trainer))
        .in_play(modifies(its_host, stat::armor, +20))
        .in_play(when<TurnEnded>(opponent, discard(itself)));
    card("base1-81", "Energy Retrieval")
        .play(
            pay_from_hand(1),
            target(discards.where(is<IsBasicEnergy>)).between(1, 2).asking("Choose the energy to take back"),
            move_to<Hand>(targeted));
    card("base1-82", "Full Heal").play(needs(your_active.where(ailing)), cure(your_active));
    card("base1-83", "Maintenance")
        .play(cost(choose(your_hand.except(itself)).exactly(2).asking("Choose a card to shuffle in"),
                   shuffle_in(chosen, you)),
              draw(1));
    // [trainer]
    card("base1-84", "PlusPower")
        .play(attach(this_trainer, your_active, Attached::trainer))
        .in_play(modifies(its_host, stat::damage_bonus, +10))
        .in_play(when<TurnEnded>(you, discard(itself)));
    // [/trainer]
    card("base1-85", "Pokemon Center")
        .play(needs(your_creatures.where(damaged)), discard(energy_on(your_creatures.where(damaged))),
              heal(your_creatures, all_damage));
    card("base1-86", "Pokemon Flute")
        .play(needs_bench_room(opponent),
              target<CardIn<DiscardPile>, IsBasic>(opponent).asking("Choose a creature to bench"),
              move_to<Bench>(targeted));
    card("base1-87", "Pokedex").play(needs(your_deck), rearrange<DrawPile>(5));
    card("base1-88", "Professor Oak").play(discard(your_hand), draw(7));
    card("base1-89", "Revive")
        .play(needs_bench_room(you),
              target<CardIn<DiscardPile>, IsBasic>().asking("Choose a creature to bench"),
              move_to<Bench>(targeted), hurt(targeted, half_left(targeted)));
    card("base1-90", "Super Potion").play(wounded, pay_with(energy_on(targeted)), heal(targeted, 40));
    card("base1-91", "Bill").play(draw(2));
    card("base1-92", "Energy Removal")
        .play(target(energy_on(opposing_creatures)).asking("Choose the energy to discard"),
              discard(targeted));
    card("base1-93", "Gust of Wind")
        .play(target(opposing_bench).asking("Choose the new defender"), switch_in(targeted));
    card("base1-94", "Potion").play(wounded, heal(targeted, 20));
    card("base1-95", "Switch").play(choose_switch);
    card("base1-96", "Double Colorless Energy");
}

void built_in(Scripts& card) {
    card("riffle-2", "Cinder Stoat").attack("Smoke Ring", may_confuse);
    card("riffle-3", "Kiln Wolverine").attack("Furnace Bite", fiery);
    card("riffle-4", "Fusebeetle").attack("Go Off", hit, recoil(40));
    // [redirect]
    card("riffle-5", "Magpie Warden")
        .power("Keepsakes", passive, before<KnockOut>(your_creatures.except(itself)),
               choose(energy_on(that_card)).up_to(2).asking("Choose the energy to keep"),
               attach(chosen, itself, Attached::energy),
               attach(attached_to(that_card, Attached::tool), itself, Attached::tool));
    // [/redirect]
    card("riffle-6", "Puddle Newt").attack("Rain Song", lull);
    card("riffle-7", "Brook Salamander").attack("Numbing Spray", may_paralyze).attack("Wash Away", blow_away);
    card("riffle-8", "Reef Urchin").power("Spines", thorny).attack("Barb", hit, envenom);
    card("riffle-9", "Ferry Turtle").power("Ferry", passive, modifies(your_active, stat::retreat_cost, -1));
    card("riffle-10", "Quilted Coat").play(equip).in_play(modifies(its_host, stat::hit_points, +20));
    card("riffle-11", "Whetstone Charm").play(equip).in_play(modifies(its_host, stat::damage_bonus, +10));
    card("riffle-12", "Almanac").play(draw(3));
    card("riffle-13", "Poultice").play(wounded, heal(targeted, 30));
    card("riffle-14", "Tin Whistle").play(choose_switch);
    card("riffle-15", "Burrow Map").play(needs(your_deck), search<DrawPile, Hand, IsBasic>(1));
    card("riffle-16", "Trail Rations");
}

}  // namespace

const Scripts& written_cards() {
    static const Scripts scripts = [] {
        Scripts all;
        base_set_rares(all);
        base_set_uncommons(all);
        base_set_commons(all);
        base_set_trainers(all);
        built_in(all);
        return all;
    }();
    return scripts;
}

}  // namespace creatures::classic
