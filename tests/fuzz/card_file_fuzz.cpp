// Any bytes, as a whole card file or after "=" as one cell of abilities, are loaded or refused with a
// message.

#include <riffle/riffle.hpp>
#include <riffle/sheets.hpp>

#include <cstdint>
#include <cstdlib>
#include <string>

namespace card_file_fuzz {

using Storage = riffle::Growing<3>;

#include "support/arena_rules.inc"

std::string as_one_cell(const std::string& bytes) {
    std::string sheet = "name,abilities\nTest,\"";
    for (const char letter : bytes) sheet.append(letter == '"' ? 2 : 1, letter);
    return sheet + '"';
}

// Most of a small load would be making the words, so that is done once.
void load(const riffle::CardFile& file) {
    static const riffle::Sheets<Game> sheets{};
    static const auto words = riffle::detail::sheets::all_words(sheets);
    riffle::CardManager<EventManager> cards;
    riffle::detail::sheets::Loader<Game>{sheets, *words, cards}.load({}, {&file, 1});
}

}  // namespace card_file_fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    try {
        card_file_fuzz::load(
            {"set.csv", bytes.starts_with('=') ? card_file_fuzz::as_one_cell(bytes.substr(1)) : bytes});
    } catch (const riffle::BadInput& error) {
        if (!std::string_view{error.what()}.starts_with("set.csv")) std::abort();
    }
    return 0;
}
