#pragma once

#include <riffle/core/failure.hpp>
#include <riffle/stats/detail/memo.hpp>
#include <riffle/stats/detail/small_vector.hpp>
#include <riffle/stats/detail/text.hpp>

#include <bit>
#include <cstddef>
#include <utility>

namespace riffle {

namespace detail {
template <class Source>
class LayerRun;

// How many entities or effects the layers of a world handle without allocating.
template <class World>
inline constexpr std::size_t layer_room = [] {
    if constexpr (requires { World::riffle_room; }) return World::riffle_room;
    else return std::size_t{8};
}();
}  // namespace detail

/// The traits of many entities after all layers, with look-up in constant time.
template <class Entity, class Traits, std::size_t Room = 8>
class LayerBoard {
public:
    /// One entity and its traits.
    struct Row {
        Entity entity;  ///< The entity that has the traits.
        Traits traits;  ///< Its traits after all layers.
    };

    std::size_t size() const { return rows_.size(); }
    const Row* begin() const { return rows_.begin(); }
    const Row* end() const { return rows_.end(); }

    /// Whether an entity is on the board.
    bool contains(const Entity& entity) const { return find(entity) != size(); }

    /// The traits of an entity that is here.
    const Traits& operator[](const Entity& entity) const {
        const std::size_t row = find(entity);
        if (row == size()) fail("{} is not on this board. List it in entities().", detail::text_of(entity));
        return rows_[row].traits;
    }

private:
    template <class>
    friend class detail::LayerRun;

    // So few rows are searched one by one.
    static constexpr std::size_t few = 8;
    static constexpr std::size_t vacant = static_cast<std::size_t>(-1);

    std::size_t find(const Entity& entity) const {
        if (slots_.empty()) {
            std::size_t row = 0;
            while (row < size() && !(rows_[row].entity == entity)) ++row;
            return row;
        }
        const std::size_t row = slots_[slot_of(entity)];
        return row == vacant ? size() : row;
    }

    std::size_t slot_of(const Entity& entity) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = static_cast<std::size_t>(detail::hash_entity(entity)) & mask;
        while (slots_[slot] != vacant && !(rows_[slots_[slot]].entity == entity)) slot = (slot + 1) & mask;
        return slot;
    }

    void add(const Entity& entity, Traits traits) {
        rows_.push_back({entity, std::move(traits)});
        if (size() <= few) return;
        std::size_t row = size() - 1;
        if (size() * 2 > slots_.size()) {
            slots_.assign(std::bit_ceil(size() * 4), vacant);
            row = 0;
        }
        for (; row < size(); ++row) slots_[slot_of(rows_[row].entity)] = row;
    }

    detail::SmallVector<Row, Room> rows_;
    detail::SmallVector<std::size_t, (Room > few ? std::bit_ceil(Room * 4) : 1)> slots_;
};

}  // namespace riffle
