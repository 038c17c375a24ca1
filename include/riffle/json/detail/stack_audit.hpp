#pragma once

#include <riffle/cards/table.hpp>
#include <riffle/json/detail/findings.hpp>
#include <riffle/json/value.hpp>
#include <riffle/stack/activation.hpp>
#include <riffle/stack/detail/questions.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace riffle::detail {

inline bool is_within(const json::Limits& limits, int number) {
    return !limits.count || (number >= -std::int64_t{*limits.count} && number <= *limits.count);
}

// Checks all that the resolve loop takes on trust. Ids are known to be in range, or none.
template <class Game>
class StackAudit {
public:
    StackAudit(const Game& game, const json::Limits& limits, Findings& findings)
        : game_{game}, stack_{game.stack()}, limits_{limits}, found_{findings} {}

    void run(const std::string& root) {
        found_.path = root + ".stack";
        check_counters();
        if (found_.fault) return;
        for (std::size_t i = 0; i < stack_.items.size(); ++i)
            check_queued(at(root, "items", stack_.items, i), true);
        for (std::size_t i = 0; i < stack_.waiting.size(); ++i)
            check_queued(at(root, "waiting", stack_.waiting, i), false);
        for (std::size_t i = 0; i < stack_.running.size(); ++i)
            check_running(at(root, "running", stack_.running, i), i);
        for (std::size_t i = 0; i < stack_.proposed.size(); ++i)
            check_proposed(at(root, "proposed", stack_.proposed, i), "");
        found_.path = root + ".stack";
        found_.require(offered_end_ <= stack_.claimed && (offered_end_ > 0 || stack_.claimed == 0),
                       ".claimed", "{} events are claimed, which is not what the running replacements say",
                       stack_.claimed);
        check_ids();
        if (!found_.fault && stack_.asked) check_question();
    }

private:
    using Item = typename Game::Item;
    using Payload = typename Game::Payload;
    using Replacing = typename Game::RiffleReplacing;

    template <class List>
    const typename List::value_type& at(const std::string& root, std::string_view name, const List& list,
                                        std::size_t index) {
        found_.path = fmt::format("{}.stack.{}[{}]", root, name, index);
        return list[index];
    }

    static bool is_event(const Payload& what) { return what.which().index() < Game::Events::List::size; }

    void check_counters() {
        found_.require(static_cast<bool>(stack_.holder), ".holder", "somebody must have priority");
        found_.require(stack_.fresh <= stack_.running.size(), ".fresh",
                       "it is {}, but {} effects are running", stack_.fresh, stack_.running.size());
        found_.require(stack_.claimed <= stack_.proposed.size(), ".claimed",
                       "it is {}, but {} events are proposed", stack_.claimed, stack_.proposed.size());
        found_.require(stack_.sorted <= stack_.waiting.size(), ".sorted",
                       "it is {}, but {} triggers are waiting", stack_.sorted, stack_.waiting.size());
        found_.require(stack_.ordered <= stack_.sorted, ".ordered",
                       "it is {}, but only {} triggers are sorted", stack_.ordered, stack_.sorted);
        found_.require(stack_.placed <= stack_.ordered, ".placed",
                       "it is {}, but only {} triggers are ordered", stack_.placed, stack_.ordered);
    }

    void check_queued(const Item& item, bool on_stack) {
        found_.require(static_cast<bool>(item.id), ".id", "it needs an id");
        found_.require(static_cast<bool>(item.controller), ".controller", "it needs a controller");
        found_.require(item.step == 0 && item.picks == 0, ".at", "it has begun, but is not running");
        found_.require(item.stage == AbilityStage::announcing ||
                           (on_stack && item.stage == AbilityStage::resolving),
                       ".stage", "it cannot be {} here", item.stage);
        check_memory(item);
        check_payload(item, false);
    }

    void check_running(const Item& item, std::size_t index) {
        const bool fresh = index + stack_.fresh >= stack_.running.size();
        check_memory(item);
        if (item.stage == AbilityStage::replacing) {
            found_.require(!fresh, ".offering", "a step cannot have begun this");
            return check_replacing(item);
        }
        check_payload(item, true);
        if (!item.ability) return;
        const Ability<Game>& ability = game_.ability(item.ability);
        found_.require(item.picks <= item.memory.entries.size(), ".picks",
                       "it is {}, but {} things are remembered", item.picks, item.memory.entries.size());
        if (ability.kind == AbilityKind::replacement)
            found_.require(
                !fresh && index > 0 && stack_.running[index - 1].stage == AbilityStage::replacing &&
                    (item.stage == AbilityStage::resolving || item.stage == AbilityStage::finishing),
                ".ability", "the replacement '{}' is running without an event", ability.key);
    }

    // Such items divide the claimed events among them, outermost first.
    void check_replacing(const Item& item) {
        const int first = item.memory.number(Replacing::first_slot);
        const int current = item.memory.number(Replacing::current_slot);
        const bool follows = offered_end_ == 0 ? first == 0 : std::cmp_greater_equal(first, offered_end_);
        if (found_.require(follows && first <= current && std::cmp_less(current, stack_.claimed), ".offering",
                           "it is at event {} from {}, but {} are claimed", current, first, stack_.claimed))
            offered_end_ = static_cast<std::size_t>(current) + 1;
    }

    void check_proposed(const Payload& what, std::string_view field) {
        bool can_happen = what.empty();
        Game::Events::List::at(what.which().index(), [&]<class Event>(std::type_identity<Event>) {
            can_happen = Replaceable<Event, Game>;
        });
        found_.require(can_happen, field, "{} is not an event that can be proposed", what.which().name());
    }

    void check_payload(const Item& item, bool running) {
        const std::string_view name = item.what.empty() ? "nothing" : item.what.which().name();
        if (!item.ability) {
            bool plain = false;
            Game::Stackables::at(item.what.which().index() - Game::Events::List::size,
                                 [&]<class Action>(std::type_identity<Action>) {
                                     plain = !std::derived_from<Action, Activation>;
                                 });
            found_.require(plain, ".ability", "an item for {} needs an ability", name);
            return;
        }
        const Ability<Game>& ability = game_.ability(item.ability);
        if (ability.kind == AbilityKind::replacement && running) return check_proposed(item.what, ".what");
        // A game may run any ability's effect by itself, and give a procedure whatever it likes.
        bool fits = ability.kind == AbilityKind::procedure;
        if (ability.kind == AbilityKind::activated) fits = !is_event(item.what);
        if (ability.kind == AbilityKind::triggered)
            fits = item.what.empty()
                       ? running
                       : is_event(item.what) && ability.channel == 2 * item.what.which().index();
        found_.require(fits, ".what", "{} does not go with the {} ability '{}'", name, ability.kind,
                       ability.key);
    }

    void check_memory(const Item& item) {
        for (const Remembered& entry : item.memory.entries) {
            const int number = entry.option.get_if<int>().value_or(0);
            found_.require(!entry.option.empty() || (entry.picker.secret() && item.ability), ".memory",
                           "an entry remembers nothing");
            found_.require(is_within(limits_, number), ".memory", "the number {} is past the limit of {}",
                           number, limits_.count.value_or(0));
        }
    }

    // Triggers that have been placed stay in `waiting` until all have been.
    void check_ids() {
        std::vector<std::uint32_t> ids;
        for (const Item& item : stack_.items) ids.push_back(item.id.value);
        for (std::size_t i = stack_.placed; i < stack_.waiting.size(); ++i)
            ids.push_back(stack_.waiting[i].id.value);
        for (const Item& item : stack_.running)
            if (item.id) ids.push_back(item.id.value);
        std::sort(ids.begin(), ids.end());
        if (!ids.empty())
            found_.require(ids.back() < stack_.next_id.value, ".next_id", "an item has the id {} already",
                           ids.back());
        const auto twice = std::adjacent_find(ids.begin(), ids.end());
        if (twice != ids.end()) found_.require(false, "", "two items have the id {}", *twice);
    }

    void check_question() {
        bool open = stack_.fresh == 0 && stack_.claimed == stack_.proposed.size();
        if (stack_.running.empty()) {
            open = open && stack_.ordered < stack_.sorted &&
                   stack_.waiting[stack_.ordered].controller == stack_.asked;
        } else if (const Item& item = stack_.running.back(); item.ability) {
            const auto& rows = game_.ability(item.ability).rows(item.stage);
            open = open && item.step < rows.size() && rows[item.step].question != nullptr &&
                   Questions<Game>::answering(game_).contains(stack_.asked);
        } else {
            open = open && item.stage == AbilityStage::replacing;
        }
        found_.require(open, ".asked", "{} is asked, but nothing is at a question", stack_.asked);
    }

    const Game& game_;
    const decltype(Game::RiffleState::stack)& stack_;
    const json::Limits& limits_;
    Findings& found_;
    std::size_t offered_end_ = 0;  // Just past the event that the last replacing item has reached.
};

}  // namespace riffle::detail
