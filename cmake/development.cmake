# Options, flags and helpers for Riffle's own programs. A consumer never sees this file.

include(CheckLinkerFlag)

option(RIFFLE_BUILD_EXAMPLES "Build the example programs" ON)
option(RIFFLE_BUILD_TESTS "Build the tests, and the examples that they run" ON)
option(RIFFLE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(RIFFLE_BUILD_FUZZERS "Build the libFuzzer targets (clang only)" OFF)
option(RIFFLE_FULL_TESTS "Also run the test cases tagged [.full]" OFF)
option(RIFFLE_JOIN_TESTS "Compile the modules' tests as one unit: less work in all, but more after an edit" OFF)
option(RIFFLE_WERROR "Treat warnings as errors" OFF)
option(RIFFLE_DEBUG_INFO "Keep full debug information in a Debug build" ON)
set(RIFFLE_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(riffle_development INTERFACE)
target_include_directories(riffle_development INTERFACE "${PROJECT_SOURCE_DIR}/examples")

if(MSVC)
    target_compile_options(riffle_development INTERFACE /W4 /bigobj /utf-8 $<$<BOOL:${RIFFLE_WERROR}>:/WX>)
else()
    set(riffle_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
        list(APPEND riffle_warnings -Wno-restrict)  # It misfires on adding strings when optimising: GCC bug 105329.
    endif()
    if(EMSCRIPTEN)
        list(APPEND riffle_warnings -Wno-sign-conversion)  # With 32 bits, adding a count to an iterator is one.
    endif()
    if(RIFFLE_WERROR)
        list(APPEND riffle_warnings -Werror)
    endif()
    target_compile_options(riffle_development INTERFACE ${riffle_warnings})

    if(RIFFLE_SANITIZE)
        target_compile_options(riffle_development INTERFACE
            -fsanitize=${RIFFLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
        target_compile_definitions(riffle_development INTERFACE _GLIBCXX_ASSERTIONS)
        target_link_options(riffle_development INTERFACE -fsanitize=${RIFFLE_SANITIZE})
    endif()

    # Full debug information is a large part of the cost of templates. A sanitizer needs only line numbers.
    if(NOT RIFFLE_DEBUG_INFO AND RIFFLE_SANITIZE)
        target_compile_options(riffle_development INTERFACE -g1)
    elseif(NOT RIFFLE_DEBUG_INFO)
        target_compile_options(riffle_development INTERFACE -g0)
    endif()

    # Unoptimised, g++ would compile each use of std::move and std::forward as a function.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
        target_compile_options(riffle_development INTERFACE $<$<CONFIG:Debug>:-ffold-simple-inlines>)
    endif()

    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_BUILD_TYPE STREQUAL "Debug")
        foreach(linker mold lld)
            check_linker_flag(CXX -fuse-ld=${linker} RIFFLE_HAS_${linker})
            if(RIFFLE_HAS_${linker})
                target_link_options(riffle_development INTERFACE -fuse-ld=${linker})
                break()
            endif()
        endforeach()
    endif()
endif()

if(RIFFLE_BUILD_FUZZERS)
    if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        message(FATAL_ERROR "riffle: the fuzzers need libFuzzer. Configure with -DCMAKE_CXX_COMPILER=clang++.")
    endif()
    target_compile_options(riffle_development INTERFACE -fsanitize=fuzzer-no-link)
    target_link_options(riffle_development INTERFACE -fsanitize=fuzzer-no-link)
endif()

# Sets `out` to the names of the folders directly inside `parent`.
function(riffle_subfolders out parent)
    file(GLOB entries CONFIGURE_DEPENDS RELATIVE "${parent}" "${parent}/*")
    set(folders "")
    foreach(entry IN LISTS entries)
        if(IS_DIRECTORY "${parent}/${entry}")
            list(APPEND folders "${entry}")
        endif()
    endforeach()
    set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# In a Debug build, precompiles a header for the targets that name it as their prelude. The other builds find
# missing includes.
function(riffle_add_prelude name header)
    if(CMAKE_BUILD_TYPE STREQUAL "Debug" AND NOT TARGET ${name})
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/prelude.cpp" CONTENT "")
        add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/prelude.cpp")
        target_link_libraries(${name} PRIVATE riffle_development Threads::Threads ${ARGN})
        target_precompile_headers(${name} PRIVATE "${header}")
    endif()
endfunction()

# Has a target share a prelude: the one that is named, or else prelude.hpp.
function(riffle_precompile target)
    # MPI brings flags of its own, which the shared header was not compiled with.
    if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug" OR target MATCHES "mpi_batch")
        return()
    endif()
    set(prelude ${ARGN})
    if(NOT prelude)
        set(prelude riffle_prelude)
        riffle_add_prelude(${prelude} "${PROJECT_SOURCE_DIR}/cmake/prelude.hpp" riffle::riffle)
    endif()
    target_precompile_headers(${target} REUSE_FROM ${prelude})
endfunction()

# Adds one of our own programs, built with the flags above.
function(riffle_add_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PRELUDE" "SOURCES;LINK")
    add_executable(${target} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE riffle_development ${arg_LINK})
    riffle_precompile(${target} ${arg_PRELUDE})
endfunction()
