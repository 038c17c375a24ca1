#pragma once

#include <riffle/match/detail/item_numbers.hpp>
#include <riffle/match/detail/rewrite.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

namespace riffle::detail {

// No card ever has this generation.
inline constexpr Timestamp long_ago{0};

// What a viewer knows of the blanks in their view. It depends on nothing that is hidden from them, given
// that deck lists are open.
template <class Game>
struct Blanks {
    // A card whose definition is one of those of the others of its owner.
    struct Unknown {
        PlayerID owner;
        bool token;
        DefinitionID definition;
    };
    // A mention of a card that the viewer cannot point to.
    struct Mention {
        std::size_t ordinal;  // Among all that `rewrite_mentions` finds.
        PlayerID owner;
        typename Game::Place place;  // Nowhere, unless the card is known to be still there.
        DefinitionID definition;     // None, unless its ability has given it away.
    };

    std::vector<Unknown> unknown;  // Sorted, so in no relation to the cards' order.
    std::vector<Mention> mentions;
};

// Wipes from a renumbered game all that a viewer may not know.
template <class Game>
class Redaction {
public:
    // Comes before renumbering: a card whose printed ability is in flight has been shown.
    static void show_sources(Game& game, PlayerID viewer) {
        if (announces_unseen(game, viewer)) {
            state_of(game).stack.running.pop_back();
            state_of(game).stack.asked = {};
        }
        hide_unseen_triggers(game, viewer);
        for_each_item(game, [&](const Item& item) {
            if (game.contains(item.source) && gives_source_away(game, item))
                state_of(game).cards[item.source.card.index()].known_to = PlayerSet::everyone();
        });
    }

    // Leaves each of the blanks' mentions as `stand_in`.
    static Blanks<Game> apply(Game& game, PlayerID viewer) {
        Redaction redaction{game, viewer};
        redaction.wipe_unseen_data();
        redaction.wipe_mentions();
        redaction.wipe_cards();
        game.random = {};
        state_of(game).stack.loop = {};
        index_listeners(game);
        return std::move(redaction.blanks_);
    }

    static constexpr CardID stand_in{CardID::none - 1};

private:
    using Item = typename Game::Item;

    Redaction(Game& game, PlayerID viewer) : game_{game}, viewer_{viewer} {}

    static void hide_unseen_triggers(Game& game, PlayerID viewer) {
        auto& stack = state_of(game).stack;
        const auto unseen = [&](const Item& item) { return triggered_unseen(game, viewer, item); };
        stack.items.erase(std::remove_if(stack.items.begin(), stack.items.end(), unseen), stack.items.end());
        stack.waiting.erase(std::remove_if(stack.waiting.begin() + stack.sorted, stack.waiting.end(), unseen),
                            stack.waiting.end());
    }

    static void for_each_item(const Game& game, FunctionRef<void(const Item&)> visitor) {
        for (const Item& item : game.stack().items) visitor(item);
        for (std::size_t i = game.stack().placed; i < game.stack().waiting.size(); ++i)
            visitor(game.stack().waiting[i]);
        for (const Item& item : game.stack().running) visitor(item);
    }

    static bool gives_source_away(const Game& game, const Item& item) {
        return item.source && item.ability &&
               game.ability(item.ability).printed_on == game.card(item.source.card).definition;
    }

    bool known(CardID id) const { return sees(viewer_, game_.card(id).known_to); }
    bool followed(CardID id) const { return can_follow(viewer_, game_.place(id)); }

    // An old generation may tell when a card was drawn, or its place in the deck list. Those in a `LastKnown`
    // were public, and are its keys.
    bool is_last_known([[maybe_unused]] CardRef object) const {
        bool found = false;
        for_each_own_member<Game>([&](std::string_view, [[maybe_unused]] auto member) {
            if constexpr (requires { (game_.*member).find(object) != nullptr; })
                found = found || (game_.*member).find(object) != nullptr;
        });
        return found;
    }

    void wipe_unseen_data() {
        for (auto& card : state_of(game_).cards)
            if (!sees_marks(viewer_, card.place)) card.marks = {};
        state_of(game_).lasting.remove_if([&](const LastingAbility& row) {
            return row.target && !known(row.target.card) && !followed(row.target.card);
        });
        // These have gone on the stack, or have been dropped unseen.
        for (std::size_t i = 0; i < game_.stack().placed; ++i) state_of(game_).stack.waiting[i] = {};
    }

    void wipe_mentions() {
        std::vector<DefinitionID> given_away(game_.cards().size());
        std::vector<const Timestamp*> secret_picks;
        std::vector<const Timestamp*> own_picks;
        for_each_item(game_, [&](const Item& item) {
            if (gives_source_away(game_, item))
                given_away[item.source.card.index()] = game_.card(item.source.card).definition;
            sort_picks(item, secret_picks, own_picks);
        });

        std::size_t ordinal = 0;
        // A bare id that the game has kept may be from before the card was last out of sight.
        bool kept_by_game = false;
        const auto wipe = [&](CardID& id, Timestamp* generation) {
            ++ordinal;
            if (id.index() >= game_.cards().size()) return;
            const auto among = [&](const auto& picks) {
                return std::find(picks.begin(), picks.end(), generation) != picks.end();
            };
            const auto& card = game_.card(id);
            const bool live = generation != nullptr && game_.contains(CardRef{id, *generation});
            const bool stale = generation != nullptr && !live;
            const bool picked_unseen = live && is_closed_hand(viewer_, card.place) && among(secret_picks);
            const bool may_be_old = stale || (kept_by_game && generation == nullptr);
            const bool kept = among(own_picks) || (known(id) ? !picked_unseen : followed(id) && !may_be_old);
            if (live && !followed(id)) *generation = {};
            if (stale && !is_last_known({id, *generation})) *generation = long_ago;
            if (kept) return;
            blanks_.mentions.push_back({ordinal, card.owner, live ? card.place : typename Game::Place{},
                                        live ? DefinitionID{} : given_away[id.index()]});
            id = stand_in;
        };
        const Rewrite rewrite{wipe, viewer_};
        rewrite(state_of(game_).stack);
        rewrite(state_of(game_).lasting);
        kept_by_game = true;
        rewrite_own_mentions(game_, rewrite);
    }

    // A card that was picked from a hand stays secret, even if it is known, unless it is a target or the
    // viewer's own answer to the open question.
    void sort_picks(const Item& item, auto& secret, auto& own) const {
        const auto& entries = item.memory.entries;
        const bool asked = viewer_ && game_.stack().asked == viewer_ && !game_.stack().running.empty() &&
                           &item == &game_.stack().running.back();
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const MemorySlot slot = entries[i].slot;
            if (asked && i + item.picks >= entries.size()) own.push_back(&entries[i].generation);
            else if (slot != subject_slot && !is_target(game_, item, entries[i]))
                secret.push_back(&entries[i].generation);
        }
    }

    void wipe_cards() {
        for (auto& card : state_of(game_).cards) {
            const bool is_known = sees(viewer_, card.known_to);
            if (!is_known) {
                blanks_.unknown.push_back({card.owner, card.token, card.definition});
                card.definition = {};
            }
            if (can_follow(viewer_, card.place)) continue;
            card.generation = {};
            card.entered_turn = 0;
            card.face_down = false;
            if (card.place.where == Where::nowhere) card.known_to = is_known ? card.known_to : PlayerSet{};
            if (is_closed_hand(viewer_, card.place) && !sees(spectator, card.known_to))
                card.known_to = card.known_to & (PlayerSet{viewer_} | card.place.player);
        }
        std::sort(blanks_.unknown.begin(), blanks_.unknown.end(), [](const auto& a, const auto& b) {
            return std::tie(a.owner, a.token, a.definition) < std::tie(b.owner, b.token, b.definition);
        });
    }

    Game& game_;
    PlayerID viewer_;
    Blanks<Game> blanks_;
};

}  // namespace riffle::detail
