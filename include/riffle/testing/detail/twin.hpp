#pragma once

#include <riffle/core/print.hpp>
#include <riffle/core/random.hpp>
#include <riffle/match/detail/rewrite.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail {

// Makes a game that differs from another only in what a viewer cannot know. Where a view renumbers and wipes,
// this trades the real cards, with their ids and ages, so that the two do not share their mistakes.
template <class Game>
class Twin {
public:
    // None if the game vetoes the result.
    static std::optional<Game> of(const Game& original, PlayerID viewer, Random& random) {
        Twin twin{original, viewer};
        twin.trade_unknown_cards(random);
        twin.mix_hands(random);
        twin.game_.random = Random{random.next()};
        twin.change_secrets(random);
        return twin.finish();
    }

    // One in which a move can go the same way: it has the same chance, the cards that the move names lie
    // where they did, and what the move will show is the same.
    static std::optional<Game> for_move(const Game& original, PlayerID viewer, Random& random,
                                        const std::vector<bool>& shown, const std::vector<CardID>& named,
                                        bool shows_secret) {
        Twin twin{original, viewer};
        twin.fixed_ = shown;
        for (const CardID id : named) twin.mentioned_[id.index()] = true;
        twin.trade_unknown_cards(random);
        if (!shows_secret) twin.change_secrets(random);
        return twin.finish();
    }

private:
    void change_secrets([[maybe_unused]] Random& random) {
        const auto keep = [](CardID&, Timestamp*) {};
        rewrite_mentions(game_, Rewrite{keep, viewer_});
        if constexpr (requires { game_.guess_secrets(viewer_, random); })
            game_.guess_secrets(viewer_, random);
    }

    std::optional<Game> finish() {
        index_cards(game_);
        rebuild_own(game_);
        if constexpr (requires { game_.plausible(viewer_); })
            if (!game_.plausible(viewer_)) return std::nullopt;
        return std::move(game_);
    }

    // Finds the cards in a value by printing it.
    struct Mentions {
        std::vector<bool>& found;

        template <std::same_as<CardID> Id>
        void operator()(std::string& /*out*/, Id card) const {
            if (card.index() < found.size()) found[card.index()] = true;
        }
    };

    Twin(const Game& original, PlayerID viewer)
        : game_{original}, viewer_{viewer}, mentioned_(original.cards().size()),
          fixed_(original.cards().size()) {
        std::string unused;
        const Mentions mentions{mentioned_};
        print_to(unused, game_.stack(), mentions);
        print_to(unused, game_.lasting(), mentions);
        for (const auto& card : game_.cards()) {
            print_to(unused, card.marks, mentions);
            print_to(unused, card.copy, mentions);
        }
        for_each_own_member<Game>(
            [&](std::string_view, auto member) { print_to(unused, game_.*member, mentions); });
    }

    auto& at(CardID id) { return state_of(game_).cards[id.index()]; }

    // A card whose ability is in flight has been shown by it.
    bool is_unknown(CardID id) {
        const auto uses = [&](const auto& items) {
            return std::any_of(items.begin(), items.end(),
                               [&](const auto& item) { return item.source.card == id; });
        };
        const auto& stack = game_.stack();
        return game_.contains(id) && !sees(viewer_, at(id).known_to) && !uses(stack.items) &&
               !uses(stack.waiting) && !uses(stack.running);
    }

    bool may_trade(CardID a, CardID b) {
        if (a == b || at(a).owner != at(b).owner || at(a).token != at(b).token) return false;
        if constexpr (requires { game_.could_be(a, at(b).definition); })
            return game_.could_be(a, at(b).definition) && game_.could_be(b, at(a).definition);
        else return true;
    }

    bool is_loose(CardID id) {
        return !mentioned_[id.index()] && at(id).place.where == Where::in_zone && !at(id).first_attached &&
               !at(id).beneath;
    }

    bool lies_unseen(CardID id) {
        bool unseen = false;
        state_of(game_).zones.visit(at(id).place.zone, at(id).place.player, [&]<class Z>(Z&) {
            unseen = Z::seen != Seen::by_everyone && !is_in_play<Z>;
        });
        return unseen;
    }

    void trade_positions(CardID a, CardID b) {
        const auto replace = [&](CardID whose_zone, CardID card, CardID with) {
            const auto place = at(whose_zone).place;
            state_of(game_).zones.visit(place.zone, place.player,
                                        [&](auto& zone) { zone.replace(card, with); });
        };
        const CardID gap{CardID::none - 1};
        replace(a, a, gap);
        replace(b, b, a);
        replace(a, gap, b);
    }

    void trade_unknown_cards(Random& random) {
        std::vector<CardID> unknown;
        for (std::size_t i = 0; i < game_.cards().size(); ++i)
            if (!fixed_[i] && is_unknown(CardID{i})) unknown.push_back(CardID{i});
        for (std::size_t tried = 0; tried < 3 * unknown.size(); ++tried) {
            const CardID a = unknown[tried % unknown.size()];
            const CardID b = unknown[random.below(unknown.size())];
            if (!may_trade(a, b)) continue;
            detail::trade_faces(game_, a, b);
            if (!is_loose(a) || !is_loose(b)) continue;
            if (lies_unseen(a) && lies_unseen(b)) {
                std::swap(at(a).generation, at(b).generation);
                std::swap(at(a).entered_turn, at(b).entered_turn);
            }
            trade_positions(a, b);
            std::swap(at(a), at(b));
        }
    }

    bool has_picked() const {
        return !game_.stack().running.empty() && game_.stack().running.back().picks > 0;
    }

    void mix_hands(Random& random) {
        for (const PlayerID player : game_.players.all() - confidants(game_, viewer_))
            Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
                if constexpr (Z::seen == Seen::by_owner && !is_in_play<Z>) {
                    std::vector<CardID> hand;
                    for (const CardID id : game_.template zone<Z>(player)) hand.push_back(id);
                    // The viewer may be picking from it by position.
                    if (has_picked() && Questions<Game>::answering(game_).contains(viewer_)) return;
                    for (std::size_t i = 1; i < hand.size(); ++i)
                        this->trade_positions(hand[i], hand[random.below(i)]);
                }
            });
    }

    Game game_;
    PlayerID viewer_;
    std::vector<bool> mentioned_;
    std::vector<bool> fixed_;
};

}  // namespace riffle::detail
