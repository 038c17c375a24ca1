#pragma once

// These programs use nothing else from the tests, so that no change there reaches them.

#include <cstdio>

namespace compat {

inline int failures = 0;

inline void expect(bool holds, const char* file, int line, const char* text) {
    if (holds) return;
    std::fprintf(stderr, "%s:%d: expected %s\n", file, line, text);
    failures = 1;
}

}  // namespace compat

#define EXPECT(...) ::compat::expect(static_cast<bool>(__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)
