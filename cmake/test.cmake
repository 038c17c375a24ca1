# Builds the tests and runs them with CTest:  cmake [-DNAME=VALUE ...] -P cmake/test.cmake
#
#   WERROR=ON         warnings are errors
#   SANITIZE=LIST     address,undefined or thread
#   FULL=ON           also run the cases tagged [.full], in a Release build
#   CONFIG=NAME       the build type (Debug, without debug information)
#   JOIN=OFF          one program for each module's tests, and no joined examples, so that an edit recompiles less
#   COMPILER=PROGRAM  the C++ compiler
#   BUILD_DIR=FOLDER  where to build (build-test)
#   FILTER=REGEX      run only the cases whose names match
#   EXCLUDE=REGEX     leave out the cases whose names match
#   ONLY=LIST         build only these targets, and run nothing
#   JOBS=N            how many compilers and tests run at once
#   APT=OFF           fetch missing libraries, even as root on Debian
#   OPTIONS=LIST      more arguments for the configure step

cmake_minimum_required(VERSION 3.22...3.31)

# CMake would silently ignore them.
math(EXPR last "${CMAKE_ARGC} - 1")
if(CMAKE_ARGV${last} MATCHES "^-D")
    message(FATAL_ERROR "riffle: options go before -P: cmake ${CMAKE_ARGV${last}} -P cmake/test.cmake")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/bootstrap.cmake")

if(NOT BUILD_DIR)
    set(BUILD_DIR "${root}/build-test")
endif()
cmake_path(ABSOLUTE_PATH BUILD_DIR NORMALIZE)

set(default_config Debug)
set(timeout 600)
if(FULL)
    set(default_config Release)
    set(timeout 3600)
endif()
if(NOT CONFIG)
    set(CONFIG ${default_config})
endif()

# As one unit the tests need 4 GB, and much more when optimised or under a sanitizer.
if(NOT DEFINED JOIN)
    set(JOIN OFF)
    cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
    if(CONFIG STREQUAL "Debug" AND NOT SANITIZE AND megabytes GREATER 7000)
        set(JOIN ON)
    endif()
endif()

build(CONFIG ${CONFIG} TARGET ${ONLY}
      NEEDS fmt hana nlohmann_json cli11 utf8proc edlib pegtl catch2
      SETTINGS -DRIFFLE_BUILD_TESTS=ON -DRIFFLE_DEBUG_INFO=OFF -DRIFFLE_QUICK_BUILD=${JOIN} "-DRIFFLE_WERROR=${WERROR}"
               "-DRIFFLE_SANITIZE=${SANITIZE}" "-DRIFFLE_FULL_TESTS=${FULL}" "-DRIFFLE_JOIN_TESTS=${JOIN}")
if(ONLY)
    return()
endif()

if(NOT FILTER)
    set(FILTER .)
endif()
if(NOT EXCLUDE)
    set(EXCLUDE ^$)
endif()
run("${CMAKE_CTEST_COMMAND}" --test-dir "${BUILD_DIR}" --build-config ${CONFIG} --parallel ${JOBS}
    --tests-regex "${FILTER}" --exclude-regex "${EXCLUDE}" --timeout ${timeout} --output-on-failure --no-tests=error
    --output-junit "${BUILD_DIR}/results.xml")
