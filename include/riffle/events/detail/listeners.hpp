#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/events/event.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/validation/state.hpp>

#include <cstddef>
#include <cstdint>

namespace riffle::detail {

// An ability that is listening or in effect, and where it comes from.
struct Listening {
    AbilityID ability;
    CardRef source;
    PlayerID controller;
    Timestamp since;                          // When its card arrived, or when it was granted.
    const LastingAbility* lasting = nullptr;  // Null if it is printed on its card.
};

// Where the abilities that bear on a card come from.
enum class From : std::uint8_t {
    itself = 1,
    attachments = 2,
    other_cards = 4,
    lasting_effects = 8,
    anywhere = 15
};

constexpr From operator|(From a, From b) {
    return static_cast<From>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

template <class Game>
struct Listeners {
    static_assert(EventGame<Game>);
    using Item = typename Game::Item;

    // A quick look that spares most events and queries the search.
    static bool may_be_any(const Game& game, std::size_t channel, CardID subject) {
        return state_of(game).listeners.any(channel) ||
               (subject && game.catalog().riffle_has_nearby_listeners(channel)) ||
               (!game.lasting().empty() && game.catalog().riffle_has_listeners(channel));
    }

    template <From Sources = From::anywhere, class Visitor>
    static void for_each(const Game& game, std::size_t channel, CardID subject, Visitor&& visitor) {
        constexpr auto wanted = [](From source) { return (Sources | source) == Sources; };
        if (game.catalog().riffle_has_nearby_listeners(channel) && game.contains(subject)) {
            if constexpr (wanted(From::itself)) printed_on(game, subject, channel, Reach::itself, visitor);
            if constexpr (wanted(From::attachments))
                for (const CardID attached : game.attachments(subject))
                    printed_on(game, attached, channel, Reach::host, visitor);
        }
        if constexpr (wanted(From::other_cards))
            state_of(game).listeners.for_each(
                channel, [&](const auto& entry) { printed(game, entry.card, entry.ability, visitor); });
        if constexpr (wanted(From::lasting_effects))
            game.lasting().riffle_for_each_about(subject, [&](const LastingAbility& row) {
                if (concerns(game, row, channel, subject)) visitor(listening(game, row));
            });
    }

    static Listening listening(const Game& game, const LastingAbility& row) {
        if (!row.target) return {row.what.ability, row.source, row.what.controller, row.since, &row};
        return {row.what.ability, row.target, game.controller(row.target.card), row.since, &row};
    }

    static Item item_for(const Game& game, const Listening& listener, CardID subject) {
        Item item;
        item.source = listener.source;
        item.ability = listener.ability;
        item.controller = listener.controller;
        // A card that is nobody's acts for the player whose turn it is.
        if constexpr (Game::riffle_has_ownerless)
            if (!item.controller) item.controller = game.players.acting();
        if (game.contains(subject)) item.memory.add(subject_slot, subject, game.ref(subject).generation);
        if (listener.lasting == nullptr) return item;
        const Granted& granted = listener.lasting->what;
        item.memory.add(lasting_slot, true, listener.since);
        if (granted.amount != 0) item.memory.add(tally_slot, granted.amount);
        if (granted.remembered)
            item.memory.add(remembered_slot, granted.remembered.card, granted.remembered.generation);
        return item;
    }

    // Whether the ability of an item made by `item_for` applies to the event in it.
    static bool hears(const Game& game, const Item& item) {
        const Ability<Game>& ability = game.ability(item.ability);
        const Situation<Game> situation{game, item};
        return !game.barred(item.source.card, ability.counted_as) && all_hold(ability.hears, situation) &&
               ability.conditions_hold(situation);
    }

    // Uses up an ability that works only once.
    RIFFLE_DETAIL_NOINLINE static void spend(Game& game, const Item& item) {
        const Ability<Game>& ability = game.ability(item.ability);
        if (ability.once) game.bar(item.source, ability.counted_as, *ability.once);
        if (const Remembered* origin = item.memory.find(lasting_slot))
            state_of(game).lasting.remove_if([&, since = origin->generation](const LastingAbility& row) {
                return row.since == since && (row.what.mode == GrantMode::gives_once || ability.ends_grant);
            });
    }

    static void printed_on(const Game& game, CardID card, std::size_t channel, Reach reach, auto& visitor) {
        for (const auto& listed : game.definition(card).riffle_filing.nearby) {
            if (listed.key != channel) continue;
            const Ability<Game>& ability = game.ability(listed.ability);
            if (ability.reach == reach && (ability.places & game.place(card).riffle_bit()) != 0)
                printed(game, card, listed.ability, visitor);
        }
    }

private:
    static void printed(const Game& game, CardID card, AbilityID id, auto& visitor) {
        if (!game.ability(id).works_in(game.phase().index()) || !game.has_ability(card, id, Timestamp{}))
            return;
        const CardRef source = game.ref(card);
        visitor(Listening{id, source, game.controller(card), source.generation});
    }

    static bool concerns(const Game& game, const LastingAbility& row, std::size_t channel, CardID subject) {
        const Ability<Game>& ability = game.ability(row.what.ability);
        if (ability.channel != channel || ability.kind == AbilityKind::activated ||
            row.what.mode == GrantMode::bars)
            return false;
        const CardRef holder = row.target ? row.target : row.source;
        if (ability.reach == Reach::itself && holder.card != subject) return false;
        const bool needs_holder = row.target || ability.reach != Reach::anything;
        if (needs_holder && !game.contains(holder)) return false;
        if (ability.reach == Reach::host && (!subject || game.place(holder.card).host != subject))
            return false;
        if (row.duration.expiry == Expiry::source_leaves && !game.contains(row.source)) return false;
        return ability.works_in(game.phase().index()) &&
               (!row.target || game.has_ability(holder.card, row.what.ability, row.since));
    }
};

// Counts an event towards the trigger that one of its batch has already made, if there is one.
template <class Game>
RIFFLE_DETAIL_NOINLINE bool joins_earlier(Game& game, const Listening& listener, std::size_t batch) {
    for (std::size_t i = batch; i < game.stack().waiting.size(); ++i) {
        auto& item = state_of(game).stack.waiting[i];
        const Remembered* origin = item.memory.find(lasting_slot);
        const Timestamp since = origin != nullptr ? origin->generation : item.source.generation;
        if (item.ability != listener.ability || since != listener.since) continue;
        item.memory.set_number(tally_slot, item.memory.number(tally_slot) + 1);
        return true;
    }
    return false;
}

// Leaves a trigger waiting if the listener hears the event, and says whether that may have used it up.
template <class Game>
RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN bool offer(Game& game, const Listening& listener,
                                                        const typename Game::Payload& event, CardID subject,
                                                        std::size_t batch) {
    auto item = Listeners<Game>::item_for(game, listener, subject);
    item.what = event;
    if (!Listeners<Game>::hears(game, item)) return false;
    const Ability<Game>& ability = game.ability(listener.ability);
    if (ability.once_per_batch) {
        if (detail::joins_earlier(game, listener, batch)) return false;
        item.memory.set_number(tally_slot, 1);
    }
    item.id = state_of(game).stack.new_id();
    state_of(game).stack.waiting.push_back(std::move(item));
    return ability.once || listener.lasting != nullptr;
}

template <class Game>
RIFFLE_DETAIL_COLD void tell_event(const Game& game, const typename Game::Payload& event) {
    game.notify(Game::Notice::riffle_from(event));
}

// Matches an event against its listeners, and leaves their triggers waiting. Those from `batch` on are of
// events that happen together with this one.
template <class Game>
RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN void trigger(Game& game, const typename Game::Payload& event,
                                                          CardID subject, std::size_t batch) {
    auto& waiting = state_of(game).stack.waiting;
    const std::size_t first = waiting.size();
    bool spends = false;
    Listeners<Game>::for_each(game, 2 * event.which().index(), subject, [&](const Listening& listener) {
        spends = detail::offer(game, listener, event, subject, batch) || spends;
    });
    // Not before, since that changes the lists being gone through.
    if (spends) [[unlikely]]
        for (std::size_t i = first; i < waiting.size(); ++i) Listeners<Game>::spend(game, waiting[i]);
}

// The part of `raise` that is compiled once for all events.
template <class Game>
RIFFLE_DETAIL_NOINLINE void raise_heard(Game& game, const typename Game::Payload& event, CardID subject) {
    if (game.watched()) [[unlikely]]
        detail::tell_event(game, event);
    detail::trigger(game, event, subject, game.stack().waiting.size());
}

}  // namespace riffle::detail
