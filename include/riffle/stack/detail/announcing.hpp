#pragma once

#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/stack/context.hpp>

#include <algorithm>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace riffle::detail {

// Calls `visitor` for the options of `question` that the item has not picked yet.
template <class Game, class Visitor>
void for_each_unpicked(const Situation<Game>& situation, const Enquiry<Game>& question,
                       const Visitor& visitor) {
    const bool picked_any = situation.item.picks > 0 || question.adds;
    if (!picked_any || question.repeats) return question.options(situation, visitor);
    question.options(situation, [&](Option option) {
        if (!situation.item.memory.contains(question.slot, option)) visitor(option);
    });
}

// The search over the picks of one question.
struct PickSearch {
    std::int64_t deadline;
    int most_picks = INT_MAX;
    bool had_enough = false;
    bool order_matters = false;
};

// What the last pick leaves of a question's options, if its only effect on them is to leave the list.
struct PicksLeft {
    PickSearch* search = nullptr;  // Null before the first pick that is tried.
    int from = 0;                  // Those before this one have been tried in its place.
    int count = 0;
};

// Announcing changes nothing but the item's memory. So whether it can be completed is a search on a scratch
// item, with no copy of the game, and a player is not offered a choice that is known to lead nowhere.
template <class Game>
class Lookahead {
public:
    using Item = typename Game::Item;

    Lookahead(const Game& game, Item& scratch)
        : Lookahead{game, scratch, game.ability(scratch.ability).rows(AbilityStage::announcing)} {}
    Lookahead(const Game& game, Item& scratch, const LeanVector<Row<Game>>& rows)
        : game_{game}, item_{scratch}, rows_{rows} {}

    bool completes() { return explore({}); }

    bool completes_from_next_row() {
        const std::uint16_t picks = item_.picks;
        item_.riffle_next_step();
        const bool found = explore({});
        --item_.step;
        item_.picks = picks;
        return found;
    }

    bool completes_with(const Enquiry<Game>& question, Option option) {
        return explore_with(question, option, {});
    }

    // For a wide range whose spread leads nowhere: the lowest number that does, among as many as are tried.
    RIFFLE_DETAIL_COLD Option first_number(const Enquiry<Game>& question) {
        const Bounds numbers = question.numbers(situation());
        if (!is_wide(numbers)) return {};
        const std::int64_t last = (std::min)(std::int64_t{numbers.most}, numbers.least + most_effort);
        for (std::int64_t number = numbers.least; number <= last; ++number)
            if (completes_with(question, static_cast<int>(number))) return static_cast<int>(number);
        return {};
    }

    // For `Enquiry::search_picks`.
    static bool search_picks(Lookahead& self, const Row<Game>& row, Bounds bounds, const PicksLeft& rest) {
        return rest.search != nullptr ? self.pick_more(*row.question, bounds, rest)
                                      : self.pick_several(row, bounds);
    }

    // The row that the search could not get past.
    const Row<Game>& obstacle() const { return rows_[furthest_]; }

    // Whether a search has run out of effort, and has taken the picks to be possible.
    bool has_guessed() const { return guessed_; }

private:
    // How many options one question's search looks at. That covers every set of 11 cards.
    static constexpr std::int64_t most_effort = 1 << 16;
    static constexpr int few = 3;

    using Search = PickSearch;
    using Rest = PicksLeft;

    Situation<Game> situation() const { return {game_, item_}; }

    RIFFLE_DETAIL_NOINLINE bool explore(Rest rest) {
        if (item_.step >= rows_.size()) return true;
        furthest_ = (std::max)(furthest_, item_.step);
        const Row<Game>& row = rows_[item_.step];
        if (row.skipped(situation())) return completes_from_next_row();
        if (row.question == nullptr)
            return row.requirement(situation()) ? completes_from_next_row() : fails_at(row);

        const Enquiry<Game>& question = *row.question;
        if (item_.picks == 0 && !question.adds && item_.memory.find(question.slot) != nullptr) {
            const auto earlier = item_.memory;
            item_.memory.clear(question.slot);
            const bool found = explore(rest);
            item_.memory = earlier;
            return found;
        }
        const Bounds bounds = question.bounds(situation());
        if (item_.picks >= bounds.least) {
            if (rest.search != nullptr) rest.search->had_enough = true;
            if (completes_from_next_row()) return true;
            if (is_hopeless()) return false;
        }
        if (item_.picks >= bounds.most) return false;
        if (rest.search == nullptr && bounds.most == 1 && !question.until) return pick_one(row, bounds);
        return question.search_picks(*this, row, bounds, rest);
    }

    bool explore_with(const Enquiry<Game>& question, Option option, Rest rest) {
        item_.memory.entries.push_back(to_remember(game_, question.slot, option));
        ++item_.picks;
        const bool found = explore(rest);
        --item_.picks;
        item_.memory.entries.pop_back();
        return found;
    }

    bool fails_at(const Row<Game>& row) {
        if (row.ignores_picks) dead_end_ = &row;
        return false;
    }

    // Whether a later row has failed that no other pick here could help.
    bool is_hopeless() {
        if (dead_end_ != nullptr && dead_end_->applies &&
            dead_end_->applies.data != rows_[item_.step].applies.data)
            dead_end_ = nullptr;
        return dead_end_ != nullptr;
    }

    bool pick_one(const Row<Game>& row, Bounds bounds) {
        bool found = false;
        bool any = false;
        for_each_unpicked(situation(), *row.question, [&](Option option) {
            ++effort_;
            if (!found && !(std::exchange(any, true) && is_hopeless()))
                found = explore_with(*row.question, option, {});
        });
        if (!found && row.question->ranged && !is_hopeless()) found = !first_number(*row.question).empty();
        return any || bounds.least < 1 ? found : fails_at(row);
    }

    // Trying every set would take exponential time. Where the effort runs out, the picks count as possible,
    // so that no legal play is lost, unless not even all the options together are enough for an `until`.
    RIFFLE_DETAIL_NOINLINE bool pick_several(const Row<Game>& row, Bounds bounds) {
        const Enquiry<Game>& question = *row.question;
        const int offered = count_options(question);
        if (row.ignores_picks && offered < bounds.least - item_.picks) return fails_at(row);
        Search all{.deadline = effort_ + most_effort, .order_matters = question.repeats};
        if (pick_among(question, bounds, {&all, 0, offered})) return true;
        if (effort_ < all.deadline || is_hopeless()) return false;
        if (!question.until || all.had_enough || all_are_enough(question)) return guessed_ = true;
        for (int more = 1; more <= few; ++more) {
            Search small{effort_ + most_effort, item_.picks + more};
            if (pick_among(question, bounds, {&small, 0, offered})) return true;
        }
        return false;
    }

    // Many picks are tried in one order only, until one is seen to change what else can be picked.
    bool pick_more(const Enquiry<Game>& question, Bounds bounds, Rest rest) {
        if (item_.picks >= rest.search->most_picks) return false;
        const int offered = count_options(question);
        if (offered != std::exchange(rest.count, offered)) rest.search->order_matters = true;
        if (!rest.search->order_matters && offered < bounds.least - item_.picks) return false;
        return pick_among(question, bounds, rest);
    }

    bool pick_among(const Enquiry<Game>& question, Bounds bounds, Rest rest) {
        const int from =
            rest.search->order_matters || (bounds.most <= few && !question.until) ? 0 : rest.from;
        bool found = false;
        bool stop = false;
        int position = 0;
        for_each_unpicked(situation(), question, [&](Option option) {
            if (!stop && position >= from) {
                // The pick leaves the list, so the next one takes its position.
                found = explore_with(question, option, {rest.search, position, rest.count - 1});
                stop = found || ++effort_ >= rest.search->deadline || is_hopeless();
            }
            ++position;
        });
        return found;
    }

    int count_options(const Enquiry<Game>& question) {
        int offered = 0;
        for_each_unpicked(situation(), question, [&](Option) { ++offered; });
        // Each option is looked for among the picks.
        effort_ += std::int64_t{offered + item_.picks} * (1 + item_.picks / 4);
        return offered;
    }

    RIFFLE_DETAIL_COLD bool all_are_enough(const Enquiry<Game>& question) const {
        Item all = item_;
        for_each_unpicked(situation(), question, [&](Option option) {
            all.memory.entries.push_back(to_remember(game_, question.slot, option));
            ++all.picks;
        });
        return question.until({game_, all});
    }

    const Game& game_;
    Item& item_;
    const LeanVector<Row<Game>>& rows_;
    const Row<Game>* dead_end_ = nullptr;
    std::int64_t effort_ = 0;
    std::uint16_t furthest_ = 0;
    bool guessed_ = false;
};

// Forgets the targets that are no longer legal, and says whether the item still has reason to resolve.
template <class Game>
RIFFLE_DETAIL_NOINLINE bool recheck_targets(const Game& game, typename Game::Item& item) {
    bool had_any = false;
    bool has_any = false;
    const auto announced = item;
    for (const Row<Game>& row : game.ability(item.ability).rows(AbilityStage::announcing)) {
        if (row.question == nullptr || !row.question->targets || row.skipped({game, announced})) continue;
        const Enquiry<Game>& question = *row.question;
        item.memory.remove_if([&](const Remembered& entry) {
            if (entry.slot != question.slot || entry.option.empty()) return false;
            bool legal =
                question.ranged && question.numbers({game, announced}).contains(entry.option.get<int>());
            question.options({game, announced}, [&](Option option) {
                legal = legal || (option == entry.option &&
                                  to_remember(game, entry.slot, option).generation == entry.generation);
            });
            had_any = true;
            has_any = has_any || legal;
            return !legal;
        });
    }
    return has_any || !had_any;
}

}  // namespace riffle::detail
