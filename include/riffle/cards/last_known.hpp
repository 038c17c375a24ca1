#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/storage.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/stack/memory.hpp>

#include <algorithm>
#include <cstddef>

namespace riffle {

/// What cards were like just before they became new objects, for as long as an effect may still ask.
/// Keep one in the game, `record` from its `on_looking_back`, and `forget_unused` from its `check_state`.
template <class Snapshot, detail::StoragePolicy Storage>
class LastKnown {
public:
    /// One object that is gone, and how it was.
    struct Row {
        CardRef object;  ///< The card, and the generation that it had.
        Snapshot was;    ///< How it was.
        RIFFLE_FIELDS(Row, object, was);
    };

    std::size_t size() const { return rows_.size(); }

    /// Notes how an object is now, in place of any earlier note.
    RIFFLE_DETAIL_NOINLINE void record(CardRef object, const Snapshot& snapshot) {
        const std::size_t at = position(object);
        if (holds(at, object)) rows_[at].was = snapshot;
        else rows_.insert(rows_.begin() + static_cast<std::ptrdiff_t>(at), Row{object, snapshot});
    }

    /// How an object last was, or null if that was not recorded.
    const Snapshot* find(CardRef object) const {
        const std::size_t at = position(object);
        return holds(at, object) ? &rows_[at].was : nullptr;
    }

    /// Drops the rows that no stack item, trigger or lasting effect refers to. No effect may be running.
    template <class Game>
    void forget_unused(const Game& game) {
        const std::size_t in_flight = game.stack().items.size() + game.stack().waiting.size();
        // Waiting until half must be unused keeps a long stack linear.
        if (rows_.size() <= 2 * in_flight) return;

        decltype(rows_) kept{};
        std::swap(kept, rows_);
        const auto keep = [&](CardRef object) {
            const auto row = std::lower_bound(kept.begin(), kept.end(), object, earlier);
            if (row != kept.end() && row->object == object) record(object, row->was);
        };
        const auto keep_for = [&](const auto& items) {
            for (const auto& item : items) {
                keep(item.source);
                for (const detail::Remembered& entry : item.memory.entries)
                    if (const auto card = entry.option.template get_if<CardID>())
                        keep({*card, entry.generation});
            }
        };
        keep_for(game.stack().items);
        keep_for(game.stack().waiting);
        for (const LastingAbility& row : game.lasting()) {
            keep(row.source);
            keep(row.what.remembered);
        }
    }

private:
    static bool earlier(const Row& row, CardRef object) { return row.object.generation < object.generation; }

    std::size_t position(CardRef object) const {
        return static_cast<std::size_t>(std::lower_bound(rows_.begin(), rows_.end(), object, earlier) -
                                        rows_.begin());
    }
    bool holds(std::size_t at, CardRef object) const {
        return at < rows_.size() && rows_[at].object == object;
    }

    Vector<Storage, Row, 2 * Storage::capacity.stack + Storage::capacity.events> rows_{};

public:
    RIFFLE_FIELDS(LastKnown, rows_);
};

}  // namespace riffle
