#pragma once

#include <riffle/runtime/detail/shelf.hpp>
#include <riffle/runtime/program.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace riffle::detail::runtime {

Shelf::Shelf(std::vector<Card> cards, std::vector<BuiltIn> built_in, int least, int most)
    : cards_{std::move(cards)}, built_in_{std::move(built_in)}, least_{least}, most_{most} {
    expects(least <= most, "a Playable's deck_size is {{least, most}}, not {{{}, {}}}", least, most);
    std::map<std::string, int> uses;
    for (const Card& card : cards_) ++uses[text::fold(card.key)];
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        const Card& card = cards_[i];
        ids_.push_back(uses[text::fold(card.key)] == 1 ? text::fold(card.key, "-") : card.key);
        for (const std::string& spelling :
             {card.name, card.key, ids_[i] + ' ' + card.name, card.name + ' ' + ids_[i]}) {
            exactly_.emplace(text::tidy(spelling), i);
            folded_.emplace(text::fold(spelling), i);
        }
    }
    if (built_in_.empty()) built_in_.push_back({"sampler", sampler()});
}

// The cards in turn, four times round, or as often as a deck's size asks.
std::string Shelf::sampler() const {
    constexpr int usual_copies = 4;
    constexpr int usual_size = 60;
    std::vector<int> copies(cards_.size());
    int size = 0;
    for (int round = 0; round < (std::max)(usual_copies, least_); ++round) {
        const int wanted = round < usual_copies ? std::clamp(usual_size, least_, most_) : least_;
        for (std::size_t i = 0; i < cards_.size() && size < wanted; ++i) {
            if (copies[i] >= cards_[i].most_copies) continue;
            ++copies[i];
            ++size;
        }
    }
    std::string list;
    for (std::size_t i = 0; i < cards_.size(); ++i)
        if (copies[i] > 0) list += fmt::format("{} {} {}\n", copies[i], ids_[i], cards_[i].name);
    return list;
}

std::string Shelf::about(std::vector<std::string> built_in) {
    if (built_in.empty()) built_in.emplace_back("sampler");
    std::string lines =
        text::wrapped("", fmt::format("A DECK is {}, or a file with a count and a name on each line.",
                                      text::joined(built_in)));
    lines.pop_back();
    return lines;
}

// Exact spellings come first, since folding makes some different names alike.
std::vector<std::size_t> Shelf::cards_called(std::string_view reference) const {
    auto found = exactly_.equal_range(std::string{reference});
    if (found.first == found.second) found = folded_.equal_range(text::fold(reference));
    std::vector<std::size_t> cards;
    for (auto entry = found.first; entry != found.second; ++entry)
        if (cards.empty() || cards.back() != entry->second) cards.push_back(entry->second);
    return cards;
}

std::string Shelf::why_no_card(const std::string& reference) const {
    std::vector<std::string> known;
    for (std::size_t i = 0; i < cards_.size(); ++i)
        known.push_back(is_token(i) ? "" : text::fold(cards_[i].name));
    std::vector<std::string> names;
    for (const std::size_t card : text::nearest(text::fold(reference), known))
        if (names.size() < 3) names.push_back(text::quote(cards_[card].name));
    return "unknown card " + text::quote(reference) +
           (names.empty() ? "" : "; did you mean " + text::joined(names, " or ") + '?');
}

Shelf::Deck Shelf::resolve(const decks::List& list, std::vector<decks::Problem>& problems) const {
    Deck deck{list.name, {}};
    std::vector<int> copies(cards_.size());
    for (const decks::List::Card& listed : list.cards) {
        const auto object = [&](decks::Cause cause, const std::string& why) {
            problems.push_back({list.file, listed.line, cause, why});
        };
        const std::vector<std::size_t> meant = cards_called(listed.reference);
        if (meant.empty()) {
            object(decks::Cause::unknown_card, why_no_card(listed.reference));
        } else if (meant.size() > 1) {
            std::vector<std::string> ids;
            for (const std::size_t card : meant) ids.push_back(ids_[card]);
            object(decks::Cause::ambiguous, fmt::format("{} fits different cards; add the id of one: {}",
                                                        text::quote(listed.reference), text::joined(ids)));
        } else if (const Card& card = cards_[meant[0]]; is_token(meant[0])) {
            object(decks::Cause::unplayable, text::quote(card.name) + " is a token, which no deck may hold");
        } else if ((copies[meant[0]] += listed.count) > card.most_copies) {
            object(decks::Cause::too_many_copies,
                   fmt::format("too many copies of {}: {}, and a deck may hold {}", text::quote(card.name),
                               copies[meant[0]], card.most_copies));
        } else {
            deck.cards.insert(deck.cards.end(), static_cast<std::size_t>(listed.count),
                              DefinitionID{meant[0]});
        }
    }
    return deck;
}

Shelf::Deck Shelf::read(const std::string& argument, const BuiltIn* built_in) const {
    const decks::Reader reader{.least = least_, .most = most_, .is_name = [this](std::string_view name) {
                                   return !cards_called(name).empty();
                               }};
    std::vector<decks::Problem> problems;
    const auto list = built_in != nullptr
                          ? reader.read(built_in->list, "the built-in deck " + built_in->name, problems)
                          : reader.load(argument, problems);
    Deck deck = list ? resolve(*list, problems) : Deck{};
    std::stable_sort(problems.begin(), problems.end());
    if (!problems.empty()) throw BadInput{decks::format_problems(problems)};
    if (built_in != nullptr) deck.name = built_in->name;
    return deck;
}

Shelf::Deck Shelf::sorted(const std::string& argument) const {
    std::error_code ignored;
    const bool exists = std::filesystem::exists(argument, ignored);
    const bool is_file = exists && !std::filesystem::is_directory(argument, ignored);
    const bool is_path = argument.find_first_of("./\\:") != std::string::npos;
    const BuiltIn* chosen = nullptr;
    std::vector<std::string> names;
    for (const BuiltIn& deck : built_in_) {
        if (!is_file &&
            (deck.name == argument || (!is_path && text::fold(deck.name) == text::fold(argument))))
            chosen = &deck;
        names.push_back(deck.name);
    }
    if (chosen == nullptr && !exists && !is_path) {
        if (names.size() > 1) names = {text::joined(std::span{names}.first(names.size() - 1)), names.back()};
        throw BadInput{fmt::format("{}: there is no such file, and the built-in decks are {}\n", argument,
                                   text::joined(names, " and "))};
    }
    Deck deck = read(argument, chosen);
    std::sort(deck.cards.begin(), deck.cards.end(),
              [&](DefinitionID a, DefinitionID b) { return ids_[a.index()] < ids_[b.index()]; });
    return deck;
}

std::string Shelf::check(const std::string& argument) const {
    const std::vector<DefinitionID> cards = sorted(argument).cards;
    std::string lines;
    for (auto card = cards.begin(); card != cards.end();) {
        const auto next = std::find_if(card, cards.end(), [&](DefinitionID other) { return other != *card; });
        lines += fmt::format("{} {} {}\n", next - card, ids_[card->index()], cards_[card->index()].name);
        card = next;
    }
    return lines;
}

std::vector<Shelf::Deck> Shelf::decks(std::span<const std::string> arguments) const {
    if (arguments.empty())
        return {read({}, &built_in_[0]), read({}, &built_in_[built_in_.size() > 1 ? 1 : 0])};
    std::vector<Deck> all;
    std::vector<std::string> problems;
    for (const std::string& argument : arguments) {
        try {
            all.push_back(sorted(argument));
        } catch (const BadInput& error) {
            if (std::find(problems.begin(), problems.end(), error.what()) == problems.end())
                problems.emplace_back(error.what());
        }
    }
    if (!problems.empty()) throw BadInput{text::joined(problems, "")};
    return all;
}

}  // namespace riffle::detail::runtime
