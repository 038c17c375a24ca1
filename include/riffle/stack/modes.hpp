#pragma once

#include <riffle/stack/assembler.hpp>
#include <riffle/stack/selectors.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace riffle {

/// One of the ways that `one_of` offers.
template <class Steps>
struct Mode {
    std::string_view text;
    Steps steps;  ///< What it does.
};

namespace detail {

template <class Game>
class ModeCompiler {
public:
    ModeCompiler(Assembler<Game>& assembler, std::vector<std::string> texts)
        : assembler_{assembler}, slot_{assembler.new_slot()} {
        using Texts = std::vector<std::string>;
        using Asking = const Situation<Game>&;
        const Enquiry<Game> question{
            .prompt = "Choose one",
            .slot = slot_,
            .data = assembler.keep(std::move(texts)),
            .chooser = [](Asking situation, const void*) { return situation.you(); },
            .bounds = [](Asking, const void*) { return Bounds{}; },
            .options =
                [](Asking, const void* data, FunctionRef<void(Option)> visitor) {
                    for (std::size_t i = 0; i < static_cast<const Texts*>(data)->size(); ++i)
                        visitor(static_cast<int>(i));
                },
            .label =
                [](int number, const void* data) {
                    const Texts& all = *static_cast<const Texts*>(data);
                    const auto index = static_cast<std::size_t>(number);
                    return index < all.size() ? all[index] : std::to_string(number);
                },
        };
        const AbilityKind kind = assembler.ability.kind;
        const bool announced = kind == AbilityKind::activated || kind == AbilityKind::triggered;
        in(announced ? AbilityStage::announcing : assembler.stage(), [&] { assembler.riffle_ask(question); });
    }

    // A mode may add rows to every stage, and each must be skipped unless it was picked.
    template <class Steps>
    void add(const Steps& steps) {
        const auto picked = [slot = slot_, number = count_++](const Situation<Game>& situation) {
            return situation.item.memory.contains(slot, number);
        };
        constexpr std::array stages{AbilityStage::paying, AbilityStage::resolving, AbilityStage::finishing};
        std::array<typename Assembler<Game>::Label, stages.size()> skips{};
        auto& announcing = assembler_.ability.stages[static_cast<std::size_t>(AbilityStage::announcing)];
        const std::size_t first = announcing.size();

        for (std::size_t i = 0; i < stages.size(); ++i)
            in(stages[i], [&] { skips[i] = assembler_.branch(picked); });
        assembler_.add(steps);
        for (std::size_t i = 0; i < stages.size(); ++i) in(stages[i], [&] { assembler_.land(skips[i]); });

        for (std::size_t i = first; i < announcing.size(); ++i) {
            Test<Game>& applies = announcing[i].applies;
            applies = assembler_.riffle_test([picked, inner = applies](const Situation<Game>& situation) {
                return picked(situation) && (!inner || inner(situation));
            });
        }
    }

private:
    void in(AbilityStage stage, auto&& write) {
        assembler_.add_to(stage, Clause{[&](Assembler<Game>&) { write(); }});
    }

    Assembler<Game>& assembler_;
    MemorySlot slot_;
    int count_ = 0;
};

}  // namespace detail

namespace effects {

/// A mode for `one_of`: its text for the player, which must outlive the step, and its steps.
constexpr auto mode(std::string_view text, auto... parts) {
    const auto all = Clause{[=]([[maybe_unused]] auto& assembler) { (assembler.add(parts), ...); }};
    return Mode<std::remove_const_t<decltype(all)>>{text, all};
}

/// You pick one mode as the ability is announced, out of those whose targets and costs can be met. In a
/// `cost`, the modes are ways to pay. A replacement or a procedure asks when it gets here.
template <class... Steps>
constexpr auto one_of(Mode<Steps>... modes) {
    return Clause{[=]<class Game>(Assembler<Game>& assembler) {
        detail::ModeCompiler<Game> compiler{assembler, {std::string{modes.text}...}};
        (compiler.add(modes.steps), ...);
    }};
}

}  // namespace effects
}  // namespace riffle
