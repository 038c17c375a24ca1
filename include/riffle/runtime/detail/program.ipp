#pragma once

#include <riffle/core/failure.hpp>
#include <riffle/runtime/program.hpp>

#include <algorithm>

riffle::Program riffle::with_rule_sets(const std::vector<NamedRules>& rule_sets) {
    expects(!rule_sets.empty(), "with_rule_sets needs at least one rule set");
    Program all = rule_sets.front().program;
    all.rule_sets.clear();
    for (const NamedRules& rules : rule_sets) {
        expects(std::count(all.rule_sets.begin(), all.rule_sets.end(), rules.name) == 0,
                "two rule sets are called '{}'", rules.name);
        expects(rules.program.least_players == all.least_players &&
                    rules.program.most_players == all.most_players,
                "the rule set '{}' must have the same least_players and most_players as the first",
                rules.name);
        all.rule_sets.push_back(rules.name);
    }
    all.load = [rule_sets](const Program::Source& source) {
        const auto named = std::find_if(rule_sets.begin(), rule_sets.end(),
                                        [&](const NamedRules& rules) { return rules.name == source.rules; });
        return (named != rule_sets.end() ? *named : rule_sets.front()).program.load(source);
    };
    return all;
}
