#pragma once

#include <riffle/decks/detail/lines.ipp>
#include <riffle/json/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace riffle::detail::lists {

// Text lists have `[Lands]` headings, so a bracket alone does not make JSON.
inline bool is_json(std::string_view source, const std::string& file) {
    if (file.ends_with(".json") || file.ends_with(".JSON")) return true;
    const std::size_t first = source.find_first_not_of(" \t\n");
    const std::size_t inside = source.find_first_not_of(" \t\n[");
    if (inside == std::string_view::npos) return first != inside;
    return source[inside] == '{' || (first != inside && source[inside] == ']');
}

class JsonList {
public:
    JsonList(const Reader& reader, List& list, Problems& problems)
        : reader_{reader}, list_{list}, problems_{problems} {}

    // Reads the deck with this name or id. A file of one deck needs none.
    bool read(std::string_view source, std::string_view name) {
        const auto root = json::parse(source, {.depth = deepest_json, .comments = true});
        if (!root) return refuse(Cause::syntax, root.error().message());
        const json::Value* deck =
            choose(member(*root, "data") != nullptr ? *member(*root, "data") : *root, name);
        if (deck == nullptr) return false;
        if (!title_of(*deck).empty()) list_.name = title_of(*deck);

        const json::Value* cards = member(*deck, "cards");
        if (cards == nullptr || !cards->is_array() || cards->empty())
            return refuse_field("cards", R"(expected a list of objects with a "count" and a "name" or "id")");
        if (cards->size() > most_lines)
            return refuse(Cause::too_large,
                          fmt::format("the deck is past the limit of {} entries", most_lines));
        for (std::size_t i = 0; i < cards->size(); ++i) read_entry((*cards)[i], fmt::format("cards[{}]", i));
        return true;
    }

private:
    // Keys match whatever their case and underscores.
    static const json::Value* member(const json::Value& object, std::string_view key) {
        for (auto field = object.begin(); object.is_object() && field != object.end(); ++field)
            if (text::fold(field.key()) == key) return &*field;
        return nullptr;
    }

    // A string or a number as text, and anything else as nothing.
    static std::string label(const json::Value& object, std::string_view key) {
        const json::Value* value = member(object, key);
        if (value != nullptr && value->is_string()) return text::tidy(value->get_ref<const std::string&>());
        return value != nullptr && value->is_number() ? value->dump() : std::string{};
    }

    static std::string title_of(const json::Value& deck) {
        return label(deck, "name").empty() ? label(deck, "id") : label(deck, "name");
    }

    const json::Value* choose(const json::Value& content, std::string_view name) {
        std::vector<const json::Value*> all;
        for (std::size_t i = 0; i < (content.is_array() ? content.size() : 1); ++i)
            all.push_back(content.is_array() ? &content[i] : &content);
        if (std::none_of(all.begin(), all.end(), [](const auto* deck) { return member(*deck, "cards"); }))
            return no_deck(R"(the file holds no deck: expected objects with a "name" and "cards")");
        if (name.empty() && all.size() == 1) return all.front();

        const std::string key = text::fold(name);
        const json::Value* found = nullptr;
        std::vector<std::string> titles;
        std::vector<std::string> ids;
        for (const json::Value* deck : all) {
            titles.push_back(text::quote(title_of(*deck)));
            if (!name.empty() && label(*deck, "id") == name) return deck;
            if (key.empty() ||
                (text::fold(label(*deck, "id")) != key && text::fold(label(*deck, "name")) != key))
                continue;
            found = deck;
            ids.push_back(text::quote(label(*deck, "id")));
        }
        if (ids.size() == 1) return found;
        if (!ids.empty())
            return no_deck(fmt::format("several decks are named {}; choose one by its id: {}",
                                       text::quote(name), text::joined(ids)));
        return no_deck(fmt::format("{}; the decks are {}",
                                   name.empty() ? "choose a deck with FILE:NAME"
                                                : "no deck is named " + text::quote(name),
                                   text::joined(titles)));
    }

    void read_entry(const json::Value& entry, const std::string& path) {
        const std::string name = label(entry, "name");
        const std::string reference =
            reader_.is_printing || name.empty() ? text::tidy(name + ' ' + label(entry, "id")) : name;
        const int count = count_in(label(entry, "count")).value_or(0);
        if (count == 0)
            refuse_field(path + ".count", fmt::format("expected a whole number from 1 to {}", largest_count));
        if (reference.empty()) refuse_field(path, R"(expected a "name" or an "id")");
        else if (reference.size() > longest_line)
            refuse_field(path + ".name", fmt::format("it is past the limit of {} bytes", longest_line));
        else list_.cards.push_back({0, count, reference_for(reference, reader_)});
    }

    std::nullptr_t no_deck(std::string why) {
        refuse(Cause::unknown_deck, std::move(why));
        return nullptr;
    }

    bool refuse_field(std::string_view path, std::string_view why) {
        return refuse(Cause::bad_field,
                      fmt::format("deck {}: field \"{}\": {}", text::quote(list_.name), path, why));
    }

    bool refuse(Cause cause, std::string why) {
        list_.counted = false;
        problems_.push_back({list_.file, 0, cause, std::move(why)});
        return false;
    }

    const Reader& reader_;
    List& list_;
    Problems& problems_;
};

}  // namespace riffle::detail::lists
