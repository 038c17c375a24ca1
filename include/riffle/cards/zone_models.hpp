#pragma once

#include <riffle/cards/zone.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/storage.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace riffle {

namespace detail {

template <class List, Seen Visibility>
class OrderedZone {
public:
    static constexpr Seen seen = Visibility;

    std::size_t size() const { return cards_.size(); }
    bool empty() const { return cards_.empty(); }
    auto begin() const { return cards_.begin(); }
    auto end() const { return cards_.end(); }
    bool contains(CardID card) const { return std::find(begin(), end(), card) != end(); }

    /// The card at a position, where 0 is the bottom.
    CardID operator[](std::size_t position) const {
        expects(position < size(), "there is no card at position {} of {}", position, size());
        return cards_[position];
    }
    /// The top card, or none if there are no cards.
    CardID top() const { return empty() ? CardID{} : cards_.back(); }

    void insert(CardID card, std::size_t position) {
        if (position >= size()) cards_.push_back(card);
        else insert_below(card, position);
    }
    void remove(CardID card) {
        constexpr std::size_t few = 16;
        expects(!empty(), "card {} is not in this zone", card);
        if (cards_.back() == card) return cards_.pop_back();
        if (size() > few) return remove_from_many(card);
        // Closing the gap while looking for it beats a call to memmove.
        CardID* cell = &cards_.back();
        for (CardID carried = *cell; carried != card; std::swap(carried, *--cell))
            expects(cell != cards_.data(), "card {} is not in this zone", card);
        cards_.pop_back();
    }
    void replace(CardID card, CardID with) { *find(card) = with; }
    void shuffle(auto& random) { random.shuffle(cards_); }

private:
    RIFFLE_DETAIL_NOINLINE void insert_below(CardID card, std::size_t position) {
        cards_.insert(cards_.begin() + static_cast<std::ptrdiff_t>(position), card);
    }

    RIFFLE_DETAIL_NOINLINE void remove_from_many(CardID card) { cards_.erase(find(card)); }

    auto find(CardID card) {
        auto found = cards_.begin();
        while (found != cards_.end() && *found != card) ++found;
        expects(found != cards_.end(), "card {} is not in this zone", card);
        return found;
    }

    List cards_{};

public:
    RIFFLE_FIELDS(OrderedZone, cards_);
};

}  // namespace detail

/// An ordered zone with room for every card: an `ArrayZone` and an `InfiniteZone`.
template <detail::StoragePolicy Storage, Seen Visibility = Seen::by_everyone>
struct Pile : detail::OrderedZone<CardList<Storage>, Visibility> {};

/// An ordered zone of at most `N` cards that closes its gaps: an `ArrayZone` and a `FiniteZone`.
template <std::size_t N, Seen Visibility = Seen::by_everyone>
struct Row : detail::OrderedZone<FixedVector<CardID, N>, Visibility> {
    static constexpr std::size_t capacity = N;
    RIFFLE_DETAIL_PROVIDES(capacity, accepts);

    /// Whether it holds `N` cards.
    bool full() const { return this->size() == N; }
    bool accepts(CardID card, std::size_t /*position*/) const { return !full() || this->contains(card); }
};

/// `N` places that each hold a card or none, and keep their gaps: an `ArrayZone` and a `FiniteZone`.
template <std::size_t N, Seen Visibility = Seen::by_everyone>
class Slots {
public:
    static constexpr Seen seen = Visibility;
    static constexpr std::size_t capacity = N;
    RIFFLE_DETAIL_PROVIDES(capacity, accepts);

    /// Visits the cards, skipping empty slots.
    struct Iterator {
        using value_type = CardID;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = CardID;
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;

        const CardID* at = nullptr;
        const CardID* last = nullptr;

        CardID operator*() const { return *at; }
        Iterator& operator++() { return *this = from(at + 1, last); }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        friend bool operator==(Iterator, Iterator) = default;

        static Iterator from(const CardID* first, const CardID* stop) {
            while (first != stop && !*first) ++first;
            return {first, stop};
        }
    };
    Iterator begin() const { return Iterator::from(slots_.data(), slots_.data() + N); }
    Iterator end() const { return {slots_.data() + N, slots_.data() + N}; }

    // The same walk, as a loop of known length.
    void riffle_for_each(auto&& visitor) const {
        for (const CardID card : slots_)
            if (card) visitor(card);
    }

    std::size_t size() const {
        std::size_t count = 0;
        for (const CardID card : slots_) count += card ? 1U : 0U;
        return count;
    }
    bool empty() const { return begin() == end(); }
    /// Whether every slot holds a card.
    bool full() const { return position_of({}) == N; }
    bool contains(CardID card) const { return card && position_of(card) < N; }

    /// The card in a slot, or none.
    CardID operator[](std::size_t slot) const {
        expects(slot < N, "there is no slot {} of {}", slot, N);
        return slots_[slot];
    }

    bool accepts(CardID card, std::size_t slot) const {
        if (slot == on_top) return !full() || contains(card);
        return slot < N && (!slots_[slot] || slots_[slot] == card);
    }

    void insert(CardID card, std::size_t slot) {
        if (slot == on_top) slot = position_of({});
        expects(slot < N && !slots_[slot], "slot {} is not free", slot);
        slots_[slot] = card;
    }
    void remove(CardID card) { replace(card, {}); }
    void replace(CardID card, CardID with) {
        const std::size_t slot = position_of(card);
        expects(slot < N, "card {} is not in this zone", card);
        slots_[slot] = with;
    }

private:
    std::size_t position_of(CardID card) const {
        std::size_t slot = 0;
        while (slot < N && slots_[slot] != card) ++slot;
        return slot;
    }

    std::array<CardID, N> slots_{};

public:
    RIFFLE_FIELDS(Slots, slots_);
};

/// The hidden pile that `draw` draws from.
template <detail::StoragePolicy Storage>
struct Deck : Pile<Storage, Seen::by_nobody> {
    static constexpr Role role = Role::deck;
    RIFFLE_DETAIL_PROVIDES(role);
};

/// The cards that only their holder sees.
template <detail::StoragePolicy Storage>
struct Hand : Pile<Storage, Seen::by_owner> {
    static constexpr Role role = Role::hand;
    RIFFLE_DETAIL_PROVIDES(role);
};

/// A hand of at most `N` cards.
template <std::size_t N>
struct LimitedHand : Row<N, Seen::by_owner> {
    static constexpr Role role = Role::hand;
    RIFFLE_DETAIL_PROVIDES(role, capacity, accepts);
};

/// The open pile that `discard` discards to.
template <detail::StoragePolicy Storage>
struct DiscardPile : Pile<Storage> {
    static constexpr Role role = Role::discard;
    RIFFLE_DETAIL_PROVIDES(role);
};

}  // namespace riffle
