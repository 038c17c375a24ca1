#pragma once

#include <riffle/match/move.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace riffle {

namespace detail {

// A card as a viewer saw it at one moment.
struct SeenCard {
    Timestamp generation{};     // As in their views; none where they cannot follow the card.
    DefinitionID definition{};  // None if they do not know it.
    PlayerID owner{};           // Whose card it is.
    RIFFLE_FIELDS(SeenCard, generation, definition, owner);
};

}  // namespace detail

/// Where an effect in a report comes from: its controller and, if it has them, its card and ability.
struct Origin {
    PlayerID player{};    ///< Its controller.
    CardID card{};        ///< Its card.
    AbilityID ability{};  ///< Its ability.
    RIFFLE_FIELDS(Origin, player, card, ability);
};

namespace detail {

// An item on the stack, as a viewer saw it.
template <class Game>
struct SeenItem {
    Origin origin{};                // Whose it is.
    typename Game::Payload what{};  // The action, or the event that triggered it.
    std::vector<Option> targets{};  // What it targets.
    RIFFLE_FIELDS(SeenItem, origin, what, targets);
};

// A field's value in words, and as a number if it is an integer, a bool or an enumerator.
struct FieldValue {
    std::string text{};
    std::optional<std::int64_t> number{};  // The value, if it is one.
    RIFFLE_FIELDS(FieldValue, text, number);
};

}  // namespace detail

/// One of a card's marks, or of the game's own fields, has a new value.
struct FieldChange {
    CardID card{};                ///< Whose mark; none for a field of the game.
    PlayerID player{};            ///< Whose seat, inside a `PerPlayer`.
    std::string field{};          ///< Its name, with dots for fields of fields.
    detail::FieldValue before{};  ///< The old value.
    detail::FieldValue after{};   ///< The new one.
    RIFFLE_FIELDS(FieldChange, card, player, field, before, after);
};

/// Something that a viewer saw happen: a `notice` or a `change`.
template <class Game>
struct SeenEvent {
    Origin cause{};  ///< The running effect; with no player, the report's move or the rules that follow it.
    typename Game::Notice notice{};                ///< An event or a notice; empty for a change.
    std::optional<detail::SeenItem<Game>> item{};  ///< For a notice about a stack item, that item.
    std::optional<FieldChange> change{};           ///< A changed field, if it is that.
    std::optional<std::size_t> from_position{};  ///< For `Moved`: the slot that the card left, if it had one.
    std::optional<std::size_t> to_position{};    ///< For `Moved`: its slot, or how many cards lie below it.
    RIFFLE_FIELDS(SeenEvent, cause, notice, item, change, from_position, to_position);
};

/// One move and all that followed from it, as one viewer saw it. Each `CardID` in it is a position in
/// `cards`.
template <class Game>
struct Report {
    std::uint32_t decision = 0;             ///< The decision at which the move was made.
    PlayerID player{};                      ///< Who moved, or conceded.
    detail::ActionOf<Game> action{};        ///< Empty for a secret move and for a concession.
    std::vector<SeenEvent<Game>> events{};  ///< What the viewer saw happen, in order.
    std::vector<detail::SeenCard> cards{};  ///< What the ids in this report stand for.
    bool cut_short = false;  ///< Far more happened, as in an endless loop: go on from the next view.
    RIFFLE_FIELDS(Report, decision, player, action, events, cards, cut_short);

    /// The card that an id in this report stands for.
    const detail::SeenCard& card(CardID id) const {
        expects(id.index() < cards.size(), "there is no card {} in this report", id);
        return cards[id.index()];
    }
};

}  // namespace riffle
