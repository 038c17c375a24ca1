// Any save or record is refused with a cause, or can be played on from: at worst into the failure hook.

#define RELIC_GROWS
#define RIFFLE_COMPILE_ENGINE
#include "json/mutation.hpp"
#include "json/relic.hpp"

#include <cstddef>
#include <cstdint>

namespace {

mutation::Editor make_editor() {
    std::vector<riffle::json::Value> originals;
    mutation::add_old_originals(originals);
    for (std::uint64_t seed = 1; seed <= 4; ++seed)
        mutation::add_originals(originals, relic::played(relic::opening(relic::pool(), 2 + seed % 2), seed),
                                8);
    return mutation::Editor{std::move(originals)};
}

const mutation::Editor& editor() {
    static const mutation::Editor made = make_editor();
    return made;
}

}  // namespace

// Before the first input, which would be charged for the time.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    editor();
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mutation::Script script{{data, size}};
    const std::uint64_t seed = script.below(256);
    mutation::put_on_trial(editor().edited(script), relic::pool().catalog(), seed);
    return 0;
}
