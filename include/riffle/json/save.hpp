#pragma once

#include <riffle/json/convert.hpp>
#include <riffle/json/detail/audit.hpp>
#include <riffle/json/detail/envelope.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/record.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace riffle {

namespace detail {

// Reads and checks one document, whose game is in the field `root`.
template <class Game>
class Loader {
public:
    Loader(const json::Value& document, const Catalog<Game>& catalog, const json::Limits& limits)
        : document_{document}, limits_{limits}, reader_{CatalogKeys::of(catalog), limits} {}

    void open(std::string_view kind, std::string_view root, Game& game) {
        Envelope::of<Game>(kind).open(reader_, document_, root);
        field(root, game);
        if (reader_.error()) return;
        for_each_begun<Game>(game, [&](const Ability<Game>& ability) {
            if (!fault_) fault_ = changed_shape(document_, ability.key, shape_of(ability));
        });
        if (!fault_) fault_ = Audit<Game>{game, std::string{root}, limits_}.run(reader_);
    }

    template <class T>
    void field(std::string_view name, T& value) {
        if (!reader_.error()) reader_.read_field(document_, name, value);
    }

    std::optional<json::Error> close() {
        reader_.end_object(document_, 0);
        if (reader_.error()) return reader_.error();
        return fault_ ? fault_ : broken_seal(document_);
    }

private:
    const json::Value& document_;
    const json::Limits& limits_;
    JsonReader reader_;
    std::optional<json::Error> fault_;
};

template <class Game>
struct Documents {
    static json::Value save(const Match<Game>& match);
    static json::Value save(const Record<Game>& record);
    static Result<Match<Game>, json::Error>
    load_match(const json::Value& document, const Catalog<Game>& catalog, const json::Limits& limits);
    static Result<Record<Game>, json::Error>
    load_record(const json::Value& document, const Catalog<Game>& catalog, const json::Limits& limits);
};

template <class Game>
json::Value Documents<Game>::save(const Match<Game>& match) {
    json::Value document;
    document["state"] = json::encode(match.game(), match.game().catalog());
    document["decisions"] = match.decisions();
    write_shapes(document, match.game());
    Envelope::of<Game>("save").close(document);
    return document;
}

template <class Game>
json::Value Documents<Game>::save(const Record<Game>& record) {
    json::Value document = json::encode(record, record.opening.catalog());
    write_shapes(document, record.opening);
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
    if (auto error = loader.close()) return std::move(*error);
    if (!game.over() && decisions >= Game::Setup::decision_limit)
        return json::Error{"decisions", fmt::format("it is {}, but a match ends at {}", decisions,
                                                    Game::Setup::decision_limit)};

    std::optional<Match<Game>> match;
    if (const auto failure = failure_of([&] { match = Match<Game>::resume(game, decisions); }))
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
    loader.field("checksum", record.checksum);
    loader.field("moves", record.moves);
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

}  // namespace json

}  // namespace riffle
