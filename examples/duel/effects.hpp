#pragma once

// The words that Duel's cards are written in, on top of `riffle::effects`.

#include "duel/actions.hpp"

#include <riffle/effects.hpp>

#include <utility>

namespace duel::effects {

using namespace riffle::effects;
using riffle::word;
using LayerContext = riffle::LayerContext<Game>;

// Predicates for `where`, and selectors.

/// The card has this type now.
constexpr auto is_a(Type type) {
    return word(
        "is_a(constant): predicate",
        [](const Situation& situation, CardID card, Type wanted) { return situation.game.is(card, wanted); },
        type);
}

/// The card has this keyword now.
constexpr auto with(Keyword keyword) {
    return word(
        "with(constant): predicate",
        [](const Situation& situation, CardID card, Keyword wanted) {
            return situation.game.has(card, wanted);
        },
        keyword);
}

/// The first selected player controls the card.
constexpr auto controlled_by(auto player) {
    const auto holds = [](const Situation& situation, CardID card, const auto& whose) -> bool {
        return situation.game.controller(card) == situation.player(whose);
    };
    return word("controlled_by(player): predicate", holds, player);
}

inline constexpr auto yours = word("yours: predicate", controlled_by(you));
inline constexpr auto theirs = word(
    "theirs: predicate", [](const Situation& situation, CardID card) { return !yours(situation, card); });
inline constexpr auto targetable = word("targetable: predicate", [](const Situation& situation, CardID card) {
    return !situation.game.has(card, Keyword::hexproof) || yours(situation, card);
});

inline constexpr riffle::Selector permanents{
    word("permanents: cards", [](const Situation& situation, auto& visitor) -> void {
        riffle::for_each_in_play(situation.game, visitor);
    })};
inline constexpr auto creatures = word("creatures: cards", permanents.where(is_a(Type::creature)));
inline constexpr auto your_creatures = word("your_creatures: cards", creatures.where(yours));
inline constexpr auto their_creatures = word("their_creatures: cards", creatures.where(theirs));
inline constexpr auto your_hand = word("your_hand: cards", cards<riffle::CardIn<Hand>>());

/// The spells on the stack.
inline constexpr riffle::Selector spells{
    word("spells: items", [](const Situation& situation, auto& visitor) -> void {
        for (const Game::Item& item : situation.game.stack().items)
            if (item.what.is<Cast>()) visitor(item.id);
    })};

/// `target`, leaving out what has hexproof.
constexpr auto aim_at(auto options) {
    return word("aim_at(things)", target(options.where(targetable)), options);
}

inline constexpr auto target_creature = word("target_creature", aim_at(creatures));
inline constexpr auto target_player = word("target_player", target(each_player));
inline constexpr auto any_target = word("any_target", aim_at(creatures | each_player));

// What a trigger or a replacement is about.

inline constexpr auto a_creature = word("a_creature: condition", any(that_card.where(is_a(Type::creature))));
inline constexpr auto another_creature =
    word("another_creature: condition", a_creature&& any(that_card.except(itself)));
inline constexpr auto one_of_yours = word("one_of_yours: condition", any(that_card.where(yours)));

/// A condition on a `Leaves`: where the card goes.
constexpr auto bound_for(Fate fate) {
    return word("bound_for(constant): condition", event_field(&Leaves::to) == fate, fate);
}

/// A trigger on going from play to the graveyard.
constexpr auto when_dies(auto about, auto... parts) {
    return word("when_dies(cards|condition, steps...)",
                when<Leaves>(about, triggers_if(bound_for(Fate::graveyard)), parts...), about, parts...);
}

// Values.

inline constexpr auto your_life = word(
    "your_life: number", [](const Situation& situation) { return situation.game.life(situation.you()); });

/// The power of `itself`, `that_card` or `targeted`; as it last was, if it is gone.
constexpr auto power_of(auto which) {
    return word("power_of(object): number", last_known(which, stat::power), which);
}

// Steps.

// [word]
/// This card deals damage to the selected creatures and players.
constexpr auto damage(auto victims, auto amount) {
    const auto deal = [](Context& context, const auto& hit, const auto& how_much) {
        const int dealt = context.number(how_much);
        for (const CardID card : context.cards(hit))
            context.game.propose(Damage{card, {}, dealt, context.item.source});
        for (const PlayerID player : context.players(hit))
            context.game.propose(Damage{{}, player, dealt, context.item.source});
    };
    return word("damage(cards|players, number)", deal, victims, amount);
}
// [/word]

constexpr auto gain_life(auto amount) {
    return word("gain_life(number)", propose<Gains>(you, amount), amount);
}

constexpr auto lose_life(auto who, auto amount) {
    return word("lose_life(players, number)", propose<Loses>(who, amount), who, amount);
}

/// The selected permanents leave play together.
constexpr auto send(auto which, Fate to) {
    return word("send(cards, constant)", propose<Leaves>(which, to), which, to);
}

// [short-word]
/// The selected permanents are destroyed, or sacrificed.
constexpr auto destroy(auto which) {
    return word("destroy(cards)", propose<Leaves>(which, Fate::graveyard), which);
}
// [/short-word]

/// The selected cards come into play under their owners' control.
constexpr auto put_into_play(auto which) {
    const auto enter = [](Context& context, const auto& arrivals) {
        for (const CardID card : context.cards(arrivals))
            context.game.propose(Enters{card, context.game.card(card).owner});
    };
    return word("put_into_play(cards)", enter, which);
}

/// The permanents in a slot are exiled, and come back at once as new objects.
constexpr auto out_and_back(auto which) {
    return word("out_and_back(cards)",
                steps(send(which, Fate::exile), follow_to<Exile>(which), put_into_play(which)), which);
}

/// You create tokens.
constexpr auto create(riffle::DefinitionID token, auto amount) {
    return word("create(constant, number)", propose<Creates>(you, token, amount), token, amount);
}

inline constexpr auto set_tapped = [](Context& context, const auto& which, bool tapped) {
    for (const CardID card : context.cards(which)) context.game.marks(card).tapped = tapped;
};

constexpr auto tap(auto which) {
    return word("tap(cards)", word("set_tapped(cards, constant)", set_tapped, which, true), which);
}

constexpr auto untap(auto which) {
    return word("untap(cards)", word("set_tapped(cards, constant)", set_tapped, which, false), which);
}

constexpr auto add_counters(auto which, auto amount) {
    const auto add = [](Context& context, const auto& all, const auto& how_many) {
        const int more = context.number(how_many);
        for (const CardID card : context.cards(all)) {
            int& counters = context.game.marks(card).counters;
            counters = bounded(std::int64_t{counters} + more);
        }
    };
    return word("add_counters(cards, number)", add, which, amount);
}

constexpr auto add_mana(std::string_view symbols) {
    const auto add = [](Context& context, Mana added) { context.game.seats[context.you()].pool += added; };
    return word("add_mana(text)", word("add_to_pool(constant)", add, mana(symbols)), symbols);
}

/// Prevents the next damage to the selected creatures this turn.
constexpr auto shield(auto which, auto amount) {
    const auto no_ability = [](Game::AbilityFacts& facts) { facts.effect = true; };
    const auto absorb = [](const Context& context, Damage& event) { event.amount -= context.value(tally); };
    const auto shielded =
        before<Damage>(itself, use_up(event_field(&Damage::amount)), change<Damage>(absorb));
    return word("shield(cards, number)",
                grant(which, until_end_of_turn, with_facts(no_ability), shielded).with_amount(amount), which,
                amount);
}

/// In a replacement: doubles the event's amount.
template <class Event>
inline constexpr auto doubled = word<Event>(
    "doubled", change<Event>([](Event& event) { event.amount = bounded(std::int64_t{2} * event.amount); }));

/// In a replacement of a `Leaves`: the card goes somewhere else.
constexpr auto instead_to(Fate fate) {
    return word("instead_to(constant)", change<Leaves>([=](Leaves& event) { event.to = fate; }), fate);
}

// Costs.

/// The card is tapped, or is a creature that has only just arrived.
struct CannotTap {
    static constexpr auto text = "it is tapped, or has not been yours since your turn began";
};

/// The player cannot pay the mana.
struct TooLittleMana {
    static constexpr auto text = "you cannot pay its mana cost";
};

/// The player has less life than they must pay.
struct TooLittleLife {
    static constexpr auto text = "you have too little life to pay for it";
};

/// Costs. All the mana of one ability is paid at one go.
Effect tap_it();
Effect pay_mana(std::string_view symbols);
Effect pay_life(int amount);
Effect sacrifice_it();
Effect sacrifice_a_creature();

/// The ability can be used only in your main phase, with the stack empty.
Effect at_leisure();

/// The whole ability by which equipment is put on.
Effect equip(std::string_view symbols);

/// A condition for `discount`.
inline constexpr auto aimed_at_a_creature =
    word("aimed_at_a_creature: condition", [](const Situation& spell) {
        return static_cast<bool>(spell.card(targeted.where(is_a(Type::creature))));
    });

/// Your spells for which a condition holds cost less plain mana. The condition is asked of the spell.
constexpr auto discount(int amount, auto condition) {
    const auto lower = [=](const Situation& situation, Price& price) {
        if (price.payer != situation.you() || (price.spell != nullptr && !condition(*price.spell))) return;
        price.cost[Colour::plain] = std::max(0, price.cost[Colour::plain] - amount);
    };
    return word("discount(number, condition)", modifies<Price>(always, lower), amount, condition);
}

// Changes of traits, for `modifies` and `modify`.

// [changes]
constexpr auto gets(int power, int toughness) {
    const auto grow = [=](Traits& traits) {
        traits.power = bounded(std::int64_t{traits.power} + power);
        traits.toughness = bounded(std::int64_t{traits.toughness} + toughness);
    };
    return word("gets(number, number): change", in_layer(Layer::size, grow), power, toughness);
}

inline constexpr auto your_other_creatures = word(
    "your_other_creatures: scope",
    cards_whose(Flags{Layer::control, Layer::type}, [](const LayerContext& context, const Traits& traits) {
        return traits.types.contains(Type::creature) && traits.controller == context.you() &&
               context.target() != context.source();
    }));
// [/changes]

constexpr auto gains(Flags<Keyword> keywords) {
    return word("gains(constant): change",
                in_layer(Layer::ability, [=](Traits& traits) { traits.keywords |= keywords; }), keywords);
}

constexpr auto all_of_type(Type type) {
    const auto has_it = [=](const LayerContext&, const Traits& traits) {
        return traits.types.contains(type);
    };
    return word("all_of_type(constant): scope", cards_whose(Flags{Layer::type}, has_it), type);
}

constexpr auto is_also(Flags<Type> types) {
    return word("is_also(constant): change",
                in_layer(Layer::type, [=](Traits& traits) { traits.types |= types; }), types);
}

constexpr auto base_size(int power, int toughness) {
    const auto set_size = [=](Traits& traits) {
        traits.power = power;
        traits.toughness = toughness;
    };
    return word("base_size(number, number): change", in_layer(Layer::base_size, set_size), power, toughness);
}

inline constexpr auto swapped =
    word("swapped: change",
         in_layer(Layer::swap, [](Traits& traits) { std::swap(traits.power, traits.toughness); }));

/// It loses its keywords and all other abilities.
inline constexpr auto silenced =
    word("silenced: change",
         without_abilities&& in_layer(Layer::ability, [](Traits& traits) { traits.keywords = {}; }));

/// Changes the selected permanents until the end of the turn.
constexpr auto this_turn(auto which, auto change) {
    return word("this_turn(cards, change)", modify(which, change, until_end_of_turn), which, change);
}

}  // namespace duel::effects
