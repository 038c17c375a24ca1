#pragma once

#include <riffle/json/detail/audit.hpp>
#include <riffle/json/detail/envelope.hpp>
#include <riffle/json/detail/restore.hpp>
#include <riffle/json/detail/upgrade.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace riffle::detail {

// Reads one document of any format, upgrades it, and checks it.
template <class Game>
class Loader {
public:
    Loader(const json::Value& document, const Catalog<Game>& catalog, const json::Limits& limits)
        : document_{document}, catalog_{catalog}, limits_{limits}, reader_{CatalogKeys::of(catalog), limits} {
    }

    // The game is in the field with this name.
    void open(std::string_view kind, std::string_view field_name, Game& game) {
        const std::string& root = root_ = field_name;
        const int format = Envelope::of<Game>(kind).open(reader_, document_, root);
        if (failed()) return;
        const saved::Snapshot snapshot = format == 1 ? read_format_1(root) : read_newest(root);
        state_of(game).catalog = &catalog_;
        if (!failed()) Restore<Game>{game, reader_, found_, root}.from(snapshot);
        if (!failed())
            found_.fault = Audit<Game>{game, root, limits_, document_.contains("seal")}.run(reader_);
    }

    template <class T>
    void field(std::string_view name, T& value) {
        if (!reader_.error()) reader_.read_field(document_, name, value);
    }

    template <class T>
    void deferred(const Deferred& part, T& value) {
        reader_.read_deferred(part, value);
    }

    std::optional<json::Error> close() {
        reader_.end_object(document_, 0);
        if (reader_.error()) return reader_.error();
        return found_.fault ? found_.fault : broken_seal(document_);
    }

private:
    bool failed() const { return reader_.error() || found_.fault; }

    saved::Snapshot read_newest(const std::string& root) {
        saved::Snapshot snapshot;
        field("shapes", snapshot.shapes);
        field("definitions", snapshot.definitions);
        field(root, snapshot.game);
        return snapshot;
    }

    saved::Snapshot read_format_1(const std::string& root) {
        Deferred shapes;
        field("shapes", shapes);
        const auto is_text = [](const json::Value& shape) { return shape.is_string(); };
        if (shapes.read != nullptr &&
            (!shapes.read->is_object() || !std::all_of(shapes.read->begin(), shapes.read->end(), is_text)))
            reader_.refuse("the field 'shapes' must be an object of strings");

        Deferred state;
        field(root, state);
        format_1::Game old;
        reader_.read_object(state, [&](const json::Value& in) {
            reader_.read_fields(in, old);
            for_each_own_member<Game>([&](std::string_view name, auto /*member*/) { reader_.allow(name); });
        });
        if (reader_.error()) return {};
        state.has_other_fields = true;
        const auto seed = document_.find("seed");
        const json::Value none;
        return UpgradeFrom1{shapes.read != nullptr ? *shapes.read : none, reader_.keys(), found_, root}.run(
            old, state, seed != document_.end() && !seed->is_null());
    }

    const json::Value& document_;
    const Catalog<Game>& catalog_;
    const json::Limits& limits_;
    JsonReader reader_;
    Findings found_;
    std::string root_;  // The reader points to it until the end.
};

}  // namespace riffle::detail
