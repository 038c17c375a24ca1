#pragma once

// Binds `Layers` to a game's cards.

#include <riffle/cards/in_play.hpp>
#include <riffle/cards/layered.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/stats/detail/known_traits.hpp>
#include <riffle/stats/layers.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace riffle {

template <class Game>
struct LayerContext;

namespace detail {

template <class Game>
struct LayeredEffect;

// A game, and the last layer that the asker cares for.
template <class Game>
struct LayeredWorld {
    using Layer = typename Game::Setup::Layer;
    static constexpr Capacity limits = Game::Storage::capacity;
    static constexpr std::size_t riffle_room =
        Game::Storage::grows
            ? 32
            : std::clamp<std::size_t>(limits.listeners + limits.lasting + limits.cards, 8, 128);

    const Game& riffle_game;  // Only for what the engine keeps. All else is read through `read_in`.
    Layer riffle_last = enum_values<Layer>.back();
    KnownTraits<Game>* notes = nullptr;
    Dependent<Game, std::optional<std::span<const CardID>>> only{};  // Set where no other card can matter.

    const Game& read_in(Layer layer) const {
        if (notes != nullptr)
            notes->first_unnoted = (std::min)(notes->first_unnoted, static_cast<std::size_t>(layer));
        return riffle_game;
    }

    void read_age_in(Layer layer) const {
        if (notes != nullptr)
            notes->first_aged = (std::min)(notes->first_aged, static_cast<std::size_t>(layer));
    }

    const std::string& name_of(CardID card) const { return riffle_game.name_of(card); }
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

template <class Game>
struct CardLayerSource {
    using Rule = CardRule<Game>;
    using World = LayeredWorld<Game>;
    using Layer = typename Rule::Layer;
    using Traits = typename Rule::Traits;

    static auto entities(const World& world) {
        SmallVector<CardID, World::riffle_room> cards;
        if (world.only)
            for (const CardID card : *world.only) cards.push_back(card);
        else for_each_in_play(world.riffle_game, [&](CardID card) { cards.push_back(card); });
        return cards;
    }

    static Traits base(const World& world, CardID card) { return world.riffle_game.base_traits(card); }

    RIFFLE_DECLARES(adjust);
    static void adjust(const World& world, CardID card, Layer layer, Traits& traits) {
        finish(world.riffle_game, card, layer, traits,
               world.notes != nullptr ? world.notes->find(card) : nullptr);
    }

    // Ends a layer for a card, and notes what it came to if it has a row.
    RIFFLE_DETAIL_HOT static void finish([[maybe_unused]] const Game& game, [[maybe_unused]] CardID card,
                                         Layer layer, Traits& traits,
                                         typename KnownTraits<Game>::Row* row = nullptr) {
        const auto index = static_cast<std::size_t>(layer);
        if constexpr (declares<Game>("adjust_traits")) {
            if (adjusted_layers<Game>.contains(layer)) {
                if (row != nullptr) row->unadjusted[KnownTraits<Game>::adjustments_before[index]] = traits;
                game.adjust_traits(card, layer, traits);
            }
        }
        if (row != nullptr) row->after[index] = traits;
    }

    static void effects(const World& world, typename Rule::Effects& out) {
        for_each_effect(world, [&](const LayerUse<Game>& use, CardID source, CardID target) {
            if (target) out.add_on(target, use.effect->rule, source, use.since, use);
            else out.add(use.effect->rule, source, use.since, use);
        });
    }

    RIFFLE_DETAIL_FLATTEN static Traits untouched(const Game& game, CardID card, Layer last,
                                                  typename KnownTraits<Game>::Row* row = nullptr) {
        Traits traits = game.base_traits(card);
        [&]<std::size_t... Is>(std::index_sequence<Is...>) {
            ((static_cast<Layer>(Is) <= last ? finish(game, card, static_cast<Layer>(Is), traits, row)
                                             : void()),
             ...);
        }(std::make_index_sequence<enum_count<Layer>>{});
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

    // Calls `visitor(use, source, target)`, with no target for an effect that picks its own cards.
    template <class Visitor>
    static void for_each_effect(const World& world, const Visitor& visitor) {
        const Game& game = world.riffle_game;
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
        const Ability<Game>& ability = world.riffle_game.riffle_ability(id);
        if (!ability.in_layers) return nullptr;
        const auto* effect = static_cast<const LayeredEffect<Game>*>(ability.influences[0].data);
        if (effect->first > world.riffle_last) return nullptr;
        return ability.phases == UINT64_MAX || ability.works_in(world.read_in(effect->first).phase().index())
                   ? effect
                   : nullptr;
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

}  // namespace detail

}  // namespace riffle
