#include "duel/display.hpp"

#include "common/rules_for.hpp"
#include "duel/display_board.hpp"
#include "duel/display_decks.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

namespace duel {
namespace {

class DuelRules final : public front::RulesFor<Display> {
public:
    DuelRules() {
        // The cards that no built-in deck holds are its tokens.
        for (std::size_t i = 0; i < library_.catalog().size(); ++i) {
            const auto& card = library_.catalog()[DefinitionID{i}];
            known_.push_back({card.name, card.printed.types.contains(Type::land), true});
        }
        for (const DeckList& list : library_.decks())
            for (const DeckEntry& entry : list.cards) known_[entry.card.index()].token = false;
    }

    const riffle::Catalog<Game>& catalog() const override { return library_.catalog(); }

    std::string check(const std::string& argument) const override {
        std::map<std::string, std::string> lines;
        for (const DeckEntry& entry : deck(argument).cards) {
            const std::string& name = catalog()[entry.card].name;
            lines[card_id(name)] = fmt::format("{} {} {}\n", entry.count, card_id(name), name);
        }
        std::string out;
        for (const auto& line : lines) out += line.second;
        return out;
    }

    std::string list_cards() const override {
        std::string out;
        for (std::size_t i = 0; i < known_.size(); ++i)
            out += Display::card_text(catalog(), DefinitionID{i}) +
                   (known_[i].token ? "  A token, not for decks.\n" : "");
        return out;
    }

    std::unique_ptr<front::Matchup> matchup(std::span<const std::string> arguments) const override {
        std::vector<DeckList> decks;
        std::vector<std::string> problems;
        if (arguments.empty()) decks.assign(library_.decks().begin(), library_.decks().begin() + 2);
        for (const std::string& argument : arguments) {
            try {
                decks.push_back(deck(argument));
            } catch (const front::BadInput& error) {
                if (std::find(problems.begin(), problems.end(), error.what()) == problems.end())
                    problems.emplace_back(error.what());
            }
        }
        if (!problems.empty()) throw front::BadInput{front::joined(problems, "\n")};
        std::vector<std::string> names;
        for (const DeckList& list : decks) names.push_back(list.name);
        return std::make_unique<front::MatchupFor<Display>>(library_.opening(decks), names);
    }

private:
    // In the order of the ids, so that the same cards give the same games however they were listed.
    DeckList deck(const std::string& argument) const {
        DeckList list = unsorted_deck(argument);
        std::sort(list.cards.begin(), list.cards.end(), [&](const DeckEntry& a, const DeckEntry& b) {
            return card_id(catalog()[a.card].name) < card_id(catalog()[b.card].name);
        });
        return list;
    }

    DeckList unsorted_deck(const std::string& argument) const {
        namespace fs = std::filesystem;
        std::error_code ignored;
        const bool is_file = fs::exists(argument, ignored) && !fs::is_directory(argument, ignored);
        if (!is_file && argument.find_first_of("./\\") == std::string::npos) {
            if (const DeckList* builtin = library_.find_deck(card_id(argument))) return *builtin;
            if (!fs::exists(argument, ignored))
                throw front::BadInput{
                    argument + ": there is no such file, and the built-in decks are flame, tide and grove"};
        }
        DeckList list{fs::path{argument}.stem().string(), {}};
        const std::vector<int> copies = read_deck_file(argument, known_);
        for (std::size_t i = 0; i < copies.size(); ++i)
            if (copies[i] > 0) list.cards.push_back({copies[i], DefinitionID{i}});
        return list;
    }

    Library library_;
    std::vector<KnownCard> known_;
};

}  // namespace

front::Program program() {
    return {.name = "duel",
            .summary = "A game of lands, creatures and spells for two to four players.",
            .about_decks = "A DECK is flame, tide, grove, or a file with a count and a name on each line.",
            .most_players = most_players,
            .rule_sets = {"duel"},
            .load = [](const front::Source& /*source*/) { return std::make_unique<DuelRules>(); }};
}

}  // namespace duel
