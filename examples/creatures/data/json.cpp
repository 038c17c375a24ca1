#include "creatures/data/json.hpp"

#include "creatures/data/limits.hpp"
#include "creatures/data/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <istream>
#include <set>
#include <utility>

namespace creatures {
namespace {

std::string field_key(std::string_view key) {
    std::string plain = text::lower(key);
    std::erase_if(plain, [](char c) { return c == '_' || c == '-' || c == ' '; });
    return plain;
}

// Feeds the parser, and so knows how far it has come.
class JsonSource : public std::streambuf {
public:
    explicit JsonSource(std::string& source) : counted_(source.data()) {
        setg(source.data(), source.data(), source.data() + source.size());
    }

    int line() {
        // The parser has read one character past a number, which may be the line's end.
        for (; gptr() - counted_ > 1; ++counted_) {
            if (*counted_ == '\n') ++line_;
        }
        return line_;
    }

private:
    const char* counted_;
    int line_ = 1;
};

// Receives nlohmann's SAX events; returning false stops the parser at once.
class JsonBuilder {
public:
    JsonBuilder(JsonSource& source, const std::string& file, Problems& problems)
        : source_(source), file_(file), problems_(problems), open_(1) {}

    bool null() { return add(Json::Kind::null, "null"); }
    bool boolean(bool value) { return add(Json::Kind::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return add(Json::Kind::number, std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Json::Kind::number, std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& written) {
        return add(Json::Kind::number, written);
    }
    bool string(std::string& value) { return add(Json::Kind::string, value); }
    static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Json::Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Json::Kind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        key_ = name;
        if (open_.back().keys.size() == limits::json_fields) {
            return fail(Cause::too_large,
                        fmt::format("the object is past the limit of {} fields", limits::json_fields));
        }
        return open_.back().keys.insert(field_key(name)).second ||
               fail(Cause::bad_field, "it is given twice");
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
        // Keep the parser's diagnosis, without its error code, position or echo of the input.
        std::string_view why = error.what();
        const std::size_t dash = why.find(" - ");
        why.remove_prefix(dash != std::string_view::npos ? dash + 3 : why.find("] ") + 2);
        why = why.substr(0, std::min(why.find("; last read"), why.find(" parsing '")));
        return fail(Cause::syntax, fmt::format("this is not valid JSON: {}", why));
    }

    Json take_root() { return std::move(open_.front().value.items.front()); }

private:
    struct Open {
        Json value;
        std::set<std::string> keys;
    };

    bool add(Json::Kind kind, std::string written) {
        if (++values_ > limits::json_values) {
            return fail(Cause::too_large,
                        fmt::format("the file is past the limit of {} values", limits::json_values));
        }
        open_.back().value.items.push_back(
            {kind, source_.line(), std::exchange(key_, {}), std::move(written)});
        return true;
    }

    bool open(Json::Kind kind) {
        if (open_.size() > limits::json_depth) {
            return fail(Cause::too_large,
                        fmt::format("nesting is past the limit of {} levels", limits::json_depth));
        }
        if (!add(kind, {})) return false;
        std::vector<Json>& siblings = open_.back().value.items;
        Open opened{std::move(siblings.back()), {}};
        siblings.pop_back();
        open_.push_back(std::move(opened));
        return true;
    }

    bool close() {
        Json closed = std::move(open_.back().value);
        open_.pop_back();
        open_.back().value.items.push_back(std::move(closed));
        return true;
    }

    bool fail(Cause cause, const std::string& why) {
        std::string record;
        std::string field = key_;
        for (auto level = open_.rbegin(); level != open_.rend() && record.empty(); ++level) {
            if (const Json* id = level->value.find("id")) {
                record = fmt::format("in {}: ", text::quote(id->text));
            } else if (field.empty()) {
                field = level->value.key;
            }
        }
        if (!field.empty()) field = fmt::format("field {}: ", text::quote(field));
        problems_.push_back({file_, source_.line(), cause, record + field + why});
        return false;
    }

    JsonSource& source_;
    const std::string& file_;
    Problems& problems_;
    std::vector<Open> open_;
    std::string key_;
    std::size_t values_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view name) const {
    if (kind != Kind::object) return nullptr;
    for (const Json& member : items) {
        if (member.key == name) return &member;
    }
    const std::string wanted = field_key(name);
    for (const Json& member : items) {
        if (field_key(member.key) == wanted) return &member;
    }
    return nullptr;
}

std::span<const Json> Json::records() const {
    const Json* data = find("id") == nullptr ? find("data") : nullptr;
    const Json& content = data != nullptr ? *data : *this;
    return content.kind == Kind::array ? std::span(content.items) : std::span(&content, 1);
}

std::string Json::describe() const {
    if (kind == Kind::array) return "a list";
    if (kind == Kind::object) return "an object";
    return kind == Kind::string || text.size() > 20 ? text::quote(text) : text;
}

std::optional<Json> parse_json(std::string source, const std::string& file, Problems& problems) {
    if (source.find_first_not_of(" \t\n") == std::string::npos) {
        problems.push_back({file, 0, Cause::syntax, "the file is empty"});
        return std::nullopt;
    }
    JsonSource buffer(source);
    std::istream stream(&buffer);
    JsonBuilder builder(buffer, file, problems);
    if (!nlohmann::json::sax_parse(stream, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                                   /*ignore_comments=*/true)) {
        return std::nullopt;
    }
    return builder.take_root();
}

}  // namespace creatures
