#pragma once

// A display's lists of functions. Each is filed under the type of its first parameter, and one that nothing
// would ever call does not compile.

#include <riffle/core/type_list.hpp>
#include <riffle/runtime/scene.hpp>

#include <array>
#include <concepts>
#include <type_traits>

namespace riffle::detail::runtime {

template <class Out, class Subject, class Context>
std::type_identity<std::remove_cvref_t<Subject>> subject_of(Out (*)(Subject, Context));

// The first parameter of a plain function of two, or else void.
template <class Function>
auto first_parameter() {
    if constexpr (requires(Function function) { runtime::subject_of(+function); })
        return decltype(runtime::subject_of(+std::declval<Function>())){};
    else return std::type_identity<void>{};
}

template <class Function>
using FirstParameter = typename decltype(first_parameter<Function>())::type;

template <class Subjects, class Out, class Context>
class ByType {
public:
    template <class Subject>
    bool riffle_has() const {
        if constexpr (Subjects::template contains<Subject>)
            return rows_[Subjects::template index_of<Subject>].call != nullptr;
        else return false;
    }

    template <class Subject>
    Out riffle_call(const Subject& subject, Context context) const {
        const Row& row = rows_.at(Subjects::template index_of<Subject>);
        return row.call(row.function, &subject, context);
    }

protected:
    template <class Function>
    static constexpr bool fits =
        requires(Function function, const FirstParameter<Function>& subject, Context context) {
            { (+function)(subject, context) } -> std::same_as<Out>;
        };

    template <class Function>
    static constexpr bool listed = Subjects::template contains<FirstParameter<Function>>;

    template <class... Functions>
    static constexpr bool distinct =
        Union<TypeList<FirstParameter<Functions>...>>::size == sizeof...(Functions);

    template <class Subject, class Taken>
    void file(Out (*function)(Subject, Taken)) {
        using Plain = std::remove_cvref_t<Subject>;
        rows_[Subjects::template index_of<Plain>] = {
            reinterpret_cast<void (*)()>(function),
            [](void (*erased)(), const void* subject, Context context) {
                return reinterpret_cast<Out (*)(Subject, Taken)>(erased)(*static_cast<const Plain*>(subject),
                                                                         context);
            }};
    }

private:
    struct Row {
        void (*function)() = nullptr;
        Out (*call)(void (*)(), const void*, Context) = nullptr;
    };

    std::array<Row, Subjects::size> rows_{};
};

template <class... Moves>
Concat<std::conditional_t<std::same_as<Moves, Pass>, TypeList<>, TypeList<Moves>>...>
    without_pass(TypeList<Moves...>);

template <class Game>
using Phrasable = decltype(runtime::without_pass(Union<typename Game::Moves, typename Game::StackMoves>{}));

template <class Game>
struct Phrases : ByType<Phrasable<Game>, Phrase, const Wording<Game>&> {
    Phrases() = default;

    template <class... Functions>
    Phrases(Functions... functions) {
        constexpr bool fit = (Phrases::template fits<Functions> && ...);
        constexpr bool known = (Phrases::template listed<Functions> && ...);
        static_assert(fit,
                      "riffle: each of a display's `phrases` is a function, or a lambda with no captures, of "
                      "the form `riffle::Phrase(YourMove, const riffle::Wording<Game>&)`.");
        static_assert(!fit || known,
                      "riffle: one of a display's `phrases` is for a type that is not among the "
                      "setup's Moves or StackMoves. For a pass, write `pass_note`.");
        static_assert(!fit || Phrases::template distinct<Functions...>,
                      "riffle: two of a display's `phrases` are for the same move. Remove one.");
        if constexpr (fit && known) (this->file(+functions), ...);
    }
};

// The narrator keeps what happens on the stack to itself.
template <class Game>
using Tellable = Union<typename Game::Events::List, typename Game::Events::ExtraResolutions,
                       TypeList<FieldChange, Moved<typename Game::Place>, Shuffled<typename Game::Place>,
                                Revealed, Flipped, TurnBegan, PhaseBegan<typename Game::Phases>, Eliminated>>;

template <class Game>
struct Tells : ByType<Tellable<Game>, void, Scene<Game>&> {
    Tells() = default;

    template <class... Functions>
    Tells(Functions... functions) {
        constexpr bool fit = (Tells::template fits<Functions> && ...);
        constexpr bool known = (Tells::template listed<Functions> && ...);
        static_assert(
            fit, "riffle: each of a display's `tells` is a function, or a lambda with no captures, of the "
                 "form `void(const YourEvent&, riffle::Scene<Game>&)`.");
        static_assert(!fit || known,
                      "riffle: one of a display's `tells` is for a type that is never told. Take an "
                      "event of RIFFLE_EVENT_MANAGER, a notice such as Moved, or FieldChange.");
        static_assert(!fit || Tells::template distinct<Functions...>,
                      "riffle: two of a display's `tells` are for the same event. Remove one.");
        if constexpr (fit && known) (this->file(+functions), ...);
    }
};

}  // namespace riffle::detail::runtime
