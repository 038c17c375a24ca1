#pragma once

#include <riffle/core/detail/function_ref.hpp>
#include <riffle/json/detail/kinds.hpp>
#include <riffle/json/value.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail {

// The part of reading that no type changes: where it is, the first error, and every look at the JSON.
// After an error all calls are harmless and give nothing, so callers need not test for one.
class JsonCursor {
public:
    using Value = json::Value;

    // The highest id of one kind that has been read. Its bound is known only once the whole game is.
    struct Highest {
        std::size_t end = 0;
        std::string path;
    };
    Highest cards, players, items, times;

    JsonCursor(CatalogKeys keys, const json::Limits& limits) : keys_{keys}, depth_{limits.depth} {}

    const std::optional<json::Error>& error() const { return error_; }

    const CatalogKeys& keys() const { return keys_; }

    void refuse(std::string cause) {
        if (!error_) error_ = json::Error{path(), std::move(cause)};
    }

    // Steps into a field if it is there. `leave` steps out.
    const Value* enter(const Value& object, std::string_view name) {
        known_.push_back(name);
        const auto found = object.find(std::string{name});
        return found != object.end() && step({name}) ? &*found : nullptr;
    }
    const Value* enter(const Value& list, std::size_t index) {
        return step({{}, index}) ? &list[index] : nullptr;
    }
    void leave() { steps_.pop_back(); }

    // Lets the present object have a field that is not read now.
    void allow(std::string_view name) { known_.push_back(name); }

    Deferred defer(const Value& in) const { return {.read = &in, .path = steps_}; }

    // Goes back to a part that was deferred, if the file has it.
    void resume(const Deferred& part, FunctionRef<void(const Value&)> read) {
        if (part.read == nullptr || error_) return;
        const std::vector<PathStep> outer = std::exchange(steps_, part.path);
        read(*part.read);
        steps_ = outer;
    }

    void read_object(const Deferred& part, FunctionRef<void(const Value&)> read_fields) {
        resume(part, [&](const Value& in) {
            const std::size_t begun = begin_object(in);
            read_fields(in);
            if (part.has_other_fields) known_.resize(begun);
            else end_object(in, begun);
        });
    }

    void for_each_element(const Value& in, std::size_t capacity,
                          FunctionRef<void(const Value&, std::size_t)> visitor) {
        for (std::size_t i = 0, count = begin_list(in, capacity); i < count; ++i) {
            const Value* part = enter(in, i);
            if (part == nullptr) return;
            visitor(*part, i);
            leave();
        }
    }

    // Returns what `end_object` needs to know which fields were asked for.
    std::size_t begin_object(const Value& in) {
        if (!in.is_object()) expected("an object", in);
        return known_.size();
    }
    void end_object(const Value& in, std::size_t begun) {
        const Names known = Names{known_}.subspan(begun);
        for (auto field = in.begin(); !error_ && field != in.end(); ++field)
            index_in(known, field.key(), "field");
        known_.resize(begun);
    }

    std::size_t begin_list(const Value& in, std::size_t capacity) {
        if (!in.is_array()) expected("a list", in);
        else if (in.size() > capacity)
            refuse(fmt::format("it has {} entries, and there is room for {}", in.size(), capacity));
        return error_ ? 0 : in.size();
    }

    // Steps into the one field of `{"Tag": ...}`, and says which tag it is.
    const Value* enter_tagged(const Value& in, Names tags, std::size_t& index) {
        if (!in.is_object() || in.size() != 1) expected("an object with one field, named for its type", in);
        if (!error_) index = index_in(tags, in.begin().key(), "type");
        return !error_ && step({tags[index]}) ? &in.front() : nullptr;
    }

    static bool is_null(const Value& in) { return in.is_null(); }

    bool read_bool(const Value& in) {
        if (!in.is_boolean()) expected("true or false", in);
        return in.is_boolean() && in.get<bool>();
    }

    // Text that is not UTF-8 is {"bytes": [...]}.
    std::string read_text(const Value& in) {
        if (in.is_string()) return in.get_ref<const std::string&>();
        std::string text;
        if (!in.is_object() || in.size() != 1 || in.begin().key() != "bytes") expected("a string", in);
        else
            for_each_element(in.front(), SIZE_MAX, [&](const Value& byte, std::size_t) {
                text += static_cast<char>(read_whole(byte, 0, UINT8_MAX));
            });
        return text;
    }

    std::size_t read_name(const Value& in, Names names) {
        const std::string name = read_text(in);
        return error_ ? 0 : index_in(names, name, "name");
    }

    std::size_t read_key(const Value& in, bool ability) {
        keys_.expect_catalog();
        const std::string key = read_text(in);
        const std::size_t index = keys_.find(keys_.catalog, ability, key);
        if (index == (ability ? AbilityID::none : DefinitionID::none))
            refuse(fmt::format("the catalog has no {} '{}'", ability ? "ability" : "card", printable(key)));
        return index;
    }

    // Gives the number's two's complement.
    std::uint64_t read_whole(const Value& in, std::int64_t least, std::uint64_t most) {
        const std::optional<Whole> whole = whole_of(in);
        if (whole && whole->size <= (whole->negative ? magnitude_of(least) : most))
            return whole->negative ? 0 - whole->size : whole->size;
        expected(fmt::format("a whole number from {} to {}", least, most), in);
        return 0;
    }

    double read_real(const Value& in, double largest) {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        if (in.is_number() && std::abs(in.get<double>()) <= largest) return in.get<double>();
        const std::string word = in.is_string() ? read_text(in) : std::string{};
        if (word == "Infinity" || word == "-Infinity") return word.front() == '-' ? -infinity : infinity;
        if (word == "NaN") return std::numeric_limits<double>::quiet_NaN();
        expected(fmt::format("a number no larger than {}", largest), in);
        return 0;
    }

    void note(Highest& highest, std::size_t index) const {
        if (index >= highest.end) highest = {index + 1, path()};
    }

private:
    struct Whole {
        bool negative;
        std::uint64_t size;
    };

    bool step(PathStep next) {
        if (steps_.size() >= depth_) refuse(fmt::format("it is nested deeper than the limit of {}", depth_));
        if (!error_) steps_.push_back(next);
        return !error_;
    }

    std::string path() const {
        std::string text;
        for (const PathStep& part : steps_) {
            if (part.name.empty()) text.append("[").append(std::to_string(part.index)).append("]");
            else text.append(text.empty() ? "" : ".").append(part.name);
        }
        return text;
    }

    void expected(std::string_view wanted, const Value& in) {
        const std::string found = in.is_object() ? "an object"
                                  : in.is_array()
                                      ? "a list"
                                      : printable(in.dump(-1, ' ', true, Value::error_handler_t::replace));
        refuse(fmt::format("expected {}, but found {}", wanted, found));
    }

    std::size_t index_in(Names names, std::string_view name, std::string_view what) {
        for (std::size_t i = 0; i < names.size(); ++i)
            if (names[i] == name) return i;
        std::string known;
        for (const std::string_view other : names) known.append(known.empty() ? "" : ", ").append(other);
        refuse(fmt::format("unknown {} '{}' (known: {})", what, printable(name),
                           names.empty() ? "none" : printable(known, 240)));
        return 0;
    }

    static std::optional<Whole> whole_of(const Value& in) {
        if (in.is_number_unsigned()) return Whole{false, in.get<std::uint64_t>()};
        if (in.is_number_integer())
            return Whole{in.get<std::int64_t>() < 0, magnitude_of(in.get<std::int64_t>())};
        if (in.is_number_float()) {
            const double size = std::abs(in.get<double>());
            if (size != std::floor(size) || size > static_cast<double>(largest_safe_number))
                return std::nullopt;
            return Whole{in.get<double>() < 0, static_cast<std::uint64_t>(size)};
        }
        if (!in.is_string()) return std::nullopt;
        const std::string& text = in.get_ref<const std::string&>();
        Whole whole{text.starts_with('-'), 0};
        const char* const end = text.data() + text.size();
        const auto parsed = std::from_chars(text.data() + (whole.negative ? 1 : 0), end, whole.size);
        if (parsed.ec != std::errc{} || parsed.ptr != end) return std::nullopt;
        return whole;
    }

    CatalogKeys keys_;
    std::size_t depth_;
    std::vector<PathStep> steps_;
    std::vector<std::string_view> known_;
    std::optional<json::Error> error_;
};

}  // namespace riffle::detail
