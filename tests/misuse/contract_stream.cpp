// The members of stat streams and of a source of layers, misspelt and in the wrong form.

#include <riffle/stats.hpp>

using riffle::TypeList;

struct World {
    std::array<int, 2> units{};
};

struct Might : riffle::StatOf<riffle::StatInt<>> {};
struct Luck : riffle::StatOf<riffle::StatInt<>> {};

struct Born {
    static void stream(const World& /*world*/, int /*unit*/, riffle::CollectorOf<Might> auto& out) {
        out.add(1);
    }
};

// It serves another stat than the one asked for below, which is no mistake.
struct Blessed {
#if MISUSE == 1  // error 1: riffle: this is not a stream. Give it `static void stream
    static void steam(const World& /*world*/, int /*unit*/, riffle::CollectorOf<Luck> auto& /*out*/) {}
#elif MISUSE == 2  // error 2: riffle: this is not a stream. Give it `static void stream
    static void stream(World& /*world*/, int /*unit*/, riffle::CollectorOf<Luck> auto& /*out*/) {}
#else
    static void stream(const World& /*world*/, int /*unit*/, riffle::CollectorOf<Luck> auto& /*out*/) {}
#endif
};

struct Carried {
#if MISUSE == 3  // error 3: riffle: this is not a stream. .* `static auto sources
    static std::array<int, 2> source(const World& world, int unit);
#elif MISUSE == 4  // error 4: riffle: this is not a stream. .* `static auto sources
    static std::array<int, 2> sources(const World& world);
#else
    static std::array<int, 2> sources(const World& world, int unit);
#endif
    static void stream(const World& /*world*/, int /*item*/, riffle::CollectorOf<Luck> auto& /*out*/) {}
};

RIFFLE_ENUM(Layer, size);

struct Units {
    using Rule = riffle::LayerRule<World, int, int, Layer>;
    static const std::array<int, 2>& entities(const World& world);
    static int base(const World& world, int unit);
    static void effects(const World& world, Rule::Effects& out);
// clang-format off
#if MISUSE == 5  // error 5: riffle: this source of layers names `adjust` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(adjust);
    static void adjuts(const World& world, int unit, Layer layer, int& size);
#elif MISUSE == 6  // error 6: riffle: `adjust` has the wrong form. Write `
    RIFFLE_DECLARES(adjust);
    static void adjust(const World& world, int unit, Layer layer, int size);
#elif MISUSE == 7  // error 7: riffle: this source of layers has an unknown name in RIFFLE_DECLARES. Write one of: .*adjust
    RIFFLE_DECLARES(adjuts);
    static void adjuts(const World& world, int unit, Layer layer, int& size);
#elif MISUSE == 8  // error 8: riffle: this source of layers has `adjust`, but does not name it. Add adjust to
    static void adjust(const World& world, int unit, Layer layer, int& size);
#else
    RIFFLE_DECLARES(adjust);
    static void adjust(const World& world, int unit, Layer layer, int& size);
#endif
    // clang-format on
};

int might(const World& world) {
    const riffle::StatQuerier<World, int, TypeList<Born, Blessed>, TypeList<Carried>> stats{world};
    return stats.value(Might{}, 0) + riffle::Layers<Units>{world}.of(0);
}
