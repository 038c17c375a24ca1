# Times the Debug rebuild and link of duel after a touch of each of its sources, against compiling a file that
# includes only fmt, Hana's tuple and <variant>:  cmake [-DBUILD_DIR=FOLDER] -P benchmarks/rebuild_time.cmake
# Each time is the best of RUNS (3), by the clock, so run it on an idle machine.

cmake_minimum_required(VERSION 3.23...3.31)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
if(NOT BUILD_DIR)
    set(BUILD_DIR "${root}/build-rebuild")
endif()
if(NOT RUNS)
    set(RUNS 3)
endif()

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Sets `out` to the milliseconds that a command takes after `source` is touched.
function(best_time out source)
    set(best "")
    foreach(attempt RANGE 1 ${RUNS})
        file(TOUCH "${source}")
        string(TIMESTAMP start "%s%f")
        run(${ARGN})
        string(TIMESTAMP end "%s%f")
        math(EXPR taken "(${end} - ${start}) / 1000")
        if(best STREQUAL "" OR taken LESS best)
            set(best ${taken})
        endif()
    endforeach()
    set(${out} ${best} PARENT_SCOPE)
endfunction()

run("${CMAKE_COMMAND}" -S "${root}" -B "${BUILD_DIR}" -DCMAKE_BUILD_TYPE=Debug -DRIFFLE_BUILD_TESTS=OFF)
set(build "${CMAKE_COMMAND}" --build "${BUILD_DIR}" --config Debug --target duel)
run(${build})

load_cache("${BUILD_DIR}" READ_WITH_PREFIX "" CMAKE_CXX_COMPILER)
set(baseline "${BUILD_DIR}/baseline.cpp")
file(WRITE "${baseline}" "#include <boost/hana/tuple.hpp>\n#include <fmt/format.h>\n#include <variant>\n")

file(GLOB sources RELATIVE "${root}" "${root}/examples/duel/*.cpp")
foreach(source IN LISTS sources)
    # Timed again for each source, so that a change of load shows in both.
    best_time(unit "${baseline}" "${CMAKE_CXX_COMPILER}" -std=c++20 -O2 -c "${baseline}" -o "${baseline}.o")
    best_time(time "${root}/${source}" ${build})
    math(EXPR whole "${time} / ${unit}")
    math(EXPR tenths "${time} * 10 / ${unit} % 10")
    message("${source}: ${time} ms, ${whole}.${tenths} times the baseline's ${unit} ms")
endforeach()
