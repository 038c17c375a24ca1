#pragma once

#include <riffle/cards/detail/abilities/lowering.hpp>

namespace riffle::detail {

// The words that many games never use. Each names its function here as it is written, so that a game compiles
// the lowering and the rows of only those that it has.
template <class Game>
struct RareWords {
    static void cost(Lowering<Game>& out, const Node& word);
    static void may(Lowering<Game>& out, const Node& word);
    static void loop(Lowering<Game>& out, const Node& word);
    static void one_of(Lowering<Game>& out, const Node& word);
    static void grant(Lowering<Game>& out, const Node& word);
    static void with_effect(Lowering<Game>& out, const Node& word);
    // Any suffix that says how many to pick.
    static void several(Enquiry<Game>& question, AbilityStore<Game>& store);
    // Any suffix that makes a question unusual.
    static void unusual(Enquiry<Game>& question, AbilityStore<Game>& store);

    template <Op Which>
    static void mark(Node& word) {
        if constexpr (Which == Op::cost) word.lowering = Code::of(&cost);
        else if constexpr (Which == Op::may) word.lowering = Code::of(&may);
        else if constexpr (Which >= Op::repeat && Which <= Op::counter) word.lowering = Code::of(&loop);
        else if constexpr (Which == Op::one_of) word.lowering = Code::of(&one_of);
        else if constexpr (Which == Op::grant) word.lowering = Code::of(&grant);
        else if constexpr (Which == Op::with_effect) word.lowering = Code::of(&with_effect);
        else if constexpr (Which >= Op::exactly && Which <= Op::until) word.lowering = Code::of(&several);
        else word.lowering = Code::of(&unusual);
    }
};

template <class Game>
void RareWords<Game>::cost(Lowering<Game>& out, const Node& word) {
    out.add_cost(word);
}

template <class Game>
void RareWords<Game>::may(Lowering<Game>& out, const Node& word) {
    out.add_may(word);
}

template <class Game>
void RareWords<Game>::loop(Lowering<Game>& out, const Node& word) {
    out.add_loop(word);
}

template <class Game>
void RareWords<Game>::one_of(Lowering<Game>& out, const Node& word) {
    out.add_modes(word);
}

template <class Game>
void RareWords<Game>::grant(Lowering<Game>& out, const Node& word) {
    out.add_grant(word);
}

template <class Game>
void RareWords<Game>::with_effect(Lowering<Game>& out, const Node& word) {
    out.add_with_effect(word);
}

template <class Game>
void RareWords<Game>::several(Enquiry<Game>& question, AbilityStore<Game>& /*store*/) {
    question.search_picks = &Lookahead<Game>::search_picks;
}

template <class Game>
void RareWords<Game>::unusual(Enquiry<Game>& question, AbilityStore<Game>& store) {
    QuestionLowering<Game>::make_unusual(question, store);
}

}  // namespace riffle::detail
