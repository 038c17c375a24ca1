#include "support/catch.hpp"

#include <riffle/riffle.hpp>
#include <riffle/runtime/detail/play_batches.hpp>

namespace survey_test {

using namespace riffle;
using namespace riffle::detail::runtime;
using Spot = Sighting::Spot;

constexpr PlayerID alice{0};
constexpr PlayerID bob{1};
constexpr CardID card{0};
constexpr DefinitionID ogre{7};

TEST_CASE("a zone with no role is told by who sees it") {
    CHECK(spot_of<Row<9, Seen::by_nobody>> == Spot::deck);
    CHECK(spot_of<Row<9, Seen::by_owner>> == Spot::at_hand);
    CHECK(spot_of<InPlay<Row<9>>> == Spot::at_hand);
    CHECK(spot_of<Row<9>> == Spot::elsewhere);
}

TEST_CASE("a card is drawn once it has been at its player's hand, but for a mulligan") {
    Draws draws;
    draws.dealt({card, ogre, alice, alice, Spot::deck});
    const auto move = [&](Spot spot, bool setting_up) {
        draws.arrived({card, ogre, alice, alice, spot}, setting_up);
        return draws.copies().at(0).drawn_by.contains(alice);
    };
    CHECK(move(Spot::at_hand, true));
    CHECK_FALSE(move(Spot::deck, true));
    CHECK_FALSE(move(Spot::elsewhere, false));
    CHECK(move(Spot::at_hand, false));
    CHECK(move(Spot::deck, false));
}

TEST_CASE("a card is gained when it goes from the supply to a player, and not as the game is set up") {
    Draws draws;
    draws.arrived({card, ogre, {}, {}, Spot::elsewhere}, true);
    draws.changed_hands({card, ogre, alice, alice, Spot::elsewhere}, true);
    CHECK(draws.gains().empty());

    draws.changed_hands({CardID{1}, DefinitionID{8}, bob, bob, Spot::at_hand}, false);
    draws.changed_hands({card, ogre, bob, bob, Spot::elsewhere}, false);
    REQUIRE(draws.gains().size() == 1);
    CHECK(draws.gains()[0].card == ogre);
    CHECK(draws.gains()[0].player == bob);
}

TEST_CASE("a card that is made in play is not in a deck that was brought, even with the id of one that was") {
    Draws draws;
    draws.dealt({card, ogre, alice, alice, Spot::deck});
    draws.arrived({card, ogre, alice, {}, Spot::gone}, false);
    draws.arrived({card, ogre, alice, alice, Spot::deck}, false);
    draws.arrived({card, ogre, alice, alice, Spot::at_hand}, false);
    REQUIRE(draws.copies().size() == 1);
    CHECK(draws.copies()[0].drawn_by.empty());
}

TEST_CASE("a card that starts outside the deck is always drawn") {
    Draws draws;
    draws.dealt({card, ogre, bob, bob, Spot::elsewhere});
    CHECK(draws.copies().at(0).drawn_by == PlayerSet{bob});
}

TEST_CASE("a shared deck is everyone's, and a drafted card is its taker's") {
    Draws draws;
    draws.dealt({card, ogre, {}, {}, Spot::deck});
    draws.arrived({card, ogre, {}, bob, Spot::at_hand}, false);
    CHECK(draws.copies().at(0).in_deck_of.contains(alice));
    CHECK(draws.copies().at(0).drawn_by == PlayerSet{bob});

    draws.arrived({CardID{1}, ogre, alice, alice, Spot::deck}, true);
    draws.arrived({CardID{2}, ogre, alice, alice, Spot::at_hand},
                  false);  // Made in her hand, it was never drawn.
    REQUIRE(draws.copies().size() == 2);
    CHECK(draws.copies()[1].in_deck_of == PlayerSet{alice});
}

}  // namespace survey_test
