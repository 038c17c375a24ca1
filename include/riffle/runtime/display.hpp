#pragma once

#include <riffle/core/detail/function_ref.hpp>
#include <riffle/match/move.hpp>
#include <riffle/runtime/card_face.hpp>
#include <riffle/runtime/detail/by_type.hpp>
#include <riffle/runtime/scene.hpp>
#include <riffle/runtime/sight.hpp>

#include <string>
#include <vector>

namespace riffle {

/// How a game looks and is told. Whatever is left out is made from the game's field lists, zones, stats and
/// moves. Its functions see only views and reports, so they can give nothing away.
template <class Game>
struct Display {
    /// Takes an action that a person might try.
    using Attempt = detail::FunctionRef<void(const detail::ActionOf<Game>&)>;

    /// The whole board, as lines.
    std::string (*board)(const Sight<Game>&) = nullptr;
    /// Who is ahead, in a few words.
    std::string (*score)(const Sight<Game>&) = nullptr;
    /// All that is printed on a card, as lines.
    std::string (*card_text)(const Catalog<Game>&, DefinitionID) = nullptr;
    /// Where a pass leads, as the tail of its offer.
    std::string (*pass_note)(const Sight<Game>&) = nullptr;
    /// Whether a player who is skipping should stop here. By default they do on their own turn.
    bool (*needs_attention)(const Sight<Game>&) = nullptr;
    /// What the viewer might mean to do with their cards, legal or not, for `why`.
    void (*attempts)(const Sight<Game>&, Attempt) = nullptr;
    /// Words for some of the moves: a list of `Phrase(Move, const Wording<Game>&)` functions.
    detail::runtime::Phrases<Game> phrases{};
    /// Sentences for some of the events, notices and `FieldChange`: a list of `void(const Event&,
    /// Scene<Game>&)` functions.
    detail::runtime::Tells<Game> tells{};
    /// Whether the game's other events and changes are told, by their names and fields.
    bool tell_other_events = true;
    /// Says why a game has ended by its rules.
    void (*tell_end)(Scene<Game>&) = nullptr;
    /// Changes the default face of a card that the viewer knows, for a graphical front end.
    void (*face)(const Sight<Game>&, CardID, CardFace&) = nullptr;
    /// What stands beside a player's name or, for nobody, in the middle of the table.
    std::vector<Figure> (*figures)(const Sight<Game>&, PlayerID) = nullptr;
    /// The names of the printed fields that a card on the table does not show, such as those for setting up.
    std::vector<std::string> unshown{};
};

}  // namespace riffle
