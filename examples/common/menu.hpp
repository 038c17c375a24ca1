#pragma once

// A view's decision, as a person is asked it.

#include "common/display.hpp"
#include "common/rules.hpp"

#include <algorithm>
#include <concepts>
#include <string>
#include <vector>

namespace front {

/// An action in the ids of a view, as it is offered. `label` is what a number among the options stands for.
template <Display D, class Game = typename D::Game>
std::string offer_text(const Sight<Game>& sight, const riffle::ActionOf<Game>& any,
                       const std::string& label = {}) {
    std::string text;
    any.visit([&]<class Action>([[maybe_unused]] const Action& action) {
        if constexpr (std::same_as<Action, riffle::Choose>) {
            const auto* item =
                sight.find(action.option.template get_if<riffle::ItemID>().value_or(riffle::ItemID{}));
            text = item != nullptr  ? sight.described(*item)
                   : !label.empty() ? label
                                    : sight.option(action.option);
        } else if constexpr (std::same_as<Action, riffle::Done>) {
            const auto& running = sight.game().stack().running;
            text = running.empty() || running.back().stage == riffle::AbilityStage::replacing
                       ? "keep this order"
                       : "done";
        } else if constexpr (std::same_as<Action, riffle::Cancel>) {
            text = "cancel";
        } else if constexpr (std::same_as<Action, riffle::Pass>) {
            text = "pass";
            if constexpr (requires { D::pass_note(sight); })
                text += styled(Style::faint, D::pass_note(sight));
        } else {
            text = phrase_of<D>(action, sight.words).offered();
        }
    });
    return capitalised(text);
}

/// The viewer's move at a position in their view, as it is offered.
template <Display D>
std::string offer_text(const Sight<typename D::Game>& sight, std::size_t position) {
    const auto& question = sight.view.question;
    return offer_text<D>(sight, sight.view.moves[position].action,
                         question && position < question->labels.size() ? question->labels[position] : "");
}

/// The open question in words, with the card that asks and how many picks remain.
template <class Game>
std::string question_text(const Sight<Game>& sight) {
    if (!sight.view.question) return {};
    const riffle::Question& question = *sight.view.question;
    std::string text = question.text;
    if (question.ability && sight.words.ability(question.ability).kind != riffle::AbilityKind::procedure)
        text = fmt::format("{}: {}", sight.words.ability(question.ability).name, text);
    if (question.most > 1 && question.least == question.most)
        text += fmt::format(" ({} of {})", question.picked + 1, question.most);
    else if (question.picked > 0) text += fmt::format(" ({} so far)", question.picked);
    return text;
}

/// The viewer's decision. Passing comes last, so that the other moves are numbered from 1.
template <Display D>
Menu menu_of(const Sight<typename D::Game>& sight) {
    Menu menu{.question = question_text(sight), .quiet = sight.game().stack().idle()};
    if constexpr (requires { D::needs_attention(sight); })
        menu.quiet = menu.quiet && !D::needs_attention(sight);
    for (std::size_t i = 0; i < sight.view.moves.size(); ++i) {
        const auto& action = sight.view.moves[i].action;
        Offer offer{offer_text<D>(sight, i),
                    action.template is<riffle::Pass>() || action.template is<riffle::Done>(), i};
        // Cards that read alike are alike, but two triggers or two replacements need not be.
        const auto choice = action.template get_if<riffle::Choose>();
        const bool may_differ = choice && !choice->option.template is<CardID>();
        const auto alike = [&](const Offer& other) { return other.text == offer.text; };
        if (may_differ || std::none_of(menu.offers.begin(), menu.offers.end(), alike))
            menu.offers.push_back(std::move(offer));
    }
    if constexpr (requires { typename D::Last; })
        std::stable_partition(menu.offers.begin(), menu.offers.end(), [&](const Offer& offer) {
            return !sight.view.moves[offer.move].action.template is<typename D::Last>();
        });
    std::stable_partition(menu.offers.begin(), menu.offers.end(),
                          [](const Offer& offer) { return !offer.idle; });
    return menu;
}

}  // namespace front
