#pragma once

// Who plays a seat, and the batches that they play, as every front end names and reports them.

#include <riffle/fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

inline constexpr std::uint32_t default_playouts = 1000;
inline constexpr std::uint64_t most_batch_games = 1'000'000'000'000;
inline constexpr std::uint64_t most_batch_threads = 256;

struct Player {
    enum class Kind { human, random, mcts, own };
    Kind kind = Kind::random;
    std::uint32_t playouts = 0;         // For each decision of `mcts`.
    std::string name{};                 // Of one of the game's own,
    std::shared_ptr<const void> bot{};  // and its `NamedBot`.
};

// A player as `--bots` spells it.
[[nodiscard]] std::string to_text(const Player& player);

// A player for each seat. The last one named takes the seats that remain. It throws `BadInput`.
[[nodiscard]] std::vector<Player> fill_seats(std::vector<Player> named, std::size_t seats,
                                             const Player& otherwise = {});

// One line.
[[nodiscard]] std::string to_json_text(const Totals& totals, std::size_t seats, double seconds);

}  // namespace riffle::detail::runtime
