cmake_minimum_required(VERSION 3.22...3.31)

file(STRINGS include/riffle/version.hpp riffle_version REGEX "^#define RIFFLE_VERSION_")
list(TRANSFORM riffle_version REPLACE ".* " "")
list(JOIN riffle_version . riffle_version)

project(riffle
    VERSION ${riffle_version}
    DESCRIPTION "A header-only C++20 library for trading card game engines"
    LANGUAGES CXX)

option(RIFFLE_JSON "Provide riffle::json, which needs nlohmann_json" ${PROJECT_IS_TOP_LEVEL})
option(RIFFLE_INSTALL "Install the headers and the CMake package" ${PROJECT_IS_TOP_LEVEL})

include(cmake/game/game.cmake)
riffle_require(fmt hana)
find_package(Threads REQUIRED)

add_library(riffle INTERFACE)
add_library(riffle::riffle ALIAS riffle)
target_compile_features(riffle INTERFACE cxx_std_20)
target_include_directories(riffle INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(riffle INTERFACE "$<BUILD_INTERFACE:${riffle_fmt}>" "$<BUILD_INTERFACE:${riffle_hana}>"
                      Threads::Threads)
target_compile_options(riffle INTERFACE $<$<CXX_COMPILER_ID:MSVC>:/bigobj>)

if(RIFFLE_JSON)
    riffle_enable(json)
endif()

if(RIFFLE_INSTALL)
    include(cmake/install.cmake)
endif()

# A project that embeds Riffle gets nothing below this line.
if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

include(cmake/development.cmake)

if(RIFFLE_BUILD_EXAMPLES OR RIFFLE_BUILD_TESTS OR RIFFLE_BUILD_BENCHMARKS OR RIFFLE_BUILD_FUZZERS)
    add_subdirectory(examples)
endif()
if(RIFFLE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(RIFFLE_BUILD_FUZZERS)
    add_subdirectory(tests/fuzz fuzz)
endif()
if(RIFFLE_BUILD_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
