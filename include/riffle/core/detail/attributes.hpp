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
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define RIFFLE_DETAIL_FLATTEN [[gnu::flatten]]
#else
#define RIFFLE_DETAIL_FLATTEN
#endif

#if defined(__GNUC__) || defined(_MSC_VER)
#define RIFFLE_DETAIL_RESTRICT __restrict
#else
#define RIFFLE_DETAIL_RESTRICT
#endif
