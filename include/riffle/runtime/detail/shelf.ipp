#pragma once

#include <riffle/json/detail/utf8_path.hpp>
#include <riffle/runtime/detail/shelf.hpp>
#include <riffle/runtime/program.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

namespace riffle::detail::runtime {

Shelf::Shelf(std::vector<Card> cards, std::vector<BuiltIn> built_in, DeckRules rules)
    : cards_{std::move(cards)}, built_in_{std::move(built_in)}, rules_{std::move(rules)} {
    expects(rules_.least <= rules_.most, "a Playable's deck_size is {{least, most}}, not {{{}, {}}}",
            rules_.least, rules_.most);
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
    for (const std::string& name : rules_.banned) {
        const std::vector<std::size_t> meant = cards_called(name);
        expects(!meant.empty(), "a Playable bans an {}", why_no_card(name));
        for (const std::size_t card : meant) cards_[card].banned = true;
    }
    if (built_in_.empty()) built_in_.push_back({"sampler", sampler()});
}

// The cards in turn, four times round, or as often as a deck's size asks.
std::string Shelf::sampler() const {
    constexpr int usual_copies = 4;
    constexpr int usual_size = 60;
    DefinitionID leader;
    for (std::size_t i = 0; rules_.may_lead && !leader && i < cards_.size(); ++i)
        if (rules_.may_lead(DefinitionID{i}) && !cards_[i].banned) leader = DefinitionID{i};
    std::vector<int> copies(cards_.size());
    int size = 0;
    for (int round = 0; round < (std::max)(usual_copies, rules_.least); ++round) {
        const int wanted =
            round < usual_copies ? std::clamp(usual_size, rules_.least, rules_.most) : rules_.least;
        for (std::size_t i = 0; i < cards_.size() && size < wanted; ++i) {
            if (copies[i] >= cards_[i].most_copies || cards_[i].banned ||
                !is_allowed(DefinitionID{i}, leader))
                continue;
            ++copies[i];
            ++size;
        }
    }
    std::string list = leader ? fmt::format("Leader: {}\n", ids_[leader.index()]) : "";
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

std::vector<std::string> Shelf::built_in_names() const {
    std::vector<std::string> names;
    for (const BuiltIn& deck : built_in_) names.push_back(deck.name);
    return names;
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

DefinitionID Shelf::card_called(const std::string& reference, Objection object) const {
    const std::vector<std::size_t> meant = cards_called(reference);
    if (meant.size() == 1) return DefinitionID{meant[0]};
    std::vector<std::string> ids;
    for (const std::size_t card : meant) ids.push_back(ids_[card]);
    if (meant.empty()) object(decks::Cause::unknown_card, why_no_card(reference));
    else
        object(decks::Cause::ambiguous, fmt::format("{} fits different cards; add the id of one: {}",
                                                    text::quote(reference), text::joined(ids)));
    return {};
}

DefinitionID Shelf::leader_of(const decks::List& list, std::vector<decks::Problem>& problems) const {
    if (!rules_.may_lead) return {};
    const int line = list.settings.empty() ? 0 : list.settings.back().line;
    const auto object = [&](decks::Cause cause, const std::string& why) {
        problems.push_back({list.file, line, cause, why});
    };
    if (list.settings.size() != 1) {
        object(decks::Cause::against_rules, "a deck has one leader, on a line such as \"Leader: NAME\"");
        return {};
    }
    const DefinitionID leader = card_called(list.settings[0].value, object);
    if (!leader) return {};
    const Card& card = cards_[leader.index()];
    if (card.banned) object(decks::Cause::against_rules, text::quote(card.name) + " is banned");
    if (rules_.may_lead(leader)) return leader;
    object(decks::Cause::against_rules, text::quote(card.name) + " cannot be a leader");
    return {};
}

bool Shelf::is_allowed(DefinitionID card, DefinitionID leader) const {
    return !leader || !rules_.leader_allows || rules_.leader_allows(leader, card);
}

// A card that breaks a rule still counts towards the others, so that each broken rule is named.
Shelf::Deck Shelf::resolve(const decks::List& list, std::vector<decks::Problem>& problems) const {
    Deck deck{list.name, {}, leader_of(list, problems)};
    std::vector<int> copies(cards_.size());
    bool all_known = list.counted;
    int line = 0;
    const auto object = [&](decks::Cause cause, const std::string& why) {
        problems.push_back({list.file, line, cause, why});
    };
    const auto add = [&](const decks::List::Card& listed, std::vector<DefinitionID>& pile) {
        line = listed.line;
        const DefinitionID id = card_called(listed.reference, object);
        all_known = all_known && id;
        if (!id) return;
        const Card& card = cards_[id.index()];
        const std::string name = text::quote(card.name);
        if (is_token(id.index()))
            object(decks::Cause::unplayable, name + " is a token, which no deck may hold");
        else if ((copies[id.index()] += listed.count) > card.most_copies)
            object(decks::Cause::too_many_copies,
                   fmt::format("too many copies of {}: {}, and a deck may hold {}", name, copies[id.index()],
                               card.most_copies));
        if (card.banned) object(decks::Cause::against_rules, name + " is banned");
        if (!is_allowed(id, deck.leader))
            object(decks::Cause::against_rules, fmt::format("{} does not go with the leader {}", name,
                                                            text::quote(cards_[deck.leader.index()].name)));
        pile.insert(pile.end(), static_cast<std::size_t>(listed.count), id);
    };
    for (const decks::List::Card& listed : list.cards) add(listed, deck.cards);
    for (const DeckRules::Rule& rule : rules_.others)
        if (all_known && !rule.holds(deck.cards))
            problems.push_back({list.file, 0, decks::Cause::against_rules, rule.text});
    for (const decks::List::Card& listed : list.sideboard) add(listed, deck.sideboard);
    if (const int most = rules_.most_in_sideboard.value_or(0); std::cmp_greater(deck.sideboard.size(), most))
        object(decks::Cause::wrong_size,
               fmt::format("the sideboard has {}, and may have {}",
                           text::counted(static_cast<long long>(deck.sideboard.size()), "card"), most));
    return deck;
}

Shelf::Deck Shelf::read(const std::string& argument, const BuiltIn* built_in) const {
    decks::Reader reader{.least = rules_.least,
                         .most = rules_.most,
                         .is_name = [this](std::string_view name) { return !cards_called(name).empty(); },
                         .reads_sideboard = rules_.most_in_sideboard.has_value()};
    if (rules_.may_lead) reader.settings = {"Leader"};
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
    const bool exists = std::filesystem::exists(path_named(argument), ignored);
    const bool is_file = decks::is_file(argument);
    const bool is_path = argument.find_first_of("./\\:") != std::string::npos || lists::is_carried(argument);
    const BuiltIn* chosen = nullptr;
    for (const BuiltIn& deck : built_in_)
        if (!is_file &&
            (deck.name == argument || (!is_path && text::fold(deck.name) == text::fold(argument))))
            chosen = &deck;
    if (chosen == nullptr && !exists && !is_path) {
        std::vector<std::string> names = built_in_names();
        if (names.size() > 1) names = {text::joined(std::span{names}.first(names.size() - 1)), names.back()};
        throw BadInput{fmt::format("{}: there is no such file, and the built-in decks are {}\n", argument,
                                   text::joined(names, " and "))};
    }
    Deck deck = read(argument, chosen);
    const auto by_id = [&](DefinitionID a, DefinitionID b) { return ids_[a.index()] < ids_[b.index()]; };
    std::sort(deck.cards.begin(), deck.cards.end(), by_id);
    std::sort(deck.sideboard.begin(), deck.sideboard.end(), by_id);
    return deck;
}

std::string Shelf::check(const std::string& argument) const {
    const Deck deck = sorted(argument);
    const std::size_t leader = deck.leader.index();
    return (deck.leader ? fmt::format("Leader: {} {}\n", ids_[leader], cards_[leader].name) : "") +
           lines_of(deck.cards) + (deck.sideboard.empty() ? "" : "Sideboard\n" + lines_of(deck.sideboard));
}

std::string Shelf::lines_of(const std::vector<DefinitionID>& cards) const {
    std::string lines;
    for (auto card = cards.begin(); card != cards.end();) {
        const auto next = std::find_if(card, cards.end(), [&](DefinitionID other) { return other != *card; });
        lines += fmt::format("{} {} {}\n", next - card, ids_[card->index()], cards_[card->index()].name);
        card = next;
    }
    return lines;
}

std::vector<Shelf::Deck> Shelf::decks(std::span<const std::string> arguments,
                                      std::size_t least_players) const {
    std::vector<Deck> all;
    while (arguments.empty() && all.size() < least_players)
        all.push_back(read({}, &built_in_[all.size() % built_in_.size()]));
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
