#pragma once

#include <riffle/core/ids.hpp>
#include <riffle/validation/combinators.hpp>

#include <concepts>

namespace riffle {

namespace detail {

struct Prover;

// An id that has passed `Filter`. Only a filter can make one; it converts to a proof of less, and to the id.
template <class Id, class Filter>
class Valid {
public:
    template <class Stronger>
        requires is_subset<Conjuncts<Filter>, Conjuncts<Stronger>>
    constexpr Valid(const Valid<Id, Stronger>& proof) : id_{proof.id()} {}

    template <std::same_as<Id> Forged>
    constexpr Valid(Forged /*id*/) {
        static_assert(always_false<Forged>,
                      "riffle: only a filter can make a ValidCardID or ValidPlayerID. Name the filter in the "
                      "action's `using Filter`, and run the action with riffle::validate.");
    }

    constexpr Id id() const { return id_; }
    constexpr operator Id() const { return id_; }

private:
    friend Prover;
    constexpr Valid() = default;

    Id id_;
};

}  // namespace detail

/// A card that exists and has passed `Filter`, which alone can make one; `id()` or a conversion gives the id.
template <class Filter = All<>>
using ValidCardID = detail::Valid<CardID, Filter>;

/// A player who is in the game and has passed `Filter`; `id()` or a conversion gives the id.
template <class Filter = All<>>
using ValidPlayerID = detail::Valid<PlayerID, Filter>;

namespace detail {

struct Prover {
    template <class Proof, class Input>
    static constexpr Proof make(const Input& input) {
        if constexpr (std::same_as<Proof, Input>) {
            return input;
        } else {
            Proof proof;
            proof.id_ = input;
            return proof;
        }
    }
};

// What an input is once it has passed `Filters` too. Only ids carry proofs.
template <class Input, class... Filters>
struct Proving {
    using Type = Input;
};
template <class... Filters>
struct Proving<CardID, Filters...> {
    using Type = Valid<CardID, All<Filters...>>;
};
template <class... Filters>
struct Proving<PlayerID, Filters...> {
    using Type = Valid<PlayerID, All<Filters...>>;
};
template <class Id, class... Passed, class... Filters>
struct Proving<Valid<Id, All<Passed...>>, Filters...> {
    using Type = Valid<Id, All<Passed..., Filters...>>;
};

template <class Input, class... Filters>
using Proven = typename Proving<Input, Filters...>::Type;

}  // namespace detail

}  // namespace riffle
