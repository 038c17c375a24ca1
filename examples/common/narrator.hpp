#pragma once

// Turns one viewer's reports into a story.

#include "common/display.hpp"

#include <algorithm>
#include <concepts>
#include <string>
#include <utility>
#include <vector>

namespace front {

template <Display D>
class Narrator {
public:
    using Game = typename D::Game;

    /// Begins from a position, whose stack later reports may speak of.
    explicit Narrator(const Sight<Game>& sight) {
        for (const auto& item : sight.game().stack().items) stack_.push_back({item.id, sight.title(item)});
    }

    [[nodiscard]] static Line heading(const Sight<Game>& sight, int turn, PlayerID player) {
        return {
            Line::Kind::heading,
            fmt::format("{}  {}",
                        styled(Style::strong, fmt::format("Turn {}: {}", turn, sight.words.player(player))),
                        styled(Style::faint, '(' + D::score(sight) + ')'))};
    }

    [[nodiscard]] Story tell(const riffle::Report<Game>& report, const Sight<Game>& after) {
        Scene<Game> scene{report, after};
        scene.words.players = after.words.players;
        scene.words.catalog = after.words.catalog;
        for (const riffle::SeenCard& card : report.cards)
            scene.words.cards.push_back(
                {card.definition ? (*scene.words.catalog)[card.definition].name : std::string{unknown_card},
                 card.owner, card.definition});

        report.action.visit([&]<class Action>([[maybe_unused]] const Action& action) {
            // A stack move is told once it is on the stack, with its targets.
            if constexpr (Game::Moves::template contains<Action> && !std::same_as<Action, riffle::Pass>)
                tell_action(action, report.player, {}, scene);
        });
        for (const riffle::SeenEvent<Game>& event : report.events) {
            scene.cause = event.cause;
            if (event.change) tell_notice(*event.change, scene);
            if (event.item) tell_of_item(event.notice, *event.item, scene);
            else event.notice.visit([&](const auto& notice) { Narrator::tell_notice(notice, scene); });
        }
        if constexpr (requires { D::tell_end(scene); })
            if (after.game().outcome().ending == riffle::Ending::by_the_rules) D::tell_end(scene);
        std::erase_if(stack_, [&](const Entry& entry) { return !after.game().contains(entry.id); });
        return std::move(scene.story);
    }

private:
    using Item = riffle::SeenItem<Game>;
    // Where nobody can respond, an item resolves as it is played, and the stack is of no interest.
    static constexpr bool shows_stack = !std::same_as<typename Game::Setup::Responses, riffle::NoResponses>;

    struct Entry {
        riffle::ItemID id;
        std::string title;
    };

    // An action comes before its costs, which were reported first.
    template <class Action>
    static bool tell_action(const Action& action, PlayerID player, const std::string& targets,
                            Scene<Game>& scene) {
        scene.words.subject = player;
        const Phrase phrase = phrase_of<D>(action, scene.words);
        scene.words.subject = {};
        if (phrase.untold || std::exchange(scene.move_told, true)) return false;
        scene.story.insert(scene.story.begin(),
                           {Line::Kind::action, phrase.told(scene.words.player(player)) + targets});
        return true;
    }

    template <class Notice>
    static void tell_notice([[maybe_unused]] const Notice& notice, [[maybe_unused]] Scene<Game>& scene) {
        [[maybe_unused]] const Names& words = scene.words;
        if constexpr (requires { D::tell(notice, scene); }) {
            D::tell(notice, scene);
        } else if constexpr (std::same_as<Notice, riffle::Moved<typename Game::Place>>) {
            scene.tell_plainly(notice);
        } else if constexpr (std::same_as<Notice, riffle::TurnBegan>) {
            scene.story.push_back(heading(scene.after, notice.turn, notice.player));
        } else if constexpr (std::same_as<Notice, riffle::Flipped>) {
            scene.list(words.player(notice.player) + " flips", notice.heads ? "heads" : "tails");
        } else if constexpr (std::same_as<Notice, riffle::Shuffled<typename Game::Place>>) {
            scene.say(words.player(notice.zone.player) + " shuffles");
        } else if constexpr (std::same_as<Notice, riffle::Revealed>) {
            if (riffle::sees(riffle::spectator, notice.to))
                scene.list(words.player(words.holder(notice.card)) + " shows", words.bare(notice.card));
            else if (!notice.to.empty())
                scene.list(words.player(*notice.to.begin()) + " looks at", words.bare(notice.card));
        } else if constexpr (std::same_as<Notice, riffle::Eliminated>) {
            if (!scene.after.game().over()) scene.say(words.player(notice.player) + " is out of the game");
        }
    }

    void tell_of_item(const typename Game::Notice& notice, const Item& item, Scene<Game>& scene) {
        const Wording<Game>& words = scene.words;
        const std::string title = item.origin.ability ? words.ability(item.origin.ability).name
                                                      : capitalised(spelled_out(item.what.which().name()));
        if (const auto stacked = notice.template get_if<riffle::Stacked>()) {
            const std::string targets = targets_of(item, words);
            stack_.push_back({stacked->item, title});
            announce(item, title, targets, scene);
        } else if (const auto resolving = notice.template get_if<riffle::Resolving>()) {
            if (!take_off(resolving->item)) announce(item, title, targets_of(item, words), scene);
            else if (shows_stack) scene.story.push_back({.text = title + " resolves", .stack = titles()});
        } else if (const auto cancelled = notice.template get_if<riffle::Cancelled>()) {
            take_off(cancelled->item);
            scene.story.push_back({.text = title + " is countered", .stack = titles()});
        } else if (notice.template is<riffle::Fizzled>()) {
            scene.say(title + " does nothing");
        }
    }

    void announce(const Item& item, const std::string& title, const std::string& targets,
                  Scene<Game>& scene) const {
        item.what.visit([&]<class What>([[maybe_unused]] What what) {
            if constexpr (Game::StackMoves::template contains<What>) {
                if constexpr (std::derived_from<What, riffle::Activation>) what.card = item.origin.card;
                if (tell_action(what, item.origin.player, targets, scene))
                    scene.story.front().stack = titles();
            } else if (item.origin.ability &&
                       scene.words.ability(item.origin.ability).kind == riffle::AbilityKind::triggered) {
                scene.story.push_back(
                    {.text = fmt::format("{}'s {} triggers{}", scene.words.player(item.origin.player), title,
                                         targets),
                     .stack = titles()});
            }
        });
    }

    std::string targets_of(const Item& item, const Wording<Game>& words) const {
        std::vector<std::string> targets;
        for (const riffle::Option& target : item.targets) {
            if (const auto card = target.get_if<CardID>()) targets.push_back(words.card(*card));
            if (const auto player = target.get_if<PlayerID>()) targets.push_back(words.player(*player));
            for (const Entry& entry : stack_)
                if (target.get_if<riffle::ItemID>() == entry.id) targets.push_back(entry.title);
        }
        return targets.empty() ? "" : (shows_stack ? " at " : " on ") + joined(targets, " and ");
    }

    bool take_off(riffle::ItemID id) {
        return std::erase_if(stack_, [&](const Entry& entry) { return entry.id == id; }) > 0;
    }

    std::vector<std::string> titles() const {
        std::vector<std::string> all;
        if (shows_stack)
            for (const Entry& entry : stack_) all.push_back(entry.title);
        return all;
    }

    std::vector<Entry> stack_;
};

}  // namespace front
