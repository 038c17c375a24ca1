#pragma once

#if defined(__GNUC__)
#define RIFFLE_DETAIL_COLD [[gnu::cold, gnu::noinline]]
#define RIFFLE_DETAIL_NOINLINE [[gnu::noinline]]
#else
#define RIFFLE_DETAIL_COLD
#define RIFFLE_DETAIL_NOINLINE
#endif
