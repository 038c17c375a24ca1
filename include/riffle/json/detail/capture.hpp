#pragma once

#include <riffle/cards/table.hpp>
#include <riffle/json/detail/outline.hpp>
#include <riffle/json/detail/schema.hpp>
#include <riffle/json/detail/writer.hpp>
#include <riffle/match/detail/rewrite.hpp>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail {

template <class Game>
saved::Definition describe_definition(const Catalog<Game>& catalog, DefinitionID id) {
    saved::Definition described{catalog[id].key};
    for (const AbilityID ability : catalog[id].abilities)
        described.abilities.push_back(shape_in_words(outline_of(catalog[ability]).shape));
    return described;
}

// Puts a game in the terms of the schema.
template <class Game>
class Capture {
public:
    static saved::Snapshot of(const Game& game, const JsonWriter& writer) {
        Capture capture{game, writer};
        capture.add_table();
        capture.add_stack();
        capture.add_zones();
        capture.add_cards();
        capture.add_definitions();
        return std::move(capture.out_);
    }

private:
    using Item = typename Game::Item;
    using Replacing = typename Game::RiffleReplacing;

    Capture(const Game& game, const JsonWriter& writer) : game_{game}, writer_{writer} {}

    static saved::Object object(CardRef ref) { return {ref.card, ref.generation}; }

    void add_table() {
        saved::Game& table = out_.game;
        const PlayerManager& players = game_.players;
        table.outcome = {saved::word_for<saved::Ending>(game_.outcome().ending),
                         game_.outcome().winner,
                         {game_.outcome().winners - game_.outcome().winner}};
        table.phase = writer_.deferred(game_.phase());
        table.players = {static_cast<std::uint8_t>(players.count()), players.remaining(), players.active(),
                         players.turn()};
        table.clock = state_of(game_).clock;
        table.resolving_for = {state_of(game_).resolving_for};
        table.secret_picks = {state_of(game_).secret_picks};
        table.lists_mixed = {state_of(game_).lists_mixed};
        if constexpr (Game::Setup::tracks_knowledge) table.traces = writer_.deferred(state_of(game_).traces);
        apply_fields(game_.random, [&](std::uint64_t state, std::uint64_t /*script*/, const ChaChaKey& key) {
            table.random.state = state;
            table.random.key = {key};
        });
        for (const LastingAbility& row : game_.lasting())
            table.lasting.push_back(
                {{row.what.ability, saved::word_for<saved::Grant>(row.what.mode), row.what.controller,
                  row.what.amount, object(row.what.remembered)},
                 object(row.source),
                 object(row.target),
                 {saved::word_for<saved::Expiry>(row.duration.expiry), row.duration.player},
                 row.since});
        table.own.written = json::Value::object();
        for_each_own_member<Game>([&](std::string_view name, auto member) {
            writer_.write_field(table.own.written, name, game_.*member);
        });
    }

    void add_stack() {
        const auto& stack = game_.stack();
        saved::StackOf<saved::Item>& to = out_.game.stack;
        to.holder = stack.holder;
        to.asked = stack.asked;
        to.passes = stack.passes;
        to.inciting = writer_.deferred(stack.inciting);
        to.opened = stack.opened;
        to.next_id = stack.next_id;
        to.loop = {stack.loop.steps, stack.loop.marked_hash, stack.loop.marked_depth};
        to.sorted = stack.sorted;
        to.ordered = stack.ordered;
        to.placed = stack.placed;
        to.fresh = stack.fresh;
        to.claimed = stack.claimed;
        for (const Item& item : stack.items) to.items.push_back(begun(item, false));
        for (const Item& item : stack.waiting) to.waiting.push_back(not_begun(item));
        for (const Item& item : stack.running)
            to.running.push_back(item.stage == AbilityStage::replacing
                                     ? offering(item)
                                     : begun(item, stack.asked && &item == &stack.running.back()));
        for (const auto& event : stack.proposed) to.proposed.push_back(writer_.deferred(event));
    }

    saved::Item not_begun(const Item& item) const {
        saved::Item to{.id = item.id,
                       .source = object(item.source),
                       .ability = item.ability,
                       .controller = item.controller,
                       .what = writer_.deferred(item.what),
                       .stage = saved::word_for<saved::Stage>(item.stage),
                       .picks = item.picks};
        const Ability<Game>* ability = item.ability ? &game_.ability(item.ability) : nullptr;
        for (const Remembered& entry : item.memory.entries)
            to.memory.push_back({name_of_slot(entry.slot, ability),
                                 entry.option,
                                 entry.generation,
                                 {entry.picker.player()},
                                 {entry.picker.secret()}});
        return to;
    }

    saved::Item begun(const Item& item, bool asked) {
        saved::Item to = not_begun(item);
        if (!item.ability) return to;
        Outline outline = outline_of(game_.ability(item.ability));
        to.at = outline.position_of(to.stage, item.step, asked || item.picks > 0);
        const auto same = [&](const saved::Shape& shape) { return shape.ability == outline.shape.ability; };
        if (std::none_of(out_.shapes.begin(), out_.shapes.end(), same))
            out_.shapes.push_back(std::move(outline.shape));
        return to;
    }

    static saved::Item offering(const Item& item) {
        saved::Offering to{.first = item.memory.number(Replacing::first_slot),
                           .current = item.memory.number(Replacing::current_slot),
                           .in_order = item.picks != 0};
        for (const Remembered& entry : item.memory.entries)
            if (entry.slot == Replacing::applied_slot)
                to.applied.push_back({entry.option.get<AbilityID>(), entry.generation});
        return {.offering = std::move(to)};
    }

    void add_zones() {
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            json::Value& seats = JsonWriter::field(out_.game.zones.written, type_name<Z>());
            for (const PlayerID player : is_shared<Z> ? PlayerSet::first(1) : game_.players.all())
                writer_.write(JsonWriter::element(seats), game_.template zone<Z>(player));
        });
    }

    void add_cards() {
        for (const auto& card : game_.cards()) {
            const CardID id{out_.game.cards.size()};
            saved::Card to{card.definition,   card.owner,    card.controller, card.generation,
                           card.entered_turn, card.known_to, card.face_down,  card.token};
            for (const CardID attached : game_.attachments(id))
                to.attachments.push_back({attached, writer_.deferred(game_.place(attached).kind)});
            if (card.place.where != Where::underneath)
                for (const CardID stage : game_.stages(id)) to.stages.push_back(stage);
            to.marks = writer_.deferred(card.marks);
            if constexpr (!std::is_empty_v<typename Game::Copy>) to.copy = writer_.deferred(card.copy);
            if (card.made_from != 0) to.made_from.value = game_.catalog().riffle_pool(card.made_from).name;
            out_.game.cards.push_back(std::move(to));
        }
        for (CardID id = state_of(game_).first_free; id; id = game_.card(id).next)
            out_.game.gone.push_back(id);
    }

    // In the order of the cards, so that the catalog's order changes no file.
    void add_definitions() {
        std::vector<char> seen(game_.catalog().size());
        for (const auto& card : game_.cards())
            if (card.definition && std::exchange(seen[card.definition.index()], 1) == 0)
                out_.definitions.push_back(describe_definition(game_.catalog(), card.definition));
    }

    const Game& game_;
    const JsonWriter& writer_;
    saved::Snapshot out_;
};

}  // namespace riffle::detail
