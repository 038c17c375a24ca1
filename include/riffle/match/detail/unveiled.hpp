#pragma once

#include <riffle/cards/table.hpp>
#include <riffle/match/secret.hpp>

#include <algorithm>
#include <optional>

namespace riffle::detail {

// Who knows a `Secret` inside `now` that they did not know in `before`.
template <class T>
PlayerSet unveiled_to([[maybe_unused]] const T& before, [[maybe_unused]] const T& now) {
    PlayerSet players;
    if constexpr (is_instance<T, Secret>) {
        // Whoever alone knows a new value is taken to have chosen it.
        const bool own_choice = !riffle::detail::equal(before.value, now.value) && now.known_to.size() == 1;
        if (!own_choice) players = now.known_to - before.known_to;
    } else if constexpr (HasFields<T>) {
        for_each_member<T>([&](std::string_view, auto member) {
            players |= detail::unveiled_to(before.*member, now.*member);
        });
    } else if constexpr (Sequence<T> && requires { now[0]; }) {
        if constexpr (std::is_class_v<typename T::value_type>)
            for (std::size_t i = 0; i < (std::min)(before.size(), now.size()); ++i)
                players |= detail::unveiled_to(before[i], now[i]);
    } else if constexpr (is_instance<T, std::optional>) {
        if (before && now) players = detail::unveiled_to(*before, *now);
    }
    return players;
}

// Looks in the game's own fields and in its cards' marks.
template <class Game>
PlayerSet secrets_unveiled_to(const Game& before, const Game& now) {
    PlayerSet players;
    if constexpr (ExtendsListedBase<typename Game::RiffleListed>)
        Game::riffle_fields([&](std::string_view, auto member) {
            players |= detail::unveiled_to(before.*member, now.*member);
        });
    for (std::size_t i = 0; i < before.cards().size(); ++i)
        players |= detail::unveiled_to(before.cards()[i].marks, now.cards()[i].marks);
    return players;
}

}  // namespace riffle::detail
