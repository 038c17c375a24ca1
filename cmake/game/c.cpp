// The C functions, which are the same for every game, compiled once in each project.

#if defined(_WIN32)
#define RIFFLE_DETAIL_EXPORT __declspec(dllexport)
#elif defined(__EMSCRIPTEN__)
#include <emscripten/em_macros.h>
#define RIFFLE_DETAIL_EXPORT EMSCRIPTEN_KEEPALIVE
#else
#define RIFFLE_DETAIL_EXPORT __attribute__((visibility("default")))
#endif

#include <riffle/c/detail/inspection.ipp>
#include <riffle/c/detail/learning.ipp>
#include <riffle/c/detail/matches.ipp>
#include <riffle/c/detail/rules.ipp>
