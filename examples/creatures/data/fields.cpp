#include "creatures/data/fields.hpp"

#include "creatures/data/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace creatures {

Fields::Fields(const Json& object, std::string subject, const std::string& file, Problems& problems)
    : object_(&object), subject_(std::move(subject)), file_(&file), problems_(&problems) {}

bool Fields::has(std::string_view name) const {
    const Json* value = find(name);
    return value != nullptr && value->kind != Json::Kind::null;
}

std::string Fields::string(std::string_view name, Need need) {
    const Json* value = get(name, need);
    if (value == nullptr) return {};
    if (value->kind != Json::Kind::string && value->kind != Json::Kind::number) {
        refuse(name, "expected text, found " + value->describe());
        return {};
    }
    std::string tidied = text::tidy(value->text);
    if (tidied.empty() && need == required) refuse(name, "it is empty");
    return tidied;
}

std::optional<int> Fields::number(std::string_view name, Need need, int least, int most) {
    const Json* value = get(name, need);
    if (value == nullptr) return std::nullopt;
    const auto read = text::whole_number(text::tidy(value->text), most);
    if (read && *read >= least) return read;
    refuse(name,
           fmt::format("expected a whole number from {} to {}, found {}", least, most, value->describe()));
    return std::nullopt;
}

std::vector<std::string> Fields::strings(std::string_view name, Need need) {
    std::vector<std::string> found;
    for (const Json* item : list(name, need, Json::Kind::string, "strings"))
        found.push_back(text::tidy(item->text));
    return found;
}

std::vector<Fields> Fields::objects(std::string_view name, Need need) {
    std::vector<Fields> found;
    for (const Json* item : list(name, need, Json::Kind::object, "objects")) {
        Fields inner(*item, subject_, *file_, *problems_);
        inner.path_ = fmt::format("{}{}[{}].", path_, name, found.size());
        found.push_back(std::move(inner));
    }
    return found;
}

void Fields::refuse(std::string_view name, std::string_view why) {
    const Json* value = find(name);
    problems_->push_back({*file_, value != nullptr ? value->line : line(), Cause::bad_field,
                          fmt::format("{}: field \"{}{}\": {}", subject_, path_, name, why)});
}

const Json* Fields::get(std::string_view name, Need need) {
    if (has(name)) return find(name);
    if (need == required) refuse(name, find(name) == nullptr ? "it is missing" : "it is null");
    return nullptr;
}

std::vector<const Json*> Fields::list(std::string_view name, Need need, Json::Kind kind,
                                      std::string_view expected) {
    const Json* value = get(name, need);
    if (value == nullptr) return {};
    if (value->kind != Json::Kind::array) {
        refuse(name, fmt::format("expected a list of {}, found {}", expected, value->describe()));
        return {};
    }
    std::vector<const Json*> items;
    for (const Json& item : value->items) {
        if (item.kind != kind) {
            refuse(name, fmt::format("expected only {} in the list, found {}", expected, item.describe()));
            return {};
        }
        items.push_back(&item);
    }
    if (items.empty() && need == required) refuse(name, "it is empty");
    return items;
}

}  // namespace creatures
