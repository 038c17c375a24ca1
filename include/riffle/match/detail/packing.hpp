#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/fixed_vector.hpp>
#include <riffle/match/move.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>

namespace riffle::detail {

// Sets a move. One that fits a word is put together in a register, where a compiler does once what the moves
// of a loop have in common.
template <class Game, class Action>
RIFFLE_DETAIL_HOT inline void write_move(Move<Game>& move, PlayerID player, const Action& action) {
    if constexpr (!std::same_as<Action, Choose> && sizeof(Move<Game>) == sizeof(std::uint64_t) &&
                  std::endian::native == std::endian::little) {
        const auto bits_at = [](const auto& value, std::size_t offset) {
            std::uint64_t bits = 0;
            if constexpr (sizeof(value) == 1) bits = std::bit_cast<std::uint8_t>(value);
            else if constexpr (sizeof(value) == 2) bits = std::bit_cast<std::uint16_t>(value);
            else std::memcpy(&bits, &value, sizeof(value));
            return bits << (8 * offset);
        };
        std::uint64_t word = bits_at(player, 0) | bits_at(Which<ActionsOf<Game>>::template of<Action>(), 1);
        detail::apply_fields(action, [&](const auto&... fields) {
            ((word |= bits_at(fields, 2 + detail::bytes_between(&action, &fields))), ...);
        });
        std::memcpy(static_cast<void*>(&move), &word, sizeof(word));
    } else {
        move.player = player;
        move.action = action;
    }
}

}  // namespace riffle::detail
