#pragma once

#include <riffle/cards/integrity.hpp>
#include <riffle/json/detail/reader.hpp>
#include <riffle/json/detail/stack_audit.hpp>
#include <riffle/match/detail/guarded.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace riffle::detail {

// Makes a game that has just been read fit to play, or finds why it is not. Each stage trusts those before
// it.
template <class Game>
class Audit {
public:
    Audit(Game& game, std::string root, const json::Limits& limits, bool sealed)
        : game_{game}, root_{std::move(root)}, limits_{limits}, sealed_{sealed} {}

    std::optional<json::Error> run(const JsonCursor& read) && {
        check_table();
        if (!found_.fault) check_ranges(read);
        if (!found_.fault) check_cards();
        if (!found_.fault) check_traces();
        if (!found_.fault) check_lasting();
        if (!found_.fault) StackAudit<Game>{game_, limits_, found_}.run(root_);
        if (!found_.fault) index_listeners();
        if (found_.fault) return found_.fault;

        found_.path = root_;
        const auto ask_the_rules = [this] {
            const std::string cause = detail::finish_loading(game_);
            if (found_.require(cause.empty(), "", "{}", cause)) check_question_recurs();
        };
        if (const auto failure = failure_of(ask_the_rules))
            found_.require(false, "", "the rules fail on it: {}", *failure);
        return found_.fault;
    }

private:
    // Leaves a counter a billion steps before it could wrap.
    static constexpr std::uint32_t latest = 1'000'000'000;

    void check_table() {
        const PlayerManager& players = game_.players;
        constexpr std::size_t seats = Game::Storage::capacity.players;
        found_.path = root_;
        if (!found_.require(players.count() >= 1 && players.count() <= seats, ".players.count",
                            "it is {}, but this game seats 1 to {}", players.count(), seats))
            return;
        found_.require((players.remaining() - players.all()).empty(), ".players.remaining",
                       "it names an empty seat");
        const int fewest = players.count() == 1 || declares<Game>("team_of") ? 1 : 2;
        found_.require(game_.over() || players.remaining().size() >= fewest, ".players.remaining",
                       "fewer than {} remain, but the game has not ended", fewest == 1 ? "one" : "two");
        found_.require((game_.outcome().winners - players.all()).empty() &&
                           (game_.outcome().winner || game_.outcome().winners.empty()),
                       ".outcome", "its other winners need a first one, and seats");
        found_.require(static_cast<bool>(players.active()), ".players.active", "it must be somebody's turn");
        found_.require(players.turn() >= 0 && std::cmp_less_equal(players.turn(), latest), ".players.turn",
                       "it is {}, which is not from 0 to {}", players.turn(), latest);
        found_.require(game_.over() || !game_.outcome().winner, ".outcome", "it has a winner, but no ending");
        found_.require(!game_.phase().empty(), ".phase", "the game must be in a phase");
        found_.require(state_of(game_).clock.value <= latest, ".clock", "it must be from 0 to {}", latest);
        found_.require(game_.stack().next_id.value <= latest, ".stack.next_id", "it must be from 0 to {}",
                       latest);
    }

    // This covers every id in the game, those in its own fields, marks, events and actions too.
    void check_ranges(const JsonCursor& read) {
        const auto check = [this](const JsonCursor::Highest& highest, std::size_t end, const char* text) {
            found_.require(highest.end <= end, highest.path, text, highest.end - 1, end);
        };
        found_.path.clear();
        check(read.cards, game_.cards().size(), "there is no card {} in a game of {} cards");
        check(read.players, game_.players.count(), "there is no seat {} at a table of {}");
        check(read.times, state_of(game_).clock.index() + 1, "the time {} is later than the game's clock");
        check(read.items, game_.stack().next_id.index() + 1, "the item id {} has not been given out yet");
    }

    void check_cards() {
        found_.path = root_;
        if (const auto fault = riffle::misplaced_card(game_)) found_.require(false, ".cards", "{}", *fault);
        for (std::size_t i = 0; i < game_.cards().size() && !found_.fault; ++i) {
            const auto& card = game_.cards()[i];
            found_.path = fmt::format("{}.cards[{}]", root_, i);
            found_.require(static_cast<bool>(card.definition), ".definition", "a card needs a definition");
            found_.require(Game::riffle_has_ownerless || (card.owner && card.controller), "",
                           "a card needs an owner and a controller");
            found_.require(card.generation || card.place.where == Where::nowhere, ".generation",
                           "a card in the game needs a generation");
            // Odd rules could give a card to a player who has left, so only an edit is doubted.
            found_.path = root_;
            found_.require(sealed_ || game_.over() || card.token || !card.owner ||
                               card.place.where == Where::nowhere || game_.contains(card.owner),
                           ".players.remaining", "{} has left, but their card {} is still in the game",
                           card.owner, CardID{i});
        }
    }

    void check_traces() {
        if constexpr (Game::Setup::tracks_knowledge) {
            const auto& traces = state_of(game_).traces;
            bool sound = traces.empty() || traces.size() == game_.cards().size();
            for (const auto& seats : traces)
                for (const Trace& trace : seats)
                    sound = sound && (trace.lot < Trace::lots || trace.lot == Trace::no_lot);
            found_.path = root_;
            found_.require(sound, ".traces", "there must be one for each card, with a lot below {}",
                           Trace::lots);
        }
    }

    void check_lasting() {
        std::size_t index = 0;
        for (const LastingAbility& row : game_.lasting()) {
            found_.path = fmt::format("{}.lasting[{}]", root_, index++);
            if (!found_.require(static_cast<bool>(row.what.ability), ".what.ability", "it needs an ability"))
                return;
            const Ability<Game>& ability = game_.ability(row.what.ability);
            const bool bars = row.what.mode == GrantMode::bars;
            found_.require(bars || ability.kind != AbilityKind::procedure, ".what.ability",
                           "the procedure '{}' cannot be granted", ability.key);
            found_.require(bars || row.target || row.what.controller, "",
                           "it needs a target or a controller");
            found_.require(static_cast<bool>(row.since), ".since", "it needs a time");
            found_.require(is_within(limits_, row.what.amount), ".what.amount",
                           "the number {} is past the limit of {}", row.what.amount,
                           limits_.count.value_or(0));
        }
    }

    // Oldest first, so that each entry goes to the end of its channel.
    void index_listeners() {
        std::vector<std::uint64_t> by_age;
        std::size_t entries = 0;
        for (std::size_t i = 0; i < game_.cards().size(); ++i) {
            const std::size_t before = entries;
            for (const auto& listed : game_.definition(CardID{i}).riffle_filing.listening)
                if ((game_.ability(listed.ability).places & game_.cards()[i].place.riffle_bit()) != 0)
                    ++entries;
            if (entries > before)
                by_age.push_back(std::uint64_t{game_.cards()[i].generation.value} << 32U | i);
        }
        found_.path = root_;
        if (!found_.require(Game::Storage::grows || entries <= Game::Storage::capacity.listeners, ".cards",
                            "{} abilities are listening, and there is room for {}", entries,
                            Game::Storage::capacity.listeners))
            return;
        std::sort(by_age.begin(), by_age.end());
        for (const std::uint64_t aged : by_age) {
            const CardID card{aged & UINT32_MAX};
            Mover<Game>::reindex(game_, card, 0, game_.place(card).riffle_bit());
        }
    }

    // A real question is one that the rules put again, to the same player, if it is withdrawn.
    void check_question_recurs() {
        if (!game_.stack().asked || game_.over()) return;
        Game again = game_;
        state_of(again).stack.asked = {};
        Loop<Game>::settle(again);
        const auto& was = game_.stack();
        const auto& now = again.stack();
        bool same =
            now.asked == was.asked && now.running.size() == was.running.size() && now.ordered == was.ordered;
        if (same && !was.running.empty()) {
            const auto& item = now.running.back();
            same = item.ability == was.running.back().ability && item.step == was.running.back().step &&
                   item.stage == was.running.back().stage;
        }
        found_.require(same, ".stack.asked", "the rules do not put this question to {}", was.asked);
    }

    Game& game_;
    std::string root_;
    const json::Limits& limits_;
    bool sealed_;
    Findings found_;
};

}  // namespace riffle::detail
