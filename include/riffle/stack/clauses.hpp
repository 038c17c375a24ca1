#pragma once

#include <riffle/stack/assembler.hpp>
#include <riffle/stack/steps.hpp>

#include <cstdint>
#include <string>
#include <type_traits>

namespace riffle {

/// Something that an ability requires does not hold.
struct RequirementNotMet {
    static constexpr auto text = "its requirements are not met";
};

// Clauses that say when and how an ability may be used, rather than what it does.
namespace effects {

/// Names an ability. The name is also its stable id within its card, in place of its position.
inline auto named(const std::string& name) {
    return Clause{[=](auto& assembler) {
        auto& ability = assembler.ability;
        ability.name = name;
        ability.key = ability.key.substr(0, ability.key.rfind('/') + 1) + name;
    }};
}

/// Says what an ability does, for people.
inline auto says(const std::string& text) {
    return Clause{[=](auto& assembler) { assembler.ability.text = text; }};
}

/// Sets the game's own `AbilityFacts` of an ability: to a value, or through `facts(AbilityFacts&)`.
constexpr auto with_facts(auto facts) {
    return Clause{[=]<class Game>(Assembler<Game>& assembler) {
        if constexpr (std::invocable<const decltype(facts)&, typename Game::AbilityFacts&>)
            facts(assembler.ability.facts);
        else assembler.ability.facts = facts;
    }};
}

/// Says which of the game's kinds of activated ability this is, for `Usable<Use>` to find.
template <class Use>
    requires std::is_enum_v<Use>
constexpr auto used_as(Use use) {
    return Clause{[=](auto& assembler) {
        expects(static_cast<std::size_t>(use) < detail::most_uses,
                "a game has at most {} kinds of activated ability", detail::most_uses);
        assembler.ability.use = static_cast<std::uint8_t>(use);
    }};
}

/// A cost. Its choices are made while the ability is announced, and can be cancelled. Its other steps are
/// taken together afterwards, so it is paid whole or not at all.
constexpr auto cost(auto... parts) {
    return Clause{[=](auto& assembler) { assembler.add_to(AbilityStage::paying, steps(parts...)); }};
}

/// The ability can be announced only if a condition holds, given the choices written before this.
template <Reason Why = RequirementNotMet>
constexpr auto require(auto condition, Why reason = {}) {
    return Clause{[=](auto& assembler) { assembler.require(condition, reason); }};
}

/// A condition that is checked as the ability triggers or is used, and again as it resolves.
constexpr auto only_if(auto condition) {
    return Clause{
        [=](auto& assembler) { assembler.ability.conditions.push_back(assembler.riffle_test(condition)); }};
}

/// Steps that are taken last, whether the ability resolves, fizzles or is countered.
constexpr auto afterwards(auto... parts) {
    return Clause{[=](auto& assembler) { assembler.add_to(AbilityStage::finishing, steps(parts...)); }};
}

/// The ability works only in these phases.
template <class... Phases>
inline constexpr Clause during{[]<class Game>(Assembler<Game>& assembler) {
    static_assert((Game::Phases::template contains<Phases> && ...),
                  "riffle: this phase is not listed. Add it to the phases in RIFFLE_EVENT_MANAGER.");
    assembler.ability.phases = ((std::uint64_t{1} << Game::Phases::template index_of<Phases>) | ...);
}};

/// The ability takes effect without going on the stack, so nobody can respond.
inline constexpr Clause at_once{[](auto& assembler) { assembler.ability.at_once = true; }};

/// Each card can use or trigger the ability once a turn. A card that leaves and comes back starts afresh.
inline constexpr Clause once_per_turn{
    [](auto& assembler) { assembler.ability.once = Duration::until_end_of_turn(); }};

/// Each card can use or trigger the ability once, until it becomes a new object.
inline constexpr Clause only_once{[](auto& assembler) { assembler.ability.once = Duration::for_good(); }};

}  // namespace effects

}  // namespace riffle
