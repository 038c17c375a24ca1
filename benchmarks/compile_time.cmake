# Measures how compile time grows with a game's size:
#
#     cmake [-DCOMPILER=g++] [-DINCLUDES="dir;dir"] -P benchmarks/compile_time.cmake
#
# It writes games of 6 phases and 200 abilities with 10 and with 40 events, each played by a Match, and compiles
# them at -O2 beside a file that only includes fmt, Hana's tuple and <variant>. Needs GNU time.
cmake_minimum_required(VERSION 3.21)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)
if(NOT COMPILER)
    set(COMPILER g++)
endif()
if(NOT SCRATCH)
    set(SCRATCH "${root}/build/compile_time")
endif()
find_program(gnu_time time REQUIRED)
list(TRANSFORM INCLUDES PREPEND -I)

function(write_game path events)
    math(EXPR last_event "${events} - 1")
    foreach(i RANGE ${last_event})
        string(APPEND EVENTS "struct Event${i} { riffle::CardID card; int amount; RIFFLE_FIELDS(Event${i}, card, amount); };\n")
        string(APPEND ENTRIES ",\n    (on_${i}, Event${i}, Stackable${i}, (struct Counter), Resolution${i}, ())")
        string(APPEND RAISES "        case ${i}: game.raise(Event${i}{card, 1}); break;\n")
    endforeach()
    # Abilities differ as real ones do: in their numbers, in their steps, and one in five has code of its own.
    foreach(i RANGE 199)
        math(EXPR event "${i} % ${events}")
        math(EXPR shape "${i} / 40")
        set(steps_0 "itself, draw(${i})")
        set(steps_1 "about<riffle::Yours>, choose<riffle::CardIn<Hand>>(), discard(chosen), draw(1)")
        set(steps_2 "always, if_(heads, modify(itself, power, ${i}, until_end_of_turn))")
        set(steps_3 "itself, target<riffle::CardIn<Board>>(opponent), move_to<Hand>(targeted)")
        set(steps_4 "always, [](Context& c) { c.game.life[c.you()] += ${i} * c.event<Event${event}>().amount; }")
        string(APPEND CARDS "    pool.builder(\"card ${i}\").on_${event}(${steps_${shape}});\n")
    endforeach()
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compile_time.cpp.in" "${path}" @ONLY)
endfunction()

# Sets <name>_time to the processor time in hundredths of a second.
function(measure name)
    execute_process(
        COMMAND "${gnu_time}" -f "%U %S %M" -o "${SCRATCH}/${name}.txt" "${COMPILER}" -std=c++20 -O2 -DFMT_SHARED "-I${root}/include"
                ${INCLUDES} -c "${SCRATCH}/${name}.cpp" -o "${SCRATCH}/${name}.o"
        COMMAND_ERROR_IS_FATAL ANY)
    file(READ "${SCRATCH}/${name}.txt" figures)
    string(REGEX MATCH "([0-9]+)\\.([0-9]+) ([0-9]+)\\.([0-9]+) ([0-9]+)" _ "${figures}")
    math(EXPR time "(${CMAKE_MATCH_1} + ${CMAKE_MATCH_3}) * 100 + 1${CMAKE_MATCH_2} + 1${CMAKE_MATCH_4} - 200")
    math(EXPR megabytes "${CMAKE_MATCH_5} / 1024")
    message("${name}: ${time}0 ms, ${megabytes} MB")
    set(${name}_time ${time} PARENT_SCOPE)
endfunction()

file(WRITE "${SCRATCH}/includes.cpp" "#include <fmt/format.h>\n#include <boost/hana/tuple.hpp>\n#include <variant>\n")
write_game("${SCRATCH}/events_10.cpp" 10)
write_game("${SCRATCH}/events_40.cpp" 40)
measure(includes)
measure(events_10)
measure(events_40)
math(EXPR to_includes "100 * ${events_40_time} / ${includes_time}")
math(EXPR to_ten "100 * ${events_40_time} / ${events_10_time}")
message("40 events take ${to_includes}% of the time of the includes alone, and ${to_ten}% of that of 10 events.")
