#pragma once

// The stats that a front end can ask for, knowing nothing of the game.

#include <riffle/core/ids.hpp>
#include <riffle/core/type_list.hpp>

#include <concepts>
#include <type_traits>

namespace riffle::detail::runtime {

template <class Game>
using StatsOf = Union<typename Game::Setup::Stats, typename Game::Setup::Layers::RiffleStats>;

// Calls `visitor(stat)` for each stat of a `CardID`, or of a `PlayerID`.
template <class Game, class Subject, class Visitor>
void for_each_stat([[maybe_unused]] Visitor&& visitor) {
    StatsOf<Game>::for_each([&]<class S>(std::type_identity<S>) {
        using Of = std::conditional_t<std::is_void_v<typename S::Subject>, CardID, typename S::Subject>;
        if constexpr (std::same_as<Of, Subject>) visitor(S{});
    });
}

}  // namespace riffle::detail::runtime
