#pragma once

#include <riffle/stack/context.hpp>

#include <concepts>

namespace riffle {

/// An ability that listens for one event: it says whether it `hears` one, and gives its `effect` as steps.
template <class Listener, class Game>
concept EventListener = requires(const Listener& listener, const Situation<Game>& situation,
                                 const typename Listener::Event& event) {
    { listener.hears(situation, event) } -> std::convertible_to<bool>;
    listener.effect();
};

/// Makes a listener for the card being built, from what is printed on it: a keyword, for instance.
template <class Constructor, class Game>
concept EventListenerConstructor =
    requires(const Constructor& constructor, const typename Game::Printed& printed) {
        { constructor.construct(printed) } -> EventListener<Game>;
    };

}  // namespace riffle
