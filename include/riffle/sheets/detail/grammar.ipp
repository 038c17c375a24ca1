#pragma once

#include <riffle/sheets/detail/term.hpp>

#include <fmt/format.h>
#include <tao/pegtl.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace riffle::detail::sheets::grammar {

using namespace tao::pegtl;

// Matches nothing, and says what should have been here.
template <class Why>
struct Missing : success {};
template <class Rule, class Why>
using Needs = sor<Rule, Missing<Why>>;

// clang-format off
struct NoValue { static constexpr auto text = "a word, a number or a text in double quotes belongs here"; };
struct NoBracket { static constexpr auto text = "a comma or a closing bracket belongs here"; };
struct NoQuote { static constexpr auto text = "this text has no closing quotation mark"; };
struct NoSuffix { static constexpr auto text = "a word and its brackets belong after the dot, as in .up_to(2)"; };
struct NoEquals { static constexpr auto text = "write == to compare"; };
struct NoEnd {
    static constexpr auto text = "this does not go on from what is before it. Put a comma between steps, "
                                 "a semicolon between abilities, and close each bracket once";
};

struct Blank : sor<one<' ', '\t'>, utf8::one<0xA0, 0x202F>> {};
struct Gap : star<sor<Blank, one<'\n'>>> {};
struct Minus : sor<one<'-'>, utf8::one<0x2212, 0x2013>> {};
template <char... Letters>
struct Keyword : seq<istring<Letters...>, not_at<identifier_other>> {};

struct Name : identifier {};
struct Number : seq<plus<digit>, opt<one<'.'>, plus<digit>>> {};

struct Curly : utf8::one<0x201C, 0x201D, 0x201E> {};
struct Letter : utf8::any {};
struct Escaped : seq<one<'\\'>, at<one<'"', '\\'>>, Letter> {};
struct BeginText : success {};
template <class Open, class Close>
struct Quoted : seq<Open, BeginText, Needs<until<Close, sor<Escaped, Letter>>, NoQuote>> {};
struct Text : sor<Quoted<one<'"'>, one<'"'>>, Quoted<Curly, sor<Curly, one<'"'>>>> {};

struct Expression;
struct Items;
struct Deeper : success {};
struct Shallower : success {};
template <class Rule>
struct Nested : seq<Deeper, Gap, Needs<Rule, NoValue>, Shallower> {};

struct OpenCall : success {};
struct CloseCall : one<')'> {};
struct Arguments : seq<star<Blank>, one<'('>, OpenCall, Gap, sor<at<one<')'>>, Nested<Items>>, Gap,
                       Needs<CloseCall, NoBracket>> {};
struct Group : seq<one<'('>, Nested<Expression>, Gap, Needs<one<')'>, NoBracket>> {};
struct SuffixName : identifier {};
struct Suffix : seq<Gap, one<'.'>, at<identifier_first>, SuffixName, Needs<Arguments, NoSuffix>> {};
struct Postfix : seq<sor<Number, Text, Group, seq<Name, opt<Arguments>>>, star<Suffix>> {};

// A symbol waits among the terms until its last operand has been read.
template <class Rule, char... Spelling>
struct Symbol : Rule {};
template <char... Letters>
using Plain = Symbol<string<Letters...>, Letters...>;
template <std::size_t Operands>
struct Apply : success {};

template <class Operand, class... Symbols>
struct Chain : seq<Operand, star<Gap, sor<Symbols...>, Gap, Needs<Operand, NoValue>, Apply<2>>> {};

struct Prefix : sor<Symbol<sor<Keyword<'n', 'o', 't'>, one<'!'>>, 'n', 'o', 't'>, Symbol<Minus, '-'>, Plain<'+'>> {};
struct Unary : sor<seq<Prefix, Nested<Unary>, Apply<1>>, Postfix> {};
struct Product : Chain<Unary, Plain<'*'>, Plain<'/'>> {};
struct Sum : Chain<Product, Plain<'+'>, Symbol<Minus, '-'>> {};
struct Comparing : Chain<Sum, Plain<'=', '='>, Plain<'!', '='>, Plain<'<', '='>, Plain<'>', '='>, Plain<'<'>,
                         Plain<'>'>, seq<at<one<'='>>, Missing<NoEquals>>> {};
struct Joining : Chain<Comparing, Symbol<seq<one<'|'>, not_at<one<'|'>>>, '|'>> {};
struct BothOf : Chain<Joining, Symbol<sor<Keyword<'a', 'n', 'd'>, two<'&'>>, 'a', 'n', 'd'>> {};
struct Expression : Chain<BothOf, Symbol<sor<Keyword<'o', 'r'>, two<'|'>>, 'o', 'r'>> {};

struct CloseHead : success {};
struct Item : seq<Expression, opt<Gap, one<':'>, OpenCall, Nested<Items>, CloseHead>> {};
struct Items : seq<Item, star<Gap, one<','>, Gap, Needs<Item, NoValue>>> {};

struct OpenAbility : success {};
struct Between : star<sor<Blank, one<'\n', ';'>>> {};
struct OneAbility : seq<not_at<eof>, OpenAbility, Needs<Items, NoValue>, CloseHead, star<Blank>,
                        Needs<sor<eof, one<'\n', ';'>>, NoEnd>> {};
struct Cell : seq<Between, star<OneAbility, Between>> {};
// clang-format on

// No rule gives way once one of its actions has run, so a stack is all that it takes.
struct Terms {
    std::string_view cell;
    std::vector<Term> stack{};
    std::vector<std::size_t> open{};  // Where each unfinished call is in the stack.
    std::size_t depth = 0;

    Span span_of(const auto& matched) const {
        return {static_cast<std::uint32_t>(matched.begin() - cell.data()),
                static_cast<std::uint32_t>(matched.end() - cell.data())};
    }

    void push(Term::Form form, std::string spelling, Span where) {
        stack.push_back({form, std::move(spelling), where, where});
    }

    Term pop() {
        Term top = std::move(stack.back());
        stack.pop_back();
        return top;
    }

    [[noreturn]] static void refuse_depth(Span where) {
        throw Slip{fmt::format("this is nested more than {} deep", deepest_nesting), where};
    }

    static void add_argument(Term& call, Term argument) {
        call.form = Term::Form::call;
        call.depth = (std::max)(call.depth, argument.depth + 1);
        call.whole = {(std::min)(call.whole.begin, argument.whole.begin),
                      (std::max)(call.whole.end, argument.whole.end)};
        if (call.depth > deepest_nesting) refuse_depth(call.name);
        call.arguments.push_back(std::move(argument));
    }

    void close(std::uint32_t end) {
        const auto call = stack.begin() + static_cast<std::ptrdiff_t>(open.back());
        open.pop_back();
        for (auto argument = call + 1; argument != stack.end(); ++argument)
            add_argument(*call, std::move(*argument));
        call->whole.end = (std::max)(call->whole.end, end);
        stack.erase(call + 1, stack.end());
    }
};

template <class Rule>
struct Build : nothing<Rule> {};

// An action that is given the place of its match.
#define RIFFLE_DETAIL_ON(...)                                                                                \
    struct Build<__VA_ARGS__> {                                                                              \
        static void apply(const auto& matched, Terms& terms) {                                               \
            on(terms.span_of(matched), terms);                                                               \
        }                                                                                                    \
        static void on([[maybe_unused]] Span here, [[maybe_unused]] Terms& terms)

// clang-format off
template <class Why> RIFFLE_DETAIL_ON(Missing<Why>) { throw Slip{Why::text, here}; }};
template <> RIFFLE_DETAIL_ON(Deeper) { if (++terms.depth > deepest_nesting) Terms::refuse_depth(here); }};
template <> RIFFLE_DETAIL_ON(Shallower) { --terms.depth; }};
template <> RIFFLE_DETAIL_ON(Name) { terms.push(Term::Form::name, std::string{here.in(terms.cell)}, here); }};
template <> RIFFLE_DETAIL_ON(Number) { terms.push(Term::Form::number, std::string{here.in(terms.cell)}, here); }};
template <> RIFFLE_DETAIL_ON(BeginText) { terms.push(Term::Form::text, {}, here); }};
template <> RIFFLE_DETAIL_ON(Letter) { terms.stack.back().spelling += here.in(terms.cell); }};
template <> RIFFLE_DETAIL_ON(Text) { terms.stack.back().whole = terms.stack.back().name = here; }};
template <> RIFFLE_DETAIL_ON(CloseCall) { terms.close(here.end); }};
template <> RIFFLE_DETAIL_ON(CloseHead) { terms.close(0); }};

template <> RIFFLE_DETAIL_ON(OpenCall) {
    Term& call = terms.stack.back();
    if (call.form == Term::Form::number || call.form == Term::Form::text)
        throw Slip{"only a word can stand before a colon", call.whole};
    call.form = Term::Form::call;
    terms.open.push_back(terms.stack.size() - 1);
}};

template <> RIFFLE_DETAIL_ON(OpenAbility) {
    terms.open.push_back(terms.stack.size());
    terms.push(Term::Form::call, "steps", here);
}};

template <> RIFFLE_DETAIL_ON(SuffixName) {
    Term receiver = terms.pop();
    terms.push(Term::Form::call, '.' + std::string{here.in(terms.cell)}, here);
    Terms::add_argument(terms.stack.back(), std::move(receiver));
}};

template <class Rule, char... Spelling> RIFFLE_DETAIL_ON(Symbol<Rule, Spelling...>) {
    terms.push(Term::Form::call, {Spelling...}, here);
}};

template <std::size_t Operands> RIFFLE_DETAIL_ON(Apply<Operands>) {
    Term last = terms.pop();
    Term call = terms.pop();
    if (Operands == 2) Terms::add_argument(call, terms.pop());
    Terms::add_argument(call, std::move(last));
    terms.stack.push_back(std::move(call));
}};
// clang-format on

#undef RIFFLE_DETAIL_ON

}  // namespace riffle::detail::sheets::grammar

namespace riffle::detail::sheets {

std::vector<Term> parse_abilities(std::string_view cell) {
    if (cell.size() > longest_cell)
        throw Slip{fmt::format("this is past the limit of {} bytes", longest_cell)};
    grammar::Terms terms{cell};
    tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> input{cell.data(), cell.size(), ""};
    tao::pegtl::parse<grammar::Cell, grammar::Build>(input, terms);
    return std::move(terms.stack);
}

}  // namespace riffle::detail::sheets
