#pragma once

#include <riffle/cards/card_layers.hpp>
#include <riffle/cards/detail/abilities/strand.hpp>

#include <utility>

namespace riffle::detail {

// Turns a change of traits into the rule that the layers apply.
template <class Game>
class LayerLowering {
public:
    RIFFLE_DETAIL_COLD static void lower(const Node& head, Ability<Game>& ability,
                                         AbilityStore<Game>& store) {
        LayeredEffect<Game>& effect = *store.keep(LayeredEffect<Game>{});
        effect.rule = Rule{*store.keep(ability.name)};
        effect.resolved = head.op == Op::alters_traits;
        if (!effect.resolved) effect.rule = effect.rule.when(&is_active).reading({});

        effect.reach = reach_of(head);
        if (const Node& scope = head.parts[0].meant(); effect.reach == Reach::anything) {
            effect.covers = {scope.code.as<bool(const LayerContext<Game>&, const Traits&, const void*)>(),
                             scope.code.data};
            for (const Layer layer : enum_values<Layer>)
                if (((scope.number >> static_cast<int>(layer)) & 1) != 0) effect.reads |= layer;
            effect.rule = effect.rule.to(&covers);
        }
        add_changes(head.parts[1].meant(), effect);

        act_in_layers(effect, std::make_index_sequence<enum_count<Layer>>{});
        effect.rule = effect.rule.reading(effect.reads);
        effect.first = *effect.layers.begin();
        // Printed ones are all indexed, since the order of any two may matter to a third card.
        ability.reach = effect.resolved ? Reach::itself : Reach::anything;
        ability.in_layers = true;
        ability.influences.push_back({.data = &effect});
    }

private:
    using Rule = CardRule<Game>;
    using Traits = typename Rule::Traits;
    using Layer = typename Rule::Layer;
    using Board = typename Rule::Context;

    RIFFLE_DETAIL_COLD static void add_changes(const Node& change, LayeredEffect<Game>& effect) {
        if (change.op == Op::changes) {
            for (const Node& part : change.parts) add_changes(part.meant(), effect);
            return;
        }
        const auto layer = static_cast<Layer>(change.parts[0].number);
        effect.changes.push_back({layer,
                                  change.code.as<void(const LayerContext<Game>&, Traits&, const void*)>(),
                                  change.code.data});
        effect.layers |= layer;
        const auto reading = static_cast<LayerReading>(change.number);
        if (reading != LayerReading::nothing) effect.reads |= layer;
        if (reading != LayerReading::others) return;
        effect.rule = effect.rule.reading_others();
        effect.reads_others = true;
        effect.reads = Flags<Layer>::all();
    }

    static bool covers(const Board& board, const Traits& traits) {
        const auto& scope = board.riffle_common_data().effect->covers;
        return scope.holds({board}, traits, scope.data);
    }

    static bool is_active(const Board& board) {
        const LayerUse<Game>& use = board.data();
        const bool on_card = use.row == nullptr || use.row->target;
        if (on_card && !keeps_ability(board.source_traits(), use.row != nullptr ? use.since : Timestamp{}))
            return false;

        const Ability<Game>& ability = board.world().riffle_game.riffle_ability(use.ability);
        if (!ability.hearing) return true;
        const Game& game = LayerContext<Game>{board}.game();
        const typename Game::Item item{.source = game.ref(board.source()),
                                       .ability = use.ability,
                                       .controller = LayerContext<Game>{board}.you()};
        return ability.hearing({game, item});
    }

    template <Layer In>
    static void apply(const Board& board, Traits& traits) {
        for (const auto& change : board.data().effect->changes)
            if (change.layer == In) change.apply({board}, traits, change.data);
    }

    template <std::size_t... Is>
    static void act_in_layers(LayeredEffect<Game>& effect, std::index_sequence<Is...> /*layers*/) {
        const auto act = [&](Layer layer, typename Rule::Change change) {
            if (effect.layers.contains(layer)) effect.rule = effect.rule.in(layer, change);
        };
        (act(static_cast<Layer>(Is), &apply<static_cast<Layer>(Is)>), ...);
    }
};

}  // namespace riffle::detail
