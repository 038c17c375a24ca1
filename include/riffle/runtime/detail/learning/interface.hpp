#pragma once

// What a front end knows of observations and of games that are stepped together.

#include <riffle/runtime/detail/interface.hpp>
#include <riffle/runtime/encoding.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

// The sizes of a game's observations and masks, which depend only on its cards and its number of seats.
struct Shape {
    std::size_t seats = 0;
    std::size_t features = 0;
    std::size_t actions = 0;
};

// What each place of an observation, and each action, stands for.
struct Legend {
    std::vector<std::string> features;
    std::vector<std::string> actions;
};

// What a finished match is worth to a learner: 1 for a win, and -1 for a loss.
template <class Game>
double learner_reward(const Match<Game>& match, PlayerID player) {
    return 2 * match.reward(player) - 1;
}

// Whether a limit of the engine ended a match, and not its rules.
constexpr bool is_cut_short(Ending ending) {
    return ending == Ending::decision_limit || ending == Ending::size_limit;
}

// A legal move in the match's ids, under its fixed number.
template <class Game>
struct Numbered {
    std::size_t number;
    Move<Game> move;
};

// Turns decisions into numbers. It has scratch space, so it serves one thread.
template <class Game>
class Encoder {
public:
    virtual ~Encoder() = default;

    [[nodiscard]] virtual Shape shape() const = 0;
    [[nodiscard]] virtual Legend legend() const = 0;
    // Fills in all three, and says how many legal moves there was no number for.
    virtual std::size_t encode(const Match<Game>& match, PlayerID viewer, std::span<float> observation,
                               std::span<std::uint8_t> mask, std::vector<Numbered<Game>>& moves) = 0;
};

// Many games, each of which begins again as soon as it ends.
class Environments {
public:
    struct Options {
        std::size_t count = 1;
        std::vector<Player> seats{};  // The learner plays those that are human.
        std::optional<std::uint64_t> seed{};
    };

    // The caller's arrays, with a row for each game.
    struct Step {
        std::span<float> observations;
        std::span<std::uint8_t> masks;
        std::span<std::int32_t> players;
        std::span<float> rewards;
        std::span<std::uint8_t> terminated;
        std::span<std::uint8_t> truncated;
    };

    virtual ~Environments() = default;

    [[nodiscard]] virtual Shape shape() const = 0;
    [[nodiscard]] virtual Legend legend() const = 0;
    // How many legal moves have been masked so far, for want of a number.
    [[nodiscard]] virtual std::uint64_t left_out() const = 0;

    // With a seed, begins that seed's batch. With none, goes on to the next games.
    virtual void reset(std::optional<std::uint64_t> seed, const Step& out) = 0;
    // If one action is not legal, no game moves.
    virtual void step(std::span<const std::int32_t> actions, const Step& out) = 0;
    // A legal action for each game, each equally likely.
    virtual void sample(std::span<std::int32_t> actions) = 0;
};

// Its speed matters, so environments.hpp defines it, and is compiled with the engine.
template <class Game>
struct Learning {
    static std::unique_ptr<Encoder<Game>> encoder(const Encoding<Game>& encoding, const Game& game);
    static std::unique_ptr<Environments> environments(const Encoding<Game>& encoding, const Game& opening,
                                                      Environments::Options options);
};

}  // namespace riffle::detail::runtime
