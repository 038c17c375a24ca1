#pragma once

#include <riffle/json/text.hpp>
#include <riffle/json/value.hpp>

#include <fmt/format.h>

#include <string>

namespace riffle::detail {

// The first place at which two documents differ, in words.
inline std::string first_difference(const json::Value& a, const json::Value& b,
                                    const std::string& path = {}) {
    if (a.is_object() && b.is_object()) {
        for (auto field = a.begin(); field != a.end(); ++field)
            if (b.contains(field.key()) && b[field.key()] != *field)
                return first_difference(*field, b[field.key()], path + '.' + field.key());
    } else if (a.is_array() && b.is_array() && a.size() == b.size()) {
        for (std::size_t i = 0; i < a.size(); ++i)
            if (a[i] != b[i]) return first_difference(a[i], b[i], fmt::format("{}[{}]", path, i));
    }
    if (a == b) return "a field that is not saved differs";
    return fmt::format("{} is {} in one and {} in the other", path.empty() ? "it" : path.substr(1),
                       printable(a.dump(), 200), printable(b.dump(), 200));
}

}  // namespace riffle::detail
