#pragma once

// A view's decision, as a person is asked it.

#include <riffle/runtime/detail/cards_named.hpp>
#include <riffle/runtime/detail/interface.hpp>
#include <riffle/runtime/detail/plain_words.hpp>

#include <algorithm>
#include <concepts>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

// An action in the ids of a view, as it is offered. `label` is what a number among the options stands for.
template <class Game>
std::string offer_text(const Display<Game>& display, const Sight<Game>& sight, const ActionOf<Game>& any,
                       const std::string& label = {}) {
    std::string text;
    any.visit([&]<class Action>([[maybe_unused]] const Action& action) {
        if constexpr (std::same_as<Action, Choose>) {
            const auto* item = sight.find(action.option.template get_if<ItemID>().value_or(ItemID{}));
            text = item != nullptr  ? sight.described(*item)
                   : !label.empty() ? label
                                    : sight.option(action.option);
        } else if constexpr (std::same_as<Action, Done>) {
            const auto& running = sight.game().stack().running;
            text = running.empty() || running.back().stage == AbilityStage::replacing ? "keep this order"
                                                                                      : "done";
        } else if constexpr (std::same_as<Action, Cancel>) {
            text = "cancel";
        } else if constexpr (std::same_as<Action, Pass>) {
            text = "pass";
            if (display.pass_note) text += text::styled(text::Style::faint, display.pass_note(sight));
        } else {
            text = runtime::phrase_of(display, action, sight.words, &sight).offered();
        }
    });
    return capitalised(text);
}

// The viewer's move at a position in their view, as it is offered.
template <class Game>
std::string offer_text(const Display<Game>& display, const Sight<Game>& sight, std::size_t position) {
    const auto& question = sight.view.question;
    return runtime::offer_text(display, sight, sight.view.moves[position].action,
                               question && position < question->labels.size() ? question->labels[position]
                                                                              : "");
}

// The open question in words, with the card that asks and how many picks remain.
template <class Game>
std::string question_text(const Sight<Game>& sight) {
    if (!sight.view.question) return {};
    const riffle::Question& question = *sight.view.question;
    std::string text = question.text;
    if (question.ability && sight.words.ability(question.ability).kind != AbilityKind::procedure)
        text = fmt::format("{}: {}", sight.words.ability(question.ability).name, text);
    if (question.numbers)
        text += fmt::format(", any number from {} to {}", question.numbers->least, question.numbers->most);
    if (question.most > 1 && question.least == question.most)
        text += fmt::format(" ({} of {})", question.picked + 1, question.most);
    else if (question.picked > 0) text += fmt::format(" ({} so far)", question.picked);
    return text;
}

template <class Game>
Offer offer_at(const Display<Game>& display, const Sight<Game>& sight, std::size_t position) {
    const auto& action = sight.view.moves[position].action;
    Offer offer{runtime::offer_text(display, sight, position),
                action.template is<Pass>() || action.template is<Done>(), position};
    if (const std::vector<CardID> named = runtime::cards_named(action); !named.empty() && named.front())
        offer.of_supply =
            !sight.game().card(named.front()).owner && !sight.game().place(named.front()).player;
    action.visit([&]<class Action>(const Action& move) {
        offer.last = display.phrases.template riffle_has<Action>() &&
                     runtime::phrase_of(display, move, sight.words).last;
    });
    return offer;
}

template <class Game>
bool is_quiet(const Display<Game>& display, const Sight<Game>& sight) {
    return sight.game().stack().idle() &&
           !(display.needs_attention ? display.needs_attention(sight)
                                     : sight.game().players.active() == sight.view.viewer);
}

// The viewer's decision. Passing comes last, so that the other moves are numbered from 1.
template <class Game>
Menu menu_of(const Display<Game>& display, const Sight<Game>& sight) {
    Menu menu{.question = question_text(sight),
              .takes_number = sight.view.question && sight.view.question->numbers,
              .quiet = runtime::is_quiet(display, sight)};
    for (std::size_t i = 0; i < sight.view.moves.size(); ++i) {
        const auto& action = sight.view.moves[i].action;
        Offer offer = runtime::offer_at(display, sight, i);
        // Cards that read alike are alike, but two triggers or two replacements need not be.
        const auto choice = action.template get_if<Choose>();
        const bool may_differ = choice && !choice->option.template is<CardID>();
        const auto alike = [&](const Offer& other) { return other.text == offer.text; };
        if (may_differ || std::none_of(menu.offers.begin(), menu.offers.end(), alike))
            menu.offers.push_back(std::move(offer));
    }
    put_in_order(menu.offers);
    return menu;
}

}  // namespace riffle::detail::runtime
