#pragma once

#include <riffle/ai/bot.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>

namespace riffle {

/// A bot of the game's own, under the name that `--bots` and other languages know it by.
template <class Game>
struct NamedBot {
    /// `play` is a function of a `Seat` that returns the position of a move, or a `Bot`, which each game gets
    /// a copy of, or a function of a seed that returns a `Bot`.
    template <class Play>
    NamedBot(std::string called, Play play) : name{std::move(called)} {
        if constexpr (Bot<Play, Game>) {
            riffle_make = [play](std::uint64_t /*seed*/) -> AnyBot<Game> { return play; };
        } else if constexpr (std::is_invocable_r_v<std::size_t, Play&, const Seat<Game>&>) {
            struct Calling {
                Play choose;
            };
            riffle_make = [play](std::uint64_t /*seed*/) -> AnyBot<Game> { return Calling{play}; };
        } else {
            static_assert(
                std::is_invocable_r_v<AnyBot<Game>, const Play&, std::uint64_t>,
                "riffle: a named bot is a function `std::size_t(const riffle::Seat<Game>&)`, a Bot, or "
                "a function of a seed that returns a Bot.");
            riffle_make = play;
        }
    }

    std::string name;  ///< Lower-case letters, digits, `-` and `_`.
    std::function<AnyBot<Game>(std::uint64_t seed)> riffle_make;
};

}  // namespace riffle
