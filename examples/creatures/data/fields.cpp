#include "creatures/data/fields.hpp"

#include "creatures/data/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace creatures {
namespace {

using Json = riffle::json::Value;

std::string field_key(std::string_view key) {
    std::string plain = text::lower(key);
    std::erase_if(plain, [](char c) { return c == '_' || c == '-' || c == ' '; });
    return plain;
}

std::string scalar_text(const Json& value) {
    if (value.is_string()) return text::tidy(value.get_ref<const std::string&>());
    return value.is_number() ? value.dump() : std::string{};
}

bool holds_rules(const std::string& name, const Json& value) {
    const std::string key = field_key(name);
    if (value.empty() || (value.is_string() && scalar_text(value).empty()) || key.starts_with("flavo"))
        return false;
    for (const std::string_view word : {"text", "rule", "effect", "abilit", "trait", "power", "attack"})
        if (key.find(word) != std::string::npos) return true;
    for (auto part = value.begin(); value.is_structured() && part != value.end(); ++part)
        if (holds_rules(value.is_object() ? part.key() : "", *part)) return true;
    return false;
}

}  // namespace

std::string in_brief(const Json& value) {
    if (value.is_array()) return "a list";
    if (value.is_object()) return "an object";
    return value.is_string() ? text::quote(scalar_text(value)) : value.dump();
}

const Json* Fields::find(std::string_view name) const {
    if (const auto exact = object_->find(std::string{name}); exact != object_->end()) return &*exact;
    const std::string wanted = field_key(name);
    for (auto field = object_->begin(); object_->is_object() && field != object_->end(); ++field)
        if (field.key().size() >= wanted.size() && field_key(field.key()) == wanted) return &*field;
    return nullptr;
}

bool Fields::has(std::string_view name) const {
    const Json* value = find(name);
    return value != nullptr && !value->is_null();
}

std::string Fields::string(std::string_view name, Need need) {
    const Json* value = get(name, need);
    if (value == nullptr) return {};
    std::string tidied = scalar_text(*value);
    if (!value->is_string() && !value->is_number()) refuse(name, "expected text, found " + in_brief(*value));
    else if (tidied.empty() && need == required) refuse(name, "it is empty");
    return tidied;
}

std::optional<int> Fields::number(std::string_view name, Need need, int least, int most) {
    const Json* value = get(name, need);
    if (value == nullptr) return std::nullopt;
    const auto read = text::whole_number(scalar_text(*value), most);
    if (read && *read >= least) return read;
    refuse(name,
           fmt::format("expected a whole number from {} to {}, found {}", least, most, in_brief(*value)));
    return std::nullopt;
}

std::vector<std::string> Fields::strings(std::string_view name, Need need) {
    std::vector<std::string> found;
    for (const Json* item : list(name, need, Json::value_t::string, "strings"))
        found.push_back(scalar_text(*item));
    return found;
}

std::vector<Fields> Fields::objects(std::string_view name, Need need) {
    std::vector<Fields> found;
    for (const Json* item : list(name, need, Json::value_t::object, "objects")) {
        Fields inner(*item, *flaws_);
        inner.path_ = fmt::format("{}{}[{}].", path_, name, found.size());
        found.push_back(std::move(inner));
    }
    return found;
}

void Fields::refuse(std::string_view name, std::string_view why) {
    flaws_->push_back(fmt::format("field {}: {}", text::quote(path_ + std::string{name}), why));
}

void Fields::refuse_other_rules(std::initializer_list<std::string_view> read) {
    for (auto field = object_->begin(); field != object_->end(); ++field)
        if (std::find(read.begin(), read.end(), field_key(field.key())) == read.end() &&
            holds_rules(field.key(), *field))
            refuse(field.key(), "it has rules that are not read");
}

const Json* Fields::get(std::string_view name, Need need) {
    const Json* value = find(name);
    if (value != nullptr && !value->is_null()) return value;
    if (need == required) refuse(name, value == nullptr ? "it is missing" : "it is null");
    return nullptr;
}

std::vector<const Json*> Fields::list(std::string_view name, Need need, Json::value_t kind,
                                      std::string_view expected) {
    const Json* value = get(name, need);
    if (value == nullptr) return {};
    if (!value->is_array()) {
        refuse(name, fmt::format("expected a list of {}, found {}", expected, in_brief(*value)));
        return {};
    }
    std::vector<const Json*> items;
    for (const Json& item : *value) {
        if (item.type() != kind) {
            refuse(name, fmt::format("expected only {} in the list, found {}", expected, in_brief(item)));
            return {};
        }
        items.push_back(&item);
    }
    if (items.empty() && need == required) refuse(name, "it is empty");
    return items;
}

}  // namespace creatures
