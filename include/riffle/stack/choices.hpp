#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/stack/assembler.hpp>
#include <riffle/stack/selectors.hpp>
#include <riffle/stack/steps.hpp>

#include <array>
#include <string>
#include <string_view>
#include <type_traits>

namespace riffle {

namespace detail {

struct Asked {
    std::string_view prompt;
    MemorySlot slot = chosen_slot;
    bool adds = false;
    bool targets = false;
    std::string (*label)(int, const void*) = nullptr;
};

inline constexpr auto exactly_one = [](const auto& /*situation*/) { return Bounds{}; };

}  // namespace detail

/// A step that halts the stack while a player picks options, one at a time and each at most once.
/// In an effect they pick as many as they can; for a target or a cost they must be able to pick enough.
template <class Options, class Chooser, class HowMany>
class Choice {
public:
    constexpr Choice(Options options, Chooser chooser, HowMany how_many, detail::Asked asked)
        : options_{options}, chooser_{chooser}, how_many_{how_many}, asked_{asked} {}

    /// Another player chooses.
    template <Selects Who>
    constexpr auto by(Who who) const {
        detail::require_selects<PlayerID, Who>();
        return Choice<Options, Who, HowMany>{options_, who, how_many_, asked_};
    }

    constexpr auto between(auto least, auto most) const {
        return bounded([=](const auto& situation) {
            return Bounds{situation.value(least), situation.value(most)};
        });
    }
    constexpr auto exactly(auto number) const { return between(number, number); }
    constexpr auto up_to(auto most) const { return between(0, most); }

    /// Picks go on until a condition on them holds, as when paying a sum with cards of different worth.
    constexpr auto until(auto enough) const {
        return bounded([=](const auto& situation) {
            const int wanted = situation.item.picks + (enough(situation) ? 0 : 1);
            return Bounds{wanted, wanted};
        });
    }

    /// Remembers the answers in another slot.
    constexpr Choice into(MemorySlot slot) const {
        Choice changed = *this;
        changed.asked_.slot = slot;
        return changed;
    }

    /// Adds the answers to those already in the slot, as when each player picks in turn.
    constexpr Choice adding() const {
        Choice changed = *this;
        changed.asked_.adds = true;
        return changed;
    }

    /// The question in words, which is also its key for translations. The text must outlive the step.
    constexpr Choice asking(std::string_view prompt) const {
        Choice changed = *this;
        changed.asked_.prompt = prompt;
        return changed;
    }

    template <class Game>
    void assemble(Assembler<Game>& assembler) const {
        using Asking = const Situation<Game>&;
        assembler.riffle_ask({
            .prompt = std::string{asked_.prompt},
            .slot = asked_.slot,
            .adds = asked_.adds,
            .targets = asked_.targets,
            .data = assembler.keep(*this),
            .chooser = [](Asking situation,
                          const void* data) { return situation.player(self(data).chooser_); },
            .bounds = [](Asking situation, const void* data) -> Bounds {
                return self(data).how_many_(situation);
            },
            .options =
                [](Asking situation, const void* data, FunctionRef<void(Option)> visitor) {
                    self(data).options_.each(situation, visitor);
                },
            .label = asked_.label,
        });
    }

private:
    static const Choice& self(const void* data) { return *static_cast<const Choice*>(data); }

    template <class Other>
    constexpr auto bounded(Other how_many) const {
        return Choice<Options, Chooser, Other>{options_, chooser_, how_many, asked_};
    }

    Options options_;
    Chooser chooser_;
    HowMany how_many_;
    detail::Asked asked_;
};

namespace detail {

template <class Options>
constexpr auto choice(Options options, Asked asked) {
    return Choice{options, effects::you, exactly_one, asked};
}

inline constexpr Selector yes_or_no{[](const auto&, auto&& visitor) {
    visitor(true);
    visitor(false);
}};

}  // namespace detail

namespace effects {

/// You pick one of what a selector selects; `chosen` then selects it.
constexpr auto choose(Selects auto options) {
    return detail::choice(options, {.prompt = "Choose"});
}

/// You pick one of an enum's values, or of those that `options` selects as numbers; `chosen` holds its
/// number.
template <NamedEnum E, Selects Options = decltype(number_from(0, 0))>
constexpr auto choose_value(Options options = number_from(0, static_cast<int>(enum_count<E>) - 1)) {
    return detail::choice(options, {.prompt = "Choose", .label = [](int number, const void*) {
                                        return std::string{enum_name(static_cast<E>(number))};
                                    }});
}

/// You pick a target as the ability is announced; `targeted` then selects it. Targets are checked again on
/// resolution: illegal ones are left out, and with none left the ability fizzles.
constexpr auto target(Selects auto options) {
    return detail::choice(options,
                          {.prompt = "Choose a target", .slot = detail::targeted_slot, .targets = true});
}

/// The selected player says whether the steps are taken.
constexpr auto may(Selects auto who, std::string_view prompt, auto... parts) {
    return Clause{[=](auto& assembler) {
        const MemorySlot answer = assembler.new_slot();
        assembler.add(choose(detail::yes_or_no).by(who).into(answer).asking(prompt));
        const auto agreed = [answer](auto& context) {
            const bool yes = context.item.memory.contains(answer, true);
            context.item.memory.clear(answer);
            return yes;
        };
        assembler.add(if_(agreed, parts...));
    }};
}

}  // namespace effects

}  // namespace riffle
