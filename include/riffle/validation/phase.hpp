#pragma once

#include <riffle/core/failure.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/validation/refusal.hpp>
#include <riffle/validation/state.hpp>

#include <memory>
#include <string_view>
#include <utility>

namespace riffle {

/// What phases need of a game: a `Table`, or any struct with a field `Which<TypeList<Phases...>> phase`.
template <class Game>
concept PhasedGame =
    detail::OnTable<Game> || requires(Game& game) { typename decltype(game.phase)::Alternatives; };

/// A move-only, pointer-sized view of a game in whatever phase. Using a spent one calls the failure hook.
template <class G>
class Handle {
public:
    using Game = G;  ///< The game's type.

    constexpr explicit Handle(Game& game) : game_{std::addressof(game)} {}
    constexpr Handle(Handle&& other) noexcept : game_{std::exchange(other.game_, nullptr)} {}
    constexpr Handle& operator=(Handle&& other) noexcept {
        game_ = std::exchange(other.game_, nullptr);
        return *this;
    }

    /// The game.
    constexpr Game& state() { return *live(); }
    constexpr const Game& state() const { return *live(); }
    constexpr Game* operator->() { return live(); }
    constexpr const Game* operator->() const { return live(); }

private:
    constexpr Game* live() const {
        expects(game_ != nullptr, "this handle is spent. Use the one that the last step handed back.");
        return game_;
    }

    Game* game_;
};

/// A game that is in the phase called `Called`: `using MainPhase = riffle::Phase<Game, "main">;`
template <class G, detail::FixedString Called>
class Phase : public Handle<G> {
public:
    static constexpr std::string_view riffle_name = Called.view();

    /// Makes a handle on a game, which must be in this phase.
    constexpr explicit Phase(G& game) : Handle<G>{game} {
        if (!detail::phase_of(game).template is<Phase>()) [[unlikely]]
            fail("the game is in the {} phase, not the {} phase", detail::phase_of(game).name(), riffle_name);
    }
};

/// Ends one phase and begins `Next`.
template <class Next, PhasedGame Game>
constexpr Next enter(Handle<Game>&& phase) {
    Handle<Game> spent = std::move(phase);
    Game& game = spent.state();
    using Current = std::remove_reference_t<decltype(detail::phase_of(game))>;
    static_assert(Current::Alternatives::template contains<Next>,
                  "riffle: this phase is not listed. Add it to the phases in RIFFLE_EVENT_MANAGER.");
    detail::phase_of(game) = Current::template of<Next>();
    if constexpr (detail::OnTable<Game>) game.riffle_phase_entered();
    return Next{game};
}

/// A filter: the game is in one of these phases.
template <class... Phases>
struct During {
    static constexpr Verdict<WrongPhase> filter(const auto& game) {
        if ((detail::phase_of(game).template is<Phases>() || ...)) return {};
        return WrongPhase{};
    }
};

}  // namespace riffle
