#pragma once

// The default numbering of moves. Each type of move has a range of numbers, in which each field is a digit.

#include <riffle/cards/filters.hpp>
#include <riffle/match/detail/stable_name.hpp>
#include <riffle/match/move.hpp>
#include <riffle/runtime/detail/learning/card_rows.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::detail::runtime {

// One field of a type of move.
struct Digit {
    std::vector<std::string> values{};
    std::vector<std::size_t> of_row{};  // For a card.
};

// The numbers of one type of move. It has none if a field is not a digit, or if they would be too many.
struct NumberRange {
    static constexpr std::size_t most = 4096;

    std::string name{};
    std::vector<Digit> digits{};
    std::size_t first = 0;
    std::size_t size = 1;

    RIFFLE_DETAIL_COLD void add(Digit digit) {
        size *= digit.values.size();
        if (size > most) size = 0;
        digits.push_back(std::move(digit));
    }

    // Such as `Summon(you.Hand.2, left)`.
    RIFFLE_DETAIL_COLD std::string name_of(std::size_t number) const {
        std::string fields;
        for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
            fields = digit->values[number % digit->values.size()] + (fields.empty() ? "" : ", ") + fields;
            number /= digit->values.size();
        }
        return fields.empty() ? name : name + '(' + fields + ')';
    }
};

template <class Game>
class Numbering {
public:
    RIFFLE_DETAIL_COLD Numbering(const CardRows<Game>& rows, const Catalog<Game>& catalog)
        : rows_{rows}, row_names_{rows.names()} {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            abilities_ = (std::max)(abilities_, position_among(catalog, DefinitionID{i}, AbilityID{}));
        ActionsOf<Game>::for_each([&]<class Action>(std::type_identity<Action>) {
            NumberRange& range = ranges_.emplace_back(NumberRange{.name = std::string{type_name<Action>()}});
            std::size_t input = 0;
            for_each_member<Action>([&]<class Field, class Owner>(std::string_view, Field Owner::*) {
                range.add(digit_for<Field>(Conjuncts<CostAndFilterOf<Action>>{}, input++));
            });
            range.first = std::exchange(size_, size_ + range.size);
        });
    }

    std::size_t size() const { return size_; }

    RIFFLE_DETAIL_COLD std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const NumberRange& range : ranges_)
            for (std::size_t i = 0; i < range.size; ++i) all.push_back(range.name_of(i));
        return all;
    }

    // It is `no_row` for a move that has no number of its own.
    RIFFLE_DETAIL_FLATTEN std::size_t number(const ActionOf<Game>& any) const {
        const NumberRange& range = ranges_[any.which().index()];
        std::size_t number = 0;
        bool fits = range.size > 0;
        any.visit([&](const auto& action) {
            const Digit* digit = range.digits.data();
            CardID card;
            riffle::for_each_field(action, [&](std::string_view, const auto& field) {
                const std::size_t value = this->value_of(field, *digit, card);
                fits = fits && value < digit->values.size();
                number = number * digit->values.size() + value;
                ++digit;
            });
        });
        return fits ? range.first + number : no_row;
    }

private:
    static constexpr std::size_t small_numbers = 16;

    // Where an ability comes among a card's activated ones, or else how many those are.
    static std::size_t position_among(const Catalog<Game>& catalog, DefinitionID card, AbilityID wanted) {
        std::size_t position = 0;
        for (const AbilityID id : catalog[card].abilities) {
            if (id == wanted) break;
            if (catalog[id].kind == AbilityKind::activated) ++position;
        }
        return position;
    }

    template <class T>
    std::size_t value_of([[maybe_unused]] const T& field, [[maybe_unused]] const Digit& digit,
                         [[maybe_unused]] CardID& last_card) const {
        if constexpr (std::same_as<T, CardID>) {
            last_card = field;
            const std::size_t row = rows_.row_of(field);
            return row == no_row ? no_row : digit.of_row[row];
        } else if constexpr (std::same_as<T, PlayerID>) {
            return rows_.seat_of(field);
        } else if constexpr (std::same_as<T, AbilityID>) {
            const Game& game = rows_.game();
            if (!field || !rows_.knows(last_card) || game.ability(field).kind != AbilityKind::activated ||
                game.ability(field).printed_on != game.card(last_card).definition)
                return no_row;
            const DefinitionID card = game.card(last_card).definition;
            const std::size_t position = position_among(game.catalog(), card, field);
            return position < position_among(game.catalog(), card, {}) ? position : no_row;
        } else if constexpr (std::same_as<T, Option>) {
            return option_value(field);
        } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
            return static_cast<std::size_t>(field);
        } else {
            return no_row;
        }
    }

    // The rows, the seats, no and yes, and then the small numbers.
    std::size_t option_value(const Option& option) const {
        if (const auto card = option.get_if<CardID>()) return rows_.row_of(*card);
        if (const auto player = option.get_if<PlayerID>())
            return rows_.seat_of(*player) == no_row ? no_row : rows_.size() + rows_.seat_of(*player);
        const std::size_t no = rows_.size() + rows_.seats();
        if (const auto yes = option.get_if<bool>()) return no + (*yes ? 1 : 0);
        const int number = option.get_if<int>().value_or(-1);
        return number < 0 ? no_row : no + 2 + static_cast<std::size_t>(number);
    }

    template <class T, class Filters>
    Digit digit_for([[maybe_unused]] Filters filters, [[maybe_unused]] std::size_t input) const {
        Digit digit;
        if constexpr (std::same_as<T, CardID>) {
            std::vector<bool> allowed(rows_.size(), true);
            [&]<class... Each>(TypeList<Each...>) { (this->narrow(allowed, input, Each{}), ...); }(filters);
            return card_digit(allowed);
        } else if constexpr (std::same_as<T, PlayerID>) {
            add_seats(digit);
        } else if constexpr (std::same_as<T, AbilityID>) {
            add_numbers(digit, abilities_);
        } else if constexpr (std::same_as<T, Option>) {
            digit.values = row_names_;
            add_seats(digit);
            digit.values.insert(digit.values.end(), {"no", "yes"});
            add_numbers(digit, small_numbers);
        } else if constexpr (std::same_as<T, bool>) {
            digit.values = {"no", "yes"};
        } else if constexpr (NamedEnum<T>) {
            digit.values.assign(enum_names<T>.begin(), enum_names<T>.end());
        } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
            add_numbers(digit, small_numbers);
        }
        return digit;
    }

    RIFFLE_DETAIL_COLD void add_seats(Digit& digit) const {
        for (std::size_t seat = 0; seat < rows_.seats(); ++seat) digit.values.push_back(seat_name(seat));
    }

    RIFFLE_DETAIL_COLD static void add_numbers(Digit& digit, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) digit.values.push_back(std::to_string(i));
    }

    RIFFLE_DETAIL_COLD Digit card_digit(const std::vector<bool>& allowed) const {
        Digit digit;
        for (std::size_t row = 0; row < allowed.size(); ++row) {
            digit.of_row.push_back(allowed[row] ? digit.values.size() : no_row);
            if (allowed[row]) digit.values.push_back(row_names_[row]);
        }
        return digit;
    }

    // A filter that names zones spares the numbers of all other rows.
    template <std::size_t Input, class Filter>
    static void narrow(std::vector<bool>& /*allowed*/, std::size_t /*input*/, Conjunct<Input, Filter>) {}
    template <std::size_t Input, class... Zs>
    void narrow(std::vector<bool>& allowed, std::size_t input, Conjunct<Input, CardIn<Zs...>>) const {
        if (input == Input) keep_only(allowed, std::array{rows_.template block<Zs>(0)...});
    }
    template <std::size_t Input, class... Zs>
    void narrow(std::vector<bool>& allowed, std::size_t input,
                Conjunct<Input, OpponentsCardIn<Zs...>>) const {
        std::vector<Block> blocks;
        for (std::size_t seat = 1; seat < rows_.seats(); ++seat)
            (blocks.push_back(rows_.template block<Zs>(seat)), ...);
        if (input == Input) keep_only(allowed, blocks);
    }

    using Block = typename CardRows<Game>::Block;

    RIFFLE_DETAIL_COLD static void keep_only(std::vector<bool>& allowed, std::span<const Block> blocks) {
        for (std::size_t row = 0; row < allowed.size(); ++row)
            if (std::none_of(blocks.begin(), blocks.end(),
                             [&](Block block) { return row - block.first < block.size; }))
                allowed[row] = false;
    }

    const CardRows<Game>& rows_;
    std::vector<std::string> row_names_;
    std::size_t abilities_ = 0;
    std::vector<NumberRange> ranges_;  // In the order of the game's actions.
    std::size_t size_ = 0;
};

}  // namespace riffle::detail::runtime
