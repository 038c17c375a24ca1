#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/events/event.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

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
               (game.riffle_has_had(subject) && may_listen_nearby(game, subject) &&
                game.catalog().riffle_has_nearby_listeners(channel)) ||
               (!game.lasting().empty() && game.catalog().riffle_has_listeners(channel));
    }

    template <From Sources = From::anywhere, class Visitor>
    static void for_each(const Game& game, std::size_t channel, CardID subject, Visitor&& visitor) {
        constexpr auto wanted = [](From source) { return (Sources | source) == Sources; };
        if (game.riffle_has_had(subject) && may_listen_nearby(game, subject) && game.contains(subject)) {
            if constexpr (wanted(From::itself)) printed_on(game, subject, channel, Reach::itself, visitor);
            if constexpr (wanted(From::attachments))
                for (const CardID attached : game.attachments(subject))
                    printed_on(game, attached, channel, Reach::host, visitor);
        }
        if constexpr (wanted(From::other_cards))
            state_of(game).listeners.for_each(channel, [&](const auto& entry) {
                RIFFLE_DETAIL_ASSUME(game.riffle_has_had(entry.card));
                printed(game, entry.card, entry.ability, visitor);
            });
        if constexpr (wanted(From::lasting_effects))
            if (!game.lasting().empty())
                game.lasting().riffle_for_each_about(subject, [&](const LastingAbility& row) {
                    if (concerns(game, row, channel, subject)) visitor(listening(game, row));
                });
    }

    static Listening listening(const Game& game, const LastingAbility& row) {
        if (!row.target) return {row.what.ability, row.source, row.what.controller, row.since, &row};
        return {row.what.ability, row.target, game.controller(row.target.card), row.since, &row};
    }

    static Item item_about(const Game& game, CardID subject) {
        Item item;
        if (game.contains(subject)) item.memory.add(subject_slot, subject, game.ref(subject).generation);
        return item;
    }

    static void assign([[maybe_unused]] const Game& game, Item& item, const Listening& listener) {
        item.source.card = listener.source.card;
        item.source.generation = listener.source.generation;
        item.ability = listener.ability;
        item.controller = listener.controller;
        // A card that is nobody's acts for the player whose turn it is.
        if constexpr (Game::riffle_has_ownerless)
            if (!item.controller) item.controller = game.players.acting();
    }

    RIFFLE_DETAIL_HOT static Item item_for(const Game& game, const Listening& listener, CardID subject) {
        Item item = item_about(game, subject);
        assign(game, item, listener);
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
        return hears(game, item, game.riffle_ability(item.ability));
    }

    static bool hears(const Game& game, const Item& item, const Ability<Game>& ability) {
        if (game.barred(item.source.card, ability.counted_as)) return false;
        return !ability.hearing || ability.hearing({game, item});
    }

    // Uses up an ability that works only once.
    RIFFLE_DETAIL_NOINLINE static void spend(Game& game, const Item& item) {
        const Ability<Game>& ability = game.riffle_ability(item.ability);
        if (ability.once) game.bar(item.source, ability.counted_as, *ability.once);
        if (const Remembered* origin = item.memory.find(lasting_slot))
            lasting_to_change(game).remove_if([&, since = origin->generation](const LastingAbility& row) {
                return row.since == since && (row.what.mode == GrantMode::gives_once || ability.ends_grant);
            });
    }

    static void printed_on(const Game& game, CardID card, std::size_t channel, Reach reach, auto& visitor) {
        for (const auto& listed : game.definition(card).riffle_filing.nearby) {
            if (listed.key != channel) continue;
            const Ability<Game>& ability = game.riffle_ability(listed.ability);
            if (ability.reach == reach && (ability.places & game.place(card).riffle_bit()) != 0)
                printed(game, card, listed.ability, visitor);
        }
    }

private:
    static bool may_listen_nearby(const Game& game, CardID card) {
        return game.definition(card).riffle_filing.has_nearby || game.card(card).first_attached;
    }

    static bool is_in_layers(const Ability<Game>& ability) { return HasLayers<Game> && ability.in_layers; }

    static void printed(const Game& game, CardID card, AbilityID id, auto& visitor) {
        const Ability<Game>& ability = game.riffle_ability(id);
        if (is_in_layers(ability) || !ability.works_in(game.phase().index()) ||
            !game.has_ability(card, id, Timestamp{}))
            return;
        const CardRef source = game.ref(card);
        visitor(Listening{id, source, game.controller(card), source.generation});
    }

    static bool concerns(const Game& game, const LastingAbility& row, std::size_t channel, CardID subject) {
        const Ability<Game>& ability = game.riffle_ability(row.what.ability);
        if (ability.channel != channel || ability.kind == AbilityKind::activated ||
            row.what.mode == GrantMode::bars || is_in_layers(ability))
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
RIFFLE_DETAIL_NOINLINE bool offer(Game& game, const Listening& listener, const typename Game::Payload& event,
                                  CardID subject, std::size_t batch) {
    auto item = Listeners<Game>::item_for(game, listener, subject);
    item.what = event;
    if (!Listeners<Game>::hears(game, item)) return false;
    const Ability<Game>& ability = game.riffle_ability(listener.ability);
    if (ability.once_per_batch) {
        if (detail::joins_earlier(game, listener, batch)) return false;
        item.memory.set_number(tally_slot, 1);
    }
    item.id = state_of(game).stack.new_id();
    detail::append(state_of(game).stack.waiting, std::move(item));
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
    std::size_t first_spent = SIZE_MAX;
    // Most listeners are printed and are never used up. Their items differ in so little that one serves all.
    auto item = Listeners<Game>::item_about(game, subject);
    item.what = event;
    Listeners<Game>::for_each(game, 2 * event.which().index(), subject, [&](const Listening& listener) {
        const Ability<Game>& ability = game.riffle_ability(listener.ability);
        if (listener.lasting != nullptr || !ability.triggers_freely) [[unlikely]] {
            // Made anew, so that the usual way need not keep it in memory.
            const Listening same{listener.ability,
                                 {listener.source.card, listener.source.generation},
                                 listener.controller,
                                 listener.since,
                                 listener.lasting};
            if (detail::offer(game, same, event, subject, batch))
                first_spent = (std::min)(first_spent, waiting.size() - 1);
            return;
        }
        Listeners<Game>::assign(game, item, listener);
        if (Listeners<Game>::hears(game, item, ability))
            detail::append(waiting, std::as_const(item)).id = state_of(game).stack.new_id();
    });
    // Not before, since that changes the lists being gone through.
    if (first_spent != SIZE_MAX) [[unlikely]]
        for (std::size_t i = first_spent; i < waiting.size(); ++i) Listeners<Game>::spend(game, waiting[i]);
}

}  // namespace riffle::detail
