#pragma once

#include <riffle/core/hash.hpp>
#include <riffle/match/detail/item_numbers.hpp>
#include <riffle/match/detail/rewrite.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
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
        DefinitionID definition;  // None if it is any of a pool.
        std::uint8_t made_from;
        typename Game::Copy copy;
        Trace trace{UINT64_MAX};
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
    std::vector<std::uint8_t> lots;  // By card, if the game tracks knowledge.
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
        hide_secret_picks(game, viewer);
        for_each_item(game, [&](const Item& item) {
            if (game.contains(item.source) && gives_source_away(game, item))
                state_of(game).cards[item.source.card.index()].known_to = PlayerSet::everyone();
        });
    }

    // Leaves each of the blanks' mentions as `stand_in`.
    static Blanks<Game> apply(Game& game, PlayerID viewer) {
        Redaction redaction{game, viewer};
        redaction.list_unknown();
        redaction.wipe_unseen_data();
        redaction.wipe_mentions();
        redaction.wipe_cards();
        game.random = {};
        state_of(game).secret_picks = 0;
        state_of(game).traces = {};
        state_of(game).stack.loop = {};
        index_cards(game);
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

    // All that is left of another's secret answer is that they were asked.
    static void hide_secret_picks(Game& game, PlayerID viewer) {
        auto& stack = state_of(game).stack;
        if (Questions<Game>::is_personal(game) && !Questions<Game>::of_effect(game).everyone &&
            !confidants(game, stack.asked).contains(viewer))
            stack.running.back().picks = 0;
        const auto hide = [&](auto& items) {
            for (Item& item : items)
                item.memory.remove_if([&](const Remembered& entry) {
                    return !entry.option.empty() && is_kept_from(game, viewer, entry);
                });
        };
        hide(stack.items);
        hide(stack.running);
    }

    void list_unknown() {
        const bool traced = trace_hands();
        for (std::size_t i = 0; i < game_.cards().size(); ++i) {
            const auto& card = game_.cards()[i];
            Trace trace{UINT64_MAX};
            if constexpr (Game::Setup::tracks_knowledge)
                if (traced) trace = Tracing<Game>::of(game_, viewer_, CardID{i});
            if (traced) blanks_.lots.push_back(std::exchange(trace.lot, Trace::no_lot));
            if (known(CardID{i})) continue;
            // Once a hidden card has changed its owner, whose a face is would tell which card that was.
            blanks_.unknown.push_back({state_of(game_).lists_mixed ? PlayerID{} : card.owner, card.token,
                                       card.made_from == 0 ? card.definition : DefinitionID{}, card.made_from,
                                       card.copy, trace});
        }
        const auto key = [](const auto& one) {
            return std::tuple{one.owner,
                              one.token,
                              one.definition,
                              one.made_from,
                              riffle::hash<CardID, Timestamp>(one.copy),
                              one.trace.may_be_in,
                              one.trace.seen};
        };
        std::sort(blanks_.unknown.begin(), blanks_.unknown.end(),
                  [&](const auto& a, const auto& b) { return key(a) < key(b); });
    }

    // Says whether the viewer has traces. They cannot tell the places in another's hand apart.
    bool trace_hands() {
        if constexpr (Game::Setup::tracks_knowledge) {
            if (!viewer_ || !Tracing<Game>::is_on(game_)) return false;
            Tracing<Game>::settle(game_, viewer_);
            Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
                for (const PlayerID player : game_.players.all())
                    if (is_closed_hand(game_, viewer_, Game::Place::template in<Z>(player)))
                        Mover<Game>::blur(game_, viewer_, game_.template zone<Z>(player), {}, false);
            });
        }
        return Game::Setup::tracks_knowledge;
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
    bool followed(CardID id) const { return can_follow(game_, viewer_, game_.place(id)); }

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
        for (auto& card : state_of(game_).cards) {
            if (!sees_marks(game_, viewer_, card.place)) card.marks = {};
            if (!sees_copy(game_, viewer_, card)) card.copy = {};
        }
        state_of(game_).lasting.remove_if([&](const LastingAbility& row) {
            return row.target && !known(row.target.card) && !followed(row.target.card);
        });
        // These have gone on the stack, or have been dropped unseen.
        for (std::size_t i = 0; i < game_.stack().placed; ++i)
            state_of(game_).stack.waiting[i] = {.id = has_trigger_bag<Game> ? game_.stack().waiting[i].id
                                                                            : ItemID{}};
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
            const bool picked_unseen =
                live && is_closed_hand(game_, viewer_, card.place) && among(secret_picks);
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
            if ((asked && i + item.picks >= entries.size()) ||
                (viewer_ && entries[i].picker == Picker::of(viewer_, true)))
                own.push_back(&entries[i].generation);
            else if (slot != subject_slot && !is_target(game_, item, entries[i]))
                secret.push_back(&entries[i].generation);
        }
    }

    void wipe_cards() {
        for (auto& card : state_of(game_).cards) {
            const bool is_known = sees(viewer_, card.known_to);
            if (!is_known) {
                card.definition = {};
                card.made_from = 0;
            }
            if (can_follow(game_, viewer_, card.place)) continue;
            card.generation = {};
            card.entered_turn = 0;
            card.face_down = false;
            if (card.place.where == Where::nowhere) card.known_to = is_known ? card.known_to : PlayerSet{};
            if (is_closed_hand(game_, viewer_, card.place) && !sees(spectator, card.known_to))
                card.known_to = card.known_to & confidants(game_, PlayerSet{viewer_} | card.place.player);
        }
    }

    Game& game_;
    PlayerID viewer_;
    Blanks<Game> blanks_;
};

}  // namespace riffle::detail
