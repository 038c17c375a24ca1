#include "support/arena_scenario.hpp"

#include <algorithm>
#include <vector>

// The worked example of docs/timing.md. The bag has a game of its own, in bag_test.cpp.
namespace order_test {

using namespace arena;
using namespace riffle::effects;

// [own-order]
struct WeakestFirst {
    static constexpr bool players_choose = false;

    // Whether `a` goes on the stack before `b`, and so resolves after it.
    static bool goes_first(const auto& game, const auto& a, const auto& b) {
        if (game.life[a.controller] == game.life[b.controller]) return a.id > b.id;
        return game.life[a.controller] > game.life[b.controller];
    }
};
// [/own-order]

// The cards of the waiting triggers, in the order in which a policy would have them resolve.
template <riffle::OrderPolicy<Game> Order>
Names resolving_under(const Game& game) {
    std::vector<Game::Item> items(game.stack().waiting.begin(), game.stack().waiting.end());
    std::sort(items.begin(), items.end(),
              [&](const Game::Item& a, const Game::Item& b) { return Order::goes_first(game, b, a); });
    Names keys;
    for (const Game::Item& item : items) keys.push_back(game.definition(item.source.card).key);
    return keys;
}

TEST_CASE("each order policy resolves the same three triggers in its own order") {
    Names resolved;
    const auto sign = [&](riffle::Context<Game>& context) {
        resolved.push_back(context.game.definition(context.item.source.card).key);
    };
    Pool own = make_pool();
    for (const char* key : {"Ash", "Birch", "Cedar"}) creature(own, key).on_damage(itself, sign);
    auto s = Arena{own}.board(alice, {"Ash"}).board(bob, {"Birch"}).board(alice, {"Cedar"});
    s->life[bob] = 10;
    for (const char* key : {"Cedar", "Ash", "Birch"}) s->raise(Damage{s.card(key), 1});

    CHECK(resolving_under<riffle::OrderOfArrival>(s.game()) == Names{"Cedar", "Ash", "Birch"});
    CHECK(resolving_under<riffle::OrderOfPlay>(s.game()) == Names{"Ash", "Birch", "Cedar"});
    CHECK(resolving_under<WeakestFirst>(s.game()) == Names{"Birch", "Cedar", "Ash"});

    SECTION("the active player keeps the order") {
        s.done();
        CHECK(resolved == Names{"Birch", "Ash", "Cedar"});
    }
    SECTION("the active player picks the other first") {
        s.choose("Ash");
        CHECK(resolved == Names{"Birch", "Cedar", "Ash"});
    }
}

}  // namespace order_test
