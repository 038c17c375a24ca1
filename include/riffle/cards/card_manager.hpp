#pragma once

#include <riffle/cards/card_builder.hpp>
#include <riffle/cards/catalog.hpp>
#include <riffle/cards/contract.hpp>
#include <riffle/cards/players.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/validation/state.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

namespace riffle {

/// Builds and owns a game's `Catalog`. It must outlive the games that it makes; moving it is safe.
template <class EventManager>
class CardManager {
public:
    using Game = typename EventManager::Game;  ///< The game's type.
    static_assert(detail::checked_game<Game>);

    /// Begins a card. The key is its stable id in saves, and its name unless it is given another.
    RIFFLE_DETAIL_COLD CardBuilder<Game> builder(std::string_view key) { return builder(key, key); }
    RIFFLE_DETAIL_COLD CardBuilder<Game> builder(std::string_view key, std::string_view name) {
        return {*catalog_, catalog_->add(std::string{key}, std::string{name})};
    }

    /// Gives steps to one of the rules' own effects, for `game.run(procedure, player)`. A game names all of
    /// its procedures in one enum.
    template <detail::NamedEnum Procedure, class... Parts>
    void procedure(Procedure which, const Parts&... parts) {
        detail::TreeBuilder<Game> tree;
        (tree.step(parts), ...);
        detail::Compiler<Game>::add_procedure(*catalog_, enum_name(which), static_cast<std::size_t>(which),
                                              tree);
    }

    /// A card that has been built already, for another to name.
    DefinitionID at(std::string_view key) const { return catalog_->at(key); }

    /// Names the cards for which `has(definition)` holds, those that are built later too.
    CardPool pool(std::string_view name, std::function<bool(const Definition<Game>&)> has) {
        return catalog_->add_pool(name, std::move(has));
    }

    /// The finished catalog. From the first call on, nothing more can be added.
    const Catalog<Game>& catalog() const {
        catalog_->seal();
        return *catalog_;
    }

    /// An empty table in the first phase. Put the decks on it with `create`, then hand it to a `Match`.
    Game new_game(std::size_t players = 2) const {
        expects(players <= Game::Storage::capacity.players,
                "this game's Storage has seats for {} players, not {}", Game::Storage::capacity.players,
                players);
        Game game{};
        detail::state_of(game).catalog = &catalog();
        game.players = PlayerManager{players};
        return game;
    }

private:
    friend detail::Compiler<Game>;

    std::unique_ptr<Catalog<Game>> catalog_ = std::make_unique<Catalog<Game>>();
};

}  // namespace riffle
