#pragma once

// Gives cards' traits: from what the match knows if that can be vouched for, and else from the layers.

#include <riffle/cards/detail/layer_source.hpp>
#include <riffle/core/detail/function_ref.hpp>
#include <riffle/stats/detail/known_traits.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

namespace riffle::detail {

// It is compiled once, and is empty for a game without layers.
template <class Game, bool = HasLayers<Game>>
class LayerEntry {};

template <class Game>
class LayerEntry<Game, true> {
public:
    using Traits = typename Game::Setup::Traits;
    using Layer = typename Game::Setup::Layer;
    using Known = KnownTraits<Game>;
    using Cards = Dependent<Game, std::optional<std::span<const CardID>>>;  // None for all that are in play.

    // Keeps the rows from being built again while it lives.
    class Pin {
    public:
        explicit Pin(Known& known) : known_{known}, was_{std::exchange(known.pinned, true)} {}
        Pin(const Pin&) = delete;
        Pin& operator=(const Pin&) = delete;
        ~Pin() { known_.pinned = was_; }

    private:
        Known& known_;
        bool was_;
    };

    RIFFLE_DETAIL_NOINLINE static Traits of(const Game& game, CardID card, Layer last);

    // What the match knows, if it is right for these cards through a layer, or is worth making so.
    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static Known* vouched_for(const Game& game, Cards cards,
                                                                           Layer last);

    RIFFLE_DETAIL_NOINLINE static Traits afresh(const Game& game, CardID card, Layer last);
    RIFFLE_DETAIL_NOINLINE static void each_afresh(const Game& game, Cards cards, Layer last,
                                                   FunctionRef<void(CardID, const Traits&)> visitor);

private:
    using Source = CardLayerSource<Game>;
    using World = LayeredWorld<Game>;
    using Row = typename Known::Row;

    static constexpr std::size_t first_adjusted =
        adjusted_layers<Game>.empty() ? Known::layers
                                      : static_cast<std::size_t>(*adjusted_layers<Game>.begin());

    static constexpr bool has_own_base = declares<Game>("base_traits");

    // A rule that changes a card and asks about it, again and again, must not build a large table each time.
    static constexpr std::size_t rows_for_a_miss = 24;

    RIFFLE_DETAIL_NOINLINE static void build(const Game& game, Known& known);

    static bool ages_hold([[maybe_unused]] const Game& game, [[maybe_unused]] const Known& known) {
        if constexpr (declares<Game>("effects_since"))
            for (const auto& age : known.ages)
                if (game.effects_since(age.card) != age.since) return false;
        return true;
    }

    static bool adjustments_hold(const Game& game, const Row& row, Layer last) {
        for (const Layer layer : adjusted_layers<Game>) {
            if (layer > last) break;
            const auto index = static_cast<std::size_t>(layer);
            Traits traits = row.unadjusted[Known::adjustments_before[index]];
            Source::finish(game, row.card, layer, traits);
            if (!(traits == row.after[index])) return false;
        }
        return true;
    }

    static bool answers_hold(const Game& game, const Known& known, Cards cards, Layer last) {
        const auto index = static_cast<std::size_t>(last);
        if (index >= known.first_aged && !ages_hold(game, known)) return false;
        if (index < first_adjusted) return true;
        if (!cards || known.entangled) {
            for (const Row& row : known.rows)
                if (!adjustments_hold(game, row, last)) return false;
        } else {
            for (const CardID card : *cards)
                if (const Row* row = known.find(card); row != nullptr && !adjustments_hold(game, *row, last))
                    return false;
        }
        return true;
    }

    static void note(Known& known, const LayerUse<Game>& use, CardID source, CardID target) {
        if constexpr (declares<Game>("effects_since"))
            if (use.row == nullptr) known.ages.push_back({source, use.since});
        // A card outside play has no row, so nothing would notice a change in its adjustments.
        const bool noted = known.find(source) != nullptr && (!target || known.find(target) != nullptr);
        for (const Layer layer : use.effect->layers) {
            const auto index = static_cast<std::size_t>(layer);
            if (index <= first_adjusted) continue;
            if (!noted) known.first_unnoted = (std::min)(known.first_unnoted, index);
            known.entangled = known.entangled || source != target || use.effect->reads_others;
        }
    }
};

template <class Game>
auto LayerEntry<Game, true>::of(const Game& game, CardID card, Layer last) -> Traits {
    if (!game.place(card).in_play) return game.base_traits(card);
    if (const Known* known = vouched_for(game, std::span<const CardID>{&card, 1}, last))
        if (const Row* row = known->find(card)) return row->after[static_cast<std::size_t>(last)];
    return afresh(game, card, last);
}

template <class Game>
auto LayerEntry<Game, true>::vouched_for(const Game& game, Cards cards, Layer last) -> Known* {
    Known* const known = Known::of(game);
    const auto index = static_cast<std::size_t>(last);
    if (known == nullptr || index < known->sure) return known;
    if (known->still) cards.reset();
    const bool few = cards && cards->size() * rows_for_a_miss < known->rows.size();
    if (known->built) {
        const bool noted = index < known->first_unnoted;
        if (cards && (!noted || (known->entangled && index >= first_adjusted)) && (few || cards->size() == 1))
            return nullptr;
        if (noted && answers_hold(game, *known, cards, last)) {
            if (known->still) known->sure = index + 1;
            return known;
        }
        known->forget();
    }
    if (known->pinned || (few && (known->missed += cards->size()) * rows_for_a_miss < known->rows.size()))
        return nullptr;
    build(game, *known);
    return known;
}

template <class Game>
void LayerEntry<Game, true>::build(const Game& game, Known& known) {
    const Pin pin{known};
    for (const Row& row : known.rows) known.by_card[row.card.index()] = nullptr;
    known.by_card.resize(game.cards().size());
    std::size_t count = 0;
    for_each_in_play(game, [&](CardID card) {
        if (count == known.rows.size()) known.rows.emplace_back();
        known.rows[count++].card = card;
    });
    known.rows.resize(count);
    for (Row& row : known.rows) known.by_card[row.card.index()] = &row;

    known.ages.clear();
    known.entangled = false;
    known.first_aged = Known::layers;
    known.first_unnoted = has_own_base ? 0 : Known::layers;
    World world{.riffle_game = game, .notes = &known};
    Flags<Layer> used;
    bool open = false;
    Source::for_each_effect(world, [&](const LayerUse<Game>& use, CardID source, CardID target) {
        note(known, use, source, target);
        // Ages order the effects of one layer.
        if (const Flags<Layer> shared = used & use.effect->layers; !shared.empty())
            world.read_age_in(*shared.begin());
        used |= use.effect->layers;
        open = open || !target || use.effect->reads_others;
    });
    // Unless an effect picks its own cards, the layers need only their sources and targets.
    if (!open) {
        for (Row& row : known.rows) Source::untouched(game, row.card, enum_values<Layer>.back(), &row);
        world.only.emplace();
    }
    if (!used.empty()) static_cast<void>(Layers<Source>{world}.all());

    if (known.ages.empty()) known.first_aged = Known::layers;
    known.built = true;
    known.first_unsure = (std::min)({first_adjusted, known.first_aged, known.first_unnoted});
    known.sure = known.still ? Known::layers : known.first_unsure;
}

template <class Game>
auto LayerEntry<Game, true>::afresh(const Game& game, CardID card, Layer last) -> Traits {
    World world{game, last};
    bool touched = false;
    Source::for_each_effect(
        world, [&](const auto&, CardID, CardID target) { touched = touched || !target || target == card; });
    if (!touched) return Source::untouched(game, card, last);
    if (!Source::bystanders_matter(world)) world.only.emplace();
    return Layers<Source>{world}.of(card);
}

template <class Game>
void LayerEntry<Game, true>::each_afresh(const Game& game, Cards cards, Layer last,
                                         FunctionRef<void(CardID, const Traits&)> visitor) {
    World world{game, last};
    if (cards && !Source::bystanders_matter(world)) world.only = cards;
    const auto board = Layers<Source>{world}.all();
    const auto visit = [&](CardID card) {
        visitor(card, game.place(card).in_play && board.contains(card) ? board[card] : of(game, card, last));
    };
    if (!cards) return for_each_in_play(game, visit);
    for (const CardID card : *cards) visit(card);
}

}  // namespace riffle::detail
