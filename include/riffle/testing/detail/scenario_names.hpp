#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/match/move.hpp>
#include <riffle/stack/question.hpp>
#include <riffle/testing/scenario_pick.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace riffle::detail {

// Relates the words of a script to the ids of one game.
template <class Game>
struct ScenarioNames {
    using Item = typename Game::Item;
    using Pick = testing::Pick;

    const Game& game;

    // Triggers that are being ordered are options before they are on the stack.
    const Item* item(ItemID id) const {
        if (const Item* found = game.stack().find(id)) return found;
        for (const Item& waiting : game.stack().waiting)
            if (waiting.id == id) return &waiting;
        return nullptr;
    }

    std::string name(const Item& stacked) const {
        return stacked.ability ? game.ability(stacked.ability).name
                               : std::string{stacked.what.which().name()};
    }

    std::string name(Option option) const {
        if (const auto card = option.get_if<CardID>(); card && exists(*card))
            return game.definition(*card).key;
        if (const auto id = option.get_if<ItemID>(); id && item(*id) != nullptr) return name(*item(*id));
        if (const auto card = option.get_if<DefinitionID>()) return game.catalog()[*card].key;
        if (const auto number = option.get_if<int>()) return option_label(game, *number);
        if (const auto yes = option.get_if<bool>()) return *yes ? "yes" : "no";
        return describe(game, option);
    }

    std::string written(const Pick& pick) const {
        if (pick.definition.index() < game.catalog().size())
            return '"' + game.catalog()[pick.definition].key + '"';
        return pick.value.empty() ? '"' + pick.name + '"' : describe(game, pick.value);
    }

    bool matches(const Pick& pick, Option option) const {
        if (option.empty()) return false;
        if (pick.value == option || (!pick.name.empty() && pick.name == name(option))) return true;
        if (const auto card = option.get_if<CardID>(); card && exists(*card))
            return pick.definition == game.card(*card).definition || pick.name == game.name_of(*card);
        if (const auto card = option.get_if<DefinitionID>())
            return pick.definition == *card || pick.name == game.catalog()[*card].name;
        if (const auto ability = option.get_if<AbilityID>(); ability && game.contains(*ability))
            return pick.name == game.ability(*ability).key;
        if (const auto id = option.get_if<ItemID>(); id && item(*id) != nullptr)
            return matches(pick, item(*id)->source.card) || matches(pick, item(*id)->ability);
        return false;
    }

    // Whether it cannot matter which of the two a script means.
    bool alike(Option a, Option b) const {
        if (a == b) return true;
        if (a.is<CardID>() && b.is<CardID>()) return twins(a.get<CardID>(), b.get<CardID>());
        if (!a.is<ItemID>() || !b.is<ItemID>()) return false;
        if (game.contains(a.get<ItemID>()) || game.contains(b.get<ItemID>())) return false;
        const Item* first = item(a.get<ItemID>());
        const Item* second = item(b.get<ItemID>());
        return first != nullptr && second != nullptr && first->ability == second->ability &&
               first->what == second->what && alike(first->source.card, second->source.card);
    }

    // An action's fields, in order; empty for one of a type that no pick can name.
    template <class Action>
    static std::vector<Option> inputs(const Action& action) {
        std::vector<Option> found;
        for_each_field(action, [&]<class T>(std::string_view, [[maybe_unused]] const T& field) {
            if constexpr (std::constructible_from<Pick, T>) found.push_back(Pick(field).value);
            else found.emplace_back();
        });
        return found;
    }

    // A card's activated abilities, printed or granted, of every kind.
    std::vector<AbilityID> activated(CardID card) const {
        std::vector<AbilityID> found;
        if (!exists(card)) return found;
        for (const AbilityID ability : game.definition(card).abilities)
            if (game.ability(ability).kind == AbilityKind::activated) found.push_back(ability);
        for (const auto& row : game.lasting())
            if (row.target == game.ref(card) &&
                game.ability(row.what.ability).kind == AbilityKind::activated &&
                std::find(found.begin(), found.end(), row.what.ability) == found.end())
                found.push_back(row.what.ability);
        return found;
    }

private:
    bool exists(CardID card) const { return card.index() < game.cards().size(); }

    bool twins(CardID a, CardID b) const {
        if (!exists(a) || !exists(b)) return false;
        for (const auto& row : game.lasting())
            if (row.target == game.ref(a) || row.target == game.ref(b)) return false;
        auto first = game.card(a);
        const auto& second = game.card(b);
        first.generation = second.generation;
        first.next = second.next;
        first.known_to = second.known_to;
        if (!first.place.in_play) first.entered_turn = second.entered_turn;
        return riffle::detail::equal(first, second);
    }
};

}  // namespace riffle::detail
