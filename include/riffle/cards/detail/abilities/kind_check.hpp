#pragma once

#include <riffle/cards/detail/abilities/mistake.hpp>
#include <riffle/cards/detail/abilities/slot_flow.hpp>
#include <riffle/cards/detail/abilities/strand.hpp>

namespace riffle::detail {

// Holds each word's parts against its signature, at one point of one ability.
class KindCheck {
public:
    struct Point {
        const Node* head = nullptr;
        bool granted = false;
        bool after_event = false;
        std::size_t mode = SlotFlow::no_mode;
    };

    KindCheck(Mistakes& mistakes, SlotFlow& slots, const Point& point)
        : mistakes_{mistakes}, slots_{slots}, point_{point} {}

    // Checks the part at `index` of a word, and says what it gives.
    RIFFLE_DETAIL_COLD Kinds part(const Node& word, std::size_t index) {
        const Node& given = word.parts[index];
        const std::string_view wanted = Signature{word.signature}.parameter(index);
        if (kinds_named(wanted) == 0) {
            mistakes_.add(word,
                          "the signature \"{}\" of {word} does not say what {part} is. Name one kind for "
                          "each part, such as cards, players, number or value.",
                          &given, {word.signature});
            return kind::anything;
        }
        if (wanted == "slot") {
            if (given.meant().op != Op::slot) wrong_kind(word, given, 0, wanted);
            return kinds_named(Signature{given.meant().signature}.result);
        }
        if (wanted == "steps" && !word.meaning.empty())
            return kind::steps;  // They are checked where they are used.

        const Kinds kinds = gives(given, word, wanted);
        const Kinds fitting = kinds_named(wanted);
        if ((kinds & (fitting | ((fitting & kind::number) != 0 ? kind::numbers : 0))) == 0)
            wrong_kind(word, given, kinds, wanted);
        if (wanted == "player" && Signature{given.signature}.result == "all_players")
            mistakes_.add(word,
                          "{word} takes one player, and {part} may be several. Put it in for_each({part}, "
                          "...), and write `each` here.",
                          &given);
        return kinds;
    }

    // Checks a word that runs as a whole, and says what it gives.
    RIFFLE_DETAIL_COLD Kinds gives(const Node& node, const Node& user, std::string_view used_as) {
        if (!node.meaning.empty()) return gives_as_meant(node, user, used_as);
        if (node.op == Op::slot) return read(node, user);
        check_setting(node, user, used_as);

        const Signature signature{node.signature};
        Kinds selected = 0;
        const Node* filled = nullptr;
        for (std::size_t i = 0; i < node.parts.size(); ++i) {
            const Kinds kinds = part(node, i);
            if (signature.parameter(i) == "slot") filled = &node.parts[i];
            else if (node.parts[i].op == Op::own && used_as == "steps" &&
                     signature.parameter(i) == "function")
                slots_.fill_all(point_.mode);
            else if (i == 0 || filled != nullptr || signature.name == "|") selected |= kinds;
        }
        if (filled != nullptr)
            fill(node, *filled,
                 (selected & kind::things) | ((selected & kind::number) != 0 ? kind::numbers : 0));
        if (node.op == Op::own && used_as == "steps") slots_.fill_all(point_.mode);
        return signature.result == "same" ? selected & kind::things : result_of(node, signature);
    }

    // Notes that a word puts things in a slot, which must be one for such things. With none, it may be
    // anything.
    RIFFLE_DETAIL_COLD void fill(const Node& word, const Node& slot, Kinds kinds, bool announced = false) {
        const Kinds room = kinds_named(Signature{slot.meant().signature}.result);
        if (kinds != 0 && (kinds & room) == 0)
            mistakes_.add(word,
                          "{word} puts {} in {part}, which is a slot for {}. Give it a slot of that type.",
                          &slot, {in_words(kinds), in_words(room)});
        slots_.fill(slot.slot(), kinds != 0 ? kinds & room : room, point_.mode, announced);
    }

    // The parts of a word that is short for others, as they were written, so that a message shows those.
    RIFFLE_DETAIL_COLD void as_written(const Node& word) {
        if (mistakes_.hushed()) return;
        SlotFlow any_slots;
        any_slots.fill_all(SlotFlow::no_mode);
        KindCheck loosely{mistakes_, any_slots, {}};
        loosely.loose_ = true;
        for (std::size_t i = 0; i < word.parts.size(); ++i) loosely.part(word, i);
    }

private:
    RIFFLE_DETAIL_COLD Kinds gives_as_meant(const Node& node, const Node& user, std::string_view used_as) {
        as_written(node);
        const Node& meaning = node.meaning.front();
        const Kinds kinds = gives(meaning, user, used_as);
        const Signature signature{node.signature};
        return meaning.op == Op::own && signature.result != "same" ? result_of(node, signature) : kinds;
    }

    RIFFLE_DETAIL_COLD Kinds result_of(const Node& node, const Signature& signature) {
        const Kinds kinds = kinds_named(signature.result);
        if (kinds == 0)
            mistakes_.add(node,
                          "the signature \"{}\" ends in no kind that there is. Write one such as cards, "
                          "number or condition.",
                          nullptr, {node.signature});
        return kinds;
    }

    RIFFLE_DETAIL_COLD Kinds read(const Node& slot, const Node& user) {
        const Kinds room = kinds_named(Signature{slot.signature}.result);
        const Kinds kinds = slots_.holds(slot.slot(), point_.mode) & room;
        if (kinds != 0) return kinds;
        const MemorySlot which = slot.slot();
        const std::string_view fix =
            which == chosen_slot     ? "Put a choose(...) before it"
            : which == targeted_slot ? "Put a target(...) before it"
            : which == each_slot
                ? "It is for the steps of a for_each, and loops inside one another need .into(slot)"
            : which == tally_slot
                ? "Fill it first with set(tally, ...), flip_coins, once_per_batch or .with_amount"
            : which == subject_slot
                ? "It is for an ability that hears an event with a field `card`, or that modifies"
            : which == remembered_slot ? "It is for a granted ability. Add .remembering(card) to the grant"
                                       : "Fill it first with .into(...) or set(...)";
        mistakes_.add(user, "nothing fills {part} before {word} reads it. {}.", &slot, {fix});
        return room;
    }

    // Words that make sense only in some abilities.
    RIFFLE_DETAIL_COLD void check_setting(const Node& node, const Node& user, std::string_view used_as) {
        if (loose_) return;
        const Node* head = point_.head;
        const bool hears = head != nullptr && head->event;
        if (node.op == Op::changes_event && (!hears || head->op != Op::before))
            mistakes_.add(node,
                          "{word} needs an event that has not happened yet. Put it in before<Event>(...).");
        const bool reads = node.op == Op::reads_event || (node.op == Op::changes_event && node.event);
        if (reads && (!hears || head->event->index != node.event->index))
            mistakes_.add(node,
                          "{word} reads an event that this ability does not hear. Use it under when<{}> or "
                          "before<{}>.",
                          nullptr, {node.types[0], node.types[0]});
        if (node.op == Op::use_up && !point_.granted)
            mistakes_.add(node, "{word} is for a granted ability. Put it in grant(...).with_amount(n).");

        const bool is_subject = hears && (node.op == Op::itself || node.op == Op::its_host) &&
                                node.op == head->parts[0].meant().op;
        if (is_subject && point_.after_event && head->event->looks_back && used_as != "object" &&
            Signature{user.signature}.name != ".except")
            mistakes_.add(user,
                          "{part} has left by the time that {word} is reached, and selects nothing. Write "
                          "that_card for the card where it is now.",
                          &node);
    }

    static std::string_view in_words(Kinds kinds) {
        for (const KindName& known : kind_names)
            if ((known.kinds & kinds) != 0) return known.in_words;
        return "something else";
    }

    RIFFLE_DETAIL_COLD void wrong_kind(const Node& word, const Node& given, Kinds kinds,
                                       std::string_view wanted) {
        const Signature signature{word.signature};
        const KindName& needed = *find_kind(take_until(wanted, '|'));
        if (signature.name == "+" && (kinds & kind::things) != 0)
            mistakes_.add(word, "in {word}, {part} gives {}, and + adds numbers. Write | to select both.",
                          &given, {in_words(kinds)});
        mistakes_.add(word, "in {word}, {part} gives {}, where {} takes {}. Write something like {}.", &given,
                      {in_words(kinds), signature.call, needed.in_words, needed.example});
    }

    Mistakes& mistakes_;
    SlotFlow& slots_;
    Point point_;
    bool loose_ = false;  // Only kinds are checked.
};

}  // namespace riffle::detail
