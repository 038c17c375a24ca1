#pragma once

#include <riffle/core/fixed_vector.hpp>
#include <riffle/validation/state.hpp>

#include <cstddef>
#include <cstring>
#include <type_traits>

namespace riffle::detail {

// Copies a game but for the unused room of its longest lists, which under `Fixed` storage is most of it.
template <class Game>
void copy_in_use(Game& to, const Game& from) {
    if constexpr (Game::Storage::grows || !std::is_trivially_copyable_v<Game>) {
        to = from;
    } else {
        std::size_t done = 0;
        const auto copy_until = [&](std::size_t end) {
            std::memcpy(static_cast<std::byte*>(static_cast<void*>(&to)) + done,
                        static_cast<const std::byte*>(static_cast<const void*>(&from)) + done, end - done);
        };
        const auto skip_room_of = [&](const auto& list) {
            copy_until(detail::bytes_between(&from, list.end()));
            done = detail::bytes_between(&from, list.data() + list.max_size());
        };
        // In the order in which they lie.
        const auto& state = detail::state_of(from);
        skip_room_of(state.stack.items);
        skip_room_of(state.stack.waiting);
        skip_room_of(state.stack.running);
        skip_room_of(state.cards);
        skip_room_of(state.definitions);
        copy_until(sizeof(Game));
    }
}

}  // namespace riffle::detail
