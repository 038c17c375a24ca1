#pragma once

#include <riffle/stack/detail/questions.hpp>

#include <optional>
#include <string>
#include <vector>

namespace riffle {

/// What a player must answer before anything else happens. Its options are their `Choose` moves.
struct Question {
    PlayerID player{};    ///< Who is asked.
    std::string text{};   ///< The question in words, which is also its key for translations.
    CardID source{};      ///< The card that asks, if one does and, in a view, the viewer can point to it.
    AbilityID ability{};  ///< The ability that asks, if one does.
    int least = 1;        ///< How many picks it needs.
    int most = 1;         ///< How many picks it allows.
    int picked = 0;       ///< How many have been made.
    std::vector<std::string> labels{};  ///< For each option in order, what it stands for if it is a number.
    std::optional<Bounds> numbers{};    ///< If it has these, any number within them will do, listed or not.
    RIFFLE_FIELDS(Question, player, text, source, ability, least, most, picked, labels, numbers);
};

namespace detail {

template <class Game>
std::string option_label(const Game& game, int number) {
    const Topic topic = Questions<Game>::topic(game);
    if (topic == Topic::replacement_order)
        return game.ability(Game::RiffleReplacing::ability_at(game, number)).name;
    if (topic == Topic::effect)
        if (const auto& labels = Questions<Game>::of_effect(game).labels;
            number >= 0 && std::cmp_less(number, labels.size()))
            return labels[static_cast<std::size_t>(number)];
    return std::to_string(number);
}

}  // namespace detail

/// The question that must be answered before anything else, if there is one. One that is put to several
/// players is given as it stands for this one, by default the first.
template <class Game>
std::optional<Question> open_question(const Game& game, PlayerID player = {}) {
    using Questions = detail::Questions<Game>;
    const detail::Topic topic = Questions::topic(game);
    if (topic == detail::Topic::none) return std::nullopt;

    if (!Questions::answering(game).contains(player)) player = game.stack().asked;
    Question question{.player = player, .least = 0};
    if (topic == detail::Topic::trigger_order) {
        question.text = detail::has_trigger_bag<Game> ? "Choose the trigger to resolve next"
                                                      : "Choose the trigger to put on the stack next";
    } else if (topic == detail::Topic::replacement_order) {
        question.text = "Choose the replacement to apply next";
    } else {
        const auto item = Questions::item_for(game, player);
        const auto& enquiry = Questions::of_effect(game);
        const Bounds bounds = enquiry.bounds({game, item});
        question = {player,       enquiry.prompt, item.source.card, item.ability,
                    bounds.least, bounds.most,    item.picks};
        question.numbers = Questions::wide_range(game, player);
    }
    Questions::for_each_option(game, player, [&](Option option) {
        const auto number = option.get_if<int>();
        question.labels.push_back(number ? detail::option_label(game, *number) : std::string{});
    });
    return question;
}

}  // namespace riffle
