#pragma once

// The JSON Schema of what `json::encode` writes. Its cases are those of `JsonWriter::write`.

#include <riffle/json/detail/kinds.hpp>
#include <riffle/json/value.hpp>

#include <concepts>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace riffle::detail::runtime {

// Whether a value can be written as JSON. What is printed on a card need not be: it may hold a function.
template <class T>
constexpr bool is_data() {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> || is_id<T> || std::same_as<T, std::string> ||
                  std::same_as<T, std::string_view>) {
        return true;
    } else if constexpr (HasFields<T>) {
        bool all = true;
        for_each_member<T>([&]<class Field, class Owner>(std::string_view, Field Owner::*) {
            all = all && runtime::is_data<Field>();
        });
        return all;
    } else if constexpr (Sequence<T> || is_instance<T, std::optional>) {
        return runtime::is_data<typename T::value_type>();
    } else {
        return Tagged<T>;
    }
}

// Calls `visitor(name, member)` for each listed field of `T` that is data.
template <class T, class Visitor>
void for_each_data_member([[maybe_unused]] Visitor&& visitor) {
    if constexpr (HasFields<T>)
        for_each_member<T>([&]<class Field, class Owner>([[maybe_unused]] std::string_view name,
                                                         [[maybe_unused]] Field Owner::*member) {
            if constexpr (runtime::is_data<Field>()) visitor(name, member);
        });
}

// Each struct and enum is defined once, under its own name or, if that is taken, with a number after it.
class Schema {
public:
    using Value = json::Value;

    const Value& definitions() const { return definitions_; }

    // Gives a definition under this very name, to be filled in before `of` is first called, or after.
    Value& define(const std::string& name) { return definitions_[name]; }

    template <class T>
    Value of() {
        if constexpr (std::same_as<T, bool>) {
            return plain("boolean");
        } else if constexpr (std::integral<T>) {
            return sizeof(T) > 4 ? either(plain("integer"), plain("string")) : plain("integer");
        } else if constexpr (std::floating_point<T>) {
            return either(plain("number"), plain("string"));
        } else if constexpr (NamedEnum<T>) {
            return named(&tag<T>, type_name<T>(), [](Schema&) { return one_name_of(enum_names<T>); });
        } else if constexpr (std::is_enum_v<T>) {
            return of<std::underlying_type_t<T>>();
        } else if constexpr (is_id<T>) {
            return nullable(
                plain(std::same_as<T, DefinitionID> || std::same_as<T, AbilityID> ? "string" : "integer"));
        } else if constexpr (std::same_as<T, std::string> || std::same_as<T, std::string_view>) {
            return plain("string");
        } else if constexpr (is_instance<T, Flags>) {
            return list_of(of<typename T::Enum>());
        } else if constexpr (std::same_as<T, PlayerSet>) {
            return list_of(plain("integer"));
        } else if constexpr (is_instance<T, IntegerBounds> || is_instance<T, FloatBounds>) {
            return plain("object");
        } else if constexpr (Wrapper<T>) {
            Value only;
            for_each_member<T>([&]<class Field, class Owner>(std::string_view, Field Owner::*) {
                only = this->of<Field>();
            });
            return only;
        } else if constexpr (HasFields<T>) {
            return named(&tag<T>, type_name<T>(), [](Schema& schema) { return schema.fields_of<T>(); });
        } else if constexpr (Sequence<T>) {
            return list_of(of<typename T::value_type>());
        } else if constexpr (is_instance<T, std::optional>) {
            return nullable(of<typename T::value_type>());
        } else if constexpr (is_instance<T, std::variant>) {
            return []<class... Ts>(Schema& schema, std::type_identity<std::variant<Ts...>>) {
                return schema.tagged(TypeList<Ts...>{});
            }(*this, std::type_identity<T>{});
        } else if constexpr (requires(const T& value) { value.which(); }) {
            return nullable(tagged(typename T::Alternatives{}));
        } else {
            return nullable(one_name_of(tags_of<typename T::Alternatives>()));
        }
    }

    template <HasFields T>
    Value fields_of() {
        Value shape = object();
        for_each_member<T>([&]<class Field, class Owner>(std::string_view name, Field Owner::*) {
            add(shape, name, this->of<Field>());
        });
        return shape;
    }

    // An object whose one key says which type it holds.
    template <class... Ts>
    Value tagged(TypeList<Ts...> /*types*/) {
        Value cases = Value::array();
        (add_case(cases, stable_name<Ts>(), of<Ts>()), ...);
        return cases.empty() ? plain("null") : keyed("anyOf", std::move(cases));
    }

    static Value plain(const char* type) { return keyed("type", type); }
    static Value reference(const std::string& name) { return keyed("$ref", "#/$defs/" + name); }
    static Value nullable(Value type) { return either(std::move(type), plain("null")); }

    static Value list_of(Value element) {
        Value shape = plain("array");
        shape["items"] = std::move(element);
        return shape;
    }

    static Value object() {
        Value shape = plain("object");
        shape["properties"] = Value::object();
        shape["required"] = Value::array();
        shape["additionalProperties"] = false;
        return shape;
    }

    static void add(Value& shape, std::string_view name, Value type, bool required = true) {
        shape["properties"][std::string{name}] = std::move(type);
        if (required) shape["required"].push_back(name);
    }

private:
    template <class T>
    static inline char tag = 0;

    static Value keyed(const char* key, Value value) {
        Value shape;
        shape[key] = std::move(value);
        return shape;
    }

    static Value either(Value one, Value other) {
        return keyed("anyOf", Value::array({std::move(one), std::move(other)}));
    }

    static Value one_name_of(std::span<const std::string_view> names) {
        Value list = Value::array();
        for (const std::string_view name : names) list.push_back(name);
        return keyed("enum", std::move(list));
    }

    static void add_case(Value& cases, std::string_view name, Value type) {
        cases.push_back(object());
        add(cases.back(), name, std::move(type));
    }

    Value named(const void* type, std::string_view wanted, Value (*make)(Schema&)) {
        if (const auto known = names_.find(type); known != names_.end()) return reference(known->second);
        std::string name{wanted};
        for (int copy = 2; definitions_.contains(name); ++copy) name = fmt::format("{}{}", wanted, copy);
        names_.emplace(type, name);
        Value& definition = define(name);
        definition = make(*this);
        return reference(name);
    }

    Value definitions_ = Value::object();
    std::map<const void*, std::string> names_;
};

}  // namespace riffle::detail::runtime
