#pragma once

#include <riffle/json/detail/kinds.hpp>
#include <riffle/json/value.hpp>
#include <riffle/validation/refusal.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <variant>

namespace riffle::detail {

// The templates leave all work on JSON to the plain members.
class JsonWriter {
public:
    using Value = json::Value;

    explicit JsonWriter(CatalogKeys keys = {}) : keys_{keys} {}

    // `out` must be null, and stays so for a value that is none.
    template <class T>
    void write(Value& out, const T& value) const {
        if constexpr (std::same_as<T, bool>) {
            out = value;
        } else if constexpr (std::same_as<T, char>) {
            write_unsigned(out, static_cast<unsigned char>(value));
        } else if constexpr (std::signed_integral<T>) {
            write_signed(out, value);
        } else if constexpr (std::unsigned_integral<T>) {
            write_unsigned(out, value);
        } else if constexpr (std::floating_point<T>) {
            write_real(out, static_cast<double>(value));
        } else if constexpr (NamedEnum<T>) {
            write_text(out, enum_name(value));
        } else if constexpr (std::is_enum_v<T>) {
            write(out, static_cast<std::underlying_type_t<T>>(value));
        } else if constexpr (std::same_as<T, DefinitionID> || std::same_as<T, AbilityID>) {
            if (value) write_key(out, std::same_as<T, AbilityID>, value.index());
        } else if constexpr (is_id<T>) {
            if (value) write_unsigned(out, value.index());
        } else if constexpr (std::same_as<T, std::string> || std::same_as<T, std::string_view>) {
            write_text(out, value);
        } else if constexpr (std::same_as<T, Deferred>) {
            out = value.written;
        } else if constexpr (std::same_as<T, Refusal>) {
            write_refusal(out, value);
        } else if constexpr (is_instance<T, Flags> || std::same_as<T, PlayerSet>) {
            begin_list(out);
            for (const auto member : value) write(element(out), member);
        } else if constexpr (is_instance<T, IntegerBounds> || is_instance<T, FloatBounds>) {
            begin_object(out);
            if (value.cap != T{}.cap) write(field(out, "cap"), value.cap);
            if (value.floor != T{}.floor) write(field(out, "floor"), value.floor);
        } else if constexpr (Wrapper<T>) {
            write(out, apply_fields(value, [](const auto& only) -> const auto& { return only; }));
        } else if constexpr (HasFields<T>) {
            begin_object(out);
            for_each_member<T>(
                [&](std::string_view name, auto member) { this->write_field(out, name, value.*member); });

        } else if constexpr (Sequence<T>) {
            begin_list(out);
            for (const auto& part : value) write<typename T::value_type>(element(out), part);
        } else if constexpr (is_instance<T, std::optional>) {
            if (value) write(out, *value);
        } else if constexpr (is_instance<T, std::variant>) {
            Value& inside = field(out, tags_of_variant(&value)[value.index()]);
            std::visit([&](const auto& held) { this->write(inside, held); }, value);
        } else if constexpr (requires { value.which(); }) {
            if (value.empty()) return;
            Value& inside = field(out, tags_of<typename T::Alternatives>()[value.which().index()]);
            value.visit([&](const auto& held) { this->write(inside, held); });
        } else {
            static_assert(
                Tagged<T>,
                "riffle: this type does not list its fields. Add RIFFLE_FIELDS(Type, a, b) inside it.");
            if (!value.empty()) write_text(out, tags_of<typename T::Alternatives>()[value.index()]);
        }
    }

    template <class T>
    void write_field(Value& object, std::string_view name, const T& value) const {
        if constexpr (is_instance<T, Rare>)
            if (value == T{}) return;
        if constexpr (std::same_as<T, Deferred>)
            if (value.left_out) return;
        write(field(object, name), value);
    }

    template <class T>
    Deferred deferred(const T& value) const {
        Deferred part;
        write(part.written, value);
        return part;
    }

    static Value& element(Value& list) {
        list.push_back(Value{});
        return list.back();
    }
    static Value& field(Value& object, std::string_view name) {
        const std::size_t before = object.size();
        Value& added = object[std::string{name}];
        expects(object.size() > before, "two fields or zones are called '{}'. Rename one.", name);
        return added;
    }

private:
    template <class... Ts>
    static constexpr Names tags_of_variant(const std::variant<Ts...>* /*variant*/) {
        return tags_of<TypeList<Ts...>>();
    }

    static void begin_list(Value& out) { out = Value::array(); }
    static void begin_object(Value& out) { out = Value::object(); }

    // JSON holds only UTF-8, so other text goes byte by byte.
    static void write_text(Value& out, std::string_view text) {
        out = std::string{text};
        const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
        const auto dump = [&](Value::error_handler_t on_error) { return out.dump(-1, ' ', false, on_error); };
        if (std::all_of(text.begin(), text.end(), is_ascii) ||
            dump(Value::error_handler_t::ignore) == dump(Value::error_handler_t::replace))
            return;
        begin_object(out);
        Value& bytes = field(out, "bytes");
        for (const char byte : text) write_unsigned(element(bytes), static_cast<unsigned char>(byte));
    }
    static void write_unsigned(Value& out, std::uint64_t number) {
        out = number <= largest_safe_number ? Value(number) : Value(std::to_string(number));
    }
    static void write_signed(Value& out, std::int64_t number) {
        out = magnitude_of(number) <= largest_safe_number ? Value(number) : Value(std::to_string(number));
    }
    static void write_real(Value& out, double number) {
        if (std::isfinite(number)) out = number;
        else write_text(out, std::isnan(number) ? "NaN" : number < 0 ? "-Infinity" : "Infinity");
    }

    void write_key(Value& out, bool ability, std::size_t index) const {
        keys_.expect_catalog();
        write_text(out, keys_.key_of(keys_.catalog, ability, index));
    }

    void write_refusal(Value& out, const Refusal& refusal) const {
        write_text(field(out, "code"), refusal.code());
        write_text(field(out, "text"), refusal.text());
        Value& arguments = field(out, "arguments");
        begin_object(arguments);
        for (const Argument& argument : refusal.arguments())
            std::visit([&](const auto& held) { this->write(field(arguments, argument.name), held); },
                       argument.value);
    }

    CatalogKeys keys_;
};

}  // namespace riffle::detail
