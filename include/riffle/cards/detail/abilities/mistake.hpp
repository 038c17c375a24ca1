#pragma once

#include <riffle/cards/detail/abilities/printer.hpp>

#include <initializer_list>
#include <optional>
#include <string>

namespace riffle::detail {

// Why a tree makes no sense: the word at fault, and what to write instead.
struct Mistake {
    const Node* at;
    std::string text;
};

// Keeps the first mistake that a series of checks finds.
class Mistakes {
public:
    explicit Mistakes(Printer::CardKeys key_of) : printer_{key_of} {}

    const std::optional<Mistake>& first() const { return first_; }

    // While one of these lives, nothing counts as a mistake: the checker is only looking ahead.
    class Hush {
    public:
        explicit Hush(Mistakes& mistakes) : mistakes_{mistakes} { ++mistakes_.hushed_; }
        Hush(const Hush&) = delete;
        Hush& operator=(const Hush&) = delete;
        ~Hush() { --mistakes_.hushed_; }

    private:
        Mistakes& mistakes_;
    };

    bool hushed() const { return hushed_ > 0; }

    // Each `{}` in `text` is one of `details`; `{word}` is the word at fault, and `{part}` the text of
    // `part`.
    RIFFLE_DETAIL_COLD void add(const Node& at, std::string_view text, const Node* part = nullptr,
                                std::initializer_list<std::string_view> details = {}) {
        if (first_ || hushed()) return;
        std::string& out = first_.emplace(Mistake{&at, {}}).text;
        const auto* detail = details.begin();
        for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
            const std::size_t close = text.find('}', open);
            const std::string_view name = text.substr(open + 1, close - open - 1);
            out += text.substr(0, open);
            if (name.empty()) out += *detail++;
            else out.append("`").append(printer_.word(name == "word" ? at : *part)) += '`';
            text.remove_prefix(close + 1);
        }
        out += text;
    }

private:
    Printer printer_;
    std::optional<Mistake> first_;
    int hushed_ = 0;
};

}  // namespace riffle::detail
