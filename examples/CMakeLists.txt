# Each folder is the program bin/<name>. A game's rules are also the library example_<name>, which tests, fuzzers
# and benchmarks link.

# The generator expression stops multi-configuration generators from adding a folder of their own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

# What only reads files or talks to a person is quick enough unoptimised, and builds in a third of the time.
set(cold "")
if(NOT MSVC)
    set(cold -O0)
endif()

riffle_enable(terminal)
foreach(module text decks runtime terminal)
    target_link_libraries(riffle_${module} PRIVATE riffle_development)
    target_compile_options(riffle_${module} PRIVATE ${cold})
endforeach()

# Adds a game from all the sources of its folder. The other arguments go to riffle_add_game.
function(riffle_add_example name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
    riffle_add_game(${name} SOURCES ${sources} ${ARGN})
    target_link_libraries(${name} PRIVATE riffle_development)

    if(TARGET ${name}_front)
        target_compile_options(${name}_front PRIVATE ${cold})
        add_library(example_${name} STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${name}_rules>)
        target_link_libraries(example_${name} PUBLIC riffle_development riffle::decks Threads::Threads)
    else()
        add_library(example_${name} INTERFACE)
        target_link_libraries(example_${name} INTERFACE riffle::riffle)
    endif()
endfunction()

riffle_add_example(quickstart)
riffle_add_example(tutorial)
riffle_add_example(duel HEADER duel/library.hpp GAME duel::Game)
riffle_add_example(creatures HEADER creatures/classic/game.hpp creatures/pocket/game.hpp
                             GAME creatures::classic::Game creatures::pocket::Game)

# These are rarely edited, and most of their time would go into the same headers.
file(GLOB readers creatures/data/*.cpp)
set_source_files_properties(${readers} PROPERTIES UNITY_GROUP data)
set_target_properties(creatures_rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)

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
        add_library(example_mpi_batch INTERFACE)
    else()
        message(STATUS "riffle: MPI was not found, so mpi_batch is left out")
    endif()
endif()

set(riffle_examples creatures duel quickstart tutorial PARENT_SCOPE)
# With no arguments these show what they can do, and CTest runs them.
set(riffle_standalone_examples quickstart rpg_stats tutorial PARENT_SCOPE)
