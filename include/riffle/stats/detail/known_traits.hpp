#pragma once

// A match keeps what the layers have made of its cards, beside its game and never in it: copies, views and
// saves know nothing of this. Three things keep it from going stale:
//
// - The engine forgets it whenever it changes a card, a lasting effect or who is playing.
// - What the game's hooks answered is noted, and they are asked again before anything that hangs on it is
// used.
// - From the first layer in which an effect read the game itself, it is used only while nothing can change.

#include <riffle/core/declares.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/flags.hpp>
#include <riffle/core/ids.hpp>

#include <array>
#include <atomic>
#include <cstddef>
#include <utility>
#include <vector>

namespace riffle::detail {

template <class Game>
concept HasLayers = NamedEnum<typename Game::Setup::Layer>;

// The layers at whose end the game's `adjust_traits` runs.
template <HasLayers Game>
inline constexpr auto adjusted_layers = []() -> Flags<typename Game::Setup::Layer> {
    if constexpr (declares<Game>("adjusted_layers")) return Game::adjusted_layers;
    else if constexpr (declares<Game>("adjust_traits")) return Flags<typename Game::Setup::Layer>::all();
    else return {};
}();

template <class Game>
struct KnownTraits {
    using Traits = typename Game::Setup::Traits;
    using Layer = typename Game::Setup::Layer;
    static constexpr std::size_t layers = enum_count<Layer>;

    // How many of the layers before each one are adjusted.
    static constexpr auto adjustments_before = [] {
        std::array<std::size_t, layers + 1> counts{};
        for (std::size_t i = 0; i < layers; ++i)
            counts[i + 1] = counts[i] + (adjusted_layers<Game>.contains(static_cast<Layer>(i)) ? 1 : 0);
        return counts;
    }();

    struct Row {
        CardID card;
        std::array<Traits, layers> after;
        std::array<Traits, adjustments_before[layers]> unadjusted;
    };

    // What `effects_since` answered.
    struct Age {
        CardID card;
        Timestamp since;
    };

    // That of the match whose rules are running on this thread.
    static inline constinit thread_local KnownTraits* in_use = nullptr;

    const Game* game = nullptr;
    std::size_t sure = 0;  // So many layers can be read at once.
    bool built = false;
    bool still = false;   // The game cannot change for now.
    bool pinned = false;  // The rows are being built or gone through.
    // The first layer that hangs on: an age; more of the game than is noted; and any answer at all.
    std::size_t first_aged = 0, first_unnoted = 0, first_unsure = 0;
    bool entangled = false;  // One card's adjustments may bear on another card.
    std::size_t missed = 0;  // Cards that have been worked out singly since it was forgotten.
    std::vector<Row> rows;   // In the order of `for_each_in_play`.
    std::vector<Row*> by_card;
    std::vector<Age> ages;

    KnownTraits() {
        if constexpr (!Game::Storage::grows) {
            rows.reserve(Game::Storage::capacity.cards);
            by_card.reserve(Game::Storage::capacity.cards);
            ages.reserve(Game::Storage::capacity.listeners);
        }
    }

    RIFFLE_DETAIL_HOT static KnownTraits* of(const Game& wanted) {
        KnownTraits* const known = in_use;
        return known != nullptr && known->game == &wanted ? known : nullptr;
    }

    RIFFLE_DETAIL_HOT Row* find(CardID card) const {
        return card.index() < by_card.size() ? by_card[card.index()] : nullptr;
    }

    void forget() {
        built = false;
        sure = missed = 0;
    }
};

template <class Game>
void forget_traits([[maybe_unused]] const Game& game) {
    if constexpr (HasLayers<Game>)
        if (auto* known = KnownTraits<Game>::of(game)) known->forget();
}

// A match's `KnownTraits`. It is lent to one thread at a time, and any other starts afresh.
template <class Game>
struct TraitsKeeper {
    struct Loan {
        Loan(const TraitsKeeper& /*keeper*/, const Game& /*game*/, bool /*still*/) {}
    };
};

template <HasLayers Game>
class TraitsKeeper<Game> {
    using Known = KnownTraits<Game>;

public:
    // Under `Fixed` storage no move may allocate.
    TraitsKeeper() : kept_{Game::Storage::grows ? nullptr : new Known} {}
    TraitsKeeper(const TraitsKeeper& /*other*/) : TraitsKeeper{} {}
    TraitsKeeper(TraitsKeeper&& other) noexcept : kept_{other.kept_.exchange(nullptr)} {}
    TraitsKeeper& operator=(const TraitsKeeper& /*other*/) noexcept {  // NOLINT(*-self-assignment, cert-*)
        if (Known* known = kept_.load()) known->forget();
        return *this;
    }
    ~TraitsKeeper() { delete kept_.load(); }

    class Loan {
    public:
        Loan(const TraitsKeeper& keeper, const Game& game, bool still)
            : keeper_{keeper}, known_{keeper.kept_.exchange(nullptr, std::memory_order_acquire)} {
            if (known_ == nullptr) [[unlikely]] {
                known_ = new Known;
                returned_ = !still;  // A move may be under way, with the one that is kept.
            }
            known_->game = &game;
            known_->still = still;
            outer_ = std::exchange(Known::in_use, known_);
        }
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;
        ~Loan() {
            Known::in_use = outer_;
            known_->sure = known_->built ? known_->first_unsure : 0;
            if (returned_) keeper_.kept_.store(known_, std::memory_order_release);
            else delete known_;
        }

    private:
        const TraitsKeeper& keeper_;
        Known* known_;
        Known* outer_;
        bool returned_ = true;
    };

private:
    mutable std::atomic<Known*> kept_;
};

}  // namespace riffle::detail
