#pragma once

// What a game gives the front end: its board and its words.

#include "common/scene.hpp"
#include "common/sight.hpp"

#include <riffle/core/function_ref.hpp>
#include <riffle/match/move.hpp>

#include <concepts>
#include <string>
#include <vector>

namespace front {

/// Takes an action that a person might try.
template <class Game>
using Attempt = riffle::FunctionRef<void(const riffle::ActionOf<Game>&)>;

/// How a game looks. It sees only views and reports, so it can give nothing away. It may also have:
/// - `phrase(action, wording)`, for each of its moves;
/// - `tell(notice, scene)`, for its events, `riffle::Moved` and `riffle::FieldChange`, and `tell_end(scene)`;
/// - `Last`, the type of move to offer last;
/// - `pass_note(sight)`, for where a pass leads, and `needs_attention(sight)`, which ends a `skip`.
template <class D, class Game = typename D::Game>
concept Display = requires(const Sight<Game>& sight, const riffle::Catalog<Game>& catalog,
                           riffle::DefinitionID card, Attempt<Game> attempt) {
    { D::board(sight) } -> std::same_as<std::string>;
    // Who is ahead, in a few words.
    { D::score(sight) } -> std::same_as<std::string>;
    { D::card_text(catalog, card) } -> std::same_as<std::string>;
    // What the viewer might mean to do with their cards, legal or not.
    D::attempts(sight, attempt);
};

/// An action in words: the display's, or else its name and its cards.
template <Display D, class Action>
Phrase phrase_of(const Action& action, const Wording<typename D::Game>& words) {
    if constexpr (requires { D::phrase(action, words); }) {
        return D::phrase(action, words);
    } else {
        std::vector<std::string> cards;
        riffle::for_each_field(action,
                               [&]<class Field>(std::string_view, [[maybe_unused]] const Field& field) {
                                   if constexpr (std::same_as<Field, CardID>)
                                       cards.push_back(words.card(field));
                               });
        const std::string name = spelled_out(riffle::type_name<Action>());
        return {"choose", cards.empty() ? name : name + ": " + joined(cards)};
    }
}

}  // namespace front
