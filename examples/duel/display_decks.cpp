#include "duel/display_decks.hpp"

#include "common/errors.hpp"
#include "common/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <utility>

namespace duel {
namespace {

constexpr std::size_t largest_file = std::size_t{64} << 10U;
constexpr std::size_t most_problems = 50;

std::string read_bytes(const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored))
        throw front::BadInput{path + ": this is a folder, not a deck"};
    std::ifstream file{path, std::ios::binary};
    if (!file)
        throw front::BadInput{
            path + (std::filesystem::exists(path, ignored) ? ": cannot be read" : ": there is no such file")};
    std::string bytes(largest_file + 1, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > largest_file)
        throw front::BadInput{fmt::format("{}: a deck file holds at most {} KiB", path, largest_file >> 10U)};
    return bytes;
}

// Every card's name is ASCII, so any other character of UTF-16 need only fail to match.
std::string decoded(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string{bytes.substr(3)};
    const bool little = bytes.starts_with("\xFF\xFE");
    if (!little && !bytes.starts_with("\xFE\xFF")) return std::string{bytes};
    std::string text;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        const char low = bytes[little ? i : i + 1];
        text += bytes[little ? i + 1 : i] == 0 && static_cast<unsigned char>(low) < 0x80U
                    ? std::string(1, low)
                    : "\xEF\xBF\xBD";
    }
    return text;
}

std::string key_of(std::string_view name) {
    return front::joined(front::words_of(name), "");
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    return fmt::format("\"{}{}\"", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t best =
                std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = std::exchange(row[j], best);
        }
    }
    return row.back();
}

class Reader {
public:
    Reader(const std::string& path, std::span<const KnownCard> cards)
        : path_{path}, cards_{cards}, copies_(cards.size()) {}

    std::vector<int> read(std::string_view text) {
        if (text.find('\0') != std::string_view::npos)
            throw front::BadInput{path_ + ": this is not a text file"};
        int last_entry = 1;
        for (line_ = 1; !text.empty() && problems_.size() < most_problems; ++line_) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            std::string_view line = text.substr(0, end);
            text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
            line = front::trimmed(line.substr(0, std::min(line.find('#'), line.find("//"))));
            if (line.empty()) continue;
            read_entry(line);
            last_entry = line_;
        }
        line_ = last_entry;
        if (counts_read_ && text.empty() && (size_ < smallest_deck || size_ > largest_deck))
            refuse(fmt::format("the deck has {}, and needs {} to {}", front::counted(size_, "card"),
                               smallest_deck, largest_deck));
        if (!problems_.empty()) throw front::BadInput{front::joined(problems_, "\n")};
        return copies_;
    }

private:
    void refuse(std::string_view cause) {
        problems_.push_back(fmt::format("{}:{}: {}", path_, line_, cause));
    }

    // `4 Name`, `4x Name`, `4 x Name` or `Name x4`.
    void read_entry(std::string_view line) {
        const auto is_x = [](char c) { return c == 'x' || c == 'X'; };
        std::string_view count = line.substr(0, line.find_first_of(" \t"));
        std::string_view name = front::trimmed(line.substr(count.size()));
        if (count.find_first_of("0123456789") != std::string_view::npos) {
            if (is_x(count.back())) count.remove_suffix(1);
            if (name.find_first_of(" \t") == 1 && is_x(name.front())) name = front::trimmed(name.substr(1));
        } else {
            const std::size_t last_word = line.find_last_of(" \t") + 1;
            const bool has_count = is_x(line[last_word]) && front::whole_number(line.substr(last_word + 1));
            count = has_count ? line.substr(last_word + 1) : "";
            name = front::trimmed(line.substr(0, last_word));
        }
        const auto number = front::whole_number(count).value_or(0);
        if (!name.empty() && number >= 1 && number <= largest_deck)
            return add(static_cast<int>(number), name);
        counts_read_ = false;
        refuse(count.empty() || name.empty()
                   ? fmt::format("{} needs a count and a name, such as \"2 {}\"", in_quotes(line),
                                 cards_.back().name)
                   : fmt::format("{} is not a count from 1 to {}", in_quotes(count), largest_deck));
    }

    void add(int count, std::string_view name) {
        size_ += count;
        const std::string key = key_of(name);
        // `check` prints the id and then the name.
        const auto is_it = [&](const KnownCard& card) {
            return key == key_of(card.name) || key == key_of(card.name + card.name);
        };
        const auto card = std::find_if(cards_.begin(), cards_.end(), is_it);
        if (card == cards_.end())
            return refuse(fmt::format("unknown card {}{}", in_quotes(name), suggestion(key)));
        if (card->token)
            return refuse(fmt::format("{} is a token, which no deck may hold", in_quotes(card->name)));
        int& copies = copies_[static_cast<std::size_t>(card - cards_.begin())];
        copies += count;
        if (!card->land && copies > most_copies)
            refuse(fmt::format("too many copies of {}: {}, and a deck may hold {}", in_quotes(card->name),
                               copies, most_copies));
    }

    std::string suggestion(const std::string& key) const {
        std::size_t nearest = 1 + std::min<std::size_t>(3, key.size() / 3);
        std::string text;
        for (const KnownCard& card : cards_) {
            const std::size_t distance = edit_distance(key, key_of(card.name));
            if (card.token || distance >= nearest) continue;
            nearest = distance;
            text = fmt::format("; did you mean {}?", in_quotes(card.name));
        }
        return text;
    }

    const std::string& path_;
    std::span<const KnownCard> cards_;
    std::vector<int> copies_;
    std::vector<std::string> problems_;
    int line_ = 0;
    int size_ = 0;
    bool counts_read_ = true;
};

}  // namespace

std::string card_id(std::string_view name) {
    return front::joined(front::words_of(name), "-");
}

std::vector<int> read_deck_file(const std::string& path, std::span<const KnownCard> cards) {
    return Reader{path, cards}.read(decoded(read_bytes(path)));
}

}  // namespace duel
