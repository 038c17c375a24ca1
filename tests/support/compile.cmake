# Checks syntax with the compiler that the file COMPILER describes, after a precompiled PRELUDE: standard, json or
# riffle. By MODE:
#   prelude  precompiles it
#   headers  the HEADERS, separated by commas, must compile in this order, without exceptions and RTTI
#   twin     SOURCE must compile
#   twins    every file in tests/misuse must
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

set(prelude "${scratch}/${PRELUDE}.hpp")
if(NOT PRELUDE STREQUAL "riffle")
    list(APPEND flags -fno-exceptions -fno-rtti)
endif()

if(MODE STREQUAL "prelude")
    # Precompiling other libraries' headers saves most of the time, but hides a missing one, so full runs do without.
    set(text "")
    if(PRELUDE STREQUAL "riffle")
        set(text "#include <riffle/riffle.hpp>\n")
    elseif(NOT full)
        set(text "#include \"support/standard_prelude.hpp\"\n")
        if(PRELUDE STREQUAL "json")
            string(APPEND text "#include <nlohmann/json.hpp>\n")
        endif()
    endif()
    file(WRITE "${prelude}" "${text}")
    execute_process(COMMAND "${compiler}" ${flags} -Wpedantic -x c++-header "${prelude}" -o "${prelude}.gch"
                    COMMAND_ERROR_IS_FATAL ANY)
    return()
endif()
# Card files need exceptions, which the prelude was compiled without.
if(EXCEPTIONS)
    list(APPEND flags -fsyntax-only -fexceptions)
else()
    list(APPEND flags -fsyntax-only -include "${prelude}")
endif()

if(MODE STREQUAL "twins")
    # They share most of their work, so they are first tried together, each in a namespace.
    file(GLOB sources "${root}tests/misuse/*.cpp")
    set(first "")
    set(text "")
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" lines REGEX "^#include")
        list(APPEND first ${lines})
        cmake_path(GET source STEM name)
        string(APPEND text "namespace twin_${name} {\n#include \"${source}\"\n}\n")
    endforeach()
    list(JOIN first "\n" first)
    file(WRITE "${scratch}/twins.cpp" "${first}\n${text}")
    execute_process(COMMAND "${compiler}" ${flags} ${warnings} -Wfatal-errors "-I${root}tests/misuse" "${scratch}/twins.cpp"
                    RESULT_VARIABLE status ERROR_VARIABLE output)
    if(NOT status EQUAL 0)
        string(REGEX MATCH "[^\n]*error[^\n]*" output "${output}")
        message("The twins do not compile together, so each is tried alone: ${output}")
        foreach(source IN LISTS sources)
            execute_process(COMMAND "${compiler}" ${flags} ${warnings} "${source}" COMMAND_ERROR_IS_FATAL ANY)
        endforeach()
    endif()
    return()
endif()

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
