# Tests are found by their file names; docs/contributing.md has the conventions.
# Every case runs in the project's root, so that a relative path means the same by hand as under CTest.

riffle_require(catch2)

set(support "${CMAKE_CURRENT_SOURCE_DIR}/support")

add_library(catch_main OBJECT support/catch_main.cpp)
target_include_directories(catch_main PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(catch_main PUBLIC ${riffle_catch2} PRIVATE riffle_development)
if(NOT MSVC)
    target_compile_options(catch_main PRIVATE -O0)  # Optimising it takes longer than it ever saves.
endif()

riffle_add_prelude(test_prelude "${support}/prelude.hpp" riffle::json ${riffle_catch2})

# The engines of the games that several folders play.
file(GLOB engines CONFIGURE_DEPENDS support/*_engine.cpp)
add_library(test_games STATIC ${engines})
target_include_directories(test_games PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_games PUBLIC riffle::json Threads::Threads PRIVATE riffle_development ${riffle_catch2})
set_target_properties(test_games PROPERTIES UNITY_BUILD ON)
riffle_precompile(test_games test_prelude)

function(riffle_add_test name)
    add_test(NAME "${name}" COMMAND ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties("${name}" PROPERTIES SKIP_REGULAR_EXPRESSION "no card data: set RIFFLE_[A-Z]+_DATA")
endfunction()

# Adds the Catch2 program `target`, of the cases in the folders that follow.
function(riffle_add_cases target library)
    list(TRANSFORM ARGN APPEND "/*_test.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    if(sources)
        riffle_add_program(${target} SOURCES ${sources} LINK catch_main ${library} Threads::Threads
                           PRELUDE test_prelude)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
        file(APPEND "${discovery}.in" "riffle_discover([[${ARGN}]] [[$<TARGET_FILE:${target}>]])\n")
    endif()
endfunction()

# Adds the tests of one folder, which link `library`. Its scripts run the target `program`, if there is one.
function(riffle_add_test_folder folder library program)
    string(MAKE_C_IDENTIFIER "${folder}" prefix)

    if(NOT folder IN_LIST joined)
        riffle_add_cases(${prefix}_tests "${library}" ${folder})
    endif()

    # A program of its own is one that replaces something global, such as operator new, as sanitizers do.
    file(GLOB_RECURSE mains CONFIGURE_DEPENDS "${folder}/*_main.cpp")
    if(NOT RIFFLE_SANITIZE)
        foreach(main IN LISTS mains)
            cmake_path(GET main STEM name)
            riffle_add_program(${prefix}_${name} SOURCES "${main}" LINK ${library} Threads::Threads)
            target_include_directories(${prefix}_${name} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
            riffle_add_test("${folder}: ${name}" ${prefix}_${name})
        endforeach()
    endif()

    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS "${folder}/*_test.cmake")
    foreach(script IN LISTS scripts)
        cmake_path(GET script STEM name)
        set(definitions "-DSCRIPT=${script}" "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch/${prefix}_${name}"
                        "-DBIN=${PROJECT_BINARY_DIR}/bin" "-DMPIEXEC=${MPIEXEC_EXECUTABLE}")
        if(TARGET "${program}")
            list(APPEND definitions "-DPROGRAM=$<TARGET_FILE:${program}>")
        endif()
        riffle_add_test("${folder}: ${name}" "${CMAKE_COMMAND}" ${definitions} -P "${support}/run_script.cmake")
    endforeach()
endfunction()

# CTest reads this file as it starts, and asks each Catch2 program for its cases.
set(discovery "${CMAKE_CURRENT_BINARY_DIR}/discovery")
file(WRITE "${discovery}.in"
    "set(root [[${PROJECT_SOURCE_DIR}]])\nset(run_full ${RIFFLE_FULL_TESTS})\ninclude([[${support}/discover.cmake]])\n")

riffle_subfolders(modules "${CMAKE_CURRENT_SOURCE_DIR}")
list(REMOVE_ITEM modules consumer examples fuzz javascript misuse python support)
set(joined "")
if(RIFFLE_JOIN_TESTS)
    # Most of what these compile is the same, since they play the same games.
    set(joined ai cards core effects events json match stack stats testing validation)
    riffle_add_cases(module_tests test_games ${joined})
endif()
foreach(module IN LISTS modules)
    set(library test_games)
    if(module STREQUAL "c")  # It plays lanes through its shared library, and also in C++, to compare.
        set(library lanes_c example_lanes lanes_front example_lanes ${CMAKE_DL_LIBS})
    elseif(TARGET riffle::${module})
        list(APPEND library riffle::${module})
    endif()
    set(program ${module}_tests)
    if(module IN_LIST joined)
        set(program module_tests)
    endif()
    riffle_add_test_folder(${module} "${library}" ${program})
endforeach()

add_dependencies(c_tests quickstart_c)
if(TARGET play_from_c)
    riffle_add_test("examples/embedding: a C program plays a game" play_from_c [[{"seed": 1}]])
    set_tests_properties("examples/embedding: a C program plays a game" PROPERTIES PASS_REGULAR_EXPRESSION "wins on turn")
endif()

riffle_subfolders(examples "${CMAKE_CURRENT_SOURCE_DIR}/examples")
foreach(example IN LISTS examples)
    if(TARGET example_${example})
        set(libraries example_${example} riffle::json)
        if(example STREQUAL "lanes")  # Its tests of reloading open it as a front end does.
            list(APPEND libraries lanes_front example_lanes)
        endif()
        riffle_add_test_folder(examples/${example} "${libraries}" ${example})
    elseif(NOT IS_DIRECTORY "${PROJECT_SOURCE_DIR}/examples/${example}")
        message(SEND_ERROR "riffle: tests/examples/${example} has no examples/${example} to test.")
    endif()
endforeach()

if(CMAKE_CONFIGURATION_TYPES)
    file(GENERATE OUTPUT "${discovery}-$<CONFIG>.cmake" INPUT "${discovery}.in")
    file(WRITE "${discovery}.cmake" "include(\"${discovery}-\${CTEST_CONFIGURATION_TYPE}.cmake\")\n")
else()
    file(GENERATE OUTPUT "${discovery}.cmake" INPUT "${discovery}.in")
endif()
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${discovery}.cmake")

foreach(example IN LISTS riffle_standalone_examples)
    if(TARGET ${example})
        riffle_add_test("examples/${example}: runs" ${example})
    endif()
endforeach()

# The rest test what compiles and what is written, which a sanitizer does not change.
if(RIFFLE_SANITIZE)
    return()
endif()

add_test(NAME "project: includes point one way" COMMAND "${CMAKE_COMMAND}" -P "${support}/layers.cmake")
add_test(NAME "project: each public name is described" COMMAND "${CMAKE_COMMAND}" -P "${support}/public_names.cmake")
add_test(NAME "project: the manual's code matches its sources"
         COMMAND "${CMAKE_COMMAND}" -DCHECK=ON -P "${PROJECT_SOURCE_DIR}/cmake/snippets.cmake")
add_test(NAME "project: the reference matches the headers"
         COMMAND "${CMAKE_COMMAND}" -DCHECK=ON -P "${PROJECT_SOURCE_DIR}/cmake/reference.cmake")

include(support/consumer_tests.cmake)
add_test(NAME "examples/tutorial: a reader can follow the page" COMMAND "${CMAKE_COMMAND}" -DFULL=${RIFFLE_FULL_TESTS}
    "-DGENERATOR=${CMAKE_GENERATOR}" "-DSETTINGS=${CMAKE_CURRENT_BINARY_DIR}/consumer_cache.cmake"
    "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch/tutorial_reader"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/examples/tutorial/follow.cmake")
if(NOT MSVC)
    include(support/compile_tests.cmake)
endif()
