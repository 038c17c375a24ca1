#pragma once

#include <riffle/terminal/detail/screen.hpp>
#include <riffle/text.hpp>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace riffle::detail::terminal {

namespace {

constexpr std::size_t longest_line = 4096;

std::atomic<int> signal_seen{0};

void note_interrupt(int signal) {
    signal_seen = signal;
}

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool understands_escapes() {
    return is_terminal(stdout) && environment("TERM") != "dumb";
}

void write(std::FILE* stream, std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), stream);
    std::fflush(stream);
}

}  // namespace

bool errors_go_to_terminal() {
    return is_terminal(stderr);
}

bool is_interactive() {
    return is_terminal(stdin) && is_terminal(stdout);
}

void show(std::string_view text) {
    static const bool colour = understands_escapes() && environment("NO_COLOR").empty();
    write(stdout, render(text, colour));
}

void complain(std::string_view text) {
    write(stderr, render(text, false) + (text.ends_with('\n') ? "" : "\n"));
}

void clear_screen() {
    if (understands_escapes()) write(stdout, "\x1B[H\x1B[2J\x1B[3J");
}

std::optional<std::string> ask(std::string_view prompt) {
    show(prompt);
    std::string line;
    int c = EOF;
    while (!interrupted() && (c = std::getchar()) != EOF && c != '\n')
        if (line.size() < longest_line) line += static_cast<char>(c);
    if (interrupted() || (c == EOF && line.empty())) {
        show("\n");
        return std::nullopt;
    }
    if (!is_interactive()) show(line + '\n');  // A transcript should read like a screen.
    return std::string{trimmed(line)};
}

void catch_interrupt() {
#ifdef _WIN32
    std::signal(SIGINT, note_interrupt);
#else
    // Without SA_RESTART, so that a wait for input ends too.
    struct sigaction action {};
    action.sa_handler = note_interrupt;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        struct sigaction before {};
        sigaction(signal, nullptr, &before);
        if (signal == SIGHUP && before.sa_handler == SIG_IGN) continue;  // As under nohup.
        action.sa_flags = signal == SIGINT || signal == SIGTERM ? static_cast<int>(SA_RESETHAND) : 0;
        sigaction(signal, &action, nullptr);
    }
#endif
}

int interruption() {
    return signal_seen;
}

}  // namespace riffle::detail::terminal
