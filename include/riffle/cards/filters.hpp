#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/zone.hpp>
#include <riffle/core/declares.hpp>
#include <riffle/validation/refusal.hpp>
#include <type_traits>

namespace riffle {

/// A filter: the card is in one of these zones of the player, or in a shared one.
template <class... Zs>
struct CardIn {
    static constexpr auto text = "that card is not where it needs to be";
    static constexpr bool exact_candidates = true;
    using RiffleFromZones = void;
    RIFFLE_DETAIL_PROVIDES(candidates, exact_candidates);

    template <class Game>
    static bool filter(const Game& game, PlayerID player, CardID card) {
        static_assert((Game::Zones::template contains<Zs> && ...),
                      "riffle: this zone is not listed. Add it to the setup's Zones.");
        const auto& place = game.place(card);
        return ((place.template is<Zs>() && (detail::is_shared<Zs> || place.player == player)) || ...);
    }

    static auto candidates(const auto& game, PlayerID player) {
        return [&game, player](auto&& visitor) {
            (riffle::for_each_card(game.template zone<Zs>(player), visitor), ...);
        };
    }
};

/// A filter: the card is in one of these zones of an opponent.
template <class... Zs>
struct OpponentsCardIn {
    static_assert(!(detail::is_shared<Zs> || ...),
                  "riffle: a shared zone is nobody's. Use All<CardIn<Zone>, Not<Yours>>.");
    static constexpr auto text = "that card is not where it needs to be";
    static constexpr bool exact_candidates = true;
    using RiffleFromZones = void;
    RIFFLE_DETAIL_PROVIDES(candidates, exact_candidates);

    static bool filter(const auto& game, PlayerID player, CardID card) {
        const PlayerID holder = game.place(card).player;
        return game.opponents_of(player).contains(holder) && CardIn<Zs...>::filter(game, holder, card);
    }

    template <class Game>
    static auto candidates(const Game& game, PlayerID player) {
        return [&game, player](auto&& visitor) {
            if constexpr (Game::Storage::capacity.players == 2 && !detail::declares<Game>("team_of")) {
                const PlayerID other{player.value == 0 ? 1 : 0};
                if (game.contains(other)) CardIn<Zs...>::candidates(game, other)(visitor);
            } else {
                for (const PlayerID other : game.opponents_of(player))
                    CardIn<Zs...>::candidates(game, other)(visitor);
            }
        };
    }
};

/// A filter: the card is in this zone, and is the top one of the copies that lie together there. So a supply
/// offers one move for each of its piles.
template <ArrayZone Z>
struct TopOfPileIn {
    static_assert(Z::seen == Seen::by_everyone,
                  "riffle: the piles of a hidden zone would give its order away. Use CardIn<Zone>.");
    static constexpr auto text = CardIn<Z>::text;
    static constexpr bool exact_candidates = true;
    using RiffleFromZones = void;
    RIFFLE_DETAIL_PROVIDES(candidates, exact_candidates);

    static bool filter(const auto& game, PlayerID player, CardID card) {
        bool found = false;
        candidates(game, player)([&](CardID top) { found = found || top == card; });
        return found;
    }

    static auto candidates(const auto& game, PlayerID player) {
        return [&game, player](auto&& visitor) {
            const Z& zone = game.template zone<Z>(player);
            const auto alike = [](const auto& a, const auto& b) {
                return !a.face_down && !b.face_down && a.definition == b.definition;
            };
            for (std::size_t i = 0; i < zone.size(); ++i)
                if (i + 1 == zone.size() || !alike(game.card(zone[i]), game.card(zone[i + 1])))
                    visitor(zone[i]);
        };
    }
};

/// A filter: the card is in a zone in play, or attached.
struct CardInPlay {
    static constexpr auto text = "that card is not in play";
    static constexpr auto negated_text = "that card is in play";
    RIFFLE_DETAIL_PROVIDES(negated_text);
    static bool filter(const auto& game, CardID card) { return game.place(card).in_play; }
};

/// A filter: the player controls the card.
struct Yours {
    static constexpr auto text = "that card is not yours";
    static constexpr auto negated_text = "that card is yours";
    RIFFLE_DETAIL_PROVIDES(negated_text);
    static bool filter(const auto& game, PlayerID player, CardID card) {
        return game.controller(card) == player;
    }
};

/// A filter: the card has been the same object, at the same stage, since before this turn.
struct NotNewThisTurn {
    static constexpr auto text = "that card arrived this turn";
    static bool filter(const auto& game, CardID card) {
        return game.card(card).entered_turn != static_cast<std::uint16_t>(game.players.turn());
    }
};

/// A filter: a field of what is printed on the card has this value, as in `PrintedIs<&Printed::kind,
/// Kind::spell>`.
template <auto Field, auto Value = true>
struct PrintedIs {
    static constexpr auto text = "that is not the right kind of card";
    static constexpr auto negated_text = text;
    RIFFLE_DETAIL_PROVIDES(negated_text);
    static bool filter(const auto& game, CardID card) { return game.printed(card).*Field == Value; }
};

/// A filter: a mark of the card, such as `&Marks::attacked_on_turn`, does not hold this turn's number.
template <auto Mark>
struct NotYetThisTurn {
    static constexpr auto text = "that card has done so already this turn";
    static bool filter(const auto& game, CardID card) {
        return game.marks(card).*Mark != game.players.turn();
    }
};

/// A reason: a card costs more than the player has.
struct CannotAfford {
    int cost = 0;   ///< What the card costs.
    int funds = 0;  ///< What the player has.
    RIFFLE_FIELDS(CannotAfford, cost, funds);
    static constexpr auto text = "it costs {cost} and you have {funds}";
};

/// A filter: a printed field of the card is at most what the player has, as in `CanAfford<&Printed::cost,
/// &Game::mana>`. `Funds` is a `PerPlayer` field of the game, or a member function that takes a player.
template <auto Cost, auto Funds>
    requires std::is_member_object_pointer_v<decltype(Cost)> && std::is_member_pointer_v<decltype(Funds)>
struct CanAfford {
    static Verdict<CannotAfford> filter(const auto& game, PlayerID player, CardID card) {
        const int cost = game.printed(card).*Cost;
        int funds = 0;
        if constexpr (std::is_member_function_pointer_v<decltype(Funds)>) funds = (game.*Funds)(player);
        else funds = (game.*Funds)[player];
        if (cost <= funds) return {};
        return CannotAfford{cost, funds};
    }
};

/// A filter: it is the player's turn.
struct YourTurn {
    static constexpr auto text = "it is not your turn";
    static constexpr auto negated_text = "it is your turn";
    RIFFLE_DETAIL_PROVIDES(negated_text);
    static bool filter(const auto& game, PlayerID player) { return game.players.active() == player; }
};

/// A filter: nothing is on the stack.
struct StackIsEmpty {
    static constexpr auto text = "the stack is not empty";
    static constexpr auto negated_text = "the stack is empty";
    RIFFLE_DETAIL_PROVIDES(negated_text);
    static bool filter(const auto& game) { return game.stack().items.empty(); }
};

/// A filter: the player's finite zone is not full.
template <FiniteZone Z>
struct HasRoom {
    static Verdict<ZoneFull> filter(const auto& game, PlayerID player) {
        if (game.template zone<Z>(player).accepts(CardID{}, on_top)) return {};
        return ZoneFull{};
    }
};

}  // namespace riffle
