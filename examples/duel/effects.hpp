#pragma once

// The words that Duel's cards are written in, on top of `riffle::effects`.

#include "duel/actions.hpp"

#include <riffle/stack.hpp>

#include <utility>

namespace duel::effects {

using namespace riffle::effects;
using riffle::Selects;
using LayerContext = riffle::LayerContext<Game>;

// Predicates for `where`, and selectors.

/// The card has this type now.
template <Type Wanted>
bool is_a(const Situation& situation, CardID card) {
    return situation.game.is(card, Wanted);
}

/// The card has this keyword now.
template <Keyword Wanted>
bool with(const Situation& situation, CardID card) {
    return situation.game.has(card, Wanted);
}

inline bool yours(const Situation& situation, CardID card) {
    return situation.game.controller(card) == situation.you();
}

inline bool theirs(const Situation& situation, CardID card) {
    return !yours(situation, card);
}

inline bool targetable(const Situation& situation, CardID card) {
    return !situation.game.has(card, Keyword::hexproof) || yours(situation, card);
}

/// The player that a `for_each` has reached controls the card.
inline bool of_each(const Situation& situation, CardID card) {
    return situation.game.controller(card) == situation.player(each);
}

inline constexpr riffle::Selector permanents{
    [](const Situation& situation, auto&& visitor) { riffle::for_each_in_play(situation.game, visitor); }};
inline constexpr auto creatures = permanents.where(is_a<Type::creature>);
inline constexpr auto your_creatures = creatures.where(yours);
inline constexpr auto their_creatures = creatures.where(theirs);
inline constexpr auto your_hand = cards<riffle::CardIn<Hand>>();

/// The spells on the stack.
inline constexpr riffle::Selector spells{[](const Situation& situation, auto&& visitor) {
    for (const Game::Item& item : situation.game.stack().items)
        if (item.what.is<Cast>()) visitor(item.id);
}};

/// `target`, leaving out what has hexproof.
constexpr auto aim_at(Selects auto options) {
    return target(options.where(targetable));
}
inline constexpr auto target_creature = aim_at(creatures);
inline constexpr auto target_player = target(each_player);
inline constexpr auto any_target = aim_at(creatures + each_player);

// What a trigger or a replacement is about.

inline constexpr auto a_creature = any(that_card.where(is_a<Type::creature>));
inline constexpr auto another_creature = a_creature && any(that_card.except(itself));
inline constexpr auto one_of_yours = any(that_card.where(yours));

/// A condition on a `Leaves`: where the card goes.
constexpr auto bound_for(Fate fate) {
    return riffle::Condition{
        [=](const Situation& situation) { return situation.event<Leaves>().to == fate; }};
}

/// A trigger on going from play to the graveyard.
constexpr auto when_dies(auto about, auto... parts) {
    return when<Leaves>(about, provided(bound_for(Fate::graveyard)), parts...);
}

// Values.

inline constexpr auto your_life = [](const Situation& situation) {
    return situation.game.life(situation.you());
};

/// The power of `itself`, `that_card` or `targeted`; as it last was, if it is gone.
constexpr auto power_of(auto which) {
    return last_known(which, &Traits::power);
}

// Steps.

/// This card deals damage to the selected creatures and players.
constexpr auto damage(auto amount, Selects auto victims) {
    return [=](Context& context) {
        const int dealt = context.value(amount);
        for (const CardID card : context.cards(victims))
            context.game.propose(Damage{card, {}, dealt, context.item.source});
        for (const PlayerID player : context.players(victims))
            context.game.propose(Damage{{}, player, dealt, context.item.source});
    };
}

template <Selects Who = decltype(you)>
constexpr auto gain_life(auto amount, Who who = you) {
    return propose<Gains>(who, amount);
}

template <Selects Who = decltype(you)>
constexpr auto lose_life(auto amount, Who who = you) {
    return propose<Loses>(who, amount);
}

/// The selected permanents leave play together.
constexpr auto send(Selects auto which, Fate to) {
    return propose<Leaves>(which, to);
}

/// The selected permanents are destroyed, or sacrificed.
constexpr auto destroy(Selects auto which) {
    return send(which, Fate::graveyard);
}

/// The selected cards come into play under their owners' control.
constexpr auto put_into_play(Selects auto which) {
    return [=](Context& context) {
        for (const CardID card : context.cards(which))
            context.game.propose(Enters{card, context.game.card(card).owner});
    };
}

/// The permanents in a slot are exiled, and come back at once as new objects.
constexpr auto out_and_back(riffle::Local which) {
    return steps(send(which, Fate::exile), follow_to<Exile>(which), put_into_play(which));
}

/// You create tokens.
constexpr auto create(riffle::DefinitionID token, auto amount) {
    return propose<Creates>(you, token, amount);
}

/// Calls `edit(marks)` for the selected permanents.
constexpr auto mark(Selects auto which, auto edit) {
    return [=](Context& context) {
        for (const CardID card : context.cards(which)) edit(context.game.marks(card));
    };
}

constexpr auto tap(Selects auto which) {
    return mark(which, [](Marks& marks) { marks.tapped = true; });
}

constexpr auto untap(Selects auto which) {
    return mark(which, [](Marks& marks) { marks.tapped = false; });
}

constexpr auto add_counters(int amount, Selects auto which) {
    return mark(which,
                [=](Marks& marks) { marks.counters = bounded(std::int64_t{marks.counters} + amount); });
}

constexpr auto add_mana(std::string_view symbols) {
    return [added = mana(symbols)](Context& context) { context.game.seats[context.you()].pool += added; };
}

/// Prevents the next damage to the selected creatures this turn.
constexpr auto shield(int amount, Selects auto which) {
    const auto no_ability = [](Game::AbilityFacts& facts) { facts.effect = true; };
    const auto absorb = [](const Context& context, Damage& event) { event.amount -= context.value(tally); };
    return grant(which, until_end_of_turn, with_facts(no_ability),
                 before<Damage>(itself, use_up(event_field(&Damage::amount)), change<Damage>(absorb)))
        .with_amount(amount);
}

/// In a replacement: doubles the event's amount.
template <class Event>
inline constexpr auto doubled =
    change<Event>([](Event& event) { event.amount = bounded(std::int64_t{2} * event.amount); });

/// In a replacement of a `Leaves`: the card goes somewhere else.
constexpr auto instead_to(Fate fate) {
    return change<Leaves>([=](Leaves& event) { event.to = fate; });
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

/// A condition for `discount`.
inline bool aimed_at_a_creature(const Situation& spell) {
    return static_cast<bool>(spell.card(targeted.where(is_a<Type::creature>)));
}

/// Your spells for which a condition holds cost less plain mana. The condition is asked of the spell.
constexpr auto discount(int amount, auto condition) {
    return continuously<Price>(always, [=](const Situation& situation, Price& price) {
        if (price.payer != situation.you() || (price.spell != nullptr && !condition(*price.spell))) return;
        price.cost[Colour::plain] = std::max(0, price.cost[Colour::plain] - amount);
    });
}

// Changes of traits, for `layered` and `alter`.

// [changes]
constexpr auto gets(int power, int toughness) {
    return in_layer(Layer::size, [=](Traits& traits) {
        traits.power += power;
        traits.toughness += toughness;
    });
}

constexpr auto gains(Flags<Keyword> keywords) {
    return in_layer(Layer::ability, [=](Traits& traits) { traits.keywords |= keywords; });
}

inline constexpr auto your_other_creatures =
    cards_whose(Flags{Layer::control, Layer::type}, [](const LayerContext& context, const Traits& traits) {
        return traits.types.contains(Type::creature) && traits.controller == context.you() &&
               context.target() != context.source();
    });
// [/changes]

constexpr auto all_of_type(Type type) {
    return cards_whose(Flags{Layer::type}, [=](const LayerContext&, const Traits& traits) {
        return traits.types.contains(type);
    });
}

constexpr auto is_also(Flags<Type> types) {
    return in_layer(Layer::type, [=](Traits& traits) { traits.types |= types; });
}

constexpr auto base_size(int power, int toughness) {
    return in_layer(Layer::base_size, [=](Traits& traits) {
        traits.power = power;
        traits.toughness = toughness;
    });
}

inline constexpr auto swapped =
    in_layer(Layer::swap, [](Traits& traits) { std::swap(traits.power, traits.toughness); });

/// It loses its keywords and all other abilities.
inline constexpr auto silenced = in_layer(Layer::ability, [](const LayerContext& context, Traits& traits) {
    without_abilities.change(context, traits);
    traits.keywords = {};
});

/// Changes the selected permanents until the end of the turn.
constexpr auto this_turn(Selects auto which, auto... changes) {
    return alter(which, until_end_of_turn, changes...);
}

}  // namespace duel::effects
