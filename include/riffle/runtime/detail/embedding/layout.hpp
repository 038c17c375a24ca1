#pragma once

// One sight of a game as words in JSON, for a client that draws any game's table.

#include <riffle/json/convert.hpp>
#include <riffle/runtime/detail/embedding/plain_face.hpp>
#include <riffle/runtime/detail/menu.hpp>

#include <concepts>
#include <span>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

inline json::Value unstyled(std::span<const std::string> texts) {
    json::Value list = json::Value::array();
    for (const std::string& text : texts) list.push_back(render(text, false));
    return list;
}

inline json::Value unstyled(std::span<const Figure> figures) {
    json::Value list = json::Value::array();
    for (const Figure& figure : figures) {
        json::Value& out = list.emplace_back();
        out["name"] = render(figure.name, false);
        out["value"] = render(figure.value, false);
        out["printed"] = render(figure.printed, false);
    }
    return list;
}

inline json::Value explanation_json(const std::string& stat, const Explanation& explanation) {
    json::Value out;
    out["stat"] = stat;
    out["value"] = explanation.value;
    out["steps"] = json::encode(explanation.contributions);
    return out;
}

// How each stat of a card or a player was worked out.
template <class Game, class Subject>
json::Value explained([[maybe_unused]] const Game& game, [[maybe_unused]] Subject subject) {
    json::Value all = json::Value::array();
    for_each_stat<Game, Subject>([&]<class S>(S stat) {
        all.push_back(
            explanation_json(text::spelled_out(type_name<S>()), game.stats().explain(stat, subject)));
    });
    return all;
}

template <class Game>
class Layout {
public:
    static json::Value of(const Display<Game>& display, const Sight<Game>& sight) {
        return Layout{display, sight}.all();
    }

private:
    using Value = json::Value;

    Layout(const Display<Game>& display, const Sight<Game>& sight)
        : display_{display}, sight_{sight}, game_{sight.game()} {}

    Value all() const {
        Value out;
        out["turn"] = game_.players.turn();
        out["active"] = json::encode(game_.players.turn() > 0 ? game_.players.active() : PlayerID{});
        out["phase"] = Game::Phases::size > 1 ? text::spelled_out(game_.phase().name()) : "";
        out["shared"] = side({});
        for (const PlayerID player : game_.players.all()) out["sides"].push_back(side(player));
        out["cards"] = out["stack"] = Value::array();
        for (std::size_t i = 0; i < game_.cards().size(); ++i)
            out["cards"].push_back(game_.contains(CardID{i}) ? card(CardID{i}) : Value{});
        for (const auto& stacked : game_.stack().items) out["stack"].push_back(item(stacked));
        out["decision"] = sight_.view.moves.empty() ? Value{} : decision();
        return out;
    }

    Value side(PlayerID player) const {
        Value out;
        out["name"] = player ? sight_.words.players[player.index()] : "";
        out["out"] = player && !game_.contains(player);
        out["figures"] = unstyled(display_.figures ? display_.figures(sight_, player)
                                                   : runtime::plain_figures(sight_, player));
        out["zones"] = Value::array();
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            if (is_shared<Z> == static_cast<bool>(player)) return;
            Value& zone = out["zones"].emplace_back();
            zone["name"] = text::spelled_out(type_name<Z>());
            zone["role"] = enum_name(Game::Place::template in<Z>({}).role());
            zone["seen"] = enum_name(Seen{Z::seen});
            zone["in_play"] = is_in_play<Z>;
            zone["cards"] = ids_of(game_.template zone<Z>(player));
        });
        return out;
    }

    template <class Cards>
    static Value ids_of(const Cards& cards) {
        Value ids = Value::array();
        for (const CardID id : cards)
            if (id) ids.push_back(id.index());
        return ids;
    }

    Value card(CardID id) const {
        Value out;
        out["holder"] = json::encode(sight_.words.holder(id));
        out["attached"] = ids_of(game_.attachments(id));
        out["beneath"] = json::encode(game_.card(id).beneath);
        out["face"] = sight_.view.knows(id) ? face(id) : Value{};
        return out;
    }

    Value face(CardID id) const {
        CardFace shown = runtime::plain_face(display_, sight_, id);
        if (display_.face) display_.face(sight_, id, shown);
        Value out;
        out["key"] = game_.definition(id).key;
        out["name"] = sight_.words.bare(id);
        out["cost"] = render(shown.cost, false);
        out["kind"] = render(shown.kind, false);
        out["text"] = render(shown.text, false);
        out["figures"] = unstyled(shown.figures);
        out["marks"] = unstyled(shown.marks);
        out["row"] = render(shown.row, false);
        out["turned"] = shown.turned;
        return out;
    }

    Value item(const typename Game::Item& stacked) const {
        Value out;
        out["id"] = json::encode(stacked.id);
        out["title"] = render(sight_.title(stacked), false);
        out["text"] = render(sight_.described(stacked) + runtime::move_fields(sight_, stacked), false);
        out["controller"] = json::encode(stacked.controller);
        return out;
    }

    Value decision() const {
        const auto& question = sight_.view.question;
        Value out;
        out["prompt"] = render(runtime::question_text(sight_), false);
        out["quiet"] = runtime::is_quiet(display_, sight_);
        out["numbers"] = nullptr;
        if (question && question->numbers) {
            out["numbers"]["least"] = question->numbers->least;
            out["numbers"]["most"] = question->numbers->most;
        }
        for (std::size_t i = 0; i < sight_.view.moves.size(); ++i) out["moves"].push_back(move(i));
        return out;
    }

    Value move(std::size_t position) const {
        const Offer offer = runtime::offer_at(display_, sight_, position);
        const ActionOf<Game>& any = sight_.view.moves[position].action;
        Value out;
        out["text"] = render(offer.text, false);
        out["idle"] = offer.idle;
        out["answer"] = any.template is<Choose>();
        out["cards"] = ids_of(runtime::cards_named(any));
        out["players"] = Value::array();
        out["item"] = nullptr;
        any.visit([&]<class Action>(const Action& action) {
            riffle::for_each_field(action, [&]<class Field>(std::string_view, const Field& field) {
                if constexpr (std::same_as<Field, PlayerID>) note_target(out, field);
                else if constexpr (std::same_as<Field, ItemID>) note_target(out, field);
                else if constexpr (std::same_as<Field, Option>) note_target(out, field);
            });
        });
        return out;
    }

    static void note_target(Value& out, Option target) {
        if (const auto player = target.get_if<PlayerID>(); player && *player)
            out["players"].push_back(player->index());
        if (const auto stacked = target.get_if<ItemID>()) out["item"] = json::encode(*stacked);
    }

    const Display<Game>& display_;
    const Sight<Game>& sight_;
    const Game& game_;
};

}  // namespace riffle::detail::runtime
