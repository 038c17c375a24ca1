#pragma once

// The thin steps between a query and its streams. Once they are inlined, the compiler sees that nothing is
// being explained and nothing is nested, and drops all that serves those.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define RIFFLE_DETAIL_STAT_INLINE [[gnu::always_inline]]
#else
#define RIFFLE_DETAIL_STAT_INLINE
#endif
