#pragma once

#include "support/arena.hpp"
#include "support/catch.hpp"

#include <riffle/sheets.hpp>
#include <riffle/text.hpp>

#include <string>

namespace sheets_test {

using namespace arena;

inline void add_words(riffle::Words<Game>& words) {
    using namespace riffle::effects;
    using Words = riffle::Words<Game>;
    words.add("creatures", "all creatures", creatures);
    words.add("singe", "deal {1} damage to {0}",
              [](Words::Cards which, std::uint8_t amount) { return propose<Damage>(which, int{amount}); });
    words.add("scorch", "scorch {0}", [](Words::Cards which) {
        return [=](riffle::Context<Game>& context) {
            for (const CardID card : context.cards(which)) context.game.propose(Damage{card, 1});
        };
    });
    words.add("reveal", "show nothing", [] { return draw(0); });
    words.add_filter<CanPay>("that you can pay for");
}

// A spell's plain steps are cast, and any other card's are activated.
inline void build(riffle::CardBuilder<Game>& card, const riffle::Sheets<Game>::Row& row) {
    for (const auto& ability : row.abilities) {
        const bool cast = row.printed.kind == Kind::spell && ability.kind == riffle::AbilityKind::activated;
        if (cast) card.ability(riffle::effects::used_as(Use::spell), ability.steps);
        else card.ability(ability.steps);
    }
}

inline const riffle::Sheets<Game> sheets{.words = add_words, .build = build, .prepare = add_basics};

inline Pool load(const std::string& sheet) {
    return sheets.load({{"set.csv", sheet}});
}

inline std::string mistakes_in(const std::string& sheet) {
    try {
        load(sheet);
    } catch (const riffle::BadInput& error) {
        return error.what();
    }
    return {};
}

inline std::string in_quotes(std::string_view cell) {
    std::string out = "\"";
    for (const char letter : cell) out.append(letter == '"' ? 2 : 1, letter);
    return out + '"';
}

/// A sheet whose one card, Test, has these abilities.
inline std::string with_abilities(std::string_view cell) {
    return "name,power,health,abilities\nTest,1,3," + in_quotes(cell) + '\n';
}

inline const riffle::Ability<Game>& ability_of(const Pool& pool, std::size_t index = 0,
                                               const char* key = "Test") {
    return pool.catalog()[pool.catalog()[pool.catalog().at(key)].abilities.at(index)];
}

using riffle::detail::Node;

// Every word, with what it stands for, but for code.
inline std::string shape_of(const Node& node) {
    std::string out;
    if (node.op != riffle::detail::Op::steps)
        out =
            fmt::format("{}#{}[{}]{}{}", riffle::detail::Signature{node.signature}.name,
                        static_cast<int>(node.op), node.text, node.number, riffle::text::joined(node.types));
    if (node.op == riffle::detail::Op::says) return {};
    for (const auto* others : {&node.parts, &node.suffixes, &node.meaning})
        for (const Node& other : *others) out += shape_of(other);
    return out;
}

}  // namespace sheets_test
