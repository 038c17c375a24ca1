#pragma once

// Riffle's text is UTF-8, where Windows would use the user's code page for the arguments and the console.

#include <riffle/json/detail/utf8_path.hpp>
#include <riffle/terminal/detail/screen.hpp>

#ifdef _WIN32
#include <algorithm>
#include <cstdlib>

// clang-format off
#include <windows.h>
#include <shellapi.h>
// clang-format on
#endif

namespace riffle::detail::terminal {

std::vector<std::string> begin_in_utf8(int argc, const char* const* argv) {
    std::vector<std::string> arguments(argv, argv + argc);
#ifdef _WIN32
    ::SetConsoleOutputCP(CP_UTF8);
    ::SetConsoleCP(CP_UTF8);
    const HANDLE screen = ::GetStdHandle(STD_OUTPUT_HANDLE);
    if (DWORD mode = 0; ::GetConsoleMode(screen, &mode))
        ::SetConsoleMode(screen, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);

    // Arguments that a game has made up itself are UTF-8 already.
    int count = 0;
    wchar_t** const wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    const auto same = [](const char* given, const char* own) { return std::string_view{given} == own; };
    if (count == argc && __argv != nullptr && std::equal(argv, argv + argc, __argv, __argv + __argc, same))
        for (std::size_t i = 0; i < arguments.size(); ++i) arguments[i] = name_of_path(wide[i]);
    ::LocalFree(wide);
#endif
    return arguments;
}

}  // namespace riffle::detail::terminal
