#include "match/view_support.hpp"
#include "support/catch.hpp"

#include <riffle/json.hpp>

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace view_host_test {

using namespace view_support;
using bluff::Game, bluff::Hand;
using riffle::Host, riffle::spectator;
namespace json = riffle::json;

// Stands in for the connections of a server: it keeps what was sent, and each player makes their first move.
struct Clients {
    struct Message {
        PlayerID sender;
        std::string text;
    };

    std::vector<PlayerID> viewers{alice, bob, spectator};
    std::deque<Message> inbox;
    std::map<PlayerID, std::vector<json::Value>> sent;
    std::map<PlayerID, bool> waiting;

    void send(PlayerID viewer, const std::string& text) {
        const json::Value message = json::parse(text).value();
        sent[viewer].push_back(message);
        if (!message.contains("view")) return;
        const auto view = json::decode<riffle::View<Game>>(message["view"], bluff::pool().catalog()).value();
        if (view.moves.empty() || std::exchange(waiting[viewer], true)) return;
        const riffle::ClientMove<Game> move{view.decision, view.moves.front().action};
        inbox.push_back({viewer, json::encode(move).dump()});
    }

    Message receive() {
        Message message = inbox.at(0);
        inbox.pop_front();
        waiting[message.sender] = false;
        return message;
    }
};

// [server]
void serve(Host<Game>& host, Clients& clients) {
    const auto& catalog = host.match().game().catalog();
    const auto broadcast = [&] {
        for (const PlayerID viewer : clients.viewers) {
            const json::Value update{{"reports", json::encode(host.take_reports(viewer), catalog)},
                                     {"view", json::encode(host.view(viewer), catalog)}};
            clients.send(viewer, update.dump());
        }
    };
    for (const PlayerID viewer : clients.viewers) host.subscribe(viewer);
    broadcast();

    while (!host.match().over()) {
        const auto [sender, text] = clients.receive();  // The connection says who the sender is.
        const auto parsed = json::parse(text);
        const auto move = parsed ? json::decode<riffle::ClientMove<Game>>(*parsed, catalog) : parsed.error();
        if (!move) {
            clients.send(sender, json::Value{{"malformed", fmt::format("{}", move.error())}}.dump());
            continue;
        }
        const riffle::Verdict<> verdict = host.submit(sender, *move);
        if (verdict) broadcast();
        else clients.send(sender, json::Value{{"refused", json::encode(verdict.error())}}.dump());
    }
}
// [/server]

TEST_CASE("a server plays a whole match in JSON, and survives bad messages") {
    Host host{Match{bluff::opening(), 1}};
    Clients clients;
    clients.inbox = {{alice, "{"},
                     {alice, R"({"decision": "now"})"},
                     {alice, json::encode(riffle::ClientMove<Game>{0, bluff::Bid{3}}).dump()}};
    serve(host, clients);

    CHECK(host.match().outcome().ending == riffle::Ending::by_the_rules);
    CHECK(host.match().decisions() == 2 + 10);
    CHECK(clients.sent[alice].at(1).contains("malformed"));
    CHECK(clients.sent[alice].at(2).contains("malformed"));
    CHECK(clients.sent[alice].at(3).contains("refused"));
    CHECK(clients.sent[spectator].size() == 1 + 2 + 10);
}

TEST_CASE("a view and a report come back from JSON as they were") {
    ArenaTable table;
    table.put<arena::Board>(bob, "Drummer");
    table.put<arena::Board>(bob, "Ogre");
    table.put<arena::Deck>(alice, "Cub");
    Host host{table.match()};
    host.subscribe(bob);
    host.submit(alice, {0, arena::Study{}}).value();
    const auto& catalog = table.game.catalog();

    const auto view =
        json::decode<riffle::View<arena::Game>>(json::encode(host.view(bob), catalog), catalog).value();
    CHECK((view == host.view(bob)));
    CHECK(view.game.stat(arena::power, view.game.zone<arena::Board>(bob)[1]) == 4 + 1);
    const auto report = host.take_reports(bob).at(0);
    CHECK((json::decode<riffle::Report<arena::Game>>(json::encode(report, catalog), catalog).value() ==
           report));
}

TEST_CASE("a move needs the right sender and decision") {
    Host host{bluff_at("1", "", "2", "")};
    const auto before = host.match();
    CHECK(host.submit(bob, {0, bluff::Rest{}}).error().is<riffle::NotYourDecision>());
    CHECK(host.submit(spectator, {0, bluff::Rest{}}).error().is<riffle::NoSuchPlayer>());
    CHECK(host.submit(alice, {1, bluff::Rest{}}).error().is<riffle::WrongDecision>());
    CHECK(host.submit(alice, {0, bluff::Bid{1}}).error().is<riffle::WrongPhase>());
    CHECK(host.submit(alice, {0, bluff::Play{CardID{500}}}).error().is<riffle::NoSuchCard>());
    CHECK_FALSE(host.submit(alice, {0, bluff::Play{}}));
    CHECK_FALSE(host.submit(alice, {}));
    CHECK((host.match() == before));

    host.submit(alice, {0, bluff::Rest{}}).value();
    host.submit(bob, {1, bluff::Rest{}}).value();
    CHECK(host.submit(alice, {0, bluff::Rest{}}).error().text() == "that move is not for decision 2");
}

TEST_CASE("a refusal explains a known card, and says nothing of a hidden one") {
    for (const char* hidden : {"2", "7"}) {
        Host host{bluff_at("3", "", hidden, "")};
        const auto view = host.view(alice);
        CHECK(host.submit(alice, {0, bluff::Set{view.game.zone<Hand>(alice)[0]}}).error().text() ==
              "it is worth 3");
        CHECK(host.submit(alice, {0, bluff::Set{view.game.zone<Hand>(bob)[0]}})
                  .error()
                  .is<riffle::NotAllowed>());
    }
}

TEST_CASE("secret choices are made in either order, from the first view, and give nothing away") {
    const PlayerID first = GENERATE(alice, bob);
    const PlayerID second = first == alice ? bob : alice;
    const auto after_bid = [&](int amount) {
        Host host{Match{bluff::opening(), 1}};
        host.subscribe(second);
        host.subscribe(first);
        host.submit(first, {0, bluff::Bid{amount}}).value();
        return host;
    };
    auto host = after_bid(2);
    CHECK((host.view(second) == after_bid(0).view(second)));
    CHECK((host.take_reports(second) == after_bid(0).take_reports(second)));

    CHECK(host.submit(first, {0, bluff::Bid{1}}).error().is<riffle::NotYourDecision>());
    host.submit(second, {0, bluff::Bid{1}}).value();
    CHECK(host.take_reports(first).at(1).action.empty());
    REQUIRE(host.match().to_move() == first);
    CHECK(host.submit(first, {0, bluff::Rest{}}).error().is<riffle::WrongDecision>());
    host.submit(first, {2, bluff::Rest{}}).value();
    CHECK(host.take_reports(second).at(1).action.is<bluff::Rest>());
}

TEST_CASE("a player concedes out of turn, and a move from before keeps its meaning") {
    ArenaTable table{3};
    table.put<arena::Deck>(carol, "Cub");
    table.put<arena::Hand>(alice, "Ogre");
    table.put<arena::Hand>(alice, "Mite");
    Host host{table.match()};
    const auto view = host.view(alice);
    host.concede(carol).value();
    REQUIRE(host.view(alice).game.zone<arena::Hand>(alice)[0] != view.game.zone<arena::Hand>(alice)[0]);

    host.submit(alice, {view.decision, arena::PlayCreature{view.game.zone<arena::Hand>(alice)[0]}}).value();
    CHECK(faces<arena::Board>(host.match().game(), alice) == "Ogre");
    host.concede(bob).value();
    CHECK(host.match().outcome().winner == alice);
    CHECK(host.concede(alice).error().is<riffle::GameOver>());
}

TEST_CASE("after an undo, earlier views no longer count") {
    Host<Game, riffle::History<Game>> host{riffle::History<Game>{bluff_at("1", "", "2", "")}};
    host.submit(alice, {0, bluff::Mix{}}).value();
    host.edit([](auto& history) { history.seek(0); });
    CHECK(host.submit(alice, {0, bluff::Mix{}}).error().is<riffle::WrongDecision>());
    host.submit(alice, {host.view(alice).decision, bluff::Rest{}}).value();
    CHECK(host.played().size() == 1);
}

}  // namespace view_host_test
