#pragma once

#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/stack/detail/announcing.hpp>
#include <riffle/stack/detail/picks.hpp>
#include <riffle/stack/detail/placing.hpp>
#include <riffle/stack/detail/resolving.hpp>
#include <riffle/validation/state.hpp>

#include <memory>
#include <utility>

namespace riffle::detail {

// The point of no return for a stack move: from here on it has been taken.
template <class Game, class Action>
void commit(Game& game, PlayerID player, const Action& action) {
    game.template riffle_acted<Action>(player);
    detail::pay(game, player, action);
}

// A card that is used from outside play is still `itself` after its cost has moved it. One in play becomes a
// new object, and is known only as it last was.
template <class Game>
bool is_outside_play(const Game& game, CardRef source) {
    return game.contains(source) && !game.place(source.card).in_play;
}

// Runs the innermost effect, row by row.
template <class Game>
struct Running {
    using Item = typename Game::Item;

    // Stops when the effect ends, asks a question, or has begun something that must come first.
    static void go_on(Game& game) {
        Item& item = state_of(game).stack.running.back();
        if (!item.ability) return state_of(game).stack.running.pop_back();
        const Ability<Game>& ability = game.riffle_ability(item.ability);
        if (item.stage < AbilityStage::resolving && !begin(game, item, ability)) return;
        Context<Game> context{game, item};
        for (;; item.riffle_go_to(AbilityStage::finishing)) {
            if (!run_rows(context, ability.rows(item.stage))) return;
            if (item.stage == AbilityStage::finishing || ability.rows(AbilityStage::finishing).empty() ||
                item.is_copy())
                break;
        }
        if (ability.kind == AbilityKind::replacement) [[unlikely]]
            hand_back(game, item);
        state_of(game).stack.running.pop_back();
    }

    // The same for an item that is resolving, and whose ability `resolves_plainly`. Says whether it has
    // ended.
    static bool run_plain(Game& game, Item& item, const Ability<Game>& ability) {
        Context<Game> context{game, item};
        if (game.over() || !run_rows(context, ability.rows(AbilityStage::resolving))) return false;
        state_of(game).stack.running.pop_back();
        return true;
    }

    // Ends the innermost item if it was waiting only for what its last step began, and nobody is watching.
    RIFFLE_DETAIL_HOT static bool end_if_done(Game& game) {
        const Item& item = game.stack().running.back();
        if (item.stage != AbilityStage::resolving || !item.ability || game.watched()) return false;
        const Ability<Game>& ability = game.riffle_ability(item.ability);
        if (!ability.resolves_plainly || item.step < ability.rows(AbilityStage::resolving).size())
            return false;
        state_of(game).stack.running.pop_back();
        return true;
    }

private:
    // Announces and pays, and says whether the item goes straight on to resolve.
    RIFFLE_DETAIL_NOINLINE static bool begin(Game& game, Item& item, const Ability<Game>& ability) {
        if (item.stage == AbilityStage::announcing) {
            if (!announce(game, item, ability)) return false;
            item.riffle_go_to(AbilityStage::paying);
            const bool loose = is_outside_play(game, item.source);
            take(game, item, ability);
            if (loose) item.source = game.ref(item.source.card);
            if (interrupted(game)) return false;
        }
        Context<Game> context{game, item};
        if (!pay_rows(context, ability.rows(AbilityStage::paying))) return false;
        item.riffle_go_to(AbilityStage::resolving);
        if (ability.at_once) return true;
        auto& stack = state_of(game).stack;
        Item& stacked = detail::append(stack.items, std::move(item));
        stack.running.pop_back();
        detail::pushed(game, stacked);
        return false;
    }

    RIFFLE_DETAIL_NOINLINE static void hand_back(Game& game, Item& item) {
        if (item.memory.find(prevented_slot) != nullptr) item.what = {};
        Game::RiffleReplacing::accept(game, item.what);
    }

    static bool interrupted(const Game& game) {
        return game.stack().fresh != 0 || game.stack().proposed.size() > game.stack().claimed || game.over();
    }

    static void take(Game& game, const Item& item, const Ability<Game>& ability) {
        if (ability.kind != AbilityKind::activated) return;
        if (ability.once) game.bar(item.source, item.ability, *ability.once);
        Resolution<Game>::visit_action(
            item, [&](const auto& action) { detail::commit(game, item.controller, action); });
    }

    // A trigger with no legal targets is dropped here, as is whatever a player's leaving has made impossible.
    static bool announce(Game& game, Item& item, const Ability<Game>& ability) {
        const auto& rows = ability.rows(AbilityStage::announcing);
        // An activated ability has just passed its filter, which checked the requirements.
        if (rows.empty() || (!ability.asks_first && ability.kind == AbilityKind::activated)) return true;
        return ask_ahead(game, item, rows);
    }

    RIFFLE_DETAIL_NOINLINE static bool ask_ahead(Game& game, Item& item, const LeanVector<Row<Game>>& rows) {
        Lookahead<Game> lookahead{game, item};
        if (!game.contains(item.controller) || !lookahead.completes() ||
            (lookahead.has_guessed() && !has_way_on(game, item, rows))) {
            state_of(game).stack.running.pop_back();
            return false;
        }
        for (; item.step < rows.size(); item.riffle_next_step())
            if (const Row<Game>& row = rows[item.step];
                row.question != nullptr && !row.skipped({game, item}) && asks(game, item, *row.question))
                return false;
        return true;
    }

    // Picks that were taken to be possible may turn out to have no first answer.
    RIFFLE_DETAIL_COLD static bool has_way_on(const Game& game, Item item,
                                              const LeanVector<Row<Game>>& rows) {
        Lookahead<Game> lookahead{game, item};
        for (; item.step < rows.size(); item.riffle_next_step()) {
            const Enquiry<Game>* question = rows[item.step].question;
            if (question == nullptr || rows[item.step].skipped({game, item})) continue;
            const Bounds bounds = question->bounds({game, item});
            if (item.picks >= bounds.most) continue;
            bool found = item.picks >= bounds.least && lookahead.completes_from_next_row();
            for_each_unpicked({game, item}, *question, [&](Option option) {
                found = found || lookahead.completes_with(*question, option);
            });
            return found;
        }
        return true;
    }

    static bool pay_rows(Context<Game>& context, const LeanVector<Row<Game>>& rows) {
        if (rows.empty()) return true;
        Item& item = context.riffle_item();
        const bool loose = is_outside_play(context.game, item.source);
        const bool paid = run_rows(context, rows);
        if (loose) item.source = context.game.ref(item.source.card);
        return paid;
    }

    static bool run_rows(Context<Game>& context, const LeanVector<Row<Game>>& rows) {
        Game& game = context.game;
        Item& item = context.riffle_item();
        const Row<Game>* const first = rows.data();
        // In bytes, since `size` would divide.
        for (const std::size_t end = bytes_between(first, std::to_address(rows.end()));
             item.step * sizeof(Row<Game>) < end;) {
            const Row<Game>& row = first[item.step];
            if (row.run == nullptr) {
                if (asks(game, item, *row.question)) return false;
                item.riffle_next_step();
                continue;
            }
            ++item.step;
            if (!row.run(context, row.data)) item.step = row.jump;
            game.riffle_check_states();
            if (interrupted(game)) return false;
        }
        return true;
    }

    RIFFLE_DETAIL_NOINLINE static bool asks(Game& game, Item& item, const Enquiry<Game>& question) {
        if (item.picks == 0 && !question.adds) item.memory.clear(question.slot);
        if (question.unusual != nullptr) [[unlikely]]
            return static_cast<bool>(state_of(game).stack.asked =
                                         question.unusual->next_to_answer(game, item, question));
        if (!Picks<Game>::wants_more(game, item, question)) return false;
        const PlayerID chooser = question.chooser({game, item});
        if (!game.contains(chooser)) return false;
        state_of(game).stack.asked = chooser;
        return true;
    }
};

}  // namespace riffle::detail
