#pragma once

// The rest of the run-time interface: a game as data, for a front end in another language. A game compiles it
// only if it is built for one. All of it throws `BadInput`, and then has changed nothing.

#include <riffle/runtime/detail/interface.hpp>
#include <riffle/runtime/detail/learning/interface.hpp>

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace riffle::detail::runtime {

// A player or the spectator or, for debugging, someone from whom nothing is hidden.
struct Onlooker {
    PlayerID viewer{};
    bool sees_all = false;
};

// More of a session. A viewer or a player that it is given must have a seat, or be the spectator.
class Client {
public:
    virtual ~Client() = default;

    [[nodiscard]] virtual nlohmann::json standing() const = 0;
    // How many moves can be made again.
    [[nodiscard]] virtual std::size_t undone() const = 0;
    [[nodiscard]] virtual nlohmann::json view(PlayerID viewer) const = 0;
    [[nodiscard]] virtual nlohmann::json table(Onlooker onlooker) const = 0;
    [[nodiscard]] virtual nlohmann::json explain_card(Onlooker onlooker, std::uint64_t card) const = 0;
    [[nodiscard]] virtual nlohmann::json explain_player(Onlooker onlooker, PlayerID player) const = 0;
    [[nodiscard]] virtual nlohmann::json moves(PlayerID player) const = 0;
    [[nodiscard]] virtual std::size_t move_count(PlayerID player) const = 0;
    // The position of a bot's move among the player's.
    [[nodiscard]] virtual std::size_t suggest(PlayerID player, const Player& bot,
                                              std::uint64_t seed) const = 0;

    virtual void apply(PlayerID player, std::int64_t position) = 0;
    // Takes an action in the ids of the player's view.
    virtual void submit(PlayerID player, const nlohmann::json& action) = 0;
    virtual void concede(PlayerID player) = 0;
    virtual void undo(PlayerID player, bool anyway) = 0;
    virtual void seek(std::int64_t decision) = 0;

    virtual void subscribe(PlayerID viewer) = 0;
    // Hands over a viewer's reports and story since the last call.
    [[nodiscard]] virtual nlohmann::json news(PlayerID viewer) = 0;

    [[nodiscard]] virtual Shape shape() = 0;
    [[nodiscard]] virtual Legend legend() = 0;
    virtual void observe(PlayerID player, std::span<float> observation, std::span<std::uint8_t> mask) = 0;
    // Makes the move that has this fixed number.
    virtual void act(PlayerID player, std::int64_t number) = 0;
};

// More of a rule set, which must outlive it and what it makes.
class Embedding {
public:
    virtual ~Embedding() = default;

    // The zones, phases, moves, events and cards, and the types of what a client sends and gets.
    [[nodiscard]] virtual nlohmann::json describe() const = 0;
    // The session must be one of this rule set, and outlive its client.
    [[nodiscard]] virtual std::unique_ptr<Client> client(Session& session) const = 0;
    [[nodiscard]] virtual std::unique_ptr<Environments> environments(std::span<const std::string> decks,
                                                                     Environments::Options options) const = 0;
};

}  // namespace riffle::detail::runtime
