#pragma once

#include <riffle/runtime/story.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace riffle::detail::runtime {

namespace {

constexpr std::size_t longest_name = 12;
constexpr std::size_t stack_column = 46;
constexpr std::size_t most_stack_items = 6;

// A long name gives way to the first of its words that no other deck's name has.
std::string short_name(const std::string& name, std::span<const std::string> all) {
    const std::vector<std::string> words = words_of(name);
    if (!words.empty() && width_of(name) <= longest_name && name.find('\n') == std::string::npos)
        return render(name, false);
    for (const std::string& word : words) {
        const auto shares = [&](const std::string& other) {
            return other != name && words_match(word, other);
        };
        if (width_of(word) <= longest_name && std::none_of(all.begin(), all.end(), shares)) return word;
    }
    return "Player";
}

std::string listed(std::vector<std::string> items) {
    const auto unknown = static_cast<long long>(std::erase(items, unknown_card));
    items = text::tallied(items);
    if (unknown > 0)
        items.push_back(unknown == 1 ? std::string{unknown_card} : text::counted(unknown, "card"));
    if (items.size() == 1) return items.front();
    return text::joined(std::span{items}.first(items.size() - 1)) + " and " + items.back();
}

std::string stack_note(const std::vector<std::string>& stack) {
    const std::size_t shown = (std::min)(stack.size(), most_stack_items);
    std::vector<std::string> items(stack.rbegin(), stack.rbegin() + static_cast<std::ptrdiff_t>(shown));
    if (shown < stack.size()) items.push_back(fmt::format("{} more", stack.size() - shown));
    return text::styled(text::Style::yellow, "[stack: " + text::joined(items, " > ") + "]");
}

std::string with_stack(std::string sentence, const std::vector<std::string>& stack) {
    if (stack.empty()) return sentence;
    const std::string note = stack_note(stack);
    const std::size_t room = screen_width - 1 - (std::min)(width_of(note), screen_width - 5);
    const std::size_t column = (std::min)(stack_column, room);
    const std::size_t width = width_of(sentence);
    if (width >= room) return sentence + text::wrapped(std::string(column, ' '), note);
    sentence.pop_back();
    return text::padded(sentence + ' ', column) + note + '\n';
}

std::string followed(const std::string& words, const std::string& more) {
    return words + (more.empty() || more.starts_with(':') ? "" : " ") + more;
}

}  // namespace

std::vector<std::string> player_names(std::span<const std::string> deck_names, std::size_t players) {
    std::vector<std::string> bare(players, "Player");
    for (std::size_t seat = 0; seat < players && deck_names.size() == players; ++seat)
        bare[seat] = capitalised(short_name(deck_names[seat], deck_names));
    std::vector<std::string> names;
    for (const std::string& name : bare) {
        const bool distinct = name != "Player" && std::count(bare.begin(), bare.end(), name) == 1;
        names.push_back(distinct ? name : fmt::format("{}-{}", name, names.size() + 1));
    }
    return names;
}

std::string in_colour(std::span<const std::string> players, PlayerID player) {
    constexpr std::array colours{text::Style::magenta, text::Style::cyan, text::Style::green,
                                 text::Style::blue};
    if (player.index() >= players.size()) return "nobody";
    return text::styled(colours[player.index() % colours.size()], players[player.index()]);
}

std::string Names::bare(CardID id) const {
    return id.index() < cards.size() ? cards[id.index()].name : std::string{unknown_card};
}

std::string Names::card(CardID id) const {
    const std::string name = bare(id);
    const bool plain = !holder(id) || holder(id) == subject || name.starts_with(unknown_card);
    return plain ? name : fmt::format("{}'s {}", player(holder(id)), name);
}

PlayerID Names::holder(CardID id) const {
    return id.index() < cards.size() ? cards[id.index()].holder : PlayerID{};
}

Story sentences_of(const Story& story) {
    Story told;
    for (auto line = story.begin(); line != story.end(); ++line) {
        if (line->kind == Line::Kind::heading) {
            told.push_back(*line);
            continue;
        }
        std::string sentence = line->text;
        if (!line->item.empty()) {
            std::vector<std::string> items{line->item};
            const auto continues = [&](const Line& next) {
                return !next.item.empty() && next.text == line->text && next.tail == line->tail;
            };
            while (line + 1 != story.end() && continues(line[1])) items.push_back((++line)->item);
            sentence = text::joined(std::array{sentence, listed(items), line->tail}, " ");
        }
        told.push_back({.kind = line->kind, .text = capitalised(sentence) + '.', .stack = line->stack});
    }
    return told;
}

std::string laid_out(const Story& story) {
    std::string out;
    for (const Line& line : sentences_of(story)) {
        const std::string_view indent = line.kind == Line::Kind::action ? "" : "  ";
        out += line.kind == Line::Kind::heading ? '\n' + text::ruled(line.text)
                                                : with_stack(text::wrapped(indent, line.text), line.stack);
    }
    return out;
}

}  // namespace riffle::detail::runtime

namespace riffle {

std::string Phrase::offered() const {
    return detail::capitalised(detail::runtime::followed(detail::runtime::followed(verb, rest),
                                                         text::styled(text::Style::faint, note)));
}

std::string Phrase::told(std::string_view who) const {
    const bool hisses = verb.ends_with('s') || verb.ends_with("ch") || verb.ends_with("sh");
    const bool ies = verb.size() > 1 && verb.ends_with('y') && verb.find_last_of("aeiou") != verb.size() - 2;
    const std::string does = ies ? verb.substr(0, verb.size() - 1) + "ies" : verb + (hisses ? "es" : "s");
    return detail::runtime::followed(fmt::format("{} {}", who, does), rest);
}

}  // namespace riffle
