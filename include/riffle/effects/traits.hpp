#pragma once

// Changes of a card's traits, which `modifies` and `modify` put through the layers.

#include <riffle/cards/card_layers.hpp>
#include <riffle/effects/conditions.hpp>

namespace riffle {

namespace detail {

template <class T>
concept ChangeOfTraits = requires { typename T::RiffleChange; };

template <class T>
concept LayerScope = requires { typename T::RiffleScope; };

template <class Spell>
struct Change : Structure<Spell> {
    using RiffleChange = void;
};

template <class Spell>
struct Scope : Structure<Spell> {
    using RiffleScope = void;
};

// `Layer` is an enumerator, or a function that finds one in the game's enum.
template <class Layer, class Edit>
struct InLayer : operators::Operand {
    using RiffleStructure = void;
    using RiffleChange = void;

    Layer layer;
    Edit edit;
    bool reads_others = false;

    // Lets it read the traits of all cards in play, through `context.board`.
    constexpr InLayer reading_others() const { return {{}, layer, edit, true}; }

    template <class Game>
    void riffle_spell(TreeBuilder<Game>& out) const {
        static_assert(HasLayers<Game>, "riffle: this game has no layers. Give its setup `using Layers = "
                                       "riffle::Layered<Traits, Layer>;`.");
        using Traits = typename Game::Setup::Traits;
        constexpr bool reads = !std::invocable<const Edit&, Traits&>;
        out.open("in_layer(constant, function): change", Op::in_layer);
        if constexpr (std::is_enum_v<Layer>) out.describe(typename Game::Setup::Layer{layer});
        else out.describe(layer(std::type_identity<typename Game::Setup::Layer>{}));
        out.describe(edit);
        out.word().number = static_cast<int>(reads_others ? LayerReading::others
                                             : reads      ? LayerReading::context
                                                          : LayerReading::nothing);
        out.close();
        const auto apply = []([[maybe_unused]] const LayerContext<Game>& context, Traits& traits,
                              const void* data) {
            if constexpr (reads) (*static_cast<const Edit*>(data))(context, traits);
            else (*static_cast<const Edit*>(data))(traits);
        };
        out.attach(+apply, edit);
    }
};

namespace operators {

// Both changes, as one effect.
template <ChangeOfTraits A, ChangeOfTraits B>
constexpr auto operator&&(A a, B b) {
    auto spell = detail::spelling("and(change, change): change", Op::changes, detail::as_constant(a),
                                  detail::as_constant(b));
    return Change<decltype(spell)>{Structure{spell}};
}

}  // namespace operators

}  // namespace detail

namespace effects {

/// A change to a card's traits in one layer: `edit(traits)` or `edit(context, traits)`. Join several with
/// `&&`.
template <class Layer, class Edit>
constexpr auto in_layer(Layer layer, Edit edit) {
    return detail::InLayer<Layer, Edit>{{}, layer, edit};
}

/// The cards in play for which `covers(context, traits)` holds. `reads` names the layers that can change
/// that.
template <detail::NamedEnum Layer, class Covers>
constexpr auto cards_whose(Flags<Layer> reads, Covers covers) {
    auto spell = [=]<class Game>(detail::TreeBuilder<Game>& out) {
        out.open("cards_whose(constant, function): scope", detail::Op::cards_whose);
        out.describe(reads);
        out.describe(covers);
        for (const Layer layer : reads) out.word().number |= std::int64_t{1} << static_cast<int>(layer);
        out.close();
        const auto holds = [](const LayerContext<Game>& context, const typename Game::Setup::Traits& traits,
                              const void* data) -> bool {
            return (*static_cast<const Covers*>(data))(context, traits);
        };
        out.attach(+holds, covers);
    };
    return detail::Scope<decltype(spell)>{detail::Structure{spell}};
}

/// A change in the layer `control`: the effect's controller controls the card, until they leave the game.
inline constexpr auto under_your_control =
    word("under_your_control: change",
         in_layer([]<class Layer>(std::type_identity<Layer>) { return Layer::control; },
                  [](const auto& context, auto& traits) { traits.controller = context.you(); }));

/// A change in the layer `ability`: the card loses the abilities that are printed on it or were granted
/// earlier.
inline constexpr auto without_abilities =
    word("without_abilities: change",
         in_layer([]<class Layer>(std::type_identity<Layer>) { return Layer::ability; },
                  [](const auto& context, auto& traits) { traits.abilities_lost = context.since(); }));

}  // namespace effects

}  // namespace riffle
