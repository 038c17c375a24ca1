#pragma once

#include <riffle/cards/detail/state.hpp>
#include <riffle/core/declares.hpp>
#include <riffle/json/detail/cursor.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace riffle::detail {

template <class T>
concept IsGame = OnTable<T>;

// A struct's own optional hooks: `why_invalid` first, since `on_loaded` may trust what it passed.
template <class T>
std::string finish_loading([[maybe_unused]] T& value) {
    if constexpr (!IsGame<T>) static_assert(checked_stored<T>);
    if constexpr (requires { value.why_invalid(); })
        if (std::string cause{std::as_const(value).why_invalid()}; !cause.empty()) return cause;
    if constexpr (requires { value.on_loaded(); }) value.on_loaded();
    return {};
}

class JsonReader : public JsonCursor {
public:
    using JsonCursor::JsonCursor;

    // Reads over what `value` holds, so that a missing field keeps its default.
    template <class T>
    void read(const Value& in, T& value) {
        if constexpr (std::same_as<T, bool>) {
            value = read_bool(in);
        } else if constexpr (std::integral<T>) {
            using Range = std::numeric_limits<std::conditional_t<std::same_as<T, char>, unsigned char, T>>;
            value = static_cast<T>(read_whole(in, (Range::min)(), (Range::max)()));
        } else if constexpr (std::floating_point<T>) {
            using Range = std::numeric_limits<std::conditional_t<std::same_as<T, float>, float, double>>;
            value = static_cast<T>(read_real(in, (Range::max)()));
        } else if constexpr (NamedEnum<T>) {
            value = static_cast<T>(read_name(in, enum_names<T>));
        } else if constexpr (std::is_enum_v<T>) {
            std::underlying_type_t<T> number{};
            static_assert(
                requires { T{number}; },
                "riffle: this enum cannot hold every number. Declare it with RIFFLE_ENUM.");
            read(in, number);
            value = static_cast<T>(number);
        } else if constexpr (is_id<T>) {
            value = is_null(in) ? T{} : read_id<T>(in);
        } else if constexpr (std::same_as<T, std::string>) {
            value = read_text(in);
        } else if constexpr (std::same_as<T, Deferred>) {
            value = defer(in);
        } else if constexpr (std::same_as<T, PlayerSet>) {
            value = {};
            for_each_element(in, PlayerSet::capacity, [&](const Value& part, std::size_t) {
                value |= PlayerID{read_whole(part, 0, PlayerSet::capacity - 1)};
            });
        } else if constexpr (is_instance<T, Flags>) {
            using Enum = typename T::Enum;
            value = {};
            for_each_element(in, enum_count<Enum>, [&](const Value& part, std::size_t) {
                value |= T{static_cast<Enum>(read_name(part, enum_names<Enum>))};
            });
        } else if constexpr (Wrapper<T>) {
            read(in, apply_fields(value, [](auto& only) -> auto& { return only; }));
            check_stat(value);
        } else if constexpr (HasFields<T>) {
            const std::size_t begun = begin_object(in);
            read_fields(in, value);
            end_object(in, begun);
            check_stat(value);
            if constexpr (IsGame<T>) {
                state_of(value).catalog = keys().catalog_for<T>();
                detail::look_up_definitions(value);
            } else if (std::string cause = error() ? std::string{} : detail::finish_loading(value);
                       !cause.empty()) {
                refuse(std::move(cause));
            }
        } else if constexpr (Sequence<T>) {
            read_list(in, value);
        } else if constexpr (is_instance<T, std::optional>) {
            // Not `emplace`, on which g++ 12 warns falsely when optimising.
            value = is_null(in) ? T{} : T{std::in_place};
            if (value) read(in, *value);
        } else if constexpr (is_instance<T, std::variant>) {
            read_tagged(in, value, alternatives_of(&value));
        } else if constexpr (requires { value.which(); }) {
            value = {};
            if (!is_null(in)) read_tagged(in, value, typename T::Alternatives{});
        } else {
            static_assert(
                Tagged<T>,
                "riffle: this type cannot be read from JSON. Add RIFFLE_FIELDS(Type, a, b) inside it.");
            value = is_null(in) ? T{} : T{read_name(in, tags_of<typename T::Alternatives>())};
        }
    }

    template <class T>
    void read_field(const Value& object, std::string_view name, T& value) {
        if (const Value* in = enter(object, name)) {
            read(*in, value);
            leave();
        }
    }

    template <class T>
    void read_fields(const Value& in, T& value) {
        for_each_member<T>(
            [&](std::string_view name, auto member) { this->read_field(in, name, value.*member); });
    }

    template <class T>
    void read_deferred(const Deferred& part, T& value) {
        resume(part, [&](const Value& in) { read(in, value); });
    }

private:
    template <class... Ts>
    static TypeList<Ts...> alternatives_of(const std::variant<Ts...>* /*variant*/) {
        return {};
    }

    template <class T>
    void read_list(const Value& in, T& values) {
        using Element = typename T::value_type;
        if constexpr (requires { std::tuple_size<T>::value; }) {
            for_each_element(in, values.size(),
                             [&](const Value& part, std::size_t i) { read(part, values[i]); });
        } else {
            static_assert(
                requires(Element element) { values.push_back(element); },
                "riffle: this container cannot be read from JSON. Use std::vector or std::string.");
            std::size_t capacity = SIZE_MAX;
            if constexpr (requires { values.max_size(); }) capacity = values.max_size();
            values = T{};
            for_each_element(in, capacity, [&](const Value& part, std::size_t) {
                Element element{};
                read(part, element);
                values.push_back(std::move(element));
            });
        }
    }

    template <class T, class List>
    void read_tagged(const Value& in, T& value, List /*alternatives*/) {
        std::size_t index = 0;
        const Value* inside = enter_tagged(in, tags_of<List>(), index);
        if (inside == nullptr) return;
        List::at(index, [&]<class Held>(std::type_identity<Held>) {
            Held held{};
            this->read(*inside, held);
            value = T(std::move(held));
        });
        leave();
    }

    template <class Id>
    Id read_id(const Value& in) {
        if constexpr (std::same_as<Id, DefinitionID> || std::same_as<Id, AbilityID>) {
            return Id{read_key(in, std::same_as<Id, AbilityID>)};
        } else {
            const Id id{read_whole(in, 0, Id::none - 1U)};
            if constexpr (std::same_as<Id, CardID>) note(cards, id.index());
            if constexpr (std::same_as<Id, PlayerID>) note(players, id.index());
            if constexpr (std::same_as<Id, ItemID>) note(items, id.index());
            if constexpr (std::same_as<Id, Timestamp>) note(times, id.index());
            return id;
        }
    }

    // What the stats' constructors would have refused.
    template <class T>
    void check_stat([[maybe_unused]] const T& value) {
        if constexpr (std::same_as<T, Fraction>) {
            if (value.denominator == 0) refuse("a fraction's denominator cannot be 0");
        } else if constexpr (is_instance<T, FloatBounds>) {
            expect_finite(value.cap.value_or(0));
            expect_finite(value.floor.value_or(0));
        } else if constexpr (is_instance<T, Operands>) {
            for (const auto operand : value.sorted) expect_finite(operand);
            if (!std::is_sorted(value.sorted.begin(), value.sorted.end()))
                refuse("operands must be in ascending order");
        } else if constexpr (requires { requires Wrapper<T> && std::floating_point<typename T::Operand>; }) {
            expect_finite(value.operand);
        }
    }

    void expect_finite(long double number) {
        if (!std::isfinite(number))
            refuse("a stat's operand must be finite. Leave out a limit that is unbounded");
    }
};

}  // namespace riffle::detail
