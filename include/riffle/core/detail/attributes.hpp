#pragma once

#if defined(__GNUC__)
#define RIFFLE_DETAIL_COLD [[gnu::cold, gnu::noinline]]
#define RIFFLE_DETAIL_NOINLINE [[gnu::noinline]]
#define RIFFLE_DETAIL_ALWAYS_INLINE [[gnu::always_inline]]
#else
#define RIFFLE_DETAIL_COLD
#define RIFFLE_DETAIL_NOINLINE
#define RIFFLE_DETAIL_ALWAYS_INLINE
#endif

// The library's many small layers cost nothing only if they are inlined, and compilers give up on that in
// functions as large as "list every move". FLATTEN insists; NOINLINE marks where it stops.
// HOT is for the few accessors that every rule calls.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define RIFFLE_DETAIL_FLATTEN [[gnu::flatten]]
#define RIFFLE_DETAIL_HOT [[gnu::always_inline]]
#define RIFFLE_DETAIL_ASSUME(condition) ((condition) ? void() : __builtin_unreachable())
#else
#define RIFFLE_DETAIL_FLATTEN
#define RIFFLE_DETAIL_HOT
#define RIFFLE_DETAIL_ASSUME(condition) static_cast<void>(sizeof(condition))
#endif

// A call that changes nothing, so what was read before it need not be read again. Clang would take it never
// to throw.
#if defined(__GNUC__) && !defined(__clang__)
#define RIFFLE_DETAIL_READS_ONLY [[gnu::pure, gnu::noinline]]
#else
#define RIFFLE_DETAIL_READS_ONLY RIFFLE_DETAIL_NOINLINE
#endif

#if defined(__GNUC__) || defined(_MSC_VER)
#define RIFFLE_DETAIL_RESTRICT __restrict
#else
#define RIFFLE_DETAIL_RESTRICT
#endif

namespace riffle::detail {

// A function that is no template instantiates what it calls in every file that includes it.
// `template <OnlyIfUsed = 0>` leaves that to the files that call it.
using OnlyIfUsed = int;

// `T`, for use inside a template. A type that does not depend on a parameter is instantiated in every file.
template <class Parameter, class T>
struct DependentOn {
    using Type = T;
};
template <class Parameter, class T>
using Dependent = typename DependentOn<Parameter, T>::Type;

}  // namespace riffle::detail
