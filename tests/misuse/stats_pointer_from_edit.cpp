// error: riffle: a pointer returned from edit

#include <riffle/core/revision.hpp>

int main() {
#ifdef MISUSE
    return *riffle::Revised<int>{}.edit([](int& world) { return &world; });
#else
    return riffle::Revised<int>{}.edit([](int& world) { return world; });
#endif
}
