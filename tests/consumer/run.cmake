# Builds and runs a game outside the checkout, taking Riffle in the given WAY:
#   find_package      the deck-builder in bazaar/, from an installed Riffle
#   fetch_content     the quickstart in the README's project, which is only configured unless FULL is set
#   add_subdirectory  a game with its own main, and nothing but riffle::riffle
# GENERATOR and SETTINGS (a file for cmake -C) are optional. A folder named by WORK is used, and kept.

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
if(WORK)
    set(work "${WORK}")
    file(REMOVE_RECURSE "${work}")
endif()

function(step)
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

set(project "${CMAKE_CURRENT_LIST_DIR}")
if(WAY STREQUAL "fetch_content")
    string(APPEND project /readme)
endif()
file(COPY "${project}/CMakeLists.txt" "${CMAKE_CURRENT_LIST_DIR}/one_file.cpp" "${CMAKE_CURRENT_LIST_DIR}/second_file.cpp"
          "${root}examples/quickstart/quickstart.cpp" DESTINATION "${work}/game")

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
    step("${git}" -C riffle init --quiet --initial-branch=main)
    step("${git}" -C riffle add .)
    step("${git}" -C riffle -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false
        commit --quiet --no-verify --message "A copy of Riffle")
    list(APPEND configure "-DRIFFLE_URL=file://${copy}")
elseif(WAY STREQUAL "find_package")
    step(${configure} -S riffle -B riffle-build -DCMAKE_BUILD_TYPE=Debug
        -DRIFFLE_BUILD_TESTS=OFF -DRIFFLE_BUILD_EXAMPLES=OFF)
    step("${CMAKE_COMMAND}" --build riffle-build --config Debug)
    step("${CMAKE_COMMAND}" --install riffle-build --config Debug --prefix "${work}/staged")
    file(REMOVE_RECURSE "${copy}" "${work}/riffle-build")
    file(RENAME "${work}/staged" "${work}/prefix")  # The package must not depend on where it was installed.
    list(APPEND configure "-Driffle_ROOT=${work}/prefix")
endif()

step(${configure} -S game -B game-build -DWAY=${WAY} --no-warn-unused-cli)
set(SCRATCH "${work}")
include("${root}tests/support/command_line.cmake")

# Builds a project that has been configured, and makes its `program` the one that is run.
macro(build_and_find folder program)
    step("${CMAKE_COMMAND}" --build ${folder} --config Debug --parallel 2)
    find_program(PROGRAM ${program} PATHS "${work}/${folder}" PATH_SUFFIXES Debug NO_DEFAULT_PATH NO_CACHE REQUIRED)
endmacro()

if(WAY STREQUAL "find_package")
    file(COPY "${CMAKE_CURRENT_LIST_DIR}/bazaar" DESTINATION "${work}")
    step(${configure} -S bazaar -B bazaar-build --no-warn-unused-cli)
    build_and_find(bazaar-build bazaar)
    include("${CMAKE_CURRENT_LIST_DIR}/play_bazaar.cmake")
elseif(WAY STREQUAL "add_subdirectory")
    build_and_find(game-build my_game)
    run()
elseif(FULL)
    build_and_find(game-build my_game)
    # Whatever the position, there is a move 1.
    set(table --bots human,mcts:10 --seed 1)
    run(play ${table} TYPING 1 1 "save early.json" 1 1 1 1 1 1 "save late.json")
    expect_match("${out}" "Marsh \\(you\\)  life 20, mana 3.*Turn 2: Swarm.*Saved to late.json")
    run(play --load early.json ${table} TYPING 1 1 1 1 1 1 "save loaded.json")
    expect_same_files(late.json loaded.json)

    totals_of(totals simulate --games 10)
    string(JSON games GET "${totals}" games)
    expect_equal("The games of a batch" ${games} 10)
    expect_refusal(2 "Try \"my_game --help\"" shuffle)
endif()

if(NOT WORK)
    file(REMOVE_RECURSE "${work}")
endif()
