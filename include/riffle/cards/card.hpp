#pragma once

#include <riffle/cards/zone_manager.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/one_of.hpp>

#include <cstdint>
#include <iterator>

namespace riffle {

/// The kinds of place that a card can be in. `nowhere` is out of the game.
RIFFLE_ENUM(Where, nowhere, in_zone, attached, underneath);

namespace detail {
inline constexpr std::uint32_t attached_bit = 1U << 28U;
inline constexpr std::uint32_t underneath_bit = 1U << 29U;
}  // namespace detail

/// Where a card is: in a zone, attached to a host under a kind, or underneath one at a depth.
template <class Zones, class Kind>
struct Place {
    Where where = Where::nowhere;  ///< The kind of place.
    bool in_play = false;          ///< It is in an `InPlay` zone, or attached.
    Which<Zones> zone{};           ///< Which zone, if it is in one.
    PlayerID player{};             ///< Whose zone; none for a shared one.
    CardID host{};                 ///< What it is attached to, or underneath.
    Kind kind{};                   ///< How it is attached.
    std::uint8_t depth = 0;        ///< 1 is directly underneath the host.
    RIFFLE_FIELDS(Place, where, in_play, zone, player, host, kind, depth);

    /// A player's zone `Z`.
    template <class Z>
    static constexpr Place in(PlayerID whose) {
        static_assert(Zones::template contains<Z>,
                      "riffle: this zone is not listed. Add it to the setup's Zones.");
        return {Where::in_zone, detail::is_in_play<Z>, Which<Zones>::template of<Z>(),
                detail::is_shared<Z> ? PlayerID{} : whose};
    }

    /// Whether it is in anybody's zone `Z`.
    template <class Z>
    constexpr bool is() const {
        return zone.template is<Z>();
    }

    /// The role of its zone; `Role::none` if that has none, or if it is no zone.
    constexpr Role role() const {
        Role found = Role::none;
        Zones::at(zone.index(), [&]<class Z>(std::type_identity<Z>) {
            if constexpr (requires { Z::role; }) found = Z::role;
        });
        return found;
    }

    // Its bit among the places in which an ability works.
    constexpr std::uint32_t riffle_bit() const {
        if (where == Where::in_zone) return 1U << zone.index();
        return where == Where::attached     ? detail::attached_bit
               : where == Where::underneath ? detail::underneath_bit
                                            : 0;
    }
};

/// One card or token of a game. Read it with `game.card(id)`; only the game changes it.
template <class Zones, class Kind, class Marks, class Copy>
struct Card {
    Timestamp generation{};          ///< When it last became a new object.
    Place<Zones, Kind> place{};      ///< Where it is.
    DefinitionID definition{};       ///< Which card it is; none if a view hides that.
    CardID first_attached{};         ///< Its oldest attachment.
    CardID next{};                   ///< The next attachment of its host.
    CardID beneath{};                ///< The stage directly underneath it.
    std::uint16_t entered_turn = 0;  ///< The turn in which it became a new object, or changed stage.
    PlayerID owner{};                ///< Whose card it is; none for one of the table's own.

    /// Its controller before any effect; `game.controller` gives the real one.
    PlayerID controller{};
    PlayerSet known_to{};        ///< Who knows which card this is.
    bool face_down = false;      ///< Whether it lies face down.
    bool token = false;          ///< It ceases to exist when it leaves play.
    std::uint8_t made_from = 0;  ///< The number of the `CardPool` that it was picked from unseen, if any.
    [[no_unique_address]] Marks
        marks{};                        ///< The game's own data, such as damage. A new object starts afresh.
    [[no_unique_address]] Copy copy{};  ///< The game's own data that stays with it through every move.
    RIFFLE_FIELDS(Card, generation, place, definition, first_attached, next, beneath, entered_turn, owner,
                  controller, known_to, face_down, token, made_from, marks, copy);
};

namespace detail {

// The cards that follow one another by a link: a host's attachments, or the stages underneath a card.
template <class CardType>
class CardChain {
public:
    struct Iterator {
        using value_type = CardID;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = CardID;
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;

        const CardType* cards;
        CardID CardType::*link;
        CardID at;

        CardID operator*() const { return at; }
        Iterator& operator++() {
            at = cards[at.index()].*link;
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        friend bool operator==(const Iterator& a, const Iterator& b) { return a.at == b.at; }
    };

    CardChain() = default;
    CardChain(const CardType* cards, CardID CardType::*link, CardID first) : first_{cards, link, first} {}

    Iterator begin() const { return first_; }
    Iterator end() const { return {first_.cards, first_.link, {}}; }
    bool empty() const { return !first_.at; }
    std::size_t size() const {
        std::size_t count = 0;
        for (Iterator card = first_; card.at; ++card) ++count;
        return count;
    }

private:
    Iterator first_{};
};

}  // namespace detail

}  // namespace riffle
