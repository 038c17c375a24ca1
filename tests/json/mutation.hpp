#pragma once

// Turns any bytes into edits of good saves and records, so that most trials get past the parser.

#include <riffle/cards/integrity.hpp>
#include <riffle/json.hpp>
#include <riffle/match/history.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace mutation {

namespace json = riffle::json;
using json::Value;

class Script {
public:
    explicit Script(std::span<const std::uint8_t> bytes) : bytes_{bytes} {}

    bool done() const { return bytes_.empty(); }
    std::string rest() const { return {bytes_.begin(), bytes_.end()}; }
    std::size_t below(std::size_t bound) { return (bound > 256 ? next() * 256 + next() : next()) % bound; }

private:
    std::size_t next() {
        if (done()) return 0;
        const std::size_t byte = bytes_.front();
        bytes_ = bytes_.subspan(1);
        return byte;
    }

    std::span<const std::uint8_t> bytes_;
};

class Editor {
public:
    // Without a seal, and with every shape, a document is judged on its content alone.
    explicit Editor(std::vector<Value> originals) : originals_(std::move(originals)) {
        Value shapes = Value::array();
        for (const Value& document : originals_)
            for (const Value& shape : document.at("shapes"))
                if (shape.is_object() && std::find(shapes.begin(), shapes.end(), shape) == shapes.end())
                    shapes.push_back(shape);
        for (Value& document : originals_) {
            document.erase("seal");
            if (document.at("format") != 1) document["shapes"] = shapes;
            for (const Node& node : nodes_of(document)) donors_[node.field].push_back(*node.value);
        }
        for (auto& donor : donors_) {
            std::map<std::string, Value> distinct;
            for (Value& value : donor.second) distinct.emplace(value.dump(), value);
            donor.second.clear();
            for (auto& entry : distinct) donor.second.push_back(std::move(entry.second));
        }
    }

    riffle::Result<Value, json::Error> edited(Script& script) const {
        const std::size_t way = script.below(32);
        if (way == 0) return json::parse(script.rest());
        Value document = originals_[script.below(originals_.size())];
        if (way == 1) {
            std::string text = document.dump();
            const std::size_t at = script.below(text.size());
            const std::size_t length = script.below(16);
            return json::parse(text.replace(at, length, script.rest()));
        }
        for (int edits = 0; edits < 16 && !script.done(); ++edits) edit(region_of(document, script), script);
        return document;
    }

private:
    struct Node {
        Value* parent;
        Value* value;
        std::string field;  // A list's entries have its name and "[]".
    };

    static std::vector<Node> nodes_of(Value& root, std::string field = {}) {
        std::vector<Node> nodes{{nullptr, &root, std::move(field)}};
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            Value& parent = *nodes[i].value;
            if (!parent.is_structured()) continue;
            for (auto part = parent.begin(); part != parent.end(); ++part)
                nodes.push_back({&parent, &*part, parent.is_object() ? part.key() : nodes[i].field + "[]"});
        }
        return nodes;
    }

    // Most of a document is cards, but most of what can go wrong is on the stack.
    static Node region_of(Value& document, Script& script) {
        const std::size_t choice = script.below(8);
        const auto game = document.find(document.contains("state") ? "state" : "opening");
        if (choice == 0 || game == document.end() || !game->is_object() || game->empty())
            return {nullptr, &document, {}};
        auto part = choice > 3 ? game->find("stack") : game->end();
        if (part == game->end())
            part = std::next(game->begin(), static_cast<std::ptrdiff_t>(script.below(game->size())));
        return {&*game, &*part, part.key()};
    }

    void edit(const Node& region, Script& script) const {
        static const std::array<Value, 16> extremes{nullptr,
                                                    true,
                                                    -1,
                                                    254,
                                                    255,
                                                    65'534,
                                                    65'535,
                                                    1'000'000,
                                                    1'000'000'000,
                                                    INT32_MAX,
                                                    INT32_MIN,
                                                    UINT32_MAX - 1,
                                                    0.5,
                                                    "18446744073709551615",
                                                    Value::array(),
                                                    Value::object()};
        const std::vector<Node> nodes = nodes_of(*region.value, region.field);
        const Node& node = nodes[script.below(nodes.size())];
        Value& value = *node.value;
        switch (script.below(8)) {
        case 0: value = script.below(value.is_number_integer() ? 100 : 4); break;
        case 1: value = extremes[script.below(extremes.size())]; break;
        case 2: remove(node); break;
        case 3:
            if (value.is_array()) value.push_back(donor(node.field + "[]", script));
            if (value.is_boolean()) value = !value.get<bool>();
            if (value.is_number_unsigned()) value = value.get<std::uint64_t>() + 1;
            break;
        case 4:
            if (value.is_array() && !value.empty()) value.front().swap(value[script.below(value.size())]);
            if (value.is_number_unsigned()) value = value.get<std::uint64_t>() - 1;
            break;
        default: value = donor(node.field, script);
        }
    }

    static void remove(const Node& node) {
        if (node.parent == nullptr) return;
        auto part = node.parent->begin();
        while (&*part != node.value) ++part;
        node.parent->erase(part);
    }

    // What a field of this name holds somewhere in some original.
    Value donor(const std::string& field, Script& script) const {
        const auto found = donors_.find(field);
        return found == donors_.end() ? Value{} : found->second[script.below(found->second.size())];
    }

    std::vector<Value> originals_;
    std::map<std::string, std::vector<Value>> donors_;
};

enum class Fate { refused, failed, played };

inline void require(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error{what};
}

template <class Game>
void play_on(riffle::History<Game> history, std::uint64_t seed) {
    riffle::Random dice{seed};
    const std::size_t first = history.size();
    const riffle::Match<Game> start = history.match();
    for (int left = 12; left > 0; --left) {
        const Game& game = history.game();
        if (const auto open = riffle::open_question(game))
            require(json::encode(*open, game.catalog()).is_object(), "a question converts");
        const auto moves = history.match().legal_moves();
        if (moves.empty()) break;
        const auto move = moves[dice.below(moves.size())];
        const auto verdict = dice.below(30) == 0 ? history.concede(move.player) : history.apply(move);
        if (!verdict) break;
        require(!riffle::misplaced_card(game), "every card stays in one place");
    }
    history.seek(first);
    require(history.match() == start, "undoing leads back to what was loaded");
}

// Loads a document and plays on from it. Anything but a refusal or the failure hook throws, or worse.
template <class Game>
Fate put_on_trial(const riffle::Result<Value, json::Error>& document, const riffle::Catalog<Game>& catalog,
                  std::uint64_t seed) {
    constexpr json::Limits limits{.count = 1'000'000};
    try {
        if (document && document->contains("moves")) {
            const auto record = json::load_record(document, catalog, limits);
            if (!record) return Fate::refused;
            auto history = riffle::History<Game>::replay(*record, riffle::Verify::moves);
            if (history) play_on(std::move(*history), seed);
            else play_on(riffle::History<Game>{record->start()}, seed);
        } else {
            const auto match = json::load_match(document, catalog, limits);
            require(match || !match.error().cause.empty(), "a refusal has a cause");
            if (!match) return Fate::refused;
            play_on(riffle::History<Game>{*match}, seed);
        }
    } catch (const riffle::Failure&) {
        return Fate::failed;
    }
    return Fate::played;
}

// Saves from all through a match, mostly with something in flight, and records from some of them.
template <class Game>
void add_originals(std::vector<Value>& originals, riffle::History<Game> history, std::size_t stride) {
    riffle::Record<Game> record = history.record();
    const auto moves = std::exchange(record.moves, {});
    riffle::Match<Game> match = record.start();
    record.moves.assign(moves.begin(), moves.begin() + (std::min)(std::ssize(moves), std::ptrdiff_t{12}));
    originals.push_back(json::save(record));
    std::size_t busy = 0;
    for (const auto& entry : moves) {
        match.apply(entry.move).value();
        const auto& stack = match.game().stack();
        if (stack.running.size() > 1 || match.over() || (!stack.idle() && ++busy % stride == 0))
            originals.push_back(json::save(match));
    }
    history.seek(moves.size() / 2);
    originals.push_back(json::save(riffle::History<Game>{history.match()}.record()));
}

// Relic's files of format 1, so that the upgrade is tried too. This must run in the project's root.
inline void add_old_originals(std::vector<Value>& originals) {
    for (const char* name :
         {"mid_stack", "ordering_triggers", "mid_replacement", "mid_effect", "resumed_record"})
        originals.push_back(
            json::read_file(fmt::format("tests/json/fixtures/format_1/{}.json", name)).value());
}

}  // namespace mutation
