#pragma once

#include <riffle/stack/detail/questions.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace riffle {

/// The open question of a game. Its options are the legal `Choose` moves.
struct Prompt {
    PlayerID player;
    std::string_view text;  ///< The question in words, which is also its key for translations.
    CardRef source{};       ///< The card that asks, if one does.
    AbilityID ability{};
    Bounds bounds{};
    int picked = 0;
};

/// The question that must be answered before anything else, if there is one.
template <class Game>
std::optional<Prompt> prompt(const Game& game) {
    using Questions = detail::Questions<Game>;
    const PlayerID player = game.stack.asked;
    switch (Questions::topic(game)) {
    case detail::Topic::none: return std::nullopt;
    case detail::Topic::trigger_order:
        return Prompt{
            .player = player, .text = "Choose the trigger to put on the stack next", .bounds = {0, 1}};
    case detail::Topic::replacement_order:
        return Prompt{.player = player, .text = "Choose the replacement to apply next", .bounds = {0, 1}};
    default: break;
    }
    const auto& item = game.stack.running.back();
    const auto& question = Questions::of_effect(game);
    return Prompt{
        player,    question.prompt, item.source, item.ability, question.bounds({game, item}, question.data),
        item.picks};
}

/// What a number among the open question's options stands for.
template <class Game>
std::string option_label(const Game& game, int number) {
    using Questions = detail::Questions<Game>;
    const detail::Topic topic = Questions::topic(game);
    if (topic == detail::Topic::replacement_order)
        return game.ability(Game::Replacing::ability_at(game, number)).name;
    if (topic == detail::Topic::effect)
        if (const auto& question = Questions::of_effect(game); question.label != nullptr)
            return question.label(number, question.data);
    return std::to_string(number);
}

}  // namespace riffle
