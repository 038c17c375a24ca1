#pragma once

#include <riffle/cards/table.hpp>
#include <riffle/json/detail/findings.hpp>
#include <riffle/json/detail/outline.hpp>
#include <riffle/json/detail/reader.hpp>
#include <riffle/json/detail/schema.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace riffle::detail {

inline CardRef ref_of(saved::Object object) {
    return {object.card, object.generation};
}

template <class Game>
constexpr std::size_t room_for(std::size_t capacity) {
    return Game::Storage::grows ? SIZE_MAX : capacity;
}

// The part of `Restore` that rebuilds what is in flight, in the rows and slots of today's abilities.
template <class Game>
class RestoreStack {
public:
    RestoreStack(Game& game, const saved::Snapshot& snapshot, JsonReader& reader, Findings& findings,
                 const std::string& root)
        : game_{game}, snapshot_{snapshot}, reader_{reader}, found_{findings}, root_{root} {}

    void run() {
        const saved::StackOf<saved::Item>& from = snapshot_.game.stack;
        auto& stack = state_of(game_).stack;
        stack.holder = from.holder;
        stack.asked = from.asked;
        stack.passes = from.passes;
        reader_.read_deferred(from.inciting, stack.inciting);
        stack.opened = from.opened;
        stack.next_id = from.next_id;
        stack.loop.steps = from.loop.steps;
        stack.loop.marked_hash = from.loop.marked_hash;
        stack.loop.marked_depth = from.loop.marked_depth;
        stack.sorted = from.sorted;
        stack.ordered = from.ordered;
        stack.placed = from.placed;
        stack.fresh = from.fresh;
        stack.claimed = from.claimed;
        add_items(from.items, stack.items, "items", true);
        add_items(from.waiting, stack.waiting, "waiting", false);
        add_items(from.running, stack.running, "running", true);
        found_.path = root_ + ".stack";
        if (found_.fits(from.proposed.size(), stack.proposed.max_size(), ".proposed"))
            for (const Deferred& event : from.proposed)
                reader_.read_deferred(event, stack.proposed.emplace_back());
        for (const saved::Lasting& row : snapshot_.game.lasting) check_key(row.what.ability);
    }

private:
    using Item = typename Game::Item;
    using Replacing = typename Game::RiffleReplacing;

    // A waiting trigger has not begun, so its ability's steps may change freely.
    void add_items(const std::vector<saved::Item>& from, auto& items, std::string_view list, bool begun) {
        found_.path = fmt::format("{}.stack.{}", root_, list);
        if (!found_.fits(from.size(), items.max_size(), "")) return;
        for (std::size_t i = 0; i < from.size() && !found_.fault; ++i) {
            check_key(from[i].ability);
            found_.path = fmt::format("{}.stack.{}[{}]", root_, list, i);
            found_.require(!from[i].offering || list == "running", ".stage",
                           "only a running item can offer events");
            if (from[i].offering) set_offering(from[i], items.emplace_back());
            else set_item(from[i], items.emplace_back(), begun);
        }
    }

    void set_offering(const saved::Item& from, Item& item) {
        const saved::Offering& offering = *from.offering;
        found_.require(!from.ability, ".offering", "an item with an ability cannot have one");
        if (!found_.fits(offering.applied.size() + 2, item.memory.entries.max_size(), ".offering")) return;
        item.stage = AbilityStage::replacing;
        item.picks = offering.in_order ? 1 : 0;
        item.memory.set_number(Replacing::first_slot, offering.first);
        item.memory.set_number(Replacing::current_slot, offering.current);
        for (const saved::Applied& applied : offering.applied)
            item.memory.add(Replacing::applied_slot, applied.ability, applied.since);
    }

    void set_item(const saved::Item& from, Item& item, bool begun) {
        item.id = from.id;
        item.source = ref_of(from.source);
        item.ability = from.ability;
        item.controller = from.controller;
        reader_.read_deferred(from.what, item.what);
        item.stage = saved::meaning_of(from.stage);
        item.picks = from.picks;
        if (!begun || !from.ability) {
            found_.require(from.at.is == saved::Landmark::start, ".at", "it cannot have begun");
            return set_memory(from, item, [](const std::string& slot) { return slot; });
        }
        const Outline today = outline_of(game_.ability(from.ability));
        const saved::Shape* before = saved_shape(today.shape);
        if (before == nullptr) return;
        const std::optional<std::size_t> row = today.row_at(from.stage, from.at);
        if (!found_.require(row.has_value(), ".at", "'{}' has no {} {} for {}", today.shape.ability,
                            from.at.is, from.at.number, from.stage))
            return;
        item.step = static_cast<std::uint16_t>(*row);
        set_memory(from, item, [&](const std::string& slot) {
            return today.slot_today(slot, *before, from.stage, *row);
        });
    }

    void set_memory(const saved::Item& from, Item& item,
                    FunctionRef<std::string(const std::string&)> renamed) {
        if (!found_.fits(from.memory.size(), item.memory.entries.max_size(), ".memory")) return;
        for (const saved::Memo& memo : from.memory)
            item.memory.entries.push_back({memo.generation, memo.option,
                                           Picker::of(memo.picked_by.value, memo.secret.value),
                                           slot_called(renamed(memo.slot))});
    }

    // Null unless it is that of today, but for the names of its slots.
    const saved::Shape* saved_shape(const saved::Shape& today) {
        const auto& shapes = snapshot_.shapes;
        const auto found = std::find_if(shapes.begin(), shapes.end(), [&](const saved::Shape& shape) {
            return shape.ability == today.ability;
        });
        if (found != shapes.end() && shape_in_words(*found) == shape_in_words(today)) return &*found;
        found_.path = "shapes";
        if (found == shapes.end())
            found_.require(false, "", "the ability '{}' is under way, but has no shape here", today.ability);
        else
            found_.require(
                false, "",
                "the ability '{}' is under way, and its steps have changed since (from '{}' to '{}')",
                today.ability, printable(shape_in_words(*found), 400), shape_in_words(today));
        return nullptr;
    }

    // A key such as "Wren/1" is a position, which may mean another ability once its card has gained or lost
    // one.
    void check_key(AbilityID id) {
        if (!id || std::find(checked_.begin(), checked_.end(), id) != checked_.end()) return;
        checked_.push_back(id);
        const auto& catalog = game_.catalog();
        const std::string& key = catalog[id].key;
        for (const saved::Definition& card : snapshot_.definitions) {
            const std::string_view start =
                std::string_view{key}.substr(0, key.find('/', card.key.size() + 1));
            const DefinitionID today = catalog.find(card.key);
            if (!today || !numbered(start, card.key + '/', AbilityID::none)) continue;
            found_.path = "definitions";
            found_.require(
                card.abilities.size() == catalog[today].abilities.size(), "",
                "the ability '{}' is under way, and its card has changed since (from {} abilities to {})",
                key, card.abilities.size(), catalog[today].abilities.size());
        }
    }

    Game& game_;
    const saved::Snapshot& snapshot_;
    JsonReader& reader_;
    Findings& found_;
    const std::string& root_;
    std::vector<AbilityID> checked_;
};

}  // namespace riffle::detail
