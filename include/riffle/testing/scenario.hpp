#pragma once

#include <riffle/cards/integrity.hpp>
#include <riffle/events/watch.hpp>
#include <riffle/match/match.hpp>
#include <riffle/stack/activation.hpp>
#include <riffle/testing/scenario_table.hpp>

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace riffle::testing {

/// A position and a script, for testing cards under any test framework. Each step happens at once, and the
/// game then goes on to its next decision, as under a `Match`. An illegal move, a step that nothing calls
/// for, and a choice or a coin flip that is not scripted all call the failure hook with a `report()`. To add
/// a game's own verbs, derive: `struct Duel : Scenario<Game, Duel> { ... };`
template <class Game, class Own = void>
class Scenario : public ScenarioTable<Game, std::conditional_t<std::is_void_v<Own>, Scenario<Game>, Own>> {
    using Self = std::conditional_t<std::is_void_v<Own>, Scenario<Game>, Own>;
    using RiffleTable = ScenarioTable<Game, Self>;

public:
    using RiffleAction = detail::ActionOf<Game>;

    /// Begins from `CardManager::new_game` or any later position, without `start()`. Turn 0 becomes turn 1.
    explicit Scenario(const Game& opening) : RiffleTable{opening} {
        if (game().players.turn() == 0) detail::Seating::set_turn(game().players, 1);
        game().random.script_flips();
    }

    Scenario(const Scenario&) = default;
    Scenario& operator=(const Scenario&) = default;

    /// Fails if a question is still open, or a scripted coin was never flipped.
    ~Scenario() noexcept(false) {  // NOLINT(bugprone-exception-escape)
        if (std::uncaught_exceptions() == 0 && this->end_steps()) finish();
    }

    using RiffleTable::game;

    /// Scripts the next coin flips, as in `flips("HHT")`.
    Self& flips(std::string_view sides) {
        if (sides.find_first_not_of("HT") != std::string_view::npos)
            fail_with(fmt::format("coin flips are written with H and T, not as \"{}\"", sides));
        this->begin_step();
        for (const char side : sides) game().random.script_flips({side == 'H'});
        return self();
    }

    /// Goes on to the next decision after a layout or an edit. Every other step does this first.
    Self& settle() {
        if (!stopped_) this->begin_step();
        advance("reaching the next decision", [&] { detail::Loop<Game>::settle(game()); });
        return self();
    }

    /// Makes a move, which must be legal.
    Self& play(PlayerID player, const RiffleAction& action) {
        stopped_ = false;
        settle();
        const std::string words = describe(game(), action);
        Verdict<> verdict;
        advance(words, [&] { verdict = RiffleEntry::apply(game(), {player, action}); });
        if (!verdict) fail_with(fmt::format("{} cannot {}: {}", player, words, in_words(verdict.error())));
        return self();
    }

    Self& play(PlayerID /*player*/, riffle::detail::UnlistedAction<Game> /*action*/) { return self(); }

    /// Makes the move of type `A` whose first fields the picks name: `play<Cast>(alice, "Ember")`.
    template <class A, std::convertible_to<Pick>... Picks>
    Self& play(PlayerID player, const Picks&... picks) {
        return play(player, action<A>(player, {Pick(picks)...}));
    }

    /// Why a move is refused. Fails if it is legal, or if trying it changes anything.
    Refusal refused(PlayerID player, const RiffleAction& action) {
        settle();
        Game tried = game();
        const Verdict<> verdict = RiffleEntry::apply(tried, {player, action});
        if (verdict)
            fail_with(fmt::format("{} can {}, which should be refused", player, describe(game(), action)));
        if (!RiffleEntry::same(tried, game()))
            fail_with(fmt::format("refusing {} changed the game", describe(game(), action)));
        return verdict.error();
    }

    /// Why the move of type `A` that the picks name is refused.
    template <class A, std::convertible_to<Pick>... Picks>
    Refusal refused(PlayerID player, const Picks&... picks) {
        return refused(player, action<A>(player, {Pick(picks)...}));
    }

    /// Answers the open question, and those that follow it, with one pick each.
    template <std::convertible_to<Pick>... Picks>
        requires(sizeof...(Picks) > 0)
    Self& choose(const Picks&... picks) {
        (answer(Pick(picks), false), ...);
        return self();
    }

    /// As `choose`, for questions that must ask for a target.
    template <std::convertible_to<Pick>... Picks>
        requires(sizeof...(Picks) > 0)
    Self& target(const Picks&... picks) {
        (answer(Pick(picks), true), ...);
        return self();
    }

    /// Picks nothing more or, when ordering, keeps the rest in order.
    Self& done() { return play(asked("done()"), Done{}); }

    /// Takes back the ability being announced.
    Self& cancel() { return play(asked("cancel()"), Cancel{}); }

    /// The players pass priority, in this order.
    template <std::same_as<PlayerID>... More>
    Self& pass(PlayerID first, More... more) {
        for (const PlayerID player : {first, more...}) play(player, Pass{});
        return self();
    }

    /// Everyone passes until the top item has left the stack, or a question opens.
    Self& resolve_top() {
        const ItemID top = top_to_resolve();
        while (may_pass() && game().contains(top)) pass(game().stack().holder);
        return self();
    }

    /// Everyone passes until the stack is empty, or a question opens.
    Self& resolve() {
        top_to_resolve();
        while (may_pass()) pass(game().stack().holder);
        return self();
    }

    /// Makes the destructor's checks now.
    void finish() {
        this->end_steps();
        if (!game().over()) expect_no_question();
        if (const std::size_t left = game().random.scripted_flips(); left > 0)
            fail_with(fmt::format("unused step: {} of the scripted coins never got flipped", left));
    }

    /// Ends the scenario on purpose in the middle of a question.
    void stop_at_question() {
        asked("stop_at_question()");
        this->end_steps();
        stopped_ = true;
    }

    /// Who must decide next; nobody once the game is over.
    PlayerID to_move() {
        settle();
        const PlayerSet deciders = RiffleReferee::deciders(game());
        return deciders.empty() ? PlayerID{} : *deciders.begin();
    }

    /// Who has priority; nobody while a question is open.
    PlayerID priority() {
        const PlayerID player = to_move();
        return game().stack().asked ? PlayerID{} : player;
    }

    /// A player's legal moves.
    std::vector<Move<Game>> legal_moves(PlayerID player) {
        settle();
        return RiffleEntry::moves_of(game(), player);
    }

    /// The legal moves of the player to move.
    std::vector<Move<Game>> legal_moves() { return legal_moves(to_move()); }

    /// A match that goes on from here with real coins, for a bot, a view or a save.
    Match<Game> match(std::uint64_t seed = 0) {
        settle();
        Game position = game();
        position.random = Random{seed};
        return Match<Game>::resume(position);
    }

    /// The open question. Fails if there is none.
    Question question() {
        asked("question()");
        return *open_question(game());
    }

    /// The open question's options by name, in the order offered.
    Names options() {
        Names found;
        for (const Option option : offered()) found.push_back(names().name(option));
        return found;
    }

    /// Whether the open question offers this.
    bool offers(const Pick& pick) { return !offered(pick).empty(); }

    /// The events or notices of one type that the steps have caused, oldest first.
    template <class Notice>
    std::vector<Notice> happened() const {
        static_assert(Game::Notice::Alternatives::template contains<Notice>,
                      "riffle: this event is not listed. Add an entry for it to RIFFLE_EVENT_MANAGER.");
        std::vector<Notice> found;
        for (const auto& notice : notices_)
            if (const auto wanted = notice.template get_if<Notice>()) found.push_back(*wanted);
        return found;
    }

    /// The action of type `A` whose first fields the picks name. A name means a legal one, if there is one.
    template <class A>
    A action(PlayerID player, const std::vector<Pick>& picks) {
        static_assert(detail::ActionsOf<Game>::template contains<A>,
                      "riffle: this action is not listed. Add it to the setup's Moves or StackMoves.");
        if (picks.size() > RiffleNamer::inputs(A{}).size())
            fail_with(fmt::format("{} has fewer than {} fields", detail::type_name<A>(), picks.size()));
        std::optional<A> found;
        for (const Move<Game>& move : legal_moves(player)) {
            const auto legal = move.action.template get_if<A>();
            if (!legal || !all_match(picks, RiffleNamer::inputs(*legal))) continue;
            if (!found) found = legal;
            if (!all_alike(RiffleNamer::inputs(*found), RiffleNamer::inputs(*legal)))
                fail_with(fmt::format("that could mean {} or {}. Name more fields, or use ids.",
                                      describe(game(), *found), describe(game(), *legal)));
        }
        return found ? *found : illegal_action<A>(player, picks);
    }

protected:
    using RiffleTable::fail_with;
    using RiffleTable::self;

private:
    using RiffleReferee = detail::Referee<Game>;
    using RiffleEntry = detail::Entry<Game>;
    using RiffleNamer = detail::ScenarioNames<Game>;
    using RiffleTable::names;
    using RiffleTable::written;

    // Changes the game, plays on to its next decision, and checks the cards.
    void advance([[maybe_unused]] const std::string& doing, detail::FunctionRef<void()> change) {
        auto record = [&](const Game&, const typename Game::Notice& notice) { notices_.push_back(notice); };
        const auto run = [&] {
            const Watch<Game> watch{game(), record};
            change();
            RiffleEntry::proceed(game());
        };
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        const Game before = game();
        try {
            run();
        } catch (const Failure& failure) {
            game() = before;  // Half a move has no legal moves to print.
            fail_with(fmt::format("{} failed: {}", doing, failure.reason()));
        }
#else
        run();
#endif
        if (const auto fault = misplaced_card(game())) {
            this->end_steps();
            fail("after {}, {}", doing, *fault);  // No report: it would follow the broken links.
        }
    }

    std::string in_words(const Refusal& reason) const {
        return reason.text([&](CardID id) { return describe(game(), id); });
    }

    void expect_no_question() const {
        if (const auto open = open_question(game()))
            fail_with(fmt::format("unscripted choice: {} is asked \"{}\"", open->player, open->text));
    }

    PlayerID asked(const std::string& step) {
        settle();
        if (game().over() || !game().stack().asked)
            fail_with(fmt::format("unused step: {} needs a question, and none is open", step));
        return game().stack().asked;
    }

    std::vector<Option> offered(const std::optional<Pick>& wanted = {}) {
        std::vector<Option> found;
        for (const Move<Game>& move : RiffleEntry::moves_of(game(), asked("looking at the options")))
            if (const auto pick = move.action.template get_if<Choose>())
                if (!wanted || names().matches(*wanted, pick->option)) found.push_back(pick->option);
        return found;
    }

    void answer(const Pick& pick, bool as_target) {
        using Questions = detail::Questions<Game>;
        const PlayerID player = asked("choosing " + written(pick));
        if (as_target &&
            (Questions::topic(game()) != detail::Topic::effect || !Questions::of_effect(game()).targets))
            fail_with(
                fmt::format("{} is scripted as a target, but the question asks for none", written(pick)));
        if (pick.value.is<int>() && Questions::wide_range(game(), player)) play(player, Choose{pick.value});
        else play(player, Choose{this->only(pick, offered(pick), "option of this question")});
    }

    bool may_pass() const { return !game().over() && !game().stack().asked && !game().stack().items.empty(); }

    ItemID top_to_resolve() {
        settle();
        expect_no_question();
        if (!may_pass()) fail_with("unused step: there is nothing to resolve");
        return game().stack().items.back().id;
    }

    bool all_match(const std::vector<Pick>& picks, const std::vector<Option>& inputs) const {
        for (std::size_t i = 0; i < picks.size(); ++i)
            if (!names().matches(picks[i], inputs[i])) return false;
        return true;
    }

    bool all_alike(const std::vector<Option>& a, const std::vector<Option>& b) const {
        for (std::size_t i = 0; i < a.size(); ++i)
            if (a[i].empty() || !names().alike(a[i], b[i])) return false;
        return true;
    }

    // What the picks name when no legal move fits them, so that the game can say why it is refused.
    template <class A>
    A illegal_action(PlayerID player, const std::vector<Pick>& picks) {
        A made{};
        std::size_t next = 0;
        CardID last_card;
        for_each_field(made, [&]<class T>(std::string_view name, [[maybe_unused]] T& field) {
            const Pick* pick = next < picks.size() ? &picks[next] : nullptr;
            ++next;
            if constexpr (std::same_as<T, AbilityID>) {
                // The card's abilities of other kinds would hide the real reason.
                field = pick != nullptr ? pick->value.get_if<AbilityID>().value_or(AbilityID{}) : AbilityID{};
                if (field) return;
                for (const AbilityID ability : this->names().activated(last_card)) {
                    if (pick != nullptr && !this->names().matches(*pick, ability)) continue;
                    field = ability;
                    if (!this->lacks_ability(player, made)) return;
                }
                if (field || (pick == nullptr && last_card)) return;
            } else if (pick != nullptr) {
                if constexpr (std::same_as<T, CardID>) {
                    field = last_card = this->likeliest_card(player, *pick);
                    return;
                } else if constexpr (std::same_as<T, ItemID>) {
                    field = pick->value.is<ItemID>() ? pick->value.get<ItemID>() : this->item(*pick);
                    return;
                } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> ||
                                     std::same_as<T, PlayerID>) {
                    using Held = std::conditional_t<Option::Alternatives::contains<T>, T, int>;
                    field = static_cast<T>(pick->value.get_if<Held>().value_or(Held{}));
                    if (pick->value.is<Held>()) return;
                }
            }
            this->fail_with(fmt::format("no legal {} fits, and nothing is known as its `{}`{}",
                                        detail::type_name<A>(), name,
                                        pick != nullptr ? " by " + this->written(*pick) : ""));
        });
        return made;
    }

    bool lacks_ability(PlayerID player, const RiffleAction& action) const {
        Game tried = game();
        const Verdict<> verdict = RiffleEntry::apply(tried, {player, action});
        return !verdict && verdict.error().template is<NoSuchAbility>();
    }

    // Of cards with one key, a player means their own, and hardly one in a deck or a discard pile.
    CardID likeliest_card(PlayerID player, const Pick& key) const {
        if (key.value.is<CardID>()) return key.value.get<CardID>();
        std::vector<Option> found = this->cards_named(key);
        const auto prefer = [&](auto likely) {
            const auto unlikely = [&](Option option) { return !likely(game().card(option.get<CardID>())); };
            if (!std::all_of(found.begin(), found.end(), unlikely)) std::erase_if(found, unlikely);
        };
        prefer([&](const auto& card) { return card.controller == player; });
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            if constexpr (detail::has_role<Z, Role::deck> || detail::has_role<Z, Role::discard>)
                prefer([](const auto& card) { return !card.place.template is<Z>(); });
        });
        return this->only_card(key, found);
    }

    std::vector<typename Game::Notice> notices_;
    bool stopped_ = false;  // Looking at the question does not undo `stop_at_question`.
};

template <class Game>
Scenario(const Game&) -> Scenario<Game>;

template <class Game, class Own>
Scenario(const Scenario<Game, Own>&) -> Scenario<Game, Own>;

}  // namespace riffle::testing
