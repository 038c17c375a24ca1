#pragma once

// A game's zones, phases, moves, events, cards and types, as JSON.

#include <riffle/json/convert.hpp>
#include <riffle/match/report.hpp>
#include <riffle/runtime/detail/card_stats.hpp>
#include <riffle/runtime/detail/embedding/schema.hpp>
#include <riffle/runtime/detail/plain_words.hpp>

#include <span>
#include <string>
#include <string_view>

namespace riffle::detail::runtime {

inline json::Value list_of_names(std::span<const std::string_view> names) {
    json::Value list = json::Value::array();
    for (const std::string_view name : names) list.push_back(name);
    return list;
}

// The stats of a card, or of a player, that JSON can hold. `value_of(stat)` gives an optional.
template <class Game, class Subject, class ValueOf>
json::Value stats_json([[maybe_unused]] const Catalog<Game>& catalog,
                       [[maybe_unused]] const ValueOf& value_of) {
    json::Value stats = json::Value::object();
    for_each_stat<Game, Subject>([&]<class S>([[maybe_unused]] S stat) {
        if constexpr (runtime::is_data<Evaluated<S>>())
            if (const std::optional<Evaluated<S>> value = value_of(stat))
                stats[std::string{type_name<S>()}] = json::encode(*value, catalog);
    });
    return stats;
}

template <class Game>
class Description {
public:
    static json::Value of(const Display<Game>& display, const Catalog<Game>& catalog) {
        Value all;
        all["phases"] = list_of_names(stable_names<typename Game::Phases>);
        all["moves"] = list_of_names(stable_names<ActionsOf<Game>>);
        all["events"] = list_of_names(stable_names<typename Game::Events::List>);
        all["stats"] = list_of_names(stable_names<StatsOf<Game>>);
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) { all["zones"].push_back(zone<Z>()); });
        all["cards"] = all["abilities"] = Value::array();
        for (std::size_t i = 0; i < catalog.size(); ++i)
            all["cards"].push_back(card(display, catalog, DefinitionID{i}));
        for (std::size_t i = 0; i < catalog.ability_count(); ++i)
            all["abilities"].push_back(ability(catalog[AbilityID{i}]));
        all["types"]["$defs"] = types();
        return all;
    }

private:
    using Value = json::Value;

    template <class Z>
    static Value zone() {
        Value out;
        out["name"] = type_name<Z>();
        out["seen"] = enum_name(Seen{Z::seen});
        out["role"] = enum_name(Game::Place::template in<Z>({}).role());
        out["in_play"] = is_in_play<Z>;
        out["shared"] = is_shared<Z>;
        out["capacity"] = nullptr;
        if constexpr (FiniteZone<Z>) out["capacity"] = std::size_t{Z::capacity};
        return out;
    }

    static Value card(const Display<Game>& display, const Catalog<Game>& catalog, DefinitionID id) {
        const Definition<Game>& card = catalog[id];
        Value out;
        out["key"] = card.key;
        out["name"] = card.name;
        out["text"] = card.text;
        out["display"] = render(runtime::card_text(display, catalog, id), false);
        out["printed"] = out["extras"] = Value::object();
        for_each_data_member<typename Game::Printed>([&](std::string_view name, auto member) {
            out["printed"][std::string{name}] = json::encode(card.printed.*member, catalog);
        });
        out["stats"] = runtime::stats_json<Game, CardID>(catalog, [&]<class S>([[maybe_unused]] S stat) {
            if constexpr (TraitBacked<S>) return card.traits.*S::riffle_field;
            else if constexpr (std::same_as<BaseOf<S>, Evaluated<S>>) return card.stats.get(stat);
            else return std::nullopt;
        });
        out["abilities"] = json::encode(card.abilities, catalog);
        for (const auto& extra : card.extras) out["extras"][extra.first] = extra.second;
        return out;
    }

    static Value ability(const Ability<Game>& ability) {
        Value out;
        out["key"] = ability.key;
        out["name"] = ability.name;
        out["kind"] = enum_name(ability.kind);
        out["text"] = ability.text;
        out["words"] = ability.words;
        return out;
    }

    template <class Subject>
    static Value stats_type([[maybe_unused]] Schema& schema) {
        Value shape = Schema::object();
        for_each_stat<Game, Subject>([&]<class S>(S) {
            if constexpr (runtime::is_data<Evaluated<S>>())
                Schema::add(shape, type_name<S>(), schema.of<Evaluated<S>>(), false);
        });
        return shape;
    }

    static Value types() {
        Schema schema;
        // A game's own types must not take these names.
        for (const char* name : {"Action", "View", "Report", "Printed", "Stats", "Face", "Seat"})
            schema.define(name);
        schema.define("Action") = schema.tagged(ActionsOf<Game>{});
        schema.define("Report") = schema.fields_of<Report<Game>>();
        schema.define("Stats") = stats_type<CardID>(schema);

        Value& printed = schema.define("Printed") = Schema::object();
        for_each_data_member<typename Game::Printed>(
            [&]<class Field, class Owner>(std::string_view name, Field Owner::*) {
                Schema::add(printed, name, schema.of<Field>());
            });

        Value& face = schema.define("Face") = Schema::object();
        Schema::add(face, "name", Schema::plain("string"));
        Schema::add(face, "controller", schema.of<PlayerID>());
        Schema::add(face, "stats", Schema::reference("Stats"));
        Value& seat = schema.define("Seat") = Schema::object();
        Schema::add(seat, "name", Schema::plain("string"));
        Schema::add(seat, "stats", stats_type<PlayerID>(schema));

        Value& view = schema.define("View") = schema.fields_of<View<Game>>();
        Schema::add(view, "faces", Schema::list_of(Schema::nullable(Schema::reference("Face"))));
        Schema::add(view, "seats", Schema::list_of(Schema::reference("Seat")));
        Schema::add(view, "prompt", Schema::plain("string"));
        return schema.definitions();
    }
};

}  // namespace riffle::detail::runtime
