#pragma once

#include <riffle/stack/activation.hpp>
#include <riffle/stack/detail/announcing.hpp>
#include <riffle/stack/detail/placing.hpp>
#include <riffle/validation/state.hpp>

#include <cstdint>

namespace riffle::detail {

enum class Topic { none, effect, trigger_order, replacement_order };

// The open question. Nothing about it is stored but who is asked: the rest follows from the game.
template <class Game>
struct Questions {
    using Item = typename Game::Item;

    static Topic topic(const Game& game) {
        if (!game.stack().asked) return Topic::none;
        if (game.stack().running.empty()) return Topic::trigger_order;
        return game.stack().running.back().stage == AbilityStage::replacing ? Topic::replacement_order
                                                                            : Topic::effect;
    }

    static const Enquiry<Game>& of_effect(const Game& game) {
        const Item& item = game.stack().running.back();
        return *game.ability(item.ability).rows(item.stage)[item.step].question;
    }

    template <class Visitor>
    static void for_each_option(const Game& game, const Visitor& visitor) {
        const Topic asked = topic(game);
        if (asked == Topic::effect) {
            for_each_effect_option(game, visitor);
        } else if (asked == Topic::trigger_order) {
            for (std::uint32_t i = game.stack().ordered, end = Placing<Game>::end_of_run(game); i < end; ++i)
                visitor(Option{game.stack().waiting[i].id});
        } else if (asked == Topic::replacement_order) {
            for (int i = 0, count = Game::RiffleReplacing::count(game); i < count; ++i) visitor(Option{i});
        }
    }

    static bool may_finish(const Game& game) {
        if (topic(game) != Topic::effect) return topic(game) != Topic::none;
        const Item& item = game.stack().running.back();
        const Enquiry<Game>& question = of_effect(game);
        if (item.picks < question.bounds({game, item}).least) return false;
        if (item.stage != AbilityStage::announcing && question.cost == nullptr) return true;
        Item scratch = item;
        return look_ahead(game, scratch, question).completes_from_next_row();
    }

    static bool may_cancel(const Game& game) {
        if (!Game::Setup::cancellable || topic(game) != Topic::effect) return false;
        const Item& item = game.stack().running.back();
        return item.stage == AbilityStage::announcing &&
               game.ability(item.ability).kind == AbilityKind::activated &&
               item.controller == game.stack().asked;
    }

    // Keeping an order is like passing, and a trigger's only option is no choice. Other effects that repeat
    // are begun by a choice, or by the rules a turn apart, so their options are not worth counting.
    static bool breaks_loop(const Game& game, bool done) {
        if (topic(game) != Topic::effect) return !done;
        if (game.ability(game.stack().running.back().ability).kind != AbilityKind::triggered)
            return !may_cancel(game);
        int ways = may_finish(game) ? 1 : 0;
        for_each_option(game, [&](Option) { ++ways; });
        return ways > 1;
    }

    static void pick(Game& game, Option option) {
        const Topic asked = topic(game);
        if (asked == Topic::effect) {
            Item& item = state_of(game).stack.running.back();
            item.memory.entries.push_back(to_remember(game, of_effect(game).slot, option));
            ++item.picks;
        } else if (asked == Topic::trigger_order) {
            Placing<Game>::put_next(game, option.get<ItemID>());
        } else {
            Game::RiffleReplacing::apply(game, option.get<int>());
        }
        state_of(game).stack.asked = {};
    }

    static void finish(Game& game) {
        const Topic asked = topic(game);
        if (asked == Topic::effect) state_of(game).stack.running.back().riffle_next_step();
        else if (asked == Topic::trigger_order)
            state_of(game).stack.ordered = Placing<Game>::end_of_run(game);
        else Game::RiffleReplacing::keep_order(game);
        state_of(game).stack.asked = {};
    }

private:
    static Lookahead<Game> look_ahead(const Game& game, Item& scratch, const Enquiry<Game>& question) {
        if (question.cost == nullptr) return {game, scratch};
        scratch.step = question.place_in_cost;
        return {game, scratch, *question.cost};
    }

    template <class Visitor>
    static void for_each_effect_option(const Game& game, const Visitor& visitor) {
        const Item& item = game.stack().running.back();
        const Enquiry<Game>& question = of_effect(game);
        if (item.stage != AbilityStage::announcing && question.cost == nullptr)
            return for_each_unpicked({game, item}, question, visitor);
        Item scratch = item;
        for_each_unpicked({game, item}, question, [&](Option option) {
            Lookahead<Game> lookahead = look_ahead(game, scratch, question);
            if (lookahead.completes_with(question, option) &&
                (question.cost == nullptr || !lookahead.has_guessed()))
                visitor(option);
        });
    }
};

}  // namespace riffle::detail
