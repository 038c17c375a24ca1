# Checks syntax with the compiler that the file COMPILER describes. By MODE:
#   prelude  precompiles what the cases of a KIND, headers or misuse, share
#   headers  the HEADERS, separated by commas, must compile in this order, without exceptions and RTTI
#   twin     SOURCE must compile
#   misuse   SOURCE must fail with -DMISUSE=CASE, and its first error must match its `// error CASE: REGEX` line.
#            A file of one case has no numbers.

cmake_minimum_required(VERSION 3.22...3.31)

include("${COMPILER}")
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../")

list(FILTER definitions EXCLUDE REGEX "^$")
list(TRANSFORM definitions PREPEND -D)
list(APPEND flags ${definitions} "-I${root}include" "-I${root}tests" "-I${root}examples")
list(REMOVE_ITEM includes "" "${root}include" ${implicit_includes})
foreach(folder IN LISTS includes)
    list(APPEND flags -isystem "${folder}")
endforeach()

if(MODE STREQUAL "headers" OR KIND STREQUAL "headers")
    list(APPEND flags -fno-exceptions -fno-rtti)
    set(prelude "${scratch}/standard.hpp")
    set(shared "${CMAKE_CURRENT_LIST_DIR}/standard_prelude.hpp")
    # Precompiling the standard headers saves most of the time, but hides a missing one, so full runs do without.
    if(full)
        set(shared "${root}include/riffle/version.hpp")
    endif()
else()
    set(prelude "${scratch}/riffle.hpp")
    set(shared "${root}include/riffle/riffle.hpp")
endif()

if(MODE STREQUAL "prelude")
    file(WRITE "${prelude}" "#include \"${shared}\"\n")
    execute_process(COMMAND "${compiler}" ${flags} -Wpedantic -x c++-header "${prelude}" -o "${prelude}.gch"
                    COMMAND_ERROR_IS_FATAL ANY)
    return()
endif()
list(APPEND flags -fsyntax-only -include "${prelude}")

if(MODE STREQUAL "headers")
    string(REGEX MATCH "[^,]+$" last "${HEADERS}")
    set(SOURCE "${scratch}/${last}.cpp")
    string(REGEX REPLACE "([^,]+),?" "#include <\\1>\n#include <\\1>\n" text "${HEADERS}")
    file(WRITE "${SOURCE}" "${text}")
endif()
if(NOT MODE STREQUAL "misuse")
    execute_process(COMMAND "${compiler}" ${flags} ${warnings} "${SOURCE}" COMMAND_ERROR_IS_FATAL ANY)
    return()
endif()

set(label "error")
set(misuse -DMISUSE)
if(DEFINED CASE)
    string(APPEND label " ${CASE}")
    string(APPEND misuse "=${CASE}")
endif()
file(READ "${SOURCE}" text)
string(REGEX MATCHALL "// ${label}: " lines "${text}")
list(LENGTH lines count)
if(NOT count EQUAL 1 OR NOT text MATCHES "// ${label}: ([^\n]+)")
    message(FATAL_ERROR "${SOURCE} needs exactly one line `// ${label}: REGEX`, which its first error must match.")
endif()
set(expected "${CMAKE_MATCH_1}")

# Quoted source lines could match in the error's place, and other locales change its words and quotes.
if(compiler_id MATCHES "Clang")
    list(APPEND flags -fno-caret-diagnostics)
else()
    list(APPEND flags -fno-diagnostics-show-caret)
endif()
set(ENV{LC_ALL} C)
execute_process(COMMAND "${compiler}" ${flags} ${misuse} -Wpedantic -w -Wfatal-errors -fdiagnostics-color=never "${SOURCE}"
                RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)

if(status EQUAL 0)
    message(FATAL_ERROR "${SOURCE} compiles with ${misuse}, and must not.")
endif()
string(REGEX MATCH ": (fatal )?error: ([^\n]*)" found "${output}")
set(first_error "${CMAKE_MATCH_2}")
if(NOT found OR NOT first_error MATCHES "${expected}")
    message("${output}")
    message(FATAL_ERROR "The first error is the wrong one.\n expected: ${expected}\n      got: ${first_error}")
endif()
