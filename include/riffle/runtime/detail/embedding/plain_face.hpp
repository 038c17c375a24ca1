#pragma once

// The default display's card faces and figures, made from the game's fields, stats and marks.

#include <riffle/runtime/card_face.hpp>
#include <riffle/runtime/detail/card_stats.hpp>
#include <riffle/runtime/detail/plain_board.hpp>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail::runtime {

inline bool is_number(const std::string& text) {
    return !text.empty() && text.find_first_not_of("-.0123456789") == std::string::npos;
}

// A card's printed fields, with its stats in place of those of the same name.
template <class Game>
std::vector<Figure> card_values(const Display<Game>& display, const Sight<Game>& sight, CardID card) {
    const Game& game = sight.game();
    std::vector<Figure> values;
    for (const Fact& fact :
         worth_showing(runtime::facts_of(game.printed(card), sight.words), display.unshown))
        if (!fact.text.empty()) values.push_back({fact.name, fact.kind == Fact::Kind::flag ? "" : fact.text});
    for_each_stat<Game, CardID>([&]<class S>(S stat) {
        Figure figure{text::spelled_out(type_name<S>()),
                      runtime::value_text(game.stat(stat, card), sight.words)};
        if constexpr (TraitBacked<S>)
            figure.printed = runtime::value_text(game.definition(card).traits.*S::riffle_field, sight.words);
        else if (const auto base = game.definition(card).stats.get(stat))
            figure.printed = runtime::value_text(*base, sight.words);
        std::erase_if(values, [&](const Figure& field) { return field.name == figure.name; });
        const bool has_none = figure.value.empty() || (figure.printed.empty() && figure.value == "0");
        if (!has_none) values.push_back(std::move(figure));
    });
    return values;
}

template <class Game>
std::string rules_text(const Catalog<Game>& catalog, const Definition<Game>& card) {
    std::vector<std::string> lines;
    for (const AbilityID ability : card.abilities) lines.push_back(catalog[ability].text);
    return card.text.empty() ? text::joined(lines, "\n") : card.text;
}

template <class Game>
CardFace plain_face(const Display<Game>& display, const Sight<Game>& sight, CardID card) {
    CardFace face{.text = runtime::rules_text(sight.game().catalog(), sight.game().definition(card))};
    for (Figure& figure : runtime::card_values(display, sight, card)) {
        if (figure.name == "cost") face.cost = figure.value;
        else if (figure.name == "type" || figure.name == "types") face.kind = figure.value;
        else if (is_number(figure.value)) face.figures.push_back(std::move(figure));
        else face.marks.push_back(figure.value.empty() ? figure.name : figure.name + ' ' + figure.value);
    }
    for (std::string& mark : runtime::changed_marks(sight, card)) face.marks.push_back(std::move(mark));
    return face;
}

// A player's own fields and stats or, for nobody, the fields that all share.
template <class Game>
std::vector<Figure> plain_figures(const Sight<Game>& sight, PlayerID player) {
    std::vector<Figure> figures;
    for (const Fact& fact : runtime::own_facts(sight, player))
        if (!fact.text.empty())
            figures.push_back({fact.name, fact.kind == Fact::Kind::flag ? "" : fact.text});
    if (player)
        for_each_stat<Game, PlayerID>([&]<class S>(S stat) {
            std::string value = runtime::value_text(sight.game().stat(stat, player), sight.words);
            if (!value.empty()) figures.push_back({text::spelled_out(type_name<S>()), std::move(value)});
        });
    return figures;
}

}  // namespace riffle::detail::runtime
