#pragma once

// Gives a tree back as text. Template arguments come first among the others, and an author's unnamed
// function, which has no text, is `own_function`.

#include <riffle/cards/detail/abilities/signature.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/function_ref.hpp>

#include <string>
#include <utility>

namespace riffle::detail {

class Printer {
public:
    using CardKeys = FunctionRef<std::string_view(DefinitionID)>;

    explicit Printer(CardKeys key_of) : key_of_{key_of} {}

    // A whole ability, whose parts need nothing around them.
    RIFFLE_DETAIL_COLD std::string ability(const Node& root) {
        const char* separator = "";
        write_list(root, 0, separator);
        return std::exchange(out_, {});
    }

    RIFFLE_DETAIL_COLD std::string word(const Node& node) {
        write(node, 0);
        return std::exchange(out_, {});
    }

    // How tightly an operator binds, as in C++. Zero for any other name.
    static int binding(std::string_view name) {
        if (name == "or") return 1;
        if (name == "and") return 2;
        if (name == "|") return 3;
        if (name == "==" || name == "!=" || name.starts_with('<') || name.starts_with('>')) return 4;
        if (name == "+" || name == "-") return 5;
        if (name == "*" || name == "/") return 6;
        return name == "not" ? 7 : 0;
    }

private:
    static constexpr int tightest = 8;

    RIFFLE_DETAIL_COLD void write(const Node& node, int outer) {
        const Signature signature{node.signature};
        if (node.op == Op::definition) {
            write_quoted(key_of_(DefinitionID{node.number}));
        } else if (node.op == Op::pool || (node.op == Op::constant && signature.result == "text")) {
            write_quoted(node.text);
        } else if (const int own = binding(signature.name); own != 0) {
            write_operator(node, signature.name, own, own < outer);
        } else {
            const bool follows = signature.name.starts_with('.');
            if (follows) write(node.parts[0], tightest);
            write_call(node, follows ? 1 : 0);
        }
        for (const Node& suffix : node.suffixes)
            if (!suffix.signature.empty()) write_call(suffix, 0);
    }

    RIFFLE_DETAIL_COLD void write_operator(const Node& node, std::string_view name, int own, bool bracketed) {
        if (bracketed) out_ += '(';
        if (node.parts.size() == 2) {
            write(node.parts[0], own);
            out_ += ' ';
        }
        out_.append(name) += ' ';
        write(node.parts.back(), own + 1);
        if (bracketed) out_ += ')';
    }

    RIFFLE_DETAIL_COLD void write_call(const Node& node, std::size_t first) {
        const Signature signature{node.signature};
        out_ += node.text.empty() ? signature.name : std::string_view{node.text};
        if (!signature.is_call() && node.types.empty()) return;
        out_ += '(';
        const char* separator = "";
        for (const std::string& type : node.types) out_.append(std::exchange(separator, ", ")) += type;
        write_list(node, first, separator);
        out_ += ')';
    }

    // A list needs no `steps(...)` in it.
    RIFFLE_DETAIL_COLD void write_list(const Node& node, std::size_t first, const char*& separator) {
        for (std::size_t i = first; i < node.parts.size(); ++i) {
            if (node.parts[i].op == Op::steps) {
                write_list(node.parts[i], 0, separator);
            } else {
                out_ += std::exchange(separator, ", ");
                write(node.parts[i], 0);
            }
        }
    }

    RIFFLE_DETAIL_COLD void write_quoted(std::string_view text) {
        out_ += '"';
        for (const char letter : text) {
            if (letter == '"' || letter == '\\') out_ += '\\';
            out_ += letter;
        }
        out_ += '"';
    }

    CardKeys key_of_;
    std::string out_;
};

}  // namespace riffle::detail
