#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/flags.hpp>
#include <riffle/stats/detail/dependency.hpp>
#include <riffle/stats/detail/layer_reach.hpp>
#include <riffle/stats/detail/small_vector.hpp>
#include <riffle/stats/detail/text.hpp>
#include <riffle/stats/explanation.hpp>
#include <riffle/stats/layer_board.hpp>
#include <riffle/stats/layer_rule.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail {

RIFFLE_DETAIL_CONTRACT(LayerSourceContract, "this source of layers", "Rule entities base effects", adjust);

// Traits taken by value would be changed to no effect.
template <class T, class Traits>
concept Adjusts =
    requires(const typename T::Rule::World& world, const typename T::Rule::Entity& entity,
             typename T::Rule::Layer layer, Traits& traits) { T::adjust(world, entity, layer, traits); };

template <class T>
constexpr bool checked_layer_source() {
    using Traits = typename T::Rule::Traits;
    static_assert(LayerSourceContract::holds<T>());
    RIFFLE_DETAIL_SIGNATURE(
        adjust, "static void adjust(const World&, Entity, Layer, Traits&)",
        requires { requires Adjusts<T, Traits> && !Adjusts<T, const Traits>; });
    return true;
}

/// One pass through the layers, over the whole board or over just what one entity's traits hang on.
template <class Source>
class LayerRun {
    using Rule = typename Source::Rule;
    using World = typename Rule::World;
    using Entity = typename Rule::Entity;
    using Traits = typename Rule::Traits;
    using Layer = typename Rule::Layer;
    using Effect = typename Rule::Effect;
    static constexpr std::size_t room = layer_room<World>;

public:
    using Board = LayerBoard<Entity, Traits, room>;

    explicit LayerRun(const World& world) : world_{world} { Source::effects(world, effects_); }

    /// The traits of one entity; each step that changes them goes into `lines`, unless that is null.
    template <class Base>
    Traits one(const Entity& entity, const Base& base, std::vector<Contribution>* lines) {
        if (needs_whole_board()) seat_listed(base);
        watched_ = seat(entity, base);
        lines_ = lines;
        if (lines_ != nullptr) lines_->push_back({"base", text_of(traits(watched_)), {}, {}});
        enlist(base);
        run();
        return std::move(traits(watched_));
    }

    template <class Base>
    Board all(const Base& base) {
        seat_listed(base);
        enlist(base);
        run();
        return std::move(board_);
    }

private:
    static constexpr std::size_t no_row = static_cast<std::size_t>(-1);
    static constexpr std::size_t few = 4;  // Effects in a layer.

    struct Live {
        const Effect* effect;
        std::size_t source;
        std::size_t target;  // `no_row` if the effect has none.
        bool begun = false;
        std::size_t scope_begin = 0;  // Once it has begun: its rows, ascending, in `scopes_`.
        std::size_t scope_end = 0;

        const Rule& rule() const { return *effect->rule; }
    };

    struct Changed {
        std::size_t row;
        Traits traits;
    };
    using Changes = SmallVector<Changed, room>;

    // Whether what some effect applies to can hang on another in its layer: any entity might show that.
    bool needs_whole_board() const {
        Flags<Layer> used;
        Flags<Layer> shared;
        Flags<Layer> open;
        for (const Effect& effect : effects_) {
            const Rule& rule = *effect.rule;
            if (rule.reads_others_) return true;
            shared |= used & rule.layers_;
            used |= rule.layers_;
            if (!effect.target && rule.can_depend()) open |= rule.layers_ & rule.reads_;
        }
        return open.overlaps(shared);
    }

    template <class Base>
    std::size_t seat(const Entity& entity, const Base& base) {
        const std::size_t row = board_.find(entity);
        if (row == board_.size()) board_.add(entity, base(entity));
        return row;
    }

    template <class Base>
    RIFFLE_DETAIL_FLATTEN void seat_listed(const Base& base) {
        for (const auto& entity : Source::entities(world_)) seat(entity, base);
        listed_ = board_.size();
        whole_ = true;
    }

    // Takes in the effects that can reach a seated entity. Their sources are seated, which may bring more.
    template <class Base>
    void enlist(const Base& base) {
        for (std::size_t seated = no_row; seated != board_.size();) {
            seated = board_.size();
            live_.clear();
            for (const Effect& effect : effects_) {
                if (!whole_ && effect.target && !board_.contains(*effect.target)) continue;
                const std::size_t source = seat(effect.source, base);
                live_.push_back({&effect, source, effect.target ? seat(*effect.target, base) : no_row});
            }
            if (whole_) break;
        }
        std::sort(live_.begin(), live_.end(), [](const Live& a, const Live& b) {
            return a.effect->timestamp != b.effect->timestamp ? a.effect->timestamp < b.effect->timestamp
                                                              : a.effect < b.effect;
        });
    }

    RIFFLE_DETAIL_NOINLINE void run() {
        SmallVector<Live*, 8 + room> in_layer;
        for (const Layer layer : enum_values<Layer>) {
            if constexpr (requires { world_.riffle_last; })
                if (layer > world_.riffle_last) return;
            layer_ = layer;
            in_layer.clear();
            for (Live& live : live_)
                if (change_of(live) != nullptr) in_layer.push_back(&live);
            reach_.reset();
            if (in_layer.size() > few && board_.size() > room) survey({in_layer.begin(), in_layer.end()});
            for (Live** first = in_layer.begin(); first != in_layer.end(); ++first) {
                Live** const chosen = first + next_of({first, in_layer.end()});
                std::rotate(first, chosen, chosen + 1);
                apply(**first);
            }
            finish_layer();
        }
    }

    RIFFLE_DETAIL_NOINLINE void survey(std::span<Live* const> in_layer) {
        auto& reach = reach_.emplace(board_.size());
        for (const Live* live : in_layer) {
            if (live->target != no_row) {
                reach.aimed_at[live->target].push_back(live);
                continue;
            }
            const Rule& rule = live->rule();
            if (!live->begun && reach.candidates.contains(&rule)) continue;
            if (!live->begun && rule.filter_ != nullptr && !rule.reads_.contains(layer_) && active(*live))
                reach.candidates[&rule] = rows_not_turned_down(*live);
            for_each_candidate(*live, [&](std::size_t row) { reach.exposed[row] = true; });
        }
    }

    // What the filter refuses without a look at its context, it refuses for every use of the rule.
    std::vector<std::size_t> rows_not_turned_down(const Live& live) const {
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < board_.size(); ++row) {
            const auto asked = context(live, row);
            if (live.rule().filter_(asked, board_.rows_[row].traits) || asked.consulted_) rows.push_back(row);
        }
        return rows;
    }

    // Whether the survey shows that nothing in the layer bears on an effect.
    bool stands_apart(const Live& live) {
        const bool reads = live.rule().reads_.contains(layer_);
        if (live.rule().reads_others_ || (reads && live.target == no_row)) return false;
        const auto undisturbed = [&](std::size_t row) {
            const auto awaited = [&](const Live* other) { return other != &live && depends(live, *other); };
            const auto& aimed = reach_->aimed_at[row];
            return !reach_->exposed[row] && std::none_of(aimed.begin(), aimed.end(), awaited);
        };
        return undisturbed(live.source) && (!reads || undisturbed(live.target));
    }

    // Dependencies are looked for again after each effect, which may have made or ended some.
    std::size_t next_of(std::span<Live* const> waiting) {
        const Live& oldest = *waiting.front();
        const auto awaited = [&](const Live* other) { return depends(oldest, *other); };
        if (!oldest.rule().can_depend() || (reach_ && stands_apart(oldest))) return 0;
        if (std::none_of(waiting.begin() + 1, waiting.end(), awaited)) return 0;
        const auto edge = [&](std::size_t a, std::size_t b) { return depends(*waiting[a], *waiting[b]); };
        return DependencyOrder<decltype(edge), room>{waiting.size(), edge}.next();
    }

    void apply(Live& live) {
        if (!active(live)) return;
        Changes changes;
        const std::size_t scope_begin = scopes_.size();
        const bool locks = !live.begun && live.rule().layers_ != layer_;
        for_each_candidate(live, [&](std::size_t row) {
            if (!covers(live, row)) return;
            changes.push_back({row, changed(live, row, traits(row))});
            if (locks) scopes_.push_back(row);
        });
        if (locks) live = {live.effect, live.source, live.target, true, scope_begin, scopes_.size()};
        exchange(changes);
        if (lines_ != nullptr && touches(changes, watched_))
            write(std::string{live.rule().name_} + " of " + name_in(world_, live.effect->source));
    }

    void finish_layer() {
        static_assert(checked_layer_source<Source>());
        if constexpr (declares<Source>("adjust")) {
            const auto before = lines_ != nullptr ? std::optional<Traits>{traits(watched_)} : std::nullopt;
            for (auto& row : board_.rows_)
                Source::adjust(world_, std::as_const(row.entity), layer_, row.traits);
            if (before && !(*before == traits(watched_))) write("its own");
        }
    }

    // Whether applying `other` first would change if `live` exists, what it applies to or what it does.
    bool depends(const Live& live, const Live& other) {
        const Rule& rule = live.rule();
        const bool reads = rule.reads_.contains(layer_);
        const bool may_end = rule.condition_ != nullptr && !live.begun;
        if (!rule.can_depend() || !(reads || may_end)) return false;

        Changes changes = trial_of(other, live, reads);
        if (changes.empty()) return false;
        const bool was_active = active(live);
        exchange(changes);
        const bool is_active = active(live);
        exchange(changes);
        if (was_active != is_active) return true;
        return was_active && reads && acts_differently(live, changes);
    }

    // What `other` would change, of all that `reader` can see.
    Changes trial_of(const Live& other, const Live& reader, bool reads) {
        Changes changes;
        if (!active(other)) return changes;
        const auto attempt = [&](std::size_t row) {
            if (!covers(other, row)) return;
            Traits after = changed(other, row, traits(row));
            if (!(after == traits(row))) changes.push_back({row, std::move(after)});
        };
        if (reader.rule().reads_others_ || (reads && reader.target == no_row)) {
            for_each_candidate(other, attempt);
        } else {
            attempt(reader.source);
            if (reads && reader.target != reader.source) attempt(reader.target);
        }
        return changes;
    }

    bool acts_differently(const Live& live, Changes& changes) {
        // What the effect would make of each row as it stands, or nothing where it does not apply.
        SmallVector<Changed, room> inputs;
        if (live.rule().reads_others_ || touches(changes, live.source))
            for_each_candidate(live, [&](std::size_t row) { inputs.push_back({row, traits(row)}); });
        else
            for (const Changed& change : changes) inputs.push_back({change.row, traits(change.row)});
        const auto outcome = [&](const Changed& input) -> std::optional<Traits> {
            if (!covers(live, input.row)) return std::nullopt;
            return changed(live, input.row, input.traits);
        };

        SmallVector<std::optional<Traits>, room> before;
        for (const Changed& input : inputs) before.push_back(outcome(input));
        exchange(changes);
        const bool same =
            std::equal(inputs.begin(), inputs.end(), before.begin(),
                       [&](const Changed& input, const auto& was) { return outcome(input) == was; });
        exchange(changes);
        return !same;
    }

    template <class Visitor>
    void for_each_candidate(const Live& live, Visitor visit) const {
        if (live.target != no_row) {
            visit(live.target);
        } else if (live.begun) {
            for (std::size_t i = live.scope_begin; i < live.scope_end; ++i) visit(scopes_.begin()[i]);
        } else if (reach_ && reach_->candidates.contains(&live.rule())) {
            for (const std::size_t row : reach_->candidates.at(&live.rule())) visit(row);
        } else {
            for (std::size_t row = 0; row < board_.size(); ++row) visit(row);
        }
    }

    bool active(const Live& live) const {
        const auto condition = live.rule().condition_;
        return live.begun || condition == nullptr || condition(context(live, live.source));
    }

    bool covers(const Live& live, std::size_t row) const {
        if (live.target != no_row && live.target != row) return false;
        if (live.begun)
            return std::binary_search(scopes_.begin() + live.scope_begin, scopes_.begin() + live.scope_end,
                                      row);
        const auto filter = live.rule().filter_;
        return filter == nullptr || filter(context(live, row), board_.rows_[row].traits);
    }

    Traits changed(const Live& live, std::size_t row, Traits built) const {
        change_of(live)(context(live, row), built);
        return built;
    }

    // Puts all the changes in at once, and keeps what they replace: a second call undoes the first.
    void exchange(Changes& changes) {
        for (Changed& change : changes) std::swap(change.traits, traits(change.row));
    }

    static bool touches(const Changes& changes, std::size_t row) {
        return std::any_of(changes.begin(), changes.end(),
                           [&](const Changed& change) { return change.row == row; });
    }

    void write(std::string source) {
        lines_->push_back(
            {std::move(source), "makes " + text_of(traits(watched_)), std::string{enum_name(layer_)}, {}});
    }

    auto change_of(const Live& live) const { return live.rule().changes_[static_cast<std::size_t>(layer_)]; }
    Traits& traits(std::size_t row) { return board_.rows_[row].traits; }
    typename Rule::Context context(const Live& live, std::size_t row) const {
        return {world_, board_, listed_, *live.effect, live.source, row};
    }

    const World& world_;
    typename Rule::Effects effects_;
    Board board_;
    SmallVector<Live, 8 + room> live_;
    SmallVector<std::size_t, 2 * room> scopes_;
    std::optional<LayerReach<Rule, Live>> reach_;
    std::size_t listed_ = 0;
    std::size_t watched_ = no_row;
    std::vector<Contribution>* lines_ = nullptr;
    Layer layer_{};
    bool whole_ = false;
};

}  // namespace riffle::detail
