#pragma once

#include <riffle/cards/card_layers.hpp>
#include <riffle/events/lasting_steps.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/stack/assembler.hpp>

#include <algorithm>
#include <utility>

namespace riffle {

/// One part of a layered effect: `change(traits)` or `change(context, traits)`, in one layer.
template <class Layer, class Change>
struct InLayer {
    Layer layer;                ///< When it applies.
    Change change;              ///< What it does.
    bool reads_others = false;  ///< See `reading_others`.

    /// Lets it read the traits of all cards in play, through `context.board`.
    constexpr InLayer reading_others() const { return {layer, change, true}; }
};

/// The cards in play for which `covers(context, traits)` holds, where that hangs only on the layers `reads`.
template <class Layer, class Covers>
struct LayerScope {
    Flags<Layer> reads;  ///< The layers that can change the answer.
    Covers covers;       ///< The predicate.
};

namespace detail {

template <class Game>
class LayerCompiler {
public:
    using Rule = CardRule<Game>;
    using Traits = typename Rule::Traits;
    using Layer = typename Rule::Layer;
    using Board = typename Rule::Context;

    LayerCompiler(Assembler<Game>& assembler, bool resolved) : assembler_{assembler} {
        effect_.rule = Rule{*assembler.keep(assembler.ability.name)};
        effect_.resolved = resolved;
        if (!resolved) effect_.rule = effect_.rule.when(&is_active).reading({});
    }

    template <class About>
    void cover(const About& about) {
        effect_.reach = reach_of<About>;
        if constexpr (reach_of<About> == Reach::anything) {
            static_assert(is_instance<About, LayerScope>,
                          "riffle: say first which cards a layered effect is on: `itself`, `its_host` or "
                          "`cards_whose(layers, predicate)`.");
            effect_.covers = about.covers;
            effect_.reads |= about.reads;
            effect_.rule = effect_.rule.to([](const Board& board, const Traits& traits) {
                return board.data().effect->covers({board}, traits);
            });
        }
    }

    template <class Named, class Change>
    void add(const InLayer<Named, Change>& part) {
        Layer layer{};
        if constexpr (std::same_as<Named, Layer>) layer = part.layer;
        else layer = part.layer(std::type_identity<Layer>{});
        if constexpr (std::invocable<const Change&, Traits&>) {
            effect_.changes.push_back({layer, [change = part.change](const LayerContext<Game>&,
                                                                     Traits& traits) { change(traits); }});
        } else {
            effect_.changes.push_back({layer, part.change});
            effect_.reads |= layer;
        }
        effect_.layers |= layer;
        if (!part.reads_others) return;
        effect_.rule = effect_.rule.reading_others();
        effect_.reads_others = true;
        effect_.reads = Flags<Layer>::all();
    }

    void finish() {
        Ability<Game>& ability = assembler_.ability;
        expects(ability.influences.empty(), "{} is continuous already. Make it two abilities.", ability.key);
        act_in_layers(std::make_index_sequence<enum_count<Layer>>{});
        effect_.rule = effect_.rule.reading(effect_.reads);
        effect_.first = *effect_.layers.begin();
        ability.kind = AbilityKind::continuous;
        ability.channel = Game::Events::continuous_channel;
        // Printed ones are all indexed, since the order of any two may matter to a third card.
        ability.reach = effect_.resolved ? Reach::itself : Reach::anything;
        ability.influences.push_back(
            {&query_tag<LayeredEffect<Game>>, nullptr, assembler_.keep(std::move(effect_))});
    }

private:
    static bool is_active(const Board& board) {
        const LayerUse<Game>& use = board.data();
        const bool on_card = use.row == nullptr || use.row->target;
        if (on_card && !keeps_ability(board.source_traits(), use.row != nullptr ? use.since : Timestamp{}))
            return false;
        const Game& game = board.world().game;
        const Ability<Game>& ability = game.ability(use.ability);
        if (ability.conditions.empty() && ability.hears.empty()) return true;
        const typename Game::Item item{.source = game.ref(board.source()),
                                       .ability = use.ability,
                                       .controller = LayerContext<Game>{board}.you()};
        return all_hold(ability.hears, {game, item}) && ability.conditions_hold({game, item});
    }

    template <Layer In>
    static void apply(const Board& board, Traits& traits) {
        for (const auto& change : board.data().effect->changes)
            if (change.layer == In) change.apply({board}, traits);
    }

    template <std::size_t... Is>
    void act_in_layers(std::index_sequence<Is...> /*layers*/) {
        const auto act = [&](Layer layer, typename Rule::Change change) {
            if (effect_.layers.contains(layer)) effect_.rule = effect_.rule.in(layer, change);
        };
        (act(static_cast<Layer>(Is), &apply<static_cast<Layer>(Is)>), ...);
    }

    Assembler<Game>& assembler_;
    LayeredEffect<Game> effect_{};
};

constexpr auto layered_clause(bool resolved, auto about, auto... changes) {
    static_assert(sizeof...(changes) > 0, "riffle: a layered effect needs a change. Add an `in_layer`.");
    return Clause{[=]<class Game>(Assembler<Game>& assembler) {
        LayerCompiler<Game> compiler{assembler, resolved};
        compiler.cover(about);
        (compiler.add(changes), ...);
        compiler.finish();
    }};
}

}  // namespace detail

namespace effects {

/// A change to a card's traits in one layer, for `layered` and `alter`.
template <class Layer, class Change>
constexpr InLayer<Layer, Change> in_layer(Layer layer, Change change) {
    return {layer, change};
}

/// The cards in play for which `covers(context, traits)` holds. `reads` names the layers that can change
/// that.
template <NamedEnum Layer, class Covers>
constexpr LayerScope<Layer, Covers> cards_whose(Flags<Layer> reads, Covers covers) {
    return {reads, covers};
}

/// A change in the layer `control`: the effect's controller controls the card, until they leave the game.
inline constexpr auto under_your_control =
    in_layer([]<class Layer>(std::type_identity<Layer>) { return Layer::control; },
             [](const auto& context, auto& traits) { traits.controller = context.you(); });

/// A change in the layer `ability`: the card loses the abilities that are printed on it or were granted
/// earlier.
inline constexpr auto without_abilities =
    in_layer([]<class Layer>(std::type_identity<Layer>) { return Layer::ability; },
             [](const auto& context, auto& traits) { traits.abilities_lost = context.since(); });

/// Makes the ability continuous: it changes the traits of `itself`, `its_host` or `cards_whose(...)`.
constexpr auto layered(auto about, auto... changes) {
    return detail::layered_clause(false, about, changes...);
}

/// Changes the traits of the cards selected now, for a while. Losing abilities does not end it.
constexpr auto alter(Selects auto which, auto duration, auto... changes) {
    return grant(which, duration, detail::layered_clause(true, itself, changes...));
}

}  // namespace effects
}  // namespace riffle
