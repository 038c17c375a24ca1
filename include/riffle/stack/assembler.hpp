#pragma once

#include <riffle/stack/ability.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/stack/resolution.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace riffle {

template <class Game>
class Assembler;

/// Something that writes part of an ability: a function of an `Assembler`. Make one with `Clause{lambda}`.
template <class Function>
struct Clause {
    Function assemble;  ///< Called once, as the card is built.
};
template <class Function>
Clause(Function) -> Clause<Function>;

/// Part of an ability: a function of `Context<Game>&`, or anything with `assemble(Assembler<Game>&)`.
template <class S, class Game>
concept Step = requires(const S& step, Assembler<Game>& assembler) { step.assemble(assembler); } ||
               std::invocable<const S&, Context<Game>&>;

/// Turns steps into the rows of one ability. Authors meet it only to write new kinds of step.
template <class G>
class Assembler {
public:
    using Game = G;  ///< The game's type.
    /// A place in the rows to jump from or to.
    using Label = std::uint16_t;

    const AbilityID id;      ///< The ability's id.
    Ability<Game>& ability;  ///< The ability so far.

    RIFFLE_DETAIL_COLD Assembler(detail::AbilityStore<Game>& store, const std::string& key)
        : Assembler{store, store.add()} {
        ability.key = key;
    }

    /// Adds a step or a clause.
    template <class S>
    void add(const S& step) {
        static_assert(Step<S, Game>, "riffle: this is not a step. Write a lambda that takes "
                                     "(riffle::Context<Game>&), or use one from riffle::effects.");
        if constexpr (requires { step.assemble(*this); }) step.assemble(*this);
        else if constexpr (Step<S, Game>) add_row({.run = &run<S>, .data = keep(step)});
    }

    /// Adds steps to another stage of the ability.
    template <class S>
    void add_to(AbilityStage stage, const S& step) {
        const AbilityStage outer = std::exchange(stage_, stage);
        add(step);
        stage_ = outer;
    }

    /// The stage that steps now go to.
    AbilityStage stage() const { return stage_; }
    /// The label of the next row.
    Label here() const { return static_cast<Label>(ability.rows(stage_).size()); }

    /// Adds a row that jumps unless `condition(context)` holds. `land` says where to.
    template <class Condition>
    Label branch(const Condition& condition) {
        return add_row({.run = +[](Context<Game>& context, const void* data) -> bool {
                            return (*static_cast<const Condition*>(data))(context);
                        },
                        .data = keep(condition)});
    }

    /// Adds a row that always jumps: to the end of the stage, unless `to` or `land` says otherwise.
    Label jump(Label to = UINT16_MAX) {
        return add_row({.run = +[](Context<Game>&, const void*) { return false; }, .jump = to});
    }

    /// Makes the jump at `from` lead to the next row added.
    void land(Label from) { rows(stage_)[from].jump = here(); }

    /// A slot that no other step of this ability uses.
    MemorySlot new_slot() {
        expects(next_slot_ < UINT8_MAX, "{} has too many loops and choices", ability.key);
        return MemorySlot{next_slot_++};
    }

    /// Adds a question: to the announcement if it targets or is part of a cost, otherwise in place.
    RIFFLE_DETAIL_COLD void riffle_ask(const detail::Enquiry<Game>& question) {
        ability.has_targets = ability.has_targets || question.targets;
        const AbilityStage stage =
            question.targets || stage_ == AbilityStage::paying ? AbilityStage::announcing : stage_;
        ability.asks_first = ability.asks_first || stage == AbilityStage::announcing;
        rows(stage).push_back({.question = keep(question)});
    }

    /// The number that the next `require` gets, for `Ability::requirement_applies`.
    std::size_t next_requirement() const { return ability.rows(AbilityStage::announcing).size(); }

    /// Adds something that must hold for the ability to be announced.
    template <class Condition>
    void require(const Condition& condition, const Refusal& reason) {
        rows(AbilityStage::announcing)
            .push_back({.requirement = riffle_test(condition), .reason = keep(reason)});
    }

    /// Adds a condition for hearing an event.
    RIFFLE_DETAIL_COLD void riffle_hear_if(detail::Test<Game> condition) {
        ability.hears.push_back(condition);
    }

    /// Compiles a condition.
    template <class Condition>
    detail::Test<Game> riffle_test(const Condition& condition) {
        static_assert(std::predicate<const Condition&, const Situation<Game>&>,
                      "riffle: a condition takes (const riffle::Situation<Game>&) and returns bool.");
        return {&holds<Condition>, keep(condition)};
    }

    /// Compiles an ability that this one creates, such as a delayed trigger.
    template <class S>
    AbilityID nested(const S& step) {
        Assembler inner = begin_nested();
        inner.add(step);
        return inner.id;
    }

    /// Keeps a value for as long as the catalog lives.
    template <class T>
    const T* keep(const T& value) {
        return store_->keep(value);
    }

private:
    Assembler(detail::AbilityStore<Game>& store, std::pair<AbilityID, Ability<Game>&> added)
        : id{added.first}, ability{added.second}, store_{&store} {}

    template <class Condition>
    static bool holds(const Situation<Game>& situation, const void* data) {
        return (*static_cast<const Condition*>(data))(situation);
    }

    template <class S>
    static bool run(Context<Game>& context, const void* data) {
        const S& step = *static_cast<const S*>(data);
        if constexpr (std::is_void_v<decltype(step(context))>) step(context);
        else detail::conclude<Game>(context.game, step(context));
        return true;
    }

    RIFFLE_DETAIL_COLD Assembler begin_nested() {
        Assembler inner{*store_, fmt::format("{}/{}", ability.key, nested_++)};
        inner.ability.name = ability.name;
        return inner;
    }

    auto& rows(AbilityStage stage) { return ability.stages[static_cast<std::size_t>(stage)]; }

    RIFFLE_DETAIL_COLD Label add_row(const detail::Row<Game>& row) {
        const Label label = here();
        expects(label < UINT16_MAX - 1, "{} has too many steps", ability.key);
        rows(stage_).push_back(row);
        return label;
    }

    detail::AbilityStore<Game>* store_;
    AbilityStage stage_ = AbilityStage::resolving;
    std::uint8_t next_slot_ = MemorySlot::first_internal;
    int nested_ = 0;
};

/// Any steps, behind one type: for tables of effects, and for effects put together at run time.
template <class Game>
class Effect {
public:
    Effect() = default;

    template <class... Steps>
        requires(sizeof...(Steps) > 0 && (Step<Steps, Game> && ...) &&
                 !(sizeof...(Steps) == 1 && (std::same_as<Steps, Effect> && ...)))
    Effect(const Steps&... steps) {
        (then(steps), ...);
    }

    /// Adds a step at the end.
    template <Step<Game> S>
    Effect& then(const S& step) {
        parts_.emplace_back([step](Assembler<Game>& assembler) { assembler.add(step); });
        return *this;
    }

    bool empty() const { return parts_.empty(); }

    /// Adds its steps to an ability.
    void assemble(Assembler<Game>& assembler) const {
        for (const auto& part : parts_) part(assembler);
    }

private:
    std::vector<std::function<void(Assembler<Game>&)>> parts_;
};

}  // namespace riffle
