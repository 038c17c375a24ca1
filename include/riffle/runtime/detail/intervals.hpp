#pragma once

// 95% intervals.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace riffle::detail::runtime {

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] bool holds(double other) const { return low <= other && other <= high; }
};

inline constexpr double z_95 = 1.959964;

// Wilson's interval, which stays sound for few games and for rates near 0 or 1.
[[nodiscard]] inline Estimate wilson(double rate, double n) {
    const double pull = z_95 * z_95 / n;
    const double centre = (rate + pull / 2) / (1 + pull);
    const double reach = z_95 * std::sqrt(rate * (1 - rate) / n + pull / (4 * n)) / (1 + pull);
    return {rate, std::clamp(centre - reach, 0.0, rate), std::clamp(centre + reach, rate, 1.0)};
}

[[nodiscard]] inline Estimate wilson(std::uint64_t wins, std::uint64_t games) {
    return wilson(static_cast<double>(wins) / static_cast<double>(games), static_cast<double>(games));
}

// Newcombe's interval for one rate minus another, from their own.
[[nodiscard]] inline Estimate newcombe(const Estimate& a, const Estimate& b) {
    const double lead = a.value - b.value;
    return {lead, lead - std::hypot(a.value - a.low, b.high - b.value),
            lead + std::hypot(a.high - a.value, b.value - b.low)};
}

// Student's factor. The formula is within 0.2% of it from five degrees of freedom on.
[[nodiscard]] inline double t_95(std::size_t freedom) {
    constexpr std::array few{12.706, 4.303, 3.182, 2.776};
    if (freedom <= few.size()) return few[(std::max)(freedom, std::size_t{1}) - 1];
    const auto n = static_cast<double>(freedom);
    return std::sqrt(n * std::expm1(z_95 * z_95 * (n - 1.5) / ((n - 1) * (n - 1))));
}

// A figure, and how it shifts as each group of games is left out. That gives its error whatever ties the
// observations of one game together, such as two seats with one deck, or two runs of one seed.
struct Jackknife {
    // A prime, so that each group gets every seating in turn.
    static constexpr std::size_t most_groups = 101;

    double value = 0;
    std::array<double, most_groups> shifts{};
    std::size_t groups = 0;  // How many have a game that bears on it.
    double worth = 0;        // How many observations it rests on.

    // Both must come from the same groups of games.
    friend Jackknife operator-(Jackknife a, const Jackknife& b) {
        a.value -= b.value;
        for (std::size_t group = 0; group < most_groups; ++group) a.shifts[group] -= b.shifts[group];
        a.groups = (std::min)(a.groups, b.groups);
        a.worth = (std::min)(a.worth, b.worth);
        return a;
    }

    // Half the width of Student's interval.
    [[nodiscard]] double margin() const {
        double sum = 0;
        double squares = 0;
        for (const double shift : shifts) {
            sum += shift;
            squares += shift * shift;
        }
        const auto count = static_cast<double>((std::max)(groups, std::size_t{2}));
        const double variance = (std::max)(0.0, squares - sum * sum / count) * (count - 1) / count;
        return t_95(groups - 1) * std::sqrt(variance);
    }

    // Games that all agree show no spread, yet prove little. So it has the margins of Wilson's interval.
    [[nodiscard]] Estimate within(double least, double most) const {
        const double pull = z_95 * z_95 / worth;
        const double reach = (std::max)(std::hypot(margin(), pull / 2), pull / (1 + pull));
        return {value, (std::max)(least, value - reach), (std::min)(most, value + reach)};
    }
};

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

}  // namespace riffle::detail::runtime
