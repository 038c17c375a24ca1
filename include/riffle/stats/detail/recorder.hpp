#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/stats/detail/text.hpp>
#include <riffle/stats/explanation.hpp>
#include <riffle/stats/qualifier.hpp>

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace riffle::detail {

/// Writes down contributions while a query is explained. Arguments come by value, so that the queries
/// that are not explained can keep theirs in registers.
class Recorder {
public:
    explicit Recorder(std::vector<Contribution>& lines) : lines_{lines} {}

    /// Starts on another stream or carried thing, and drops the reads that led to nothing.
    RIFFLE_DETAIL_COLD void begin(std::string_view source) {
        source_ = source;
        reads_.clear();
    }

    template <class World, class Source>
    RIFFLE_DETAIL_COLD void name(const World& world, const Source& source) {
        if constexpr (std::convertible_to<const Source&, std::string_view>)
            source_ = std::string_view{source};
        else source_ = name_in(world, source);
    }

    template <class World, class Row>
    RIFFLE_DETAIL_COLD void name_lasting(const World& world, const Row& row) {
        lasting_ = static_cast<bool>(row.source) ? name_in(world, row.source) : "an effect";
        lasting_ += ending_of(row.duration);
    }
    void end_lasting() { lasting_.clear(); }

    template <class World, class Question, class Value>
    RIFFLE_DETAIL_COLD void read(const World& world, Question question, const Value& value) {
        reads_.push_back(question.text(world) + " = " + text_of(value.evaluate()));
    }

    template <class Qualifier, class Operation>
    RIFFLE_DETAIL_COLD void applied(Qualifier qualifier, Operation operation) {
        write(text_of(operation), qualifier_text(qualifier));
    }

    template <class Qualifier, class Value>
    RIFFLE_DETAIL_COLD void joined(Qualifier qualifier, const Value& components) {
        write("join " + text_of(components.evaluate()), qualifier_text(qualifier));
    }

    template <OnlyIfUsed = 0>
    RIFFLE_DETAIL_COLD void note(Contribution line) {
        for (std::string& read : line.reads) reads_.push_back(std::move(read));
        line.reads.swap(reads_);
        reads_.clear();
        lines_.push_back(std::move(line));
    }

private:
    template <OnlyIfUsed = 0>
    static std::string ending_of(Duration duration) {
        switch (duration.expiry) {
        case Expiry::end_of_turn: return ", this turn";
        case Expiry::end_of_next_turn: return detail::formatted(", through {}'s next turn", duration.player);
        case Expiry::source_leaves: return ", while it stays";
        case Expiry::condition_fails: return ", while its condition holds";
        default: return {};
        }
    }

    template <OnlyIfUsed = 0>
    RIFFLE_DETAIL_COLD void write(std::string operation, std::string condition) {
        note({lasting_.empty() ? source_ : lasting_, std::move(operation), std::move(condition), {}});
    }

    std::vector<Contribution>& lines_;
    std::string source_;
    std::string lasting_;  // Stands in for the source while a timed modifier applies.
    std::vector<std::string> reads_;
};

}  // namespace riffle::detail
