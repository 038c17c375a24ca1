#pragma once

#include <riffle/cards/card_moving.hpp>
#include <riffle/cards/players.hpp>
#include <riffle/cards/zone_manager.hpp>
#include <riffle/testing/detail/scenario_report.hpp>
#include <riffle/testing/scenario_pick.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle::testing {

/// The part of a `Scenario` that lays out a position and reads it. Laying out triggers nothing, and its cards
/// have been there since before this turn.
template <class Game, class Self>
class ScenarioTable {
public:
    /// The game, to read or to edit directly. What an edit sets off happens at the next step.
    Game& game() { return game_; }
    const Game& game() const { return game_; }
    Game* operator->() { return &game_; }
    const Game* operator->() const { return &game_; }

    /// Makes one card in a zone, and returns it.
    template <class Z>
    CardID add(PlayerID owner, const Pick& key, To to = {}) {
        return lay_out([&] {
            const auto made = game_.template create<Z>(definition(key), owner, to);
            if constexpr (FiniteZone<Z>) {
                if (!made)
                    fail_with(fmt::format("the {} has no room for {}", detail::type_name<Z>(), written(key)));
                return *made;
            } else {
                return made;
            }
        });
    }

    /// Makes cards in a zone, the last on top.
    template <class Z>
    Self& put(PlayerID owner, const std::vector<Pick>& keys, To to = {}) {
        for (const Pick& key : keys) add<Z>(owner, key, to);
        return self();
    }

    /// Makes cards in a player's hand.
    Self& hand(PlayerID owner, const std::vector<Pick>& keys) {
        return put<detail::ZoneFor<Game, Role::hand>>(owner, keys);
    }

    /// Makes cards on top of a player's deck, in the order in which they will be drawn.
    Self& deck(PlayerID owner, const std::vector<Pick>& keys) {
        return put<detail::ZoneFor<Game, Role::deck>>(owner, {keys.rbegin(), keys.rend()});
    }

    /// Makes a card attached to a host, and returns it. It belongs to the host's owner, unless `owner` is
    /// given.
    CardID add_attached(const Pick& host, const Pick& key, typename Game::Setup::Attachment kind = {},
                        PlayerID owner = {}) {
        const CardID holder = card(host);
        return lay_out([&] {
            const CardID id = make_outside_play(key, owner ? owner : game_.card(holder).owner);
            if (const Verdict<> verdict = game_.attach(id, holder, kind); !verdict) {
                game_.remove_from_game(id);
                fail_with(
                    fmt::format("cannot attach {} to {}: {}", written(key), written(host), verdict.error()));
            }
            return id;
        });
    }

    /// Makes cards attached to a host.
    Self& attach(const Pick& host, const std::vector<Pick>& keys,
                 typename Game::Setup::Attachment kind = {}) {
        const CardID holder = card(host);
        for (const Pick& key : keys) add_attached(holder, key, kind);
        return self();
    }

    /// Makes a card that has evolved from one in play, and returns it.
    CardID add_evolved(const Pick& onto, const Pick& key) {
        const CardID earlier = card(onto);
        return lay_out([&] {
            const CardID id = make_outside_play(key, game_.card(earlier).owner);
            game_.evolve(id, earlier);
            return id;
        });
    }

    /// Makes stages on top of a card in play, the earliest first.
    Self& evolve(const Pick& onto, const std::vector<Pick>& keys) {
        CardID top = card(onto);
        for (const Pick& key : keys) top = add_evolved(top, key);
        return self();
    }

    /// Puts the game in a phase, as if it had been there all along.
    template <class Phase>
    Self& phase() {
        static_assert(Game::Phases::template contains<Phase>,
                      "riffle: this phase is not listed. Add it to the phases in RIFFLE_EVENT_MANAGER.");
        detail::state_of(game_).phase = Which<typename Game::Phases>::template of<Phase>();
        return self();
    }

    /// Sets the turn's number and its player, who gets priority. Nothing begins or expires.
    Self& turn(int number, PlayerID active) {
        detail::Seating::set_turn(game_.players, number);
        game_.set_active(active);
        return self();
    }

    /// Calls `change(game)`, for an edit in the middle of a chain.
    Self& edit(const std::function<void(Game&)>& change) {
        change(game_);
        return self();
    }

    /// The card with this key, anywhere in the game. If there are several, they must not differ.
    CardID card(const Pick& key) const {
        if (const auto id = key.value.get_if<CardID>()) return *id;
        return only_card(key, cards_named(key));
    }

    /// The card with this key in a player's zone.
    template <class Z>
    CardID card(PlayerID player, const Pick& key) const {
        std::vector<Option> found;
        for (const CardID id : game_.template zone<Z>(player))
            if (names().matches(key, id)) found.emplace_back(id);
        return only_card(key, found);
    }

    /// Whether a player's zone holds such a card.
    template <class Z>
    bool has(PlayerID player, const Pick& key) const {
        if (key.value.empty()) static_cast<void>(definition(key));  // A misspelt key must not pass as absent.
        for (const CardID id : game_.template zone<Z>(player))
            if (names().matches(key, id)) return true;
        return false;
    }

    /// The keys of the cards in a zone, bottom first. A shared zone needs no player.
    template <class Z>
    Names keys(PlayerID player = {}) const {
        return keys(game_.template zone<Z>(player));
    }

    /// The keys of any cards, such as `game.attachments(host)`.
    template <class Cards>
        requires requires(const Cards& cards) { cards.begin(); }
    Names keys(const Cards& cards) const {
        Names found;
        for (const CardID id : cards) found.push_back(game_.definition(id).key);
        return found;
    }

    /// The names of the items on the stack, bottom first: an ability's name, or else an action's type.
    Names stack() const {
        Names found;
        for (const auto& item : game_.stack().items) found.push_back(names().name(item));
        return found;
    }

    /// The item on the stack that has this name, or comes from this card.
    ItemID item(const Pick& name) const {
        std::vector<Option> found;
        for (const auto& stacked : game_.stack().items)
            if (names().matches(name, stacked.id)) found.emplace_back(stacked.id);
        return only(name, found, "item on the stack").template get<ItemID>();
    }

    /// The position, the stack and the legal moves, as every failure prints them.
    std::string report() const { return detail::ScenarioReport<Game>::of(game_); }

protected:
    explicit ScenarioTable(const Game& opening) : game_{opening} {}

    Self& self() { return static_cast<Self&>(*this); }

    /// Fails the test through the failure hook, with the report.
    [[noreturn]] void fail_with(const std::string& what) const {
        unfinished_.value = false;
        fail("{}\n{}", what, report());
    }

    detail::ScenarioNames<Game> names() const { return {game_}; }
    std::string written(const Pick& pick) const { return names().written(pick); }

    std::vector<Option> cards_named(const Pick& key) const {
        std::vector<Option> found;
        game_.template every<CardID>()([&](CardID id) {
            if (names().matches(key, id)) found.emplace_back(id);
        });
        return found;
    }

    Option only(const Pick& pick, const std::vector<Option>& found, const char* what) const {
        if (found.empty()) fail_with(fmt::format("{} is no {}", written(pick), what));
        for (const Option other : found)
            if (!names().alike(found.front(), other))
                fail_with(fmt::format("{} could mean {} or {}. Name one by its id.", written(pick),
                                      describe(game_, found.front()), describe(game_, other)));
        return found.front();
    }

    CardID only_card(const Pick& key, const std::vector<Option>& found) const {
        return only(key, found, "card there").template get<CardID>();
    }

    void begin_step() { unfinished_.value = true; }
    bool end_steps() { return std::exchange(unfinished_.value, false); }

private:
    // A copy takes the end's checks over, so `auto s = Scenario{game}.flips("H");` is checked once, as `s`.
    struct Unfinished {
        mutable bool value = false;

        Unfinished() = default;
        Unfinished(const Unfinished& other) : value{std::exchange(other.value, false)} {}
        Unfinished& operator=(const Unfinished& other) {  // NOLINT(*-self-assignment, cert-oop54-cpp)
            value = std::exchange(other.value, false);
            return *this;
        }
    };

    DefinitionID definition(const Pick& key) const {
        const auto& catalog = game_.catalog();
        if (key.definition.index() < catalog.size()) return key.definition;
        DefinitionID found = catalog.find(key.name);
        if (found) return found;
        for (std::size_t i = 0; i < catalog.size(); ++i) {
            if (catalog[DefinitionID{i}].name != key.name) continue;
            if (found)
                fail_with(fmt::format("several cards are called {}. Name one by its key.", written(key)));
            found = DefinitionID{i};
        }
        if (!found) fail_with(fmt::format("the catalog has no card {}", written(key)));
        return found;
    }

    CardID make_outside_play(const Pick& key, PlayerID owner) {
        CardID id;
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            if constexpr (InfiniteZone<Z> && !detail::is_in_play<Z>)
                if (!id) id = game_.template create<Z>(this->definition(key), owner);
        });
        if (!id) fail_with("attachments and stages are made in a pile outside play, and this game has none");
        return id;
    }

    // Drops whatever the game's hooks set off.
    CardID lay_out(auto make) {
        const auto quiet = game_.stack();
        const CardID id = make();
        detail::state_of(game_).stack = quiet;
        detail::state_of(game_).cards[id.index()].entered_turn = 0;
        return id;
    }

    Game game_;
    Unfinished unfinished_;
};

}  // namespace riffle::testing
