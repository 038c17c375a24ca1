#pragma once

#include <riffle/cards/detail/abilities/mistake.hpp>
#include <riffle/cards/detail/abilities/sifting.hpp>
#include <riffle/cards/detail/abilities/strand.hpp>
#include <riffle/core/detail/lean_vector.hpp>

namespace riffle::detail {

// Checks that each word of an ability stands where it has its meaning: in the right kind of ability, and not
// in a branch or a loop if it holds for the whole.
class Placement {
public:
    Placement(Mistakes& mistakes, const Strand& strand, const Provenance& from, bool has_other_heads)
        : mistakes_{mistakes}, strand_{strand}, from_{from}, kind_{strand.kind(from)},
          has_other_heads_{has_other_heads} {}

    RIFFLE_DETAIL_COLD void check() {
        if (from_.procedure && strand_.head != nullptr)
            mistakes_.add(*strand_.head,
                          "a procedure runs when the rules say so, and cannot have {word}. Put "
                          "that on a card, or in grant(...).");
        for (const Node* part : strand_.parts) visit(*part, {});
    }

private:
    // The innermost words of each sort that hold the one in hand.
    struct Inside {
        const Node* any = nullptr;
        const Node* branch = nullptr;  // Or a loop.
        const Node* loop = nullptr;
        const Node* mode = nullptr;
        const Node* ending = nullptr;
        bool paying = false;
        bool in_cost = false;  // Announced or not.
    };

    RIFFLE_DETAIL_COLD void visit(const Node& written, const Inside& inside) {
        const Node& node = written.to_lower();
        if (is_head(node.op) && inside.any != nullptr) misplaced_head(node, *inside.any);
        else if (is_clause(node.op)) check_clause(node, inside);
        else if (node.op != Op::steps && !is_head(node.op)) check_step(node, inside);

        Inside inner = inside;
        if (node.op != Op::steps) inner.any = &node;
        if (node.op == Op::repeat || node.op == Op::repeat_while || node.op == Op::for_each)
            inner.loop = &node;
        if (node.op == Op::if_ || node.op == Op::may || inner.loop == &node) inner.branch = &node;
        if (node.op == Op::mode) inner.mode = &node;
        if (node.op == Op::afterwards) inner.ending = &node;
        if (node.op == Op::cost) inner.paying = !is_in_may(inside);
        inner.in_cost = inside.in_cost || node.op == Op::cost;

        for (std::size_t i = first_step_of(node); i < node.parts.size(); ++i) visit(node.parts[i], inner);
        if (const Node* otherwise = node.suffix(Op::else_))
            for (const Node& part : otherwise->parts) visit(part, inner);
    }

    // Where the parts that are steps of this same ability begin.
    static std::size_t first_step_of(const Node& node) {
        switch (node.op) {
        case Op::steps:
        case Op::cost:
        case Op::afterwards:
        case Op::one_of: return 0;
        case Op::if_:
        case Op::repeat:
        case Op::repeat_while:
        case Op::for_each:
        case Op::mode:
        case Op::when:
        case Op::before: return 1;
        case Op::may: return 2;
        default: return node.parts.size();
        }
    }

    static bool is_in_may(const Inside& inside) { return inside.any != nullptr && inside.any->op == Op::may; }

    bool is_announced() const { return kind_ == AbilityKind::activated || kind_ == AbilityKind::triggered; }

    RIFFLE_DETAIL_COLD void misplaced_head(const Node& head, const Node& outer) {
        if (!is_continuous(head.op))
            mistakes_.add(head,
                          "{word} cannot stand inside {part}. Write it beside that, or set it up for later "
                          "with delay(...) or grant(...).",
                          &outer);
        else if (outer.op == Op::if_)
            mistakes_.add(head,
                          "{word} holds for as long as its card stays, so `if` cannot switch it. Write "
                          "only_while(condition) beside it, or modify(cards, ..., duration) as a step.");
        else
            mistakes_.add(head, "{word} holds for as long as its card stays, and is no step. Write "
                                "modify(cards, ..., duration) for a change that begins now.");
    }

    RIFFLE_DETAIL_COLD void check_step(const Node& step, const Inside& inside) {
        if (kind_ == AbilityKind::continuous)
            mistakes_.add(step,
                          "{part} holds for as long as its card stays, so nothing would take the step {word} "
                          "beside it. Make them two abilities, or write modify(cards, ..., duration).",
                          strand_.head);

        const bool among_modes = inside.any != nullptr && inside.any->op == Op::one_of;
        if (among_modes != (step.op == Op::mode))
            mistakes_.add(step, "{word} is out of place. Write one_of(mode(\"text\", steps...), mode(...)).");
        if (step.op >= Op::as_long_as)
            mistakes_.add(step,
                          "{word} is no step, and does nothing here. Give it to modify, modifies or grant.");

        may_have_looked_ = may_have_looked_ || step.op == Op::own || step.signature.starts_with("look_at(") ||
                           step.signature.starts_with("reveal(");
        if ((step.op == Op::choose || step.op == Op::target) && !may_have_looked_ &&
            step.suffix(Op::at_random) == nullptr && sifted_by(step.parts[0]) == Seen::by_nobody)
            mistakes_.add(step,
                          "the options of {word} would show where such cards lie, though nobody has "
                          "seen them. Put look_at(cards) before it, or write search<From, To, Filter>(n).");

        const bool asks_first = step.op == Op::target || (step.op == Op::cost && !is_in_may(inside));
        if (asks_first && !is_announced())
            mistakes_.add(
                step, "a {} is not announced, so it cannot have {word}. Write choose(...) and plain steps.",
                nullptr, {enum_name(kind_)});
        const bool hoisted = step.op == Op::target || (step.op == Op::one_of && is_announced()) ||
                             (step.op == Op::choose && inside.paying);
        if (hoisted && inside.loop != nullptr)
            mistakes_.add(step,
                          "{word} is asked once, as the ability is announced, so it cannot be in a loop. Put "
                          "it before the loop, with .exactly(n), or write choose(...) outside any cost.");
        if (step.op == Op::choose && inside.paying && inside.branch != nullptr)
            mistakes_.add(step, "{word} in a cost is always asked, so it cannot be in a branch. Write "
                                "one_of(mode(...), ...) for ways to pay.");
        if (step.op == Op::cost && !is_in_may(inside) &&
            (inside.branch != nullptr || inside.ending != nullptr))
            mistakes_.add(
                step,
                "{word} is paid as the ability is announced, so it cannot stand inside {part}. Move "
                "it out, or put it straight inside may(...).",
                inside.any);
        if (step.op == Op::choose || step.op == Op::target)
            check_choosers(step, step.op == Op::target || inside.in_cost);
        if (step.op == Op::cost && is_in_may(inside)) check_picks_apart(step);
        if (step.op == Op::afterwards && inside.branch != nullptr)
            mistakes_.add(
                step, "{word} is always taken, so it cannot stand inside {part}. Put the branch inside it.",
                inside.branch);
    }

    RIFFLE_DETAIL_COLD void check_choosers(const Node& choice, bool must_be_possible) {
        const bool by_each = choice.suffix(Op::by_each) != nullptr;
        if (by_each && choice.suffix(Op::by) != nullptr)
            mistakes_.add(choice, "{word} says twice who chooses. Take out .by or .by_each.");
        if (must_be_possible && (by_each || choice.suffix(Op::at_random) != nullptr))
            mistakes_.add(choice,
                          "a target or a cost is one player's own choice, so {word} cannot be one. Write "
                          "choose(...) as a step, outside any cost.");
    }

    RIFFLE_DETAIL_COLD void check_picks_apart(const Node& cost) {
        LeanVector<MemorySlot> filled;
        for (const Node* part : flattened(cost)) {
            if (part->op != Op::choose) continue;
            const MemorySlot slot = part->slot_filled(chosen_slot);
            bool taken = false;
            for (const MemorySlot earlier : filled) taken = taken || earlier == slot;
            if (taken && part->suffix(Op::adding) == nullptr)
                mistakes_.add(*part,
                              "{word} would take the place of an earlier pick, since all of a cost is picked "
                              "before it is paid. Give it a slot of its own, with .into(slot).");
            filled.push_back(slot);
        }
    }

    RIFFLE_DETAIL_COLD void check_clause(const Node& clause, const Inside& inside) {
        const Op op = clause.op;
        if (op == Op::usable_if && is_in_may(inside)) return;
        const Node* limit = inside.branch;
        if (limit == nullptr && op != Op::usable_if && op != Op::with_facts) limit = inside.mode;
        if (limit != nullptr)
            mistakes_.add(
                clause, "{word} holds for the whole ability, so it cannot stand inside {part}. Move it out.",
                limit);

        std::string_view fix;
        if (op == Op::usable_if && !is_announced()) fix = "Write only_while(condition)";
        if (op == Op::triggers_if && kind_ == AbilityKind::activated) fix = "Write usable_if(condition)";
        if (op == Op::at_once && !is_announced()) fix = "It never uses the stack, so take that out";
        if (op == Op::once_per_batch && kind_ != AbilityKind::triggered)
            fix = "Only a trigger can, so take it out";
        if ((op == Op::once_per_turn || op == Op::only_once) && kind_ == AbilityKind::continuous &&
            !has_other_heads_)
            fix = "It is never used, so take that out";
        if (op == Op::used_up && (from_.grant == nullptr ||
                                  (kind_ != AbilityKind::triggered && kind_ != AbilityKind::replacement)))
            fix = "Write grant(holders, duration, ..., when<Event>(about, used_up))";
        if (op == Op::from && from_.grant != nullptr && kind_ != AbilityKind::activated)
            fix = "A granted one works until its card moves, so take that out";
        if (kind_ == AbilityKind::procedure && op != Op::named && op != Op::says && op != Op::with_facts)
            fix = "Write if_(condition, ...) around its steps";
        if (!fix.empty())
            mistakes_.add(clause, "{word} means nothing in this {} ability. {}.", nullptr,
                          {enum_name(kind_), fix});
    }

    Mistakes& mistakes_;
    const Strand& strand_;
    const Provenance& from_;
    AbilityKind kind_;
    bool has_other_heads_;
    bool may_have_looked_ = false;
};

}  // namespace riffle::detail
