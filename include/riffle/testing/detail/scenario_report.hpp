#pragma once

#include <riffle/cards/zone.hpp>
#include <riffle/match/match.hpp>
#include <riffle/testing/detail/scenario_names.hpp>

#include <fmt/format.h>

#include <string>
#include <vector>

namespace riffle::detail {

// Writes out a position, its stack and its legal moves, hiding nothing.
template <class Game>
class ScenarioReport {
public:
    static std::string of(const Game& game);

private:
    explicit ScenarioReport(const Game& game) : game_{game} {}

    void add_position() {
        out_ += fmt::format("Position: turn {} of {}, {} phase", game_.players.turn(), game_.players.active(),
                            game_.phase().name());
        if constexpr (std::same_as<typename Game::RiffleListed, Game>)
            Game::riffle_fields([&]<class Field, class Owner>(std::string_view name, Field Owner::*member) {
                if constexpr (!is_instance<Field, Derived>)
                    out_ += fmt::format("\n  {}: {}", name, describe(game_, game_.*member));
            });
        for (const PlayerID player : game_.players.all()) add_zones(player);
        add_zones(PlayerID{});
        for (const auto& row : game_.lasting())
            out_ += fmt::format("\n  lasting: {} {} on {}, expiry {}", row.what.mode,
                                describe(game_, row.what.ability), describe(game_, row.target.card),
                                row.duration.expiry);
    }

    void add_zones(PlayerID player) {
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            if (is_shared<Z> == static_cast<bool>(player) || game_.template zone<Z>(player).size() == 0)
                return;
            out_ += fmt::format("\n  {}{}:", type_name<Z>(), player ? fmt::format(" of {}", player) : "");
            const char* separator = " ";
            for (const CardID card : game_.template zone<Z>(player))
                out_ += std::exchange(separator, ", ") + in_full(card);
        });
    }

    std::string in_full(CardID id) const {
        const auto& card = game_.card(id);
        std::string text = describe(game_, id);
        if (card.face_down) text += " face down";
        if (!riffle::detail::equal(card.marks, typename Game::Marks{}))
            text += ' ' + describe(game_, card.marks);
        for (const CardID stage : game_.stages(id)) text += " over " + describe(game_, stage);
        for (const CardID attached : game_.attachments(id)) text += " [" + in_full(attached) + ']';
        return text;
    }

    void add_stack() {
        const auto& stack = game_.stack();
        out_ += stack.items.empty() ? "\nStack: empty" : "\nStack, bottom first:";
        for (const auto& item : stack.items) add_item("", item);
        for (std::size_t i = stack.placed; i < stack.waiting.size(); ++i)
            add_item("waiting: ", stack.waiting[i]);
        for (const auto& item : stack.running)
            if (item.ability) add_item("running: ", item);
        for (const auto& event : stack.proposed) out_ += "\n  proposed: " + describe(game_, event);
    }

    void add_item(const char* label, const typename Game::Item& item) {
        out_ += fmt::format("\n  {}{} of {}: {}", label, ScenarioNames<Game>{game_}.name(item),
                            item.controller, describe(game_, item.what));
        if (item.id) out_ += fmt::format(", item {}", item.id);
        for (const Remembered& entry : item.memory.entries)
            if (is_target(game_, item, entry)) out_ += ", targeting " + describe(game_, entry.option);
    }

    void add_decision() {
        if (game_.over()) {
            out_ += "\nThe game is over: " + describe(game_, game_.outcome());
            return;
        }
        if (const auto asked = open_question(game_)) out_ += fmt::format("\nQuestion: {}", asked->text);
        for (const PlayerID player : Referee<Game>::deciders(game_)) {
            out_ += fmt::format("\nLegal moves of {}:", player);
            for (const Move<Game>& move : Entry<Game>::moves_of(game_, player)) {
                out_ += "\n  " + describe(game_, move.action);
                if (const auto pick = move.action.template get_if<Choose>())
                    out_ += fmt::format(" \"{}\"", ScenarioNames<Game>{game_}.name(pick->option));
            }
        }
    }

    const Game& game_;
    std::string out_;
};

template <class Game>
std::string ScenarioReport<Game>::of(const Game& game) {
    ScenarioReport report{game};
    report.add_position();
    report.add_stack();
    report.add_decision();
    return std::move(report.out_);
}

}  // namespace riffle::detail
