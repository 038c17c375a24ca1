#pragma once

// Card files as rows of text, and the mistakes found in them. It knows nothing of any game's type.

#include <riffle/sheets/card_file.hpp>
#include <riffle/sheets/detail/term.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace riffle::detail::sheets {

inline constexpr std::size_t largest_file = std::size_t{16} << 20U;

// A row of a card file.
struct Listed {
    const CardFile* file = nullptr;
    std::size_t row = 0;
    std::string key{};
    std::string name{};
    std::string abilities{};
    std::string text{};
    std::vector<std::pair<std::size_t, std::string>> cells{};  // By the game's column.
    std::vector<std::pair<std::string, std::string>> extras{};
};

// Collects mistakes, to name them all at once.
class Findings {
public:
    // Row 0 is the whole file.
    void add(const CardFile& file, std::size_t row, std::string_view column, std::string_view text);
    // With a place in the cell, the message shows it.
    void add(const Listed& card, std::string_view column, const Slip& slip, std::string_view cell = {});

    // Throws `BadInput` if there are any.
    void refuse_if_any();

private:
    struct Finding {
        const CardFile* file;
        std::size_t row;
        std::string text;
    };

    std::vector<Finding> found_;
};

// The cards of the files, in order. One of `added` takes the place of a built-in one with its key.
[[nodiscard]] std::vector<Listed> list_cards(std::span<const CardFile> built_in,
                                             std::span<const CardFile> added,
                                             std::span<const std::string> columns, Findings& findings);

// Throws `BadInput` for a file that is no sheet. Mistakes inside its cells are left for `list_cards`.
[[nodiscard]] std::vector<Grid> grids_of(std::span<const CardFile> files,
                                         std::span<const std::string> columns);

// ` Did you mean "x"?`, or nothing if no name is near.
[[nodiscard]] std::string suggestion(std::string_view typed, std::span<const std::string> known);

// What the checker says of a word, with that word as it stands in the cell and no template arguments.
[[nodiscard]] std::string as_in_cell(std::string message, std::string_view printed, std::string_view typed);

// What a cell holds. They throw a `Slip`.
[[nodiscard]] std::int64_t whole_number_in(std::string_view cell, std::int64_t least, std::int64_t most);
[[nodiscard]] double decimal_in(std::string_view cell);
[[nodiscard]] bool truth_in(std::string_view cell);
[[nodiscard]] std::size_t choice_in(std::string_view cell, std::span<const std::string_view> names);
[[nodiscard]] std::vector<std::size_t> choices_in(std::string_view cell,
                                                  std::span<const std::string_view> names);

}  // namespace riffle::detail::sheets
