#include "match/view_support.hpp"
#include "support/catch.hpp"

#include <string>
#include <vector>

namespace view_report_test {

using namespace view_support;
using riffle::Report, riffle::Reporter, riffle::spectator;

template <class Game>
Reporter<Game> for_everyone() {
    Reporter<Game> reporter;
    for (const PlayerID viewer : {alice, bob, spectator}) reporter.subscribe(viewer);
    return reporter;
}

// [read]
template <class Game>
std::string name(const Game& game, const Report<Game>& report, CardID card) {
    if (!card) return "none";
    return report.card(card).definition ? game.catalog()[report.card(card).definition].name : "?";
}

// Each move of a card and each change, with the card that caused it.
template <class Game>
std::vector<std::string> story(const Game& game, const std::vector<Report<Game>>& reports) {
    std::vector<std::string> lines;
    for (const Report<Game>& report : reports) {
        for (const riffle::SeenEvent<Game>& event : report.events) {
            const std::string cause = name(game, report, event.cause.card);
            if (const auto moved = event.notice.template get_if<riffle::Moved<typename Game::Place>>())
                lines.push_back(fmt::format("{}: {} {} to {}", cause, name(game, report, moved->card),
                                            moved->from.zone.name(), moved->to.zone.name()));
            if (const auto& change = event.change)
                lines.push_back(fmt::format("{}: {} {} to {}", cause, change->field, change->before.text,
                                            change->after.text));
        }
    }
    return lines;
}
// [/read]

TEST_CASE("a drawn card is named only to the player who drew it") {
    auto match = bluff_at("1", "5", "2", "");
    auto reporter = for_everyone<bluff::Game>();
    reporter.apply(match, {alice, bluff::Mix{}}).value();
    CHECK(story(match.game(), reporter.take_reports(alice)) ==
          std::vector<std::string>{"none: 5 Deck to Hand"});
    CHECK(story(match.game(), reporter.take_reports(bob)) ==
          std::vector<std::string>{"none: ? Deck to Hand"});
    CHECK(reporter.take_reports(bob).empty());
    CHECK_THROWS_AS(reporter.take_reports(carol), riffle::Failure);
}

TEST_CASE("a report gives each event's cause and the values before and after") {
    ArenaTable table;
    const CardID ember = table.put<arena::Hand>(alice, "Ember");
    const CardID martyr = table.put<arena::Board>(bob, "Martyr");
    auto match = table.match();
    auto reporter = for_everyone<arena::Game>();
    reporter.apply(match, {alice, table.cast(ember)}).value();
    reporter.apply(match, {alice, riffle::Choose{martyr}}).value();
    while (!match.game().stack().idle()) reporter.apply(match, {match.to_move(), riffle::Pass{}}).value();

    const auto reports = reporter.take_reports(bob);
    CHECK(story(match.game(), reports) ==
          std::vector<std::string>{"Ember: mana 4 to 3", "Ember: Ember Hand to DiscardPile",
                                   "Ember: damage 0 to 3", "none: Martyr Board to DiscardPile",
                                   "Martyr: life 20 to 18"});
    CHECK(reports[0].action.empty());
    CHECK(reporter.take_reports(alice)[0].action.is<arena::Cast>());

    const auto& stacked = reports[1].events.back();
    REQUIRE(stacked.notice.is<riffle::Stacked>());
    CHECK(stacked.item->origin.player == alice);
    CHECK(name(match.game(), reports[1], stacked.item->origin.card) == "Ember");
    const CardID target = stacked.item->targets.at(0).get<CardID>();
    CHECK(reports[1].card(target).generation == table.game.card(martyr).generation);

    const auto& hurt = reports.back().events.back().change;
    REQUIRE(hurt);
    CHECK(hurt->player == alice);
    CHECK(hurt->after.number == 20 - 2);
}

TEST_CASE("a look is reported without the hand's order, and to others without its cards") {
    auto match = bluff_at("1", "", "836", "");
    auto reporter = for_everyone<bluff::Game>();
    reporter.apply(match, {alice, bluff::Spy{}}).value();
    const auto shown = [&](PlayerID viewer) {
        const auto report = reporter.take_reports(viewer).at(0);
        std::string names;
        for (const auto& event : report.events)
            if (const auto revealed = event.notice.get_if<riffle::Revealed>())
                names += name(match.game(), report, revealed->card);
        return names;
    };
    CHECK(shown(alice) == "368");
    CHECK(shown(spectator) == "???");
}

TEST_CASE("an event's secret field is wiped for others") {
    auto match = bluff_at("1", "", "2", "");
    auto reporter = for_everyone<bluff::Game>();
    reporter.apply(match, {alice, bluff::Rest{}}).value();
    CHECK(reporter.take_reports(alice)[0].events[0].notice.get<bluff::Rested>().dream.value > 0);
    CHECK(reporter.take_reports(bob)[0].events[0].notice.get<bluff::Rested>().dream.value == 0);
}

TEST_CASE("a refused move is not reported, and a concession is") {
    auto match = bluff_at("1", "", "2", "");
    auto reporter = for_everyone<bluff::Game>();
    CHECK_FALSE(reporter.apply(match, {alice, bluff::Play{CardID{99}}}));
    reporter.concede(match, bob).value();
    const auto reports = reporter.take_reports(spectator);
    REQUIRE(reports.size() == 1);
    CHECK(reports[0].player == bob);
    CHECK(reports[0].events.at(0).notice.is<riffle::Eliminated>());
}

}  // namespace view_report_test
