// Any bytes, as a whole card file or as one cell of abilities, are loaded or refused with a message.

#include "duel/library.hpp"

#include <riffle/decks/problem.hpp>

#include <cstdint>
#include <cstdlib>
#include <string>

namespace {

std::string as_one_cell(const std::string& bytes) {
    std::string sheet = "name,types,toughness,abilities\nTest,creature,1,\"";
    for (const char letter : bytes) sheet.append(letter == '"' ? 2 : 1, letter);
    return sheet + '"';
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    try {
        const auto cards =
            duel::sheets().load({{"set.csv", bytes.starts_with('=') ? as_one_cell(bytes.substr(1)) : bytes}});
        static_cast<void>(cards.catalog());
    } catch (const riffle::BadInput& error) {
        if (!std::string_view{error.what()}.starts_with("set.csv")) std::abort();
    }
    return 0;
}
