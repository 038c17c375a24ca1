#pragma once

#include <riffle/terminal/detail/commands.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::detail::terminal {

// Takes the decisions of the people at the terminal.
class Console {
public:
    // `prepare` seats the bots of a session, now and after each reload.
    Console(Sitting& sitting, std::vector<PlayerID> humans, std::function<void(Session&)> prepare);

    // Shows what has happened so far, unless people take turns at the terminal.
    void keep_up();

    // Has a human move, concede or take a move back. It returns false if they leave instead.
    [[nodiscard]] bool decide(PlayerID player);

    // Tells the end of the game, as far as everyone at the terminal may know it.
    void finish();

private:
    enum class Next { ask_again, go_on, leave };

    // A move that somebody typed.
    struct Typed {
        std::size_t decision;
        PlayerID player;
        std::string text;
    };

    Session& session() const { return *sitting_.session; }
    void join();
    bool shared() const { return humans_.size() > 1; }
    PlayerID onlooker() const { return humans_.size() == 1 ? humans_.front() : PlayerID{}; }
    void tell(PlayerID viewer, bool to_the_end = true);
    bool plays_itself(PlayerID player, const Menu& menu);
    bool hand_over(PlayerID player);
    void show_position();

    Next obey(std::string_view line);
    Next take(const Offer& offer);
    Next take_numbered(std::string_view number);
    Next take_number(std::string_view typed);
    Next take_worded(std::string_view words);
    Next take_idle();
    Next undo(bool anyway);
    Next reload();
    void save(std::string_view path) const;
    void hint() const;
    void explain_cards(std::string_view name) const;
    bool explain_obstacles(std::string_view words) const;

    Sitting& sitting_;
    std::function<void(Session&)> prepare_;
    std::vector<PlayerID> humans_;
    PlayerID player_{};  // Who is at the terminal.
    Menu menu_{};
    std::vector<Typed> typed_{};
    PlayerSet skipping_{};
    std::string last_board_{};  // Empty if the story has gone on since it was shown.
    Story held_{};              // A last line that the next move may add to.
};

}  // namespace riffle::detail::terminal
