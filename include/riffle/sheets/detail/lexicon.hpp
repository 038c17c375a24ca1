#pragma once

// A game's words as data, and what they make of a cell. It knows nothing of any game's type.

#include <riffle/cards/card_pool.hpp>
#include <riffle/cards/detail/abilities/signature.hpp>
#include <riffle/core/detail/function_ref.hpp>
#include <riffle/sheets/detail/term.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::detail::sheets {

using Tree = std::shared_ptr<const Node>;
using Names = std::span<const std::string_view>;

// What only a sheet's words give.
inline constexpr Kinds filter_kind = 1U << 20U, coin_kind = 1U << 21U, operation_kind = 1U << 22U;

// What an ability may name besides words. They throw a `Slip`.
struct Surroundings {
    FunctionRef<DefinitionID(const std::string&)> card;
    FunctionRef<CardPool(const std::string&)> pool;
};

// What a term has come to.
struct Value {
    Kinds kinds = 0;
    Tree tree{};
    std::vector<std::string> names{};      // If it is a bare name, or several with `|` between them.
    std::optional<int> number{};           // If it is written out.
    const std::string* text = nullptr;     // If it is in quotes. It lasts as long as the ability.
    std::string verb{};                    // For an operation, whose operand is its number or its names.
    Names enumerators{};                   // For a value of an enum.
    std::shared_ptr<const void> filter{};  // A `CardFilter`.
    bool shared = false;                   // That filter asks for a zone that is nobody's.
    std::string phrase{};
    Span where{};
    bool faulty = false;  // Its mistake has been told.
    const Surroundings* around = nullptr;

    Op op() const { return tree ? tree->meant().op : Op::constant; }
    bool is_called(std::string_view name) const;
};

using Values = std::span<const Value>;

// A parameter of a word.
struct Wanted {
    std::string_view kind;                 // As the reference shows it.
    std::string_view in_words{};           // For a message.
    Kinds kinds = 0;                       // It takes what gives any of these,
    Names names{};                         // or one of these names,
    bool (*fits)(const Value&) = nullptr;  // or else whatever passes this.
    bool optional = false;
    bool many = false;
};

// One form of a word. `make` gets the arguments of each parameter.
struct Entry {
    std::vector<Wanted> parameters;
    std::string phrase;
    std::function<Value(std::span<const Values>)> make;
    Kinds gives = 0;
    std::string name{};
    bool own = false;  // It is the game's.
};

// An ability that has been read.
struct Reading {
    Tree tree;
    std::string sentence;
};

class Lexicon {
public:
    Lexicon();
    ~Lexicon();
    Lexicon(const Lexicon&) = delete;
    Lexicon& operator=(const Lexicon&) = delete;

    // The game's first word of a name hides the library's.
    void add(std::string_view name, Entry entry);
    // From now on, words are the game's.
    void end_library() { own_ = true; }
    void rephrase(std::string_view name, std::string_view phrase);

    // The abilities in a cell, but for those with mistakes, which go to `slips`.
    [[nodiscard]] std::vector<Reading> read(std::string_view cell, const Surroundings& around,
                                            std::vector<Slip>& slips) const;
    [[nodiscard]] std::string reference() const;

private:
    friend class Interpreter;

    std::map<std::string, std::vector<Entry>> words_;  // By name, in lower case.
    std::map<std::string, std::string> phrases_;       // In place of the entries' own.
    bool own_ = false;
};

// Whether a value fits a parameter.
[[nodiscard]] bool takes(const Wanted& wanted, const Value& value);

using Make = Value (*)(const void* function, std::span<const Values> arguments);

// Takes over `function`. It is out of line, since every word would otherwise compile its own.
[[nodiscard]] Entry make_entry(std::initializer_list<Wanted> parameters, std::string_view phrase, Kinds gives,
                               Make make, void* function, void (*destroy)(void*));
// The tree that a builder holds, as a value.
[[nodiscard]] Value value_of(Node root, Kinds kinds);
// The steps of several values, as one tree.
[[nodiscard]] std::shared_ptr<Node> steps_of(Values steps);
// A tree that says what it does, unless it does so already.
[[nodiscard]] std::shared_ptr<Node> saying(const Node& ability, std::string_view text);
// The place of a name among others, whatever its case, accents and punctuation.
[[nodiscard]] std::optional<std::size_t> find_name(std::string_view name, Names names);
// The same value with these types in front of its arguments, as those of a template are.
[[nodiscard]] Value with_types(Value value, std::vector<std::string> types, Seen seen = Seen::by_everyone);
[[nodiscard]] std::size_t size_of(const Node& tree);

}  // namespace riffle::detail::sheets
