#include "creatures/display.hpp"

#include "creatures/data/text.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

namespace creatures {
namespace {

using text::joined, text::styled, text::Style, text::wrapped;

riffle::Program::Loaded load(const riffle::Program::Source& source) {
    CardPool pool;
    std::string problems;
    for (const std::string& path : source.sets) problems += format_problems(pool.load_sets(path));
    for (const auto& file : source.set_files)
        problems += format_problems(pool.read_sets(file.bytes, file.name));
    for (const std::string& path : source.cards) problems += format_problems(pool.load_cards(path));
    for (const auto& file : source.card_files)
        problems += format_problems(pool.read_cards(file.bytes, file.name));
    if (!problems.empty()) throw riffle::BadInput{problems};
    return source.rules == "pocket" ? pocket_rules(std::move(pool)) : classic_rules(std::move(pool));
}

std::vector<std::string> names_of(const std::vector<Type>& types) {
    std::vector<std::string> names;
    for (const Type type : types) names.emplace_back(riffle::enum_name(type));
    return names;
}

std::string affinities_text(std::string_view what, const std::vector<Affinity>& affinities) {
    std::vector<std::string> parts;
    for (const Affinity& affinity : affinities)
        parts.push_back(affinity.times != 1 ? fmt::format("{} (x{})", affinity.type, affinity.times)
                                            : fmt::format("{} ({:+})", affinity.type, affinity.plus));
    return parts.empty() ? "" : fmt::format("{} {}.", what, joined(parts));
}

}  // namespace

riffle::Program program() {
    return {.name = "creatures",
            .summary = "A game of creatures that evolve, gather energy and fight.",
            .about_decks = "A DECK is a file, FILE:NAME for one deck of a JSON file, or a built-in name:\n"
                           "  classic  kiln, tidepool\n"
                           "  pocket   venusaur-exeggutor, weezing-arbok, blastoiseex, hitmonlee, fire",
            .rule_sets = {"classic", "pocket"},
            .reads_cards = true,
            .load = &load};
}

Deck DeckShelf::deck(const std::string& argument) const {
    const bool is_file = riffle::decks::is_file(argument);
    if (auto found = is_file ? std::nullopt : builtin(argument)) return std::move(*found);

    auto loaded = load_deck(argument, pool, rules);
    if (!loaded) {
        const std::vector<std::string> names(builtin_names.begin(), builtin_names.end());
        const bool may_be_a_name = !is_file && argument.find_first_of("./\\:") == std::string::npos;
        throw riffle::BadInput{
            format_problems(loaded.error()) +
            (may_be_a_name ? fmt::format("These rules' built-in decks are {}.\n", joined(names)) : "")};
    }
    if (const auto why = why_unplayable ? why_unplayable(*loaded) : std::nullopt)
        throw riffle::BadInput{fmt::format("{}: the deck cannot be played: {}\n",
                                           argument.substr(0, argument.find('\0')), *why)};
    return std::move(*loaded);
}

std::array<Deck, 2> DeckShelf::pair(std::span<const std::string> arguments) const {
    std::array<Deck, 2> decks;
    std::string problems;
    for (std::size_t seat = 0; seat < decks.size(); ++seat) {
        try {
            decks[seat] = arguments.empty() ? builtin(builtin_names[seat]).value() : deck(arguments[seat]);
        } catch (const riffle::BadInput& error) {
            if (problems != error.what()) problems += error.what();
        }
    }
    if (!problems.empty()) throw riffle::BadInput{problems};
    return decks;
}

std::string DeckShelf::list_cards() const {
    std::string out;
    std::size_t playable = 0;
    for (const CardFacts* card : pool.cards()) {
        const std::optional<std::string> why = rules.why_unplayable(*card);
        if (!why) ++playable;
        out += fmt::format("{} {} {}\n", text::padded(card->id, 11), text::padded(card->name, 24),
                           why ? styled(Style::red, "not playable: " + *why) : "playable");
    }
    return out + fmt::format("{} of {} cards are playable.\n", playable, pool.size());
}

std::string damage_text(const AttackFacts& attack) {
    constexpr std::array<std::string_view, riffle::enum_count<DamageSuffix>> signs{"", "+", "x", "-", "?"};
    const std::string_view sign = signs[static_cast<std::size_t>(attack.suffix)];
    return attack.damage > 0 ? fmt::format("{}{}", attack.damage, sign) : std::string{sign};
}

std::string kind_of(const CardFacts& card) {
    if (card.supertype == Supertype::energy)
        return joined(std::array{std::string{"energy"}, joined(text::tallied(names_of(card.provides)))},
                      ", giving ");
    if (card.supertype == Supertype::trainer)
        return joined(std::array{std::string{"Trainer"}, joined(card.subtypes)});
    const std::string stage =
        card.stage == Stage::basic
            ? "Basic"
            : fmt::format("Stage {}, from {}", card.stage == Stage::stage1 ? 1 : 2, card.evolves_from);
    return fmt::format("{}, {}", stage, joined(names_of(card.types), " and "));
}

std::vector<std::string> rules_lines(const CardFacts& card) {
    std::vector<std::string> lines = card.rules;
    for (const AbilityFacts& power : card.abilities)
        lines.push_back(fmt::format("{}, a power: {}", styled(Style::yellow, power.name), power.text));
    for (const AttackFacts& attack : card.attacks) {
        const std::string cost =
            attack.cost.empty() ? "nothing" : joined(text::tallied(names_of(attack.cost)));
        const std::string damage = damage_text(attack);
        lines.push_back(
            joined(std::array{fmt::format("{}, for {}:", styled(Style::yellow, attack.name), cost),
                              damage.empty() ? "" : damage + " damage.", attack.text},
                   " "));
    }
    if (card.supertype == Supertype::creature)
        lines.push_back(joined(std::array{affinities_text("Weak to", card.weaknesses),
                                          affinities_text("Resists", card.resistances),
                                          fmt::format("Retreats for {}.", card.retreat_cost)},
                               " "));
    return lines;
}

std::string card_text(const CardFacts& card) {
    const std::string size = card.supertype == Supertype::creature ? fmt::format(", {} HP", card.hp) : "";
    std::string out =
        wrapped("", fmt::format("{} ({}{})", styled(Style::strong, card.name), kind_of(card), size));
    for (const std::string& line : rules_lines(card)) out += wrapped("  ", line);
    return out;
}

}  // namespace creatures
