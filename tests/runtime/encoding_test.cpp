#include "support/arena.hpp"
#include "support/bluff.hpp"
#include "support/failure.hpp"
#include "support/observations.hpp"

#include <map>

namespace encoding_test {

using Catch::Matchers::ContainsSubstring;
using riffle::Encoding, riffle::Match, riffle::PlayerID;
using riffle::detail::runtime::EncoderFor;
using support::Encoded;

constexpr PlayerID alice{0};
constexpr PlayerID bob{1};

// What is not zero in an observation, and the legal actions, by name.
template <class Game>
struct Named {
    std::map<std::string, float> features;
    std::vector<std::string> actions;

    Named(const Match<Game>& match, PlayerID viewer, const Encoding<Game>& encoding = {}) {
        EncoderFor<Game> encoder{encoding, match.game()};
        const Encoded<Game> encoded{encoder, match, viewer};
        const auto legend = encoder.legend();
        for (std::size_t i = 0; i < encoded.observation.size(); ++i)
            if (encoded.observation[i] != 0) features[legend.features[i]] = encoded.observation[i];
        for (std::size_t i = 0; i < encoded.mask.size(); ++i)
            if (encoded.mask[i] != 0) actions.push_back(legend.actions[i]);
    }
};

Match<bluff::Game> bluffing(const std::string& hand, const std::string& other_hand) {
    return Match<bluff::Game>::resume(bluff::position(hand, "", other_hand, ""));
}

TEST_CASE("an observation does not change when only hidden cards and secrets do") {
    const support::Coverage covered = support::check_observations(bluff::opening(), 6);
    CHECK(covered.without_view > 100);
    CHECK(covered.other_deals > 100);
    CHECK(covered.news > 50);
}

TEST_CASE("nor does it in a game of three with a stack, stats and attachments") {
    const support::Coverage covered = support::check_observations(arena::opening(3), 2, 80);
    CHECK(covered.other_deals > 100);
    CHECK(covered.news > 50);
}

TEST_CASE("a face-down card is observed by its own player alone") {
    Match<bluff::Game> match = bluffing("34", "7");
    match.apply({alice, bluff::Set{bluff::find<bluff::Hand>(match.game(), alice, 4)}}).value();
    CHECK(Named{match, alice}.features["you.Board.0.definition"] == 4);

    Named seen{match, bob};
    CHECK(seen.features["other1.Board.0.present"] == 1);
    CHECK(seen.features["other1.Board.0.definition"] == 0);
    CHECK(seen.features["other1.Hand.size"] == 1);
    CHECK(seen.features["you.Hand.0.definition"] == 7);
}

TEST_CASE("cards that have been seen in another's hand are counted") {
    Match<bluff::Game> match = bluffing("1", "757");
    CHECK(Named{match, alice}.features["other1.Hand.count.7"] == 0);
    match.apply({alice, bluff::Spy{}}).value();
    CHECK(Named{match, alice}.features["other1.Hand.count.7"] == 2);
    CHECK(Named{match, alice}.features["other1.Hand.count.5"] == 1);
}

TEST_CASE("a sealed bid is observed by its bidder alone") {
    Match<bluff::Game> match{bluff::opening(), 1};
    match.apply({bob, bluff::Bid{2}}).value();
    CHECK(Named{match, bob}.features["bids.you"] == 2);
    CHECK(Named{match, alice}.features["bids.other1"] == 0);
    CHECK(Named{match, alice}.actions == std::vector<std::string>{"Bid(0)", "Bid(1)", "Bid(2)"});
}

TEST_CASE("a move is numbered by where its cards lie, and one beyond the rows is listed") {
    const Match<bluff::Game> match = bluffing("123", "");
    CHECK(Named{match, alice}.actions == std::vector<std::string>{"Play(you.Hand.0)", "Play(you.Hand.1)",
                                                                  "Play(you.Hand.2)", "Set(you.Hand.1)",
                                                                  "Spy", "Mix", "Rest"});
    Named narrow{match, alice, {.rows = 2}};
    CHECK(narrow.actions.back() == "listed.0");
    CHECK(narrow.features["listed.0.definition"] == 3);
}

TEST_CASE("moves that find no number are counted, and the rest stay legal") {
    const Match<bluff::Game> match = bluffing("1357", "");
    EncoderFor<bluff::Game> encoder{{.rows = 1, .listed = 1}, match.game()};
    const Encoded<bluff::Game> encoded{encoder, match, alice};
    CHECK(encoded.left_out == 4 - 1 - 1);
    support::check_numbers(encoded, match.legal_moves());
}

// [own]
void observe(const riffle::View<bluff::Game>& view, std::span<float> out) {
    out[0] = static_cast<float>(view.game.total(view.viewer));
    out[1] = static_cast<float>(view.game.total(view.game.players.after(view.viewer)));
}

const Encoding<bluff::Game> totals{.observation_size = 2, .observe = observe};
// [/own]

TEST_CASE("a game's own observation is made from the view") {
    Match<bluff::Game> match = bluffing("4", "7");
    match.apply({alice, bluff::Set{bluff::find<bluff::Hand>(match.game(), alice, 4)}}).value();
    CHECK(Named{match, alice, totals}.features == std::map<std::string, float>{{"0", 4.0F}});
    CHECK(Named{match, bob, totals}.features.empty());
}

TEST_CASE("a game's own numbering is used, and held to its count and to one move a number") {
    const auto by_type = [](const riffle::View<bluff::Game>&, const riffle::Move<bluff::Game>& move) {
        return move.action.which().index();
    };
    const auto actions = [&](const char* hand, std::size_t count) {
        return Named{bluffing(hand, ""), alice, {.action_count = count, .number = by_type}}.actions;
    };
    CHECK(actions("1", 7) == std::vector<std::string>{"1", "4", "5", "6"});
    CHECK_THAT(support::failure_of([&] { actions("1", 6); }), ContainsSubstring("its action_count is 6"));
    CHECK_THAT(support::failure_of([&] { actions("13", 7); }),
               ContainsSubstring("two legal moves the number 1"));
    CHECK_THAT(support::failure_of([&] { actions("1", 0); }), ContainsSubstring("needs both"));
}

}  // namespace encoding_test
