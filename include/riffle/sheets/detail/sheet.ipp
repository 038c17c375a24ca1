#pragma once

// Finds a sheet's header, and files each row's cells under its columns.

#include <riffle/core/ids.hpp>
#include <riffle/decks/problem.hpp>
#include <riffle/sheets/detail/grid.ipp>
#include <riffle/sheets/detail/sheet.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

namespace riffle::detail::sheets {

inline constexpr std::size_t most_filled_cells = 2'000'000;
inline constexpr std::size_t most_rows_above_header = 100;

class SheetReader {
public:
    SheetReader(std::span<const std::string> columns, Findings& findings) : findings_{findings} {
        titles_.insert(titles_.end(), columns.begin(), columns.end());
        for (const std::string& title : titles_) folded_.push_back(text::fold(title));
    }

    void read(const CardFile& file, bool may_replace) {
        std::string decoded;
        auto header = open(file, decoded);
        if (!header || !name_columns(file, *header)) return;

        for (std::size_t number = header->row + 1; !header->rest.empty(); ++number) {
            const GridRow row = take_row(header->rest, header->separator);
            if (!row.fault.empty()) return findings_.add(file, number, "", row.fault + '.');
            if (row.cells.empty() || row.cells == header->titles) continue;
            filled_ += row.cells.size();
            if (filled_ > most_filled_cells || cards_.size() == DefinitionID::none) {
                findings_.add(file, number, "",
                              fmt::format("card files hold at most {} cards and {} cells.",
                                          DefinitionID::none, most_filled_cells));
                findings_.refuse_if_any();
            }
            if (auto card = card_in(row, {&file, number}, *header)) keep(std::move(*card), may_replace);
        }
    }

    Grid grid(const CardFile& file) {
        Grid found{file.name};
        std::string decoded;
        const auto header = open(file, decoded);
        if (!header) return found;
        found.header = header->row - 1;
        for (std::string_view rest = decoded; !rest.empty();) {
            GridRow row = take_row(rest, header->separator);
            if (!row.fault.empty()) findings_.add(file, found.rows.size() + 1, "", row.fault + '.');
            found.rows.push_back(std::move(row.cells));
        }
        return found;
    }

    std::vector<Listed> cards() && { return std::move(cards_); }

private:
    enum Own : std::size_t { name, key, abilities, rules_text, first_of_game };

    struct Header {
        char separator;
        std::size_t row;
        std::vector<std::string> titles;
        std::string_view rest;
        std::size_t known = 0;
        std::vector<std::size_t>
            columns{};  // For each title, its place among the known ones, or their count.
    };

    struct Keyed {
        std::size_t position;
        bool built_in;
    };

    // The header points into `decoded`.
    std::optional<Header> open(const CardFile& file, std::string& decoded) {
        std::vector<decks::Problem> problems;
        decoded = decks::decode(file.bytes, largest_file, file.name, problems).value_or("");
        auto header = find_header(decoded);
        if (!header)
            findings_.add(file, 0, "",
                          !problems.empty()
                              ? problems.front().message
                              : "no row has a column called \"name\". A card file needs a header with one.");
        return header;
    }

    std::size_t column_called(std::string_view title) const {
        return static_cast<std::size_t>(std::find(folded_.begin(), folded_.end(), text::fold(title)) -
                                        folded_.begin());
    }

    // A title may hold the word too, so the row that names most columns wins.
    std::optional<Header> find_header(std::string_view sheet) const {
        std::optional<Header> best;
        for (const char separator : {',', ';', '\t'}) {
            std::string_view rest = sheet;
            for (std::size_t number = 1; number <= most_rows_above_header && !rest.empty(); ++number) {
                Header found{separator, number, take_row(rest, separator).cells, rest};
                for (const std::string& title : found.titles) found.columns.push_back(column_called(title));
                found.known = found.columns.size() -
                              static_cast<std::size_t>(
                                  std::count(found.columns.begin(), found.columns.end(), folded_.size()));
                if (std::find(found.columns.begin(), found.columns.end(), name) == found.columns.end())
                    continue;
                const auto rank = [](const Header& one) { return std::pair{one.known, one.titles.size()}; };
                if (!best || rank(found) > rank(*best)) best = std::move(found);
                if (best->known > 1) break;
            }
        }
        return best;
    }

    bool name_columns(const CardFile& file, const Header& header) {
        constexpr std::size_t most_letters_apart = 2;
        std::vector<std::string> missing = folded_;
        bool sound = true;
        const auto refuse = [&](const std::string& title, const std::string& why) {
            findings_.add(file, header.row, text::tidy(title), why);
            sound = false;
        };
        for (std::size_t i = 0; i < header.titles.size(); ++i)
            if (header.columns[i] < missing.size() && std::exchange(missing[header.columns[i]], "").empty())
                refuse(header.titles[i], "this column is here twice. Rename one or take it out.");
        for (std::size_t i = 0; i < header.titles.size(); ++i) {
            if (header.columns[i] < missing.size()) continue;
            const std::string typed = text::fold(header.titles[i]);
            const std::vector<std::size_t> nearest = text::nearest(typed, missing);
            for (std::size_t near = 0; near < missing.size() && !typed.empty(); ++near)
                if (std::is_permutation(typed.begin(), typed.end(), missing[near].begin(),
                                        missing[near].end()) ||
                    (std::find(nearest.begin(), nearest.end(), near) != nearest.end() &&
                     typed.size() <= missing[near].size() + most_letters_apart))
                    refuse(header.titles[i],
                           fmt::format("the game has no such column. Did you mean {}? If not, rename it.",
                                       text::quote(titles_[near])));
        }
        return sound;
    }

    // A spreadsheet may save the key 3 as 3.0.
    static std::string as_key(std::string_view cell) {
        if (cell.ends_with(".0") && decimal_value(cell.substr(0, cell.size() - 2))) cell.remove_suffix(2);
        return text::tidy(cell);
    }

    std::optional<Listed> card_in(const GridRow& row, Listed card, const Header& header) {
        for (std::size_t i = 0; i < (std::min)(row.cells.size(), header.titles.size()); ++i) {
            const std::string& cell = row.cells[i];
            const std::size_t column = header.columns[i];
            if (cell.empty() || (cell.size() <= 4 && text::tidy(cell).empty())) continue;
            if (column == name) card.name = text::tidy(cell);
            else if (column == key) card.key = as_key(cell);
            else if (column == abilities) card.abilities = cell;
            else if (column == rules_text) card.text = cell;
            else if (column < titles_.size()) card.cells.emplace_back(column - first_of_game, cell);
            else if (header.titles[i].empty())
                card.extras.emplace_back(fmt::format("column {}", i + 1), cell);
            else card.extras.emplace_back(text::tidy(header.titles[i]), cell);
        }
        std::sort(card.cells.begin(), card.cells.end());
        if (card.key.empty()) card.key = card.name;
        if (row.cells.size() > header.titles.size())
            findings_.add(card, "",
                          {"this row has more cells than the header has columns. Put double quotes "
                           "around a cell that holds the separator"});
        else if (card.name.empty())
            findings_.add(card, "name", {"this row has no name. Give it one, or empty the row"});
        else return card;
        return std::nullopt;
    }

    void keep(Listed card, bool may_replace) {
        const auto [known, fresh] = keys_.try_emplace(card.key, Keyed{cards_.size(), !may_replace});
        if (fresh) return cards_.push_back(std::move(card));
        Listed& earlier = cards_[known->second.position];
        if (may_replace && std::exchange(known->second.built_in, false)) earlier = std::move(card);
        else
            findings_.add(card, card.key == card.name ? "name" : "key",
                          {fmt::format("the key {} is also that of {}:{}. Give each card a key of its own",
                                       text::quote(card.key), earlier.file->name, earlier.row)});
    }

    Findings& findings_;
    std::vector<std::string> titles_{"name", "key", "abilities", "text"};
    std::vector<std::string> folded_;
    std::vector<Listed> cards_;
    std::map<std::string, Keyed> keys_;
    std::size_t filled_ = 0;
};

std::vector<Listed> list_cards(std::span<const CardFile> built_in, std::span<const CardFile> added,
                               std::span<const std::string> columns, Findings& findings) {
    SheetReader reader{columns, findings};
    for (const CardFile& file : built_in) reader.read(file, false);
    for (const CardFile& file : added) reader.read(file, true);
    return std::move(reader).cards();
}

std::vector<Grid> grids_of(std::span<const CardFile> files, std::span<const std::string> columns) {
    Findings findings;
    SheetReader reader{columns, findings};
    std::vector<Grid> grids;
    for (const CardFile& file : files) grids.push_back(reader.grid(file));
    findings.refuse_if_any();
    return grids;
}

}  // namespace riffle::detail::sheets

std::vector<riffle::CardFile> riffle::read_card_files(std::span<const std::string> paths) {
    std::vector<CardFile> files;
    std::size_t room = detail::sheets::largest_file;
    for (const std::string& named : paths) {
        std::vector<decks::Problem> problems;
        const std::vector<std::string> found = decks::files_at(named, {"csv", "tsv"}, problems);
        if (!problems.empty()) throw BadInput{fmt::format("{}: {}", named, problems.front().message)};
        for (const std::string& path : found) {
            auto bytes = decks::read_file(path, room, problems);
            if (!bytes) throw BadInput{fmt::format("{}: {}", path, problems.front().message)};
            if (bytes->size() > room)
                throw BadInput{fmt::format("{}: card files are past their limit of {} MiB in all", path,
                                           detail::sheets::largest_file >> 20U)};
            room -= bytes->size();
            files.push_back({path, std::move(*bytes)});
        }
    }
    return files;
}
