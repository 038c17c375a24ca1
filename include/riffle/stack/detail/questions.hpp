#pragma once

#include <riffle/stack/activation.hpp>
#include <riffle/stack/detail/announcing.hpp>
#include <riffle/stack/detail/picks.hpp>
#include <riffle/stack/detail/placing.hpp>
#include <riffle/validation/state.hpp>

#include <cstdint>
#include <optional>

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

    RIFFLE_DETAIL_HOT static const Enquiry<Game>& of_effect(const Game& game) {
        const Item& item = game.stack().running.back();
        return *game.riffle_ability(item.ability).rows(item.stage)[item.step].question;
    }

    // Who may answer: more than the one who is `asked`, if the question is put to several at once.
    RIFFLE_DETAIL_NOINLINE static PlayerSet answering(const Game& game) {
        if (topic(game) != Topic::effect || !of_effect(game).everyone) return game.stack().asked;
        return Picks<Game>::answering(game.stack().running.back());
    }

    // Whether others must not be told the answer.
    static bool is_personal(const Game& game) {
        return topic(game) == Topic::effect && of_effect(game).is_personal();
    }

    template <class Visitor>
    static void for_each_option(const Game& game, PlayerID player, const Visitor& visitor) {
        const Topic asked = topic(game);
        if (asked == Topic::effect) {
            const Enquiry<Game>& question = of_effect(game);
            if (question.unusual != nullptr) [[unlikely]]
                return question.unusual->for_each_option(game, player, visitor);
            for_each_effect_option(game, game.stack().running.back(), question, visitor);
        } else if (asked == Topic::trigger_order) {
            for (std::uint32_t i = game.stack().ordered, end = Placing<Game>::end_of_run(game); i < end; ++i)
                visitor(Option{game.stack().waiting[i].id});
        } else if (asked == Topic::replacement_order) {
            for (int i = 0, count = Game::RiffleReplacing::count(game); i < count; ++i) visitor(Option{i});
        }
    }

    // The numbers that are accepted, if they are too many to list.
    static std::optional<Bounds> wide_range(const Game& game, PlayerID player) {
        if (topic(game) != Topic::effect || !of_effect(game).ranged) return std::nullopt;
        const Bounds numbers = of_effect(game).numbers({game, item_for(game, player)});
        return is_wide(numbers) ? std::optional{numbers} : std::nullopt;
    }

    RIFFLE_DETAIL_COLD static bool accepts_unlisted(const Game& game, PlayerID player, Option option) {
        return topic(game) == Topic::effect && of_effect(game).ranged &&
               of_effect(game).unusual->accepts_unlisted(game, player, option);
    }

    RIFFLE_DETAIL_COLD static bool is_in_wide_range(const Game& game, PlayerID player, Option option) {
        const std::optional<Bounds> numbers = wide_range(game, player);
        if (!numbers || !option.is<int>() || !numbers->contains(option.get<int>())) return false;
        Item own = item_for(game, player);
        const Enquiry<Game>& question = of_effect(game);
        if (!question.repeats && own.memory.contains(question.slot, option)) return false;
        return !looks_ahead(own, question) ||
               look_ahead(game, own, question).completes_with(question, option);
    }

    // The running item, as a player answers for it.
    RIFFLE_DETAIL_NOINLINE static Item item_for(const Game& game, PlayerID player) {
        return Picks<Game>::as_seen_by(game.stack().running.back(), of_effect(game), player);
    }

    RIFFLE_DETAIL_HOT static bool may_finish(const Game& game, PlayerID player) {
        if (topic(game) != Topic::effect) return topic(game) != Topic::none;
        const Enquiry<Game>& question = of_effect(game);
        if (question.unusual != nullptr) [[unlikely]]
            return has_enough(game, item_for(game, player), question);
        return has_enough(game, game.stack().running.back(), question);
    }

    static bool may_cancel(const Game& game) {
        if (!Game::Setup::cancellable || topic(game) != Topic::effect) return false;
        const Item& item = game.stack().running.back();
        return item.stage == AbilityStage::announcing &&
               game.riffle_ability(item.ability).kind == AbilityKind::activated &&
               item.controller == game.stack().asked;
    }

    // Keeping an order is like passing, and a trigger's only option is no choice. Other effects that repeat
    // are begun by a choice, or by the rules a turn apart, so their options are not worth counting.
    static bool breaks_loop(const Game& game, bool done) {
        if (topic(game) != Topic::effect) return !done;
        if (game.riffle_ability(game.stack().running.back().ability).kind != AbilityKind::triggered)
            return !may_cancel(game);
        int ways = may_finish(game, game.stack().asked) ? 1 : 0;
        for_each_option(game, game.stack().asked, [&](Option) { ++ways; });
        return ways > 1;
    }

    static void pick(Game& game, PlayerID player, Option option) {
        const Topic asked = topic(game);
        if (asked == Topic::effect && of_effect(game).unusual != nullptr) {
            of_effect(game).unusual->answer(game, state_of(game).stack.running.back(), of_effect(game),
                                            player, option);
        } else if (asked == Topic::effect) {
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

    static void finish(Game& game, PlayerID player) {
        const Topic asked = topic(game);
        if (asked == Topic::effect && of_effect(game).everyone)
            Picks<Game>::excuse(state_of(game).stack.running.back(), player);
        else if (asked == Topic::effect) state_of(game).stack.running.back().riffle_next_step();
        else if (asked == Topic::trigger_order)
            state_of(game).stack.ordered = Placing<Game>::end_of_run(game);
        else Game::RiffleReplacing::keep_order(game);
        state_of(game).stack.asked = {};
    }

    RIFFLE_DETAIL_NOINLINE static void for_each_unusual_option(const Game& game, PlayerID player,
                                                               FunctionRef<void(Option)> visitor) {
        Item own = item_for(game, player);
        const Enquiry<Game>& question = of_effect(game);
        bool any = false;
        for_each_effect_option(game, own, question, [&](Option option) {
            any = true;
            visitor(option);
        });
        if (any || !question.ranged || !looks_ahead(own, question)) return;
        if (const Option number = look_ahead(game, own, question).first_number(question); !number.empty())
            visitor(number);
    }

private:
    static Lookahead<Game> look_ahead(const Game& game, Item& scratch, const Enquiry<Game>& question) {
        if (question.cost == nullptr) return {game, scratch};
        scratch.step = question.place_in_cost;
        return {game, scratch, *question.cost};
    }

    static bool looks_ahead(const Item& item, const Enquiry<Game>& question) {
        return item.stage == AbilityStage::announcing || question.cost != nullptr;
    }

    RIFFLE_DETAIL_NOINLINE static bool has_enough(const Game& game, const Item& item,
                                                  const Enquiry<Game>& question) {
        if (item.picks < question.bounds({game, item}).least) return false;
        if (!looks_ahead(item, question)) return true;
        Item scratch = item;
        return look_ahead(game, scratch, question).completes_from_next_row();
    }

    template <class Visitor>
    static void for_each_effect_option(const Game& game, const Item& item, const Enquiry<Game>& question,
                                       const Visitor& visitor) {
        if (!looks_ahead(item, question)) return for_each_unpicked({game, item}, question, visitor);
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
