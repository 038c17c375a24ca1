#pragma once

#include <riffle/json/detail/schema.hpp>
#include <riffle/json/detail/slot_names.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

// Translates between the rows that run and what a file says of them: steps and questions, by their count.

namespace riffle::detail {

// An ability's rows, as far as a file cares. It can be made from today's rows or from an older file.
class Outline {
public:
    saved::Shape shape;

    void add_test(saved::Stage stage) { rows_of(stage).push_back(Row::test); }

    void add_step(saved::Stage stage) {
        rows_of(stage).push_back(Row::step);
        shape.parts.push_back({stage});
    }

    void add_question(saved::Stage stage, bool targets, bool adds, std::string slot) {
        using saved::Does;
        rows_of(stage).push_back(Row::question);
        const Does first = targets ? Does::target : Does::choice;
        const Does more = targets ? Does::more_targets : Does::more_choices;
        shape.parts.push_back({stage, adds ? more : first, std::move(slot)});
    }

    std::size_t size(saved::Stage stage) const { return rows_of(stage).size(); }

    // `row` runs next. `asking` is whether its question has been put.
    saved::Position position_of(saved::Stage stage, std::size_t row, bool asking) const {
        using saved::Landmark;
        const std::vector<Row>& rows = rows_of(stage);
        const auto at = [&](Landmark landmark, std::size_t index) {
            const auto end = rows.begin() + static_cast<std::ptrdiff_t>(index + 1);
            return saved::Position{landmark,
                                   static_cast<std::uint16_t>(std::count(rows.begin(), end, rows[index]))};
        };
        const bool at_question = row < rows.size() && rows[row] == Row::question;
        if (at_question && asking) return at(Landmark::question, row);
        if (row == 0) return {};
        if (row <= rows.size() && rows[row - 1] == Row::step) return at(Landmark::after_step, row - 1);
        if (row >= rows.size()) return {Landmark::end};
        if (at_question) return at(Landmark::question, row);
        return at(rows[row] == Row::step ? Landmark::before_step : Landmark::test, row);
    }

    // The row that runs next, if the stage has such a position.
    std::optional<std::size_t> row_at(saved::Stage stage, saved::Position position) const {
        using saved::Landmark;
        const std::vector<Row>& rows = rows_of(stage);
        if (position.is == Landmark::start) return 0;
        if (position.is == Landmark::end) return rows.size();
        const Row wanted = position.is == Landmark::question ? Row::question
                           : position.is == Landmark::test   ? Row::test
                                                             : Row::step;
        for (std::size_t row = 0, seen = 0; row < rows.size(); ++row)
            if (rows[row] == wanted && ++seen == position.number)
                return position.is == Landmark::after_step ? row + 1 : row;
        return std::nullopt;
    }

    // A slot may have been renamed since `before`, an otherwise equal shape, was saved. It is then known by
    // the question that fills it: the latest that the item has reached, or else the first.
    const std::string& slot_today(const std::string& slot, const saved::Shape& before, saved::Stage stage,
                                  std::size_t row) const {
        const std::size_t reached = parts_up_to(stage, row);
        const std::string* found = nullptr;
        for (std::size_t i = 0; i < shape.parts.size(); ++i)
            if (before.parts[i].does != saved::Does::step && before.parts[i].slot == slot &&
                (found == nullptr || i < reached))
                found = &shape.parts[i].slot;
        return found != nullptr ? *found : slot;
    }

private:
    enum class Row { step, question, test };

    std::vector<Row>& rows_of(saved::Stage stage) { return stages_[static_cast<std::size_t>(stage)]; }
    const std::vector<Row>& rows_of(saved::Stage stage) const {
        return stages_[static_cast<std::size_t>(stage)];
    }

    std::size_t parts_up_to(saved::Stage last, std::size_t row) const {
        std::size_t count = 0;
        for (const saved::Stage stage : enum_values<saved::Stage>)
            for (std::size_t i = 0; i < size(stage) && (stage < last || (stage == last && i <= row)); ++i)
                if (rows_of(stage)[i] != Row::test) ++count;
        return count;
    }

    std::array<std::vector<Row>, enum_count<saved::Stage>> stages_;
};

// A jump back to a stage's first row cannot be told from a step, here or in format 1, and counts as one.
template <class Game>
Outline outline_of(const Ability<Game>& ability) {
    Outline outline;
    outline.shape = {ability.key, saved::word_for<saved::Kind>(ability.kind)};
    for (const saved::Stage stage : enum_values<saved::Stage>)
        for (const auto& row : ability.rows(saved::meaning_of(stage))) {
            if (const auto* question = row.question)
                outline.add_question(stage, question->targets, question->adds,
                                     name_of_slot(question->slot, &ability));
            else if (row.run != nullptr && row.jump == 0) outline.add_step(stage);
            else outline.add_test(stage);
        }
    return outline;
}

// A shape without its slots' names: "activated, announcing: target, resolving: step step".
inline std::string shape_in_words(const saved::Shape& shape) {
    std::string text{enum_name(shape.kind)};
    for (std::size_t i = 0; i < shape.parts.size(); ++i) {
        const saved::Part& part = shape.parts[i];
        if (i == 0 || part.stage != shape.parts[i - 1].stage)
            text.append(", ").append(enum_name(part.stage)).append(":");
        text.append(" ").append(enum_name(part.does));
    }
    return text;
}

}  // namespace riffle::detail
