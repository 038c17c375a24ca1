// error: riffle: this stat's kind of value has no such operation

#include <riffle/stats/integers.hpp>
#include <riffle/stats/querier.hpp>

struct World {};
struct Attack : riffle::StatOf<riffle::StatInt<>> {};

struct Body {
    static void stream(const World&, int, auto& out) {
#ifdef MISUSE
        out.apply(riffle::op::mul(riffle::Percent{150}));
#else
        out.apply(riffle::op::mul(2));
#endif
    }
};

int main() {
    const World world;
    return riffle::StatQuerier<World, int, riffle::TypeList<Body>>{world}.value(Attack{}, 0);
}
