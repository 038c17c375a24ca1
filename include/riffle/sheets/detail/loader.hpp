#pragma once

// Builds a game's cards from its sheets. It compiles every word of the library for that game.

#include <riffle/match/checksum.hpp>
#include <riffle/sheets/detail/columns.hpp>
#include <riffle/sheets/detail/zone_words.hpp>
#include <riffle/sheets/sheets.hpp>
#include <riffle/text/spelling.hpp>

#include <set>

namespace riffle::detail::sheets {

#ifdef RIFFLE_DETAIL_BUILT_IN_CARDS
std::vector<CardFile> RIFFLE_DETAIL_BUILT_IN_CARDS();  // riffle_add_game writes it.
#endif

// A template, since each game of a program has its own.
template <class Game>
std::vector<CardFile> built_in_files() {
#ifdef RIFFLE_DETAIL_BUILT_IN_CARDS
    return RIFFLE_DETAIL_BUILT_IN_CARDS();
#else
    return {};
#endif
}

inline constexpr std::size_t most_nodes_in_all = 1'000'000;

template <class Game>
std::unique_ptr<Words<Game>> all_words(const Sheets<Game>& sheets) {
    auto words = std::make_unique<Words<Game>>();
    using Common = CommonWords<Game>;
    for (const auto add :
         {&Common::add_selectors, &Common::add_values, &Common::add_flow, &Common::add_choices,
          &Common::add_clauses, &Common::add_card_steps, &ZoneWords<Game>::add, &FieldWords<Game>::add})
        add(*words);
    words->riffle_lexicon.end_library();
    if (sheets.words) sheets.words(*words);
    return words;
}

template <class Game>
class Loader {
public:
    Loader(const Sheets<Game>& sheets, const Words<Game>& words, typename Sheets<Game>::Manager& cards)
        : sheets_{sheets}, cards_{cards}, catalog_{Inside::open_catalog(cards)}, words_{words},
          columns_{words} {}

    void load(std::span<const CardFile> built_in, std::span<const CardFile> added) {
        const std::vector<Listed> rows = list_cards(built_in, added, columns_.names(), findings_);
        std::vector<DefinitionID> ids;
        for (const Listed& row : rows) ids.push_back(declare(row));
        for (std::size_t i = 0; i < catalog_.size(); ++i) {
            const auto [known, fresh] = by_name_.emplace(text::fold(catalog_[DefinitionID{i}].name), i);
            if (!fresh) known->second = {};
        }
        for (std::size_t i = 0; i < catalog_.ability_count(); ++i)
            ability_keys_.insert(catalog_[AbilityID{i}].key);
        for (std::size_t i = 0; i < rows.size(); ++i) fill(rows[i], ids[i]);
        findings_.refuse_if_any();
    }

private:
    using Inside = Compiler<Game>;
    using Row = typename Sheets<Game>::Row;

    DefinitionID declare(const Listed& row) {
        const DefinitionID known = catalog_.find(row.key);
        if (!known && catalog_.size() == DefinitionID::none) refuse_size(row);
        if (!known) return cards_.builder(row.key, row.name);
        Inside::clear(catalog_, known);
        Inside::definition(catalog_, known).name = row.name;
        return known;
    }

    void refuse_size(const Listed& row) {
        findings_.add(row, "",
                      {fmt::format("a catalog holds at most {} cards, {} abilities and {} words",
                                   DefinitionID::none, AbilityID::none, most_nodes_in_all)});
        findings_.refuse_if_any();
    }

    // Runs something that may find a mistake in a column, and says whether it found none.
    bool attempt(const Listed& row, std::string_view column, FunctionRef<void()> work) {
        try {
            work();
            return true;
        } catch (const Slip& slip) {
            findings_.add(row, column, slip);
        } catch (const Failure& failure) {
            findings_.add(row, column, {std::string{failure.reason()}});
        }
        return false;
    }

    void fill(const Listed& row, DefinitionID id) {
        CardBuilder<Game> card{catalog_, id};
        Row read;
        std::uint64_t fingerprint = 1;
        bool sound = true;
        for (const auto& cell : row.cells) {
            const std::string& column = columns_.names()[cell.first];
            sound &= attempt(row, column, [&] {
                const std::string value = columns_.fill(cell.first, cell.second, card, read.printed);
                if (!value.empty()) fingerprint += chained(hash_text(column), hash_text(value));
            });
        }
        card.printed(read.printed);

        Definition<Game>& definition = Inside::definition(catalog_, id);
        for (const Reading& ability : abilities_of(row, definition)) {
            fingerprint = chained(fingerprint, hash_text(Printer{key_of_}.ability(*ability.tree)));
            read.abilities.push_back({Effect<Game>::riffle_from(saying(*ability.tree, ability.sentence)),
                                      strands_of(flattened(*ability.tree)).front().kind({})});
        }
        definition.riffle_fingerprint = fingerprint;
        definition.text = row.text;
        definition.extras = row.extras;
        if (sound) build(row, card, read);
    }

    std::vector<Reading> abilities_of(const Listed& row, Definition<Game>& definition) {
        const auto card = [&](const std::string& key) {
            return definition.riffle_named.emplace_back(card_called(key));
        };
        const auto pool = [&](const std::string& name) {
            if (const auto found = catalog_.find_pool(name)) return *found;
            throw Slip{"the game has no pool called " + text::quote(name)};
        };
        std::vector<Slip> slips;
        std::vector<Reading> readings = words_.riffle_lexicon.read(row.abilities, {card, pool}, slips);
        for (const Slip& slip : slips) findings_.add(row, "abilities", slip, row.abilities);

        // A text with a line for each ability is theirs.
        const std::vector<std::string> lines = text::split(row.text, "\n");
        for (std::size_t i = 0; i < readings.size(); ++i) {
            if (lines.size() == readings.size()) readings[i].sentence = trimmed(lines[i]);
            nodes_ += size_of(*readings[i].tree);
        }
        if (nodes_ > most_nodes_in_all || catalog_.ability_count() == AbilityID::none) refuse_size(row);
        return readings;
    }

    DefinitionID card_called(const std::string& typed) const {
        if (const DefinitionID id = catalog_.find(text::tidy(typed))) return id;
        const auto named = by_name_.find(text::fold(typed));
        if (named != by_name_.end() && named->second) return named->second;
        if (named != by_name_.end())
            throw Slip{"several cards are called " + text::quote(typed) + ". Write the key of one"};
        constexpr std::size_t most_compared = 1000;
        std::vector<std::string> names;
        for (std::size_t i = 0; i < (std::min)(catalog_.size(), most_compared); ++i)
            names.push_back(catalog_[DefinitionID{i}].name);
        throw Slip{"there is no card " + text::quote(typed) + '.' + suggestion(typed, names)};
    }

    void build(const Listed& row, CardBuilder<Game>& card, const Row& read) {
        const auto blame = [&](const Node& word, const std::string& why) {
            findings_.add(
                row, "abilities",
                {as_in_cell(why, Printer{key_of_}.word(word), word.written.in(row.abilities)), word.written},
                word.written.end != 0 ? row.abilities : std::string_view{});
        };
        const std::size_t first = catalog_.ability_count();
        Inside::blame(catalog_) = blame;
        attempt(row, "abilities", [&] {
            if (sheets_.build) sheets_.build(card, read);
            else
                for (const auto& ability : read.abilities) card.ability(ability.steps);
        });
        Inside::blame(catalog_) = {};
        for (std::size_t i = first; i < catalog_.ability_count(); ++i)
            if (const std::string& key = catalog_[AbilityID{i}].key; !ability_keys_.insert(key).second)
                findings_.add(row, "abilities",
                              {"two abilities have the key " + text::quote(key) + ". Name them apart"});
    }

    const Sheets<Game>& sheets_;
    typename Sheets<Game>::Manager& cards_;
    Catalog<Game>& catalog_;
    const Words<Game>& words_;
    Columns<Game> columns_;
    Findings findings_;
    std::function<std::string_view(DefinitionID)> key_of_ = [this](DefinitionID id) -> std::string_view {
        return catalog_[id].key;
    };
    std::map<std::string, DefinitionID> by_name_;  // None for a name that several have.
    std::set<std::string> ability_keys_;
    std::size_t nodes_ = 0;
};

}  // namespace riffle::detail::sheets

namespace riffle {

template <class Game>
auto Sheets<Game>::load(std::vector<CardFile> files) const -> Manager {
    const std::vector<CardFile> built_in = detail::sheets::built_in_files<Game>();
    if (convert)
        for (CardFile& file : files) convert(file);
    Manager cards;
    if (prepare) prepare(cards);
    const auto all = detail::sheets::all_words(*this);
    detail::sheets::Loader<Game>{*this, *all, cards}.load(built_in, files);
    return cards;
}

template <class Game>
std::vector<detail::sheets::Grid> Sheets<Game>::riffle_grids(std::optional<CardFile> file) const {
    if (file && convert) convert(*file);
    const auto all = detail::sheets::all_words(*this);
    return detail::sheets::grids_of(file ? std::vector{*file} : detail::sheets::built_in_files<Game>(),
                                    detail::sheets::Columns<Game>{*all}.names());
}

template <class Game>
std::string Sheets<Game>::reference() const {
    const auto all = detail::sheets::all_words(*this);
    return detail::sheets::Columns<Game>{*all}.reference() + all->riffle_lexicon.reference();
}

}  // namespace riffle
