#pragma once

#include "creatures/data/json.hpp"
#include "creatures/data/problem.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// Reads an object's fields; a bad one becomes a problem that names it and reads as empty.
class Fields {
public:
    /// Whether a field must be there.
    enum Need { optional, required };

    /// Messages open with `subject`, such as `card base1-4`.
    Fields(const Json& object, std::string subject, const std::string& file, Problems& problems);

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

    /// The line on which the object opens.
    [[nodiscard]] int line() const { return object_->line; }

    /// The field as it was written, or null.
    [[nodiscard]] const Json* find(std::string_view name) const { return object_->find(name); }

private:
    const Json* get(std::string_view name, Need need);
    std::vector<const Json*> list(std::string_view name, Need need, Json::Kind kind,
                                  std::string_view expected);

    const Json* object_;
    std::string subject_;
    std::string path_;
    const std::string* file_;
    Problems* problems_;
};

}  // namespace creatures
