#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/detail/inline.hpp>
#include <riffle/stats/detail/text.hpp>
#include <riffle/stats/ratio.hpp>

#include <fmt/format.h>

#include <concepts>
#include <limits>
#include <string_view>
#include <type_traits>
#include <utility>

namespace riffle {

/// The components of a stat: `Operations` are applied in any order, and `evaluate` gives the answer.
template <class V>
concept StatValue = std::semiregular<V> && requires(V value, const V& other) {
    typename V::Operations;
    value.join(other);
    other.evaluate();
};

namespace detail {

// An operation that values of kind `V` have.
template <class Operation, class V>
concept OperationOn = requires(V& value, const Operation& operation) { value.apply(operation); };

// An operand converts only where nothing is lost unnoticed: never from a float to an integer.
template <class From, class To>
concept OperandFor = (Integer<From> && Integer<To>) ||
                     ((Integer<From> || std::floating_point<From>)&&std::floating_point<To>) ||
                     (!std::is_arithmetic_v<To> && std::convertible_to<From, To>);

template <std::floating_point To, class From>
constexpr To checked_float(From value) {
    using Wide = std::common_type_t<To, From>;
    constexpr Wide limit = (std::numeric_limits<To>::max)();
    const auto wide = static_cast<Wide>(value);
    expects(wide >= -limit && wide <= limit, "a stat's operand must be a finite number, not {}", value);
    return static_cast<To>(value) + To{0};  // Turns -0 into 0, which sorts the same but has other bits.
}

template <class To, class From>
constexpr To operand_cast(From value) {
    if constexpr (std::floating_point<To>) return checked_float<To>(value);
    else if constexpr (Integer<To> && !std::same_as<To, From>) return checked_integer<To>(value);
    else return value;
}

// What an operation does with its operand.
RIFFLE_ENUM(Verb, add, add_percent, mul, cap, floor, grant, deny, give);

// A verb and its operand. It converts to the same verb on a stat's own operand type.
template <Verb What, class T>
struct Operation {
    using Operand = T;
    static constexpr std::string_view riffle_name = enum_name(What);

    T operand{};
    RIFFLE_FIELDS(Operation, operand);

    constexpr Operation() = default;
    constexpr explicit Operation(T value) : operand{operand_cast<T>(std::move(value))} {}
    template <OperandFor<T> Other>
    constexpr Operation(const Operation<What, Other>& other) : operand{operand_cast<T>(other.operand)} {}
};

}  // namespace detail

/// The operations of the ready-made kinds. All of them commute.
namespace op {

/// The type of `add(amount)`, which keeps its argument in the field `operand`.
template <class T>
using Add = detail::Operation<detail::Verb::add, T>;
/// The type of `add(Percent{points})`, which keeps its argument in the field `operand`.
using AddPercent = detail::Operation<detail::Verb::add_percent, Percent>;
/// The type of `mul(factor)`, which keeps its argument in the field `operand`.
template <class T>
using Mul = detail::Operation<detail::Verb::mul, T>;
/// The type of `cap(limit)`, which keeps its argument in the field `operand`.
template <class T>
using Cap = detail::Operation<detail::Verb::cap, T>;
/// The type of `floor(limit)`, which keeps its argument in the field `operand`.
template <class T>
using Floor = detail::Operation<detail::Verb::floor, T>;
/// The type of `grant(what)`, which keeps its argument in the field `operand`.
template <class T>
using Grant = detail::Operation<detail::Verb::grant, T>;
/// The type of `deny(what)`, which keeps its argument in the field `operand`.
template <class T>
using Deny = detail::Operation<detail::Verb::deny, T>;
/// The type of `give(value)`, which keeps its argument in the field `operand`.
template <class T>
using Give = detail::Operation<detail::Verb::give, T>;

/// Adds to the sum, which starts at 0.
template <class T>
constexpr Add<T> add(T amount) {
    return Add<T>{amount};
}
/// Adds to the percentage of an additive kind, which starts at 100%.
constexpr AddPercent add(Percent points) {
    return AddPercent{points};
}
/// Multiplies the sum.
template <class T>
constexpr Mul<T> mul(T factor) {
    return Mul<T>{factor};
}
/// Keeps the result at or below `limit`; the lowest cap counts.
template <class T>
constexpr Cap<T> cap(T limit) {
    return Cap<T>{limit};
}
/// Keeps the result at or above `limit`; the highest floor counts, and it wins over any cap.
template <class T>
constexpr Floor<T> floor(T limit) {
    return Floor<T>{limit};
}
/// Adds flags to a `StatFlags` or a member to a `StatSet`, or makes a `StatExists` true.
template <class T>
constexpr Grant<T> grant(T what) {
    return Grant<T>{std::move(what)};
}
/// Keeps flags or a member out of the result, whoever grants them.
template <class T>
constexpr Deny<T> deny(T what) {
    return Deny<T>{std::move(what)};
}
/// Supplies the one value of a `StatOnce`.
template <class T>
constexpr Give<T> give(T value) {
    return Give<T>{std::move(value)};
}

}  // namespace op

namespace detail {

template <class From, class List>
struct FirstConversion {};
template <class From, class First, class... Rest>
struct FirstConversion<From, TypeList<First, Rest...>>
    : std::conditional_t<std::is_convertible_v<const From&, First>, std::type_identity<First>,
                         FirstConversion<From, TypeList<Rest...>>> {};

}  // namespace detail

/// Any one operation of kind `V`, or none, as plain data that a game can store.
template <StatValue V>
class StatOperation {
public:
    constexpr StatOperation() = default;
    template <class Operation,
              class Own = typename detail::FirstConversion<Operation, typename V::Operations>::type>
    StatOperation(const Operation& operation) : held_{Own{operation}} {}

    /// Writes the operation to `value`.
    RIFFLE_DETAIL_STAT_INLINE void apply_to(V& value) const {
        held_.visit([&](const auto& operation) { value.apply(operation); });
    }

    /// The operation, to visit or to test with `is` and `get_if`.
    const OneOf<typename V::Operations>& get() const { return held_; }

private:
    OneOf<typename V::Operations> held_{};

public:
    RIFFLE_FIELDS(StatOperation, held_);
};

}  // namespace riffle

/// Prints as `add 3` or `mul 150%`.
template <riffle::detail::Verb What, class T>
struct fmt::formatter<riffle::detail::Operation<What, T>>
    : riffle::detail::TextFormatter<riffle::detail::Operation<What, T>> {
    static std::string text(const riffle::detail::Operation<What, T>& operation) {
        const riffle::detail::Verb verb =
            What == riffle::detail::Verb::add_percent ? riffle::detail::Verb::add : What;
        return riffle::detail::formatted("{} {}", verb, riffle::detail::text_of(operation.operand));
    }
};

template <riffle::StatValue V>
struct fmt::formatter<riffle::StatOperation<V>> : riffle::detail::TextFormatter<riffle::StatOperation<V>> {
    static std::string text(const riffle::StatOperation<V>& operation) {
        std::string words = "none";
        operation.get().visit([&](const auto& held) { words = riffle::detail::text_of(held); });
        return words;
    }
};
