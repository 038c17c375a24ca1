#pragma once

// The steps, selectors and conditions that cards under the 1999 rules add to the shared ones.

#include "creatures/classic/game.hpp"
#include "creatures/shared/steps.hpp"

#include <algorithm>
#include <limits>

namespace creatures::classic::effects {

using namespace creatures::effects;

using Context = riffle::Context<Game>;
using Situation = riffle::Situation<Game>;

/// More damage than any creature has.
inline constexpr int all_damage = std::numeric_limits<int>::max();

// Selectors, and predicates for their `where`

/// The second of two groups of targets: the creature that gets the first, or the energy that it loses.
inline constexpr riffle::Slot<CardID> receiver{"receiver"}, lost{"lost"};

inline constexpr auto your_hand = cards<CardIn<Hand>>();
inline constexpr auto your_deck = cards<CardIn<DrawPile>>();
inline constexpr auto this_trainer = cards<CardIn<Played>>();
inline constexpr auto defenders_attacks = abilities_of(defender, Use::attack);

/// The energy cards attached to the selected creatures.
constexpr auto energy_on(auto creatures) {
    return attached_to(creatures, Attached::energy);
}

/// The card provides energy of this type.
constexpr auto provides(Type type) {
    const auto holds = [](const Situation& s, CardID card, Type wanted) {
        return s.game.energy(card).type == wanted;
    };
    return word("provides(constant): predicate", holds, type);
}

/// The creature is of this type.
constexpr auto of_type(Type type) {
    const auto holds = [](const Situation& s, CardID card, Type wanted) {
        return s.game.printed(card).types.contains(wanted);
    };
    return word("of_type(constant): predicate", holds, type);
}

/// The creature has this status.
constexpr auto that_is(Status status) {
    const auto holds = [](const Situation& s, CardID card, Status wanted) {
        return s.game.marks(card).conditions.status == wanted;
    };
    return word("that_is(constant): predicate", holds, status);
}

/// The creature would live through this much more damage.
constexpr auto survives(int more) {
    const auto holds = [](const Situation& s, CardID card, int further) {
        return s.game.marks(card).damage + further < s.game.hit_points(card);
    };
    return word("survives(number): predicate", holds, more);
}

inline constexpr auto ailing = word("ailing: predicate", [](const Situation& s, CardID card) {
    return s.game.marks(card).conditions != Conditions{};
});
inline constexpr auto has_a_weakness = word("has_a_weakness: predicate", [](const Situation& s, CardID card) {
    return !s.game.stat(stat::weakness, card).empty();
});
inline constexpr auto has_room_for_a_tool =
    word("has_room_for_a_tool: predicate", [](const Situation& s, CardID card) {
        return s.game.can_attach(s.source(), card, Attached::tool).has_value();
    });

/// The creature is the Basic that the `targeted` Stage 2 card goes back to.
inline constexpr auto its_basic_form = word("its_basic_form: predicate", [](const Situation& s, CardID card) {
    return s.game.printed(s.card(targeted)).basic_form == s.game.printed(card).name;
});

/// The cards of your creatures that lie on top of an earlier stage.
inline constexpr auto your_evolution_cards =
    (your_creatures | stages_of(your_creatures)).where([](const Situation& s, CardID card) {
        return static_cast<bool>(s.game.card(card).beneath);
    });

// Values and conditions

/// The units of this type on the attacker beyond those that the declared attack needs.
constexpr auto spare_energy(Type type) {
    const auto read = [](const Situation& s, Type spare) {
        const EnergyCount& cost = s.game.ability(s.game.attack).facts.cost;
        const EnergyCount held = s.game.energy_on(s.source());
        return std::max(0, std::min(held[spare] - cost[spare], held.total - cost.total));
    };
    return word("spare_energy(constant): number", read, type);
}

/// Half the hit points that the first selected creature has left, as a multiple of 10: rounded down, unless
/// `up` is given.
constexpr auto half_left(auto which, bool up = false) {
    const auto read = [](const Situation& s, const auto& creature, bool rounds_up) {
        const CardID card = s.card(creature);
        return (s.game.hit_points(card) - s.game.marks(card).damage + (rounds_up ? 19 : 0)) / 20 * 10;
    };
    return word("half_left(card, constant): number", read, which, up);
}

/// This attack has damaged the defender.
inline constexpr auto did_damage = word("did_damage: condition", [](const Situation& s) {
    const Struck& struck = s.game.marks(s.card(defender)).struck;
    return struck.turn == s.game.players.turn() && struck.damage > 0;
});

/// The damage in question comes from an opponent's attack.
inline constexpr auto by_opposing_attack = word("by_opposing_attack: condition", [](const Situation& s) {
    const auto damage = s.event<Damage>();
    return damage.harm != Harm::direct && s.game.controller(damage.source) != s.you();
});

/// The creature that the damage in question comes from.
inline constexpr auto attacker = event_party(&Damage::source);

/// The selected creatures are knocked out with the others, once the attack and its triggers are over.
constexpr auto doom(auto which) {
    return with_cards(which, [](Context& c, CardID card) { c.game.marks(card).doomed = true; });
}

// Costs and requirements

struct NoOtherCreature {
    static constexpr auto text = "it would leave you with no creature in play";
};
struct NothingToDo {
    static constexpr auto text = "it would do nothing";
};
struct DefenderIsNot {
    Status status = Status::none;
    RIFFLE_FIELDS(DefenderIsNot, status);
    static constexpr auto text = "the defender is not {status}";
};

inline constexpr auto needs_another_creature = usable_if(any(your_bench), NoOtherCreature{});

/// The ability can be used only if a selector selects something.
constexpr auto needs(auto something) {
    return usable_if(any(something), NothingToDo{});
}

/// The ability can be used only if the selected player's Bench has room.
constexpr auto needs_bench_room(auto whose) {
    return usable_if([=](const Situation& s) { return BenchHasRoom::filter(s.game, s.player(whose)); },
                     BenchHasRoom{});
}

/// The attack can be used only on a defender with this status.
constexpr auto needs_defender(Status status) {
    return usable_if(any(defender.where(that_is(status))), DefenderIsNot{status});
}

/// A cost: discard some of the selected cards.
constexpr auto pay_with(auto options, int how_many = 1) {
    return cost(choose(options).exactly(how_many).asking("Choose a card to discard"), discard(chosen));
}

/// A cost: discard an energy card of this type from the attacker.
constexpr auto spend(Type type) {
    return pay_with(energy_on(itself).where(provides(type)));
}

/// A cost: discard other cards from your hand.
constexpr auto pay_from_hand(int how_many) {
    return pay_with(your_hand.except(itself), how_many);
}

// What attacks do to the defender

/// Takes steps against the defender. A shield stops them, and a repeat of the attack takes them again.
constexpr auto to_defender(auto... parts) {
    const auto affect = [](Context& c, AbilityID effect) {
        c.game.affect_defender(c.source(), effect, c.value(tally));
    };
    return word("to_defender(steps...)", with_effect(affect, parts...), parts...);
}

/// The same for steps that need something to act on. With nothing, there is nothing to repeat either.
constexpr auto to_defender_with(auto needed, auto... parts) {
    const auto affect = [=](Context& c, AbilityID effect) {
        c.game.affect_defender(c.source(), effect, c.value(tally));
        if (const CardID struck = c.card(defender);
            c.count(needed) == 0 && !c.game.has(struck, Trait::shielded))
            c.game.struck_now(struck).in_vain = c.game.ref(struck).generation;
    };
    return word("to_defender_with(cards, steps...)", with_effect(affect, parts...), needed, parts...);
}

/// Gives the selected creatures a status, in place of any other.
constexpr auto set_status(auto which, Status status) {
    const auto step = [](Context& c, const auto& victims, Status given) {
        for (const CardID card : c.cards(victims))
            c.game.set_conditions(card, {given, c.game.marks(card).conditions.poison});
    };
    return word("set_status(cards, constant)", step, which, status);
}

inline constexpr auto lull = to_defender(set_status(defender, Status::asleep));
inline constexpr auto confuse = to_defender(set_status(defender, Status::confused));
inline constexpr auto paralyze = to_defender(set_status(defender, Status::paralyzed));
inline constexpr auto envenom = to_defender(poison(defender));
inline constexpr auto strip_energy =
    to_defender_with(energy_on(defender),
                     choose(energy_on(defender)).asking("Choose an energy card to discard"), discard(chosen));

/// Does to the defender what last turn's attack did to this creature.
inline constexpr auto repeat_last_attack = [] {
    const auto last = [](const Situation& s) {
        const Struck& struck = s.game.marks(s.source()).struck;
        return struck.turn + 1 == s.game.players.turn() ? struck : Struck{};
    };
    return steps(hurt(
                     defender, [=](const Situation& s) -> int { return last(s).damage; }, Harm::repeated),
                 [=](Context& c) {
                     if (const Struck struck = last(c); struck.effect && !struck.in_vain)
                         c.game.affect_defender(c.source(), struck.effect, struck.choice);
                 });
}();

/// You pick one of the defender's attacks, and this creature uses it for nothing.
inline constexpr auto copy_an_attack =
    steps(with_facts([](Game::AbilityFacts& facts) { facts.copies = true; }),
          choose(defenders_attacks.where([](const Situation& s, AbilityID id) {
              return !s.game.ability(id).facts.copies;
          })).asking("Choose an attack to copy"),
          copy_effect(chosen));

/// This creature cannot use this attack again while it stays in play.
inline constexpr auto never_again = word("never_again", [](Context& c) {
    const auto attack = c.first<AbilityID>(this_ability);
    if (!c.game.barred(c.source(), attack)) c.game.bar(c.item.source, attack, for_good);
});

// Effects that last

inline constexpr auto next_turn = through_next_turn_of(opponent);

/// Part of a power that nobody uses: it works only while its creature is well.
inline constexpr auto passive = word("passive", triggers_if(any(itself.where(is<PowerWorks>))));

/// Part of an ability: an exception to the rules holds for this creature.
constexpr auto is_now(riffle::Flags<Trait> traits) {
    return modifies(itself, stat::traits, riffle::op::grant(traits));
}

/// Through the opponent's next turn, an attack's damage to this creature is prevented if it is at most this.
constexpr auto withstand(int most = all_damage) {
    const auto light = event_field(&Damage::amount) <= most;
    return grant(itself, next_turn,
                 before<Damage>(itself, triggers_if(by_opposing_attack && light), prevent));
}

/// Through the opponent's next turn, attacks do nothing at all to this creature.
inline constexpr auto shield = steps(withstand(), grant(itself, next_turn, is_now(Trait::shielded)));

/// The six colours of 1999, and the same with Colorless.
inline constexpr auto colours = number_from(static_cast<int>(Type::grass), static_cast<int>(Type::fighting));
inline constexpr auto all_types =
    colours | number_from(static_cast<int>(Type::colorless), static_cast<int>(Type::colorless));

/// You pick one of these types; `tally` holds it.
constexpr auto name_a_type(auto types) {
    return choose_value<Type>(types).into(tally).asking("Choose a type");
}

/// The selected creatures' weakness or resistance is the type in `tally`, whatever an earlier use made it.
constexpr auto change_type(auto which, auto affinity) {
    const auto named_type = [](const Situation& s) {
        return riffle::Flags{static_cast<Type>(s.value(tally))};
    };
    const auto gains = [=](const Situation& s) { return riffle::op::grant(named_type(s)); };
    const auto loses = [=](const Situation& s) { return riffle::op::deny(~named_type(s)); };
    const auto changed =
        grant(each, for_good, modifies(itself, affinity, gains), modifies(itself, affinity, loses));
    return for_each(which, changed.with_amount(tally), [](Context& c) {
        const riffle::LastingAbility newest = *(c.game.lasting().end() - 1);
        c.game.end_effects_on(newest.target.card, [&](const riffle::LastingAbility& effect) {
            return effect.what.ability == newest.what.ability && effect.since != newest.since;
        });
    });
}

// What powers and Trainers do

/// The selected energy cards provide this type until the turn ends.
constexpr auto turn_into(auto which, Type type) {
    const auto step = [](Context& c, const auto& energy, Type become) {
        for (const CardID card : c.cards(energy)) {
            c.game.marks(card).turned_into = become;
            c.game.marks(card).turned_on_turn = static_cast<std::uint16_t>(c.game.players.turn());
        }
    };
    return word("turn_into(cards, constant)", step, which, type);
}

/// This card, wherever it is, is attached to a creature as energy of the type in `tally`.
constexpr auto become_energy(auto host, std::uint8_t units) {
    const auto step = [](Context& c, const auto& onto, const auto& type, std::uint8_t how_many) {
        c.game.attach(c.source(), c.card(onto), Attached::energy).value();
        c.game.marks(c.source()).energy = {static_cast<Type>(c.number(type)), how_many};
    };
    return word("become_energy(card, number, number)", step, host, tally, units);
}

/// Ends all the conditions of the selected creatures.
constexpr auto cure(auto which) {
    const auto step = [](Context& c, const auto& patients) {
        for (const CardID card : c.cards(patients)) c.game.set_conditions(card, {});
    };
    return word("cure(cards)", step, which);
}

/// Puts a card from outside play on a creature, as its next stage.
constexpr auto put_on(auto card, auto creature) {
    const auto step = [](Context& c, const auto& stage, const auto& onto) {
        c.game.evolve(c.card(stage), c.card(onto));
    };
    return word("put_on(card, card)", step, card, creature);
}

/// Discards one of a creature's evolution cards and those on top of it.
constexpr auto peel_off(auto stage) {
    const auto step = [](Context& c, const auto& lowest) {
        const CardID card = c.card(lowest);
        const Game::Place place = c.game.place(card);
        c.game.devolve<DiscardPile>(place.host ? place.host : card, place.depth + 1).value();
    };
    return word("peel_off(card)", step, stage);
}

/// The bottom card of a creature goes back to the hand, and all the rest is discarded.
constexpr auto pick_up(auto creature) {
    const auto step = [](Context& c, const auto& picked) {
        const CardID top = c.card(picked);
        CardID bottom = top;
        for (const CardID stage : c.game.stages(top)) bottom = stage;
        c.game.move<Hand>(bottom);
        if (bottom != top) c.game.discard(top);
    };
    return word("pick_up(card)", step, creature);
}

/// The selected cards go into the selected players' decks, which are shuffled.
constexpr auto shuffle_in(auto which, auto whose) {
    return steps(move_to<DrawPile>(which), shuffle(whose));
}

/// This Trainer is attached, as a tool, to one of your creatures that has none.
inline constexpr auto equip =
    steps(target(your_creatures.where(has_room_for_a_tool)).asking("Choose a creature to hold it"),
          attach(this_trainer, targeted, Attached::tool));

}  // namespace creatures::classic::effects
