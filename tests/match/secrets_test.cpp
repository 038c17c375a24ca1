#include "match/heist.hpp"
#include "match/view_support.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"

#include <riffle/json.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace secrets_test {

using namespace heist;
using namespace riffle::effects;
using Catch::Matchers::ContainsSubstring;
using riffle::CardIn, riffle::Host, riffle::Match, riffle::view_of;
using view_support::alice, view_support::bob, view_support::faces;
namespace json = riffle::json;

// What the guard gets when the thief uses the Plan.
struct Sent {
    riffle::Report<Game> report;
    riffle::View<Game> view;
    RIFFLE_FIELDS(Sent, report, view);

    template <class Notice>
    std::vector<riffle::SeenEvent<Game>> all() const {
        auto events = report.events;
        std::erase_if(events, [](const auto& event) { return !event.notice.template is<Notice>(); });
        return events;
    }
};

Sent sent_after(const Job& job) {
    Host host{job.match()};
    host.subscribe(guard);
    host.submit(thief, use_plan(host)).value();
    return {host.take_reports(guard).at(0), host.view(guard)};
}

// Takes the card in the thief's room 2 and does something with it.
Effect with_room_two(void (*deed)(Game&, CardID)) {
    return [deed](Context& context) { deed(context.game, context.game.zone<Rooms>(thief)[2]); };
}

TEST_CASE("a card that is transformed in play is reported") {
    Job job{with_room_two([](Game& game, CardID card) {
        game.transform(card, game.catalog().find("Gem"), riffle::As::same_object);
    })};
    job.put<Rooms>(thief, "Brick", {.position = 2});
    const Sent sent = sent_after(job);
    const auto changed = sent.all<riffle::Transformed>().at(0).notice.get<riffle::Transformed>();
    CHECK(changed.was == job.game.catalog().find("Brick"));
    CHECK(sent.report.card(changed.card).definition == job.game.catalog().find("Gem"));
}

TEST_CASE("a card that is transformed in a hand is no longer known to others") {
    Job job{with_room_two([](Game& game, CardID card) {
        game.move<Hand>(card);
        game.transform(card, game.catalog().find("Gem"), riffle::As::same_object);
    })};
    job.put<Rooms>(thief, "Brick", {.position = 2});
    const Sent sent = sent_after(job);
    CHECK(faces<Hand>(sent.view.game, thief) == "?");
    for (const auto& card : sent.report.cards) CHECK(card.definition != job.game.catalog().find("Gem"));
}

TEST_CASE("a move between slots is reported with both positions") {
    Job job{with_room_two([](Game& game, CardID card) { game.move<Rooms>(card, {.position = 7}).value(); })};
    job.put<Rooms>(thief, "Brick", {.position = 2});
    const auto moved = sent_after(job).all<riffle::Moved<Game::Place>>().at(0);
    CHECK(moved.from_position == 2U);
    CHECK(moved.to_position == 7U);
}

TEST_CASE("a field of the game does not point to a card that has come back face down") {
    Job job{with_room_two([](Game& game, CardID card) {
        game.suspect = card;
        game.move<Hand>(card);
        game.move<Rooms>(card, {.face_down = true}).value();
    })};
    job.put<Rooms>(thief, "Brick", {.position = 2});
    CHECK_FALSE(sent_after(job).view.game.suspect);
}

TEST_CASE("a face-down trap that does nothing leaves the same view and report as any other card") {
    const auto sound = [](Context& context) { context.game.raise(Alarm{thief}); };
    const bool asks = GENERATE(false, true);
    const auto text_with = [&](const char* hidden) {
        Job job{asks ? Effect{sound, choose(each_player)} : Effect{sound}};
        job.put<Rooms>(guard, hidden, {.face_down = true});
        job.put<Rooms>(thief, "Trap");
        Host host{job.match()};
        host.subscribe(thief);
        host.submit(thief, use_plan(host)).value();
        return riffle::to_string(Sent{host.take_reports(thief).at(0), host.view(thief)});
    };
    CHECK(text_with("Trap") == text_with("Brick"));
}

TEST_CASE("an optional pick among hidden cards is asked whether or not any matches") {
    const auto loot = cards<CardIn<Hand>, IsLoot>();
    for (const Effect& effect : {Effect{choose(loot).up_to(1)}, Effect{search<Deck, Hand, IsLoot>(1)},
                                 Effect{may("Pay?", cost(choose(loot), discard(chosen)), draw(1))}}) {
        const auto text_with = [&](const char* hidden) {
            Job job{effect};
            job.put<Hand>(thief, hidden);
            job.put<Deck>(thief, hidden);
            const Sent sent = sent_after(job);
            CHECK(sent.view.game.stack().asked == thief);
            return riffle::to_string(sent);
        };
        CHECK(text_with("Gem") == text_with("Brick"));
    }
}

TEST_CASE("a pick by a filter from a deck that nobody has looked at is refused") {
    CHECK_THAT(support::failure_of([] { const Job job{choose<CardIn<Deck>, IsLoot>()}; }),
               ContainsSubstring("look_at"));
    CHECK_THAT(support::failure_of([] { const Job job{choose(top_of<Deck>(3).where(is<IsLoot>))}; }),
               ContainsSubstring("look_at"));
}

TEST_CASE("a zone can make the marks of its hidden cards public") {
    const auto spend = [](std::size_t position) {
        Job job{[position](Context& context) {
            context.game.marks(context.game.zone<Funds>(thief)[position]).spent = true;
        }};
        job.put<Funds>(thief, "Gem");
        job.put<Funds>(thief, "Brick");
        const Sent sent = sent_after(job);
        const Game& seen = sent.view.game;
        CHECK(faces<Funds>(seen, thief) == "??");
        CHECK(seen.marks(seen.zone<Funds>(thief)[0]).spent != seen.marks(seen.zone<Funds>(thief)[1]).spent);
        CHECK(sent.report.events.back().change.value().field == "spent");
        return riffle::to_string(sent);
    };
    CHECK(spend(0) == spend(1));
}

TEST_CASE("a host takes back a move that fails halfway") {
    const Job job{[](Context& context) {
        ++context.game.noise;
        riffle::fail("the plan goes wrong");
    }};
    Host host{job.match()};
    host.subscribe(guard);
    CHECK_THROWS_AS(host.submit(thief, use_plan(host)), riffle::Failure);
    CHECK((host.match() == job.match()));
    CHECK(host.take_reports(guard).empty());
    CHECK(host.submit(thief, {0, Wait{}}).has_value());
}

TEST_CASE("the report of a loop that goes on and on is cut short") {
    const Job job{repeat(20'000, [](Context& context) { context.game.raise(Alarm{thief}); })};
    const Sent sent = sent_after(job);
    CHECK(sent.report.cut_short);
    CHECK(sent.report.events.size() < 11'000);
}

TEST_CASE("a large search is reported card by card") {
    Job job{look_at(cards<CardIn<Deck>>())};
    for (int i = 0; i < 300; ++i) job.put<Deck>(thief, "Brick");
    const Sent sent = sent_after(job);
    CHECK(sent.all<riffle::Revealed>().size() == 300);
    CHECK_FALSE(sent.report.cut_short);
}

TEST_CASE("undoing move by move passes through every position, also after other moves") {
    const Job job{[](Context& context) { context.game.noise += 1000; }};
    riffle::History<Game> history{job.match()};
    for (int i = 0; i < 1100; ++i) history.apply({thief, Wait{}}).value();
    history.seek(1085);
    history.seek(1060);
    history.apply(history.match().legal_moves()[1]).value();
    for (int i = 0; i < 30; ++i) history.apply({thief, Wait{}}).value();
    while (history.undo(thief)) {
        const auto made = static_cast<int>(history.size());
        REQUIRE(history.game().noise == (made > 1060 ? made - 1 + 1000 : made));
    }
    CHECK(history.size() == 0);
}

TEST_CASE("a sealed bid stays sealed after a save, a record or an undo") {
    using bluff::Game;
    const auto& catalog = bluff::pool().catalog();
    riffle::History<Game> history{bluff::opening(), 1};
    history.apply({alice, bluff::Bid{2}}).value();
    const auto saved = json::load_match(json::save(history.match()), catalog).value();
    const auto record = json::load_record(json::save(riffle::History<Game>{saved}.record()), catalog).value();
    history.apply({bob, bluff::Bid{0}}).value();
    history.seek(1);
    for (const Match<Game>& match :
         {saved, riffle::History<Game>::replay(record).value().match(), history.match()}) {
        Host host{match};
        host.subscribe(alice);
        host.submit(bob, {1, bluff::Bid{1}}).value();
        CHECK(host.take_reports(alice).at(0).action.empty());
    }
}

TEST_CASE("a view's unused cells do not hold what was hidden") {
    view_support::ArenaTable table;
    const CardID ember = table.put<arena::Hand>(alice, "Ember");
    table.put<arena::Deck>(alice, "Cub");
    table.game.draw(alice);
    auto match = table.match();
    match.apply({alice, table.cast(ember)}).value();
    const auto view = view_of(match, bob);
    const auto is_zeroed = [](const auto* first, std::size_t count) {
        const auto bytes = std::as_bytes(std::span{first, count});
        return std::all_of(bytes.begin(), bytes.end(), [](std::byte byte) { return byte == std::byte{}; });
    };
    REQUIRE(view.game.stack().running.empty());
    CHECK(is_zeroed(view.game.stack().running.data(), view.game.stack().running.max_size()));
    CHECK(is_zeroed(view.game.zone<arena::Deck>(alice).begin(), 96));
}

TEST_CASE("a client concedes only by saying so") {
    const auto decode = [](const char* text) {
        return json::decode<riffle::ClientMove<bluff::Game>>(json::parse(text).value());
    };
    for (const char* text : {"{}", R"({"action": null})", R"({"action": {"Rest": {}}, "concede": true})"})
        CHECK_FALSE(decode(text).has_value());
    Host host{view_support::bluff_at("1", "", "2", "")};
    host.submit(bob, decode(R"({"concede": true})").value()).value();
    CHECK(host.match().outcome().winner == alice);
}

TEST_CASE("a match with no seed has a key of its own, which saves keep and views do not") {
    // [no-seed]
    riffle::Host host{riffle::Match{bluff::opening()}};
    // [/no-seed]
    const auto& catalog = bluff::pool().catalog();
    const json::Value save = json::save(host.match());
    CHECK(save["state"]["random"]["key"].size() == 8);
    CHECK(save["state"]["random"]["key"] != json::save(Match{bluff::opening()})["state"]["random"]["key"]);
    CHECK((json::load_match(save, catalog).value() == host.match()));
    CHECK(host.view(alice).game.random == riffle::Random{});

    riffle::History<bluff::Game> history{bluff::opening()};
    while (!history.match().over()) history.apply(history.match().legal_moves().back()).value();
    const auto record = json::load_record(json::save(history.record()), catalog).value();
    CHECK((riffle::History<bluff::Game>::replay(record).value().match() == history.match()));
}

}  // namespace secrets_test
