#include "support/catch.hpp"

#include <riffle/core/print.hpp>
#include <riffle/core/random.hpp>
#include <riffle/stats.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace values_test {

using namespace riffle;
using Catch::Matchers::ContainsSubstring;

template <class T>
constexpr T highest = std::numeric_limits<T>::max();
template <class T>
constexpr T lowest = std::numeric_limits<T>::lowest();

template <class Value, class... Operations>
constexpr auto after(Operations... operations) {
    Value value{};
    (value.apply(operations), ...);
    return value.evaluate();
}

RIFFLE_ENUM(Letter, a, b, c);

static_assert(after<StatInt<>>(op::add(12), op::mul(4), op::cap(99), op::floor(0)) == 48);
static_assert(riffle::detail::OperationOn<op::Add<int>, StatFloat<>> &&
              riffle::detail::OperationOn<op::Mul<Percent>, StatIntFraction<>>);
static_assert(!riffle::detail::OperationOn<op::Add<double>, StatInt<>> &&
              !riffle::detail::OperationOn<op::Mul<Percent>, StatInt<>>);
static_assert(!riffle::detail::OperationOn<op::Mul<double>, StatIntFraction<>> &&
              !riffle::detail::OperationOn<op::Add<int>, StatMultiplier<>>);
static_assert(!riffle::detail::OperationOn<op::AddPercent, StatIntPercent<>> &&
              !riffle::detail::OperationOn<op::Grant<int>, StatExists>);
static_assert(!std::is_constructible_v<StatOperation<StatExists>, op::Deny<bool>>);
static_assert(std::is_trivially_copyable_v<StatOperation<StatFloat<>>>);

// Rounds 2.5, -2.5, 0.4, -0.4 and 0, after as many pairs of factors that cancel as `detours` says.
template <Rounding How>
std::array<int, 5> rounded(int detours) {
    std::array<int, 5> tenths{25, -25, 4, -4, 0};
    for (int& number : tenths) {
        StatIntFraction<int, How> value;
        value.apply(op::add(number));
        value.apply(op::mul(Fraction{1, 10}));
        for (int i = 0; i < detours; ++i) {
            value.apply(op::mul(Fraction{highest<int> - i, -7}));
            value.apply(op::mul(Fraction{-7, highest<int> - i}));
        }
        number = value.evaluate();
    }
    return tenths;
}

TEST_CASE("each rounding gives its row, however long the product") {
    for (const int detours : {0, 30}) {
        CHECK(rounded<Rounding::truncate>(detours) == std::array{2, -2, 0, 0, 0});
        CHECK(rounded<Rounding::floor>(detours) == std::array{2, -3, 0, -1, 0});
        CHECK(rounded<Rounding::ceil>(detours) == std::array{3, -2, 1, 0, 0});
        CHECK(rounded<Rounding::round>(detours) == std::array{3, -3, 0, 0, 0});
        CHECK(rounded<Rounding::truncate_signed>(detours) == std::array{2, -2, 1, -1, 0});
    }
}

TEST_CASE("integer kinds sum, multiply, round once, cap and floor") {
    CHECK(after<StatInt<>>(op::add(12), op::mul(4), op::cap(99), op::floor(0)) == 48);
    CHECK(after<StatInt<>>(op::add(7), op::cap(3), op::floor(5)) == 5);
    CHECK(after<StatInt<>>(op::add(7), op::cap(6), op::cap(4), op::floor(1), op::floor(2)) == 4);
    CHECK(after<StatInt<>>(op::add(7), op::mul(-2)) == -14);
    CHECK(after<StatIntPercent<>>(op::add(10), op::mul(Percent{150}), op::mul(Percent{150})) == 22);
    CHECK(after<StatIntAdditivePercent<>>(op::add(10), op::add(Percent{50}), op::add(Percent{50})) == 20);
    CHECK(after<StatIntFraction<>>(op::add(5), op::mul(Fraction{1, 3}), op::mul(Fraction{3, 1})) == 5);
}

TEST_CASE("the highest floor applies, and only integer kinds round: towards zero by default") {
    CHECK(after<StatInt<>>(op::floor(3), op::floor(8), op::floor(5)) == 8);
    CHECK(after<StatFloat<>>(op::floor(0.5), op::floor(1.5), op::floor(1)) == 1.5F);
    CHECK(after<StatIntPercent<>>(op::add(-5), op::mul(Percent{50})) == -2);
    CHECK(after<StatIntAdditivePercent<>>(op::add(-5), op::add(Percent{-50})) == -2);
    const auto weak = op::add(Percent{-75});
    CHECK(after<StatIntAdditivePercent<>>(op::add(10), weak, weak, op::add(-30), op::floor(0)) == 0);
    CHECK(after<StatFloatAdditivePercent<>>(op::add(10), weak, weak, op::add(-30), op::floor(0)) == 0);
    CHECK(after<StatIntFraction<>>(op::add(-5), op::mul(Fraction{1, 2})) == -2);
    CHECK(after<StatFloat<>>(op::add(-5), op::mul(0.5)) == -2.5F);
}

TEST_CASE("integers saturate once, at the end") {
    using Long = StatInt<std::int64_t>;
    constexpr auto top = highest<std::int64_t>;
    constexpr auto bottom = lowest<std::int64_t>;
    CHECK(after<StatInt<std::int32_t>>(op::add(2147483647), op::add(9), op::add(-4)) == 2147483647);
    CHECK(after<StatInt<std::int32_t>>(op::add(2147483647), op::add(9), op::add(-9)) == 2147483647);
    CHECK(after<StatInt<std::uint8_t>>(op::add(200), op::mul(2)) == 255);
    CHECK(after<Long>(op::add(top), op::add(top), op::add(top), op::add(-top), op::add(-top), op::add(-1)) ==
          top - 1);
    CHECK(after<Long>(op::add(bottom), op::mul(-1)) == top);
    CHECK(after<Long>(op::add(1), op::mul(bottom)) == bottom);
    CHECK(after<Long>(op::add(top), op::add(1), op::mul(-1)) == bottom);
    CHECK(after<Long>(op::add(top), op::mul(top), op::mul(top), op::mul(0)) == 0);
    CHECK(after<StatIntFraction<std::int64_t>>(op::add(top), op::add(top), op::add(top),
                                               op::mul(Fraction{1, 3})) == top);
    CHECK(after<StatIntFraction<std::int64_t>>(op::add(bottom), op::add(bottom), op::mul(Fraction{1, 4})) ==
          bottom / 2);
}

TEST_CASE("forty percentages are still exact") {
    StatIntPercent<std::int64_t> value;
    value.apply(op::add(1));
    for (int i = 0; i < 40; ++i) value.apply(op::mul(Percent{150}));
    CHECK(value.evaluate() == static_cast<std::int64_t>(12157665459056928801ULL >> 40U));  // 3^40 / 2^40
}

TEST_CASE("float kinds give their rows") {
    CHECK(after<StatFloat<>>(op::add(1.5), op::add(2), op::mul(2), op::cap(6.5)) == 6.5F);
    CHECK(after<StatFloat<>>(op::add(1.5), op::cap(1), op::floor(2)) == 2.0F);
    CHECK(after<StatFloatAdditivePercent<>>(op::add(8), op::add(Percent{50}), op::add(Percent{-25})) ==
          10.0F);
    CHECK(after<StatMultiplier<>>(op::mul(1.5), op::mul(2), op::cap(2.5)) == 2.5F);
    CHECK(after<StatMultiplier<>>() == 1.0F);
}

TEST_CASE("floats saturate, and never hold an infinity") {
    constexpr float top = highest<float>;
    CHECK(after<StatFloat<>>(op::add(top), op::mul(top)) == top);
    CHECK(after<StatFloat<>>(op::add(top), op::add(top), op::add(-top)) == top);
    StatMultiplier<> seesaw;
    for (int i = 0; i < 20; ++i) seesaw.apply(op::mul(0x1p100F));
    for (int i = 0; i < 20; ++i) seesaw.apply(op::mul(0x1p-100F));
    CHECK(seesaw.evaluate() == 1.0F);
    CHECK_THAT(to_string(StatFloat<>{}), ContainsSubstring("cap: none, floor: none"));
}

TEST_CASE("an operand that is no number, or does not fit, is refused") {
    CHECK_THROWS_WITH(op::add(std::nan("")), ContainsSubstring("must be a finite number"));
    CHECK_THROWS_WITH(op::cap(std::numeric_limits<float>::infinity()), ContainsSubstring("finite"));
    CHECK_THROWS_WITH(after<StatFloat<>>(op::add(1e300)), ContainsSubstring("finite"));
    CHECK_THROWS_WITH(after<StatInt<std::int8_t>>(op::add(300)), ContainsSubstring("300 does not fit"));
    CHECK_THROWS_WITH(Fraction(1, 0), ContainsSubstring("1/0"));
}

TEST_CASE("a denial beats a grant") {
    using enum Letter;
    CHECK(after<StatFlags<Letter>>(op::deny(b), op::grant(Flags{a, b}), op::grant(c)) == Flags{a, c});
    CHECK(after<StatSet<std::string>>(op::deny("B"), op::grant("C"), op::grant("B"), op::grant("A"),
                                      op::grant("A")) == std::vector<std::string>{"A", "C"});
    CHECK(after<StatExists>(op::grant(true), op::grant(false)));
    CHECK_FALSE(after<StatExists>(op::grant(false)));
}

TEST_CASE("a once-stat counts its values") {
    CHECK(fmt::to_string(after<StatOnce<int>>()) == "NotFound");
    CHECK(fmt::to_string(after<StatOnce<int>>(op::give(3))) == "Found(3)");
    CHECK(fmt::to_string(after<StatOnce<int>>(op::give(3), op::give(3))) == "FoundMultiple");
    CHECK(after<StatOnce<int>>(op::give(3)).is(3));
    CHECK(after<StatOnce<int>>(op::give(3), op::give(3)).value_or(-1) == -1);
    CHECK_THROWS_WITH(*after<StatOnce<int>>(), ContainsSubstring("not_found"));
}

// Shuffles a list of operations, and splits it in two to be joined: the components never differ.
template <class Value, class Draw>
void check_any_order(Draw draw) {
    Random random{3};
    for (int round = 0; round < 150; ++round) {
        std::vector<StatOperation<Value>> operations(random.below(round % 2 == 0 ? 6 : 80));
        Value expected{};
        for (auto& operation : operations) (operation = draw(random)).apply_to(expected);
        random.shuffle(operations);
        std::array<Value, 2> halves{};
        for (const auto& operation : operations) operation.apply_to(halves[random.below(2)]);
        halves[0].join(halves[1]);
        REQUIRE((halves[0] == expected));
        REQUIRE((halves[0].evaluate() == expected.evaluate()));
    }
}

template <class T>
T number(Random& random) {
    constexpr std::array<T, 4> extremes{highest<T>, lowest<T>, highest<T> - 1, std::numeric_limits<T>::min()};
    if (random.below(4) == 0) return extremes[random.below(4)];
    return static_cast<T>(static_cast<T>(random.below(400)) - 150) / 7;
}

template <class Value, class T, class Scale>
void check_numbers(Scale scale) {
    check_any_order<Value>([&](Random& random) -> StatOperation<Value> {
        const std::size_t kind = random.below(40);
        if (kind == 0) return op::cap(number<T>(random));
        if (kind == 1) return op::floor(number<T>(random));
        if constexpr (riffle::detail::OperationOn<op::Add<T>, Value>)
            if (kind < 24) return op::add(number<T>(random));
        return scale(random);
    });
}

TEST_CASE("any order of operations, extreme ones included, gives the same value") {
    using Long = std::int64_t;
    const auto add_percent = [](Random& random) { return op::add(Percent{number<int>(random)}); };
    check_numbers<StatInt<>, int>([](Random& random) { return op::mul(number<int>(random)); });
    check_numbers<StatInt<Long>, Long>([](Random& random) { return op::mul(number<Long>(random)); });
    check_numbers<StatIntPercent<>, int>(
        [](Random& random) { return op::mul(Percent{number<int>(random)}); });
    check_numbers<StatIntAdditivePercent<Long>, Long>(add_percent);
    check_numbers<StatIntFraction<Long, Rounding::round>, Long>([](Random& random) {
        const int top = number<int>(random);
        const int bottom = number<int>(random);
        return op::mul(Fraction{top, bottom == 0 ? 1 : bottom});
    });
    check_numbers<StatFloat<>, float>([](Random& random) { return op::mul(number<float>(random)); });
    check_numbers<StatFloatAdditivePercent<double>, double>(add_percent);
    check_numbers<StatMultiplier<double>, double>(
        [](Random& random) { return op::mul(number<double>(random)); });

    check_any_order<StatFlags<Letter>>([](Random& random) -> StatOperation<StatFlags<Letter>> {
        const auto letter = static_cast<Letter>(random.below(3));
        if (random.flip()) return op::grant(letter);
        return op::deny(letter);
    });
    check_any_order<StatSet<std::size_t>>([](Random& random) -> StatOperation<StatSet<std::size_t>> {
        if (random.flip()) return op::grant(random.below(30));
        return op::deny(random.below(30));
    });
    check_any_order<StatExists>([](Random& random) { return op::grant(random.below(4) == 0); });
    check_any_order<StatOnce<bool>>([](Random& random) { return op::give(random.flip()); });
}

TEST_CASE("components joined with themselves count twice") {
    StatIntPercent<> value;
    value.apply(op::add(1));
    for (int i = 0; i < 10; ++i) value.apply(op::mul(Percent{200}));
    value.join(value);
    CHECK(value.evaluate() == 2 * (1 << 20));
}

}  // namespace values_test
