#pragma once

#include <riffle/cards/abilities/node.hpp>
#include <riffle/cards/abilities/signature.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace riffle::detail {

// Whether a word surely gives the same whatever has been picked. An author's words may read any slot.
inline bool ignores_picks(const Node& written) {
    constexpr std::array<std::string_view, 26> readers_of_the_table{
        "cards",       "you",    "opponent", "each_player", "each_opponent",
        "stack_items", "top_of", ".where",   ".except",     "is",
        "any",         "count",  "you_pass", "number_from", "|",
        "+",           "-",      "*",        "not",         "and",
        "or",          "==",     "<",        "<=",          ">",
        ">="};
    const Node& node = written.meant();
    if (node.op == Op::constant || node.op == Op::itself || node.op == Op::its_host) return true;
    return node.op == Op::leaf &&
           std::find(readers_of_the_table.begin(), readers_of_the_table.end(),
                     Signature{node.signature}.name) != readers_of_the_table.end() &&
           std::all_of(node.parts.begin(), node.parts.end(), ignores_picks);
}

// The same for the options of a choice, and for how many it needs.
inline bool choice_ignores_picks(const Node& choice) {
    return ignores_picks(choice.parts[0]) &&
           std::all_of(choice.suffixes.begin(), choice.suffixes.end(), [](const Node& suffix) {
               if (suffix.op == Op::adding || suffix.op == Op::until) return false;
               return suffix.op == Op::into ||
                      std::all_of(suffix.parts.begin(), suffix.parts.end(), ignores_picks);
           });
}

}  // namespace riffle::detail
