#pragma once

#include <riffle/ai/batch.hpp>
#include <riffle/runtime/detail/interface.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace riffle::detail::runtime {

std::string to_text(const Player& player) {
    if (player.kind == Player::Kind::own) return player.name;
    if (player.kind == Player::Kind::mcts) return "mcts:" + std::to_string(player.playouts);
    return player.kind == Player::Kind::human ? "human" : "random";
}

void Rules::add_bot(const std::string& name, std::shared_ptr<const void> bot) {
    expects(!name.empty() &&
                name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos,
            "a bot's name has only lower-case letters, digits, '-' and '_', so '{}' will not do", name);
    const bool taken =
        name == "human" || name == "random" || name == "mcts" ||
        std::any_of(own_bots_.begin(), own_bots_.end(), [&](const Player& own) { return own.name == name; });
    expects(!taken, "there is a player called '{}' already. Give this bot another name.", name);
    own_bots_.push_back({.kind = Player::Kind::own, .name = name, .bot = std::move(bot)});
}

Player Rules::bot_called(std::string_view name) const {
    constexpr std::string_view with_playouts = "mcts:";
    constexpr std::uint64_t most_playouts = 10'000'000;
    std::string known;
    for (const Player& own : own_bots_) {
        if (own.name == name) return own;
        known += own.name + ", ";
    }
    if (name == "random") return {Player::Kind::random};
    if (name == "mcts") return {Player::Kind::mcts, default_playouts};
    if (!name.starts_with(with_playouts))
        refuse(fmt::format("a bot is {}random, mcts or mcts:PLAYOUTS, not {}", known, text::quote(name)));
    name.remove_prefix(with_playouts.size());
    const std::uint64_t playouts = decimal_value(name).value_or(0);
    if (playouts < 1 || playouts > most_playouts)
        refuse(fmt::format("mcts:PLAYOUTS takes a whole number from 1 to {}, not {}", most_playouts,
                           text::quote(name)));
    return {Player::Kind::mcts, static_cast<std::uint32_t>(playouts)};
}

std::vector<Player> fill_seats(std::vector<Player> named, std::size_t seats, const Player& otherwise) {
    if (named.size() > seats) refuse(fmt::format("{} players are named for {} seats", named.size(), seats));
    const Player rest = named.empty() ? otherwise : named.back();
    named.resize(seats, rest);
    return named;
}

std::string to_json_text(const Totals& totals, std::size_t seats, double seconds) {
    std::vector<std::string> wins;
    for (std::size_t seat = 0; seat < seats; ++seat) wins.push_back(std::to_string(totals.wins[seat]));
    // The signature is a string, since many readers of JSON round numbers to 53 bits.
    return fmt::format(
        R"({{"games": {}, "wins": [{}], "shared": {}, "draws": {}, "decisions": {}, "turns": {}, )"
        R"("seconds": {:.6f}, "signature": "{:016x}"}})",
        totals.games, text::joined(wins), totals.shared, totals.draws, totals.decisions, totals.turns,
        seconds, totals.signature);
}

}  // namespace riffle::detail::runtime
