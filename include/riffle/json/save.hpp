#pragma once

#include <riffle/json/convert.hpp>
#include <riffle/json/detail/capture.hpp>
#include <riffle/json/detail/envelope.hpp>
#include <riffle/json/detail/loader.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/record.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riffle {

namespace detail {

template <class Game>
struct Documents {
    static json::Value save(const Match<Game>& match);
    static json::Value save(const Record<Game>& record);
    static Result<Match<Game>, json::Error>
    load_match(const json::Value& document, const Catalog<Game>& catalog, const json::Limits& limits);
    static Result<Record<Game>, json::Error>
    load_record(const json::Value& document, const Catalog<Game>& catalog, const json::Limits& limits);

private:
    static void write_tally(json::Value& document, const Tally& tally, const JsonWriter& writer) {
        if (!tally.sealed.empty()) writer.write_field(document, "sealed", tally.sealed);
        if (tally.late != Tally{}.late) writer.write_field(document, "late_decisions", tally.late);
    }

    static Tally read_tally(Loader<Game>& loader) {
        Tally tally;
        loader.field("sealed", tally.sealed);
        loader.field("late_decisions", tally.late);
        return tally;
    }

    static json::Value with_game(std::string_view root, const Game& game, const JsonWriter& writer) {
        const saved::Snapshot snapshot = Capture<Game>::of(game, writer);
        json::Value document;
        writer.write_field(document, root, snapshot.game);
        writer.write_field(document, "shapes", snapshot.shapes);
        writer.write_field(document, "definitions", snapshot.definitions);
        return document;
    }
};

template <class Game>
json::Value Documents<Game>::save(const Match<Game>& match) {
    const JsonWriter writer{CatalogKeys::of(match.game().catalog())};
    json::Value document = with_game("state", match.game(), writer);
    writer.write_field(document, "decisions", match.decisions());
    write_tally(document, match.riffle_tally(), writer);
    Envelope::of<Game>("save").close(document);
    return document;
}

template <class Game>
json::Value Documents<Game>::save(const Record<Game>& record) {
    const JsonWriter writer{CatalogKeys::of(record.opening.catalog())};
    std::vector<saved::RecordedMove> moves;
    for (const RecordedMove<Game>& made : record.moves)
        moves.push_back({{made.move.player, writer.deferred(made.move.action)},
                         made.concedes,
                         made.checksum,
                         {made.timed_out}});
    json::Value document = with_game("opening", record.opening, writer);
    writer.write_field(document, "seed", record.seed);
    writer.write_field(document, "decisions", record.decisions);
    write_tally(document, record.tally, writer);
    writer.write_field(document, "checksum", record.checksum);
    writer.write_field(document, "moves", moves);
    Envelope::of<Game>("record").close(document);
    return document;
}

template <class Game>
Result<Match<Game>, json::Error> Documents<Game>::load_match(const json::Value& document,
                                                             const Catalog<Game>& catalog,
                                                             const json::Limits& limits) {
    Loader<Game> loader{document, catalog, limits};
    Game game{};
    std::uint32_t decisions = 0;
    loader.open("save", "state", game);
    loader.field("decisions", decisions);
    const Tally tally = read_tally(loader);
    if (auto error = loader.close()) return std::move(*error);
    if (!game.over() && decisions >= Game::Setup::decision_limit)
        return json::Error{"decisions", fmt::format("it is {}, but a match ends at {}", decisions,
                                                    Game::Setup::decision_limit)};

    std::optional<Match<Game>> match;
    if (const auto failure = failure_of([&] { match = Match<Game>::riffle_resume(game, decisions, tally); }))
        return json::Error{"state", "the rules fail on it: " + *failure};
    return std::move(*match);
}

template <class Game>
Result<Record<Game>, json::Error> Documents<Game>::load_record(const json::Value& document,
                                                               const Catalog<Game>& catalog,
                                                               const json::Limits& limits) {
    Loader<Game> loader{document, catalog, limits};
    Record<Game> record;
    loader.open("record", "opening", record.opening);
    loader.field("seed", record.seed);
    loader.field("decisions", record.decisions);
    record.tally = read_tally(loader);
    loader.field("checksum", record.checksum);
    std::vector<saved::RecordedMove> moves;
    loader.field("moves", moves);
    for (const saved::RecordedMove& made : moves) {
        record.moves.push_back({.move = {made.move.player},
                                .concedes = made.concedes,
                                .checksum = made.checksum,
                                .timed_out = made.timed_out.value});
        loader.deferred(made.move.action, record.moves.back().move.action);
    }
    if (auto error = loader.close()) return std::move(*error);
    return record;
}

}  // namespace detail

namespace json {

/// A match at any decision, with all its secrets. The field "about" is yours to add, and is never read.
template <class Game>
Value save(const Match<Game>& match) {
    return detail::Documents<Game>::save(match);
}

/// A record, with all its secrets. The field "about" is yours to add, and is never read.
template <class Game>
Value save(const Record<Game>& record) {
    return detail::Documents<Game>::save(record);
}

/// A new match from a save, once everything in it has been checked.
template <class Game>
Result<Match<Game>, Error> load_match(const Value& document, const Catalog<Game>& catalog,
                                      const Limits& limits = {}) {
    return detail::Documents<Game>::load_match(document, catalog, limits);
}

/// A record whose opening has been checked. `History::replay` checks its moves.
template <class Game>
Result<Record<Game>, Error> load_record(const Value& document, const Catalog<Game>& catalog,
                                        const Limits& limits = {}) {
    return detail::Documents<Game>::load_record(document, catalog, limits);
}

/// Loads what `parse` or `read_file` gave, or passes its error on.
template <std::same_as<Result<Value, Error>> Parsed, class Game>
Result<Match<Game>, Error> load_match(const Parsed& parsed, const Catalog<Game>& catalog,
                                      const Limits& limits = {}) {
    if (!parsed) return parsed.error();
    return load_match(*parsed, catalog, limits);
}

/// Loads what `parse` or `read_file` gave, or passes its error on.
template <std::same_as<Result<Value, Error>> Parsed, class Game>
Result<Record<Game>, Error> load_record(const Parsed& parsed, const Catalog<Game>& catalog,
                                        const Limits& limits = {}) {
    if (!parsed) return parsed.error();
    return load_record(*parsed, catalog, limits);
}

/// The keys of the cards of a save or a record whose abilities have gained, lost or moved steps or questions
/// since it was written. A file of format 1 does not say.
template <class Game>
std::vector<std::string> changed_cards(const Value& document, const Catalog<Game>& catalog) {
    std::vector<detail::saved::Definition> cards;
    detail::JsonReader{{}, {}}.read_field(document, "definitions", cards);
    std::vector<std::string> changed;
    for (const detail::saved::Definition& card : cards)
        if (const DefinitionID id = catalog.find(card.key);
            !id || detail::describe_definition(catalog, id).abilities != card.abilities)
            changed.push_back(card.key);
    return changed;
}

}  // namespace json

}  // namespace riffle
