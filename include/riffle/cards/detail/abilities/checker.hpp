#pragma once

#include <riffle/cards/detail/abilities/kind_check.hpp>
#include <riffle/cards/detail/abilities/placement.hpp>
#include <riffle/core/detail/lean_vector.hpp>

#include <optional>

namespace riffle::detail {

// Says whether a tree makes sense. It goes through an ability once for each of its stages, in the order of
// play, so it knows what each slot may hold when a word reads it.
class Checker {
public:
    RIFFLE_DETAIL_COLD static void check(const LeanVector<const Node*>& written, const Provenance& from,
                                         Mistakes& mistakes) {
        const LeanVector<Strand> strands = strands_of(written);
        for (const Strand& strand : strands) {
            Placement{mistakes, strand, from, strands.size() > 1}.check();
            if (!mistakes.first()) Checker{mistakes, strand, from}.go_through();
        }
    }

private:
    enum class Stage : std::uint8_t { hearing, announcing, paying, resolving, finishing };

    // Where a word stands.
    struct Spot {
        Stage stage = Stage::resolving;
        bool sure = true;       // It is reached whenever its stage is.
        bool in_place = false;  // A cost here is paid where it stands.
        std::size_t mode = SlotFlow::no_mode;
    };

    Checker(Mistakes& mistakes, const Strand& strand, const Provenance& from)
        : mistakes_{mistakes}, strand_{strand}, from_{from} {}

    RIFFLE_DETAIL_COLD void go_through() {
        const Node* head = strand_.head;
        if (head != nullptr && (!head->event || head->event->has_card))
            slots_.fill(subject_slot, kind::cards);
        const Node* grant = from_.grant;
        if (from_.procedure || (grant != nullptr && grant->suffix(Op::with_amount) != nullptr))
            slots_.fill(tally_slot, kind::numbers);
        if (grant != nullptr && grant->suffix(Op::remembering) != nullptr)
            slots_.fill(remembered_slot, kind::cards);

        for (const Stage stage :
             {Stage::hearing, Stage::announcing, Stage::paying, Stage::resolving, Stage::finishing}) {
            now_ = stage;
            for (const Node* part : strand_.parts) visit(*part, {});
        }
    }

    KindCheck kinds(const Spot& spot) {
        const Node* head = strand_.head;
        const bool after_event = now_ != Stage::hearing && head != nullptr && head->op == Op::when;
        return {mistakes_, slots_, {head, from_.grant != nullptr, after_event, spot.mode}};
    }

    // Checks the first parts of a word, if it is their time.
    RIFFLE_DETAIL_COLD Kinds check_parts(const Node& word, std::size_t count, Stage when, const Spot& spot) {
        Kinds first = 0;
        for (std::size_t i = 0; now_ == when && i < count; ++i) {
            const Kinds given = kinds(spot).part(word, i);
            if (i == 0) first = given;
        }
        return first;
    }

    RIFFLE_DETAIL_COLD void visit_parts(const Node& word, std::size_t first, const Spot& spot) {
        for (std::size_t i = first; i < word.parts.size(); ++i) visit(word.parts[i], spot);
    }

    RIFFLE_DETAIL_COLD void visit(const Node& node, const Spot& spot) {
        if (node.code && node.op != Op::modifies && node.op != Op::with_facts && node.op != Op::with_effect)
            return visit_step(node, spot);
        if (!node.meaning.empty()) {
            if (now_ == Stage::hearing) kinds(spot).as_written(node);
            return visit(node.meaning.front(), spot);
        }
        Spot inner = spot;
        switch (node.op) {
        case Op::steps: return visit_parts(node, 0, spot);
        case Op::if_:
        case Op::may:
            check_parts(node, node.op == Op::may ? 2 : 1, spot.stage, spot);
            inner.sure = false;
            inner.in_place = node.op == Op::may;
            visit_parts(node, node.op == Op::may ? 2 : 1, inner);
            if (const Node* otherwise = node.suffix(Op::else_)) visit_parts(*otherwise, 0, inner);
            return;
        case Op::repeat:
        case Op::repeat_while:
        case Op::for_each: return visit_loop(node, spot);
        case Op::one_of:
            inner.sure = false;
            for (const Node& mode : node.parts) {
                inner.mode = slots_.mode({&node, &mode, spot.mode});
                visit_parts(mode.meant(), 1, inner);
            }
            return;
        case Op::choose:
        case Op::target: return visit_choice(node, spot);
        case Op::grant: return visit_grant(node, spot);
        case Op::with_effect:
            if (now_ == spot.stage) check(flattened(node, 1), {.procedure = true}, mistakes_);
            return;
        case Op::cost:
        case Op::afterwards:
            if (node.op == Op::afterwards || !spot.in_place)
                inner.stage = node.op == Op::cost ? Stage::paying : Stage::finishing;
            return visit_parts(node, 0, inner);
        case Op::when:
        case Op::before:
            check_subject(node, check_parts(node, 1, Stage::hearing, spot));
            return visit_parts(node, 1, spot);
        case Op::once_per_batch:
            // It is counted once all the conditions have been looked at.
            if (now_ == Stage::announcing) slots_.fill(tally_slot, kind::numbers);
            return;
        default:
            const Stage when = node.op == Op::usable_if ? (spot.in_place ? spot.stage : Stage::announcing)
                               : is_head(node.op) || is_clause(node.op) ? Stage::hearing
                                                                        : spot.stage;
            check_parts(node, node.parts.size(), when, spot);
        }
    }

    RIFFLE_DETAIL_COLD void visit_step(const Node& node, const Spot& spot) {
        if (now_ == spot.stage && (kinds(spot).gives(node, node, "steps") & kind::steps) == 0)
            mistakes_.add(node, "{word} is no step, and does nothing here. Give it to a word that takes it.");
    }

    RIFFLE_DETAIL_COLD void check_subject(const Node& head, Kinds about) {
        const Kinds has =
            (head.event->has_card ? kind::cards : 0) | (head.event->has_player ? kind::players : 0);
        if (now_ == Stage::hearing && (about & (has | kind::condition)) == 0)
            mistakes_.add(head,
                          "no {} is about {part}: an event is about the CardID in its field `card` and the "
                          "PlayerID in its field `player`. Give it that field, or write a condition.",
                          head.parts.data(), {head.types[0]});
    }

    RIFFLE_DETAIL_COLD void visit_loop(const Node& loop, const Spot& spot) {
        const Kinds things = check_parts(loop, 1, spot.stage, spot);
        const bool selects = loop.op == Op::for_each && now_ == spot.stage;
        const MemorySlot current = loop.slot_filled(each_slot);
        if (selects) {
            slots_.empty(current);
            fill(loop, current, things, spot, false);
        }
        Spot inner = spot;
        inner.sure = false;
        // A later round finds what an earlier one has filled.
        if (!mistakes_.hushed()) {
            const Mistakes::Hush hush{mistakes_};
            visit_parts(loop, 1, inner);
            if (selects) fill(loop, current, things, spot, false);
        }
        visit_parts(loop, 1, inner);
        if (selects) slots_.empty(current);
    }

    RIFFLE_DETAIL_COLD void visit_choice(const Node& choice, const Spot& spot) {
        const bool targets = choice.op == Op::target;
        const bool announced = targets || spot.stage == Stage::paying;
        if (now_ != (announced ? Stage::announcing : spot.stage)) return;

        const MemorySlot slot = choice.slot_filled(targets ? targeted_slot : chosen_slot);
        const bool adds = choice.suffix(Op::adding) != nullptr;
        if (announced && !adds && slots_.holds(slot, spot.mode, true) != 0)
            mistakes_.add(choice,
                          "{word} would take the place of an earlier pick, since all are made before any "
                          "step is taken. Give it a slot of its own, with .into(slot).");

        // Its options may depend on its own picks so far.
        SlotFlow before = slots_;
        Kinds options = 0;
        {
            const Mistakes::Hush hush{mistakes_};
            options = kinds(spot).part(choice, 0) & kind::things;
        }
        if (choice.parts[0].meant().op != Op::slot) slots_.fill(slot, options, spot.mode);
        kinds(spot).part(choice, 0);
        check_suffixes(choice, spot);
        slots_ = std::move(before);

        if (spot.sure && !adds) slots_.empty(slot);
        fill(choice, slot, options, spot, announced);
    }

    RIFFLE_DETAIL_COLD void fill(const Node& word, MemorySlot slot, Kinds things, const Spot& spot,
                                 bool announced) {
        if (const Node* into = word.suffix(Op::into))
            kinds(spot).fill(word, into->parts[0], things, announced);
        else slots_.fill(slot, things & kind::things, spot.mode, announced);
    }

    RIFFLE_DETAIL_COLD void check_suffixes(const Node& word, const Spot& spot) {
        for (const Node& suffix : word.suffixes)
            if (suffix.op != Op::labels && suffix.op != Op::range)
                check_parts(suffix, suffix.parts.size(), now_, spot);
    }

    RIFFLE_DETAIL_COLD void visit_grant(const Node& grant, const Spot& spot) {
        if (now_ != spot.stage) return;
        const Kinds holders = kinds(spot).part(grant, 0);
        check_suffixes(grant, spot);
        if (mistakes_.hushed()) return;

        const LeanVector<const Node*> given = flattened(grant, 2);
        const Provenance from{.grant = &grant};
        if ((holders & kind::cards) == 0 && strands_of(given).front().head == nullptr)
            mistakes_.add(grant,
                          "in {word}, nothing says when the steps are taken. Put them in when<Event>(...).");
        check(given, from, mistakes_);

        // The condition of `as_long_as` is asked of the granted ability.
        const Strand lasting;
        Checker later{mistakes_, lasting, from};
        later.go_through();
        (grant.parts[1].meant().op == Op::as_long_as ? later.kinds({}) : kinds(spot)).part(grant, 1);
    }

    Mistakes& mistakes_;
    const Strand& strand_;
    const Provenance& from_;
    SlotFlow slots_;
    Stage now_ = Stage::hearing;
};

// Two names with one number would share a slot.
RIFFLE_DETAIL_COLD inline void gather_slots(const Node& node, LeanVector<NamedSlot>& found,
                                            Mistakes& mistakes) {
    if (node.op == Op::slot && node.slot().number >= MemorySlot::first_named) {
        const NamedSlot* known = nullptr;
        for (const NamedSlot& earlier : found)
            if (earlier.number == node.slot().number) known = &earlier;
        if (known == nullptr) found.push_back({node.slot().number, node.text});
        else if (known->name != node.text)
            mistakes.add(node, "the slots {word} and `{}` happen to have the same number. Rename one.",
                         nullptr, {known->name});
    }
    for (const auto* others : {&node.parts, &node.suffixes, &node.meaning})
        for (const Node& other : *others) gather_slots(other, found, mistakes);
}

// The first mistake in a whole ability, if it has one.
RIFFLE_DETAIL_COLD inline std::optional<Mistake> find_mistake(const Node& root, const Provenance& from,
                                                              Printer::CardKeys key_of) {
    Mistakes mistakes{key_of};
    SlotFlow none;
    // Flattening passes over the words that stand for others, whose own parts give the clearest message.
    const auto as_written = [&](const auto& self, const Node& node) -> void {
        if (!node.code && !node.meaning.empty()) KindCheck{mistakes, none, {}}.as_written(node);
        if (node.op == Op::steps)
            for (const Node& part : node.parts) self(self, part);
    };
    as_written(as_written, root);
    LeanVector<NamedSlot> slots;
    gather_slots(root, slots, mistakes);
    Checker::check(flattened(root), from, mistakes);
    return mistakes.first();
}

}  // namespace riffle::detail
