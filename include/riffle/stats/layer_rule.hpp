#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/flags.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/stats/detail/small_vector.hpp>
#include <riffle/stats/layer_board.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace riffle {

/// What a continuous effect does to `Traits`, layer by layer. It never changes, so keep it outside the game.
template <class WorldType, std::regular EntityType, std::regular TraitsType, detail::NamedEnum LayerType,
          std::semiregular DataType = int>
class LayerRule {
public:
    using World = WorldType;    ///< The world's type.
    using Entity = EntityType;  ///< What has traits.
    using Traits = TraitsType;  ///< What effects change.
    using Layer = LayerType;    ///< The enum of layers, in order.
    using Data = DataType;      ///< What each use of the rule carries.
    class Context;
    class Effects;

    using Condition = bool (*)(const Context&);                     ///< Whether a use is in force.
    using Filter = bool (*)(const Context&, const Traits& target);  ///< Whether it covers an entity.
    using Change = void (*)(const Context&, Traits& target);        ///< What it does in one layer.

    /// One use of a rule. Without a target it is for every entity that the rule's filter accepts.
    struct Effect {
        const LayerRule* rule = nullptr;  ///< What it does.
        Entity source{};                  ///< What it comes from.
        Timestamp timestamp{};            ///< When it began.
        std::optional<Entity> target{};   ///< The one entity that it is on, if it has one.
        Data data{};                      ///< What this use carries.
    };

    /// `name` appears in explanations, and must outlive the rule.
    constexpr explicit LayerRule(std::string_view name = "an effect") : name_{name} {}

    /// Changes the traits built so far in `layer`. A rule may act in several layers, once in each.
    [[nodiscard]] constexpr LayerRule in(Layer layer, Change change) const {
        expects(!layers_.contains(layer), "the rule '{}' already acts in the layer {}", name_, layer);
        LayerRule rule = *this;
        rule.layers_ |= layer;
        rule.changes_[static_cast<std::size_t>(layer)] = change;
        return rule;
    }

    /// Applies only to what `filter` accepts in the rule's first layer, and to just those in the later ones.
    [[nodiscard]] constexpr LayerRule to(Filter filter) const {
        LayerRule rule = *this;
        rule.filter_ = filter;
        return rule;
    }

    /// Begins to apply only if `condition` holds, such as that its source still has the ability.
    [[nodiscard]] constexpr LayerRule when(Condition condition) const {
        LayerRule rule = *this;
        rule.condition_ = condition;
        return rule;
    }

    /// Promises that only `layers` can affect the filter and the changes, so dependencies are found sooner.
    [[nodiscard]] constexpr LayerRule reading(Flags<Layer> layers) const {
        LayerRule rule = *this;
        rule.reads_ = layers;
        return rule;
    }

    /// Allows `Context::traits_of` and `Context::count`; every query then builds the whole board.
    [[nodiscard]] constexpr LayerRule reading_others() const {
        LayerRule rule = *this;
        rule.reads_others_ = true;
        return rule;
    }

    /// Its name in explanations.
    constexpr std::string_view name() const { return name_; }

private:
    template <class>
    friend class detail::LayerRun;

    // A rule that merely changes a fixed target, as a resolved spell does, never waits for another.
    constexpr bool can_depend() const { return filter_ != nullptr || condition_ != nullptr || reads_others_; }

    std::string_view name_;
    std::array<Change, enum_count<Layer>> changes_{};
    Filter filter_ = nullptr;
    Condition condition_ = nullptr;
    Flags<Layer> layers_{};
    Flags<Layer> reads_ = Flags<Layer>::all();
    bool reads_others_ = false;
};

/// What a rule's functions may read. All traits are those built so far, so reading them is no cycle.
template <class W, std::regular E, std::regular T, detail::NamedEnum L, std::semiregular D>
class LayerRule<W, E, T, L, D>::Context {
public:
    /// The world.
    const World& world() const { return consulted().world_; }
    /// What this use of the rule carries.
    const Data& data() const { return consulted().effect_.data; }
    /// What the effect comes from.
    const Entity& source() const { return consulted().effect_.source; }
    /// The source's traits, as built so far.
    const Traits& source_traits() const { return board_.begin()[consulted().source_].traits; }
    /// The entity being filtered or changed; in a condition, the source.
    const Entity& target() const { return board_.begin()[consulted().target_].entity; }

    // For what all uses of the rule have in common.
    const Data& riffle_common_data() const { return effect_.data; }

    /// Another entity's traits, for a rule that is `reading_others`.
    const Traits& traits_of(const Entity& entity) const { return others()[entity]; }

    /// How many of the listed entities pass `test(entity, traits)`, for a rule that is `reading_others`.
    template <std::predicate<const Entity&, const Traits&> Test>
    int count(Test test) const {
        int passed = 0;
        const auto* const rows = others().begin();
        for (std::size_t row = 0; row < listed_; ++row)
            passed += test(rows[row].entity, rows[row].traits) ? 1 : 0;
        return passed;
    }

private:
    template <class>
    friend class detail::LayerRun;
    using Board = LayerBoard<Entity, Traits, detail::layer_room<W>>;

    Context(const World& world, const Board& board, std::size_t listed, const Effect& effect,
            std::size_t source, std::size_t target)
        : world_{world}, board_{board}, effect_{effect}, listed_{listed}, source_{source}, target_{target} {}

    const Context& consulted() const {
        consulted_ = true;
        return *this;
    }

    const Board& others() const {
        expects(effect_.rule->reads_others_,
                "the rule '{}' reads other entities. Add .reading_others() to it.", effect_.rule->name_);
        return consulted().board_;
    }

    const World& world_;
    const Board& board_;
    const Effect& effect_;
    std::size_t listed_;
    std::size_t source_;
    std::size_t target_;
    mutable bool consulted_ = false;
};

/// The effects at work in a world. Of two with one timestamp, the one added first applies first.
template <class W, std::regular E, std::regular T, detail::NamedEnum L, std::semiregular D>
class LayerRule<W, E, T, L, D>::Effects {
public:
    /// Adds an effect on every entity that the rule accepts.
    void add(const LayerRule& rule, const Entity& source, Timestamp timestamp, Data data = {}) {
        list_.push_back({&rule, source, timestamp, std::nullopt, std::move(data)});
    }

    /// Adds an effect on one entity.
    void add_on(const Entity& target, const LayerRule& rule, const Entity& source, Timestamp timestamp,
                Data data = {}) {
        list_.push_back({&rule, source, timestamp, target, std::move(data)});
    }

    // A temporary rule would be gone before it applied.
    void add(const LayerRule&&, const Entity&, Timestamp, Data = {}) = delete;
    void add_on(const Entity&, const LayerRule&&, const Entity&, Timestamp, Data = {}) = delete;

    bool empty() const { return list_.empty(); }
    const Effect* begin() const { return list_.begin(); }
    const Effect* end() const { return list_.end(); }

private:
    detail::SmallVector<Effect, 8 + detail::layer_room<W>> list_;
};

}  // namespace riffle
