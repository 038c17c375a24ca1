#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/function_ref.hpp>
#include <riffle/core/detail/row_index.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/storage.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <type_traits>

namespace riffle {

/// The ways in which a lasting effect can end.
RIFFLE_ENUM(Expiry, never, end_of_turn, end_of_next_turn, source_leaves, condition_fails);

/// How long an effect lasts. Every effect also ends when its target becomes a new object.
struct Duration {
    Expiry expiry = Expiry::never;  ///< What ends it.
    PlayerID player{};              ///< Whose next turn, for `end_of_next_turn`.
    RIFFLE_FIELDS(Duration, expiry, player);

    /// Lasts for as long as its target stays the same object.
    static constexpr Duration for_good() { return {}; }
    /// Until the game's next `end_turn`.
    static constexpr Duration until_end_of_turn() { return {Expiry::end_of_turn}; }
    /// Until the end of the next turn that `whose` begins.
    static constexpr Duration through_next_turn_of(PlayerID whose) {
        return {Expiry::end_of_next_turn, whose};
    }
    /// Until its source becomes a new object.
    static constexpr Duration while_source_stays() { return {Expiry::source_leaves}; }
    /// Ends for good the first time that the effect's condition is found false.
    static constexpr Duration while_condition_holds() { return {Expiry::condition_fails}; }
};

namespace detail {

// An effect that outlives what made it. `Ref` names an object, and is false when it names none.
template <class Payload, class Ref = CardRef>
struct Lasting {
    Payload what{};       // The effect itself.
    Ref source{};         // What made it.
    Ref target{};         // What it is on, if anything.
    Duration duration{};  // How long it lasts.
    Timestamp since{};    // When it began.
    RIFFLE_FIELDS(Lasting, what, source, target, duration, since);
    static constexpr auto riffle_capacity = "Capacity::lasting";
};

}  // namespace detail

/// Lasting effects, oldest first.
template <class Payload, class Ref = CardRef, detail::StoragePolicy Storage = Growing<>>
class LastingList {
public:
    using Row = detail::Lasting<Payload, Ref>;  ///< One effect.

    /// Begins an effect.
    constexpr void add(const Row& row) { rows_.push_back(row); }

    constexpr auto begin() const { return rows_.begin(); }
    constexpr auto end() const { return rows_.end(); }
    constexpr auto begin() { return rows_.begin(); }
    constexpr auto end() { return rows_.end(); }
    constexpr bool empty() const { return rows_.empty(); }
    constexpr std::size_t size() const { return rows_.size(); }

    /// Ends the effects that `ends` picks, and says whether there were any.
    template <std::predicate<const Row&> Predicate>
    constexpr bool remove_if(Predicate ends) {
        if (rows_.empty()) return false;
        const std::size_t before = rows_.size();
        rows_.erase(std::remove_if(rows_.begin(), rows_.end(), ends), rows_.end());
        if (rows_.size() != before) riffle_drop_index();
        return rows_.size() != before;
    }

    /// Notes that `player`'s turn has begun: what lasts through their next turn now ends with this one.
    constexpr void begin_turn(PlayerID player) {
        for (Row& row : rows_)
            if (row.duration == Duration::through_next_turn_of(player))
                row.duration = Duration::until_end_of_turn();
    }

    /// Ends what lasts until the end of this turn.
    constexpr void end_turn() {
        remove_if([](const Row& row) { return row.duration.expiry == Expiry::end_of_turn; });
    }

    /// Ends effects whose target is gone, or whose source or condition they depend on is.
    template <std::predicate<const Ref&> Exists, std::predicate<const Row&> Holds>
    constexpr bool expire(Exists exists, Holds holds) {
        return expire(exists, holds, [] {});
    }

    /// Also calls `changed()` at once after each change to the list.
    template <std::predicate<const Ref&> Exists, std::predicate<const Row&> Holds, std::invocable Changed>
    constexpr bool expire(Exists exists, Holds holds, Changed changed) {
        const auto ended = [&](const Row& row) {
            return (static_cast<bool>(row.target) && !exists(row.target)) ||
                   (row.duration.expiry == Expiry::source_leaves && !exists(row.source));
        };
        bool any = remove_if(ended);
        if (any) changed();
        // One at a time, since a condition may read this very list.
        for (auto row = rows_.begin(); row != rows_.end();) {
            if (row->duration.expiry != Expiry::condition_fails || holds(*row)) {
                ++row;
                continue;
            }
            row = rows_.erase(row);
            riffle_drop_index();
            changed();
            any = true;
        }
        return any;
    }

    // Indexes a long list by `about(row)`: the one card that a row bears on, or none.
    void riffle_index([[maybe_unused]] auto about) {
        constexpr std::size_t few = 32;
        if constexpr (Storage::grows)
            while (rows_.size() > few && index_.size() < rows_.size())
                index_.add(about(rows_[index_.size()]));
    }

    // For whoever changes what a row is on.
    constexpr void riffle_drop_index() {
        if constexpr (Storage::grows) index_.clear();
    }

    // Calls `visitor` for each row that may bear on a card, oldest first, and perhaps for others.
    void riffle_for_each_about([[maybe_unused]] CardID card, auto&& visitor) const {
        if constexpr (Storage::grows)
            if (index_.size() != 0) [[unlikely]]
                return for_each_indexed(card, visitor);
        for (const Row& row : rows_) visitor(row);
    }

private:
    RIFFLE_DETAIL_NOINLINE void for_each_indexed(CardID card,
                                                 detail::FunctionRef<void(const Row&)> visitor) const {
        detail::RowIndex::Walk walk{index_, card};
        std::size_t row = walk.take();
        for (; row < index_.size(); row = walk.take()) visitor(rows_[row]);
        for (; row < rows_.size(); ++row) visitor(rows_[row]);
    }

    struct NoIndex {};

    Vector<Storage, Row, Storage::capacity.lasting> rows_{};
    [[no_unique_address]] std::conditional_t<Storage::grows, detail::RowIndex, NoIndex> index_{};

public:
    // The index is no part of the list's value.
    using RiffleListed = LastingList;
    static constexpr void riffle_fields(auto&& visitor) { visitor("rows", &LastingList::rows_); }
    static constexpr decltype(auto) riffle_apply(auto& self, auto&& function) { return function(self.rows_); }
    template <std::same_as<LastingList> Other>
    constexpr bool operator==(const Other& other) const {
        return riffle::detail::equal(*this, other);
    }
};

}  // namespace riffle
