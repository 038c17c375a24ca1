// error: riffle: no stream of this querier contributes to this stat

#include <riffle/stats/integers.hpp>
#include <riffle/stats/querier.hpp>

struct World {};
struct Attack : riffle::StatOf<riffle::StatInt<>> {};
struct Defense : riffle::StatOf<riffle::StatInt<>> {};

struct Body {
    static void stream(const World&, int, riffle::CollectorOf<Attack> auto& out) { out.add(0); }
};

constexpr World world;
using Stats = riffle::StatQuerier<World, int, riffle::TypeList<Body>>;

int main() {
#ifdef MISUSE
    return Stats{world}.value(Defense{}, 0);
#else
    return Stats{world}.value(Attack{}, 0);
#endif
}
