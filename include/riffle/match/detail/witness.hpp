#pragma once

#include <riffle/match/detail/changes.hpp>
#include <riffle/match/detail/rewrite.hpp>
#include <riffle/match/report.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail {

// Writes one viewer's report of one move.
template <class Game>
class Witness {
public:
    using Notice = typename Game::Notice;

    Witness(const Game& game, PlayerID viewer, const Move<Game>& move, bool secret, std::uint32_t decision)
        : game_{&game}, viewer_{viewer}, report_{decision, move.player} {
        if (viewer != move.player && (secret || announces_unseen(game, viewer))) return;
        report_.action = move.action;
        const auto note = [&](CardID& id, Timestamp*) {
            if (id.index() >= game.cards().size()) return;
            // Others do not see which card of a hand or a deck is meant, until it comes into the open.
            const bool open = viewer == move.player || can_follow(viewer, game.place(id));
            inputs_.push_back({id, open ? see(id) : SeenCard{.owner = game.card(id).owner}, !open});
        };
        Rewrite{note, viewer}(report_.action);
    }

    // Reports what differs between `before` and the game, under the cause that was last noted.
    void compare(const Game& before) {
        const auto name_of = [&](CardID id) -> std::string {
            if (id.index() >= game_->cards().size()) return "none";
            return known(id) && can_follow(viewer_, game_->place(id)) ? game_->name_of(id) : "a card";
        };
        const auto found = [&](FieldChange change) {
            if (change.card) change.card = list(see(change.card));
            report_.events.push_back({.cause = cause(), .change = std::move(change)});
        };
        const Differences differences{viewer_, name_of, found};
        for (std::size_t i = 0; i < game_->cards().size(); ++i) {
            const auto& card = game_->cards()[i];
            if (!can_follow(viewer_, card.place)) continue;
            const bool same = i < before.cards().size() && before.cards()[i].generation == card.generation;
            differences.compare(same ? before.cards()[i].marks : typename Game::Marks{}, card.marks,
                                {.card = CardID{i}});
        }
        for_each_own_member<Game>([&](std::string_view name, auto member) {
            differences.compare(before.*member, game_->*member, {.field = std::string{name}});
        });
    }

    void note_cause() {
        cause_ = {};
        listed_cause_.reset();
        const auto& running = game_->stack().running;
        // Effects that a step has begun have not run yet, and replacing is done on behalf of the item below.
        for (std::size_t i = running.size() - game_->stack().fresh; i-- > 0 && !cause_.player;)
            if (running[i].stage != AbilityStage::replacing) cause_ = source_of(running[i]);
    }

    void hear(Notice notice) {
        const auto* item = item_in(notice);
        if (item && triggered_unseen(*item)) return;  // Before `cause()`, which would list its card.
        SeenEvent<Game> event{.cause = cause()};
        if (item) event.item = see_item(*item);
        if (auto moved = notice.template get_if<Moved<typename Game::Place>>()) {
            if (!can_follow(viewer_, moved->from)) moved->was = {};
            uncover(moved->card);
            notice = *moved;
        }
        const auto revealed = notice.template get_if<Revealed>();
        if (revealed && !can_follow(viewer_, game_->place(revealed->card)))
            return hear_closed_reveal(*revealed, std::move(event));
        translate(notice);
        if (revealed) uncover(revealed->card);
        event.notice = notice;
        report_.events.push_back(std::move(event));
    }

    Report<Game> finish() {
        bool activates = false;
        report_.action.visit(
            [&]<class Action>(const Action&) { activates = std::derived_from<Action, Activation>; });
        if (activates && viewer_ != report_.player && !inputs_.empty() && !inputs_.front().seen.definition)
            report_.action = {};
        auto input = inputs_.begin();
        const auto as_seen = [&](CardID& id, Timestamp* generation) {
            const SeenCard seen = input != inputs_.end() && input->card == id ? (input++)->seen : SeenCard{};
            if (generation != nullptr) *generation = seen.generation;
            id = list(seen);
        };
        Rewrite{as_seen}(report_.action);
        return std::move(report_);
    }

private:
    struct Input {
        CardID card;
        SeenCard seen;
        bool covered;
    };
    struct Source {
        PlayerID player{};
        SeenCard card{};
        AbilityID ability{};
    };

    bool known(CardID id) const { return sees(viewer_, game_->card(id).known_to); }

    SeenCard see(CardID id) const {
        const auto& card = game_->card(id);
        return {can_follow(viewer_, card.place) ? card.generation : Timestamp{},
                known(id) ? card.definition : DefinitionID{}, card.owner};
    }
    // A reference must not lead to the object that its card has become, unless that is in plain sight.
    SeenCard see(CardRef ref) const {
        const SeenCard now = see(ref.card);
        return game_->contains(ref) || (now.generation && now.definition) ? now
                                                                          : SeenCard{.owner = now.owner};
    }

    Source source_of(const typename Game::Item& item) const {
        Source source{item.controller, item.source ? see(item.source) : SeenCard{}, item.ability};
        if (item.source && item.ability && !source.card.definition)
            source.card.definition = game_->ability(item.ability).printed_on;
        return source;
    }

    void translate(auto& value) {
        const auto to_position = [&](CardID& id, Timestamp* generation) {
            SeenCard seen;
            if (id.index() < game_->cards().size())
                seen = generation ? see(CardRef{id, *generation}) : see(id);
            if (generation != nullptr) *generation = seen.generation;
            id = list(seen);
        };
        Rewrite{to_position, viewer_}(value);
    }

    SeenItem<Game> see_item(const typename Game::Item& item) {
        SeenItem<Game> seen{list(source_of(item)), item.what};
        translate(seen.what);
        for (Remembered entry : item.memory.entries) {
            if (!is_target(*game_, item, entry)) continue;
            translate(entry);
            seen.targets.push_back(entry.option);
        }
        return seen;
    }

    // Where nobody could respond, a face-down card shows only by what it does: its trigger may come to
    // nothing.
    bool triggered_unseen(const typename Game::Item& item) const {
        return std::same_as<typename Game::Setup::Responses, NoResponses> && item.ability &&
               game_->ability(item.ability).kind == AbilityKind::triggered && game_->contains(item.source) &&
               game_->card(item.source.card).face_down && !known(item.source.card);
    }

    const typename Game::Item* item_in(const Notice& notice) const {
        if (const auto stacked = notice.template get_if<Stacked>()) return game_->stack().find(stacked->item);
        if (const auto cancelled = notice.template get_if<Cancelled>())
            return game_->stack().find(cancelled->item);
        const bool running = notice.template is<Resolving>() || notice.template is<Fizzled>();
        return running && !game_->stack().running.empty() ? &game_->stack().running.back() : nullptr;
    }

    CardID list(const SeenCard& seen) {
        if (!seen.owner) return {};
        auto& cards = report_.cards;
        if (seen.generation)
            if (const auto same = std::find(cards.begin(), cards.end(), seen); same != cards.end())
                return CardID{same - cards.begin()};
        expects(cards.size() < CardID::none, "one move has involved more cards than a report can hold");
        cards.push_back(seen);
        return CardID{cards.size() - 1};
    }
    Origin list(const Source& source) { return {source.player, list(source.card), source.ability}; }

    Origin cause() {
        if (!listed_cause_) listed_cause_ = list(cause_);
        return *listed_cause_;
    }

    // The first that is seen of a card that the move named is what the move shows.
    void uncover(CardID id) {
        for (Input& input : inputs_)
            if (input.card == id && std::exchange(input.covered, false)) input.seen = see(id);
    }

    // Only those who are shown it learn which card it was, and they do not learn the order of a hand.
    void hear_closed_reveal(Revealed revealed, SeenEvent<Game> event) {
        const bool shown = sees(viewer_, revealed.to);
        const auto& card = game_->card(revealed.card);
        const bool in_run = shown && is_closed_hand(viewer_, card.place);
        if (shown) uncover(revealed.card);
        if (!in_run || report_.cards.size() != run_end_ || !(card.place == run_place_))
            run_begin_ = report_.cards.size();
        event.notice =
            Revealed{list(shown ? see(revealed.card) : SeenCard{.owner = card.owner}), revealed.to};
        report_.events.push_back(std::move(event));
        run_end_ = in_run ? report_.cards.size() : 0;
        run_place_ = card.place;
        std::sort(report_.cards.begin() + static_cast<std::ptrdiff_t>(run_begin_), report_.cards.end(),
                  [](const SeenCard& a, const SeenCard& b) { return a.definition < b.definition; });
    }

    const Game* game_;
    PlayerID viewer_;
    Report<Game> report_;
    std::vector<Input> inputs_;
    Source cause_;
    std::optional<Origin> listed_cause_;
    std::size_t run_begin_ = 0;  // The cards of one hand that have been revealed in a row.
    std::size_t run_end_ = 0;
    typename Game::Place run_place_{};
};

}  // namespace riffle::detail
