#include "market.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"

namespace validator_test {

using namespace market;
using Catch::Matchers::ContainsSubstring;
using support::failure_of;

TEST_CASE("a validator checks an action, and execute takes it") {
    // [validate]
    Market game;
    auto checked = riffle::Validator<Morning, Buy>::try_new(Morning{game}, ann, Buy{boot});
    REQUIRE(checked);
    Morning morning = std::move(*checked).execute();
    CHECK(morning->coins[ann] == 5 - 3);

    auto refused = riffle::validate(std::move(morning), ann, Buy{crown});
    CHECK(refused.error().reason.text() == "it costs 9 and you have 2");
    morning = std::move(refused.error().state);
    // [/validate]
    CHECK(morning->owners == std::array{PlayerID{}, ann, PlayerID{}});
}

TEST_CASE("nothing happens before execute, or after a refusal or cancel") {
    Market game;
    CHECK_FALSE(riffle::validate(Morning{game}, ann, Buy{crown}));
    Morning morning = riffle::validate(Morning{game}, ann, Buy{apple}).value().cancel();
    CHECK(morning.state() == Market{});
}

TEST_CASE("a refusal keeps its reason's type and fields, and prints") {
    Market game;
    const riffle::Refusal reason = riffle::validate(Morning{game}, ann, Buy{crown}).error().reason;
    CHECK(reason.get_if<TooDear>() == TooDear{9, 5});
    CHECK_FALSE(reason.is<ForSale>());
    CHECK(reason.code() == "TooDear");
    REQUIRE(reason.arguments().size() == 2);
    CHECK(reason.arguments()[0].name == "price");
    CHECK(std::get<long long>(reason.arguments()[0].value) == 9);
    CHECK(fmt::format("{}", reason) == "it costs 9 and you have 5");
    CHECK_THAT(failure_of([&] { riffle::validate(Morning{game}, ann, Buy{crown}).value(); }),
               ContainsSubstring("it costs 9"));
}

struct Reserved {
    CardID card;
    PlayerID player;
    RIFFLE_FIELDS(Reserved, card, player);
    static constexpr auto text = "{card} is kept for {player}";
};

TEST_CASE("a reason can name its cards") {
    const riffle::Refusal reason = Reserved{boot, ben};
    CHECK(reason.text() == "#1 is kept for player 2");
    CHECK(reason.text([](CardID) { return std::string{"the {card}"}; }) == "the {card} is kept for player 2");
}

TEST_CASE("ids that name nothing are refused before any filter sees them") {
    Market game;
    CHECK(riffle::validate(Morning{game}, ann, Buy{CardID{3}}).error().reason.is<riffle::NoSuchCard>());
    CHECK(riffle::validate(Morning{game}, ann, Buy{}).error().reason.is<riffle::NoSuchCard>());
    CHECK(riffle::validate(Morning{game}, PlayerID{2}, Buy{apple}).error().reason.is<riffle::NoSuchPlayer>());
}

TEST_CASE("an action that takes a phase is limited to it, and one that takes the game is not") {
    STATIC_REQUIRE(riffle::ValidAction<Beg, Morning>);
    STATIC_REQUIRE(!riffle::ValidAction<Beg, Evening>);
    STATIC_REQUIRE(riffle::ValidAction<Buy, Morning> && riffle::ValidAction<Buy, Evening>);

    Market game;
    Morning morning = riffle::validate(Morning{game}, ann, Beg{}).value().execute();
    auto again = riffle::validate(std::move(morning), ann, Beg{});
    CHECK(again.error().reason.code() == "NotYetToday");

    Evening evening = riffle::validate(std::move(again.error().state), ann, Close{}).value().execute();
    evening = riffle::validate(std::move(evening), ann, Buy{boot}).value().execute();
    CHECK(evening->coins[ann] == 5 + 1 - 3);
}

TEST_CASE("a phase is a move-only pointer to a game that is in it") {
    STATIC_REQUIRE(sizeof(Morning) == sizeof(void*));
    STATIC_REQUIRE(!std::is_copy_constructible_v<Morning>);
    STATIC_REQUIRE(riffle::GetState<Morning, Market>);
    Market game;
    CHECK_THAT(failure_of([&] { Evening{game}.state(); }),
               ContainsSubstring("in the morning phase, not the evening"));
}

// NOLINTBEGIN(bugprone-use-after-move, clang-analyzer-cplusplus.Move)
TEST_CASE("a spent handle or validator calls the failure hook") {
    Market game;
    Morning morning{game};
    auto checked = riffle::validate(std::move(morning), ann, Buy{apple}).value();
    CHECK_THAT(failure_of([&] { morning->begged = true; }), ContainsSubstring("this handle is spent"));
    std::move(checked).execute();
    CHECK_THAT(failure_of([&] { std::move(checked).execute(); }), ContainsSubstring("taken already"));
    CHECK(game.coins[ann] == 5 - 1);
}
// NOLINTEND(bugprone-use-after-move, clang-analyzer-cplusplus.Move)

// [own-state]
struct Auction {
    Market market;
    int highest_bid = 0;

    Market& state() { return market; }
    const Market& state() const { return market; }
};
// [/own-state]

struct Bid {
    int coins = 0;
    RIFFLE_FIELDS(Bid, coins);

    struct Outbids {
        static constexpr auto text = "that bid is too low";
        static bool filter(const Auction& auction, int bid) { return bid > auction.highest_bid; }
    };
    using Filter = Outbids;
    static Auction with_valid_input(Auction auction, PlayerID /*player*/, int bid) {
        auction.highest_bid = bid;
        return auction;
    }
};

TEST_CASE("any type that reaches the game is a state, even one that owns it") {
    STATIC_REQUIRE(riffle::GetState<Auction, Market>);
    STATIC_REQUIRE(!riffle::ValidAction<Bid, Morning>);

    Auction auction = riffle::validate(Auction{}, ann, Buy{boot}).value().execute();
    auction = riffle::validate(auction, ben, Bid{2}).value().execute();
    const auto low = riffle::validate(auction, ann, Bid{2});
    CHECK(low.error().reason.is<Bid::Outbids>());
    CHECK(low.error().state.highest_bid == 2);
    CHECK(low.error().state.market.owners[boot.index()] == ann);
}

}  // namespace validator_test
