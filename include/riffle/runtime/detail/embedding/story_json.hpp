#pragma once

#include <riffle/json/value.hpp>
#include <riffle/runtime/story.hpp>
#include <riffle/text/layout.hpp>

#include <array>
#include <cstddef>

namespace riffle::detail::runtime {

inline json::Value story_json(const Story& story) {
    constexpr std::array kinds{"heading", "action", "effect", "step"};
    json::Value lines = json::Value::array();
    for (const Line& line : sentences_of(story)) {
        json::Value& told = lines.emplace_back();
        told["kind"] = kinds.at(static_cast<std::size_t>(line.kind));
        told["text"] = render(line.text, false);
    }
    return lines;
}

}  // namespace riffle::detail::runtime
