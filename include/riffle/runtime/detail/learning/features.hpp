#pragma once

// Any listed value as a fixed count of numbers. One walk both names them and writes them.

#include <riffle/core/flags.hpp>
#include <riffle/match/detail/stable_name.hpp>
#include <riffle/match/secret.hpp>
#include <riffle/runtime/detail/learning/card_rows.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace riffle::detail::runtime {

// Writes over zeros.
struct FeatureWriter {
    static constexpr bool names_them = false;
    float* next;

    void put(float value) { *next++ = value; }
    void skip(std::size_t count) { next += count; }
    static void enter(std::string_view /*name*/) {}
    static void enter(std::size_t /*position*/) {}
    static void enter_seat(std::size_t /*seat*/) {}
    static void leave() {}
};

// Counts the features, and names them if it has somewhere to.
class FeatureNamer {
public:
    static constexpr bool names_them = true;

    explicit FeatureNamer(std::vector<std::string>* names = nullptr) : names_{names} {}

    std::size_t count() const { return count_; }

    RIFFLE_DETAIL_NOINLINE void put(float /*value*/) {
        ++count_;
        if (names_ != nullptr) names_->push_back(path_.substr(1));
    }
    RIFFLE_DETAIL_NOINLINE void enter(std::string_view name) {
        ends_.push_back(path_.size());
        if (!name.empty()) path_.append(".").append(name);
    }
    RIFFLE_DETAIL_NOINLINE void enter(std::size_t position) { enter(std::to_string(position)); }
    RIFFLE_DETAIL_NOINLINE void enter_seat(std::size_t seat) { enter(seat_name(seat)); }
    RIFFLE_DETAIL_NOINLINE void leave() {
        path_.resize(ends_.back());
        ends_.pop_back();
    }

private:
    std::vector<std::string>* names_;
    std::size_t count_ = 0;
    std::string path_;
    std::vector<std::size_t> ends_;
};

template <class T>
concept FeatureSink = std::same_as<T, FeatureWriter> || std::same_as<T, FeatureNamer>;

// Ids and rows count from 1, so that 0 is none.
struct Ordinal {
    std::size_t index = no_row;
};

template <class T>
inline constexpr bool has_seats = false;
template <class T, std::size_t Players>
inline constexpr bool has_seats<PerPlayer<T, Players>> = true;

// It gives of a value just what a view leaves of it.
template <class Game, FeatureSink Out>
struct Features {
    const CardRows<Game>& rows;
    Out out;

    template <class Name, class T>
    void add(Name name, const T& value) {
        out.enter(name);
        write(value);
        out.leave();
    }

    template <class T>
    void write([[maybe_unused]] const T& value) {
        if constexpr (std::same_as<T, bool>) {
            out.put(std::bit_cast<float>(std::bit_cast<std::uint32_t>(1.0F) * value));
        } else if constexpr (std::is_arithmetic_v<T> || (std::is_enum_v<T> && !NamedEnum<T>)) {
            out.put(static_cast<float>(value));
        } else if constexpr (std::same_as<T, Ordinal>) {
            out.put(static_cast<float>(value.index + 1));
        } else if constexpr (NamedEnum<T>) {
            one_of(enum_names<T>, static_cast<std::size_t>(value));
        } else if constexpr (is_instance<T, Flags>) {
            flags(value, std::make_index_sequence<enum_count<typename T::Enum>>{});
        } else if constexpr (std::same_as<T, PlayerID> || std::same_as<T, PlayerSet>) {
            for_each_seat([&](PlayerID player) { write(PlayerSet{value}.contains(player)); });
        } else if constexpr (std::same_as<T, DefinitionID> || std::same_as<T, AbilityID>) {
            write(Ordinal{value ? value.index() : no_row});
        } else if constexpr (std::same_as<T, CardID>) {
            write(Ordinal{value && rows.knows(value) ? rows.row_of(value) : no_row});
        } else if constexpr (std::same_as<T, CardRef>) {
            write(Ordinal{value && rows.game().contains(value) ? rows.row_of(value.card) : no_row});
        } else if constexpr (is_instance<T, Secret>) {
            maybe(value.known_to.contains(rows.viewer()) ? &value.value : nullptr, "seen");
        } else if constexpr (is_instance<T, std::optional>) {
            maybe(value ? &*value : nullptr, "present");
        } else if constexpr (has_seats<T>) {
            using Each = typename decltype(value.seats)::value_type;
            for_each_seat([&](PlayerID player) {
                if (player.index() < value.seats.size()) write(value[player]);
                else write(Each{});
            });
        } else if constexpr (HasFields<T>) {
            riffle::for_each_field(value,
                                   [&](std::string_view name, const auto& field) { this->add(name, field); });
        } else if constexpr (Sequence<T> && !std::convertible_to<T, std::string_view>) {
            sequence(value);
        } else if constexpr (requires { value.which(); }) {
            write(value.which());
        } else if constexpr (Tagged<T>) {
            one_of(stable_names<typename T::Alternatives>, value.index());
        }
    }

    void for_each_seat(std::invocable<PlayerID> auto&& visitor) {
        for (std::size_t seat = 0; seat < rows.seats(); ++seat) {
            out.enter_seat(seat);
            visitor(rows.player_at(seat));
            out.leave();
        }
    }

private:
    void one_of(std::span<const std::string_view> names, [[maybe_unused]] std::size_t index) {
        if constexpr (Out::names_them) {
            for (const std::string_view name : names) add(name, 0);
        } else {
            if (index < names.size()) out.next[index] = 1;
            out.skip(names.size());
        }
    }

    // With no branch, since the flags of one card say nothing of the next one's.
    template <NamedEnum E, std::size_t... Each>
    void flags(Flags<E> set, std::index_sequence<Each...> /*enumerators*/) {
        (add(enum_names<E>[Each], set.contains(static_cast<E>(Each))), ...);
    }

    template <NamedEnum E>
    void tally([[maybe_unused]] const auto& values) {
        if constexpr (!Out::names_them)
            for (const E value : values)
                if (const auto index = static_cast<std::size_t>(value); index < enum_count<E>)
                    ++out.next[index];
        one_of(enum_names<E>, no_row);
    }

    template <class T>
    void maybe(const T* value, std::string_view flag) {
        add(flag, value != nullptr);
        if (value != nullptr) write(*value);
        else write(T{});
    }

    template <Sequence T>
    void sequence(const T& values) {
        if constexpr (requires { std::tuple_size<T>::value; })
            for (std::size_t i = 0; i < values.size(); ++i) add(i, values[i]);
        else if constexpr (NamedEnum<typename T::value_type>) tally<typename T::value_type>(values);
        else add("size", values.size());
    }
};

}  // namespace riffle::detail::runtime
