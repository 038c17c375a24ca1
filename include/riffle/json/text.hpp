#pragma once

#include <riffle/json/value.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace riffle {

namespace detail {

// Builds a value as nlohmann's parser does, but within limits, and refusing a key that comes twice.
class JsonBuilder {
public:
    using Value = json::Value;

    JsonBuilder(std::string_view text, const json::Limits& limits, Value& root, json::Error& error)
        : text_{text}, limits_{limits}, root_{root}, error_{error} {}

    bool null() { return add(nullptr) != nullptr; }
    bool boolean(bool value) { return add(value) != nullptr; }
    bool number_integer(Value::number_integer_t value) { return add(value) != nullptr; }
    bool number_unsigned(Value::number_unsigned_t value) { return add(value) != nullptr; }
    bool number_float(double value, const std::string& /*spelling*/) { return add(value) != nullptr; }
    bool string(std::string& value) { return add(std::move(value)) != nullptr; }
    static bool binary(Value::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Value::object()); }
    bool start_array(std::size_t /*size*/) { return open(Value::array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        if (open_.back()->contains(name))
            return refuse(fmt::format("the field '{}' is given twice", printable(name)));
        key_ = std::move(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Value::exception& problem) {
        const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
        error_.path = fmt::format("line {}, column {}", std::count(before.begin(), before.end(), '\n') + 1,
                                  before.size() - (before.rfind('\n') + 1) + 1);
        if (position > text_.size()) return refuse("the text ends too soon, so it may have been cut short");
        const std::string_view what = problem.what();
        const std::size_t dash = what.find(" - ");
        return refuse(
            "this is not JSON: " +
            printable(what.substr(dash != std::string_view::npos ? dash + 3 : what.find(' ') + 1), 160));
    }

private:
    bool refuse(std::string cause) {
        error_.cause = std::move(cause);
        return false;
    }

    Value* add(Value value) {
        if (++values_ > limits_.values) {
            refuse(fmt::format("the text holds more than the limit of {} values", limits_.values));
            return nullptr;
        }
        if (open_.empty()) return &(root_ = std::move(value));
        Value& parent = *open_.back();
        if (parent.is_object()) return &(parent[key_] = std::move(value));
        parent.push_back(std::move(value));
        return &parent.back();
    }

    bool open(Value container) {
        if (open_.size() >= limits_.depth)
            return refuse(fmt::format("the text is nested deeper than the limit of {}", limits_.depth));
        open_.push_back(add(std::move(container)));
        return open_.back() != nullptr;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    const json::Limits& limits_;
    Value& root_;
    json::Error& error_;
    std::vector<Value*> open_;
    std::string key_;
    std::size_t values_ = 0;
};

inline std::string json_line(const json::Value& value) {
    return value.dump(-1, ' ', false, json::Value::error_handler_t::replace);
}

inline void lay_out(std::string& out, const json::Value& value, std::size_t depth) {
    const bool is_object = value.is_object();
    if (value.empty() || !(is_object ? depth < 3 : value.is_array() && value.front().is_object())) {
        out += json_line(value);
        return;
    }
    out += is_object ? '{' : '[';
    for (auto part = value.begin(); part != value.end(); ++part) {
        out.append(part == value.begin() ? "\n" : ",\n").append(2 * depth + 2, ' ');
        if (is_object) lay_out(out.append(json_line(part.key())).append(": "), *part, depth + 1);
        else out += json_line(*part);
    }
    out.append("\n").append(2 * depth, ' ').append(is_object ? "}" : "]");
}

}  // namespace detail

namespace json {

/// Reads JSON text from anywhere, within limits. It never throws for bad input.
inline Result<Value, Error> parse(std::string_view text, const Limits& limits = {}) {
    if (text.size() > limits.bytes)
        return Error{{}, fmt::format("the text is larger than the limit of {} bytes", limits.bytes)};
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return Error{{}, "the text is empty"};
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        return Error{{}, "the text is UTF-16. Save it as UTF-8"};
    if (text.find('\0') != std::string_view::npos)
        return Error{{}, "the text holds a zero byte, so it is damaged, binary, or not UTF-8"};
    Value root;
    Error error;
    detail::JsonBuilder builder{text, limits, root, error};
    if (!Value::sax_parse(text.data(), text.data() + text.size(), &builder, Value::input_format_t::json, true,
                          limits.comments))
        return error;
    return root;
}

/// A value as text for people and for diffs, with a line for each card and each move.
inline std::string pretty(const Value& value) {
    std::string out;
    detail::lay_out(out, value, 0);
    return out + '\n';
}

}  // namespace json

}  // namespace riffle
