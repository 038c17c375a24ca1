#pragma once

#include <riffle/sheets/detail/parameters.hpp>

#include <functional>
#include <map>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>

namespace riffle {

/// The words that a game's card files may use: those of `riffle::effects`, and its own.
template <class Game>
class Words {
    template <detail::Kinds Some>
    using Selected = detail::sheets::Selected<Game, Some>;

public:
    using Cards = Selected<detail::kind::cards>;      ///< A selector of cards.
    using Players = Selected<detail::kind::players>;  ///< A selector of players.
    using Items = Selected<detail::kind::items>;      ///< A selector of stack items.
    using Things = Selected<detail::kind::things>;    ///< Any selector.
    /// A selector of cards, of players or of both.
    using Parties = Selected<detail::kind::cards | detail::kind::players>;
    using Object = detail::sheets::ErasedObject<Game>;  ///< `itself` or a slot, whose card may be gone.
    using Number = detail::sheets::ErasedNumber<Game>;  ///< A number that is worked out in play.

    /// A `Number` that may not be written as less than 0.
    using Amount = detail::sheets::ErasedAmount<Game>;
    using Condition = detail::sheets::ErasedReading<Game, bool>;    ///< A condition.
    using Predicate = detail::sheets::ErasedPredicate<Game>;        ///< What `where` takes.
    using About = detail::sheets::ErasedAbout<Game>;                ///< What `when` and `before` take first.
    using HowLong = detail::sheets::ErasedReading<Game, Duration>;  ///< A duration.
    using Change = detail::Change<detail::sheets::Copied>;          ///< A change of traits.
    using Steps = Effect<Game>;                                     ///< All the remaining arguments.
    /// The name of this zone, event or other type, which picks one form of a word.
    template <class T>
    using The = std::type_identity<T>;

    /// Adds a word, or another form of one. `meaning` is a word of C++, or a function that returns one, whose
    /// parameter types are its checks. `phrase` is its rules text, with `{0}` for the first argument.
    template <class Meaning>
    void add(std::string_view name, std::string_view phrase, Meaning meaning) {
        riffle_lexicon.add(name, detail::sheets::entry_of<Game>(phrase, std::move(meaning)));
    }

    /// Adds a filter on cards, by the name of its type, for `cards`, `is` and `about`.
    template <class Filter>
    void add_filter(std::string_view phrase) {
        add(detail::type_name<Filter>(), phrase, [] {
            return detail::sheets::CardFilter<Game>{
                detail::TypeText<Filter>::of(), [](const Game& game, PlayerID player, CardID card) -> bool {
                    return riffle::passes<Filter>(game, player, detail::OneCard{card});
                }};
        });
    }

    /// Says how a cell gives a type of your own, such as a mana cost. `read` may `fail`.
    template <class T>
    void add_cell(std::function<T(std::string_view)> read) {
        riffle_readers[&detail::query_tag<T>] = [read](std::string_view cell, void* into) {
            *static_cast<T*>(into) = read(cell);
        };
    }

    /// Replaces the phrase of a word or a name, as to translate it. `then` and `and` join others.
    void rephrase(std::string_view name, std::string_view phrase) { riffle_lexicon.rephrase(name, phrase); }

    detail::sheets::Lexicon riffle_lexicon;
    std::map<const void*, std::function<void(std::string_view, void*)>> riffle_readers;
};

}  // namespace riffle
