#pragma once

// The cells of a sheet that was saved as text.

#include <riffle/sheets/detail/term.hpp>
#include <riffle/text/spelling.hpp>

#include <fmt/format.h>
#include <tao/pegtl.hpp>

#include <string>
#include <vector>

namespace riffle::detail::sheets {

inline constexpr std::size_t most_columns = 256;

// One row's cells, up to the last that is filled.
struct GridRow {
    std::vector<std::string> cells{};
    std::size_t column = 0;  // The one in hand.
    std::string fault{};     // If there is one, nothing from this row on can be trusted.

    void put(std::string_view text) {
        if (text = trimmed(text); text.empty()) return;
        if (column >= most_columns) fault = fmt::format("a sheet has at most {} columns", most_columns);
        else if (text.size() > longest_cell)
            fault = fmt::format("a cell is past the limit of {} bytes", longest_cell);
        if (!fault.empty()) return;
        cells.resize(column);
        cells.emplace_back(text);
    }
};

namespace grid {

using namespace tao::pegtl;

// clang-format off
template <char Separator>
struct Syntax {
    struct End : at<sor<one<Separator, '\n'>, eof>> {};
    struct Quoted : seq<one<'"'>, star<sor<two<'"'>, not_one<'"'>>>, one<'"'>, star<one<' '>>, End> {};
    // A word processor curls the quotes around a cell too. Only a separator inside shows that they are such.
    struct Open : utf8::one<0x201C> {};
    struct Shut : utf8::one<0x201D> {};
    struct Inside : seq<not_at<sor<Open, Shut>>, not_one<'\n'>> {};
    struct Curled : seq<Open, star<sor<Inside, seq<Open, star<Inside>, Shut>>>, Shut, End> {};
    struct Unclosed : seq<one<'"'>, star<any>> {};
    struct Bare : star<not_one<Separator, '\n'>> {};
    struct Next : one<Separator> {};
    struct Row : seq<list<seq<star<one<' '>>, sor<Quoted, Curled, Unclosed, Bare>>, Next>, opt<one<'\n'>>> {};
};
// clang-format on

template <char Separator>
struct Reading {
    using Rules = Syntax<Separator>;

    template <class Rule>
    struct Take : nothing<Rule> {};

    template <std::same_as<typename Rules::Quoted> Rule>
    struct Take<Rule> {
        static void apply(const auto& matched, GridRow& row) {
            const std::string_view inside =
                matched.string_view().substr(1, matched.string_view().rfind('"') - 1);
            std::string text;
            for (std::size_t i = 0; i < inside.size(); i += inside[i] == '"' ? 2U : 1U) text += inside[i];
            row.put(text);
        }
    };

    template <std::same_as<typename Rules::Curled> Rule>
    struct Take<Rule> {
        static void apply(const auto& matched, GridRow& row) {
            constexpr std::size_t quote = std::string_view{"\u201C"}.size();
            const std::string_view cell = matched.string_view();
            row.put(cell.find(Separator) == std::string_view::npos
                        ? cell
                        : cell.substr(quote, cell.size() - 2 * quote));
        }
    };

    template <std::same_as<typename Rules::Unclosed> Rule>
    struct Take<Rule> {
        static void apply0(GridRow& row) {
            row.fault = "a cell begins with a quotation mark and does not end with one. Inside such a cell, "
                        "write each quotation mark twice";
        }
    };

    template <std::same_as<typename Rules::Bare> Rule>
    struct Take<Rule> {
        static void apply(const auto& matched, GridRow& row) { row.put(matched.string_view()); }
    };

    template <std::same_as<typename Rules::Next> Rule>
    struct Take<Rule> {
        static void apply0(GridRow& row) { ++row.column; }
    };

    static GridRow row(std::string_view& rest) {
        GridRow found;
        memory_input<tracking_mode::lazy> input{rest.data(), rest.size(), ""};
        parse<typename Rules::Row, Take>(input, found);
        rest.remove_prefix(rest.size() - input.size());
        return found;
    }
};

}  // namespace grid

// Takes the first row off a text.
inline GridRow take_row(std::string_view& rest, char separator) {
    if (separator == ',') return grid::Reading<','>::row(rest);
    return separator == ';' ? grid::Reading<';'>::row(rest) : grid::Reading<'\t'>::row(rest);
}

}  // namespace riffle::detail::sheets
