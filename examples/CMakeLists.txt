# Each folder is the program bin/<name>. All its sources but main.cpp (or <name>.cpp, where there is no
# main.cpp) form the library example_<name>, which tests, fuzzers and benchmarks link too.

riffle_require(cli11)

# The generator expression stops multi-configuration generators from adding a folder of their own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

# These show what riffle::riffle alone can do. They take no arguments, and CTest runs them.
set(standalone quickstart rpg_stats tutorial)

function(riffle_add_example name)
    set(folder "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")

    set(main "${folder}/main.cpp")
    if(NOT main IN_LIST sources)
        set(main "${folder}/${name}.cpp")
    endif()
    if(main IN_LIST sources AND NOT name STREQUAL "common")
        list(REMOVE_ITEM sources "${main}")
        riffle_add_program(${name} SOURCES "${main}" LINK example_${name})
    endif()

    if(sources)
        add_library(example_${name} STATIC ${sources})
        target_link_libraries(example_${name} PUBLIC riffle_development ${ARGN})
        riffle_precompile(example_${name})
    else()
        add_library(example_${name} INTERFACE)
        target_link_libraries(example_${name} INTERFACE ${ARGN})
    endif()
endfunction()

riffle_add_example(common riffle::json ${riffle_cli11} Threads::Threads)

riffle_subfolders(examples "${CMAKE_CURRENT_SOURCE_DIR}")
list(REMOVE_ITEM examples common mpi_batch)
foreach(name IN LISTS examples)
    if(name IN_LIST standalone)
        riffle_add_example(${name} riffle::riffle)
    else()
        riffle_add_example(${name} example_common)
    endif()
endforeach()
list(APPEND examples common)

if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/mpi_batch" AND NOT RIFFLE_SANITIZE)
    set(MPI_CXX_SKIP_MPICXX ON)
    find_package(MPI COMPONENTS CXX QUIET)
    if(MPI_FOUND)
        list(TRANSFORM examples PREPEND example_ OUTPUT_VARIABLE games)
        riffle_add_example(mpi_batch ${games} MPI::MPI_CXX)
    else()
        message(STATUS "riffle: MPI was not found, so mpi_batch is left out")
    endif()
endif()

set(riffle_examples "${examples}" PARENT_SCOPE)
set(riffle_standalone_examples "${standalone}" PARENT_SCOPE)
