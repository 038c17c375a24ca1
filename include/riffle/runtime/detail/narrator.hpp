#pragma once

// Turns one viewer's reports into a story.

#include <riffle/runtime/detail/cards_named.hpp>
#include <riffle/runtime/detail/plain_board.hpp>
#include <riffle/runtime/detail/plain_words.hpp>

#include <algorithm>
#include <concepts>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail::runtime {

template <class Game>
class Narrator {
public:
    // Begins from a position, whose stack later reports may speak of.
    Narrator(const Display<Game>& display, const Sight<Game>& sight) : display_{&display} {
        for (const auto& item : sight.game().stack().items) stack_.push_back({item.id, sight.title(item)});
    }

    [[nodiscard]] Line heading(const Sight<Game>& sight, int turn, PlayerID player) const {
        const std::string score = display_->score ? display_->score(sight) : runtime::plain_score(sight);
        const std::string whose = fmt::format("Turn {}: {}", turn, sight.words.player(player));
        return {Line::Kind::heading,
                text::styled(text::Style::strong, whose) +
                    (score.empty() ? "" : "  " + text::styled(text::Style::faint, '(' + score + ')'))};
    }

    [[nodiscard]] Story tell(const Report<Game>& report, const Sight<Game>& after) {
        Scene<Game> scene{report, after};
        scene.words.players = after.words.players;
        scene.words.catalog = after.words.catalog;
        for (const SeenCard& card : report.cards)
            scene.words.cards.push_back(
                {card.definition ? (*scene.words.catalog)[card.definition].name : std::string{unknown_card},
                 card.owner, card.definition});

        report.action.visit([&]<class Action>([[maybe_unused]] const Action& action) {
            // A stack move is told once it is on the stack, with its targets.
            if constexpr (Game::Moves::template contains<Action> && !std::same_as<Action, Pass>)
                tell_action(action, report.player, {}, scene);
        });
        for (const SeenEvent<Game>& event : report.events) {
            scene.cause = event.cause;
            if (event.change) tell_notice(*event.change, scene);
            if (event.item) tell_of_item(event.notice, *event.item, scene);
            else event.notice.visit([&](const auto& notice) { this->tell_notice(notice, scene); });
        }
        if (display_->tell_end && after.game().outcome().ending == Ending::by_the_rules)
            display_->tell_end(scene);
        // Each view numbers its items afresh. One that has left the stack untold costs the others their
        // titles.
        const auto& items = after.game().stack().items;
        const bool all_told = stack_.size() == items.size();
        stack_.resize(items.size());
        for (std::size_t i = 0; i < items.size(); ++i)
            stack_[i] = {items[i].id, all_told ? stack_[i].title : after.title(items[i])};
        return std::move(scene.riffle_story);
    }

private:
    using Item = SeenItem<Game>;
    // Where nobody can respond, an item resolves as it is played, and the stack is of no interest.
    static constexpr bool shows_stack = !std::same_as<typename Game::Setup::Responses, NoResponses>;

    struct Titled {
        ItemID id;
        std::string title;
    };

    // An action comes before its costs, which were reported first.
    template <class Action>
    bool tell_action(const Action& action, PlayerID player, const std::string& targets,
                     Scene<Game>& scene) const {
        scene.words.subject = player;
        const Phrase phrase = runtime::phrase_of(*display_, action, scene.words);
        scene.words.subject = {};
        if (phrase.untold || std::exchange(scene.riffle_move_told, true)) return false;
        scene.riffle_story.insert(scene.riffle_story.begin(),
                                  {Line::Kind::action, phrase.told(scene.words.player(player)) + targets});
        return true;
    }

    template <class Notice>
    void tell_notice(const Notice& notice, Scene<Game>& scene) const {
        [[maybe_unused]] const Wording<Game>& words = scene.words;
        if (display_->tells.template riffle_has<Notice>()) return display_->tells.riffle_call(notice, scene);
        if constexpr (std::same_as<Notice, FieldChange>) {
            if (display_->tell_other_events) scene.say(change_text(notice, words));
        } else if constexpr (!Game::LibraryNotices::template contains<Notice>) {
            if (display_->tell_other_events)
                scene.say(event_text(type_name<Notice>(), runtime::facts_of(notice, words)));
        } else if constexpr (std::same_as<Notice, Moved<typename Game::Place>>) {
            scene.tell_plainly(notice);
        } else if constexpr (std::same_as<Notice, Transformed>) {
            if (notice.was)
                scene.say((*words.catalog)[notice.was].name + " becomes " + words.bare(notice.card));
        } else if constexpr (std::same_as<Notice, Concealed>) {
            scene.say(capitalised(words.bare(notice.card)) + " is turned face down");
        } else if constexpr (std::same_as<Notice, OwnerChanged>) {
            const bool is_the_move = scene.riffle_move_told && !scene.cause.ability &&
                                     notice.owner == scene.report.player &&
                                     runtime::names_such_a_card(scene.report, notice.card);
            if (notice.owner && !is_the_move)
                scene.list(words.player(notice.owner) + " gains", words.bare(notice.card));
        } else if constexpr (std::same_as<Notice, Picked>) {
            scene.list(words.player(notice.player) + " has picked", pick_text(notice.option, words));
        } else if constexpr (std::same_as<Notice, TurnBegan>) {
            scene.riffle_story.push_back(heading(scene.after, notice.turn, notice.player));
        } else if constexpr (std::same_as<Notice, Flipped>) {
            scene.list(words.player(notice.player) + " flips", notice.heads ? "heads" : "tails");
        } else if constexpr (std::same_as<Notice, Shuffled<typename Game::Place>>) {
            scene.say(notice.zone.player
                          ? words.player(notice.zone.player) + " shuffles"
                          : "The " + text::spelled_out(notice.zone.zone.name()) + " is shuffled");
        } else if constexpr (std::same_as<Notice, Revealed>) {
            if (sees(spectator, notice.to))
                scene.list(words.player(words.holder(notice.card)) + " shows", words.bare(notice.card));
            else if (!notice.to.empty())
                scene.list(words.player(*notice.to.begin()) + " looks at", words.bare(notice.card));
        } else if constexpr (std::same_as<Notice, Eliminated>) {
            if (!scene.after.game().over()) scene.say(words.player(notice.player) + " is out of the game");
        }
    }

    void tell_of_item(const typename Game::Notice& notice, const Item& item, Scene<Game>& scene) {
        const Wording<Game>& words = scene.words;
        const std::string title = item.origin.ability
                                      ? words.ability(item.origin.ability).name
                                      : capitalised(text::spelled_out(item.what.which().name()));
        if (const auto stacked = notice.template get_if<Stacked>()) {
            const std::string targets = targets_of(item, words);
            stack_.push_back({stacked->item, title});
            announce(item, title, targets, scene);
        } else if (const auto resolving = notice.template get_if<Resolving>()) {
            if (!take_off(resolving->item)) announce(item, title, targets_of(item, words), scene);
            else if (shows_stack)
                scene.riffle_story.push_back({.text = title + " resolves", .stack = titles()});
        } else if (const auto cancelled = notice.template get_if<Cancelled>()) {
            take_off(cancelled->item);
            scene.riffle_story.push_back({.text = title + " is countered", .stack = titles()});
        } else if (notice.template is<Retargeted>()) {
            scene.say(title + " is now aimed" + targets_of(item, words));
        } else if (notice.template is<Fizzled>()) {
            scene.say(title + " does nothing");
        }
    }

    void announce(const Item& item, const std::string& title, const std::string& targets,
                  Scene<Game>& scene) const {
        item.what.visit([&]<class What>([[maybe_unused]] What what) {
            if constexpr (Game::StackMoves::template contains<What>) {
                if constexpr (std::derived_from<What, Activation>) what.card = item.origin.card;
                if (tell_action(what, item.origin.player, targets, scene))
                    scene.riffle_story.front().stack = titles();
            } else if (item.origin.ability &&
                       scene.words.ability(item.origin.ability).kind == AbilityKind::triggered) {
                scene.riffle_story.push_back(
                    {.text = fmt::format("{}'s {} triggers{}", scene.words.player(item.origin.player), title,
                                         targets),
                     .stack = titles()});
            }
        });
    }

    std::string targets_of(const Item& item, const Wording<Game>& words) const {
        std::vector<std::string> targets;
        for (const Option& target : item.targets) {
            if (const auto card = target.get_if<CardID>()) targets.push_back(words.card(*card));
            if (const auto player = target.get_if<PlayerID>()) targets.push_back(words.player(*player));
            for (const Titled& entry : stack_)
                if (target.get_if<ItemID>() == entry.id) targets.push_back(entry.title);
        }
        return targets.empty() ? "" : (shows_stack ? " at " : " on ") + text::joined(targets, " and ");
    }

    static std::string pick_text(const Option& option, const Wording<Game>& words) {
        if (const auto card = option.get_if<CardID>()) return words.bare(*card);
        if (const auto player = option.get_if<PlayerID>()) return words.player(*player);
        if (const auto card = option.get_if<DefinitionID>()) return (*words.catalog)[*card].name;
        if (const auto ability = option.get_if<AbilityID>()) return words.ability(*ability).name;
        return option.is<ItemID>() ? "something on the stack" : to_string(option);
    }

    bool take_off(ItemID id) {
        return std::erase_if(stack_, [&](const Titled& entry) { return entry.id == id; }) > 0;
    }

    std::vector<std::string> titles() const {
        std::vector<std::string> all;
        if (shows_stack)
            for (const Titled& entry : stack_) all.push_back(entry.title);
        return all;
    }

    const Display<Game>* display_;
    std::vector<Titled> stack_;
};

}  // namespace riffle::detail::runtime
