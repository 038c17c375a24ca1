#include "support/catch.hpp"
#include "support/failure.hpp"

#include <riffle/core.hpp>

#include <optional>
#include <string>
#include <vector>

namespace values_test {

using Catch::Matchers::ContainsSubstring;
using riffle::CardID, riffle::PlayerID, riffle::TypeList;
using support::failure_of;

// [fields]
RIFFLE_ENUM(Suit, clubs, hearts, auto_);

struct Trick {
    PlayerID leader;
    Suit suit = Suit::clubs;
    riffle::FixedVector<CardID, 4> cards{};
    RIFFLE_FIELDS(Trick, leader, suit, cards);
};
// [/fields]

struct Indexed {
    int value = 0;
    riffle::Derived<int> index{};
    std::optional<int> bid{};
    RIFFLE_FIELDS(Indexed, value, index, bid);
};

struct Fold {};

TEST_CASE("one list of fields compares, hashes and prints a struct") {
    // [using-fields]
    const Trick trick{PlayerID{0}, Suit::hearts, {CardID{7}}};
    CHECK(riffle::to_string(trick) == "Trick{leader: player 1, suit: hearts, cards: [#7]}");

    Trick longer = trick;
    longer.cards.push_back(CardID{9});
    CHECK(longer != trick);
    CHECK(riffle::hash(longer) != riffle::hash(trick));
    // [/using-fields]

    longer.cards.pop_back();  // What lies past the end is no part of the value.
    CHECK(longer == trick);
    CHECK(riffle::hash(longer) == riffle::hash(trick));
}

TEST_CASE("a derived field is never compared, hashed or printed") {
    const Indexed a{1, {5}}, b{1, {6}};
    CHECK(a == b);
    CHECK(riffle::hash(a) == riffle::hash(b));
    CHECK(riffle::to_string(a) == "Indexed{value: 1, bid: none}");
}

TEST_CASE("a hash tells an absent value from zero, heeds order, and can leave types out") {
    CHECK(riffle::hash(Indexed{.bid = 0}) != riffle::hash(Indexed{}));
    CHECK(riffle::hash(std::vector{1, 2}) != riffle::hash(std::vector{2, 1}));
    CHECK(riffle::hash(std::vector{1, 2}) == riffle::hash(riffle::FixedVector<int, 4>{1, 2}));
    CHECK(riffle::hash<PlayerID>(Trick{PlayerID{0}}) == riffle::hash<PlayerID>(Trick{PlayerID{1}}));
}

TEST_CASE("fields are visited by name, in order") {
    Trick trick;
    std::string names;
    riffle::for_each_field(trick, [&](std::string_view name, auto&) { names.append(name).append(" "); });
    CHECK(names == "leader suit cards ");
}

TEST_CASE("an enum knows its names") {
    STATIC_REQUIRE(riffle::enum_count<Suit> == 3);
    STATIC_REQUIRE(riffle::enum_name(Suit::auto_) == "auto");
    STATIC_REQUIRE(riffle::enum_name(Suit{9}) == "?");
    CHECK(riffle::enum_from_name<Suit>("hearts") == Suit::hearts);
    CHECK_FALSE(riffle::enum_from_name<Suit>("spades"));
}

TEST_CASE("ids of different kinds do not mix, and a default one names nothing") {
    STATIC_REQUIRE(!std::is_convertible_v<CardID, PlayerID>);
    STATIC_REQUIRE(!std::is_convertible_v<int, CardID>);
    CHECK_FALSE(CardID{});
    CHECK(CardID{0});
    CHECK(fmt::format("{} {} {}", CardID{0}, PlayerID{0}, CardID{}) == "#0 player 1 none");
}

TEST_CASE("a set of players holds seats in order, and never the absent player") {
    const riffle::PlayerSet others = riffle::PlayerSet::first(4) - PlayerID{1};
    std::vector<std::size_t> seats;
    for (const PlayerID player : others) seats.push_back(player.index());
    CHECK(seats == std::vector<std::size_t>{0, 2, 3});
    CHECK(others.size() == 3);
    CHECK(riffle::PlayerSet::first(8) == riffle::PlayerSet::everyone());
    CHECK_FALSE(riffle::PlayerSet::everyone().contains(PlayerID{}));
}

TEST_CASE("a OneOf holds one value of a list, or none") {
    using Play = riffle::OneOf<TypeList<Trick, Fold, int>>;
    STATIC_REQUIRE(std::is_trivially_copyable_v<Play>);
    const Play play = 3;
    CHECK(play.get<int>() == 3);
    CHECK_FALSE(play.get_if<Trick>());
    CHECK(play != Play{4});
    CHECK(Play{Fold{}}.which().name() == "Fold");
    CHECK(Play{}.empty());
    CHECK(riffle::to_string(Play{}) == "none");
    CHECK_THAT(failure_of([&] { play.get<Fold>(); }), ContainsSubstring("expected a Fold"));
}

TEST_CASE("a type list finds and visits its types") {
    using List = TypeList<int, Fold, struct Incomplete>;
    STATIC_REQUIRE(List::index_of<Fold> == 1);
    STATIC_REQUIRE(List::index_of<char> == List::size);
    std::string_view found;
    for (const std::size_t index : {1U, 3U})
        List::at(index, [&]<class T>(std::type_identity<T>) { found = riffle::detail::type_name<T>(); });
    CHECK(found == "Fold");
}

TEST_CASE("a result holds a value or a reason, and reading the other calls the failure hook") {
    const riffle::Result<int, std::string> good = 4, bad = std::string{"too dear"};
    CHECK(*good == 4);
    CHECK(bad.error() == "too dear");
    CHECK(bad.value_or(1) == 1);
    CHECK_THAT(failure_of([&] { static_cast<void>(*bad); }), ContainsSubstring("too dear"));
    CHECK_THAT(failure_of([&] { static_cast<void>(good.error()); }), ContainsSubstring("not an error"));

    using Check = riffle::Result<void, std::string>;
    CHECK(Check{});
    CHECK_THAT(failure_of([] { Check{"no"}.value(); }), ContainsSubstring("failure: no"));
    CHECK_THAT(failure_of([] { static_cast<void>(Check{}.error()); }), ContainsSubstring("success"));
}

TEST_CASE("the failure handler hears first, and then the hook throws") {
    static std::string heard;
    const auto previous = riffle::set_failure_handler([](std::string_view message) { heard = message; });
    const std::string thrown = failure_of([] { riffle::expects(1 > 2, "{} is not above {}", 1, 2); });
    riffle::set_failure_handler(previous);
    CHECK(heard == "riffle: 1 is not above 2");
    CHECK(thrown == heard);
}

}  // namespace values_test
