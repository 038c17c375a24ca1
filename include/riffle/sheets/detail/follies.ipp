#pragma once

// What an ability in C++ may have a reason to do, but one in a sheet never has.

#include <riffle/cards/detail/abilities/strand.hpp>
#include <riffle/sheets/detail/term.hpp>

#include <algorithm>
#include <optional>

namespace riffle::detail::sheets {

inline const Node* find_word(const Node& node, const auto& wanted) {
    if (wanted(node)) return &node;
    for (const auto* others : {&node.parts, &node.suffixes, &node.meaning})
        for (const Node& other : *others)
            if (const Node* found = find_word(other, wanted)) return found;
    return nullptr;
}

// The place where a continuous ability among `parts` reads the stat that it changes.
inline const Node* find_circle(const LeanVector<const Node*>& parts) {
    for (const Node* head : parts) {
        if (head->op != Op::modifies || reach_of(*head) == Reach::host) continue;
        const auto reads_it = [&](const Node& word) {
            return word.signature.starts_with("stat_of(") && word.parts[1].text == head->parts[1].text;
        };
        for (const Node* part : parts)
            if (const Node* found = find_word(*part, reads_it)) return found;
    }
    return nullptr;
}

inline std::optional<Slip> find_folly(const Node& ability) {
    const LeanVector<const Node*> parts = flattened(ability);
    const auto picks = [](const Node* part) { return part->op == Op::target || part->op == Op::choose; };
    if (std::all_of(parts.begin(), parts.end(), picks))
        return Slip{"nothing is done with what this picks. Add the steps, with commas between them",
                    ability.written};

    // Each head becomes an ability of its own, with all that the heads share.
    constexpr std::ptrdiff_t most_heads = 8;
    const auto has_many_heads = [&](const Node& word) {
        const LeanVector<const Node*> inside =
            &word == &ability || word.op == Op::grant ? flattened(word) : LeanVector<const Node*>{};
        return std::count_if(inside.begin(), inside.end(),
                             [](const Node* part) { return is_head(part->op); }) > most_heads;
    };
    if (const Node* crowded = find_word(ability, has_many_heads))
        return Slip{
            "an ability has at most 8 triggers, replacements and changes. Put semicolons between them",
            crowded->written};

    const auto counts = [](const Node& suffix) { return suffix.op >= Op::exactly && suffix.op <= Op::until; };
    const auto counts_twice = [&](const Node& word) {
        return std::count_if(word.suffixes.begin(), word.suffixes.end(), counts) > 1;
    };
    if (const Node* choice = find_word(ability, counts_twice))
        return Slip{"this says twice how many are picked. Keep one of exactly, up_to, between and until",
                    choice->written};

    const Node* circle = find_circle(parts);
    find_word(ability, [&](const Node& word) {
        if (circle == nullptr && word.op == Op::grant) circle = find_circle(flattened(word, 2));
        return circle != nullptr;
    });
    if (circle == nullptr) return std::nullopt;
    return Slip{
        "this reads the stat that its ability changes, which goes round in a circle. Use modify, which works "
        "its amount out once",
        circle->written};
}

}  // namespace riffle::detail::sheets
