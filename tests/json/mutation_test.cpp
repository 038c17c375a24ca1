#include "support/catch.hpp"
#include "json/mutation.hpp"
#include "json/relic.hpp"

#include <map>

namespace mutation_test {

TEST_CASE("an edited save or record is refused, or can be played on from") {
    std::vector<riffle::json::Value> originals;
    mutation::add_originals(originals, relic::played(relic::opening(relic::pool(), 3), 3, 90), 10);
    mutation::add_old_originals(originals);
    const mutation::Editor editor(originals);

    riffle::Random dice{1};
    std::map<mutation::Fate, int> fates;
    for (std::uint64_t trial = 0; trial < 200; ++trial) {
        std::vector<std::uint8_t> bytes(5 + dice.below(8));
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(dice.next());
        mutation::Script script{bytes};
        CAPTURE(trial);
        ++fates[mutation::put_on_trial(editor.edited(script), relic::pool().catalog(), trial)];
    }
    CHECK(fates[mutation::Fate::refused] >= 20);
    CHECK(fates[mutation::Fate::played] >= 20);
}

}  // namespace mutation_test
