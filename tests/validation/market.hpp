#pragma once

// A game of the author's own types, with no Table, stack or cards: validation needs none of them.

#include <riffle/core.hpp>
#include <riffle/validation.hpp>

#include <array>

namespace market {

// [game]
using riffle::All, riffle::CardID, riffle::PlayerID, riffle::ValidCardID, riffle::ValidPlayerID;

inline constexpr PlayerID ann{0}, ben{1};
inline constexpr CardID apple{0}, boot{1}, crown{2};

struct Market;
using Morning = riffle::Phase<Market, "morning">;
using Evening = riffle::Phase<Market, "evening">;

struct Market {
    riffle::Which<riffle::TypeList<Morning, Evening>> phase{0};
    std::array<int, 3> prices{1, 3, 9};
    std::array<PlayerID, 3> owners{};
    riffle::PerPlayer<int> coins{5};
    bool begged = false;
    RIFFLE_FIELDS(Market, phase, prices, owners, coins, begged);

    bool contains(CardID card) const { return card.index() < prices.size(); }
    static bool contains(PlayerID player) { return player.index() < 2; }

    template <std::same_as<CardID> Id>
    static std::array<Id, 3> every() {
        return {apple, boot, crown};
    }
};
// [/game]

// [filters]
struct ForSale {
    RIFFLE_DECLARES(negated_text);

    static constexpr auto text = "it is sold";
    static constexpr auto negated_text = "it is still for sale";
    static bool filter(const Market& market, CardID card) { return !market.owners[card.index()]; }
};

struct TooDear {
    int price = 0, coins = 0;
    RIFFLE_FIELDS(TooDear, price, coins);
    static constexpr auto text = "it costs {price} and you have {coins}";
};

struct Affordable {
    static riffle::Verdict<TooDear> filter(const Market& market, PlayerID player, CardID card) {
        if (market.prices[card.index()] <= market.coins[player]) return {};
        return TooDear{market.prices[card.index()], market.coins[player]};
    }
};
// [/filters]

// [action]
struct Buy {
    CardID card;
    RIFFLE_FIELDS(Buy, card);

    using Filter = All<ForSale, Affordable>;
    static void with_valid_input(Market& market, ValidPlayerID<> player, ValidCardID<Affordable> card) {
        market.coins[player] -= market.prices[card.id().index()];
        market.owners[card.id().index()] = player;
    }
};
// [/action]

// [phases]
struct Beg {
    struct NotYetToday {
        static constexpr auto text = "you have begged today";
        static bool filter(const Market& market) { return !market.begged; }
    };
    using Filter = NotYetToday;
    static void with_valid_input(Morning& morning, PlayerID player) {
        morning->begged = true;
        ++morning->coins[player];
    }
};

struct Close {
    using Filter = All<>;
    static Evening with_valid_input(Morning morning) { return riffle::enter<Evening>(std::move(morning)); }
};
// [/phases]

}  // namespace market
