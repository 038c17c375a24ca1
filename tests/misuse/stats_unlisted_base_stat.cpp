// error: riffle: this BaseStatMap does not hold this stat

#include <riffle/stats/integers.hpp>
#include <riffle/stats/modifier.hpp>

struct Attack : riffle::StatOf<riffle::StatInt<>> {};
struct Defense : riffle::StatOf<riffle::StatInt<>> {};
using Base = riffle::BaseStatMap<riffle::TypeList<Attack>>;

int main() {
#ifdef MISUSE
    return Base{}.erase(Defense{}) ? 1 : 0;
#else
    return Base{}.erase(Attack{}) ? 1 : 0;
#endif
}
