#pragma once

#include <riffle/match/detail/rewrite.hpp>
#include <riffle/match/report.hpp>

#include <algorithm>
#include <vector>

namespace riffle::detail::runtime {

// In the order of the action's fields.
template <Tagged Action>
std::vector<CardID> cards_named(Action action) {
    std::vector<CardID> cards;
    const auto note = [&](CardID& card, Timestamp*) { cards.push_back(card); };
    Rewrite{note}(action);
    return cards;
}

// Whether a report's move names a card like this one. A card gets a new id there each time that it moves.
template <class Game>
bool names_such_a_card(const Report<Game>& report, CardID card) {
    const std::vector<CardID> named = runtime::cards_named(report.action);
    return std::any_of(named.begin(), named.end(), [&](CardID one) {
        return one && report.card(one).definition == report.card(card).definition;
    });
}

}  // namespace riffle::detail::runtime
