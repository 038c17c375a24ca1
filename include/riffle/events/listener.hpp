#pragma once

#include <riffle/events/event.hpp>
#include <riffle/events/selectors.hpp>
#include <riffle/stack/assembler.hpp>
#include <riffle/stack/clauses.hpp>
#include <riffle/stack/steps.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace riffle {

/// An ability that listens for one event: it says whether it `hears` one, and gives its `effect` as steps.
template <class Listener, class Game>
concept EventListener = requires(const Listener& listener, const Situation<Game>& situation,
                                 const typename Listener::Event& event) {
    { listener.hears(situation, event) } -> std::convertible_to<bool>;
    { listener.effect() } -> Step<Game>;
};

/// Makes a listener for the card being built, from what is printed on it: a keyword, for instance.
template <class Constructor, class Game>
concept EventListenerConstructor =
    requires(const Constructor& constructor, const typename Game::Printed& printed) {
        { constructor.construct(printed) } -> EventListener<Game>;
    };

namespace detail {

// `itself` and `its_host` are not tested but indexed, so other cards' events cost such a listener nothing.
template <class About>
inline constexpr Reach reach_of = std::same_as<About, Itself>    ? Reach::itself
                                  : std::same_as<About, ItsHost> ? Reach::host
                                                                 : Reach::anything;

template <class About, class Game, class Event>
bool is_about(const About& about, const Situation<Game>& situation, const Event& event) {
    if constexpr (Selects<About>)
        return detail::selects(about, situation, card_of(event)) ||
               detail::selects(about, situation, player_of(event));
    else if constexpr (std::invocable<const About&, const Situation<Game>&, const Event&>)
        return about(situation, event);
    else {
        static_assert(
            std::invocable<const About&, const Situation<Game>&>,
            "riffle: say first which events the ability hears: `itself`, `always`, a selector, or a "
            "lambda that takes (const riffle::Situation<Game>&, const Event&).");
        return about(situation);
    }
}

template <class Game>
void listen_on(Assembler<Game>& assembler, AbilityKind kind, std::uint16_t channel, Reach reach) {
    assembler.ability.kind = kind;
    assembler.ability.channel = channel;
    assembler.ability.reach = reach;
}

// Whether `About` decides without reading the event.
template <class About>
concept HeardUnread = reach_of<About> != Reach::anything || is_instance<About, Condition>;

template <class Event, class Game, class About>
void listen_about(Assembler<Game>& assembler, AbilityKind kind, std::uint16_t channel,
                  [[maybe_unused]] const About& about) {
    detail::listen_on(assembler, kind, channel, reach_of<About>);
    if constexpr (is_instance<About, Condition>) assembler.riffle_hear_if(assembler.riffle_test(about));
    else if constexpr (!HeardUnread<About>)
        assembler.riffle_hear_if(assembler.riffle_test([about](const Situation<Game>& situation) -> bool {
            return detail::is_about(about, situation, situation.template event<Event>());
        }));
}

template <class Event, class Game, class About>
void listen_about(Assembler<Game>& assembler, AbilityKind kind, const About& about) {
    detail::listen_about<Event>(assembler, kind, Game::Events::template channel_of<Event>(kind), about);
}

template <class Query>
inline char query_tag = 0;  // Compared by address, and a linker may merge equal constants.

}  // namespace detail

/// The ready-made `EventListener`: a condition and steps.
template <class E, class About, class Steps>
struct When {
    using Event = E;  ///< What it listens for.
                      /// Whom it is about, as far as that can be indexed.
    static constexpr Reach reach = detail::reach_of<About>;

    About about;  ///< Which events it hears.
    Steps steps;  ///< What it does.

    template <class Game>
    bool hears(const Situation<Game>& situation, const Event& event) const {
        return reach != Reach::anything || detail::is_about(about, situation, event);
    }
    Steps effect() const { return steps; }

    template <class Game>
    void assemble(Assembler<Game>& assembler) const {
        detail::listen_about<Event>(assembler, AbilityKind::triggered, about);
        assembler.add(steps);
    }
};

namespace effects {

/// Makes the ability a trigger, as any `EventListener` describes it.
template <class Listener>
constexpr auto listening(Listener listener) {
    return Clause{[=]<class Game>(Assembler<Game>& assembler) {
        static_assert(
            EventListener<Listener, Game>,
            "riffle: a listener needs `using Event`, `bool hears(const Situation<Game>&, const Event&) "
            "const` and `auto effect() const`, which returns its steps.");
        using Event = typename Listener::Event;
        Reach reach = Reach::anything;
        if constexpr (requires { Listener::reach; }) reach = Listener::reach;
        const AbilityKind kind = AbilityKind::triggered;
        detail::listen_on(assembler, kind, Game::Events::template channel_of<Event>(kind), reach);
        assembler.riffle_hear_if(assembler.riffle_test([listener](const Situation<Game>& situation) -> bool {
            return listener.hears(situation, situation.template event<Event>());
        }));
        assembler.add(listener.effect());
    }};
}

/// Makes the ability a trigger. `about` is `itself`, `its_host`, a selector of the event's `card` or
/// `player`, a condition, or a function of the situation and the event.
template <class Event, class About>
constexpr auto when(About about, auto... parts) {
    return When<Event, About, decltype(steps(parts...))>{about, steps(parts...)};
}

/// Makes the ability a replacement: its steps run before the event, and may `change` or `prevent` it.
template <class Event, class About>
constexpr auto before(About about, auto... parts) {
    return Clause{[=]<class Game>(Assembler<Game>& assembler) {
        static_assert(Replaceable<Event, Game>,
                      "riffle: this event cannot be replaced. Give it `void "
                      "happen(Game&) const`, and raise it with game.propose(event).");
        detail::listen_about<Event>(assembler, AbilityKind::replacement, about);
        (assembler.add(parts), ...);
    }};
}

/// Makes the ability continuous: `influence(situation, query)` runs whenever the game is consulted with a
/// `Query` about a card that `about` selects, or for which it holds.
template <class Query, class About, class Influence>
constexpr auto continuously(About about, Influence influence) {
    return Clause{[=]<class Game>(Assembler<Game>& assembler) {
        auto& ability = assembler.ability;
        expects(ability.influences.empty() || ability.reach == detail::reach_of<About>,
                "{} is about both its own card and others. Make it two abilities.", ability.key);
        ability.kind = AbilityKind::continuous;
        ability.channel = Game::Events::continuous_channel;
        ability.reach = detail::reach_of<About>;
        const auto apply = [=](const Situation<Game>& situation, Query& query) {
            if constexpr (!Selects<About>) {
                if (!about(situation)) return;
            } else if constexpr (detail::reach_of<About> == Reach::anything) {
                if (!detail::selects(about, situation, situation.card(that_card))) return;
            }
            influence(situation, query);
        };
        ability.influences.push_back({&detail::query_tag<Query>,
                                      [](const Situation<Game>& situation, const void* data, void* query) {
                                          (*static_cast<decltype(apply)*>(data))(situation,
                                                                                 *static_cast<Query*>(query));
                                      },
                                      assembler.keep(apply)});
    }};
}

/// A further condition for hearing an event. Unlike `only_if`, it is not checked again on resolution.
constexpr auto provided(auto condition) {
    return Clause{[=](auto& assembler) { assembler.riffle_hear_if(assembler.riffle_test(condition)); }};
}

/// Events that happen together trigger the ability once, with their number in `tally`.
inline constexpr Clause once_per_batch{[](auto& assembler) { assembler.ability.once_per_batch = true; }};

}  // namespace effects

}  // namespace riffle
