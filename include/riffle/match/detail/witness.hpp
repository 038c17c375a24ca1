#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/match/detail/changes.hpp>
#include <riffle/match/detail/item_numbers.hpp>
#include <riffle/match/detail/positions.hpp>
#include <riffle/match/detail/rewrite.hpp>
#include <riffle/match/report.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace riffle::detail {

// A hidden card may have no owner, so no card at all has one that there cannot be.
inline constexpr SeenCard no_card{.owner = PlayerID{PlayerSet::capacity}};

// Writes one viewer's report of one move.
template <class Game>
class Witness {
public:
    using Notice = typename Game::Notice;

    Witness(const Game& game, PlayerID viewer, const Move<Game>& move, bool secret, std::uint32_t decision)
        : game_{&game}, viewer_{viewer}, report_{decision, move.player}, items_{game, viewer}, slots_{game} {
        if (viewer != move.player && (secret || announces_unseen(game, viewer))) return;
        report_.action = move.action;
        const auto note = [&](CardID& id, Timestamp*) {
            if (id.index() >= game.cards().size()) return;
            // Others do not see which card of a hand or a deck is meant, until it comes into the open.
            const bool open = viewer == move.player || can_follow(game, viewer, game.place(id));
            inputs_.push_back({id, open ? see(id) : SeenCard{.owner = game.card(id).owner}, !open});
        };
        const auto renumber = [&](ItemID& id) { id = items_.shown(id); };
        Rewrite{note, viewer, renumber}(report_.action);
    }

    // Whether the report takes nothing more. An ordinary move has a few events for each card that it touches.
    bool full() {
        constexpr std::size_t spare = 10'000;
        constexpr std::size_t for_each_card = 32;
        report_.cut_short = report_.cut_short ||
                            report_.events.size() >= spare + for_each_card * game_->cards().size() ||
                            report_.cards.size() + spare >= CardID::none;
        return report_.cut_short;
    }

    // Reports what differs between `before` and the game, under the cause that was last noted.
    void compare(const Game& before) {
        const auto name_of = [&](CardID id) -> std::string {
            if (id.index() >= game_->cards().size()) return "none";
            return known(id) && can_follow(*game_, viewer_, game_->place(id)) ? game_->name_of(id) : "a card";
        };
        Dependent<Game, std::vector<FieldChange>> changes;
        const auto found = [&](FieldChange change) { changes.push_back(std::move(change)); };
        const Differences differences{viewer_, name_of, found};
        const typename Game::Marks fresh{};
        for (std::size_t i = 0; i < game_->cards().size(); ++i) {
            const auto& card = game_->cards()[i];
            const bool same = i < before.cards().size() && before.cards()[i].generation == card.generation;
            const auto& old = same ? before.cards()[i].marks : fresh;
            if (!riffle::detail::equal(old, card.marks) && sees_marks(*game_, viewer_, card.place))
                differences.compare(old, card.marks, {.card = CardID{i}});
            if (i < before.cards().size() && !riffle::detail::equal(before.cards()[i].copy, card.copy) &&
                card.place.where != Where::nowhere && sees_copy(*game_, viewer_, card))
                differences.compare(before.cards()[i].copy, card.copy, {.card = CardID{i}, .field = "copy"});
        }
        // The order of the cards' ids would tell where each stands in its deck list.
        std::stable_sort(changes.begin(), changes.end(), [&](const FieldChange& a, const FieldChange& b) {
            const SeenCard x = see(a.card);
            const SeenCard y = see(b.card);
            if (x.generation || y.generation) return x.generation < y.generation;
            return std::tie(x.owner, x.definition, a.field, a.before.text, a.after.text) <
                   std::tie(y.owner, y.definition, b.field, b.before.text, b.after.text);
        });
        for_each_own_member<Game>([&](std::string_view name, auto member) {
            differences.compare(before.*member, game_->*member, {.field = std::string{name}});
        });
        for (FieldChange& change : changes) {
            if (full()) return;
            if (change.card) change.card = list(see(change.card));
            report_.events.push_back({.cause = cause(), .change = std::move(change)});
        }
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
        if (item && triggered_unseen(*game_, viewer_, *item))
            return;  // Before `cause()`, which would list its card.
        if (auto changed = notice.template get_if<Transformed>()) {
            if (!can_follow(*game_, viewer_, game_->place(changed->card))) return;
            if (!known(changed->card)) notice = Transformed{changed->card, {}, changed->generation};
        }
        SeenEvent<Game> event{.cause = cause()};
        if (item) event.item = see_item(*item);
        if (auto moved = notice.template get_if<Moved<typename Game::Place>>()) {
            if (!can_follow(*game_, viewer_, moved->from)) moved->was = {};
            const auto slot = slots_.update(*game_, moved->card);
            if (!is_closed_hand(*game_, viewer_, moved->from)) event.from_position = slot;
            if (!is_closed_hand(*game_, viewer_, moved->to))
                event.to_position = position_of(*game_, moved->card);
            uncover(moved->card);
            notice = *moved;
        }
        if (const auto picked = notice.template get_if<Picked>())
            if (const auto card = picked->option.template get_if<CardID>();
                card && is_closed_hand(*game_, viewer_, game_->place(*card))) {
                // As with any pick from a hand, it does not show whether it was a card that the viewer knows.
                event.notice = Picked{picked->player, list(SeenCard{.owner = game_->card(*card).owner})};
                return report_.events.push_back(std::move(event));
            }
        const auto revealed = notice.template get_if<Revealed>();
        if (revealed && !can_follow(*game_, viewer_, game_->place(revealed->card)))
            return hear_closed_reveal(*revealed, std::move(event));
        translate(notice);
        if (revealed) uncover(revealed->card);
        event.notice = notice;
        report_.events.push_back(std::move(event));
    }

    Report<Game> finish() {
        sort_run();
        bool activates = false;
        report_.action.visit(
            [&]<class Action>(const Action&) { activates = std::derived_from<Action, Activation>; });
        if (activates && viewer_ != report_.player && !inputs_.empty() && !inputs_.front().seen.definition)
            report_.action = {};
        auto input = inputs_.begin();
        const auto as_seen = [&](CardID& id, Timestamp* generation) {
            const SeenCard seen = input != inputs_.end() && input->card == id ? (input++)->seen : no_card;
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
        SeenCard card = no_card;
        AbilityID ability{};
    };

    bool known(CardID id) const { return sees(viewer_, game_->card(id).known_to); }

    SeenCard see(CardID id) const {
        const auto& card = game_->card(id);
        return {can_follow(*game_, viewer_, card.place) ? card.generation : Timestamp{},
                known(id) ? card.definition : DefinitionID{}, card.owner};
    }
    // A reference must not lead to the object that its card has become, unless that is in plain sight.
    SeenCard see(CardRef ref) const {
        const SeenCard now = see(ref.card);
        return game_->contains(ref) || (now.generation && now.definition) ? now
                                                                          : SeenCard{.owner = now.owner};
    }

    Source source_of(const typename Game::Item& item) const {
        Source source{item.controller, item.source ? see(item.source) : no_card, item.ability};
        if (item.source && item.ability && !source.card.definition)
            source.card.definition = game_->ability(item.ability).printed_on;
        return source;
    }

    void translate(auto& value) {
        const auto to_position = [&](CardID& id, Timestamp* generation) {
            SeenCard seen = no_card;
            if (id.index() < game_->cards().size())
                seen = generation ? see(CardRef{id, *generation}) : see(id);
            if (generation != nullptr) *generation = seen.generation;
            id = list(seen);
        };
        const auto renumber = [&](ItemID& id) { id = items_.show(id); };
        Rewrite{to_position, viewer_, renumber}(value);
    }

    SeenItem<Game> see_item(const typename Game::Item& item) {
        SeenItem<Game> seen{list(source_of(item)), item.what};
        translate(seen.what);
        for (Remembered entry : item.memory.entries) {
            if (!is_target(*game_, item, entry) || is_kept_from(*game_, viewer_, entry)) continue;
            translate(entry);
            seen.targets.push_back(entry.option);
        }
        return seen;
    }

    const typename Game::Item* item_in(const Notice& notice) const {
        if (const auto stacked = notice.template get_if<Stacked>()) return game_->stack().find(stacked->item);
        if (const auto changed = notice.template get_if<Retargeted>())
            return game_->stack().find(changed->item);
        if (const auto cancelled = notice.template get_if<Cancelled>())
            return game_->stack().find(cancelled->item);
        const bool running = notice.template is<Resolving>() || notice.template is<Fizzled>();
        return running && !game_->stack().running.empty() ? &game_->stack().running.back() : nullptr;
    }

    CardID list(const SeenCard& seen) {
        if (seen.owner == no_card.owner) return {};
        auto& cards = report_.cards;
        if (seen.generation)
            if (const auto [at, added] =
                    listed_.try_emplace({seen.generation, seen.definition}, cards.size());
                !added)
                return at->second;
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
        const bool in_run = shown && is_closed_hand(*game_, viewer_, card.place);
        if (shown) uncover(revealed.card);
        if (!in_run || report_.cards.size() != run_end_ || !(card.place == run_place_)) {
            sort_run();
            run_begin_ = report_.cards.size();
        }
        event.notice =
            Revealed{list(shown ? see(revealed.card) : SeenCard{.owner = card.owner}), revealed.to};
        report_.events.push_back(std::move(event));
        run_end_ = in_run ? report_.cards.size() : 0;
        run_place_ = card.place;
    }

    void sort_run() {
        if (run_end_ <= run_begin_) return;
        const auto first = report_.cards.begin();
        std::sort(first + static_cast<std::ptrdiff_t>(run_begin_),
                  first + static_cast<std::ptrdiff_t>(run_end_),
                  [](const SeenCard& a, const SeenCard& b) { return a.definition < b.definition; });
    }

    const Game* game_;
    PlayerID viewer_;
    Report<Game> report_;
    ItemNumbers<Game> items_;
    SlotKeeper<Game> slots_;
    Dependent<Game, std::map<std::pair<Timestamp, DefinitionID>, CardID>> listed_;
    std::vector<Input> inputs_;
    Source cause_;
    Dependent<Game, std::optional<Origin>> listed_cause_;
    std::size_t run_begin_ = 0;  // The cards of one hand that have been revealed in a row.
    std::size_t run_end_ = 0;
    typename Game::Place run_place_{};
};

}  // namespace riffle::detail
