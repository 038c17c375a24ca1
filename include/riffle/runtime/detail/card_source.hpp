#pragma once

// The required members of a `Playable`. Leaving one out does not compile.

#include <riffle/cards/catalog.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/runtime/program.hpp>

#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail::runtime {

struct ProgramName {
    template <class Missing = void>
    ProgramName() {
        static_assert(always_false<Missing>, "riffle: a Playable needs a name. Add `.name = \"my_game\"`.");
    }
    ProgramName(const char* name) : text{name} {}
    ProgramName(std::string name) : text{std::move(name)} {}

    std::string text;
};

// A game's cards, whatever owns them.
template <class Game>
struct CardOwner {
    virtual ~CardOwner() = default;
    virtual const Catalog<Game>& catalog() const = 0;
    virtual Game new_game(std::size_t players) const = 0;
};

template <class Make, class Game>
concept MakesCards = requires(const Make& make) {
    { make().catalog() } -> std::same_as<const Catalog<Game>&>;
    { make().new_game(std::size_t{2}) } -> std::same_as<Game>;
};

// A `Sheets`, which this module need not include.
template <class T>
concept ReadsCardFiles = requires { typename T::RiffleSheets; };

template <class Game>
struct CardSource {
    template <class Missing = void>
    CardSource() {
        static_assert(always_false<Missing>,
                      "riffle: a Playable needs its cards. Add `.cards = make_cards`, a "
                      "function that returns the game's CardManager.");
    }

    template <class Make>
        requires(!ReadsCardFiles<Make>)
    CardSource(Make make) {
        static_assert(MakesCards<Make, Game>,
                      "riffle: a Playable's `cards` is a function that takes nothing and "
                      "returns the game's CardManager.");
        if constexpr (MakesCards<Make, Game>)
            open = [make](const Program::Source& /*source*/) -> std::unique_ptr<CardOwner<Game>> {
                return std::make_unique<Made<Make>>(make);
            };
    }

    template <ReadsCardFiles Sheets>
    CardSource(const Sheets& sheets) : reference{[sheets] { return sheets.reference(); }} {
        grids = [sheets](std::optional<CardFile> file) { return sheets.riffle_grids(std::move(file)); };
        open = [sheets](const Program::Source& source) -> std::unique_ptr<CardOwner<Game>> {
            std::vector<CardFile> files = read_card_files(source.cards);
            files.insert(files.end(), source.card_files.begin(), source.card_files.end());
            const auto make = [&] { return sheets.load(std::move(files)); };
            return std::make_unique<Made<decltype(make)>>(make);
        };
    }

    std::function<std::unique_ptr<CardOwner<Game>>(const Program::Source&)> open;
    std::function<std::string()> reference;  // Null unless it reads card files.
    decltype(Program::riffle_grids) grids;   // Likewise.

private:
    template <class Make>
    struct Made final : CardOwner<Game> {
        explicit Made(const Make& make) : cards(make()) {}
        const Catalog<Game>& catalog() const override { return cards.catalog(); }
        Game new_game(std::size_t players) const override { return cards.new_game(players); }

        std::invoke_result_t<const Make&> cards;
    };
};

}  // namespace riffle::detail::runtime
