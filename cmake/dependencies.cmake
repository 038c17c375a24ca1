# Where each dependency comes from: a target that already exists, else an installed package, else a pinned
# release. Nothing here runs a package manager.

include(FetchContent)

set(RIFFLE_MIRROR "https://github.com" CACHE STRING "Where missing dependencies are fetched from")
mark_as_advanced(RIFFLE_MIRROR)

# Sets `out` to the first of the remaining arguments that is a target, or to nothing.
function(riffle_first_target out)
    foreach(candidate IN LISTS ARGN)
        if(TARGET ${candidate})
            set(${out} ${candidate} PARENT_SCOPE)
            return()
        endif()
    endforeach()
    set(${out} "" PARENT_SCOPE)
endfunction()

# Sets `out` to one of TARGETS, looking for PACKAGE only when none of them exists yet.
function(riffle_find_target out)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "TARGETS;PACKAGE")
    riffle_first_target(target ${arg_TARGETS})
    if(NOT target)
        find_package(${arg_PACKAGE} CONFIG QUIET)
        riffle_first_target(target ${arg_TARGETS})
    endif()
    set(${out} "${target}" PARENT_SCOPE)
endfunction()

# Sets `out` to a target for a library that distributions ship without a usable CMake package, or to nothing.
function(riffle_find_library out name header)
    find_path(RIFFLE_${name}_INCLUDE_DIR ${header})
    find_library(RIFFLE_${name}_LIBRARY ${name})
    mark_as_advanced(RIFFLE_${name}_INCLUDE_DIR RIFFLE_${name}_LIBRARY)
    set(${out} "" PARENT_SCOPE)
    if(RIFFLE_${name}_INCLUDE_DIR AND RIFFLE_${name}_LIBRARY)
        add_library(riffle_found_${name} INTERFACE IMPORTED)
        target_include_directories(riffle_found_${name} INTERFACE "${RIFFLE_${name}_INCLUDE_DIR}")
        target_link_libraries(riffle_found_${name} INTERFACE "${RIFFLE_${name}_LIBRARY}")
        set(${out} riffle_found_${name} PARENT_SCOPE)
    endif()
endfunction()

# Sets `out` to the target of a dependency that needs no fetching, or to nothing.
function(riffle_find name out)
    if(name STREQUAL "fmt")
        riffle_find_target(target TARGETS fmt::fmt fmt::fmt-header-only PACKAGE fmt 9)
    elseif(name STREQUAL "hana")
        riffle_find_target(target TARGETS Boost::hana hana Boost::headers PACKAGE Boost 1.74)
        if(target STREQUAL "Boost::headers")
            # A modular Boost has this target whether or not Hana is among its parts.
            get_target_property(folders Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
            find_file(hana_header boost/hana.hpp PATHS ${folders} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
            if(NOT hana_header)
                set(target "")
            endif()
        endif()
        if(NOT target)
            # Some distributions ship Boost's headers without its CMake package.
            find_path(RIFFLE_HANA_INCLUDE_DIR boost/hana.hpp)
            if(RIFFLE_HANA_INCLUDE_DIR)
                set(target riffle_found_hana)
                add_library(${target} INTERFACE IMPORTED)
                target_include_directories(${target} INTERFACE "${RIFFLE_HANA_INCLUDE_DIR}")
            endif()
        endif()
    elseif(name STREQUAL "nlohmann_json")
        riffle_find_target(target TARGETS nlohmann_json::nlohmann_json PACKAGE nlohmann_json 3.10)
    elseif(name STREQUAL "cli11")
        riffle_find_target(target TARGETS CLI11::CLI11 PACKAGE CLI11 2.1)
    elseif(name STREQUAL "pegtl")
        riffle_find_target(target TARGETS taocpp::pegtl PACKAGE pegtl 3.2)
    elseif(name STREQUAL "utf8proc" OR name STREQUAL "edlib")
        riffle_first_target(target ${name}::${name} ${name} riffle_found_${name} riffle_fetched_${name})
        if(NOT target)
            riffle_find_library(target ${name} ${name}.h)
        endif()
    elseif(name STREQUAL "catch2")
        riffle_find_target(target TARGETS Catch2::Catch2 PACKAGE Catch2 3)
        riffle_find_target(target TARGETS Catch2::Catch2 PACKAGE Catch2 2.13)
    elseif(name STREQUAL "benchmark")
        riffle_find_target(target TARGETS benchmark::benchmark_main PACKAGE benchmark 1.6)
    else()
        message(FATAL_ERROR "riffle: no dependency is called '${name}'.")
    endif()
    set(${out} "${target}" PARENT_SCOPE)
endfunction()

# Adds a release to the build. It comes as an archive, so that git is not needed.
function(riffle_fetch_release name repository tag)
    message(STATUS "riffle: ${name} is not installed; fetching ${repository} ${tag} from ${RIFFLE_MIRROR}. "
                   "If that fails, install it, or set RIFFLE_MIRROR to a mirror of GitHub.")
    FetchContent_Declare(${name} URL "${RIFFLE_MIRROR}/${repository}/archive/refs/tags/${tag}.tar.gz" ${ARGN})
    FetchContent_MakeAvailable(${name})
endfunction()

# Fetches a header-only release as the target riffle_fetched_<name>, without running its CMakeLists.txt.
function(riffle_fetch_headers name repository tag folder)
    if(TARGET riffle_fetched_${name})
        return()
    endif()
    riffle_fetch_release(${name} ${repository} ${tag} SOURCE_SUBDIR ${folder})
    FetchContent_GetProperties(${name} SOURCE_DIR source)
    add_library(riffle_fetched_${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(riffle_fetched_${name} INTERFACE "${source}/${folder}")
endfunction()

# Fetches a release of one source file as the target riffle_fetched_<name>, without running its CMakeLists.txt.
# The file is compiled as C++, after any text in a further argument, so that a project needs no C compiler.
function(riffle_fetch_source name repository tag file folder)
    riffle_fetch_release(${name} ${repository} ${tag} SOURCE_SUBDIR none)
    FetchContent_GetProperties(${name} SOURCE_DIR source BINARY_DIR binary)
    set(before "")
    if(ARGC GREATER 5)
        set(before "${ARGV5}")
    endif()
    file(CONFIGURE OUTPUT "${binary}/${name}.cpp" CONTENT "${before}#include \"${source}/${file}\"\n")
    add_library(riffle_fetched_${name} STATIC EXCLUDE_FROM_ALL "${binary}/${name}.cpp")
    target_include_directories(riffle_fetched_${name} SYSTEM PUBLIC "${source}/${folder}")
    target_compile_features(riffle_fetched_${name} PRIVATE cxx_std_14)
    target_compile_options(riffle_fetched_${name} PRIVATE -w)  # A project's own warnings are not for this code.
    set_target_properties(riffle_fetched_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# Fetches a dependency and sets `out` to its target.
function(riffle_fetch name out)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # Lets the variables below override the dependencies' options.
    if(name STREQUAL "fmt")
        set(FMT_INSTALL ${RIFFLE_INSTALL})
        set(FMT_MODULE OFF)
        set(FMT_SYSTEM_HEADERS ON)
        riffle_fetch_release(fmt fmtlib/fmt 12.1.0)  # 12.2.0 does not compile for 32 bits.
        set_target_properties(fmt PROPERTIES POSITION_INDEPENDENT_CODE ON)  # A game may be a shared library.
        set(target fmt::fmt)
    elseif(name STREQUAL "hana")
        riffle_fetch_headers(boost_hana boostorg/hana boost-1.88.0 include)
        set(target riffle_fetched_boost_hana)
    elseif(name STREQUAL "nlohmann_json")
        set(JSON_Install ${RIFFLE_INSTALL})
        set(JSON_SystemInclude ON)
        riffle_fetch_release(nlohmann_json nlohmann/json v3.11.3)
        set(target nlohmann_json::nlohmann_json)
    elseif(name STREQUAL "cli11")
        riffle_fetch_headers(cli11 CLIUtils/CLI11 v2.5.0 include)
        set(target riffle_fetched_cli11)
    elseif(name STREQUAL "pegtl")
        riffle_fetch_headers(pegtl taocpp/PEGTL 3.2.8 include)
        set(target riffle_fetched_pegtl)
    elseif(name STREQUAL "utf8proc")
        riffle_fetch_source(utf8proc JuliaStrings/utf8proc v2.9.0 utf8proc.c . [[
// In C, what comes of combining options is an option too.
#include "utf8proc.h"
static utf8proc_option_t operator|(utf8proc_option_t a, utf8proc_option_t b) { return utf8proc_option_t(+a | +b); }
static utf8proc_option_t operator&(utf8proc_option_t a, utf8proc_option_t b) { return utf8proc_option_t(+a & +b); }
template <class Mask> utf8proc_option_t operator&(utf8proc_option_t a, Mask b) { return utf8proc_option_t(+a & b); }
]])
        target_compile_definitions(riffle_fetched_utf8proc PUBLIC UTF8PROC_STATIC)
        set(target riffle_fetched_utf8proc)
    elseif(name STREQUAL "edlib")
        riffle_fetch_source(edlib Martinsos/edlib v1.2.7 edlib/src/edlib.cpp edlib/include)
        set(target riffle_fetched_edlib)
    elseif(name STREQUAL "catch2")
        # Version 2 is one header, and builds minutes sooner than version 3.
        riffle_fetch_headers(catch2 catchorg/Catch2 v2.13.10 single_include)
        target_compile_definitions(riffle_fetched_catch2 INTERFACE RIFFLE_CATCH_V2)
        set(target riffle_fetched_catch2)
    elseif(name STREQUAL "benchmark")
        set(BENCHMARK_ENABLE_TESTING OFF)
        set(BENCHMARK_ENABLE_INSTALL OFF)
        set(BENCHMARK_ENABLE_WERROR OFF)
        riffle_fetch_release(benchmark google/benchmark v1.9.4)
        set(target benchmark::benchmark_main)
    endif()
    set(${out} ${target} PARENT_SCOPE)
endfunction()

# Makes each named dependency available, and sets riffle_<name> to the target to link.
function(riffle_require)
    foreach(name IN LISTS ARGN)
        # A parent that has declared its own copy may add it only after Riffle. FetchContent has no public query.
        get_property(declared GLOBAL PROPERTY _FetchContent_${name}_savedDetails DEFINED)
        if(declared AND name MATCHES "^(fmt|nlohmann_json)$")
            FetchContent_MakeAvailable(${name})
        endif()
        riffle_find(${name} target)
        if(NOT target)
            riffle_fetch(${name} target)
        endif()
        set(riffle_${name} ${target} PARENT_SCOPE)
    endforeach()
endfunction()
