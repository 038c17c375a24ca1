#include "support/catch.hpp"

#include <riffle/stats.hpp>

#include <array>
#include <vector>

namespace layered_stat_test {

struct Track;

RIFFLE_ENUM(Step, set, add, scale);
using Rule = riffle::LayerRule<Track, int, int, Step>;

constexpr Rule root =
    Rule{"root"}.in(Step::set, [](const Rule::Context& c, int& speed) { speed = c.data(); });
constexpr Rule tailwind = Rule{"tailwind"}
                              .to([](const Rule::Context&, const int& speed) { return speed < 5; })
                              .in(Step::add, [](const Rule::Context& c, int& speed) { speed += c.data(); });
constexpr Rule haste = Rule{"haste"}.in(Step::scale, [](const Rule::Context&, int& speed) { speed *= 2; });

struct Track {
    std::vector<const Rule*> cast;
    bool feeds_back = false;
};

struct Spells {
    using Rule = layered_stat_test::Rule;
    static std::array<int, 1> entities(const Track&) { return {0}; }
    static void effects(const Track& track, Rule::Effects& out) {
        for (const Rule* rule : track.cast) out.add(*rule, 0, riffle::Timestamp{0}, 3);
    }
};

struct BaseSpeed : riffle::StatOf<riffle::StatInt<>> {};
struct Speed : riffle::StatOf<riffle::StatInt<>> {};
constexpr BaseSpeed base_speed;
constexpr Speed speed;

struct Legs {
    static void stream(const Track& track, int runner, riffle::CollectorOf<BaseSpeed> auto& out) {
        out.add(track.feeds_back ? out.value(speed, runner) : 10);
    }
};

// [layered-stat]
using Streams = riffle::TypeList<Legs, riffle::LayeredStream<Speed, BaseSpeed, Spells>>;
// [/layered-stat]
using Stats = riffle::StatQuerier<Track, int, Streams>;

TEST_CASE("layers over a single stat read the value built so far") {
    Track track{{&haste, &tailwind}};
    const Stats stats{track};
    CHECK(stats.value(speed, 0) == 10 * 2);
    track.cast.push_back(&root);
    CHECK(stats.value(speed, 0) == (3 + 3) * 2);
    CHECK(stats.value(base_speed, 0) == 10);
    CHECK(fmt::to_string(stats.explain(speed, 0)) == "0 Aggregate() Speed = 12\n"
                                                     "  base           10\n"
                                                     "                   as 0 Aggregate() BaseSpeed = 10\n"
                                                     "  root of 0      makes 3 [set]\n"
                                                     "  tailwind of 0  makes 6 [add]\n"
                                                     "  haste of 0     makes 12 [scale]\n"
                                                     "  Spells         add 12");
}

TEST_CASE("a base that reads its own layered stat is a cycle") {
    const Track track{.cast = {&haste}, .feeds_back = true};
    CHECK(Stats{track}.query(speed, 0).error().path.size() == 3);
}

}  // namespace layered_stat_test
