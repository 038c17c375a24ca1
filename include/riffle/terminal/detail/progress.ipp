#pragma once

#include <riffle/terminal/detail/screen.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>

namespace riffle::detail::terminal {

namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

std::string grouped(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

// A line on a terminal that counts the games, and is gone at the end.
class Progress {
public:
    explicit Progress(std::uint64_t games) : games_{games} {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() {
        if (shown_) draw("");
    }

    void update(std::uint64_t done) {
        if (!wanted_ || seconds_since(drawn_) < 0.2) return;
        const double left =
            seconds_since(start_) * static_cast<double>(games_ - done) / static_cast<double>(done);
        draw(fmt::format("{} of {} games, {:.0f} s to go (Ctrl-C stops)", grouped(done), grouped(games_),
                         left));
        drawn_ = Clock::now();
        shown_ = true;
    }

private:
    static void draw(const std::string& line) {
        std::fputs(fmt::format("\r{:<{}}\r", line, screen_width - 1).c_str(), stderr);
    }

    std::uint64_t games_;
    bool wanted_ = errors_go_to_terminal();
    bool shown_ = false;
    Clock::time_point start_ = Clock::now();
    Clock::time_point drawn_ = start_;
};

}  // namespace

}  // namespace riffle::detail::terminal
