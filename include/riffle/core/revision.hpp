#pragma once

#include <atomic>
#include <concepts>
#include <cstdint>
#include <riffle/core/detail/attributes.hpp>
#include <type_traits>
#include <utility>

namespace riffle {

namespace detail {

// A stamp that stands for one content of one world; `none` means "being written, remember nothing".
enum class Revision : std::uint64_t { none };

// A world is given this many stamps at a time, so that most writes only count up.
inline constexpr std::uint64_t stamps_in_a_run = std::uint64_t{1} << 8;

// The first of a run of stamps that no thread of this program has had before.
[[nodiscard]] inline Revision next_revision() noexcept {
    // Each thread reserves a block of runs at a time, so that few need an atomic operation.
    constexpr std::uint64_t block = stamps_in_a_run << 16;
    static constinit std::atomic<std::uint64_t> blocks_taken{0};
    static constinit thread_local std::uint64_t next = 0;
    if (next % block == 0) [[unlikely]] {
        next = (blocks_taken.fetch_add(1, std::memory_order_relaxed) + 1) * block;
    }
    return Revision{std::exchange(next, next + stamps_in_a_run)};
}

[[nodiscard]] inline Revision revision_after(Revision last) noexcept {
    const std::uint64_t next = static_cast<std::uint64_t>(last) + 1;
    if (next % stamps_in_a_run == 0) [[unlikely]]
        return next_revision();
    return Revision{next};
}

struct Unwritten {};

// A holder of a `World` whose revision changes with every write and never comes back.
template <class R, class World>
concept RevisionOf = requires(const R& holder) {
    { holder.get() } -> std::convertible_to<const World&>;
    { holder.revision() } -> std::same_as<Revision>;
};

}  // namespace detail

/// Holds a game or another value that changes only inside `edit`, so that a cache can tell when it is stale.
template <class World>
class Revised {
public:
    Revised() : world_{} {}
    explicit Revised(const World& world) : world_(world) {}
    explicit Revised(World&& world) : world_(std::move(world)) {}

    /// Builds the world in place from `args`.
    template <class... Args>
    explicit Revised(std::in_place_t, Args&&... args) : world_(std::forward<Args>(args)...) {}

    // Leaves the world's unused room as it finds it.
    explicit Revised(detail::Unwritten /*tag*/) {}

    Revised(const Revised& other) : world_(other.world_) {}
    // NOLINTNEXTLINE(performance-noexcept-move-constructor): moving the world may allocate.
    Revised(Revised&& other) noexcept(std::is_nothrow_move_constructible_v<World>)
        : world_(std::move(other.world_)) {
        const Writing emptied{other.revision_};
    }
    Revised& operator=(const Revised& other) {
        const Writing writing{revision_};
        if (this != &other) world_ = other.world_;
        return *this;
    }
    // NOLINTNEXTLINE(performance-noexcept-move-constructor)
    Revised& operator=(Revised&& other) noexcept(std::is_nothrow_move_assignable_v<World>) {
        const Writing writing{revision_};
        const Writing emptied{other.revision_};
        if (this != &other) world_ = std::move(other.world_);
        return *this;
    }
    ~Revised() = default;

    /// The world, for reading.
    [[nodiscard]] const World& get() const noexcept { return world_; }
    [[nodiscard]] const World& operator*() const noexcept { return world_; }
    [[nodiscard]] const World* operator->() const noexcept { return &world_; }

    /// The stamp of the present content, or `Revision::none` during an `edit`.
    [[nodiscard]] detail::Revision revision() const noexcept { return revision_; }

    /// Calls `write(world)`, which must not keep the reference, and returns a copy of its result.
    template <std::invocable<World&> Write>
    auto edit(Write&& write) {
        using Returned = std::remove_cvref_t<std::invoke_result_t<Write, World&>>;
        static_assert(!std::is_pointer_v<Returned> || std::is_const_v<std::remove_pointer_t<Returned>>,
                      "riffle: a pointer returned from edit() could write behind the revision's back. "
                      "Return an id, a value or a pointer to const.");
        const Writing writing{revision_};
        return std::forward<Write>(write)(world_);
    }

    friend bool operator==(const Revised& a, const Revised& b)
        requires std::equality_comparable<World>
    {
        return a.world_ == b.world_;
    }

private:
    // Only the outermost write stamps the world again, and it does so when it throws too.
    class Writing {
    public:
        explicit Writing(detail::Revision& revision) noexcept
            : revision_(revision), before_(std::exchange(revision, detail::Revision::none)) {}
        Writing(const Writing&) = delete;
        Writing& operator=(const Writing&) = delete;
        RIFFLE_DETAIL_HOT ~Writing() {
            if (before_ != detail::Revision::none) revision_ = detail::revision_after(before_);
        }

    private:
        detail::Revision& revision_;
        detail::Revision before_;
    };

    World world_;
    detail::Revision revision_ = detail::next_revision();
};

}  // namespace riffle
