#include "support/catch.hpp"
#include "support/failure.hpp"

#include <riffle/core.hpp>

#include <algorithm>
#include <vector>

namespace storage_test {

using Catch::Matchers::ContainsSubstring;
using riffle::CardID, riffle::CardRef, riffle::Duration, riffle::PlayerID, riffle::Timestamp;
using support::failure_of;

// [storage]
using Small = riffle::Fixed<riffle::Capacity{.cards = 60, .players = 2}>;
using Unbounded = riffle::Growing<4>;  // Up to four players.
// [/storage]

TEST_CASE("fixed storage is plain data, and growing storage has no such limit") {
    STATIC_REQUIRE(std::is_trivially_copyable_v<riffle::CardList<Small>>);
    STATIC_REQUIRE(riffle::CardList<Small>::max_size() == 60);
    riffle::Vector<Unbounded, int, 2> list{1, 2};
    list.push_back(3);
    CHECK(list.size() == 3);
}

TEST_CASE("a fixed vector does what a std::vector does") {
    riffle::Random random{1};
    riffle::FixedVector<int, 8> fixed;
    std::vector<int> model;
    for (int step = 0; step < 2000; ++step) {
        const auto at = static_cast<std::ptrdiff_t>(random.below(model.size() + 1));
        const auto rest = model.size() - static_cast<std::size_t>(at);
        if (model.size() < 8 && random.below(3) > 0) {
            fixed.insert(fixed.begin() + at, step);
            model.insert(model.begin() + at, step);
        } else if (random.flip()) {
            const auto end = at + static_cast<std::ptrdiff_t>(random.below(rest + 1));
            fixed.erase(fixed.begin() + at, fixed.begin() + end);
            model.erase(model.begin() + at, model.begin() + end);
        } else {
            model.resize(random.below(9));
            fixed.resize(model.size());
        }
        REQUIRE(std::equal(fixed.begin(), fixed.end(), model.begin(), model.end()));
    }
}

TEST_CASE("going past a fixed vector's end or capacity fails, and loses nothing") {
    riffle::FixedVector<int, 2> full{1, 2}, empty;
    CHECK_THAT(failure_of([&] { full.push_back(3); }), ContainsSubstring("Raise its Capacity"));
    CHECK_THAT(failure_of([&] { full.insert(full.begin(), 3); }), ContainsSubstring("is full"));
    CHECK_THAT(failure_of([&] { full[2] = 3; }), ContainsSubstring("index 2"));
    CHECK_THAT(failure_of([&] { empty.pop_back(); }), ContainsSubstring("outside"));
    CHECK(full == riffle::FixedVector<int, 2>{1, 2});
    CHECK(empty.empty());
}

TEST_CASE("each seat has its own value") {
    riffle::PerPlayer<int, 3> life{20};
    life[PlayerID{1}] -= 5;
    CHECK(life.seats == std::array{20, 15, 20});
    CHECK_THAT(failure_of([&] { life[PlayerID{3}] = 0; }), ContainsSubstring("no seat for player 4"));
}

std::vector<int> payloads(const riffle::LastingList<int>& list) {
    std::vector<int> found;
    for (const auto& row : list) found.push_back(row.what);
    return found;
}

TEST_CASE("what lasts through a player's next turn outlasts the rest of their present one") {
    riffle::LastingList<int> list;
    list.add({.what = 1, .duration = Duration::until_end_of_turn()});
    list.add({.what = 2, .duration = Duration::through_next_turn_of(PlayerID{0})});
    list.add({.what = 3, .duration = Duration::for_good()});
    for (const PlayerID next : {PlayerID{1}, PlayerID{0}}) {
        list.end_turn();
        list.begin_turn(next);
        CHECK(payloads(list) == std::vector{2, 3});
    }
    list.end_turn();
    CHECK(payloads(list) == std::vector{3});
}

TEST_CASE("an effect ends with its target, and with its source or condition only if it says so") {
    const CardRef gone{CardID{0}, Timestamp{1}};
    riffle::LastingList<int> list;
    list.add({.what = 1, .target = gone});
    list.add({.what = 2, .source = gone});
    list.add({.what = 3, .source = gone, .duration = Duration::while_source_stays()});
    list.add({.what = 4, .duration = Duration::while_condition_holds()});
    CHECK(list.expire([](CardRef) { return false; }, [](const auto&) { return false; }));
    CHECK(payloads(list) == std::vector{2});
}

}  // namespace storage_test
