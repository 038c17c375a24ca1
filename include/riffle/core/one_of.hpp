#pragma once

#include <riffle/core/failure.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/type_list.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <type_traits>

namespace riffle {

/// Names one type of a list, or none: a phase, a zone, a kind of event. Saved by name, not by position.
template <class List>
class Which {
    static_assert(List::size < UINT8_MAX,
                  "riffle: a list of phases, zones or events holds at most 254 types.");

public:
    using Alternatives = List;  ///< The list of possible types.

    constexpr Which() = default;
    constexpr explicit Which(std::size_t index) : index_{static_cast<std::uint8_t>(index)} {}

    /// Makes the `Which` that names `T`.
    template <class T>
        requires(List::template contains<T>)
    static constexpr Which of() {
        return Which{List::template index_of<T>};
    }

    /// The type's position in the list.
    constexpr std::size_t index() const { return index_; }
    /// Whether it names no type.
    constexpr bool empty() const { return index_ >= List::size; }

    /// Whether it names `T`.
    template <class T>
    constexpr bool is() const {
        return List::template contains<T> && index_ == List::template index_of<T>;
    }

    /// The type's name, or nothing if there is no type.
    constexpr std::string_view name() const {
        std::string_view found;
        List::at(index_, [&]<class T>(std::type_identity<T>) { found = detail::type_name<T>(); });
        return found;
    }

    friend constexpr bool operator==(Which, Which) = default;

private:
    std::uint8_t index_ = UINT8_MAX;
};

namespace detail {

template <class List>
inline constexpr std::size_t largest_size = 1;
template <class... Ts>
inline constexpr std::size_t largest_size<TypeList<Ts...>> = (std::max)({std::size_t{1}, sizeof(Ts)...});

}  // namespace detail

/// One small plain value out of a list of types, or none. Unlike `std::variant` it compiles in time
/// linear in the list, and with a stated `Size` the types may still be incomplete.
template <class List, std::size_t Size = detail::largest_size<List>>
class OneOf {
public:
    using Alternatives = List;  ///< The list of possible types.

    constexpr OneOf() = default;

    template <class T>
        requires(List::template contains<T>)
    OneOf(const T& value) {
        *this = value;
    }

    template <class T>
        requires(List::template contains<T>)
    OneOf& operator=(const T& value) {
        static_assert(
            std::is_trivially_copyable_v<T>,
            "riffle: events and actions are plain data. Hold ids and numbers in them, not containers.");
        static_assert(sizeof(T) <= Size,
                      "riffle: this action is too large for the stack. Raise `action_size` "
                      "in the game's setup, or give the action fewer fields.");
        if constexpr (!std::is_empty_v<T>) std::memcpy(bytes_.data(), &value, sizeof(T));
        which_ = Which<List>::template of<T>();
        return *this;
    }

    /// The value of a `OneOf` whose list begins as this one's does, or none if this list lacks its type.
    template <class OtherList, std::size_t OtherSize>
    static OneOf riffle_from(const OneOf<OtherList, OtherSize>& other) {
        OneOf same;
        if (other.which_.index() >= (std::min)(List::size, OtherList::size)) return same;
        std::memcpy(same.bytes_.data(), other.bytes_.data(), (std::min)(Size, OtherSize));
        same.which_ = Which<List>{other.which_.index()};
        return same;
    }

    /// The type that it holds.
    constexpr Which<List> which() const { return which_; }
    /// Whether it holds nothing.
    constexpr bool empty() const { return which_.empty(); }

    /// Whether it holds a `T`.
    template <class T>
    constexpr bool is() const {
        return which_.template is<T>();
    }

    /// The value, which must be a `T`.
    template <class T>
        requires(List::template contains<T>)
    T get() const {
        if (!is<T>()) [[unlikely]]
            fail("expected a {}, but this holds something else", detail::type_name<T>());
        return read<T>();
    }

    /// The value, if it is a `T`.
    template <class T>
    std::optional<T> get_if() const {
        if constexpr (List::template contains<T>)
            if (is<T>()) return read<T>();
        return std::nullopt;
    }

    /// Calls `visitor` with the value, if there is one.
    template <class Visitor>
    void visit(Visitor&& visitor) const {
        visit_among(visitor, List{});
    }

    friend bool operator==(const OneOf& a, const OneOf& b) {
        bool same = a.which_ == b.which_;
        if (same)
            a.visit(
                [&]<class T>(const T& value) { same = riffle::detail::equal(value, b.template read<T>()); });
        return same;
    }

private:
    template <class, std::size_t>
    friend class OneOf;

    // Not through `List::at`, which would be one more function to compile for each type and each visitor.
    template <class Visitor, class... Ts>
    void visit_among([[maybe_unused]] Visitor& visitor, TypeList<Ts...> /*types*/) const {
        [[maybe_unused]] const std::size_t index = which_.index();
        [[maybe_unused]] std::size_t position = 0;
        static_cast<void>(((position++ == index && (static_cast<void>(visitor(read<Ts>())), true)) || ...));
    }

    template <class T>
    T read() const {
        T value{};
        if constexpr (!std::is_empty_v<T>) std::memcpy(static_cast<void*>(&value), bytes_.data(), sizeof(T));
        return value;
    }

    Which<List> which_;
    std::array<std::byte, Size> bytes_{};
};

}  // namespace riffle
