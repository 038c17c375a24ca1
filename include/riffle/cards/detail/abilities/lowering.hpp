#pragma once

#include <riffle/cards/card_pool.hpp>
#include <riffle/cards/detail/abilities/checker.hpp>
#include <riffle/cards/detail/abilities/dependence.hpp>
#include <riffle/cards/detail/abilities/layer_lowering.hpp>
#include <riffle/cards/detail/abilities/payments.hpp>
#include <riffle/cards/detail/abilities/question_lowering.hpp>
#include <riffle/cards/detail/abilities/rows.hpp>
#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/stack/activation.hpp>

#include <optional>
#include <string>
#include <utility>

namespace riffle::detail {

template <class Game>
struct RareWords;

// Turns a tree that has been checked into the rows that run. The rows point into the tree, which must stay.
template <class Game>
class Lowering : QuestionLowering<Game> {
public:
    // Who an ability is, until it is `named`.
    struct Identity {
        std::string key;
        std::string name;
        DefinitionID printed_on{};
    };

    // Returns the ability's first part, which leads to any others.
    RIFFLE_DETAIL_COLD static Ability<Game>& lower(AbilityStore<Game>& store, const Node& root,
                                                   std::size_t first, const Provenance& from,
                                                   const Identity& identity) {
        Ability<Game>* whole = nullptr;
        Ability<Game>* previous = nullptr;
        int count = 0;
        for (const Strand& strand : strands_of(flattened(root, first))) {
            Ability<Game>& part = store.add();
            part.key = whole == nullptr ? identity.key : whole->key + '+' + std::to_string(count);
            part.name = identity.name;
            part.printed_on = identity.printed_on;
            part.kind = strand.kind(from);
            if (whole == nullptr) whole = &part;
            else previous->next_part = &part;
            part.counted_as = whole->id;

            Mistakes none{{}};
            gather_slots(root, part.slots, none);
            Lowering lowering{store, part};
            for (const Node* word : strand.parts) lowering.add(*word);
            if (lowering.keep_apart_ != nullptr) (lowering.*lowering.keep_apart_)();
            part.pool = pool_of(root).value_or(CardPool{}.number);
            if (part.ends_grant && part.rows(AbilityStage::resolving).empty()) part.at_once = true;
            if (from.grant != nullptr && from.grant->parts[1].meant().op == Op::as_long_as)
                part.lasts_while = test(from.grant->parts[1].meant().parts[0]);
            previous = &part;
            ++count;
        }
        return *whole;
    }

private:
    friend RareWords<Game>;

    using QuestionLowering<Game>::test, QuestionLowering<Game>::selection, QuestionLowering<Game>::amount;
    using Label = std::uint16_t;
    using Own = Rows<Game>;
    using Asking = const Situation<Game>&;
    using Run = bool(Context<Game>&, const void*);

    Lowering(AbilityStore<Game>& store, Ability<Game>& ability) : store_{store}, ability_{ability} {}

    // The one pool that an ability names, or that of all cards if it names several.
    RIFFLE_DETAIL_COLD static std::optional<std::uint8_t> pool_of(const Node& node) {
        std::optional<std::uint8_t> found;
        if (node.op == Op::pool) found = static_cast<std::uint8_t>(node.number);
        for (const auto* others : {&node.parts, &node.suffixes, &node.meaning})
            for (const Node& other : *others)
                if (const auto named = pool_of(other))
                    found = found && found != named ? CardPool{}.number : *named;
        return found;
    }

    RIFFLE_DETAIL_COLD void add_parts(const Node& word, std::size_t first) {
        for (std::size_t i = first; i < word.parts.size(); ++i) {
            if (stage_ == AbilityStage::paying) (payments_.*note_payment_)(word.parts[i], mode_);
            add(word.parts[i].to_lower());
        }
    }

    RIFFLE_DETAIL_COLD void add_cost(const Node& word) {
        note_payment_ = &Payments<Game>::add;
        keep_apart_ = &Lowering::keep_payments_apart;
        add_parts_in(AbilityStage::paying, word);
    }

    RIFFLE_DETAIL_COLD void keep_payments_apart() {
        if (!ability_.asks_first || !payments_.at_risk()) return;
        rows(AbilityStage::announcing)
            .push_back({.requirement = {&Payments<Game>::are_distinct, store_.keep(std::move(payments_))},
                        .reason = &refusal<NothingToChoose>});
    }

    RIFFLE_DETAIL_COLD void add_parts_in(AbilityStage stage, const Node& word) {
        const AbilityStage outer = std::exchange(stage_, stage);
        add_parts(word, 0);
        stage_ = outer;
    }

    RIFFLE_DETAIL_COLD void add(const Node& word) {
        if (is_head(word.op)) return add_head(word);
        if (is_clause(word.op)) return add_clause(word);
        if (word.lowering) return word.lowering.as<void(Lowering&, const Node&)>()(*this, word);
        switch (word.op) {
        case Op::steps: return add_parts(word, 0);
        case Op::afterwards: return add_parts_in(AbilityStage::finishing, word);
        case Op::if_: return add_if(word);
        case Op::choose:
        case Op::target: return add_choice(word);
        case Op::stop: jump(UINT16_MAX); return;
        default: row(word.code.as<Run>(), word.code.data);
        }
    }

    RIFFLE_DETAIL_COLD void add_head(const Node& head) {
        ability_.reach = reach_of(head);
        if (head.event) {
            ability_.channel =
                static_cast<std::uint16_t>(2 * head.event->index + (head.op == Op::before ? 1 : 0));
            if (ability_.reach == Reach::anything && head.parts[0].code)
                ability_.hears.push_back(test(head.parts[0]));
            return add_parts(head, 1);
        }
        ability_.channel = Game::Events::continuous_channel;
        if (head.op == Op::modifies)
            ability_.influences.push_back(
                {head.query, head.code.as<void(Asking, const void*, void*)>(), head.code.data});
        else if constexpr (HasLayers<Game>) LayerLowering<Game>::lower(head, ability_, store_);
    }

    RIFFLE_DETAIL_COLD void add_clause(const Node& clause) {
        switch (clause.op) {
        case Op::usable_if:
            if (payable_ != nullptr) return payable_->push_back({.requirement = test(clause.parts[0])});
            rows(AbilityStage::announcing)
                .push_back({.ignores_picks = ignores_picks(clause.parts[0]),
                            .requirement = test(clause.parts[0]),
                            .reason = clause.parts.size() > 1
                                          ? static_cast<const Refusal*>(clause.parts[1].code.data)
                                          : &refusal<RequirementNotMet>,
                            .applies = mode_});
            return;
        case Op::triggers_if: return ability_.hears.push_back(test(clause.parts[0]));
        case Op::only_while: return ability_.conditions.push_back(test(clause.parts[0]));
        case Op::named:
            ability_.name = clause.parts[0].text;
            if (ability_.counted_as == ability_.id)
                ability_.key = ability_.key.substr(0, ability_.key.rfind('/') + 1) + ability_.name;
            return;
        case Op::says: ability_.text.append(ability_.text.empty() ? "" : " ") += clause.parts[0].text; return;
        case Op::with_facts: {
            const FactsEdit<Game> edit{clause.code.as<void(const void*, void*)>(), clause.code.data, mode_};
            if (mode_) ability_.facts_of_modes.push_back(edit);
            else edit.apply(edit.data, &ability_.facts);
            return;
        }
        case Op::used_as:
            expects(std::cmp_less(clause.parts[0].number, most_uses),
                    "a game has at most {} kinds of activated ability", most_uses);
            ability_.use = static_cast<std::uint8_t>(clause.parts[0].number);
            return;
        case Op::during:
            ability_.phases = (ability_.phases == UINT64_MAX ? 0 : ability_.phases) |
                              static_cast<std::uint64_t>(clause.number);
            return;
        case Op::from:
            ability_.places = (ability_.places == every_place ? 0 : ability_.places) |
                              static_cast<std::uint32_t>(clause.number);
            return;
        case Op::used_up: ability_.ends_grant = true; return;
        case Op::at_once: ability_.at_once = true; return;
        case Op::once_per_turn: ability_.once = ability_.once.value_or(Duration::until_end_of_turn()); return;
        case Op::only_once: ability_.once = Duration::for_good(); return;
        default: ability_.once_per_batch = true;
        }
    }

    RIFFLE_DETAIL_COLD void add_if(const Node& word) {
        Label skip = row(word.parts[0].code.as<Run>(), word.parts[0].code.data);
        add_parts(word, 1);
        if (const Node* otherwise = word.suffix(Op::else_)) {
            const Label done = jump(UINT16_MAX);
            land(std::exchange(skip, done));
            add_parts(*otherwise, 0);
        }
        land(skip);
    }

    // A cost in it is paid in place, and one who cannot pay is not asked.
    RIFFLE_DETAIL_COLD void add_may(const Node& word) {
        const MemorySlot answer = new_slot();
        Enquiry<Game> question{.prompt = word.parts[1].text, .slot = answer};
        question.by = {word.parts[0].code.as<PlayerID(Asking, const void*)>(), word.parts[0].code.data};
        typename Own::Payable* cost = store_.keep(typename Own::Payable{});
        question.options = {&Own::yes_or_no, cost};
        ask(question, stage_ == AbilityStage::paying ? AbilityStage::announcing : stage_);

        const Label skip = row(&Own::agreed, store_.keep(answer));
        for (const Node* part : flattened(word, 2)) {
            if (part->op == Op::cost || part->op == Op::usable_if) add_cost_in_place(*part, *cost);
            else add(*part);
        }
        land(skip);
    }

    // As in an announcement, all is picked before anything is paid.
    RIFFLE_DETAIL_COLD void add_cost_in_place(const Node& cost, typename Own::Payable& tests) {
        LeanVector<const Node*> parts = cost.op == Op::cost ? flattened(cost) : LeanVector<const Node*>{};
        if (cost.op != Op::cost) parts.push_back(&cost);
        const auto is_test = [](const Node* part) {
            return part->op == Op::choose || part->op == Op::usable_if;
        };
        payable_ = &tests;
        for (const Node* part : parts)
            if (is_test(part)) add(*part);
        payable_ = nullptr;
        Payments<Game> payments;
        payments.add_all(cost);
        if (payments.at_risk())
            tests.push_back(
                {.requirement = {&Payments<Game>::are_distinct, store_.keep(std::move(payments))}});
        for (const Node* part : parts)
            if (!is_test(part)) add(*part);
    }

    RIFFLE_DETAIL_COLD void add_loop(const Node& word) {
        const Node& over = word.parts[0];
        Label top = 0;
        if (word.op == Op::repeat_while) {
            top = row(over.code.as<Run>(), over.code.data);
            add_parts(word, 1);
            row(&Own::watch, nullptr);
        } else if (word.op == Op::repeat) {
            const auto* loop = store_.keep(typename Own::Loop{.left = new_slot(), .rounds = amount(over)});
            row(&Own::begin_rounds, loop);
            top = row(&Own::next_round, loop);
            add_parts(word, 1);
        } else {
            const MemorySlot current = word.op == Op::counter ? new_slot() : word.slot_filled(each_slot);
            const auto* loop =
                store_.keep(typename Own::Loop{new_slot(), current, {}, selection(over), proposals_of(word)});
            row(loop->proposals.empty() ? &Own::begin_things : &Own::propose_for_all, loop);
            top = row(&Own::next_thing, loop);
            const Label gone = row(&Own::thing_is_there, loop);
            if (word.op == Op::counter) row(&Own::counter, loop);
            add_parts(word, 1);
            land(gone);
        }
        jump(top);
        land(top);
    }

    // The steps of a loop, if all that they do is to propose events.
    RIFFLE_DETAIL_COLD static LeanVector<Code> proposals_of(const Node& loop) {
        LeanVector<Code> found;
        for (const Node* step : flattened(loop, 1)) {
            if (!step->signature.starts_with("propose(")) return {};
            found.push_back(step->code);
        }
        return found;
    }

    RIFFLE_DETAIL_COLD void add_choice(const Node& word) {
        const bool targets = word.op == Op::target;
        Enquiry<Game> question = QuestionLowering<Game>::lower(word, store_);
        if (payable_ != nullptr) {
            question.cost = payable_;
            question.place_in_cost = static_cast<std::uint16_t>(payable_->size());
        }
        Row<Game>& asked =
            ask(question, targets || stage_ == AbilityStage::paying ? AbilityStage::announcing : stage_);
        asked.ignores_picks = choice_ignores_picks(word);
        if (payable_ != nullptr) payable_->push_back({.question = asked.question});
    }

    // A mode may add rows to every stage, and each must be skipped unless it was picked.
    RIFFLE_DETAIL_COLD void add_modes(const Node& word) {
        Enquiry<Game> question{.prompt = "Choose one", .slot = new_slot()};
        question.options = {&Own::modes, store_.keep(static_cast<int>(word.parts.size()))};
        for (const Node& mode : word.parts) question.labels.push_back(mode.meant().parts[0].text);
        const bool announced =
            ability_.kind == AbilityKind::activated || ability_.kind == AbilityKind::triggered;
        ask(question, announced ? AbilityStage::announcing : stage_);

        constexpr std::array stages{AbilityStage::paying, AbilityStage::resolving, AbilityStage::finishing};
        const AbilityStage stage = stage_;
        const Test<Game> outer = mode_;
        int number = 0;
        for (const Node& mode : word.parts) {
            const auto* picked = store_.keep(typename Own::ModePicked{question.slot, number++, outer});
            std::array<Label, stages.size()> skips{};
            for (std::size_t i = 0; i < stages.size(); ++i) {
                stage_ = stages[i];
                skips[i] = row(&Own::in_mode, picked);
            }
            stage_ = stage;
            mode_ = {&Own::mode_picked, picked};
            add_parts(mode.meant(), 1);
            for (std::size_t i = 0; i < stages.size(); ++i) {
                stage_ = stages[i];
                land(skips[i]);
            }
        }
        stage_ = stage;
        mode_ = outer;
    }

    RIFFLE_DETAIL_COLD void add_grant(const Node& word) {
        const Node* remembers = word.suffix(Op::remembering);
        const Node* given = word.suffix(Op::with_amount);
        row(&Own::grant,
            store_.keep(typename Own::Grant{
                &nested(word, 2, {.grant = &word}),
                word.suffix(Op::once) != nullptr ? GrantMode::gives_once : GrantMode::gives,
                selection(word.parts[0]),
                remembers != nullptr ? selection(remembers->parts[0]) : Selection<Game>{},
                given != nullptr ? amount(given->parts[0]) : Amount<Game>{}, word.parts[1].code}));
    }

    RIFFLE_DETAIL_COLD void add_with_effect(const Node& word) {
        row(&Own::with_effect, store_.keep(typename Own::WithEffect{word.code, nested(word, 1, {true}).id}));
    }

    // An ability that this one creates.
    RIFFLE_DETAIL_COLD Ability<Game>& nested(const Node& word, std::size_t first, const Provenance& from) {
        return lower(store_, word, first, from,
                     {ability_.key + '/' + std::to_string(nested_++), ability_.name});
    }

    RIFFLE_DETAIL_COLD Row<Game>& ask(const Enquiry<Game>& question, AbilityStage stage) {
        const bool announced = stage == AbilityStage::announcing;
        ability_.has_targets = ability_.has_targets || question.targets;
        ability_.asks_first = ability_.asks_first || announced;
        rows(stage).push_back(
            {.question = store_.keep(question), .applies = announced ? mode_ : Test<Game>{}});
        return rows(stage).back();
    }

    RIFFLE_DETAIL_COLD MemorySlot new_slot() {
        expects(next_slot_ < UINT8_MAX, "{} has too many loops and choices", ability_.key);
        return MemorySlot{next_slot_++};
    }

    auto& rows(AbilityStage stage) { return ability_.stages[static_cast<std::size_t>(stage)]; }

    // Adds a row that jumps if it returns false: `land` says where to.
    RIFFLE_DETAIL_COLD Label row(Run* run, const void* data, Label to = 0) {
        expects(rows(stage_).size() < UINT16_MAX - 1, "{} has too many steps", ability_.key);
        rows(stage_).push_back({.run = run, .data = data, .jump = to});
        return static_cast<Label>(rows(stage_).size() - 1);
    }

    Label jump(Label to) { return row(&Own::jump, nullptr, to); }

    // Makes the jump at `from` lead to the next row added.
    void land(Label from) { rows(stage_)[from].jump = static_cast<Label>(rows(stage_).size()); }

    AbilityStore<Game>& store_;
    Ability<Game>& ability_;
    AbilityStage stage_ = AbilityStage::resolving;
    Test<Game> mode_{};                         // That the modes around the word in hand are picked.
    typename Own::Payable* payable_ = nullptr;  // Set in the cost of a `may`.
    Payments<Game> payments_;
    // The first cost sets these two.
    void (Payments<Game>::*note_payment_)(const Node&, Test<Game>) = nullptr;
    void (Lowering::*keep_apart_)() = nullptr;
    std::uint16_t next_slot_ = MemorySlot::first_internal;
    int nested_ = 0;
};

}  // namespace riffle::detail
