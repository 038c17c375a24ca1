#pragma once

#include <riffle/cards/detail/abilities/printer.hpp>
#include <riffle/cards/detail/abilities/spelling.hpp>
#include <riffle/sheets/detail/lexicon.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace riffle::detail::sheets {

inline std::string lower_case(std::string_view name) {
    std::string lower{name};
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

// `text::fold`, with a quick way for the names of C++.
inline std::string folded(std::string_view name) {
    std::string lower = lower_case(name);
    std::erase_if(lower, [](char letter) { return letter == '_' || letter == ' '; });
    const auto is_plain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'); };
    return std::all_of(lower.begin(), lower.end(), is_plain) ? lower : text::fold(name);
}

std::optional<std::size_t> find_name(std::string_view name, Names names) {
    if (const auto exact = std::find(names.begin(), names.end(), name); exact != names.end())
        return static_cast<std::size_t>(exact - names.begin());
    const std::string wanted = folded(name);
    for (std::size_t i = 0; i < names.size(); ++i)
        if (folded(names[i]) == wanted) return i;
    return std::nullopt;
}

bool Value::is_called(std::string_view name) const {
    return names.size() == 1 && find_name(names[0], {&name, 1});
}

std::size_t size_of(const Node& tree) {
    std::size_t size = 1;
    for (const auto* others : {&tree.parts, &tree.suffixes, &tree.meaning})
        for (const Node& other : *others) size += size_of(other);
    return size;
}

// What a word gives, whatever its slots hold.
inline Kinds kinds_of(const Node& node) {
    const Signature signature{node.signature};
    if (signature.result != "same") return kinds_named(signature.result);
    return kinds_of(node.parts[0]) | (signature.name == "|" ? kinds_of(node.parts[1]) : 0);
}

Value value_of(Node root, Kinds kinds) {
    Node* word = &root;
    while (word->op == Op::steps && word->parts.size() == 1) word = word->parts.data();
    if (const Kinds said = kinds_of(*word) & kinds; said != 0) kinds = said;
    return {kinds, std::make_shared<const Node>(std::move(*word))};
}

std::shared_ptr<Node> steps_of(Values steps) {
    auto all = std::make_shared<Node>(Node{"steps(steps...)", Op::steps});
    for (const Value& step : steps) all->parts.push_back(*step.tree);
    return all;
}

std::shared_ptr<Node> saying(const Node& ability, std::string_view text) {
    auto root = std::make_shared<Node>(ability);
    const auto says = [](const Node& part) { return part.meant().op == Op::says; };
    const auto has_it = [&](const Node& part) {
        return says(part) || (is_head(part.meant().op) &&
                              std::any_of(part.meant().parts.begin(), part.meant().parts.end(), says));
    };
    if (text.empty() || std::any_of(root->parts.begin(), root->parts.end(), has_it)) return root;
    Node clause{"says(text)", Op::says};
    clause.parts.push_back({": text", Op::constant, std::string{text}});
    root->parts.push_back(std::move(clause));
    std::rotate(root->parts.begin(), root->parts.end() - 1, root->parts.end());
    return root;
}

Value with_types(Value value, std::vector<std::string> types, Seen seen) {
    auto node = std::make_shared<Node>(*value.tree);
    node->types = std::move(types);
    node->zones_seen = (std::max)(node->zones_seen, seen);
    value.tree = std::move(node);
    return value;
}

Entry make_entry(std::initializer_list<Wanted> parameters, std::string_view phrase, Kinds gives, Make make,
                 void* function, void (*destroy)(void*)) {
    const std::shared_ptr<void> kept{function, destroy};
    return {parameters, std::string{phrase},
            [make, kept](std::span<const Values> given) { return make(kept.get(), given); }, gives};
}

Lexicon::Lexicon() = default;
Lexicon::~Lexicon() = default;

void Lexicon::add(std::string_view name, Entry entry) {
    std::vector<Entry>& forms = words_[lower_case(name)];
    if (own_ && !forms.empty() && !forms.front().own) forms.clear();
    entry.name = name;
    entry.own = own_;
    forms.push_back(std::move(entry));
}

void Lexicon::rephrase(std::string_view name, std::string_view phrase) {
    phrases_.insert_or_assign(std::string{name}, std::string{phrase});
}

inline std::string shown(const Wanted& wanted) {
    const std::string kind = std::string{wanted.kind} + (wanted.many ? "..." : "");
    return wanted.optional && !wanted.many ? '[' + kind + ']' : kind;
}

// A form of a word as the reference and messages show it.
inline std::string shown(const Entry& entry) {
    std::vector<std::string> kinds;
    for (const Wanted& wanted : entry.parameters) kinds.push_back(shown(wanted));
    const std::string& name = entry.name;
    if (name.starts_with('.'))
        return fmt::format("{}{}({})", kinds[0], name, text::joined(std::span{kinds}.subspan(1)));
    if (Printer::binding(name) != 0)
        return kinds.size() == 1 ? name + ' ' + kinds[0] : fmt::format("{} {} {}", kinds[0], name, kinds[1]);
    return kinds.empty() ? name : fmt::format("{}({})", name, text::joined(kinds));
}

// Fills in `{0}` and the like. `{0:s}` is the ending of the next word, `{0:'s}` a possessive, and `{0:+}` has
// a sign. `{0:verb}` leaves out a leading "you".
inline std::string filled(std::string_view phrase, std::span<const std::string> parts,
                          std::span<const Wanted> kinds) {
    std::string out;
    for (std::size_t open = phrase.find('{'); open != std::string_view::npos; open = phrase.find('{')) {
        out += phrase.substr(0, open);
        phrase.remove_prefix(open + 1);
        const std::size_t close = (std::min)(phrase.find('}'), phrase.size());
        std::string_view form = phrase.substr(0, close);
        phrase.remove_prefix((std::min)(close + 1, phrase.size()));
        const std::uint64_t number = decimal_value(take_until(form, ':')).value_or(UINT64_MAX);
        if (number >= parts.size()) continue;
        const auto index = static_cast<std::size_t>(number);
        const std::string& part = parts[index];
        const bool counts = index < kinds.size() && kinds[index].kind.ends_with("number");
        if (form == "s") out += part == (counts ? "1" : "you") ? "" : "s";
        else if (form == "verb") out += part.substr(part.starts_with("you ") ? 4 : 0);
        else if (form == "'s") out += part == "you" ? "your" : part + "'s";
        else out += (form == "+" && !part.starts_with('-') ? "+" : "") + part;
    }
    return (out += phrase).substr(0, longest_cell);
}

std::string Lexicon::reference() const {
    constexpr std::array<std::pair<Kinds, const char*>, 7> groups{{
        {kind::steps | kind::mode, "Steps and clauses"},
        {kind::things, "Selectors"},
        {kind::number | kind::other_value | operation_kind, "Numbers and other values"},
        {kind::condition | coin_kind, "Conditions"},
        {kind::predicate | filter_kind, "Predicates and filters"},
        {kind::duration | kind::open_duration, "Durations"},
        {kind::anything, "Changes of traits, and their scopes"},
    }};
    std::map<std::pair<bool, std::size_t>, std::string> sections;
    std::map<std::string, std::vector<std::string>> lists;
    std::set<std::string> seen;
    for (const auto& [key, forms] : words_)
        for (const Entry& entry : forms) {
            if (key.empty()) continue;
            std::vector<std::string> parts;
            for (const Wanted& wanted : entry.parameters) {
                parts.push_back(fmt::format("<{}>", wanted.kind));
                for (const std::string_view name : wanted.names)
                    if (seen.insert(fmt::format("{} {}", wanted.kind, name)).second)
                        lists[std::string{wanted.kind}].push_back(as_one_word(name));
            }
            if (!seen.insert(shown(entry)).second) continue;
            std::size_t group = 0;
            while (group + 1 < groups.size() && (groups[group].first & entry.gives) == 0) ++group;
            const auto other = phrases_.find(entry.name);
            const std::string meaning =
                filled(other != phrases_.end() ? other->second : entry.phrase, parts, entry.parameters);
            sections[{!entry.own, group}] +=
                text::wrapped("  ", shown(entry)) + (meaning.empty() ? "" : text::wrapped("      ", meaning));
        }
    std::string out;
    for (const auto& [which, lines] : sections)
        out += text::ruled(fmt::format("{}: {}", groups[which.second].second,
                                       which.first ? "Riffle's" : "this game's")) +
               lines + '\n';
    out += text::ruled("Names");
    for (const auto& [kind, names] : lists) out += text::wrapped_list(fmt::format("  {}: ", kind), names);
    return out;
}

}  // namespace riffle::detail::sheets
