#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/match/view.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

namespace riffle::detail {

// What a bot has done this turn. A search cannot tell a free move that changes nothing from the best move
// that follows it, so this keeps it from making such moves for ever.
template <class Game>
class Habits {
public:
    void arrive(const View<Game>& view) {
        const bool goes_on = view.game.players.turn() == turn_ && view.decision > decision_;
        if (!goes_on) *this = {};
        turn_ = view.game.players.turn();
        decision_ = view.decision;
        position_ = riffle::hash<Timestamp, ItemID>(view.game);
    }

    // Whether this move was made in this very position before, and so has led round in a circle.
    bool circles(std::uint64_t key) const {
        return std::find(made_.begin(), made_.end(), std::pair{position_, key}) != made_.end();
    }

    // How much better than the others a move must look, for having been made many times in a row.
    double penalty(const Move<Game>& move) const {
        constexpr int free_repeats = 4;
        return streak_ > free_repeats && kind_of(move) == kind_ ? (streak_ - free_repeats) / 50.0 : 0.0;
    }

    void make(const Move<Game>& move, std::uint64_t key) {
        // Others may oblige a player to answer or to pass any number of times.
        if (move.action.template is<Choose>() || move.action.template is<Done>() ||
            move.action.template is<Pass>())
            return;
        made_.emplace_back(position_, key);
        const std::uint64_t kind = kind_of(move);
        streak_ = kind == std::exchange(kind_, kind) ? streak_ + 1 : 1;
    }

private:
    static std::uint64_t kind_of(const Move<Game>& move) {
        std::uint64_t kind = move.action.which().index();
        move.action.visit([&]<class Action>([[maybe_unused]] const Action& action) {
            if constexpr (std::derived_from<Action, Activation>) kind |= action.ability.index() << 8U;
        });
        return kind;
    }

    Dependent<Game, std::vector<std::pair<std::uint64_t, std::uint64_t>>> made_;
    std::uint64_t position_ = 0;
    std::uint64_t kind_ = 0;
    std::uint32_t decision_ = 0;
    int turn_ = 0;
    int streak_ = 0;
};

}  // namespace riffle::detail
