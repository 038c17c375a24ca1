#pragma once

// Why it is not a player's moment for an action.
namespace riffle {

/// A reason: the game has ended.
struct GameOver {
    static constexpr auto text = "the game is over";
};

/// A reason: it is another player's decision.
struct NotYourDecision {
    static constexpr auto text = "it is not your decision";
};

/// A reason: a question is open, and the action is no answer to it.
struct AnswerFirst {
    static constexpr auto text = "a question must be answered first";
};

/// A reason: the action answers a question or passes, and nothing calls for that.
struct NothingToAnswer {
    static constexpr auto text = "nothing is waiting for that";
};

/// A reason: the stack is open, and the action that began it does not allow this response.
struct StackIsOpen {
    static constexpr auto text = "that cannot be done until the stack has resolved";
};

}  // namespace riffle
