#pragma once

// Binds `Layers` to a game's cards.

#include <riffle/cards/in_play.hpp>
#include <riffle/cards/layered.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/stats/layers.hpp>
#include <riffle/validation/state.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace riffle {

template <class Game>
struct LayerContext;

namespace detail {

template <class Game>
struct LayeredEffect;

// A game, and the last layer that the asker cares for. `only` is set where no other card can matter.
template <class Game>
struct LayeredWorld {
    const Game& game;
    typename Game::Setup::Layer last;
    std::optional<std::span<const CardID>> only{};
    const std::string& name_of(CardID card) const { return game.name_of(card); }
};

template <class Game>
struct LayerUse {
    const LayeredEffect<Game>* effect = nullptr;
    AbilityID ability{};
    Timestamp since{};
    const LastingAbility* row = nullptr;  // Null for a printed ability.
};

template <class Game>
using CardRule = LayerRule<LayeredWorld<Game>, CardID, typename Game::Setup::Traits,
                           typename Game::Setup::Layer, LayerUse<Game>>;

// What a change reads besides the traits that it changes.
enum class LayerReading : std::uint8_t { nothing, context, others };

// What a change of traits compiles to. The ability holds it as its one influence.
template <class Game>
struct LayeredEffect {
    using Traits = typename Game::Setup::Traits;
    using Layer = typename Game::Setup::Layer;
    struct Change {
        Layer layer;
        void (*apply)(const LayerContext<Game>&, Traits&, const void* data);
        const void* data;
    };

    struct Scope {
        bool (*holds)(const LayerContext<Game>&, const Traits&, const void* data) = nullptr;
        const void* data = nullptr;
    };

    CardRule<Game> rule{};
    Flags<Layer> layers{};
    Flags<Layer> reads{};
    Layer first{};
    Reach reach = Reach::anything;
    bool reads_others = false;
    bool resolved = false;  // It comes from a spell or the like, and is no ability of its target.
    Scope covers{};
    std::vector<Change> changes{};
};

// Whether traits keep an ability that was granted at a time, or is printed if that is none.
template <class Traits>
bool keeps_ability([[maybe_unused]] const Traits& traits, [[maybe_unused]] Timestamp granted) {
    if constexpr (declares<Traits>("abilities_lost"))
        return !traits.abilities_lost || (granted && granted > traits.abilities_lost);
    else return true;
}

// Where layers are built, so that they are compiled once. It is empty for a game without them.
template <class Game, bool = HasLayers<Game>>
struct LayerEntry {};
template <class Game>
struct LayerEntry<Game, true> {
    using Traits = typename Game::Setup::Traits;
    RIFFLE_DETAIL_FLATTEN static Traits of(const LayeredWorld<Game>& world, CardID card);
    static LayerBoard<CardID, Traits> all(const LayeredWorld<Game>& world);
};

template <class Game>
struct CardLayerSource {
    using Rule = CardRule<Game>;
    using World = LayeredWorld<Game>;
    using Layer = typename Rule::Layer;
    using Traits = typename Rule::Traits;

    static auto entities(const World& world) {
        CardList<typename Game::Storage> cards;
        if (world.only)
            for (const CardID card : *world.only) cards.push_back(card);
        else for_each_in_play(world.game, [&](CardID card) { cards.push_back(card); });
        return cards;
    }

    static Traits base(const World& world, CardID card) { return world.game.base_traits(card); }

    RIFFLE_DECLARES(adjust);
    static void adjust([[maybe_unused]] const World& world, [[maybe_unused]] CardID card,
                       [[maybe_unused]] Layer layer, [[maybe_unused]] Traits& traits) {
        if constexpr (declares<Game>("adjust_traits")) world.game.adjust_traits(card, layer, traits);
    }

    static void effects(const World& world, typename Rule::Effects& out) {
        for_each_effect(world, [&](const LayerUse<Game>& use, CardID source, CardID target) {
            if (target) out.add_on(target, use.effect->rule, source, use.since, use);
            else out.add(use.effect->rule, source, use.since, use);
        });
    }

    static Traits untouched(const World& world, CardID card) {
        Traits traits = base(world, card);
        for (const Layer layer : enum_values<Layer>) {
            if (layer > world.last) break;
            adjust(world, card, layer, traits);
        }
        return traits;
    }

    // Sources and targets are always on the board. Another card matters only if it can be counted, or can
    // show a dependency: in a layer that is read, between two effects that pick their own cards.
    static bool bystanders_matter(const World& world) {
        Flags<Layer> read;
        Flags<Layer> once;
        Flags<Layer> twice;
        bool counted = false;
        for_each_effect(world, [&](const LayerUse<Game>& use, CardID, CardID target) {
            counted = counted || use.effect->reads_others;
            if (target) return;
            read |= use.effect->reads;
            twice |= once & use.effect->layers;
            once |= use.effect->layers;
        });
        return counted || twice.overlaps(read);
    }

    RIFFLE_DETAIL_NOINLINE static Traits build(World world, CardID card) {
        if (!bystanders_matter(world)) world.only.emplace();
        return LayerEntry<Game>::of(world, card);
    }

    // Visits the cards that `list` lists, and builds layers only for those that need it.
    static void for_each(World world, const auto& list, const auto& visitor) {
        bool any = false;
        bool open = false;
        for_each_effect(world, [&](const LayerUse<Game>&, CardID, CardID target) {
            any = true;
            open = open || !target;
        });
        if (!any) return list([&](CardID card) { visitor(card, untouched(world, card)); });

        CardList<typename Game::Storage> wanted;
        if (open) list([&](CardID card) { wanted.push_back(card); });
        if (!bystanders_matter(world)) world.only.emplace(wanted.data(), wanted.size());
        const auto board = LayerEntry<Game>::all(world);
        list(
            [&](CardID card) { visitor(card, board.contains(card) ? board[card] : untouched(world, card)); });
    }

    // Calls `visitor(use, source, target)`, with no target for an effect that picks its own cards.
    template <class Visitor>
    static void for_each_effect(const World& world, const Visitor& visitor) {
        const Game& game = world.game;
        const auto from_holder = [&](const LayerUse<Game>& use, CardID holder) {
            if (use.effect->reach == Reach::anything) return visitor(use, holder, CardID{});
            const CardID target = use.effect->reach == Reach::itself ? holder : game.place(holder).host;
            if (target) visitor(use, holder, target);
        };
        detail::state_of(game).listeners.for_each(Game::Events::continuous_channel, [&](const auto& entry) {
            if (const auto* effect = effect_of(world, entry.ability))
                from_holder({effect, entry.ability, since(game, entry.card)}, entry.card);
        });
        for (const LastingAbility& row : game.lasting())
            if (const auto* effect = effect_of(world, row.what.ability);
                effect && in_force(game, row, *effect))
                from_holder({effect, row.what.ability, row.since, &row},
                            row.target ? row.target.card : row.source.card);
    }

private:
    static const LayeredEffect<Game>* effect_of(const World& world, AbilityID id) {
        const Ability<Game>& ability =
            (*state_of(world.game).catalog)[id];  // A game that has abilities has a catalog.
        if (ability.influences.empty() || ability.influences[0].query_type != &query_tag<LayeredEffect<Game>>)
            return nullptr;
        const auto* effect = static_cast<const LayeredEffect<Game>*>(ability.influences[0].data);
        return effect->first <= world.last && ability.works_in(world.game.phase().index()) ? effect : nullptr;
    }

    static Timestamp since(const Game& game, CardID card) {
        if constexpr (declares<Game>("effects_since")) return game.effects_since(card);
        else return game.card(card).generation;
    }

    static bool in_force(const Game& game, const LastingAbility& row,
                         [[maybe_unused]] const LayeredEffect<Game>& effect) {
        if (row.what.mode == GrantMode::bars || !(row.target ? game.contains(row.target) : bool{row.source}))
            return false;
        if constexpr (declares<Traits>("controller"))
            if (effect.first == Layer::control && !game.contains(row.what.controller)) return false;
        return row.duration.expiry != Expiry::source_leaves || game.contains(row.source);
    }
};

template <class Game>
auto LayerEntry<Game, true>::of(const LayeredWorld<Game>& world, CardID card) -> Traits {
    return Layers<CardLayerSource<Game>>{world}.of(card);
}

template <class Game>
auto LayerEntry<Game, true>::all(const LayeredWorld<Game>& world) -> LayerBoard<CardID, Traits> {
    return Layers<CardLayerSource<Game>>{world}.all();
}

}  // namespace detail

/// What a layered effect may read. It must not ask the game for traits or controllers, which are being built.
template <class Game>
struct LayerContext {
    /// The traits built so far: `source_traits()`, and `traits_of` and `count` if it is `reading_others`.
    const typename detail::CardRule<Game>::Context& board;

    /// The game.
    const Game& game() const { return board.world().game; }
    /// The card that has the ability.
    CardID source() const { return board.source(); }
    /// The card being changed.
    CardID target() const { return board.target(); }
    /// When the effect began.
    Timestamp since() const { return board.data().since; }
    /// What `with_amount` gave it.
    int amount() const { return board.data().row != nullptr ? board.data().row->what.amount : 0; }

    /// Who controls the effect.
    PlayerID you() const {
        const auto& use = board.data();
        if (use.row != nullptr && (use.effect->resolved || !use.row->target)) return use.row->what.controller;
        if constexpr (detail::declares<typename Game::Setup::Traits>("controller"))
            return board.source_traits().controller;
        else return game().card(source()).controller;
    }
};

/// A card's traits, right in all that the layers up to `last` decide. Outside play they are its base traits.
template <class Game>
RIFFLE_DETAIL_NOINLINE auto
traits_of(const Game& game, CardID card,
          typename Game::Setup::Layer last = enum_values<typename Game::Setup::Layer>.back()) {
    using Source = detail::CardLayerSource<Game>;
    if (!game.place(card).in_play) return game.base_traits(card);
    const typename Source::World world{game, last};
    bool touched = false;
    Source::for_each_effect(
        world, [&](const auto&, CardID, CardID target) { touched = touched || !target || target == card; });
    return touched ? Source::build(world, card) : Source::untouched(world, card);
}

/// Calls `visitor(card, traits)` for each card in play, in time linear in their number. It must move no card.
template <class Game, class Visitor>
RIFFLE_DETAIL_NOINLINE void
for_each_traits(const Game& game, const Visitor& visitor,
                typename Game::Setup::Layer last = enum_values<typename Game::Setup::Layer>.back()) {
    detail::CardLayerSource<Game>::for_each(
        {game, last}, [&](auto each) { for_each_in_play(game, each); }, visitor);
}

/// The same for some of the cards in play.
template <class Game, std::invocable<CardID, const typename Game::Setup::Traits&> Visitor>
RIFFLE_DETAIL_NOINLINE void for_each_traits(const Game& game, std::span<const CardID> cards,
                                            const Visitor& visitor) {
    const auto list = [&](auto each) {
        for (const CardID card : cards) each(card);
    };
    detail::CardLayerSource<Game>::for_each({game, enum_values<typename Game::Setup::Layer>.back()}, list,
                                            visitor);
}

/// A card's base traits, then each effect on it in the order in which it applied.
template <class Game>
Explanation explain_traits(const Game& game, CardID card) {
    using Source = detail::CardLayerSource<Game>;
    const typename Source::World world{game, enum_values<typename Source::Layer>.back()};
    return Layers<Source>{world}.explain(card);
}

}  // namespace riffle
