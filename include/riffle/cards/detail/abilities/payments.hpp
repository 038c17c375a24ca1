#pragma once

#include <riffle/cards/detail/abilities/node.hpp>
#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/stack/ability.hpp>

#include <string>
#include <string_view>

namespace riffle::detail {

// The steps of an ability's cost that pay with a card. No card may pay twice in the same way, and a card that
// is used from outside play is not spent on its own cost.
template <class Game>
class Payments {
public:
    // Notes a step of the cost, as it was written.
    RIFFLE_DETAIL_COLD void add(const Node& step, Test<Game> mode) {
        if (step.parts.empty() || step.to_lower().op != Op::leaf || name_of(step) == "with_cards") return;
        const Node& with = step.parts[0].meant();
        if (with.op == Op::itself || with.op == Op::its_host || with.op == Op::slot)
            payments_.push_back({way_of(step), with.op, with.slot(), mode});
    }

    RIFFLE_DETAIL_COLD void add_all(const Node& cost) {
        for (const Node& step : cost.parts) {
            if (step.to_lower().op == Op::steps) add_all(step.to_lower());
            else add(step, {});
        }
    }

    // Whether a player's picks could clash at all.
    bool at_risk() const {
        for (const Payment& picked : payments_)
            for (const Payment& other : payments_)
                if (picked.with == Op::slot && (picked.way.empty() || rivals(picked, other))) return true;
        return false;
    }

    static bool are_distinct(const Situation<Game>& situation, const void* data) {
        const auto& all = *static_cast<const Payments*>(data);
        for (const Payment& picked : all.payments_) {
            if (picked.with != Op::slot || !picked.is_due(situation)) continue;
            for (const Remembered& entry : situation.item.memory.entries)
                if (entry.slot == picked.slot && entry.option.is<CardID>() &&
                    all.pays_elsewhere(situation, picked, entry.option.get<CardID>()))
                    return false;
        }
        return true;
    }

private:
    struct Payment {
        std::string way;  // Empty for the steps that take a card from where it is.
        Op with;
        MemorySlot slot;
        Test<Game> mode;

        bool is_due(const Situation<Game>& situation) const { return !mode || mode(situation); }

        bool uses(const Situation<Game>& situation, CardID card) const {
            if (with == Op::slot) return situation.item.memory.contains(slot, card);
            if (!situation.game.contains(situation.item.source)) return false;
            return card ==
                   (with == Op::itself ? situation.source() : situation.game.place(situation.source()).host);
        }
    };

    static std::string_view name_of(const Node& word) {
        return word.signature.substr(0, word.signature.find('('));
    }

    static std::string way_of(const Node& step) {
        const std::string_view name = name_of(step.meant());
        if (name == "discard" || name == "move_to" || name == "knock_out" || name == "attach") return {};
        return std::string{name_of(step)} + (step.types.empty() ? "" : step.types[0]);
    }

    static bool rivals(const Payment& picked, const Payment& other) {
        return picked.way == other.way && (other.with != Op::slot || other.slot != picked.slot);
    }

    bool pays_elsewhere(const Situation<Game>& situation, const Payment& picked, CardID card) const {
        if (picked.way.empty() && card == situation.source() && !situation.game.place(card).in_play)
            return true;
        for (const Payment& other : payments_)
            if (rivals(picked, other) && other.is_due(situation) && other.uses(situation, card)) return true;
        return false;
    }

    LeanVector<Payment> payments_;
};

}  // namespace riffle::detail
