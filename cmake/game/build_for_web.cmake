# What the target NAME_web runs: it builds the GAME of the project in SOURCE with Emscripten, into OUTPUT/web.

cmake_minimum_required(VERSION 3.22...3.31)

include("${CMAKE_CURRENT_LIST_DIR}/../bootstrap.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../emscripten.cmake")

set(root "${SOURCE}")
set(BUILD_DIR "${OUTPUT}/for-web")
if(NOT CONFIG)
    set(CONFIG Release)
endif()

get_emscripten(toolchain)
get_debian_sources(sources)
build(CONFIG ${CONFIG} TARGET ${GAME}_web SETTINGS ${sources} "-DCMAKE_TOOLCHAIN_FILE=${toolchain}"
      "-DRIFFLE_OUTPUT_DIRECTORY=${OUTPUT}" --no-warn-unused-cli)
say_how_to_open("${OUTPUT}/web/${GAME}")
