#pragma once

#include <riffle/cards/detail/abilities/node.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/stack/ability.hpp>

namespace riffle::detail {

// Where an ability comes from, which decides what its slots hold as it begins.
struct Provenance {
    bool procedure = false;
    const Node* grant = nullptr;  // The step that grants it, if one does.
};

// One ability as the engine runs it. What is written with several heads, such as two triggers, becomes one of
// these for each, and they share all that is outside the heads.
struct Strand {
    const Node* head = nullptr;
    LeanVector<const Node*> parts{};  // In the order written, heads too.

    AbilityKind kind(const Provenance& from) const {
        if (from.procedure) return AbilityKind::procedure;
        if (head == nullptr) return AbilityKind::activated;
        return head->op == Op::when     ? AbilityKind::triggered
               : head->op == Op::before ? AbilityKind::replacement
                                        : AbilityKind::continuous;
    }
};

inline Reach reach_of(const Node& head) {
    const Op about = head.parts[0].meant().op;
    return about == Op::itself ? Reach::itself : about == Op::its_host ? Reach::host : Reach::anything;
}

// Changes of stats and queries that are about the same cards need only one ability.
inline bool go_together(const Node& head, const Node& other) {
    return &head == &other ||
           (head.op == Op::modifies && other.op == Op::modifies && reach_of(head) == reach_of(other));
}

RIFFLE_DETAIL_COLD inline LeanVector<Strand> strands_of(const LeanVector<const Node*>& written) {
    LeanVector<Strand> strands;
    for (const Node* part : written) {
        bool fresh = is_head(part->op);
        for (const Strand& earlier : strands) fresh = fresh && !go_together(*earlier.head, *part);
        if (fresh) strands.push_back({part});
    }
    if (strands.empty()) strands.push_back({});
    for (Strand& strand : strands)
        for (const Node* part : written)
            if (!is_head(part->op) || go_together(*strand.head, *part)) strand.parts.push_back(part);
    return strands;
}

}  // namespace riffle::detail
