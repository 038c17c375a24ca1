# Checks the syntax of SOURCE with the compiler that the file COMPILER describes. By MODE:
#   header  it must compile, without exceptions and RTTI
#   prelude there is no source: it precompiles prelude.hpp for the other modes
#   twin    it must compile
#   misuse  with -DMISUSE it must fail, and its first error must match its `// error: REGEX` line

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

set(bare_flags -fno-exceptions -fno-rtti)
if(MODE STREQUAL "prelude")
    foreach(kind bare usual)
        configure_file("${root}cmake/prelude.hpp" "${preludes}/${kind}.hpp" COPYONLY)
        execute_process(COMMAND "${compiler}" ${flags} ${${kind}_flags} -Wpedantic -x c++-header "${preludes}/${kind}.hpp"
                                -o "${preludes}/${kind}.hpp.gch" COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
    return()
endif()

set(kind usual)
if(MODE STREQUAL "header")
    set(kind bare)
endif()
list(APPEND flags -fsyntax-only ${${kind}_flags})
if(preludes)
    list(APPEND flags -include "${preludes}/${kind}.hpp")
endif()
if(NOT MODE STREQUAL "misuse")
    execute_process(COMMAND "${compiler}" ${flags} ${warnings} "${SOURCE}" COMMAND_ERROR_IS_FATAL ANY)
    return()
endif()

file(READ "${SOURCE}" text)
if(NOT "\n${text}" MATCHES "\n *// error: ([^\n]+)")
    message(FATAL_ERROR "${SOURCE} needs a line `// error: REGEX` that its first error must match.")
endif()
set(expected "${CMAKE_MATCH_1}")

# Quoted source lines could match in the error's place, and other locales change its words and quotes.
if(compiler_id MATCHES "Clang")
    list(APPEND flags -fno-caret-diagnostics)
else()
    list(APPEND flags -fno-diagnostics-show-caret)
endif()
set(ENV{LC_ALL} C)
execute_process(COMMAND "${compiler}" ${flags} -DMISUSE -Wpedantic -w -Wfatal-errors -fdiagnostics-color=never "${SOURCE}"
                RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)

if(status EQUAL 0)
    message(FATAL_ERROR "${SOURCE} compiles with -DMISUSE, and must not.")
endif()
string(REGEX MATCH ": (fatal )?error: ([^\n]*)" found "${output}")
set(first_error "${CMAKE_MATCH_2}")
if(NOT found OR NOT first_error MATCHES "${expected}")
    message("${output}")
    message(FATAL_ERROR "The first error is the wrong one.\n expected: ${expected}\n      got: ${first_error}")
endif()
