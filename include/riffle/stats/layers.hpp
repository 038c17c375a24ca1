#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/revision.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/collector.hpp>
#include <riffle/stats/detail/layer_run.hpp>
#include <riffle/stats/detail/text.hpp>
#include <riffle/stats/explanation.hpp>
#include <riffle/stats/layer_board.hpp>
#include <riffle/stats/layer_rule.hpp>
#include <riffle/stats/modifier.hpp>
#include <riffle/stats/stat.hpp>

#include <concepts>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace riffle {

namespace detail {

// Lists a world's entities and the effects at work in it, for the `LayerRule` that it names `Rule`.
template <class S>
concept LayerEffectSource = requires(const typename S::Rule::World& world, typename S::Rule::Effects& out,
                                     decltype(S::entities(world))& entities) {
    { *std::begin(entities) } -> std::convertible_to<typename S::Rule::Entity>;
    S::effects(world, out);
};

// Also gives each entity's traits before any effect. It may add `adjust(world, entity, layer, traits)`.
template <class S>
concept LayerSource = LayerEffectSource<S> &&
                      requires(const typename S::Rule::World& world, const typename S::Rule::Entity& entity) {
                          { S::base(world, entity) } -> std::convertible_to<typename S::Rule::Traits>;
                      };

}  // namespace detail

/// Works out traits from effects whose order matters: by layer, then by dependency, then by timestamp.
template <detail::LayerSource Source>
class Layers {
public:
    using World = typename Source::Rule::World;    ///< The world's type.
    using Entity = typename Source::Rule::Entity;  ///< What has traits.
    using Traits = typename Source::Rule::Traits;  ///< What effects change.
    /// The traits of all entities.
    using Board = LayerBoard<Entity, Traits, detail::layer_room<World>>;

    constexpr explicit Layers(const World& world) : world_{&world} {}
    explicit Layers(const World&&) = delete;

    /// One entity's traits. This builds the whole board only if the order of some effects may hang on it.
    [[nodiscard]] Traits of(const Entity& entity) const { return Run{*world_}.one(entity, base(), nullptr); }

    /// The traits of every entity, source and target, in time linear in their number.
    [[nodiscard]] Board all() const { return Run{*world_}.all(base()); }

    /// The entity's base traits, then each effect on it in the order in which it applied.
    [[nodiscard]] Explanation explain(const Entity& entity) const {
        Explanation explanation;
        explanation.query = detail::name_in(*world_, entity);
        explanation.value = detail::text_of(Run{*world_}.one(entity, base(), &explanation.contributions));
        return explanation;
    }

private:
    using Run = detail::LayerRun<Source>;

    auto base() const {
        return [this](const Entity& entity) -> Traits { return Source::base(*world_, entity); };
    }

    const World* world_;
};

/// Remembers every entity's traits until the world is next edited; use one on each thread.
template <detail::LayerSource Source>
class LayerCache {
public:
    using World = typename Layers<Source>::World;  ///< The world's type.

    /// As `Layers::of`.
    template <detail::RevisionOf<World> Holder>
    [[nodiscard]] typename Layers<Source>::Traits of(const Holder& world,
                                                     const typename Layers<Source>::Entity& entity) {
        const Layers<Source> layers{world.get()};
        if (world.revision() == detail::Revision::none) return layers.of(entity);
        if (world.revision() != revision_ || board_.size() == 0) {
            board_ = layers.all();
            revision_ = world.revision();
        }
        return board_.contains(entity) ? board_[entity] : layers.of(entity);
    }

private:
    typename Layers<Source>::Board board_;
    detail::Revision revision_ = detail::Revision::none;
};

/// An `IntrinsicStream` that passes the stat `Base` through `Source`'s layers to give the stat `Final`.
template <Stat Final, Stat Base, detail::LayerEffectSource Source>
struct LayeredStream {
    static constexpr std::string_view riffle_name = detail::type_name<Source>();

    template <CollectorOf<Final> Out>
    RIFFLE_DETAIL_NOINLINE static void stream(const typename Out::World& world,
                                              const typename Out::Subject& entity, Out& out) {
        using Traits = typename Source::Rule::Traits;
        static_assert(std::same_as<detail::QueryOf<Final>, Unqualified> &&
                          std::same_as<detail::QueryOf<Base>, Unqualified>,
                      "riffle: layers build one value for an entity, so their stats take no flags. "
                      "Add qualified modifiers to a stat that reads the layered one.");
        const auto base = [&](const typename Out::Subject& of) -> Traits { return out.value(Base{}, of); };
        std::vector<detail::Contribution> steps;
        const Traits built =
            detail::LayerRun<Source>{world}.one(entity, base, out.explaining() ? &steps : nullptr);
        for (detail::Contribution& step : steps) out.note(std::move(step));
        out.apply(detail::BaseOperation<Final>{built});
    }
};

}  // namespace riffle
