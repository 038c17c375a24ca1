# Each folder is the program bin/<name>. A game's rules are also the library example_<name>, which tests, fuzzers
# and benchmarks link.

# The generator expression stops multi-configuration generators from adding a folder of their own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

option(RIFFLE_QUICK_BUILD "Compile the examples as a few large units, and optimise only what plays games" OFF)

set(RIFFLE_EXAMPLES_FOR terminal CACHE STRING "What the example games are built FOR: terminal, c, python or web")

# What reads files or talks to a person is quick enough with -Og, which compiles as fast as -O0.
set(cold "")
if(RIFFLE_QUICK_BUILD AND NOT MSVC)
    set(cold $<$<NOT:$<CONFIG:Debug>>:-Og>)
endif()

set(modules text decks sheets runtime)
if("terminal" IN_LIST RIFFLE_EXAMPLES_FOR)
    list(APPEND modules terminal)
endif()
if(RIFFLE_BUILD_TESTS OR NOT RIFFLE_EXAMPLES_FOR STREQUAL "terminal")
    list(APPEND modules c)
endif()
riffle_enable(${modules})
foreach(module IN LISTS modules)
    target_link_libraries(riffle_${module} PRIVATE riffle_development)
    target_compile_options(riffle_${module} PRIVATE ${cold})
endforeach()

# Adds a game from all the sources of its folder. The other arguments go to riffle_add_game.
function(riffle_add_example name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
    set(uses ${RIFFLE_EXAMPLES_FOR})
    if(RIFFLE_BUILD_TESTS AND name MATCHES "^(lanes|quickstart)$")
        list(APPEND uses c python)  # The tests of other languages play these two.
    endif()
    riffle_add_game(${name} SOURCES ${sources} ${ARGN} FOR ${uses})
    target_link_libraries(${name} PRIVATE riffle_development)

    if(TARGET ${name}_front)
        add_library(example_${name} STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${name}_rules>)
        target_link_libraries(example_${name} PUBLIC riffle_development riffle::sheets riffle::runtime Threads::Threads)
    else()
        target_compile_options(${name} PRIVATE ${cold})
        add_library(example_${name} INTERFACE)
        target_link_libraries(example_${name} INTERFACE riffle::riffle)
    endif()
endfunction()

riffle_add_example(quickstart)
riffle_add_example(tutorial)
riffle_add_example(lanes CARDS lanes/cards.csv HEADER lanes/game.hpp GAME lanes::Game)
riffle_add_example(duel CARDS duel/cards.csv HEADER duel/library.hpp GAME duel::Game)
riffle_add_example(creatures HEADER creatures/classic/game.hpp creatures/pocket/game.hpp
                             GAME creatures::classic::Game creatures::pocket::Game)

if(RIFFLE_QUICK_BUILD)
    include(quick_build.cmake)
endif()
if(TARGET lanes_c AND NOT RIFFLE_SANITIZE)
    include(CheckLanguage)
    check_language(C)
endif()
if(TARGET lanes_c AND NOT RIFFLE_SANITIZE AND CMAKE_C_COMPILER)
    # A C compiler of another make would change these for C++ too.
    set(pch_extension "${CMAKE_PCH_EXTENSION}")
    set(pch_prologue "${CMAKE_PCH_PROLOGUE}")
    enable_language(C)
    set(CMAKE_PCH_EXTENSION "${pch_extension}")
    set(CMAKE_PCH_PROLOGUE "${pch_prologue}")
    # [c]
    add_executable(play_from_c embedding/play.c)
    target_link_libraries(play_from_c PRIVATE lanes_c)
    # [/c]
    set_target_properties(play_from_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_compile_options(play_from_c PRIVATE ${riffle_warnings})
endif()
if(NOT "terminal" IN_LIST RIFFLE_EXAMPLES_FOR)
    return()
endif()

riffle_add_program(rpg_stats SOURCES rpg_stats/rpg_stats.cpp LINK riffle::riffle)
riffle_add_program(typed_stack SOURCES typed_stack/typed_stack.cpp LINK riffle::riffle)
add_library(example_typed_stack INTERFACE)
target_compile_options(rpg_stats PRIVATE ${cold})
target_compile_options(typed_stack PRIVATE ${cold})

if(NOT RIFFLE_SANITIZE)
    set(MPI_CXX_SKIP_MPICXX ON)
    find_package(MPI COMPONENTS CXX QUIET)
    if(MPI_FOUND)
        riffle_add_program(mpi_batch SOURCES mpi_batch/mpi_batch.cpp $<TARGET_OBJECTS:creatures_rules>
                           LINK creatures_front riffle::terminal MPI::MPI_CXX)
        target_compile_options(mpi_batch PRIVATE ${cold})
        add_library(example_mpi_batch INTERFACE)
    else()
        message(STATUS "riffle: MPI was not found, so mpi_batch is left out")
    endif()
endif()

set(riffle_examples creatures duel lanes quickstart tutorial PARENT_SCOPE)
# With no arguments these show what they can do, and CTest runs them.
set(riffle_standalone_examples quickstart rpg_stats tutorial PARENT_SCOPE)
