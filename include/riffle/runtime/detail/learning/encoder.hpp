#pragma once

#include <riffle/match/knowledge.hpp>
#include <riffle/runtime/detail/learning/interface.hpp>
#include <riffle/runtime/detail/learning/numbering.hpp>
#include <riffle/runtime/detail/learning/observation.hpp>

#include <cstring>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

// It reads a view or, where that would give the same numbers, the game itself, which is far quicker.
template <class Game>
class EncoderFor final : public Encoder<Game> {
public:
    RIFFLE_DETAIL_COLD EncoderFor(const Encoding<Game>& encoding, const Game& game)
        : encoding_{checked(encoding)}, sample_{game}, rows_{game.players.count(), encoding.rows},
          numbering_{rows_, game.catalog()},
          observation_{locating_sample(), encoding.number != nullptr ? 0 : encoding.listed} {}

    Shape shape() const override {
        return {rows_.seats(),
                encoding_.observe != nullptr ? encoding_.observation_size : observation_.size(),
                encoding_.number != nullptr ? encoding_.action_count : numbering_.size() + encoding_.listed};
    }

    RIFFLE_DETAIL_COLD Legend legend() const override {
        locating_sample();
        Legend legend;
        if (encoding_.observe == nullptr) legend.features = observation_.names();
        if (encoding_.number == nullptr) legend.actions = numbering_.names();
        const auto fill_up = [](std::vector<std::string>& names, std::size_t size, const char* lead) {
            for (std::size_t i = 0; names.size() < size; ++i) names.push_back(lead + std::to_string(i));
        };
        fill_up(legend.features, shape().features, "");
        fill_up(legend.actions, shape().actions, encoding_.number == nullptr ? "listed." : "");
        return legend;
    }

    std::size_t encode(const Match<Game>& match, PlayerID viewer, std::span<float> observation,
                       std::span<std::uint8_t> mask, std::vector<Numbered<Game>>& moves) override {
        if (encoding_.observe != nullptr || encoding_.number != nullptr ||
            !Observation<Game>::needs_no_view(match.game()))
            return encode_view(match, viewer, observation, mask, moves);
        rows_.locate(match.game(), viewer);
        match.list_moves(viewer, legal_);
        clear(observation, mask, moves);
        for (const Move<Game>& move : legal_) {
            const std::size_t number = numbering_.number(move.action);
            // Such moves are numbered in their order, and only a view's order is free of secrets.
            if (number == no_row) return encode_view(match, viewer, observation, mask, moves);
            mask[number] = 1;
            Numbered<Game>& added = moves.emplace_back();  // A temporary would stall each copy.
            added.number = number;
            added.move = move;
        }
        observation_.write(observation.data(), {});
        return 0;
    }

    RIFFLE_DETAIL_NOINLINE std::size_t encode_view(const Match<Game>& match, PlayerID viewer,
                                                   std::span<float> observation, std::span<std::uint8_t> mask,
                                                   std::vector<Numbered<Game>>& moves) {
        const Knowledge<Game> knowledge{match, viewer};
        const View<Game>& view = knowledge.view();
        rows_.locate(view.game, viewer);
        clear(observation, mask, moves);
        std::vector<Move<Game>> listed;
        for (const Move<Game>& move : view.moves) {
            std::size_t number =
                encoding_.number != nullptr ? own_number(view, move, mask) : numbering_.number(move.action);
            if (number == no_row) {
                if (listed.size() == encoding_.listed) continue;
                number = numbering_.size() + listed.size();
                listed.push_back(move);
            }
            mask[number] = 1;
            moves.push_back({number, knowledge.actual(move)});
        }
        if (encoding_.observe != nullptr) encoding_.observe(view, observation);
        else observation_.write(observation.data(), {view.question ? &*view.question : nullptr, listed});
        return view.moves.size() - moves.size();
    }

private:
    static const Encoding<Game>& checked(const Encoding<Game>& encoding) {
        expects((encoding.observe != nullptr) == (encoding.observation_size > 0),
                "an Encoding needs both `observe` and `observation_size`, or neither");
        expects((encoding.number != nullptr) == (encoding.action_count > 0),
                "an Encoding needs both `number` and `action_count`, or neither");
        expects(encoding.listed > 0, "an Encoding's `listed` is at least 1, or a player may have no move");
        return encoding;
    }

    const CardRows<Game>& locating_sample() const {
        rows_.locate(sample_, PlayerID{0});
        return rows_;
    }

    static void clear(std::span<float> observation, std::span<std::uint8_t> mask,
                      std::vector<Numbered<Game>>& moves) {
        std::memset(observation.data(), 0, observation.size_bytes());
        std::memset(mask.data(), 0, mask.size_bytes());
        moves.clear();
    }

    std::size_t own_number(const View<Game>& view, const Move<Game>& move,
                           std::span<const std::uint8_t> taken) const {
        const std::size_t number = encoding_.number(view, move);
        expects(number < taken.size(), "an Encoding numbers a move {}, but its action_count is {}", number,
                taken.size());
        expects(taken[number] == 0, "an Encoding gives two legal moves the number {}", number);
        return number;
    }

    Encoding<Game> encoding_;
    Game sample_;  // Any position will do for naming the features.
    mutable CardRows<Game> rows_;
    Numbering<Game> numbering_;
    Observation<Game> observation_;
    MoveList<Game> legal_;
};

}  // namespace riffle::detail::runtime
