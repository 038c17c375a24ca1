#pragma once

// Clauses say when and how an ability may be used, rather than what it does.

#include <riffle/effects/word.hpp>
#include <riffle/validation/refusal.hpp>

#include <string>

namespace riffle {

namespace detail {

constexpr auto flag_clause(const char* signature, Op op) {
    return Structure{[=](Nodes& out) { out.atom(signature, op); }};
}

inline auto text_clause(const char* signature, Op op, std::string_view text) {
    return Structure{[signature, op, kept = std::string{text}](Nodes& out) {
        out.open(signature, op);
        out.text(kept);
        out.close();
    }};
}

constexpr auto condition_clause(const char* signature, Op op, auto condition) {
    return Structure{detail::spelling(signature, op, detail::as_test(condition))};
}

constexpr auto steps_clause(const char* signature, Op op, auto... parts) {
    return Structure{detail::spelling(signature, op, detail::as_step(parts)...)};
}

}  // namespace detail

namespace effects {

/// Names an ability. The name is also its stable id within its card, in place of its position.
inline auto named(std::string_view name) {
    return detail::text_clause("named(text)", detail::Op::named, name);
}

/// Says what an ability does, for people.
inline auto says(std::string_view text) {
    return detail::text_clause("says(text)", detail::Op::says, text);
}

/// Sets the game's own `AbilityFacts` of an ability: to a value, or through `facts(AbilityFacts&)`. In a
/// mode, only `situation.facts()` shows it, and only once that mode is picked.
template <class Facts>
constexpr auto with_facts(Facts facts) {
    return detail::Structure{[=]<class Game>(detail::TreeBuilder<Game>& out) {
        out.open("with_facts(function)", detail::Op::with_facts);
        out.describe(facts);
        out.close();
        const auto edit = [](const void* data, void* erased) {
            auto& edited = *static_cast<typename Game::AbilityFacts*>(erased);
            if constexpr (std::invocable<const Facts&, decltype(edited)>)
                (*static_cast<const Facts*>(data))(edited);
            else edited = *static_cast<const Facts*>(data);
        };
        out.attach(+edit, facts);
    }};
}

/// Says which of the game's kinds of activated ability this is, for `Usable<Use>` to find.
template <class Use>
    requires std::is_enum_v<Use>
constexpr auto used_as(Use use) {
    return detail::Structure{
        detail::spelling("used_as(constant)", detail::Op::used_as, detail::as_constant(use))};
}

/// A cost. Its choices are made while the ability is announced, and can be cancelled. Its other steps are
/// taken together afterwards, so it is paid whole or not at all.
constexpr auto cost(auto... parts) {
    return detail::Structure{detail::spelling(
        "cost(steps...)", detail::Op::cost, detail::RareWord<detail::Op::cost>{}, detail::as_step(parts)...)};
}

/// Steps that are taken last, whether the ability resolves, fizzles or is countered.
constexpr auto afterwards(auto... parts) {
    return detail::steps_clause("afterwards(steps...)", detail::Op::afterwards, parts...);
}

/// A condition that is checked as the ability is announced, given the choices written before it. A reason
/// says why it is refused.
constexpr auto usable_if(auto condition) {
    return detail::condition_clause("usable_if(condition)", detail::Op::usable_if, condition);
}

template <Reason Why>
constexpr auto usable_if(auto condition, Why reason) {
    return detail::Structure{[=](auto& out) {
        out.open("usable_if(condition, constant)", detail::Op::usable_if);
        out.test(condition);
        out.atom(": constant", detail::Op::constant, detail::type_name<Why>());
        out.attach(static_cast<void (*)()>(nullptr), Refusal{reason});
        out.close();
    }};
}

/// A condition that is checked once, as the event happens.
constexpr auto triggers_if(auto condition) {
    return detail::condition_clause("triggers_if(condition)", detail::Op::triggers_if, condition);
}

/// A condition that is checked as the ability triggers or is used, and again as it resolves. A continuous
/// ability works while it holds.
constexpr auto only_while(auto condition) {
    return detail::condition_clause("only_while(condition)", detail::Op::only_while, condition);
}

/// The ability works only in these phases.
template <class First, class... Phases>
inline constexpr detail::Structure during{[](auto& out) { out.template phases<First, Phases...>(); }};

/// The ability works while its card is in one of these zones, instead of in play.
template <class First, class... Zs>
inline constexpr detail::Structure from{[](auto& out) { out.template zones<First, Zs...>(); }};

/// The ability takes effect without going on the stack, so nobody can respond.
inline constexpr auto at_once = detail::flag_clause("at_once", detail::Op::at_once);

/// Each card can use or trigger the ability once a turn. A card that leaves and comes back starts afresh.
inline constexpr auto once_per_turn = detail::flag_clause("once_per_turn", detail::Op::once_per_turn);

/// Each card can use or trigger the ability once, until it becomes a new object.
inline constexpr auto only_once = detail::flag_clause("only_once", detail::Op::only_once);

/// In a trigger that is part of a `grant`: the event ends all that was granted with it.
inline constexpr auto used_up = detail::flag_clause("used_up", detail::Op::used_up);

/// Events that happen together trigger the ability once, with their number in `tally`.
inline constexpr auto once_per_batch = detail::flag_clause("once_per_batch", detail::Op::once_per_batch);

}  // namespace effects

}  // namespace riffle
