#include "market.hpp"
#include "support/catch.hpp"

#include <vector>

namespace filter_test {

using namespace market;
using riffle::Any, riffle::Not, riffle::passes, riffle::refusal_of;

Market with_boot_sold() {
    Market game;
    game.owners[boot.index()] = ben;
    return game;
}

TEST_CASE("a filter is written once for every phase") {
    STATIC_REQUIRE(riffle::StateFilter<ForSale, Morning, CardID>);
    STATIC_REQUIRE(riffle::StateFilter<ForSale, Evening, CardID>);
    STATIC_REQUIRE(riffle::StateFilter<All<ForSale, Not<Affordable>>, Market, CardID>);
    STATIC_REQUIRE(!riffle::StateFilter<ForSale, Morning, int>);
    STATIC_REQUIRE(!riffle::StateFilter<ForSale, Morning>);
    Market game;
    CHECK(passes<riffle::During<Morning>>(game, ann, Beg{}));
    CHECK(refusal_of<riffle::During<Evening>>(Morning{game}, ann, Beg{}).is<riffle::WrongPhase>());
}

TEST_CASE("All, Any and Not combine filters, and give the first reason") {
    Market game = with_boot_sold();
    game.coins[ann] = 2;
    CHECK(passes<All<ForSale, Affordable>>(game, ann, Buy{apple}));
    CHECK(refusal_of<All<ForSale, Affordable>>(game, ann, Buy{boot}).is<ForSale>());
    CHECK(refusal_of<All<ForSale, Affordable>>(game, ann, Buy{crown}).is<TooDear>());

    CHECK(passes<Any<Affordable, ForSale>>(game, ann, Buy{crown}));
    CHECK_FALSE(passes<Any<Affordable, ForSale>>(game, ann, Buy{boot}));
    CHECK(refusal_of<Any<Affordable, ForSale>>(game, ann, Buy{boot}).is<TooDear>());

    CHECK(passes<Not<Any<Affordable, ForSale>>>(game, ann, Buy{boot}));
    CHECK(refusal_of<Not<ForSale>>(game, ann, Buy{apple}).text() == "it is still for sale");
    CHECK(refusal_of<Not<Affordable>>(game, ann, Buy{apple}).text() == "that is not allowed here");
}

TEST_CASE("only a filter makes a proof, and a proof of more converts to a proof of less") {
    using Both = ValidCardID<All<ForSale, Affordable>>;
    STATIC_REQUIRE(!std::is_default_constructible_v<Both>);
    STATIC_REQUIRE(!std::is_default_constructible_v<ValidPlayerID<>>);
    STATIC_REQUIRE(std::is_convertible_v<Both, ValidCardID<ForSale>>);
    STATIC_REQUIRE(std::is_convertible_v<Both, ValidCardID<All<Affordable, ForSale>>>);
    STATIC_REQUIRE(std::is_convertible_v<Both, CardID>);
    STATIC_REQUIRE(!std::is_convertible_v<ValidCardID<ForSale>, Both>);
    STATIC_REQUIRE(!std::is_convertible_v<ValidCardID<Any<ForSale, Affordable>>, ValidCardID<ForSale>>);
}

// [feed]
using Sold = riffle::Not<ForSale>;

struct Seller {
    static riffle::Result<PlayerID, riffle::Refusal> filter(const Market& market, ValidCardID<Sold> card) {
        return market.owners[card.id().index()];
    }
};

struct SomeoneElse {
    static constexpr auto text = "that is you";
    static bool filter(const Market& /*market*/, PlayerID you, PlayerID other) { return other != you; }
};

struct Tip {
    CardID card;
    RIFFLE_FIELDS(Tip, card);

    using Filter = All<Sold, riffle::Feed<Seller, SomeoneElse>>;
    static void with_valid_input(Market& market, PlayerID player, CardID /*card*/,
                                 ValidPlayerID<SomeoneElse> seller) {
        --market.coins[player];
        ++market.coins[seller];
    }
};
// [/feed]

TEST_CASE("a filter feeds its proof, or the value that it finds, to the next and to the action") {
    STATIC_REQUIRE(!riffle::StateFilter<Seller, Market, CardID>);
    Market game = with_boot_sold();
    CHECK(riffle::validate(Morning{game}, ann, Tip{apple}).error().reason.is<Not<ForSale>>());
    CHECK(riffle::validate(Morning{game}, ben, Tip{boot}).error().reason.is<SomeoneElse>());
    riffle::validate(Morning{game}, ann, Tip{boot}).value().execute();
    CHECK(game.coins.seats == std::array{5 - 1, 5 + 1});
}

RIFFLE_ENUM(Wrap, paper, cloth);

struct Order {
    CardID card;
    int count = 0;
    Wrap wrap{};
    bool urgent = false;
    RIFFLE_FIELDS(Order, card, count, wrap, urgent);

    static auto candidates(const Market& market, PlayerID player, CardID wanted) {
        return riffle::numbers(1, market.coins[player] / market.prices[wanted.index()] + 1);
    }
};

struct Swap {
    CardID mine, theirs;
    RIFFLE_FIELDS(Swap, mine, theirs);
};

template <class Action, class Filter>
std::vector<Action> passing(const Market& game) {
    std::vector<Action> found;
    riffle::for_each_passing<Action, Filter>(game, ann,
                                             [&](const Action& action) { found.push_back(action); });
    return found;
}

TEST_CASE("the filter that refuses a move also lists the legal ones") {
    const Market game = with_boot_sold();
    CHECK(passing<Buy, Buy::Filter>(game) == std::vector<Buy>{{apple}});
    CHECK(passing<Swap, All<Not<ForSale>, riffle::Second<ForSale>>>(game) ==
          std::vector<Swap>{{boot, apple}, {boot, crown}});
    CHECK(refusal_of<riffle::On<1, Affordable>>(game, ann, Swap{apple, crown}).is<TooDear>());
}

TEST_CASE("candidates come from the action, or are every enumerator and both truth values") {
    // Five coins buy one to five apples or one boot, in two wraps, urgently or not.
    CHECK(passing<Order, ForSale>(Market{}).size() == std::size_t{5 + 1} * 2 * 2);
    CHECK(refusal_of<ForSale>(Market{}, ann, Order{apple, 1, Wrap{2}}).is<riffle::NoSuchInput>());
}

}  // namespace filter_test
