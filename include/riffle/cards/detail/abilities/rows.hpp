#pragma once

// The rows that the lowering adds of its own, for loops, questions and grants.

#include <riffle/cards/detail/abilities/node.hpp>
#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/stack/detail/announcing.hpp>
#include <riffle/stack/detail/loop_watch.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>

namespace riffle::detail {

template <class Game>
struct Rows {
    using Selection = detail::Selection<Game>;
    using Asking = const Situation<Game>&;

    // What a loop keeps: its rounds or things to go in `left`, and the thing that it has reached in
    // `current`.
    struct Loop {
        MemorySlot left;
        MemorySlot current{};
        Amount<Game> rounds{};
        Selection things{};
        LeanVector<Code> proposals{};
    };

    struct ModePicked {
        MemorySlot slot;
        int number;
        Test<Game> outer;
    };

    // What must hold for the cost in a `may` to be paid whole.
    using Payable = LeanVector<Row<Game>>;

    struct Grant {
        const Ability<Game>* ability;
        GrantMode mode;
        Selection holders;
        Selection remembers;
        Amount<Game> amount;
        Code duration;  // None for `as_long_as`.
    };

    struct WithEffect {
        Code call;
        AbilityID effect;
    };

    template <class T>
    static const T& held(const void* data) {
        return *static_cast<const T*>(data);
    }

    static bool jump(Context<Game>& /*context*/, const void* /*data*/) { return false; }

    static bool watch(Context<Game>& context, const void* /*data*/) {
        detail::watch_for_loop(context.game);
        return true;
    }

    static bool begin_rounds(Context<Game>& context, const void* data) {
        const Loop& loop = held<Loop>(data);
        context.riffle_memory().set_number(loop.left, loop.rounds(context));
        return true;
    }

    static bool next_round(Context<Game>& context, const void* data) {
        const MemorySlot left = held<Loop>(data).left;
        auto& memory = context.riffle_memory();
        const int remaining = memory.number(left);
        memory.clear(left);
        if (remaining > 0) memory.add(left, remaining - 1);
        return remaining > 0;
    }

    // Last first, so that each round takes one off the end.
    static bool begin_things(Context<Game>& context, const void* data) {
        const Loop& loop = held<Loop>(data);
        auto& entries = context.riffle_memory().entries;
        const auto before = static_cast<std::ptrdiff_t>(entries.size());
        loop.things(context, [&](Option thing) { context.remember(loop.left, thing); });
        std::reverse(entries.begin() + before, entries.end());
        return true;
    }

    // Takes all the rounds before any of their events happens, and so leaves the loop none.
    static bool propose_for_all(Context<Game>& context, const void* data) {
        const Loop& loop = held<Loop>(data);
        using Storage = typename Game::Storage;
        Vector<Storage, Option, Storage::capacity.cards + Storage::capacity.events> things;
        loop.things(context, [&](Option thing) { things.push_back(thing); });
        for (const Option thing : things) {
            context.forget(loop.current);
            context.remember(loop.current, thing);
            for (const Code& step : loop.proposals)
                step.as<bool(Context<Game>&, const void*)>()(context, step.data);
        }
        return true;
    }

    static bool next_thing(Context<Game>& context, const void* data) {
        const Loop& loop = held<Loop>(data);
        auto& memory = context.riffle_memory();
        memory.clear(loop.current);
        const Remembered* next = memory.find(loop.left);
        if (next != nullptr)
            memory.entries[static_cast<std::size_t>(next - memory.entries.data())].slot = loop.current;
        return next != nullptr;
    }

    static bool thing_is_there(Context<Game>& context, const void* data) {
        const Remembered* current = context.item.memory.find(held<Loop>(data).current);
        return current != nullptr && detail::is_still_there(context.game, *current);
    }

    static bool counter(Context<Game>& context, const void* data) {
        const Remembered* current = context.item.memory.find(held<Loop>(data).current);
        if (const auto item = current->option.get_if<ItemID>()) context.game.counter(*item);
        return true;
    }

    static void yes_or_no(Asking situation, const void* data, FunctionRef<void(Option)> visitor) {
        if (const Payable& cost = held<Payable>(data); !cost.empty() && !can_pay(situation, cost)) {
            // Not asking would tell others what the hidden cards lack.
            for (const Row<Game>& row : cost)
                if (row.question != nullptr && row.question->sifts) return visitor(false);
            return;
        }
        visitor(true);
        visitor(false);
    }

    static bool agreed(Context<Game>& context, const void* data) {
        const bool yes = context.item.memory.contains(held<MemorySlot>(data), true);
        context.riffle_memory().clear(held<MemorySlot>(data));
        return yes;
    }

    static void modes(Asking /*situation*/, const void* data, FunctionRef<void(Option)> visitor) {
        for (int mode = 0; mode < held<int>(data); ++mode) visitor(mode);
    }

    static bool mode_picked(Asking situation, const void* data) {
        const ModePicked& mode = held<ModePicked>(data);
        return situation.item.memory.contains(mode.slot, mode.number) &&
               (!mode.outer || mode.outer(situation));
    }

    static bool in_mode(Context<Game>& context, const void* data) { return mode_picked(context, data); }

    static bool grant(Context<Game>& context, const void* data) {
        const Grant& grant = held<Grant>(data);
        Game& game = context.game;
        Granted what{.mode = grant.mode, .controller = context.you(), .amount = grant.amount(context)};
        if (grant.remembers)
            grant.remembers(context, [&](Option thing) {
                if (!what.remembered && thing.is<CardID>()) what.remembered = game.ref(thing.get<CardID>());
            });
        const Duration duration =
            grant.duration
                ? grant.duration.template as<Duration(Asking, const void*)>()(context, grant.duration.data)
                : Duration::while_condition_holds();

        // All are found first, since an ability that one gets may change which the others are.
        CardList<typename Game::Storage> cards;
        FixedVector<PlayerID, PlayerSet::capacity> players;
        grant.holders(context, [&](Option holder) {
            if (holder.is<CardID>()) cards.push_back(holder.get<CardID>());
            if (holder.is<PlayerID>() && !has_left(game, holder.get<PlayerID>()))
                players.push_back(holder.get<PlayerID>());
        });

        // The parts of one ability begin at one time, by which they also end together.
        const auto give = [&](CardRef target) {
            const Timestamp since = game.tick();
            for (const Ability<Game>* part = grant.ability; part != nullptr; part = part->next_part) {
                what.ability = part->id;
                lasting_to_change(game).add({what, context.item.source, target, duration, since});
            }
        };
        for (const CardID card : cards) give(game.ref(card));
        for (const PlayerID player : players) {
            what.controller = player;
            give({});
        }
        game.riffle_index_lasting();
        return true;
    }

    static bool with_effect(Context<Game>& context, const void* data) {
        const WithEffect& row = held<WithEffect>(data);
        row.call.template as<void(Context<Game>&, const void*, AbilityID)>()(context, row.call.data,
                                                                             row.effect);
        return true;
    }

private:
    static bool can_pay(Asking situation, const Payable& cost) {
        typename Game::Item scratch = situation.item;
        scratch.step = scratch.picks = 0;
        Lookahead<Game> lookahead{situation.game, scratch, cost};
        // Once they have agreed there is no way back, so a guess will not do.
        return lookahead.completes() && !lookahead.has_guessed();
    }
};

}  // namespace riffle::detail
