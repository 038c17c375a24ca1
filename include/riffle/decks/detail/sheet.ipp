#pragma once

// A deck list that a spreadsheet saved, with a header that names its columns.

#include <riffle/decks/detail/lines.ipp>

namespace riffle::detail::lists {

inline constexpr std::string_view cell_separators = ",;\t|";

// A row's tidy cells. A separator between quotation marks belongs to its cell.
inline std::vector<std::string> cells_of(std::string_view row, char separator) {
    std::vector<std::string> cells{""};
    bool quoted = false;
    for (const char c : row) {
        if (c == '"') quoted = !quoted;
        else if (c == separator && !quoted) cells.emplace_back();
        else cells.back() += c;
    }
    for (std::string& cell : cells) cell = text::tidy(cell);
    return cells;
}

struct Columns {
    static constexpr std::size_t absent = SIZE_MAX;

    char separator = ',';
    std::size_t count = absent;
    std::size_t name = absent;
    std::size_t id = absent;
    std::size_t set = absent;
    std::size_t number = absent;
    std::size_t sideboard = absent;

    // The columns of a row that is a header.
    static std::optional<Columns> in(std::string_view row) {
        for (const char separator : cell_separators) {
            if (row.find(separator) == std::string_view::npos) continue;
            std::vector<std::string> titles = cells_of(row, separator);
            for (std::string& title : titles) title = text::fold(title);
            const auto column = [&](std::initializer_list<std::string_view> words) {
                for (const std::string_view word : words)
                    if (const auto at = std::find(titles.begin(), titles.end(), word); at != titles.end())
                        return static_cast<std::size_t>(at - titles.begin());
                return absent;
            };
            const Columns found{separator,
                                column({"count", "quantity", "qty", "copies", "amount"}),
                                column({"name", "cardname", "card", "title"}),
                                column({"id", "cardid", "key"}),
                                column({"setcode", "set", "edition", "expansion"}),
                                column({"number", "collectornumber", "cardnumber", "no"}),
                                column({"sideboard", "side", "sb"})};
            if (found.count != absent && (found.name != absent || found.id != absent || found.set != absent))
                return found;
        }
        return std::nullopt;
    }

    static std::string cell(Words cells, std::size_t column) {
        return column < cells.size() ? cells[column] : std::string{};
    }

    // A row's card, as a text list would write it. An id that is a plain number only counts the rows.
    std::string reference(Words cells, const Reader& reader) const {
        std::string card = cell(cells, name);
        if (!card.empty() && !reader.is_printing) return card;
        if (!cell(cells, set).empty() && !cell(cells, number).empty())
            return text::tidy(card + ' ' + cell(cells, set) + ' ' + cell(cells, number));
        return !card.empty() && decimal_value(cell(cells, id)) ? card
                                                               : text::tidy(card + ' ' + cell(cells, id));
    }

    // Whether a further cell puts the row's card in the sideboard.
    bool sets_aside(Words cells) const {
        for (std::size_t i = 0; i < cells.size(); ++i)
            if (i != name && i != id && i != set && means_sideboard(cells[i])) return true;
        return is_one_of(text::fold(cell(cells, sideboard)), {"yes", "y", "true", "x"});
    }
};

}  // namespace riffle::detail::lists
