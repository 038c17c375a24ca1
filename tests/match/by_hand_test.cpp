#include "support/arena.hpp"
#include "support/catch.hpp"

#include <optional>
#include <variant>

namespace by_hand_test {

using namespace arena;
using riffle::Priority, riffle::PriorityStack;
using Move = riffle::Move<Game>;

struct Seen {
    int responses = 0, answers = 0, summon_stacks = 0;
};

// Plays one game through the typed handles alone. A match beside it picks each move, and must agree.
class Driver {
public:
    Driver(std::size_t players, std::uint64_t seed, Seen& seen)
        : match_{opening(players), seed}, game_{opening(players)}, dice_{seed}, seen_{&seen} {
        game_.random = riffle::Random{seed};
        game_.start();
    }

    void play() {
        std::optional<MainPhase> main{std::in_place, game_};
        while (main) main = play_turn(std::move(*main));
        REQUIRE(game_ == match_.game());
        CHECK(match_.over());
    }

private:
    // Takes `Others` until a player takes `Last`, and gives the phase that it leads to.
    template <class Last, class... Others, class State>
    auto play_until(State state) {
        using Following = std::optional<decltype(take(std::move(state), PlayerID{}, Last{}))>;
        while (!game_.over()) {
            const Move move = decide();
            if (move.action.is<Last>()) return Following{take(std::move(state), move.player, Last{})};
            const auto take_if = [&](const auto& action) {
                if (action) state = this->take(std::move(state), move.player, *action);
            };
            (take_if(move.action.get_if<Others>()), ...);
        }
        return Following{};
    }

    template <class State, class Action>
    auto take(State state, PlayerID player, const Action& action) {
        if constexpr (Setup::StackMoves::contains<Action>) {
            return finish(resolve(Priority{std::move(state)}.stack(player, action).value()));
        } else {
            auto result = riffle::validate(std::move(state), player, action).value().execute();
            if constexpr (std::is_same_v<Action, PlayCreature>) return finish(std::move(result).stack());
            else return finish(riffle::settle(std::move(result)));
        }
    }

    std::optional<MainPhase> play_turn(MainPhase main) {
        auto combat =
            play_until<BeginCombat, PlayCreature, Equip, Evolve, Study, Cast, Activate>(std::move(main));
        if (!combat) return std::nullopt;
        auto dawn = play_until<EndTurn, Attack, Cast, Activate>(std::move(*combat));
        if (!dawn || game_.over()) return std::nullopt;
        return take(std::move(*dawn), game_.players.acting(), Wake{});
    }

    // Resolves one stack after another, until none is open.
    template <class State, class Inciting>
    State finish(riffle::detail::Settled<State, Inciting> settled) {
        if (auto* stack = std::get_if<1>(&settled)) return finish(resolve(std::move(*stack)));
        return std::get<0>(std::move(settled)).take();
    }

    template <class State, class Inciting>
    riffle::detail::Settled<State> resolve(PriorityStack<State, Inciting> stack) {
        constexpr bool summoned = std::is_same_v<Inciting, riffle::EventAction<Summon>>;
        constexpr bool untyped = std::is_same_v<Inciting, riffle::AnyAction>;
        seen_->summon_stacks += summoned ? 1 : 0;
        for (;;) {
            auto progress = stack.resolve();
            if (auto* complete = std::get_if<riffle::Complete<State>>(&progress))
                return std::move(complete->then);

            const Move move = decide();
            const auto halt = std::get<riffle::Halt<Game>>(progress);
            REQUIRE(halt.player == move.player);
            seen_->answers += halt.question ? 1 : 0;
            act_if<riffle::Choose, riffle::Done, riffle::Cancel, riffle::Pass>(stack, move);
            respond_if<Cast>(stack, move);
            if constexpr (summoned || untyped) respond_if<Jeer>(stack, move);
            if constexpr (std::is_same_v<Inciting, Cast> || untyped) respond_if<Activate>(stack, move);
        }
    }

    template <class... Actions>
    static void act_if(auto& stack, const Move& move) {
        ((move.action.is<Actions>() ? stack.act(move.player, move.action.get<Actions>()).value() : void()),
         ...);
    }

    template <class Action>
    void respond_if(auto& stack, const Move& move) {
        if (!move.action.is<Action>()) return;
        stack.stack(move.player, move.action.get<Action>()).value();
        ++seen_->responses;
    }

    Move decide() {
        CAPTURE(match_.decisions());
        REQUIRE(game_ == match_.game());
        const auto moves = match_.legal_moves();
        const Move move = moves[dice_.below(moves.size())];
        match_.apply(move).value();
        return move;
    }

    riffle::Match<Game> match_;
    Game game_;
    riffle::Random dice_;
    Seen* seen_;
};

TEST_CASE("a game driven through the typed handles equals the same game under a match at each decision") {
    Seen seen;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        CAPTURE(seed);
        Driver{2 + seed % 2, seed, seen}.play();
    }
    CHECK(seen.responses > 0);
    CHECK(seen.answers > 0);
    CHECK(seen.summon_stacks > 0);
}

}  // namespace by_hand_test
