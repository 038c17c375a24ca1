#pragma once

#include <riffle/json/value.hpp>
#include <riffle/runtime/detail/balance.hpp>
#include <riffle/text/layout.hpp>

namespace riffle::detail::runtime {

namespace balance {

namespace {

using Json = json::Value;

Json object_of(const char* name, const Estimate& estimate) {
    Json object;
    object[name] = estimate.value;
    object["low"] = estimate.low;
    object["high"] = estimate.high;
    return object;
}

Json object_of(const char* name, const Finding& figure) {
    Json object = object_of(name, figure.measured);
    if (figure.against) object["against"] = object_of(name, *figure.against);
    if (figure.difference) object["difference"] = object_of(name, *figure.difference);
    return object;
}

Json object_of(const BalanceReport::Record& record) {
    Json object = object_of("rate", record.rate);
    object["deck"] = record.deck;
    object["games"] = record.games;
    object["wins"] = record.wins;
    object["draws"] = record.draws;
    if (record.going_first) object["going_first"] = object_of("rate", *record.going_first);
    if (record.going_later) object["going_later"] = object_of("rate", *record.going_later);
    object["turns"] = object_of("mean", record.turns);
    return object;
}

Json object_of(const BalanceReport::Lengths& lengths) {
    Json object = object_of("mean", lengths.mean);
    object["median"] = lengths.quantile(0.5);
    for (const auto& [turns, games] : lengths.games) {
        Json& bar = object["histogram"].emplace_back();
        bar["turns"] = turns;
        bar["games"] = games;
    }
    return object;
}

Json object_of(const BalanceReport::Card& card) {
    Json object = object_of("gain", card.gain);
    object["name"] = card.name;
    object["key"] = card.key;
    object["deck"] = card.deck;
    object["text"] = card.text;
    object["rated"] = card.rated;
    object["gained"] = card.gained;
    const auto add = [&](const char* name, std::uint64_t games, std::uint64_t wins, double rate) {
        object[name]["games"] = games;
        object[name]["wins"] = wins;
        if (card.rated) object[name]["rate"] = rate;
    };
    add("drawn", card.games_drawn, card.wins_drawn, card.rate_drawn);
    add("not_drawn", card.games_not_drawn, card.wins_not_drawn, card.rate_not_drawn);
    return object;
}

Json object_of(const BalanceReport::Comparison& against) {
    Json object;
    object["card_files"] = against.files;
    object["same"] = against.same();
    object["changed_games"] = against.changed_games;
    object["changed_results"] = against.changed_results;
    Json& cards = object["changed_cards"] = Json::array();
    for (const BalanceReport::Change& change : against.changes) {
        Json& card = cards.emplace_back();
        card["name"] = change.name;
        card["before"] = change.before;
        card["after"] = change.after;
    }
    return object;
}

}  // namespace

}  // namespace balance

std::string to_json_text(const BalanceReport& report) {
    using balance::Json, balance::object_of;
    Json object;
    object["game"] = report.game;
    if (!report.rules.empty()) object["rules"] = report.rules;
    object["card_files"] = report.card_files;
    object["bot"] = text::joined(report.bots, ",");
    object["seed"] = std::to_string(report.seed);  // Many readers of JSON round numbers to 53 bits.
    object["players"] = report.players;
    object["games"] = report.games;
    object["draws"] = report.draws;
    object["shared"] = report.shared;
    object["cut_short"] = report.cut_short;
    for (const BalanceReport::Record& deck : report.decks) object["decks"].push_back(object_of(deck));
    for (const BalanceReport::Record& side : report.pairings)
        object["pairings"].emplace_back(object_of(side))["opponents"] = side.opponents;
    if (report.first_player) {
        Json& first = object["first_player"] = object_of("edge", report.first_player->edge);
        first["first"] = object_of("rate", report.first_player->rate);
        first["others"] = object_of("rate", report.first_player->others);
    }
    object["turns"] = object_of(report.lengths);
    Json& cards = object["cards"] = Json::array();
    for (const BalanceReport::Card& card : report.cards) cards.push_back(object_of(card));
    if (report.against) object["against"] = object_of(*report.against);
    return object.dump(2, ' ', true) + '\n';
}

}  // namespace riffle::detail::runtime
