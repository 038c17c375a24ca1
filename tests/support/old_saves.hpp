#pragma once

// Files that version 0.1.0 wrote of the examples: for each game a record, N.json, and saves from it, one to a
// line of N.jsonl. `.ci/full upgrade` names a folder with a save at every decision in RIFFLE_OLD_SAVES.

#include "support/catch.hpp"

#include <riffle/json.hpp>
#include <riffle/match.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace support {

struct OldSaves {
    std::size_t records = 0;
    std::size_t saves = 0;
    std::size_t in_effects = 0;  // Saves in the middle of an effect.
};

bool can_only_finish(const auto& match) {
    if (match.game().stack().running.empty()) return false;
    const auto moves = match.legal_moves();
    return moves.size() == 1 && moves[0].action.template is<riffle::Done>();
}

// The record's checksums are those of 0.1.0, so they say how each move went there.
template <class Game>
void play_to_the_end(riffle::Match<Game> match, const riffle::Record<Game>& record) {
    const std::size_t first = match.decisions();
    REQUIRE(riffle::checksum(match.game()) ==
            (first == 0 ? record.checksum : record.moves[first - 1].checksum));
    for (std::size_t i = first; i < record.moves.size(); ++i) {
        if (const auto verdict = match.apply(record.moves[i].move); !verdict)
            FAIL("move " << i << " is refused: " << verdict.error().text());
        // 0.1.0 did not ask for a pick among hidden cards if none matched.
        while (can_only_finish(match) && riffle::checksum(match.game()) != record.moves[i].checksum)
            match.apply({match.to_move(), riffle::Done{}}).value();
        if (i < first + 30) REQUIRE(riffle::checksum(match.game()) == record.moves[i].checksum);
    }
    REQUIRE(match.over());
    REQUIRE(riffle::checksum(match.game()) == record.moves.back().checksum);
}

template <class Game>
OldSaves check_old_saves(const std::string& game, const riffle::Catalog<Game>& catalog) {
    namespace json = riffle::json;
    const char* const given = std::getenv("RIFFLE_OLD_SAVES");
    const std::filesystem::path folder = given != nullptr ? given : "tests/json/fixtures/examples_0.1.0";
    const auto accepted = [](auto result) {
        if (!result) FAIL(result.error().message());
        return std::move(*result);
    };
    OldSaves checked;
    for (const auto& file : std::filesystem::directory_iterator{folder / game}) {
        if (file.path().extension() != ".json") continue;
        INFO(file.path().string());
        const riffle::Record<Game> record = accepted(json::load_record(json::read_file(file), catalog));
        REQUIRE(accepted(riffle::History<Game>::replay(record)).match().over());
        ++checked.records;

        std::ifstream lines{std::filesystem::path{file}.replace_extension(".jsonl")};
        for (std::string line; std::getline(lines, line); ++checked.saves) {
            const json::Value document = accepted(json::parse(line));
            INFO("the save at decision " << document.at("decisions").get<int>());
            REQUIRE(document.at("format").get<int>() == 1);
            const riffle::Match<Game> match = accepted(json::load_match(document, catalog));
            REQUIRE(accepted(json::load_match(json::save(match), catalog)) == match);
            if (!match.game().stack().running.empty()) ++checked.in_effects;
            play_to_the_end(match, record);
        }
    }
    fmt::print("{}: {} records, and {} saves, {} of them in the middle of an effect\n", game, checked.records,
               checked.saves, checked.in_effects);
    return checked;
}

}  // namespace support
