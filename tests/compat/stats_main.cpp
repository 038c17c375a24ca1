// Written against release 0.1.0: stats on a world with no cards.

#include "expect.hpp"

#include <riffle/stats.hpp>

#include <array>
#include <vector>

namespace compat::stats {

namespace op = riffle::op;
using riffle::CollectorOf, riffle::Modifier, riffle::Percent, riffle::TypeList;

RIFFLE_ENUM(Road, paved, muddy, uphill);
using Query = riffle::QualifierQuery<Road>;

struct Load : riffle::StatOf<riffle::StatInt<>> {};
struct Speed : riffle::StatOf<riffle::StatIntPercent<>, Road> {};
struct Echo : riffle::StatOf<riffle::StatInt<>> {};
constexpr Load load;
constexpr Speed speed;
constexpr Echo echo;
using CartStats = TypeList<Load, Speed>;

struct Part {
    std::vector<riffle::AnyModifier<CartStats>> modifiers;
};

struct Cart {
    riffle::BaseStatMap<CartStats> base;
    std::vector<Part> parts;
};

using Yard = std::array<Cart, 2>;

struct Frame {
    static void stream(const Yard& yard, std::size_t cart, CollectorOf<Load, Speed> auto& out) {
        out.from("frame").apply_all(yard[cart].base);
    }
};

struct Drag {
    static void stream(const Yard&, std::size_t cart, CollectorOf<Speed> auto& out) {
        if (out.matches(Road::uphill)) out.from("drag").add(Road::uphill, -out.value(load, cart));
    }
    static void stream(const Yard&, std::size_t cart, CollectorOf<Echo> auto& out) {
        out.add(out.value(echo, 1 - cart));
    }
};

struct Parts {
    static const auto& sources(const Yard& yard, std::size_t cart) { return yard[cart].parts; }
    static void stream(const Yard&, const Part& part, CollectorOf<Load, Speed> auto& out) {
        out.apply_all(part.modifiers);
    }
};

using Stats = riffle::StatQuerier<Yard, std::size_t, TypeList<Frame, Drag>, TypeList<Parts>>;
constexpr std::size_t wagon = 0;

Yard stock() {
    Yard yard;
    yard[wagon].base.set(load, 4).set(speed, 20);
    const auto bad_roads = riffle::Qualifier<Road>::any_of({Road::muddy, Road::uphill});
    yard[wagon].parts.push_back({{Modifier{bad_roads, speed, op::mul(Percent{50})},
                                  Modifier{Road::paved, speed, op::add(9)}, Modifier{speed, op::cap(25)}}});
    return yard;
}

void queries() {
    const Yard yard = stock();
    const Stats stats{yard};
    EXPECT(stats.value(speed, wagon) == 20);
    EXPECT(stats.value(speed, wagon, Road::paved) == 25);
    EXPECT(stats.value(speed, wagon, {Road::paved, Road::uphill}) == (20 + 9 - 4) / 2);
    EXPECT(stats.value(speed, wagon, Query::exact(Road::paved)) == 9);
    EXPECT(stats.explain(load, wagon).contributions.size() == 1);
    EXPECT(!stats.query(echo, wagon).has_value());
}

void cache() {
    riffle::Revised<Yard> yard{stock()};
    riffle::StatCache<Stats> cached;
    EXPECT(cached.value(yard, load, wagon) == 4);
    yard.edit([](Yard& carts) { carts[wagon].base.set(load, 6); });
    EXPECT(cached.value(yard, load, wagon) == 6);
}

}  // namespace compat::stats

int main() {
    compat::stats::queries();
    compat::stats::cache();
    return compat::failures;
}
