#pragma once

#include <riffle/match/detail/changes.hpp>
#include <riffle/match/detail/positions.hpp>
#include <riffle/match/report.hpp>
#include <riffle/match/view.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace riffle::detail {

// A client that keeps its own table from one view and the reports after it.
template <class Game>
class Follower {
public:
    explicit Follower(const View<Game>& view) : catalog_{&view.game.catalog()}, viewer_{view.viewer} {
        const Game& game = view.game;
        for (std::size_t i = 0; i < game.cards().size(); ++i) {
            const auto& card = game.cards()[i];
            ++counts_[where(card.place)];
            if (!card.generation) continue;
            objects_[card.generation] = {card.definition, card.place, slot_of(game, CardID{i})};
            note_numbers(typename Game::Marks{}, card.marks, card.generation, {});
        }
        const Game blank{};
        for_each_own_member<Game>([&](std::string_view name, auto member) {
            this->note_numbers(blank.*member, game.*member, {}, std::string{name});
        });
    }

    void follow(const Report<Game>& report) {
        for (const SeenEvent<Game>& event : report.events) {
            if (const auto moved = event.notice.template get_if<Moved<Place>>()) {
                const SeenCard& card = report.card(moved->card);
                --counts_[where(moved->from)];
                ++counts_[where(moved->to)];
                objects_.erase(moved->was);
                if (card.generation)
                    objects_[card.generation] = {card.definition, moved->to, event.to_position};
            }
            if (const auto shown = event.notice.template get_if<Revealed>()) learn(report.card(shown->card));
            if (const auto changed = event.notice.template get_if<Transformed>()) {
                const SeenCard& card = report.card(changed->card);
                if (const auto old = objects_.extract(changed->generation))
                    objects_[card.generation] = old.mapped();
                learn(card);
            }
            if (const auto mixed = event.notice.template get_if<Shuffled<Place>>())
                shuffled_.push_back(mixed->zone);
            if (const auto& change = event.change; change && change->after.number) {
                const Timestamp object = change->card ? report.card(change->card).generation : Timestamp{};
                if (object || !change->card)
                    numbers_[{object, change->field, change->player}] = *change->after.number;
            }
        }
    }

    // What this client has wrong, beside one that has just been given the view.
    std::optional<std::string> differs_from(const Follower& fresh) {
        for (const auto& [place, count] : fresh.counts_) counts_[place] -= count;
        for (const auto& [place, surplus] : counts_)
            if (surplus != 0 && !place.empty())
                return fmt::format("the number of cards {} is off by {}", place, surplus);
        for (const auto& [generation, real] : fresh.objects_) {
            if (std::find(shuffled_.begin(), shuffled_.end(), real.place) != shuffled_.end()) continue;
            const auto kept = objects_.find(generation);
            if (kept == objects_.end() || where(kept->second.place) != where(real.place))
                return fmt::format("no report says that {} is {}", name(real), where(real.place));
            // A card in flight shows without a notice, and one that is face down can be lost track of.
            if (kept->second.definition && real.definition && kept->second.definition != real.definition)
                return fmt::format("no report says that {} has become {}", name(kept->second), name(real));
            if (real.slot && kept->second.slot != real.slot)
                return fmt::format("no report says that {} is in slot {}", name(real), *real.slot);
        }
        for (const auto& [field, number] : fresh.numbers_)
            if (const auto kept = numbers_.find(field); kept == numbers_.end() || kept->second != number)
                return fmt::format("no report says that {} is {}", std::get<std::string>(field), number);
        return std::nullopt;
    }

private:
    using Place = typename Game::Place;

    struct Object {
        DefinitionID definition;
        Place place;
        std::optional<std::size_t> slot;
    };

    static std::string where(const Place& place) {
        if (place.where == Where::nowhere) return {};
        if (place.where != Where::in_zone) return std::string{enum_name(place.where)};
        return fmt::format("in the {} of {}", place.zone.name(), place.player);
    }

    static std::optional<std::size_t> slot_of(const Game& game, CardID id) {
        bool slotted = false;
        Game::Zones::at(game.place(id).zone.index(),
                        [&]<class Z>(std::type_identity<Z>) { slotted = KeepsGaps<Z>; });
        return slotted ? detail::position_of(game, id) : std::nullopt;
    }

    std::string name(const Object& object) const {
        return object.definition ? (*catalog_)[object.definition].name : "an unknown card";
    }

    void learn(const SeenCard& card) {
        if (const auto kept = objects_.find(card.generation); kept != objects_.end())
            kept->second.definition = card.definition;
    }

    // Those that do not hold their defaults.
    template <class T>
    void note_numbers(const T& blank, const T& value, Timestamp object, const std::string& field) {
        const auto name_of = [](CardID) { return std::string{}; };
        const auto found = [&](FieldChange change) {
            if (change.after.number) numbers_[{object, change.field, change.player}] = *change.after.number;
        };
        Differences{viewer_, name_of, found}.compare(blank, value, {.field = field});
    }

    const Catalog<Game>* catalog_;
    PlayerID viewer_;
    std::map<Timestamp, Object> objects_;
    std::map<std::string, int> counts_;
    std::map<std::tuple<Timestamp, std::string, PlayerID>, std::int64_t> numbers_;
    std::vector<Place> shuffled_;
};

}  // namespace riffle::detail
