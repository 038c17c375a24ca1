#pragma once

#include <riffle/core/random.hpp>
#include <riffle/stack/detail/announcing.hpp>
#include <riffle/stack/notices.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace riffle::detail {

// The questions that are not simply put to one player in the open: those answered in secret, by several at
// once or by chance. All that they have reached is in the item's memory.
template <class Game>
struct Picks {
    using Item = typename Game::Item;
    using Enquiry = detail::Enquiry<Game>;

    // Whether there is more to ask of the player whose item this is.
    static bool wants_more(const Game& game, const Item& item, const Enquiry& question) {
        const Situation<Game> situation{game, item};
        if (item.picks >= question.bounds(situation).most) return false;
        // Whether an optional pick is asked must not tell others what the hidden cards are.
        bool any = question.sifts && item.picks >= question.bounds(situation).least;
        for_each_unpicked(situation, question, [&](Option) { any = true; });
        return any;
    }

    // The item as one player answers for it: without the others' secret picks.
    static Item as_seen_by(const Item& item, const Enquiry& question, PlayerID player) {
        Item own = item;
        if (!question.is_personal()) return own;
        const auto is_secret = [&](const Remembered& entry) {
            return entry.slot == question.slot && entry.picker.secret();
        };
        own.memory.remove_if([&](const Remembered& entry) {
            return is_secret(entry) && (entry.picker.player() != player || entry.option.empty());
        });
        if (!question.everyone) return own;
        own.controller = player;
        own.picks = static_cast<std::uint16_t>(
            std::count_if(own.memory.entries.begin(), own.memory.entries.end(), is_secret));
        return own;
    }

    // Who has yet to answer a question that is put to several.
    static PlayerSet answering(const Item& item) {
        PlayerSet players;
        for (const Remembered& entry : item.memory.entries)
            if (entry.slot == answering_slot) players |= entry.option.get_if<PlayerID>().value_or(PlayerID{});
        return players;
    }

    // Goes as far as it can unasked, and returns who must answer, if anybody must.
    RIFFLE_DETAIL_NOINLINE static PlayerID next_to_answer(Game& game, Item& item, const Enquiry& question) {
        if (question.everyone) return next_of_several(game, item, question);
        const PlayerID chooser = question.chooser({game, item});
        if (!game.contains(chooser)) return {};
        if (question.secret) note_asked(item, question, chooser);
        if (question.at_random) {
            add_at_random(game, item, question, chooser, game.random, false);
            return {};
        }
        while (question.repeats && item.picks < question.bounds({game, item}).most) {
            const auto [count, first] = count_to(game, item, question, 0);
            if (count != 1) break;
            add(game, item, question, chooser, first);
        }
        return wants_more(game, as_seen_by(item, question, chooser), question) ? chooser : PlayerID{};
    }

    RIFFLE_DETAIL_NOINLINE static void answer(Game& game, Item& item, const Enquiry& question,
                                              PlayerID player, Option option) {
        add(game, item, question, player, option);
        if (question.is_personal() && wants_more(game, as_seen_by(item, question, player), question))
            ++state_of(game).secret_picks;
    }

    static void excuse(Item& item, PlayerID player) {
        item.memory.remove_if([&](const Remembered& entry) {
            return entry.slot == answering_slot && entry.option == Option{player};
        });
    }

    // Picks for a player: as many as the question allows or, if they `may_stop`, any number that it does.
    RIFFLE_DETAIL_COLD static void add_at_random(const Game& game, Item& item, const Enquiry& question,
                                                 PlayerID player, Random& random, bool may_stop) {
        Item own = as_seen_by(item, question, player);
        for (own.picks = 0;; ++own.picks) {
            const Bounds bounds = question.bounds({game, own});
            const int count = count_to(game, own, question, 0).first;
            const auto more = static_cast<std::size_t>(std::clamp(bounds.most - own.picks, 0, count));
            if (more == 0 || (may_stop && own.picks >= bounds.least && random.below(more + 1) == 0)) return;
            Option option =
                count_to(game, own, question, random.below(static_cast<std::size_t>(count))).second;
            if (question.ranged && bounds.most == 1)
                option = any_number(question.numbers({game, own}), random);
            own.memory.entries.push_back(entry_for(game, question, player, option));
            item.memory.entries.push_back(own.memory.entries.back());
        }
    }

    // Makes the secret picks in a slot known.
    RIFFLE_DETAIL_COLD static void reveal(const Game& game, Item& item, MemorySlot slot) {
        item.memory.remove_if(
            [&](const Remembered& entry) { return entry.slot == slot && entry.option.empty(); });
        for (Remembered& entry : item.memory.entries) {
            if (entry.slot != slot || !entry.picker.secret()) continue;
            entry.picker = Picker::of(entry.picker.player(), false);
            game.notify(Picked{entry.picker.player(), entry.option});
        }
    }

private:
    static int any_number(Bounds numbers, Random& random) {
        const auto width = static_cast<std::uint64_t>(std::int64_t{numbers.most} - numbers.least);
        const std::uint64_t above =
            width < UINT32_MAX ? random.below(static_cast<std::size_t>(width + 1)) : random.next() >> 32U;
        return static_cast<int>(numbers.least + static_cast<std::int64_t>(above));
    }

    static Remembered entry_for(const Game& game, const Enquiry& question, PlayerID player, Option option) {
        Remembered entry = to_remember(game, question.slot, option);
        if (question.is_personal()) entry.picker = Picker::of(player, true);
        return entry;
    }

    static void add(const Game& game, Item& item, const Enquiry& question, PlayerID player, Option option) {
        item.memory.entries.push_back(entry_for(game, question, player, option));
        if (!question.everyone) ++item.picks;
    }

    // How many options are left, and the one at a position.
    static std::pair<int, Option> count_to(const Game& game, const Item& item, const Enquiry& question,
                                           std::size_t position) {
        std::pair<int, Option> found{};
        for_each_unpicked({game, item}, question, [&](Option option) {
            if (static_cast<std::size_t>(found.first++) == position) found.second = option;
        });
        return found;
    }

    // Others see this entry in place of the picks, however many there are.
    static void note_asked(Item& item, const Enquiry& question, PlayerID player) {
        const Remembered asked{{}, {}, Picker::of(player, true), question.slot};
        auto& entries = item.memory.entries;
        if (std::find(entries.begin(), entries.end(), asked) == entries.end()) entries.push_back(asked);
    }

    static PlayerID next_of_several(Game& game, Item& item, const Enquiry& question) {
        if (std::exchange(item.picks, std::uint16_t{1}) == 0) begin_for_several(game, item, question);
        for (const PlayerID player : answering(item))
            if (!game.contains(player) || !wants_more(game, as_seen_by(item, question, player), question))
                excuse(item, player);
        if (const PlayerSet left = answering(item); !left.empty()) return *left.begin();

        // In turn order, whoever was quickest.
        const auto entries = item.memory.entries;
        const auto is_pick = [&](const Remembered& entry) {
            return entry.slot == question.slot && entry.picker.secret();
        };
        item.memory.remove_if(is_pick);
        game.players.in_turn_order([&](PlayerID player) {
            for (const Remembered& entry : entries)
                if (is_pick(entry) && entry.picker.player() == player) item.memory.entries.push_back(entry);
        });
        if (!question.secret) reveal(game, item, question.slot);
        return {};
    }

    static void begin_for_several(Game& game, Item& item, const Enquiry& question) {
        PlayerSet players;
        question.everyone({game, item},
                          [&](Option option) { players |= option.get_if<PlayerID>().value_or(PlayerID{}); });
        for (const PlayerID player : players& game.players.remaining()) {
            note_asked(item, question, player);
            if (question.at_random) add_at_random(game, item, question, player, game.random, false);
            else item.memory.add(answering_slot, player);
        }
    }
};

}  // namespace riffle::detail
