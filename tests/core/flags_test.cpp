#include "support/catch.hpp"

#include <riffle/core/flags.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/core/random.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <type_traits>

namespace flags_test {

using riffle::Flags;

RIFFLE_ENUM(Element, fire, water, air, earth);
RIFFLE_ENUM(Weapon, sword, bow);
// clang-format off
RIFFLE_ENUM(Rune, a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, b0, b1, b2, b3, b4, b5, b6, b7, b8, b9,
                  c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, d0, d1, d2, d3, d4, d5, d6, d7, d8, d9,
                  e0, e1, e2, e3, e4, e5, e6, e7, e8, e9, f0, f1, f2, f3, f4, f5, f6, f7, f8, f9,
                  g0, g1, g2, g3, g4, g5, g6, g7, g8, g9);
// clang-format on

template <class A, class B>
concept Joinable = requires(A a, B b) { a | b; };

static_assert(sizeof(Flags<Element>) == 1 && sizeof(Flags<Rune>) == 16);
static_assert(std::is_trivially_copyable_v<Flags<Rune>>);
static_assert(std::forward_iterator<Flags<Rune>::Iterator>);
static_assert(Joinable<Flags<Element>, Element> && Joinable<Element, Flags<Element>>);
static_assert(!Joinable<Flags<Element>, Weapon> && !Joinable<Flags<Element>, Flags<Weapon>>);
static_assert(!std::is_constructible_v<Flags<Element>, Element, Weapon>);
static_assert(Flags{Element::fire, Element::air}.contains(Element::air));
static_assert(~Flags{Element::fire, Element::air} == Flags{Element::water, Element::earth});
static_assert(Flags<Rune>::all().size() == 70 && (~Flags<Rune>::all()).empty());
static_assert(Flags{Element::fire} == Element::fire && Flags{Element::fire, Element::air} != Element::fire);

TEST_CASE("flags print by name, in the order of declaration") {

    CHECK(fmt::format("{}", Flags{Element::earth, Element::fire}) == "fire earth");
    CHECK(fmt::format("{}", Flags<Element>{}) == "none");
    CHECK(fmt::format("{:>8}", Flags{Rune::g9, Rune::a0}) == "   a0 g9");
}

TEST_CASE("flags refuse a value that is no enumerator") {
    CHECK_THROWS_WITH(Flags{static_cast<Element>(4)}, "riffle: 4 is not an enumerator of Element");
}

TEST_CASE("more than 64 flags behave as a set") {
    riffle::Random random{1};
    const auto draw = [&](Flags<Rune>& flags, std::set<Rune>& model) {
        for (std::size_t left = random.below(12); left > 0; --left) {
            const auto rune = static_cast<Rune>(58 + random.below(12));
            flags |= rune;
            model.insert(rune);
        }
    };
    for (int round = 0; round < 300; ++round) {
        Flags<Rune> a, b;
        std::set<Rune> in_a, in_b;
        draw(a, in_a);
        draw(b, in_b);
        REQUIRE(std::equal(a.begin(), a.end(), in_a.begin(), in_a.end()));
        REQUIRE(a.size() == in_a.size());
        REQUIRE(a.contains(b) == std::includes(in_a.begin(), in_a.end(), in_b.begin(), in_b.end()));
        REQUIRE(a.overlaps(b) ==
                std::any_of(in_b.begin(), in_b.end(), [&](Rune r) { return in_a.contains(r); }));
        REQUIRE((a == b) == (in_a == in_b));
        REQUIRE((riffle::hash(a) == riffle::hash(b)) == (in_a == in_b));
        bool same = true;
        for (const Rune rune : riffle::enum_values<Rune>) {
            const bool x = in_a.contains(rune);
            const bool y = in_b.contains(rune);
            same = same && (a | b).contains(rune) == (x || y) && (a & b).contains(rune) == (x && y) &&
                   (a ^ b).contains(rune) == (x != y) && (a - b).contains(rune) == (x && !y) &&
                   (~a).contains(rune) == !x;
        }
        REQUIRE(same);
    }
}

}  // namespace flags_test
