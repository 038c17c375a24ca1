#include "creatures/data/deck_list.hpp"

#include "creatures/data/fields.hpp"
#include "creatures/data/limits.hpp"
#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace creatures {
namespace {

std::string deck_label(const Json& deck, std::string_view field) {
    const Json* value = deck.find(field);
    return value != nullptr && value->kind != Json::Kind::null ? text::tidy(value->text) : std::string();
}

std::string deck_title(const Json& deck) {
    const std::string name = deck_label(deck, "name");
    return name.empty() ? deck_label(deck, "id") : name;
}

const Json* choose_deck(std::span<const Json> decks, const std::string& file, std::string_view name,
                        Problems& problems) {
    const auto refuse = [&](std::string why) {
        problems.push_back({file, 0, Cause::unknown_deck, std::move(why)});
        return nullptr;
    };
    if (std::none_of(decks.begin(), decks.end(),
                     [](const Json& deck) { return deck.find("cards") != nullptr; })) {
        return refuse(R"(the file holds no deck: expected objects with a "name" and "cards")");
    }
    if (name.empty() && decks.size() == 1) return &decks.front();

    const std::string key = name_key(name);
    std::vector<const Json*> found;
    std::vector<std::string> titles;
    for (const Json& deck : decks) {
        const bool has_id = !name.empty() && text::lower(deck_label(deck, "id")) == text::lower(name);
        if (has_id || (!key.empty() && name_key(deck_label(deck, "name")) == key)) found.push_back(&deck);
        titles.push_back(text::quote(deck_title(deck)));
    }
    if (found.size() == 1) return found.front();
    if (found.empty()) {
        return refuse(fmt::format("{}; the decks are {}",
                                  name.empty() ? "choose a deck with FILE:NAME"
                                               : "no deck is named " + text::quote(name),
                                  text::join(titles, ", ")));
    }
    std::vector<std::string> ids;
    ids.reserve(found.size());
    for (const Json* deck : found) ids.push_back(text::quote(deck_label(*deck, "id")));
    return refuse(fmt::format("several decks are named {}; choose one by its id: {}", text::quote(name),
                              text::join(ids, ", ")));
}

}  // namespace

std::optional<DeckList> parse_json_list(std::string source, const std::string& file, std::string_view name,
                                        Problems& problems) {
    const auto root = parse_json(std::move(source), file, problems);
    const Json* deck = root ? choose_deck(root->records(), file, name, problems) : nullptr;
    if (deck == nullptr) return std::nullopt;

    DeckList list{.name = deck_title(*deck)};
    Fields fields(*deck, "deck " + text::quote(list.name), file, problems);
    std::vector<Fields> entries = fields.objects("cards", Fields::required);
    if (entries.size() > limits::deck_lines) {
        problems.push_back({file, deck->line, Cause::too_large,
                            fmt::format("the deck is past the limit of {} entries", limits::deck_lines)});
        return std::nullopt;
    }
    list.counted = !entries.empty();
    for (Fields& entry : entries) {
        const std::size_t before = problems.size();
        const std::string card_name = entry.string("name", Fields::optional);
        const std::string id = entry.string("id", card_name.empty() ? Fields::required : Fields::optional);
        std::string reference = text::tidy(fmt::format("{} {}", card_name, id));
        if (reference.size() > limits::line_bytes) {
            entry.refuse("name", fmt::format("it is past the limit of {} bytes", limits::line_bytes));
        }
        const bool is_named = problems.size() == before;
        const int count = entry.number("count", Fields::required, 1, limits::copies).value_or(0);
        if (is_named) list.cards.push_back({entry.line(), count, std::move(reference)});
        if (!is_named || count == 0) list.counted = false;
    }
    return list;
}

}  // namespace creatures
