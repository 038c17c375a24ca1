#pragma once

#include <riffle/decks/detail/json_list.ipp>
#include <riffle/decks/detail/text_list.ipp>
#include <riffle/decks/reader.hpp>
#include <riffle/json/detail/utf8_path.hpp>

#include <fmt/format.h>

#include <filesystem>

namespace riffle::detail::lists {

// A colon may also follow a drive letter, or be part of either name: the longest file that exists wins.
inline std::size_t end_of_file_name(const std::string& argument) {
    std::error_code error;
    for (std::size_t end = argument.size(); end != std::string::npos && end > 0;
         end = argument.rfind(':', end - 1))
        if (std::filesystem::exists(path_named(argument.substr(0, end)), error)) return end;
    return argument.size();
}

inline void check_size(const Reader& reader, const List& list, Words title_lines, Problems& problems) {
    const int size = copies_in(list.cards);
    if (!list.counted || (size >= reader.least && size <= reader.most)) return;
    std::string message = fmt::format("the deck has {}, and needs ", text::counted(size, "card"));
    message += reader.least == reader.most ? fmt::format("exactly {}", reader.most)
                                           : fmt::format("{} to {}", reader.least, reader.most);
    if (size < reader.least && !title_lines.empty())
        message += fmt::format(" (taken as a title, for want of a count: line{} {})",
                               title_lines.size() == 1 ? "" : "s", text::joined(title_lines));
    problems.push_back(
        {list.file, list.cards.empty() ? 0 : list.cards.back().line, Cause::wrong_size, message});
}

}  // namespace riffle::detail::lists

namespace riffle::decks {

std::optional<List> Reader::load(const std::string& argument, std::vector<Problem>& problems) const {
    if (detail::lists::is_carried(argument)) {
        const std::string name = argument.substr(0, argument.find('\0'));
        return read(std::string_view{argument}.substr(name.size() + 1), name, problems);
    }
    const std::size_t end = detail::lists::end_of_file_name(argument);
    const std::string file = argument.substr(0, end);
    const auto bytes = read_file(file, detail::lists::most_bytes, problems);
    if (!bytes) return std::nullopt;
    return read(*bytes, file, problems, argument.substr((std::min)(end + 1, argument.size())));
}

std::optional<List> Reader::read(std::string_view bytes, const std::string& file,
                                 std::vector<Problem>& problems, std::string_view name) const {
    namespace lists = detail::lists;
    const auto source = decode(bytes, lists::most_bytes, file, problems);
    if (!source) return std::nullopt;
    List list{.file = file, .name = detail::name_of_path(detail::path_named(file).stem())};
    if (lists::is_json(*source, file)) {
        if (!lists::JsonList{*this, list, problems}.read(*source, name)) return std::nullopt;
        lists::check_size(*this, list, {}, problems);
        return list;
    }

    const auto refuse = [&](Cause cause, const std::string& why) {
        problems.push_back({file, 0, cause, why});
        return std::nullopt;
    };
    if (!name.empty())
        return refuse(Cause::unknown_deck,
                      "a text list holds one deck; leave out " + text::quote(':' + std::string{name}));
    const auto line_ends = static_cast<std::size_t>(std::count(source->begin(), source->end(), '\n'));
    if (line_ends + (source->ends_with('\n') ? 0 : 1) > lists::most_lines)
        return refuse(Cause::too_large,
                      fmt::format("the list is past the limit of {} lines", lists::most_lines));
    lists::TextList lines{*this, list, problems};
    lines.read(*source);
    lists::check_size(*this, list, lines.title_lines, problems);
    return list;
}

}  // namespace riffle::decks
