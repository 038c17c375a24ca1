# Writes OUTPUT, a source whose function FUNCTION gives the card files FILES.

set(entries "")
foreach(path IN LISTS FILES)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(REGEX REPLACE "(('[^']+',)('[^']+',)('[^']+',)('[^']+',))" "\\1\n" bytes "${bytes}")
    cmake_path(GET path FILENAME name)
    string(APPEND entries "    {\n        static const char bytes[] = {${bytes}0};\n"
                          "        files.push_back({R\"(${name})\", {bytes, sizeof bytes - 1}});\n    }\n")
endforeach()
file(WRITE "${OUTPUT}" "// Made by riffle_add_game.

#include <riffle/sheets/card_file.hpp>

namespace riffle::detail::sheets {

std::vector<CardFile> ${FUNCTION}() {
    std::vector<CardFile> files;
${entries}    return files;
}

}  // namespace riffle::detail::sheets
")
