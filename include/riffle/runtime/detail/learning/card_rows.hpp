#pragma once

// Gives each card that a viewer can point to a row, by where it lies. Observations have a line of numbers for
// each row, and moves are numbered by the rows of their cards.

#include <riffle/cards/setup.hpp>
#include <riffle/match/detail/positions.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

inline constexpr std::size_t no_row = SIZE_MAX;

// Seats are counted from the viewer's, so that one policy can play them all.
inline std::string seat_name(std::size_t from_viewer) {
    return from_viewer == 0 ? "you" : fmt::format("other{}", from_viewer);
}

template <class Game>
class CardRows {
public:
    // The rows of one player's zone.
    struct Block {
        std::size_t first = 0;
        std::size_t size = 0;
    };

    static constexpr bool has_attachments =
        !std::same_as<typename Game::Setup::Attachment, DefaultAttachment>;

    CardRows(std::size_t seats, std::size_t usual_rows) : seats_{seats} {
        std::size_t count = 0;
        const auto reserve = [&](std::size_t size) {
            return Block{std::exchange(count, count + size), size};
        };
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            for (std::size_t seat = 0; seat < copies<Z>(); ++seat)
                blocks_[Game::Zones::template index_of<Z>][seat] = reserve(rows_of<Z>(seat, usual_rows));
        });
        attached_ = reserve(has_attachments ? usual_rows * seats : 0);
        cards_.resize(count);
    }

    std::size_t seats() const { return seats_; }
    std::size_t size() const { return cards_.size(); }

    template <class Z>
    std::size_t copies() const {
        return is_shared<Z> ? 1 : seats_;
    }
    template <class Z>
    Block block(std::size_t seat) const {
        return blocks_[Game::Zones::template index_of<Z>][seat];
    }
    Block attached() const { return attached_; }

    template <class Z>
    static std::string zone_name(std::size_t seat) {
        return (is_shared<Z> ? "" : seat_name(seat) + '.') + std::string{type_name<Z>()};
    }

    // Such as `you.Hand.2`.
    std::vector<std::string> names() const {
        std::vector<std::string> all;
        const auto add = [&](const std::string& zone, Block rows) {
            for (std::size_t i = 0; i < rows.size; ++i) all.push_back(fmt::format("{}.{}", zone, i));
        };
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            for (std::size_t seat = 0; seat < copies<Z>(); ++seat) add(zone_name<Z>(seat), block<Z>(seat));
        });
        add("attached", attached_);
        return all;
    }

    // The members below are about this game and viewer, until the next call.
    RIFFLE_DETAIL_FLATTEN void locate(const Game& game, PlayerID viewer) {
        game_ = &game;
        viewer_ = viewer;
        if (rows_.size() < game.cards().size()) rows_.resize(game.cards().size());
        std::fill(cards_.begin(), cards_.end(), CardID{});
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            for (std::size_t seat = 0; seat < copies<Z>(); ++seat)
                this->fill(block<Z>(seat), game.template zone<Z>(player_at(seat)));
        });
        if constexpr (has_attachments) locate_attachments();
    }

    const Game& game() const { return *game_; }
    PlayerID viewer() const { return viewer_; }
    CardID card_in(std::size_t row) const { return cards_[row]; }
    std::size_t row_of(CardID card) const {
        const std::size_t row = card.index() < rows_.size() ? rows_[card.index()] : no_row;
        return row < size() && cards_[row] == card ? row : no_row;
    }
    bool knows(CardID card) const {
        return card.index() < game_->cards().size() && game_->card(card).known_to.contains(viewer_);
    }

    PlayerID player_at(std::size_t seat) const {
        const std::size_t index = viewer_.index() + seat;
        return PlayerID{index < seats_ ? index : index - seats_};
    }
    std::size_t seat_of(PlayerID player) const {
        if (player.index() >= seats_) return no_row;
        return player.index() + (player < viewer_ ? seats_ : 0) - viewer_.index();
    }

private:
    // Only where the viewer can follow cards, since the order of any other zone may be hidden.
    template <class Z>
    std::size_t rows_of(std::size_t seat, std::size_t usual) const {
        const bool is_own = Z::seen == Seen::by_owner && seat == 0 && !is_shared<Z>;
        const bool is_open = Z::seen == Seen::by_everyone && !has_role<Z, Role::discard>;
        if (!is_in_play<Z> && !is_own && !is_open) return 0;
        if constexpr (FiniteZone<Z>) return Z::capacity;
        else if (is_in_play<Z>) return is_shared<Z> ? usual * seats_ : usual;
        else return is_own || is_shared<Z> || has_role<Z, Role::hand> ? usual : 0;
    }

    void put(std::size_t row, CardID card) {
        cards_[row] = card;
        if (card) rows_[card.index()] = row;
    }

    template <class Z>
    void fill(Block rows, const Z& zone) {
        std::size_t i = 0;
        if constexpr (KeepsGaps<Z>)
            for (; i < rows.size; ++i) put(rows.first + i, zone[i]);
        else
            for (auto card = zone.begin(); i < rows.size && card != zone.end(); ++card)
                put(rows.first + i++, *card);
    }

    void locate_attachments() {
        std::size_t next = attached_.first;
        for (std::size_t host = 0; host < next; ++host)
            if (cards_[host] && game_->place(cards_[host]).in_play)
                for (const CardID card : game_->attachments(cards_[host]))
                    if (next < size()) put(next++, card);
    }

    std::size_t seats_;
    std::array<std::array<Block, Game::Storage::capacity.players>, Game::Zones::size> blocks_{};
    Block attached_;
    const Game* game_ = nullptr;
    PlayerID viewer_{0};
    std::vector<CardID> cards_;      // By row.
    std::vector<std::size_t> rows_;  // By card: the row that it last had, which may be another's now.
};

}  // namespace riffle::detail::runtime
