#pragma once

#include <riffle/cards/table.hpp>
#include <riffle/json/detail/findings.hpp>
#include <riffle/json/detail/reader.hpp>
#include <riffle/json/detail/restore_stack.hpp>
#include <riffle/json/detail/schema.hpp>
#include <riffle/match/detail/rewrite.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace riffle::detail {

// Builds a game from the terms of the schema, trusting none of them. `Audit` checks the result.
template <class Game>
class Restore {
public:
    Restore(Game& game, JsonReader& reader, Findings& findings, const std::string& root)
        : game_{game}, state_{state_of(game)}, reader_{reader}, found_{findings}, root_{root} {}

    void from(const saved::Snapshot& snapshot) {
        set_table(snapshot.game);
        RestoreStack<Game>{game_, snapshot, reader_, found_, root_}.run();
        set_cards(snapshot.game.cards);
        set_zones(snapshot.game.zones);
        if (!found_.fault && !reader_.error()) place_cards(snapshot.game);
    }

private:
    using Place = typename Game::Place;

    void set_table(const saved::Game& table) {
        state_.outcome = {saved::meaning_of(table.outcome.ending), table.outcome.winner,
                          table.outcome.other_winners.value | table.outcome.winner};
        reader_.read_deferred(table.phase, state_.phase);
        apply_fields(state_.players,
                     [&](std::uint8_t& count, PlayerSet& remaining, PlayerID& active, int& turn) {
                         count = table.players.count;
                         remaining = table.players.remaining;
                         active = table.players.active;
                         turn = table.players.turn;
                     });
        state_.clock = table.clock;
        state_.resolving_for = table.resolving_for.value;
        state_.secret_picks = table.secret_picks.value;
        state_.lists_mixed = table.lists_mixed.value;
        if constexpr (Game::Setup::tracks_knowledge) reader_.read_deferred(table.traces, state_.traces);
        state_.random = Random::riffle_resume(table.random.state, table.random.key.value);
        found_.path = root_;
        found_.require(table.random.key.value == ChaChaKey{} || table.random.key.value.front() != 0,
                       ".random.key", "a key does not begin with 0");
        if (found_.fits(table.lasting.size(), room_for<Game>(Game::Storage::capacity.lasting), ".lasting"))
            for (const saved::Lasting& row : table.lasting) state_.lasting.add(lasting(row));
        reader_.read_object(table.own, [&](const json::Value& in) {
            for_each_own_member<Game>(
                [&](std::string_view name, auto member) { reader_.read_field(in, name, game_.*member); });
        });
    }

    static LastingAbility lasting(const saved::Lasting& row) {
        return {.what = {.ability = row.what.ability,
                         .mode = saved::meaning_of(row.what.mode),
                         .controller = row.what.controller,
                         .amount = row.what.amount,
                         .remembered = ref_of(row.what.remembered)},
                .source = ref_of(row.source),
                .target = ref_of(row.target),
                .duration = {saved::meaning_of(row.duration.expiry), row.duration.player},
                .since = row.since};
    }

    void set_cards(const std::vector<saved::Card>& cards) {
        found_.path = root_;
        if (!found_.fits(cards.size(), Game::Storage::capacity.cards, ".cards")) return;
        for (const saved::Card& from : cards) {
            auto& card = state_.cards.emplace_back();
            card.definition = from.definition;
            card.owner = from.owner;
            card.controller = from.controller;
            card.generation = from.generation;
            card.entered_turn = from.entered_turn;
            card.known_to = from.known_to;
            card.face_down = from.face_down;
            card.token = from.token;
            reader_.read_deferred(from.marks, card.marks);
            reader_.read_deferred(from.copy, card.copy);
            // A pool that is gone only makes bots know less.
            if (!from.made_from.value.empty())
                card.made_from = game_.catalog().find_pool(from.made_from.value).value_or(CardPool{}).number;
        }
        detail::look_up_definitions(game_);
    }

    template <class Z>
    static constexpr std::size_t seats_of = is_shared<Z> ? 1 : Game::Storage::capacity.players;

    void set_zones(const Deferred& zones) {
        reader_.read_object(zones, [&](const json::Value& in) {
            Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
                const json::Value* seats = reader_.enter(in, type_name<Z>());
                if (seats == nullptr) return;
                reader_.for_each_element(*seats, seats_of<Z>, [&](const json::Value& zone, std::size_t seat) {
                    reader_.read(zone, state_.zones.template get<Z>(PlayerID{seat}));
                });
                reader_.leave();
            });
        });
    }

    void place_cards(const saved::Game& table) {
        listed_in_.resize(table.cards.size());
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            for (std::size_t seat = 0; seat < seats_of<Z>; ++seat) {
                found_.path = fmt::format("{}.zones.{}[{}]", root_, type_name<Z>(), seat);
                for (const CardID id : state_.zones.template get<Z>(PlayerID{seat}))
                    this->put(id, Place::template in<Z>(PlayerID{seat}));
            }
        });
        for (std::size_t i = 0; i < table.cards.size(); ++i) place_held_by(CardID{i}, table.cards[i]);
        found_.path = root_ + ".gone";
        CardID* link = &state_.first_free;
        for (const CardID id : table.gone)
            if (put(id, Place{})) link = &at(*link = id).next;
        for (std::size_t i = 0; i < listed_in_.size(); ++i) {
            if (!listed_in_[i].empty()) continue;
            found_.path = fmt::format("{}.cards[{}]", root_, i);
            found_.require(false, "", "{} is in no zone, on no card, and not among the gone",
                           name(CardID{i}));
        }
    }

    void place_held_by(CardID host, const saved::Card& from) {
        if (from.attachments.empty() && from.stages.empty()) return;
        found_.path = fmt::format("{}.cards[{}].attachments", root_, host.index());
        CardID* link = &at(host).first_attached;
        for (const saved::Attachment& attached : from.attachments) {
            Place place{.where = Where::attached, .in_play = true, .host = host};
            reader_.read_deferred(attached.kind, place.kind);
            if (put(attached.card, place)) link = &at(*link = attached.card).next;
        }
        found_.path = fmt::format("{}.cards[{}].stages", root_, host.index());
        link = &at(host).beneath;
        Place place{.where = Where::underneath, .host = host};
        for (const CardID stage : from.stages) {
            ++place.depth;
            if (put(stage, place)) link = &at(*link = stage).beneath;
        }
    }

    // Gives a card its place, unless it has been listed already.
    bool put(CardID id, const Place& place) {
        if (!found_.require(id.index() < listed_in_.size(), "", "there is no card {}", id)) return false;
        std::string& earlier = listed_in_[id.index()];
        if (!earlier.empty()) return found_.require(false, "", "{} is also in {}", name(id), earlier);
        earlier = found_.path;
        at(id).place = place;
        return true;
    }

    auto& at(CardID id) { return state_.cards[id.index()]; }
    std::string name(CardID id) const { return fmt::format("{} {}", game_.name_of(id), id); }

    Game& game_;
    typename Game::RiffleState& state_;
    JsonReader& reader_;
    Findings& found_;
    const std::string& root_;
    std::vector<std::string> listed_in_;  // For each card, the path of the list that holds it.
};

}  // namespace riffle::detail
