#pragma once

#include <riffle/runtime/detail/facts.hpp>
#include <riffle/runtime/detail/interface.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace riffle::detail::runtime {
namespace {

// A field that is only called `card` or `player` needs no name.
std::string field_list(std::span<const Fact> fields) {
    std::vector<Fact> shown(fields.begin(), fields.end());
    for (Fact& fact : shown)
        if ((fact.name == "card" && fact.kind == Fact::Kind::card) || fact.name == "ability" ||
            (fact.name == "player" && fact.kind == Fact::Kind::player))
            fact.name.clear();
    const std::string list = text::joined(fact_texts(shown));
    return list.empty() ? list : ": " + list;
}

}  // namespace

std::vector<std::string> fact_texts(std::span<const Fact> facts) {
    std::vector<std::string> texts;
    for (const Fact& fact : facts) {
        if (fact.text.empty()) continue;
        if (fact.kind == Fact::Kind::flag) texts.push_back(fact.name);
        else texts.push_back(fact.name.empty() ? fact.text : fact.name + ' ' + fact.text);
    }
    return texts;
}

std::vector<Fact> worth_showing(std::vector<Fact> printed, std::span<const std::string> unshown) {
    for (const std::string& name : unshown)
        expects(
            std::erase_if(printed, [&](const Fact& fact) { return fact.name == text::spelled_out(name); }) >
                0,
            "the display's `unshown` names '{}', which is not among the fields of Printed, or names it twice",
            name);
    std::erase_if(printed, [](const Fact& fact) { return fact.text == "0" && fact.name != "cost"; });
    return printed;
}

Phrase move_phrase(std::string_view type, std::span<const Fact> fields) {
    const std::string words = text::spelled_out(type);
    const std::size_t space = (std::min)(words.find(' '), words.size());
    return {.verb = words.substr(0, space),
            .rest = words.substr((std::min)(space + 1, words.size())) + field_list(fields)};
}

std::string event_text(std::string_view type, std::span<const Fact> fields) {
    return text::spelled_out(type) + field_list(fields);
}

std::string change_text(const FieldChange& change, const Names& names) {
    const std::string whose = change.card     ? names.card(change.card) + ": "
                              : change.player ? names.player(change.player) + ": "
                                              : "";
    std::string field = text::spelled_out(change.field);
    std::replace(field.begin(), field.end(), '.', ' ');
    if (change.after.text == "true") return whose + field;
    if (change.after.text == "false") return whose + "no longer " + field;
    return fmt::format("{}{} goes from {} to {}", whose, field, change.before.text, change.after.text);
}

void put_in_order(std::vector<Offer>& offers) {
    std::stable_partition(offers.begin(), offers.end(), [](const Offer& offer) { return !offer.last; });
    std::stable_partition(offers.begin(), offers.end(), [](const Offer& offer) { return !offer.idle; });
}

}  // namespace riffle::detail::runtime
