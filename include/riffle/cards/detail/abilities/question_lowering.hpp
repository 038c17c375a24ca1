#pragma once

#include <riffle/cards/detail/abilities/node.hpp>
#include <riffle/cards/detail/abilities/sifting.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/stack/detail/questions.hpp>

#include <cstdint>

namespace riffle::detail {

// Turns a `choose` or a `target`, with its suffixes, into the question that is asked.
template <class Game>
class QuestionLowering {
public:
    using Asking = const Situation<Game>&;

    RIFFLE_DETAIL_COLD static Enquiry<Game> lower(const Node& word, AbilityStore<Game>& store) {
        const bool targets = word.op == Op::target;
        Enquiry<Game> question{.prompt = targets ? "Choose a target" : "Choose",
                               .slot = word.slot_filled(targets ? targeted_slot : chosen_slot),
                               .targets = targets,
                               .options = selection(word.parts[0]),
                               .sifts = sifted_by(word.parts[0]) != Seen::by_everyone};
        for (const Node& suffix : word.suffixes) add(suffix, question);
        for (const Node& suffix : word.suffixes)
            if (suffix.lowering)
                suffix.lowering.as<void(Enquiry<Game>&, AbilityStore<Game>&)>()(question, store);
        return question;
    }

    RIFFLE_DETAIL_COLD static void make_unusual(Enquiry<Game>& question, AbilityStore<Game>& store) {
        static constexpr UnusualAsking<Game> asking{&Picks<Game>::next_to_answer, &Picks<Game>::answer,
                                                    &Questions<Game>::for_each_unusual_option,
                                                    &Questions<Game>::is_in_wide_range};
        question.unusual = &asking;
        if (question.ranged)
            question.options = {&spread, store.keep(Range{question.lowest, question.highest})};
    }

    static Test<Game> test(const Node& node) {
        return {node.code.as<bool(Asking, const void*)>(), node.code.data};
    }

    static Selection<Game> selection(const Node& node) {
        return {node.code.as<void(Asking, const void*, FunctionRef<void(Option)>)>(), node.code.data};
    }

    static Amount<Game> amount(const Node& node) {
        return {node.code.as<int(Asking, const void*)>(), node.code.data, static_cast<int>(node.number)};
    }

private:
    struct Range {
        Amount<Game> lowest;
        Amount<Game> highest;
    };

    // All of a few numbers. Of many, the lowest three and then even steps up to the highest.
    static void spread(Asking situation, const void* data, FunctionRef<void(Option)> visitor) {
        constexpr std::int64_t steps = 13;
        const Range& range = *static_cast<const Range*>(data);
        const Bounds numbers{range.lowest(situation), range.highest(situation)};
        const std::int64_t low = numbers.least;
        const std::int64_t last_in_a_row = is_wide(numbers) ? low + 2 : numbers.most;
        for (std::int64_t number = low; number <= last_in_a_row; ++number) visitor(static_cast<int>(number));
        for (std::int64_t step = 1; is_wide(numbers) && step <= steps; ++step)
            visitor(static_cast<int>(low + (numbers.most - low) * step / steps));
    }

    RIFFLE_DETAIL_COLD static void add(const Node& suffix, Enquiry<Game>& question) {
        switch (suffix.op) {
        case Op::adding: question.adds = true; return;
        case Op::asking: question.prompt = suffix.parts[0].text; return;
        case Op::by:
            question.by = {suffix.parts[0].code.as<PlayerID(Asking, const void*)>(),
                           suffix.parts[0].code.data};
            return;
        case Op::by_each: question.everyone = selection(suffix.parts[0]); return;
        case Op::secretly: question.secret = true; return;
        case Op::at_random: question.at_random = true; return;
        case Op::repeating: question.repeats = true; return;
        case Op::labels: question.labels = suffix.types; return;
        case Op::until: question.until = test(suffix.parts[0]); return;
        case Op::range:
            question.ranged = true;
            question.lowest = amount(suffix.parts[0]);
            question.highest = amount(suffix.parts[1]);
            return;
        case Op::exactly:
        case Op::up_to:
        case Op::between:
            question.least = suffix.op == Op::up_to ? Amount<Game>{} : amount(suffix.parts.front());
            question.most = amount(suffix.parts.back());
            question.until = {};
            return;
        default: return;
        }
    }
};

}  // namespace riffle::detail
