#pragma once

// Saves and records. Their field "about" says how to open them again.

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

void write(const Sitting& sitting, Value document, const std::string& path) {
    Value& about = document["about"];
    about["program"] = sitting.program->name;
    about["rules"] = sitting.source.rules.empty() ? default_rules(*sitting.program) : sitting.source.rules;
    about["decks"] = sitting.deck_names;
    if (!sitting.source.cards.empty()) about["cards"] = sitting.source.cards;
    if (const auto written = json::write_file(path, document); !written)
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

std::unique_ptr<Rules> load_rules(const Program& program, Source source) {
    if (source.rules.empty()) source.rules = default_rules(program);
    return program.load(source);
}

void Sitting::write_save(const std::string& path) const {
    write(*this, session->save(), path);
}

void Sitting::write_record(const std::string& path) const {
    write(*this, session->record(), path);
}

Sitting open_sitting(const Program& program, const Source& source, const std::string& path, Wanted wanted) {
    const auto document = json::read_file(path);
    if (!document) throw BadInput{document.error().message()};
    const Value& about = field(*document, "about");
    Sitting sitting{.program = &program, .deck_names = texts_of(field(about, "decks"))};
    try {
        if (wanted == Wanted::record && text_of(field(*document, "riffle")) == "save")
            throw BadInput{"this is a save, not a record. Go on from it with play --load."};
        sitting.source = source_for(program, source, about);
    } catch (const BadInput& error) {
        throw BadInput{fmt::format("{}: {}", path, error.what())};
    }

    sitting.rules = load_rules(program, sitting.source);
    try {
        const bool is_record = wanted == Wanted::record || text_of(field(*document, "riffle")) == "record";
        sitting.session = is_record ? sitting.rules->replay(*document, sitting.deck_names)
                                    : sitting.rules->resume(*document, sitting.deck_names);
    } catch (const BadInput& error) {
        // The card files are only named: a file from elsewhere should not choose what else is read.
        const std::vector<std::string> cards = texts_of(field(about, "cards"));
        const std::string advice =
            cards.empty() || cards == source.cards
                ? ""
                : "\nThe game was played with --cards " + text::joined(cards, " --cards ");
        throw BadInput{fmt::format("{}: {}{}", path, error.what(), advice)};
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
