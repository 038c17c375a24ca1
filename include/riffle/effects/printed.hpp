#pragma once

// The words that read what is printed on a card.

#include <riffle/effects/selector.hpp>

#include <concepts>
#include <functional>

namespace riffle {

namespace detail {

template <class Compare>
struct ComparePrinted {
    bool operator()(const auto& situation, CardID card, auto field, const auto& bound) const {
        return Compare{}(saturated(situation.game.printed(card).*field), situation.number(bound));
    }
};

}  // namespace detail

namespace effects {

/// A value: a field of what is printed on the first selected card; zero if there is no card.
template <std::integral Field, class Printed>
constexpr auto printed_field(auto which, Field Printed::*field) {
    const auto read = [](const auto& situation, const auto& subject, Field Printed::*wanted) -> Field {
        const CardID card = situation.card(subject);
        return card ? situation.game.printed(card).*wanted : Field{};
    };
    return word("printed_field(card, constant): number", read, which, field);
}

/// For `where`: a printed field of the card, such as its cost, is at most a value.
template <std::integral Field, class Printed>
constexpr auto printed_at_most(Field Printed::*field, auto most) {
    return word("printed_at_most(constant, number): predicate", detail::ComparePrinted<std::less_equal<>>{},
                field, most);
}

/// For `where`: a printed field of the card is at least a value.
template <std::integral Field, class Printed>
constexpr auto printed_at_least(Field Printed::*field, auto least) {
    return word("printed_at_least(constant, number): predicate",
                detail::ComparePrinted<std::greater_equal<>>{}, field, least);
}

/// For `where`: the card is a copy of this one.
constexpr auto is_card(DefinitionID definition) {
    const auto test = [](const auto& situation, CardID card, DefinitionID wanted) -> bool {
        return situation.game.card(card).definition == wanted;
    };
    return word("is_card(constant): predicate", test, definition);
}

}  // namespace effects

}  // namespace riffle
