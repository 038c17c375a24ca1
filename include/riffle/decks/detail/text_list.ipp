#pragma once

#include <riffle/decks/detail/lines.ipp>
#include <riffle/decks/detail/sheet.ipp>

#include <fmt/format.h>

#include <numeric>
#include <utility>

namespace riffle::detail::lists {

inline int copies_in(std::span<const List::Card> cards) {
    return std::accumulate(cards.begin(), cards.end(), 0,
                           [](int sum, const List::Card& card) { return sum + card.count; });
}

class TextList {
public:
    TextList(const Reader& reader, List& list, Problems& problems)
        : reader_{reader}, list_{list}, problems_{problems} {}

    void read(std::string_view source) {
        for (int next = 1; !source.empty();) {
            const std::string_view row = source.substr(0, end_of_row(source));
            source.remove_prefix((std::min)(row.size() + 1, source.size()));
            line_ = next;
            next += 1 + static_cast<int>(std::count(row.begin(), row.end(), '\n'));
            if (const auto header = Columns::in(row)) columns_ = header;
            else if (!columns_ || !read_row(row)) read_line(row);
        }
        settle_headings();
        if (list_.counted && !has_sideboard_) settle_last_gap();
    }

    // Skipped, and so worth a mention if the deck comes out short.
    std::vector<std::string> title_lines;

private:
    // How a line is marked as the sideboard's.
    enum class Section { none, opens, labelled, commented };

    // A blank line between cards.
    struct Gap {
        int line = 0;
        std::size_t cards_before = 0;
        bool headed = false;  // A heading or a comment says what follows it.
    };

    // A line such as `Relics (4)`, which is a heading if the cards below it add up.
    struct Doubtful {
        int line = 0;
        std::size_t cards_before = 0;
        int count = 0;
        std::string text;
    };

    // A quoted cell of a sheet may hold line ends.
    std::size_t end_of_row(std::string_view source) const {
        bool quoted = false;
        for (std::size_t i = 0; columns_ && i < source.size(); ++i) {
            const bool opens_cell = i == 0 || source[i - 1] == columns_->separator || source[i - 1] == '"';
            if (source[i] == '"') quoted = !quoted && opens_cell;
            if (source[i] == '\n' && !quoted) return i;
        }
        return (std::min)(source.find('\n'), source.size());
    }

    // False for a row that is no card's, such as a heading or a comment.
    bool read_row(std::string_view row) {
        const std::vector<std::string> cells = cells_of(row, columns_->separator);
        const std::string count = Columns::cell(cells, columns_->count);
        const std::string reference = columns_->reference(cells, reader_);
        const auto filled =
            std::count_if(cells.begin(), cells.end(), [](const auto& cell) { return !cell.empty(); });
        if (filled < 2 || text::fold(row).empty() || cells[0].starts_with('#')) {
            started_ = true;  // No title comes below the header.
            return false;
        }
        aside_ = in_sideboard_ || columns_->sets_aside(cells);
        if ((aside_ && !reads_aside()) || is_total(reference) || (reference.empty() && is_total(row)) ||
            count_in(count) == 0)
            return true;
        if (reference.empty()) refuse(Cause::syntax, "this row names no card");
        else if (count.empty()) refuse(Cause::bad_count, text::quote(reference) + " has no count");
        else if (fits(reference)) add(count, reference);
        return true;
    }

    void read_line(std::string_view raw) {
        const std::string tidied = text::tidy(raw);
        if (tidied.empty()) return note_gap();
        const std::size_t comment = comment_in(tidied, reader_);
        std::string_view line = without_bullet(std::string_view{tidied}.substr(0, comment));
        if (!fits(line)) return;
        const Section section = read_section(tidied, comment);
        aside_ = in_sideboard_ || section != Section::none;
        if (section == Section::opens || (aside_ && !reads_aside())) return;
        if (section == Section::labelled) line = trimmed(line.substr(line.find(':') + 1));
        if (text::fold(line).empty()) return note_heading(text::fold(tidied));
        if (is_total(line) || read_setting(line)) return;

        const std::vector<std::string> words = text::split(line, " ,;|\"");
        if (looks_like_count(words.front())) {
            read_count_first(words);
        } else if (read_two_cells(raw)) {
            return;
        } else if (is_heading(line, reader_)) {
            started_ = started_ || has_digit(line);
            note_heading("heading");
        } else if (!read_count_last(words)) {
            read_uncounted(words);
        }
    }

    // Clients mark a sideboard with a heading, with a comment, or on each of its lines.
    Section read_section(std::string_view line, std::size_t comment) {
        const std::string_view content = line.substr(0, comment);
        if (means_deck(line)) in_sideboard_ = in_maybeboard_ = false;
        if (names_card(line, reader_) || names_card(line.substr(line.find(' ') + 1), reader_))
            return Section::none;
        const bool opens = means_sideboard(line) || (list_.cards.empty() && heading_key(line) == "companion");
        const bool labelled = content.find(':') != std::string_view::npos &&
                              means_sideboard(content.substr(0, content.find(':')));
        if (!opens && !labelled && !means_sideboard(line.substr(comment))) return Section::none;
        has_sideboard_ = true;
        if (!opens) return labelled ? Section::labelled : Section::commented;
        in_sideboard_ = true;
        // A companion is listed again in the sideboard.
        in_maybeboard_ = is_one_of(heading_key(line), {"maybeboard", "companion"});
        return Section::opens;
    }

    bool reads_aside() const { return reader_.reads_sideboard && !in_maybeboard_; }

    // One of the game's settings, or a labelled remark such as `Name: Haymaker`.
    bool read_setting(std::string_view line) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos) return false;
        const std::string label = text::fold(line.substr(0, colon));
        if (is_one_of(label, {"name", "deck", "deckname", "title", "author", "player", "format", "date"}))
            return true;
        for (const std::string& own : reader_.settings) {
            if (label != text::fold(own) || is_heading(line, reader_)) continue;
            list_.settings.push_back({line_, own, std::string{trimmed(line.substr(colon + 1))}});
            return true;
        }
        return false;
    }

    void read_count_first(Words words) {
        Words rest = words.subspan(1);
        // `4 x Potion`, but not `2 X Speed`.
        if (rest.size() > 1 && without_times(rest.front()) == "" && !is_card(rest) &&
            (rest.front() != "X" || is_card(rest.subspan(1))))
            rest = rest.subspan(1);
        const bool is_year = words[0].size() >= 4 && decimal_value(words[0].substr(0, 4));
        if (is_year && !started_ && !is_card(rest)) title_lines.push_back(std::to_string(line_));
        else if (rest.empty())
            refuse(Cause::syntax, "expected a card after the count " + text::quote(words[0]));
        else add(words[0], text::joined(rest, " "));
    }

    // `Potion,4`, from a sheet with no header.
    bool read_two_cells(std::string_view raw) {
        for (const char separator : cell_separators) {
            std::vector<std::string> cells = cells_of(raw, separator);
            std::erase(cells, "");
            if (cells.size() != 2 || !looks_like_count(cells[1])) continue;
            if (!names_card(cells[0], reader_) && (!started_ || is_heading(cells[0], reader_))) continue;
            add(cells[1], cells[0]);
            return true;
        }
        return false;
    }

    // `Potion x4` or `Potion x 4`.
    bool read_count_last(Words words) {
        const std::size_t size = words.size();
        if (size < 2 || !looks_like_count(words.back())) return false;
        const bool joined = without_times(words.back()).has_value();
        if (!joined && (size == 2 || without_times(words[size - 2]) != "")) return false;
        add(words.back(), text::joined(words.first(size - (joined ? 1 : 2)), " "));
        return true;
    }

    // A title, if it comes before the cards. Decks are often named for a card, but not for its number, and
    // only a deck of one exact size would show that a card had been taken for its title.
    void read_uncounted(Words words) {
        const std::string line = text::joined(words, " ");
        const bool named = reader_.is_name(line);
        const bool card = named || is_card(words);
        const bool follows_word = words.size() > 1 && is_card(words.subspan(1));
        const bool printing =
            card ? !named : follows_word && !reader_.is_name(text::joined(words.subspan(1), " "));
        const bool lost_count = card || (follows_word && reader_.least != reader_.most &&
                                         is_one_of(text::fold(words[0]), {"one", "two", "three", "four"}));
        const bool numbered = words.size() > 1 && looks_like_count(words.back());
        if (!card && numbered && is_card(words.first(words.size() - 1)) && reader_.least != reader_.most) {
            refuse(Cause::bad_count, text::quote(line) + " has no count; put the number of copies first");
        } else if (!started_ && !printing &&
                   (!lost_count || (title_lines.empty() && reader_.least == reader_.most))) {
            title_lines.push_back(std::to_string(line_));
        } else if (!card && follows_word) {
            add(words[0], text::joined(words.subspan(1), " "));
        } else if (card) {
            refuse(Cause::bad_count, text::quote(line) + " has no count; put the number of copies first");
        } else {
            const int count = numbered ? count_in(text::fold(words.back())).value_or(0) : 0;
            doubtful_.push_back({line_, list_.cards.size(), count, line});
            note_heading("heading");
        }
    }

    void add(std::string_view count, std::string_view reference) {
        started_ = true;
        const int copies = count_in(count).value_or(0);
        if (copies == 0)
            refuse(Cause::bad_count, fmt::format("{} is not a count: write a whole number from 1 to {}",
                                                 text::quote(count), largest_count));
        (aside_ ? list_.sideboard : list_.cards)
            .push_back({line_, copies, reference_for(reference, reader_)});
    }

    void note_gap() {
        const bool is_new = gaps_.empty() || gaps_.back().cards_before != list_.cards.size();
        if (is_new && !list_.cards.empty() && !columns_) gaps_.push_back({line_, list_.cards.size()});
    }

    void note_heading(const std::string& words) {
        if (!gaps_.empty() && gaps_.back().cards_before == list_.cards.size() && !words.empty() &&
            words.find("side") == std::string::npos)
            gaps_.back().headed = true;
    }

    // Whether the cards from a position on begin with a section of this size.
    bool adds_up(std::size_t first, int count) const {
        for (; count > 0 && first < list_.cards.size(); ++first) count -= list_.cards[first].count;
        return count == 0;
    }

    // `18 Lands` has the shape of a card line, so it is a heading only above cards that add up to 18.
    void settle_headings() {
        for (const Doubtful& heading : doubtful_) {
            if (heading.count > 0 && adds_up(heading.cards_before, heading.count)) continue;
            line_ = heading.line;
            refuse(Cause::syntax, fmt::format("expected a count and a card, found {}; start a comment with #",
                                              text::quote(heading.text)));
        }
        for (std::size_t i = list_.cards.size(); i-- > 0;) {
            const List::Card& card = list_.cards[i];
            if (!is_heading(card.reference, reader_) || names_card(card.reference, reader_) ||
                !adds_up(i + 1, card.count))
                continue;
            list_.cards.erase(list_.cards.begin() + static_cast<std::ptrdiff_t>(i));
            for (Gap& gap : gaps_) {
                gap.headed = gap.headed || gap.cards_before == i;
                if (gap.cards_before > i) --gap.cards_before;
            }
        }
    }

    // Some clients mark a sideboard with nothing but a blank line, and some people group their cards so.
    void settle_last_gap() {
        std::erase_if(gaps_, [&](const Gap& gap) { return gap.cards_before >= list_.cards.size(); });
        const bool double_spaced = gaps_.size() > 1 && gaps_.size() + 1 == list_.cards.size();
        if (gaps_.empty() || gaps_.back().headed || double_spaced) return;
        const int above = copies_in(std::span{list_.cards}.first(gaps_.back().cards_before));
        const int below = copies_in(list_.cards) - above;
        if (above < reader_.least || above > reader_.most || below > largest_sideboard) return;
        if (above + below > reader_.most && gaps_.size() == 1) {
            const auto first = list_.cards.begin() + static_cast<std::ptrdiff_t>(gaps_.back().cards_before);
            if (reader_.reads_sideboard) list_.sideboard.assign(first, list_.cards.end());
            return list_.cards.resize(gaps_.back().cards_before);
        }
        line_ = gaps_.back().line;
        refuse(Cause::syntax,
               fmt::format("the {} below this blank line could be a sideboard or part of the deck; write "
                           "\"Sideboard\" on this line, or remove it",
                           text::counted(below, "card")));
    }

    bool fits(std::string_view line) {
        if (line.size() > longest_line)
            refuse(Cause::too_large, fmt::format("the line is past the limit of {} bytes", longest_line));
        return line.size() <= longest_line;
    }

    void refuse(Cause cause, std::string why) {
        list_.counted = false;
        problems_.push_back({list_.file, line_, cause, std::move(why)});
    }

    bool is_card(Words words) const { return names_card(text::joined(words, " "), reader_); }

    const Reader& reader_;
    List& list_;
    Problems& problems_;
    std::optional<Columns> columns_;
    std::vector<Gap> gaps_;
    std::vector<Doubtful> doubtful_;
    int line_ = 0;
    bool started_ = false;
    bool in_sideboard_ = false;
    bool has_sideboard_ = false;
    bool in_maybeboard_ = false;
    bool aside_ = false;  // The line in hand is of the sideboard.
};

}  // namespace riffle::detail::lists
