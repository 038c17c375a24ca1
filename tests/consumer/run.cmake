# Builds and runs a game outside the checkout, taking Riffle in the given WAY: Tavern with the README's project for
# fetch_content, and otherwise the quickstart.
# GENERATOR and SETTINGS (a file for cmake -C) are optional.

cmake_minimum_required(VERSION 3.22...3.31)

cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../")

find_program(git git)
if(WAY STREQUAL "fetch_content" AND NOT git)
    message("Skipped: git is not installed.")
    return()
endif()

set(temporary /tmp)
foreach(variable TEMP TMPDIR)
    if(IS_DIRECTORY "$ENV{${variable}}")
        file(TO_CMAKE_PATH "$ENV{${variable}}" temporary)
    endif()
endforeach()
string(RANDOM LENGTH 8 suffix)
set(work "${temporary}/riffle-${WAY}-${suffix}")

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${work}" RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        list(JOIN ARGN " " command)
        message(FATAL_ERROR "Failed (${status}): ${command}\nThe files are left in ${work}")
    endif()
endfunction()

set(configure "${CMAKE_COMMAND}")
if(GENERATOR)
    list(APPEND configure -G "${GENERATOR}")
endif()
if(SETTINGS)
    list(APPEND configure -C "${SETTINGS}")
endif()

if(WAY STREQUAL "fetch_content")
    file(COPY "${CMAKE_CURRENT_LIST_DIR}/readme/" "${root}tests/compat/tavern/" DESTINATION "${work}/game")
else()
    file(COPY "${CMAKE_CURRENT_LIST_DIR}/CMakeLists.txt" "${CMAKE_CURRENT_LIST_DIR}/second_file.cpp"
              "${root}examples/quickstart/quickstart.cpp" DESTINATION "${work}/game")
endif()

# A copy, so that uncommitted changes are tested too, and no path can lead back to the checkout.
set(copy "${work}/riffle")
if(WAY STREQUAL "add_subdirectory")
    set(copy "${work}/game/riffle")
endif()
foreach(part CMakeLists.txt LICENSE benchmarks cmake examples include tests)
    file(COPY "${root}${part}" DESTINATION "${copy}")
endforeach()

if(WAY STREQUAL "fetch_content")
    # Inside a git hook, these would point git at the checkout.
    foreach(variable GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE)
        unset(ENV{${variable}})
    endforeach()
    run("${git}" -C riffle init --quiet --initial-branch=main)
    run("${git}" -C riffle add .)
    run("${git}" -C riffle -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false
        commit --quiet --no-verify --message "A copy of Riffle")
    list(APPEND configure "-DRIFFLE_URL=file://${copy}")
elseif(WAY STREQUAL "find_package")
    run(${configure} -S riffle -B riffle-build -DCMAKE_BUILD_TYPE=Debug
        -DRIFFLE_BUILD_TESTS=OFF -DRIFFLE_BUILD_EXAMPLES=OFF)
    run("${CMAKE_COMMAND}" --build riffle-build --config Debug)
    run("${CMAKE_COMMAND}" --install riffle-build --config Debug --prefix "${work}/staged")
    file(REMOVE_RECURSE "${copy}" "${work}/riffle-build")
    file(RENAME "${work}/staged" "${work}/prefix")  # The package must not depend on where it was installed.
    list(APPEND configure "-Driffle_ROOT=${work}/prefix")
endif()

run(${configure} -S game -B game-build -DWAY=${WAY} --no-warn-unused-cli)
run("${CMAKE_COMMAND}" --build game-build --config Debug)
run("${CMAKE_CTEST_COMMAND}" --test-dir game-build --build-config Debug --output-on-failure --no-tests=error)

file(REMOVE_RECURSE "${work}")
