#pragma once

#include <riffle/ai/detail/move_key.hpp>
#include <riffle/ai/search.hpp>
#include <riffle/ai/seat.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace riffle::detail {

// A move that is worth searching at the root.
struct Candidate {
    std::size_t position = 0;
    std::uint64_t key = 0;
    double penalty = 0;
    std::uint32_t visits = 0;
    double reward = 0;
};

// Linear between powers of two. Unlike `std::log` it is the same on every platform.
inline double rough_log(std::uint32_t count) {
    const auto whole = static_cast<std::uint32_t>(std::bit_width(count) - 1);
    const double ln2 = 0.6931471805599453;
    return static_cast<double>((std::uint64_t{whole} << whole) + count - (1U << whole)) * ln2 / (1U << whole);
}

// One thread's information-set search: each playout takes a fresh sample, and follows the moves that it
// allows.
template <class Game>
class Tree {
public:
    Tree(const Seat<Game>& seat, const SearchOptions<Game>& search, std::span<const Candidate> candidates,
         std::uint64_t seed)
        : seat_{seat}, search_{search}, candidates_{candidates}, random_{seed},
          nodes_(candidates.size(), Node{.player = seat.player()}) {}

    void play_out() {
        Match<Game> match = seat_.sample(random_, search_.guess);
        path_.clear();
        std::uint32_t node = select_at_root();
        match.apply(seat_.moves()[candidates_[node].position]).value();
        path_.push_back(node);
        while (nodes_[node].visits != 0 && !match.over()) {
            list_moves(match);
            std::size_t picked = 0;
            if (moves_.size() > 1) path_.push_back(node = select(node, match.game(), picked));
            match.riffle_apply_listed(moves_[picked]);
        }
        for (std::uint32_t made = 0; !match.over() && (!search_.evaluate || made < search_.depth); ++made) {
            list_moves(match);
            match.riffle_apply_listed(moves_[moves_.size() == 1 ? 0 : random_.below(moves_.size())]);
        }
        const auto rewards = rewards_of(match);
        for (const std::uint32_t passed : path_) {
            ++nodes_[passed].visits;
            nodes_[passed].reward += rewards[nodes_[passed].player.index()];
        }
        ++playouts_;
    }

    // Whether no other move can catch up with the most visited one in so many more playouts.
    bool settled(std::uint32_t left) const {
        std::uint32_t first = 0;
        std::uint32_t second = 0;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            second = (std::max)(second, (std::min)(first, nodes_[i].visits));
            first = (std::max)(first, nodes_[i].visits);
        }
        return first - second > left;
    }

    void add_results_to(std::span<Candidate> totals) const {
        for (std::size_t i = 0; i < totals.size(); ++i) {
            totals[i].visits += nodes_[i].visits;
            totals[i].reward += nodes_[i].reward;
        }
    }

private:
    // The first nodes are the candidates, so none of them is a child and zero can mean none.
    struct Node {
        std::uint64_t key = 0;
        double reward = 0;  // For the player who makes this move.
        std::uint32_t visits = 0;
        std::uint32_t offered = 0;     // Playouts in which the move was legal,
        std::uint32_t offered_in = 0;  // and the last of them.
        std::uint32_t first_child = 0;
        std::uint32_t next_sibling = 0;
        PlayerID player{};
    };

    // Cancelling only leads back to an earlier decision.
    void list_moves(const Match<Game>& match) {
        match.list_moves(match.to_move(), moves_);
        expects(!moves_.empty(), "{} has no legal move", match.to_move());
        if (moves_.size() > 1 && moves_.back().action.template is<Cancel>()) moves_.pop_back();
    }

    double bound(const Node& node, std::uint32_t offered) const {
        const double squared = search_.exploration * search_.exploration;
        return node.reward / node.visits + std::sqrt(squared * rough_log(offered) / node.visits);
    }

    std::uint32_t select_at_root() const {
        if (playouts_ < candidates_.size()) return playouts_;
        std::uint32_t best = 0;
        double best_bound = 0;
        for (std::uint32_t i = 0; i < candidates_.size(); ++i) {
            const double value = bound(nodes_[i], playouts_) - candidates_[i].penalty;
            if (i != 0 && value <= best_bound) continue;
            best = i;
            best_bound = value;
        }
        return best;
    }

    // The child for an untried move if there is one, or else the most promising.
    std::uint32_t select(std::uint32_t parent, const Game& game, std::size_t& picked) {
        std::uint32_t best = 0;
        double best_bound = 0;
        std::size_t untried = 0;
        std::uint64_t untried_key = 0;
        for (std::size_t i = 0; i < moves_.size(); ++i) {
            const std::uint64_t key = detail::move_key(game, moves_[i]);
            std::uint32_t child = nodes_[parent].first_child;
            while (child != 0 && nodes_[child].key != key) child = nodes_[child].next_sibling;
            if (child == 0) {
                if (random_.below(++untried) != 0) continue;
                picked = i;
                untried_key = key;
            } else if (std::exchange(nodes_[child].offered_in, playouts_) != playouts_) {
                const double value = bound(nodes_[child], ++nodes_[child].offered);
                if (untried != 0 || (best != 0 && value <= best_bound)) continue;
                picked = i;
                best = child;
                best_bound = value;
            }
        }
        if (untried == 0) return best;
        nodes_.push_back({.key = untried_key,
                          .offered = 1,
                          .next_sibling = nodes_[parent].first_child,
                          .player = moves_[picked].player});
        return nodes_[parent].first_child = static_cast<std::uint32_t>(nodes_.size() - 1);
    }

    // A win is worth a little less the later it comes. A loss is worth nothing however late, or it would pay
    // to stall.
    std::array<double, PlayerSet::capacity> rewards_of(const Match<Game>& match) const {
        std::array<double, PlayerSet::capacity> rewards{};
        const Game& game = match.game();
        const double length = match.decisions() - seat_.decision();
        const PlayerSet left = game.players.remaining();
        if (!match.over())
            for (const PlayerID player : left)
                rewards[player.index()] = std::clamp(search_.evaluate(game, player), 0.0, 1.0) * 0.875;
        else
            for (const PlayerID player : game.players.all())
                rewards[player.index()] =
                    match.reward(player) * (game.outcome().winner ? 1 - length / (8 * (length + 32)) : 0.875);
        return rewards;
    }

    const Seat<Game>& seat_;
    const SearchOptions<Game>& search_;
    std::span<const Candidate> candidates_;
    Random random_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> path_;
    MoveList<Game> moves_;
    std::uint32_t playouts_ = 0;
};

}  // namespace riffle::detail
