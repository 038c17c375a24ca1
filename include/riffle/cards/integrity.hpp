#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/zone.hpp>
#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/print.hpp>
#include <riffle/validation/state.hpp>

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle {
namespace detail {

// Follows every link from the zones down, trusting none. Each card is visited once, so cycles end the walk.
template <class Game>
class Census {
public:
    explicit Census(const Game& game) : game_{game}, counted_(game.cards().size()) {
        found_.reserve(game.cards().size());
    }

    std::optional<std::string> take() && {
        const std::size_t seats = game_.players.count();
        if (seats < 1 || seats > Game::Storage::capacity.players)
            return detail::formatted("the game cannot seat {} players", seats);
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) { this->template count_zones<Z>(); });
        // By index: counting what a card holds finds more cards.
        for (std::size_t i = 0; i < found_.size() && !fault_; ++i) count_held_by(found_[i]);
        count_free();
        for (std::size_t i = 0; i < counted_.size() && !fault_; ++i)
            if (counted_[i] == 0)
                report("{} says that it is {}, but it is not there", name(CardID{i}),
                       words(at(CardID{i}).place));
        return std::move(fault_);
    }

private:
    using Place = typename Game::Place;

    template <class Z>
    void count_zones() {
        for (std::size_t seat = 0; seat < (is_shared<Z> ? 1 : Game::Storage::capacity.players); ++seat) {
            const Place place = Place::template in<Z>(PlayerID{seat});
            for (const CardID id : detail::state_of(game_).zones.template get<Z>(PlayerID{seat})) {
                if (seat >= game_.players.count()) report("{} is in a zone of an empty seat", name(id));
                if (!count(id, place)) return;
            }
        }
    }

    void count_held_by(CardID host) {
        const auto& card = at(host);
        const bool is_stage = card.place.where == Where::underneath;
        if (!is_seated(card.owner) || !is_seated(card.controller))
            report("{} belongs to an empty seat", name(host));
        if (card.next && card.place.where != Where::attached)
            report("{} is linked to an attachment, but is not one itself", name(host));
        if (!card.place.in_play && (card.first_attached || (card.beneath && !is_stage)))
            report("{} holds other cards, but is not in play", name(host));

        for (CardID id = card.first_attached; id; id = at(id).next) {
            Place place{.where = Where::attached, .in_play = true, .host = host};
            if (exists(id) && is_kind(at(id).place.kind)) place.kind = at(id).place.kind;
            if (!count(id, place)) return;
        }
        if (is_stage) return;
        Place place{.where = Where::underneath, .host = host};
        for (CardID id = card.beneath; id; id = at(id).beneath) {
            if (++place.depth == 0) report("{} has more than 255 earlier stages", name(host));
            if (!count(id, place)) return;
        }
    }

    void count_free() {
        for (CardID id = detail::state_of(game_).first_free; id && count(id, Place{}); id = at(id).next)
            if (at(id).first_attached || at(id).beneath)
                report("{} holds other cards, but has left the game", name(id));
    }

    // Notes that a card was found in a place, and says whether all is still well.
    bool count(CardID id, const Place& place) {
        if (!exists(id)) report("card {} is {}, but there is no such card", id, words(place));
        else if (std::exchange(counted_[id.index()], 1) != 0)
            report("{} is {}, and again {}", name(id), words(at(id).place), words(place));
        else if (at(id).place != place)
            report("{} is {}, but its place is {}", name(id), words(place), to_string(at(id).place));
        else found_.push_back(id);
        return !fault_;
    }

    template <class Kind>
    static bool is_kind([[maybe_unused]] Kind kind) {
        if constexpr (NamedEnum<Kind>) return static_cast<std::size_t>(kind) < enum_count<Kind>;
        return true;
    }

    bool is_seated(PlayerID player) const {
        return player ? player.index() < game_.players.count() : has_shared_zone<typename Game::Zones>;
    }

    bool exists(CardID id) const { return id.index() < game_.cards().size(); }
    const auto& at(CardID id) const { return game_.cards()[id.index()]; }

    std::string name(CardID id) const {
        const auto* catalog = detail::state_of(game_).catalog;
        const bool named = exists(id) && catalog != nullptr && at(id).definition.index() < catalog->size();
        return detail::formatted("{} {}", named ? (*catalog)[at(id).definition].name : "card", id);
    }

    std::string words(const Place& place) const {
        if (place.where == Where::attached) return "attached to " + name(place.host);
        if (place.where == Where::underneath) return "underneath " + name(place.host);
        if (place.where != Where::in_zone) return "out of the game";
        if (!place.player) return detail::formatted("in the {}", place.zone.name());
        return detail::formatted("in the {} of {}", place.zone.name(), place.player);
    }

    template <class... Args>
    void report(const char* text, const Args&... args) {
        if (!fault_) fault_ = fmt::vformat(text, fmt::make_format_args(args...));
    }

    const Game& game_;
    std::vector<int> counted_;
    std::vector<CardID> found_;
    std::optional<std::string> fault_;
};

}  // namespace detail

/// What is wrong, unless every card is in exactly one place and its `place` says which. It takes linear time,
/// and is safe on a game whose fields hold anything at all.
template <class Game>
std::optional<std::string> misplaced_card(const Game& game) {
    return detail::Census<Game>{game}.take();
}

}  // namespace riffle
