#pragma once

#include <riffle/cards/detail/abilities/node.hpp>
#include <riffle/cards/detail/abilities/signature.hpp>
#include <riffle/core/detail/attributes.hpp>

#include <array>
#include <string_view>

namespace riffle::detail {

// Whether a word surely gives the same whatever has been picked. An author's words may read any slot.
RIFFLE_DETAIL_COLD inline bool ignores_picks(const Node& written) {
    static constexpr std::array<std::string_view, 26> readers_of_the_table{
        "cards",       "you",    "opponent", "each_player", "each_opponent",
        "stack_items", "top_of", ".where",   ".except",     "is",
        "any",         "count",  "you_pass", "number_from", "|",
        "+",           "-",      "*",        "not",         "and",
        "or",          "==",     "<",        "<=",          ">",
        ">="};
    const Node& node = written.meant();
    if (node.op == Op::constant || node.op == Op::itself || node.op == Op::its_host) return true;
    if (node.op != Op::leaf) return false;
    for (const Node& part : node.parts)
        if (!ignores_picks(part)) return false;
    const Signature signature{node.signature};
    for (const std::string_view name : readers_of_the_table)
        if (name == signature.name) return true;
    return false;
}

// The same for the options of a choice, and for how many it needs.
RIFFLE_DETAIL_COLD inline bool choice_ignores_picks(const Node& choice) {
    for (const Node& suffix : choice.suffixes) {
        if (suffix.op == Op::adding || suffix.op == Op::until) return false;
        for (const Node& part : suffix.parts)
            if (suffix.op != Op::into && !ignores_picks(part)) return false;
    }
    return ignores_picks(choice.parts[0]);
}

}  // namespace riffle::detail
