#pragma once

#include <riffle/events/detail/listeners.hpp>
#include <riffle/events/detail/replacing.hpp>
#include <riffle/events/event.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/events/watch.hpp>
#include <riffle/validation/state.hpp>

#include <cstdint>
#include <string>

namespace riffle {
namespace detail {

// An ability may ask the game for a stat in turn. A circle of those must fail before it overflows the stack.
class Consulting {
public:
    explicit Consulting(const std::string& ability) {
        if (depth() == deepest) [[unlikely]]
            fail("continuous abilities depend on one another in a circle, through {}. Use layers for it.",
                 ability);
        ++depth();
    }
    Consulting(const Consulting&) = delete;
    Consulting& operator=(const Consulting&) = delete;
    ~Consulting() { --depth(); }

private:
    static constexpr int deepest = 128;

    static int& depth() {
        static constinit thread_local int nested = 0;
        return nested;
    }
};

// The members of a game that work with its events and lasting effects.
template <class Game>
class EventKeeping {
public:
    /// Says that an event has happened. Its listeners are matched now, and their triggers wait.
    template <class Event>
    void raise(const Event& event) {
        const std::size_t channel = Game::Events::template channel_of<Event>(AbilityKind::triggered);
        if constexpr (Game::Events::List::template contains<Event>) {
            const CardID subject = detail::card_of(event);
            if (watched() || detail::Listeners<Game>::may_be_any(game(), channel, subject))
                detail::raise_heard(game(), event, subject);
        }
    }

    /// Asks for an event to happen when the current step, action or state check is over, together with the
    /// others that it proposes. Replacement effects get their chance first.
    template <class Event>
    void propose(const Event& event) {
        static_cast<void>(Game::Events::template channel_of<Event>(AbilityKind::replacement));
        static_assert(
            Replaceable<Event, Game> || !Game::Events::List::template contains<Event>,
            "riffle: this event cannot be proposed. Give it `void happen(Game&) const`, or raise it.");
        if constexpr (Game::Events::List::template contains<Event>)
            state_of(game()).stack.proposed.push_back(event);
    }

    /// Whether a `Watch` may be listening on this thread: ask before building a costly notice.
    bool watched() const { return detail::innermost_watch<Game> != nullptr; }

    /// Tells whoever watches the game, and nobody else.
    template <class Notice>
    void notify(const Notice& notice) const {
        if (watched()) [[unlikely]]
            tell(notice);
    }

    /// For the resolve loop: tells whoever watches that an effect begins or stops running.
    void riffle_between_effects() const {
        if (const Watch<Game>* watch = detail::innermost_watch<Game>) [[unlikely]]
            watch->tell_between(game());
    }

    /// Calls `visitor` for each continuous ability that may bear on a card.
    template <detail::From Sources = detail::From::anywhere, std::invocable<const detail::Listening&> Visitor>
    void riffle_for_each_continuous(CardID card, Visitor&& visitor) const {
        detail::Listeners<Game>::template for_each<Sources>(game(), Game::Events::continuous_channel, card,
                                                            visitor);
    }

    /// Calls `visitor` for each continuous ability that an attached card has about its host.
    template <std::invocable<const detail::Listening&> Visitor>
    void riffle_for_each_continuous_on_host(CardID attached, Visitor&& visitor) const {
        detail::Listeners<Game>::printed_on(game(), attached, Game::Events::continuous_channel, Reach::host,
                                            visitor);
    }

    /// Whether any continuous ability at all may be in effect: a quick look before a search.
    bool riffle_may_have_continuous() const {
        return game().catalog().riffle_prints_continuous() || !game().lasting().empty();
    }

    /// Lets one continuous ability change a query about a card, if it deals in such queries.
    template <class Query>
    RIFFLE_DETAIL_NOINLINE void riffle_consult(const detail::Listening& listener, CardID card,
                                               Query& query) const {
        const auto& ability = game().ability(listener.ability);
        for (const auto& influence : ability.influences) {
            if (influence.query_type != &detail::query_tag<Query>) continue;
            const detail::Consulting depth{ability.key};
            const auto item = detail::Listeners<Game>::item_for(game(), listener, card);
            const Situation<Game> situation{game(), item};
            if (detail::all_hold(ability.hears, situation) && ability.conditions_hold(situation))
                influence.apply(situation, influence.data, &query);
        }
    }

    /// Lets every continuous ability change a query about a card, and returns the query.
    template <class Query>
    Query consult(CardID card, Query query) const {
        riffle_for_each_continuous(
            card, [&](const detail::Listening& listener) { this->riffle_consult(listener, card, query); });
        return query;
    }

    /// Begins a lasting effect, stamped with the time.
    RIFFLE_DETAIL_NOINLINE void add_lasting(const Granted& what, CardRef source, CardRef target,
                                            Duration duration) {
        state_of(game()).lasting.add({what, source, target, duration, game().tick()});
    }

    /// Stops a card from using or triggering one of its abilities.
    void bar(CardRef card, AbilityID ability, Duration duration) {
        add_lasting({.ability = ability, .mode = GrantMode::bars}, card, card, duration);
    }

    /// Whether a card is stopped from using one of its abilities.
    bool barred(CardID card, AbilityID ability) const {
        if (game().lasting().empty()) [[likely]]
            return false;
        return has_bar(card, ability);
    }

    /// Ends the lasting effects that were put on a card and that `ends` picks.
    template <std::predicate<const LastingAbility&> Predicate>
    void end_effects_on(CardID card, Predicate ends) {
        state_of(game()).lasting.remove_if(
            [&](const LastingAbility& row) { return row.target.card == card && ends(row); });
    }

    /// Ends the lasting effects whose target, source or condition is gone. Runs before each state check.
    RIFFLE_DETAIL_NOINLINE void riffle_expire_lasting() {
        for (const LastingAbility& row : game().lasting())
            if (row.duration.expiry >= Expiry::source_leaves || (row.target && !game().contains(row.target)))
                return expire_each();
    }

    /// Calls `visitor(AbilityID)` for each activated ability of one kind that a card has, printed or granted.
    void for_each_activated(CardID card, std::uint8_t use, auto&& visitor) const {
        expects(use < detail::most_uses, "a game has at most {} kinds of activated ability",
                detail::most_uses);
        for (auto* ability = game().definition(card).riffle_filing.activated[use]; ability;
             ability = ability->next_of_use)
            visitor(ability->id);
        if (!riffle_may_grant_activated()) return;
        for (const LastingAbility& row : game().lasting())
            if (gives_activated(row, card, use)) visitor(row.what.ability);
    }

    /// Whether any card may have been granted an activated ability: a quick look before a search.
    bool riffle_may_grant_activated() const {
        return !game().lasting().empty() && game().catalog().riffle_grants_activated();
    }

    /// Whether a card has this activated ability where it is now.
    bool riffle_can_activate(CardID card, AbilityID id) const {
        const auto& ability = game().ability(id);
        if (ability.kind != AbilityKind::activated || !works_here(card, ability)) return false;
        if (ability.printed_on == game().card(card).definition)
            return game().has_ability(card, id, Timestamp{});
        return find_grant(card, id) != nullptr;
    }

private:
    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }

    template <class Notice>
    RIFFLE_DETAIL_COLD void tell(Notice notice) const {
        detail::innermost_watch<Game>->tell(game(), notice);
    }

    RIFFLE_DETAIL_NOINLINE void expire_each() {
        const Game& seen = game();
        const auto holds = [&](const LastingAbility& row) {
            const auto item =
                detail::Listeners<Game>::item_for(seen, detail::Listeners<Game>::listening(seen, row), {});
            const auto& test = seen.ability(row.what.ability).lasts_while;
            return !test || test({seen, item});
        };
        while (!seen.lasting().empty() &&
               state_of(game()).lasting.expire([&](CardRef card) { return seen.contains(card); }, holds)) {
        }
    }

    bool works_here(CardID card, const Ability<Game>& ability) const {
        return ability.places == detail::every_place ||
               (ability.places & game().place(card).riffle_bit()) != 0;
    }

    RIFFLE_DETAIL_NOINLINE bool has_bar(CardID card, AbilityID ability) const {
        for (const LastingAbility& row : game().lasting())
            if (row.what.ability == ability && row.what.mode == GrantMode::bars && row.target.card == card &&
                game().contains(row.target))
                return true;
        return false;
    }

    // An ability that was granted twice counts once.
    RIFFLE_DETAIL_NOINLINE bool gives_activated(const LastingAbility& row, CardID card,
                                                std::uint8_t use) const {
        const auto& ability = game().ability(row.what.ability);
        return ability.kind == AbilityKind::activated && ability.use == use &&
               &row == find_grant(card, row.what.ability);
    }

    RIFFLE_DETAIL_NOINLINE const LastingAbility* find_grant(CardID card, AbilityID id) const {
        for (const LastingAbility& row : game().lasting())
            if (row.what.ability == id && row.what.mode != GrantMode::bars &&
                row.target == game().ref(card) && game().has_ability(card, id, row.since))
                return &row;
        return nullptr;
    }
};

}  // namespace detail

}  // namespace riffle
