#pragma once

#include <riffle/cards/detail/abilities/signature.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/lean_vector.hpp>

namespace riffle::detail {

// What each slot may hold at one point of an ability, as the checker goes through it in the order of play.
class SlotFlow {
public:
    // One mode of one `one_of`, inside the mode `outer`.
    struct Mode {
        const Node* choice = nullptr;
        const Node* picked = nullptr;
        std::size_t outer = 0;
    };

    SlotFlow() { modes_.push_back({}); }

    // The mode that holds what is in no `one_of`.
    static constexpr std::size_t no_mode = 0;

    RIFFLE_DETAIL_COLD std::size_t mode(const Mode& wanted) {
        for (std::size_t i = 1; i < modes_.size(); ++i)
            if (modes_[i].picked == wanted.picked) return i;
        modes_.push_back(wanted);
        return modes_.size() - 1;
    }

    RIFFLE_DETAIL_COLD void fill(MemorySlot slot, Kinds kinds, std::size_t in = no_mode,
                                 bool announced = false) {
        fills_.push_back({slot.number, kinds, in, announced});
    }

    RIFFLE_DETAIL_COLD void empty(MemorySlot slot) {
        for (Fill& earlier : fills_)
            if (earlier.slot == slot.number) earlier.kinds = 0;
    }

    // An author's own step may have put anything anywhere.
    void fill_all(std::size_t in) { fills_.push_back({every_slot, kind::things, in, false}); }

    RIFFLE_DETAIL_COLD Kinds holds(MemorySlot slot, std::size_t in, bool only_announced = false) const {
        Kinds kinds = 0;
        for (const Fill& earlier : fills_)
            if ((earlier.slot == slot.number || earlier.slot == every_slot) && !exclusive(earlier.mode, in) &&
                (earlier.announced || !only_announced))
                kinds |= earlier.kinds;
        return kinds;
    }

private:
    static constexpr std::uint32_t every_slot = UINT32_MAX;

    struct Fill {
        std::uint32_t slot;
        Kinds kinds;
        std::size_t mode;
        bool announced;
    };

    // Whether they lie in different modes of one `one_of`.
    bool exclusive(std::size_t first, std::size_t second) const {
        for (std::size_t a = first; a != no_mode; a = modes_[a].outer)
            for (std::size_t b = second; b != no_mode; b = modes_[b].outer)
                if (modes_[a].choice == modes_[b].choice && a != b) return true;
        return false;
    }

    LeanVector<Mode> modes_;
    LeanVector<Fill> fills_;
};

}  // namespace riffle::detail
