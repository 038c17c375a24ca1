#pragma once

#include <riffle/ai/detail/habits.hpp>
#include <riffle/ai/detail/threads.hpp>
#include <riffle/ai/detail/tree.hpp>
#include <riffle/ai/search.hpp>
#include <riffle/ai/seat.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <thread>
#include <utility>
#include <vector>

namespace riffle {

/// Plays any game by information-set Monte Carlo tree search, knowing only what its player knows.
/// Without a time budget, its moves follow from its seed and its `SearchOptions`.
template <class Game>
class MctsBot {
public:
    explicit MctsBot(std::uint64_t seed = 0, SearchOptions<Game> search = {})
        : search_{std::move(search)}, seed_{seed} {
        expects(search_.playouts != 0 || search_.time.count() > 0,
                "a search needs a budget in playouts or in time");
    }

    std::size_t choose(const Seat<Game>& seat);

    /// How many playouts its last decision took: none for a forced move, and fewer than the budget if the
    /// rest could not have changed its mind.
    std::uint64_t playouts() const { return playouts_; }

private:
    // One of each set of equivalent moves, but none that only leads back.
    std::vector<detail::Candidate> candidates_of(const Seat<Game>& seat) const {
        std::vector<detail::Candidate> fresh;
        std::vector<detail::Candidate> stale;
        for (std::size_t i = 0; i < seat.move_count(); ++i) {
            const Move<Game>& move = seat.moves()[i];
            const std::uint64_t key = detail::move_key(seat.view().game, move);
            auto& list = move.action.template is<Cancel>() || habits_.circles(key) ? stale : fresh;
            if (std::none_of(list.begin(), list.end(), [&](const auto& other) { return other.key == key; }))
                list.push_back({i, key, habits_.penalty(move)});
        }
        return fresh.empty() ? stale : fresh;
    }

    void search(const Seat<Game>& seat, std::vector<detail::Candidate>& candidates, Random& random,
                std::chrono::steady_clock::time_point deadline) {
        constexpr std::uint32_t most_threads = 256;
        const std::uint32_t budget = search_.playouts != 0 ? search_.playouts : UINT32_MAX;
        const std::uint32_t wanted =
            search_.threads != 0 ? search_.threads : std::thread::hardware_concurrency();
        const std::uint32_t threads = std::clamp(wanted, std::uint32_t{1}, (std::min)(budget, most_threads));
        std::vector<detail::Tree<Game>> trees;
        trees.reserve(threads);
        for (std::uint32_t i = 0; i < threads; ++i)
            trees.emplace_back(seat, search_, candidates, random.next());

        std::atomic<std::uint32_t> next{0};
        std::atomic<bool> failed{false};
        const auto grow = [&] {
            const std::uint32_t index = next++;
            std::uint32_t left = budget / threads + (index < budget % threads ? 1 : 0);
            while (left != 0 && !failed) {
                trees[index].play_out();
                --left;
                if (threads == 1 && trees[index].settled(left)) break;
                if (search_.time.count() > 0 && std::chrono::steady_clock::now() >= deadline) break;
            }
        };
        detail::run_on_threads(threads, grow, [&] { failed = true; });
        for (const auto& tree : trees) tree.add_results_to(candidates);
        for (const auto& candidate : candidates) playouts_ += candidate.visits;
    }

    SearchOptions<Game> search_;
    std::uint64_t seed_;
    detail::Habits<Game> habits_;
    std::uint64_t playouts_ = 0;
};

template <class Game>
std::size_t MctsBot<Game>::choose(const Seat<Game>& seat) {
    playouts_ = 0;
    if (seat.move_count() == 1) return 0;
    const auto began = std::chrono::steady_clock::now();
    Random random{derive_seed(seed_, seat.decision())};
    habits_.arrive(seat.view());
    std::vector<detail::Candidate> candidates = candidates_of(seat);
    random.shuffle(candidates);
    if (candidates.size() > 1) search(seat, candidates, random, began + search_.time);
    const auto best =
        std::max_element(candidates.begin(), candidates.end(), [](const auto& a, const auto& b) {
            return a.visits == b.visits ? a.reward < b.reward : a.visits < b.visits;
        });
    habits_.make(seat.moves()[best->position], best->key);
    return best->position;
}

}  // namespace riffle
