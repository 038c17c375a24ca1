#pragma once

// The columns of a game's sheets: its printed fields and its stats.

#include <riffle/sheets/detail/field_words.hpp>
#include <riffle/sheets/sheets.hpp>
#include <riffle/text/layout.hpp>

namespace riffle::detail::sheets {

template <class Game>
class Columns {
public:
    using Printed = typename Game::Printed;

    explicit Columns(const Words<Game>& words) : words_{words} {
        static_assert(HasFields<Printed>,
                      "riffle: card files fill the setup's Printed by the names of its fields. "
                      "Add RIFFLE_FIELDS(Printed, a, b) inside it.");
        for_each_member<Printed>([&]<class Field>(std::string_view name, Field Printed::*field) {
            add<Field>(std::string{name}, [field](CardBuilder<Game>&, Printed& printed, Field value) {
                printed.*field = std::move(value);
            });
        });
        using Stats = Union<typename Game::Setup::Stats, typename Game::Setup::Layers::RiffleStats>;
        Stats::for_each([&]<class S>(std::type_identity<S>) {
            if constexpr (!OfPlayers<S>)
                add<BaseOf<S>>(snake_case(type_name<S>()), [](CardBuilder<Game>& card, Printed&,
                                                              BaseOf<S> base) { card.stat(S{}, base); });
        });
    }

    const std::vector<std::string>& names() const { return names_; }

    // Fills what a column stands for, and gives the value in one spelling: none for the default. Throws a
    // `Slip`.
    std::string fill(std::size_t column, std::string_view cell, CardBuilder<Game>& card,
                     Printed& printed) const {
        std::string value;
        for (const auto& filler : fillers_)
            if (filler.first == column) value = filler.second(cell, card, printed);
        return value;
    }

    std::string reference() const {
        std::string out = text::ruled("Columns") + "  name, key, abilities, text\n";
        for (std::size_t i = 0; i < names_.size(); ++i)
            if (!takes_[i].empty()) out += text::wrapped("  " + names_[i] + ": ", takes_[i]);
        return out + '\n';
    }

private:
    // A field and a stat of one name share a column.
    template <class T>
    void add(const std::string& name, auto set) {
        const auto column =
            static_cast<std::size_t>(std::find(names_.begin(), names_.end(), name) - names_.begin());
        if (column == names_.size()) {
            names_.push_back(name);
            takes_.push_back(takes<T>());
        }
        fillers_.emplace_back(column,
                              [this, set](std::string_view cell, CardBuilder<Game>& card, Printed& printed) {
                                  T value = read<T>(cell);
                                  std::string spelt{cell};
                                  if constexpr (is_plain<T>() || HasFields<T>)
                                      spelt = to_string(value) == to_string(T{}) ? "" : to_string(value);
                                  set(card, printed, std::move(value));
                                  return spelt;
                              });
    }

    template <class T>
    static constexpr bool is_plain() {
        return std::is_arithmetic_v<T> || NamedEnum<T> || is_flags<T> || std::same_as<T, std::string>;
    }

    template <class T>
    std::string takes() const {
        const auto listed = [](Names names) {
            return text::joined(std::vector<std::string>(names.begin(), names.end()));
        };
        if (words_.riffle_readers.contains(&query_tag<T>)) return text::spelled_out(type_name<T>());
        if constexpr (is_instance<T, std::optional>) return takes<typename T::value_type>();
        else if constexpr (std::same_as<T, bool>) return "yes or no";
        else if constexpr (std::is_arithmetic_v<T>) return std::integral<T> ? "a whole number" : "a number";
        else if constexpr (NamedEnum<T>) return "one of " + listed(enum_names<T>);
        else if constexpr (is_flags<T>) return "any of " + listed(enum_names<typename T::Enum>);
        else return std::same_as<T, std::string> ? "text" : "";
    }

    template <class T>
    T read(std::string_view cell) const {
        T value{};
        if (const auto own = words_.riffle_readers.find(&query_tag<T>); own != words_.riffle_readers.end()) {
            own->second(cell, &value);
        } else if constexpr (is_instance<T, std::optional>) {
            value = read<typename T::value_type>(cell);
        } else if constexpr (std::same_as<T, bool>) {
            value = truth_in(cell);
        } else if constexpr (std::integral<T>) {
            constexpr T most = (std::numeric_limits<T>::max)();
            value = static_cast<T>(whole_number_in(
                cell, std::numeric_limits<T>::lowest(),
                std::in_range<std::int64_t>(most) ? static_cast<std::int64_t>(most) : INT64_MAX));
        } else if constexpr (std::floating_point<T>) {
            value = static_cast<T>(decimal_in(cell));
        } else if constexpr (NamedEnum<T>) {
            value = static_cast<T>(choice_in(cell, enum_names<T>));
        } else if constexpr (is_flags<T>) {
            for (const std::size_t flag : choices_in(cell, enum_names<typename T::Enum>))
                value |= static_cast<typename T::Enum>(flag);
        } else if constexpr (std::same_as<T, std::string>) {
            value = cell;
        } else {
            throw Slip{"the game cannot read this column from a sheet. Empty it, or have the game add_cell "
                       "its type"};
        }
        return value;
    }

    const Words<Game>& words_;
    std::vector<std::string> names_;
    std::vector<std::string> takes_;
    std::vector<
        std::pair<std::size_t, std::function<std::string(std::string_view, CardBuilder<Game>&, Printed&)>>>
        fillers_;
};

}  // namespace riffle::detail::sheets
