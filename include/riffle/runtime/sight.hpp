#pragma once

// One viewer's view of a game, in words.

#include <riffle/cards.hpp>
#include <riffle/core/detail/function_ref.hpp>
#include <riffle/match/view.hpp>
#include <riffle/runtime/story.hpp>
#include <riffle/text/layout.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace riffle {

/// What the ids of one view or one report are called: `player(id)`, `card(id)`, and `bare(id)` for a card
/// without its holder's name.
template <class Game>
struct Wording : detail::runtime::Names {
    const Catalog<Game>* catalog = nullptr;  ///< The cards and abilities.

    /// One of the catalog's abilities.
    [[nodiscard]] const Ability<Game>& ability(AbilityID id) const { return (*catalog)[id]; }

    /// What is printed on a card, or null if it is unknown.
    [[nodiscard]] const typename Game::Printed* printed(CardID id) const {
        const bool known = id.index() < cards.size() && cards[id.index()].definition;
        return known ? &(*catalog)[cards[id.index()].definition].printed : nullptr;
    }
};

/// All that a board is drawn from. Cards in play that share a name and a controller are numbered.
template <class Game>
class Sight {
public:
    Sight(View<Game> seen, std::span<const std::string> players);

    View<Game> view;        ///< What the viewer may know.
    Wording<Game> words{};  ///< The names of the view's cards and players.

    /// The view's game.
    [[nodiscard]] const Game& game() const { return view.game; }

    /// A card's printed name, without its number.
    [[nodiscard]] std::string name(CardID id) const;

    /// The sorted names of the cards that the viewer knows in a zone, with repeats counted.
    template <class Zone>
    [[nodiscard]] std::vector<std::string> known_in(const Zone& zone) const {
        std::vector<std::string> names;
        for (const CardID id : zone)
            if (view.knows(id)) names.push_back(name(id));
        std::sort(names.begin(), names.end());
        return text::tallied(names);
    }

    /// A player's name as a heading, marked if they are the viewer.
    [[nodiscard]] std::string seat(PlayerID player) const;

    /// The players in the order that a board lists them, with the viewer last.
    [[nodiscard]] std::vector<PlayerID> seating() const;

    /// Whose turn it is, and its number.
    [[nodiscard]] std::string turn() const;

    /// A card, with as much of its place as tells it from others.
    [[nodiscard]] std::string located(CardID id) const;

    /// Something that can be picked or targeted.
    [[nodiscard]] std::string option(const Option& option) const;

    /// The item with this id, on the stack or waiting to go there, or null.
    [[nodiscard]] const typename Game::Item* find(ItemID id) const;

    /// What an item is called: after its card, or else after its action.
    [[nodiscard]] std::string title(const typename Game::Item& item) const;

    /// An item with its controller and its targets, and what it will do.
    [[nodiscard]] std::string described(const typename Game::Item& item) const;

    /// The stack, top first, or nothing if it is empty. `note` gives more to say of an item.
    [[nodiscard]] std::string
    stack(detail::FunctionRef<std::string(const typename Game::Item&)> note = {}) const;

private:
    void number_namesakes();
};

}  // namespace riffle
