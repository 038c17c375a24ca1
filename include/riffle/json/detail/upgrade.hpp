#pragma once

#include <riffle/json/detail/findings.hpp>
#include <riffle/json/detail/format_1.hpp>
#include <riffle/json/detail/outline.hpp>
#include <riffle/json/detail/schema.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// One step for each older format, to the next. A step looks at the file alone, never at today's abilities.

namespace riffle::detail {

class UpgradeFrom1 {
public:
    // `shapes` is an object of strings, such as {"Bolt/0": "activated|t6||s|"}.
    UpgradeFrom1(const json::Value& shapes, CatalogKeys keys, Findings& findings, const std::string& root)
        : shapes_{shapes}, keys_{keys}, found_{findings}, root_{root} {}

    // The generator of a record's opening does not count if it is `seeded`.
    saved::Snapshot run(const format_1::Game& old, const Deferred& own, bool seeded) {
        found_.path = root_;
        found_.require(seeded || old.random.script == 0, ".random.script",
                       "its coin flips are scripted, as only a test's are");
        saved::Snapshot upgraded{{old.outcome,
                                  old.phase,
                                  old.players,
                                  old.clock,
                                  {old.random.state},
                                  stack(old.stack),
                                  old.lasting,
                                  old.zones}};
        upgraded.game.own = own;
        add_cards(old, upgraded.game);
        for (auto& outline : outlines_) upgraded.shapes.push_back(std::move(outline.second.shape));
        return upgraded;
    }

private:
    static std::string slot_name(unsigned number) {
        constexpr std::array<std::string_view, 11> names{
            "subject",  "remembered",    "tally", "lasting",        "chosen",   "also_chosen",
            "targeted", "also_targeted", "each",  "former_subject", "prevented"};
        if (number < names.size()) return std::string{names[number]};
        if (number >= 64) return fmt::format("inner {}", number - 64);
        return number >= 16 ? fmt::format("custom {}", number - 16) : fmt::format("#{}", number);
    }

    void add_cards(const format_1::Game& old, saved::Game& game) {
        std::vector<char> linked(old.cards.size());
        const auto follow = [&](CardID id, CardID format_1::Card::*next) {
            std::vector<CardID> chain;
            // A card that is linked twice ends the walk, and is refused later for being listed twice.
            for (; id; id = old.cards[id.index()].*next) {
                chain.push_back(id);
                if (id.index() >= linked.size() || std::exchange(linked[id.index()], 1) != 0) break;
            }
            return chain;
        };
        for (const format_1::Card& from : old.cards) {
            saved::Card card{from.definition,   from.owner,    from.controller, from.generation,
                             from.entered_turn, from.known_to, from.face_down,  from.token};
            for (const CardID id : follow(from.first_attached, &format_1::Card::next))
                card.attachments.push_back(
                    {id, id.index() < linked.size() ? old.cards[id.index()].place.kind : Deferred{}});
            if (from.place.where != format_1::Where::underneath)
                card.stages = follow(from.beneath, &format_1::Card::beneath);
            card.marks = from.marks;
            game.cards.push_back(std::move(card));
        }
        game.gone = follow(old.first_free, &format_1::Card::next);
    }

    saved::StackOf<saved::Item> stack(const saved::StackOf<format_1::Item>& old) {
        return {old.holder,
                old.asked,
                old.passes,
                old.inciting,
                old.opened,
                old.next_id,
                old.loop,
                items(old.items, "items", false),
                items(old.waiting, "waiting", false),
                old.sorted,
                old.ordered,
                old.placed,
                items(old.running, "running", static_cast<bool>(old.asked)),
                old.fresh,
                old.proposed,
                old.claimed};
    }

    std::vector<saved::Item> items(const std::vector<format_1::Item>& old, std::string_view list,
                                   bool last_asks) {
        std::vector<saved::Item> upgraded;
        for (const format_1::Item& from : old) {
            found_.path = fmt::format("{}.stack.{}[{}]", root_, list, upgraded.size());
            found_.require(list == "running" || from.step == 0, ".step", "it has begun, but is not running");
            upgraded.push_back(from.stage == format_1::Stage::replacing
                                   ? offering(from)
                                   : item(from, last_asks && &from == &old.back()));
        }
        return upgraded;
    }

    saved::Item item(const format_1::Item& from, bool asked) {
        saved::Item to{from.id,         from.source, from.ability,
                       from.controller, from.what,   static_cast<saved::Stage>(from.stage)};
        to.picks = from.picks;
        for (const format_1::Memo& memo : from.memory)
            to.memory.push_back({slot_name(memo.slot), memo.option, memo.generation});
        const Outline* outline = from.ability ? outline_for(from.ability) : nullptr;
        if (outline == nullptr) return to;
        found_.require(from.step <= outline->size(to.stage) || from.step == UINT16_MAX, ".step",
                       "it is {}, but '{}' has {} steps for {}", from.step, outline->shape.ability,
                       outline->size(to.stage), to.stage);
        to.at = outline->position_of(to.stage, from.step, asked || from.picks > 0);
        return to;
    }

    // Such an item kept its first event in slot 2, its current one in 8, and the applied abilities in 4.
    saved::Item offering(const format_1::Item& from) {
        found_.require(!from.ability, ".stage", "an ability has no such stage");
        saved::Offering to{.in_order = from.picks != 0};
        for (const format_1::Memo& memo : from.memory) {
            if (memo.slot == 2) to.first = memo.option.get_if<int>().value_or(0);
            if (memo.slot == 8) to.current = memo.option.get_if<int>().value_or(0);
            if (memo.slot == 4)
                to.applied.push_back(
                    {memo.option.get_if<AbilityID>().value_or(AbilityID{}), memo.generation});
        }
        return {.offering = std::move(to)};
    }

    // Null if the file has none, as for a trigger that is waiting.
    const Outline* outline_for(AbilityID ability) {
        const std::string key{keys_.key_of(keys_.catalog, true, ability.index())};
        if (const auto known = outlines_.find(key); known != outlines_.end()) return &known->second;
        const auto text = shapes_.find(key);
        if (text == shapes_.end()) return nullptr;
        std::optional<Outline> outline = parse(text->get_ref<const std::string&>());
        if (!outline) {
            found_.path = "shapes";
            found_.require(false, "", "that of '{}' cannot be read", key);
            return nullptr;
        }
        outline->shape.ability = key;
        return &outlines_.emplace(key, std::move(*outline)).first->second;
    }

    // Cuts off what comes before the first `separator`, and that too.
    static std::string_view take(std::string_view& text, char separator) {
        const std::string_view first = text.substr(0, text.find(separator));
        text.remove_prefix((std::min)(first.size() + 1, text.size()));
        return first;
    }

    // A kind and four stages, with bars between. A row is `s` for a step, `r` for a requirement, `j` and a
    // row for a jump, or `q` or `t` and a slot for a choice or a target, with `+` if it adds.
    static std::optional<Outline> parse(std::string_view text) {
        Outline outline;
        const auto kind = enum_from_name<saved::Kind>(take(text, '|'));
        if (!kind) return std::nullopt;
        outline.shape.kind = *kind;
        for (const saved::Stage stage : enum_values<saved::Stage>)
            for (std::string_view rows = take(text, '|'); !rows.empty();) {
                std::string_view row = take(rows, ' ');
                const bool adds = row.ends_with('+');
                row.remove_suffix(adds ? 1 : 0);
                const bool targets = row.starts_with('t');
                if (const auto slot = numbered(row, targets ? "t" : "q", 256))
                    outline.add_question(stage, targets, adds, slot_name(*slot));
                else if (row == "s") outline.add_step(stage);
                else if (row == "r" || numbered(row, "j", 65'536)) outline.add_test(stage);
                else return std::nullopt;
            }
        if (!text.empty()) return std::nullopt;
        return outline;
    }

    const json::Value& shapes_;
    CatalogKeys keys_;
    Findings& found_;
    const std::string& root_;
    std::map<std::string, Outline> outlines_;
};

}  // namespace riffle::detail
