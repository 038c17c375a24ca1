#pragma once

#include <riffle/json/value.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// Reads a JSON object's fields, whatever the case and underscores of their keys. A bad one reads as empty,
/// and adds a flaw that names it.
class Fields {
public:
    /// Whether a field must be there.
    enum Need { optional, required };

    Fields(const riffle::json::Value& object, std::vector<std::string>& flaws)
        : object_{&object}, flaws_{&flaws} {}

    /// Whether the field is there and not null.
    [[nodiscard]] bool has(std::string_view name) const;

    /// A string or a number, tidied; a required one may not be empty.
    std::string string(std::string_view name, Need need);

    /// A whole number in a range, which may be written as a string.
    std::optional<int> number(std::string_view name, Need need, int least, int most);

    /// A list of strings, tidied.
    std::vector<std::string> strings(std::string_view name, Need need);

    /// A list of objects.
    std::vector<Fields> objects(std::string_view name, Need need);

    /// Reports what is wrong with a field.
    void refuse(std::string_view name, std::string_view why);

    /// Reports each field that looks as if it held rules, apart from those that are `read`.
    void refuse_other_rules(std::initializer_list<std::string_view> read);

    /// The field as it was written, or null.
    [[nodiscard]] const riffle::json::Value* find(std::string_view name) const;

private:
    const riffle::json::Value* get(std::string_view name, Need need);
    std::vector<const riffle::json::Value*>
    list(std::string_view name, Need need, riffle::json::Value::value_t kind, std::string_view expected);

    const riffle::json::Value* object_;
    std::vector<std::string>* flaws_;
    std::string path_;
};

/// A value in a few words, for a message.
[[nodiscard]] std::string in_brief(const riffle::json::Value& value);

}  // namespace creatures
