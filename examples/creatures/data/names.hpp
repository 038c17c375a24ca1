#pragma once

#include "creatures/data/type.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace creatures {

/// What all spellings of a name share: no case, accents, spaces or punctuation, and symbols as letters.
[[nodiscard]] std::string name_key(std::string_view name);

/// Whether two strings spell one name, as `Nidoran ♂` and `nidoran-m` do.
[[nodiscard]] bool same_name(std::string_view a, std::string_view b);

/// A name less a closing subtitle in brackets, which is no part of it under the rules.
[[nodiscard]] std::string_view without_subtitle(std::string_view name);

/// A name less its subtitle and its gender sign, which lists often leave off.
[[nodiscard]] std::string_view short_name(std::string_view name);

/// Orders ids as people do, with `set-9` before `set-10`.
[[nodiscard]] bool natural_less(std::string_view a, std::string_view b);

/// The type that a word such as `Water` or a symbol such as `{W}` names.
[[nodiscard]] std::optional<Type> type_named(std::string_view word);

}  // namespace creatures
