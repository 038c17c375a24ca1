#pragma once

// A query and its streams become one function, in which the compiler sees that nothing is being explained and
// nothing is nested, and drops all that serves those. GCC's `flatten` reaches the streams unless a step on
// the way is `always_inline`; Clang's reaches one call deep, so there every step needs it.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define RIFFLE_DETAIL_STAT_FLATTEN [[gnu::flatten]]
#else
#define RIFFLE_DETAIL_STAT_FLATTEN
#endif

#if defined(__clang__) && defined(__OPTIMIZE__)
#define RIFFLE_DETAIL_STAT_INLINE [[gnu::always_inline, gnu::flatten]]
#else
#define RIFFLE_DETAIL_STAT_INLINE
#endif
