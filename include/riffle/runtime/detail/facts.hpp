#pragma once

// A listed value as named texts, and the default display's sentences about those.

#include <riffle/core/flags.hpp>
#include <riffle/core/print.hpp>
#include <riffle/match/report.hpp>
#include <riffle/match/secret.hpp>
#include <riffle/runtime/story.hpp>
#include <riffle/text/layout.hpp>

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::detail::runtime {

// One field or stat.
struct Fact {
    enum class Kind { value, flag, card, player };
    std::string name;
    std::string text;  // Empty for nothing, as of a flag that is not set.
    Kind kind = Kind::value;
};

// `cost 3`, or only the name of a flag, for each fact that has something to say.
[[nodiscard]] std::vector<std::string> fact_texts(std::span<const Fact> facts);
// A card's printed fields, but for those that are named, and those that are zero. A cost of zero stays.
[[nodiscard]] std::vector<Fact> worth_showing(std::vector<Fact> printed,
                                              std::span<const std::string> unshown);
[[nodiscard]] Phrase move_phrase(std::string_view type, std::span<const Fact> fields);
[[nodiscard]] std::string event_text(std::string_view type, std::span<const Fact> fields);
[[nodiscard]] std::string change_text(const FieldChange& change, const Names& names);

// What a value is called. `Namer` has `card(id)`, `player(id)` and `ability(id)`.
template <class T, class Namer>
std::string value_text(const T& value, const Namer& names);

template <class T, class Namer>
void add_fact(std::vector<Fact>& facts, std::string_view name, const T& value, const Namer& names) {
    constexpr Fact::Kind kind = std::same_as<T, bool>                                 ? Fact::Kind::flag
                                : std::same_as<T, CardID> || std::same_as<T, CardRef> ? Fact::Kind::card
                                : std::same_as<T, PlayerID>                           ? Fact::Kind::player
                                                                                      : Fact::Kind::value;
    facts.push_back({text::spelled_out(name), runtime::value_text(value, names), kind});
}

template <class T, class Namer>
std::vector<Fact> facts_of([[maybe_unused]] const T& value, [[maybe_unused]] const Namer& names) {
    std::vector<Fact> facts;
    if constexpr (HasFields<T>)
        riffle::for_each_field(value, [&](std::string_view name, const auto& field) {
            runtime::add_fact(facts, name, field, names);
        });
    return facts;
}

template <class T, class Namer>
std::string value_text([[maybe_unused]] const T& value, [[maybe_unused]] const Namer& names) {
    if constexpr (std::same_as<T, bool>) {
        return value ? "yes" : "";
    } else if constexpr (std::integral<T> || (std::is_enum_v<T> && !NamedEnum<T>)) {
        return std::to_string(static_cast<long long>(value));
    } else if constexpr (NamedEnum<T>) {
        return text::spelled_out(enum_name(value));
    } else if constexpr (std::same_as<T, CardID>) {
        return value ? names.card(value) : "";
    } else if constexpr (std::same_as<T, CardRef>) {
        return runtime::value_text(value.card, names);
    } else if constexpr (std::same_as<T, PlayerID>) {
        return value ? names.player(value) : "";
    } else if constexpr (std::same_as<T, AbilityID>) {
        if (!value) return {};
        const auto& ability = names.ability(value);
        return ability.text.empty() ? ability.key : ability.text;
    } else if constexpr (std::same_as<T, DefinitionID>) {
        return value ? (*names.catalog)[value].name : "";
    } else if constexpr (std::convertible_to<T, std::string> && !std::is_pointer_v<T>) {
        return value;
    } else if constexpr (is_instance<T, std::optional>) {
        return value ? runtime::value_text(*value, names) : "";
    } else if constexpr (is_instance<T, Secret>) {
        const bool known = names.riffle_sees_all || sees(names.subject, value.known_to);
        return known ? runtime::value_text(value.value, names) : "hidden";
    } else if constexpr (requires { value.begin() != value.end(); } &&
                         !std::convertible_to<T, std::string_view>) {
        std::vector<std::string> parts;
        for (const auto& part : value) parts.push_back(runtime::value_text(part, names));
        return text::joined(parts, " / ");
    } else if constexpr (std::is_pointer_v<T> && !std::same_as<T, const char*>) {
        return {};
    } else if constexpr (fmt::is_formattable<T>::value) {
        if constexpr (std::is_pointer_v<T>) return value != nullptr ? value : "";
        else return fmt::format("{}", value);
    } else if constexpr (HasFields<T>) {
        const std::string inner = text::joined(fact_texts(runtime::facts_of(value, names)));
        return inner.empty() ? inner : '(' + inner + ')';
    } else if constexpr (Tagged<T>) {
        return value.empty() ? "" : riffle::to_string(value);
    } else {
        return {};
    }
}

}  // namespace riffle::detail::runtime
