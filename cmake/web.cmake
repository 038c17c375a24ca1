# Builds the example games and their workbench into build/web, and says how to open it:  cmake -P cmake/web.cmake
#
#   GAMES=LIST   build only these (lanes, duel, creatures, quickstart and tutorial)
#   CONFIG=NAME  the build type (Release)

cmake_minimum_required(VERSION 3.22...3.31)

include("${CMAKE_CURRENT_LIST_DIR}/bootstrap.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/emscripten.cmake")

begin_examples_for(web)
if(NOT CONFIG)
    set(CONFIG Release)
endif()

get_emscripten(toolchain)
get_debian_sources(sources)
list(TRANSFORM GAMES APPEND _web OUTPUT_VARIABLE targets)
list(GET GAMES 0 first)
build(CONFIG ${CONFIG} TARGET ${first}_web
      SETTINGS ${example_settings} ${sources} "-DCMAKE_TOOLCHAIN_FILE=${toolchain}" -DRIFFLE_INSTALL=OFF)
run(node "${root}/examples/embedding/play.mjs" "${output}/web/${first}")
compile(${CONFIG} ${targets})

list(TRANSFORM GAMES REPLACE "^.+$" [[<a href="\0/">\0</a>]] OUTPUT_VARIABLE links)
list(JOIN links " " links)
configure_file("${root}/examples/workbench/games.html.in" "${output}/web/index.html" @ONLY)
say_how_to_open("${output}/web")
