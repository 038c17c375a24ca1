#pragma once

#include <riffle/core.hpp>

#include <array>
#include <string>
#include <string_view>

namespace duel {

/// The kinds of mana. In a cost, `plain` can be paid with any kind.
RIFFLE_ENUM(Colour, plain, flame, tide, grove);

/// A cost, or the contents of a pool.
struct Mana {
    std::array<int, riffle::enum_count<Colour>> amounts{};
    RIFFLE_FIELDS(Mana, amounts);

    constexpr int& operator[](Colour colour) { return amounts[static_cast<std::size_t>(colour)]; }
    constexpr int operator[](Colour colour) const { return amounts[static_cast<std::size_t>(colour)]; }

    constexpr int total() const { return amounts[0] + amounts[1] + amounts[2] + amounts[3]; }

    constexpr Mana& operator+=(const Mana& more) {
        for (const Colour colour : riffle::enum_values<Colour>) (*this)[colour] += more[colour];
        return *this;
    }

    /// Whether this much mana can pay a cost.
    constexpr bool covers(const Mana& cost) const {
        for (const Colour colour : {Colour::flame, Colour::tide, Colour::grove})
            if ((*this)[colour] < cost[colour]) return false;
        return total() >= cost.total();
    }
};

inline constexpr std::string_view colour_letters = " FTG";

/// Reads mana such as "2FF": a digit for plain mana, and a letter for each Flame, Tide or Grove.
constexpr Mana mana(std::string_view text) {
    Mana read;
    if (text.ends_with(".0")) text.remove_suffix(2);  // As a spreadsheet may save a number.
    for (const char symbol : text) {
        const std::size_t colour = colour_letters.find(symbol, 1);
        if (symbol >= '0' && symbol <= '9') read[Colour::plain] = 10 * read[Colour::plain] + (symbol - '0');
        else if (colour != std::string_view::npos) ++read.amounts[colour];
        else riffle::fail("'{}' is not mana. Write digits and the letters F, T and G.", text);
        if (read[Colour::plain] > 9999)
            riffle::fail("'{}' is too much mana. Write at most four digits.", text);
    }
    return read;
}

/// Mana as `mana` reads it.
inline std::string to_text(const Mana& amount) {
    std::string text;
    if (amount[Colour::plain] > 0 || amount.total() == 0) text = std::to_string(amount[Colour::plain]);
    for (std::size_t colour = 1; colour < amount.amounts.size(); ++colour)
        text.append(static_cast<std::size_t>(amount.amounts[colour]), colour_letters[colour]);
    return text;
}

}  // namespace duel
