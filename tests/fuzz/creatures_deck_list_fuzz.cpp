// Any bytes are either refused with reasons or a legal deck that survives being printed and read again.

#include "creatures/data/deck.hpp"
#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"
#include "examples/creatures/deck_test_cards.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

using namespace creatures;

void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "broken: %s\n", what);
    std::abort();
}

bool is_clean_text(std::string_view line) {
    Problems problems;
    return riffle::decks::decode(line, line.size(), "message", problems) &&
           std::none_of(line.begin(), line.end(), [](unsigned char c) { return c < ' '; });
}

void check_refusal(const Problems& problems, std::size_t size) {
    require(!problems.empty(), "a refusal has a reason");
    for (const Problem& problem : problems) {
        require(problem.file == "list", "a problem names the file");
        require(problem.line >= 0 && static_cast<std::size_t>(problem.line) <= size + 1, "its line exists");
        require(!problem.message.empty() && is_clean_text(problem.message),
                "its message is one line of UTF-8");
    }
}

void check_deck(const Deck& deck, const CardPool& pool, const DeckRules& rules) {
    require(deck.size() == rules.size, "the size is right");
    bool has_basic = false;
    for (std::size_t i = 0; i < deck.entries.size(); ++i) {
        const auto& [count, card] = deck.entries[i];
        require(count > 0 && (card.basic_energy || count <= rules.max_copies),
                "the copies are within the rule");
        require(!rules.why_unplayable(card), "every card is playable");
        require(i == 0 || natural_less(deck.entries[i - 1].card.id, card.id), "ids ascend");
        has_basic = has_basic || card.is_basic_creature();
    }
    require(has_basic, "there is a Basic");
    const auto again = read_deck(format_deck(deck), "list", pool, rules);
    require(again && again->entries == deck.entries, "the printed deck reads back");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const CardPool pool = deck_test_cards::pool();
    static const DeckRules rules = deck_test_cards::rules();
    const std::string bytes(data, data + size);

    auto deck = read_deck(bytes, "list", pool, rules);
    if (!deck && !deck.error().empty() && deck.error().front().cause == Cause::unknown_deck) {
        check_refusal(deck.error(), size);
        deck = read_deck(bytes, "list", pool, rules, "A");
    }
    if (deck) {
        check_deck(*deck, pool, rules);
    } else {
        check_refusal(deck.error(), size);
    }
    return 0;
}
