#pragma once

// Saves and records. Their field "about" says how to open them again.

#include <riffle/json/detail/utf8_path.hpp>
#include <riffle/json/file.hpp>
#include <riffle/runtime/detail/sitting.hpp>
#include <riffle/text.hpp>

#include <algorithm>

namespace riffle::detail::runtime {

namespace {

using json::Value;
using Source = Program::Source;

std::string default_rules(const Program& program) {
    return program.rule_sets.empty() ? program.name : program.rule_sets.front();
}

std::vector<std::string> card_names(const Source& source) {
    std::vector<std::string> names = source.cards;
    for (const CardFile& file : source.card_files) names.push_back(file.name);
    return names;
}

Value labelled(const Sitting& sitting, Value document) {
    Value& about = document["about"];
    about["program"] = sitting.program->name;
    about["rules"] = rule_set_of(*sitting.program, sitting.source);
    about["decks"] = sitting.deck_names;
    if (const auto files = card_names(sitting.source); !files.empty()) about["cards"] = files;
    if (const Editions cards = sitting.session->cards_played(); !cards.empty()) about["editions"] = cards;
    return document;
}

void write(const Value& document, const std::string& path) {
    if (const auto written = json::write_file(path_named(path), document); !written)
        throw BadInput{written.error().message()};
}

// Anything may have been put in a file, so a field of the wrong type counts as missing.
const Value& field(const Value& object, const char* name) {
    static const Value missing;
    const auto found = object.find(name);
    return found != object.end() ? *found : missing;
}

std::string text_of(const Value& value) {
    constexpr std::size_t longest = 400;
    return value.is_string() ? value.get<std::string>().substr(0, longest) : std::string{};
}

std::vector<std::string> texts_of(const Value& list) {
    constexpr std::size_t most = 100;
    std::vector<std::string> texts;
    for (std::size_t i = 0; list.is_array() && i < (std::min)(list.size(), most); ++i)
        texts.push_back(text_of(list[i]));
    return texts;
}

// The cards of a file that are no longer as it was played with them.
std::vector<std::string> changed_in(const Value& document, const Rules& rules) {
    Editions cards;
    if (const Value& editions = field(field(document, "about"), "editions"); editions.is_object())
        for (auto card = editions.begin(); card != editions.end(); ++card) cards[card.key()] = text_of(*card);
    return rules.changed_since(cards);
}

// A record has a part for each set of cards. A replay takes the last that was played with those in hand.
const Value& part_to_open(const Value& document, Wanted wanted, Sitting& sitting) {
    std::vector<const Value*> parts;
    if (const Value& earlier = field(field(document, "about"), "earlier"); earlier.is_array())
        for (const Value& part : earlier) {
            parts.push_back(&part);
            sitting.earlier.push_back(part.dump());
        }
    parts.push_back(&document);
    std::size_t chosen = parts.size() - 1;
    for (std::size_t i = 0; wanted == Wanted::record && i < parts.size(); ++i)
        if (changed_in(*parts[i], *sitting.rules).empty()) chosen = i;
    std::vector<std::string> changes;
    for (std::size_t i = 1; i < parts.size(); ++i)
        changes.push_back(field(*parts[i], "decisions").dump().substr(0, 10));
    if (!changes.empty())
        sitting.notes.push_back(fmt::format("The cards were reloaded after move {}. This is part {} of {}. "
                                            "Each has its own cards and counts its own moves.",
                                            text::joined(changes), chosen + 1, parts.size()));
    if (const auto changed = changed_in(*parts[chosen], *sitting.rules); !changed.empty())
        sitting.notes.push_back(
            "These cards have changed since the game was played: " + text::joined(changed) + '.');
    return *parts[chosen];
}

Source source_for(const Program& program, Source source, const Value& about) {
    if (const std::string maker = text_of(field(about, "program")); !maker.empty() && maker != program.name)
        throw BadInput{fmt::format("this is a game of {}, not of {}", maker, program.name)};
    const std::string rules = text_of(field(about, "rules"));
    if (rules.empty()) return source;
    if (rules != default_rules(program) &&
        std::find(program.rule_sets.begin(), program.rule_sets.end(), rules) == program.rule_sets.end())
        throw BadInput{fmt::format("this game has the rules \"{}\", which are not known here", rules)};
    if (!source.rules.empty() && source.rules != rules)
        throw BadInput{
            fmt::format("this game has the {} rules, not {}. Leave out --rules.", rules, source.rules)};
    source.rules = rules;
    return source;
}

}  // namespace

void refuse(const std::string& why) {
    throw BadInput{why};
}

std::string rule_set_of(const Program& program, const Source& source) {
    return source.rules.empty() ? default_rules(program) : source.rules;
}

std::unique_ptr<Rules> load_rules(const Program& program, Source source) {
    source.rules = rule_set_of(program, source);
    return program.load(source);
}

Value Sitting::save() const {
    return labelled(*this, session->save());
}

Value Sitting::record() const {
    Value document = labelled(*this, session->record());
    for (const std::string& part : earlier) document["about"]["earlier"].push_back(Value::parse(part));
    return document;
}

void Sitting::write_save(const std::string& path) const {
    write(save(), path);
}

void Sitting::write_record(const std::string& path) const {
    write(record(), path);
}

std::vector<std::string> Sitting::reload() {
    return reload(source, load_rules(*program, source));
}

std::vector<std::string> Sitting::reload(Source from, std::shared_ptr<const Rules> fresh) {
    std::unique_ptr<Session> resumed = fresh->resume(session->save(), deck_names);
    const Editions now = resumed->under_way();
    for (const auto& [key, words] : session->under_way())
        if (const auto found = now.find(key); found == now.end() || found->second != words)
            throw BadInput{
                fmt::format("the ability '{}' is under way, and has changed. Reload once it is over.", key)};
    std::vector<std::string> changed = fresh->changed_since(session->cards_played());
    earlier.push_back(labelled(*this, session->record()).dump());
    session = std::move(resumed);
    rules = std::move(fresh);
    source = std::move(from);
    return changed;
}

Sitting open_sitting(const Program& program, const Source& source, const std::string& path, Wanted wanted) {
    const auto document = json::read_file(path_named(path));
    if (!document) throw BadInput{document.error().message()};
    return open_sitting(program, source, path, *document, wanted, nullptr);
}

Sitting open_sitting(const Program& program, const Source& source, const std::string& name,
                     const Value& document, Wanted wanted, std::shared_ptr<const Rules> loaded) {
    const Value& about = field(document, "about");
    Sitting sitting{.program = &program, .deck_names = texts_of(field(about, "decks"))};
    try {
        if (wanted == Wanted::record && text_of(field(document, "riffle")) == "save")
            throw BadInput{"this is a save, not a record. Go on from it with play --load."};
        sitting.source = source_for(program, source, about);
    } catch (const BadInput& error) {
        throw BadInput{fmt::format("{}: {}", name, error.what())};
    }

    const bool fits = loaded && rule_set_of(program, sitting.source) == rule_set_of(program, source);
    sitting.rules = fits ? std::move(loaded) : load_rules(program, sitting.source);
    try {
        const bool is_record = wanted == Wanted::record || text_of(field(document, "riffle")) == "record";
        const Value& part = part_to_open(document, wanted, sitting);
        sitting.session = is_record ? sitting.rules->replay(part, sitting.deck_names)
                                    : sitting.rules->resume(part, sitting.deck_names);
    } catch (const BadInput& error) {
        // The card files are only named: a file from elsewhere should not choose what else is read.
        const std::vector<std::string> cards = texts_of(field(about, "cards"));
        const std::string advice =
            cards.empty() || cards == card_names(source)
                ? ""
                : "\nThe game was played with --cards " + text::joined(cards, " --cards ");
        sitting.notes.insert(sitting.notes.begin(), fmt::format("{}: {}", name, error.what()));
        throw BadInput{text::joined(sitting.notes, "\n") + advice};
    }
    return sitting;
}

std::string verdict_of(const Session& session) {
    const Standing standing = session.standing();
    const std::string when =
        standing.turn == 0 ? "before the first turn" : fmt::format("on turn {}", standing.turn);
    const Ending ending = standing.outcome.ending;
    std::vector<std::string> winners;
    for (const PlayerID winner : standing.outcome.winners)
        winners.push_back(in_colour(session.names(), winner));
    if (!winners.empty())
        return fmt::format("{} win{} {}{}.", text::joined(winners, " and "), winners.size() == 1 ? "s" : "",
                           when,
                           ending == Ending::conceded         ? ", by concession"
                           : ending == Ending::timeout        ? ", on time"
                           : ending == Ending::decision_limit ? ", as an opponent has stalled"
                                                              : "");
    if (session.names().size() == 1 && ending != Ending::not_yet)
        return fmt::format("The game is lost {}.", when);
    switch (standing.outcome.ending) {
    case Ending::not_yet: return fmt::format("The game stops unfinished {}.", when);
    case Ending::endless_loop: return fmt::format("The game is drawn {}, in an endless loop.", when);
    case Ending::size_limit: return fmt::format("The game is drawn {}: it has grown too large.", when);
    case Ending::decision_limit: return fmt::format("The game is drawn {}, at the limit on decisions.", when);
    default: return fmt::format("The game is drawn {}.", when);
    }
}

}  // namespace riffle::detail::runtime
