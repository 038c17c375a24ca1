# Builds the quickstart for Windows with MinGW, and plays it under Wine beside the NATIVE build of it:
#
#     cmake -DBUILD_DIR=FOLDER -DNATIVE=PROGRAM -P tests/consumer/wine.cmake

cmake_minimum_required(VERSION 3.22...3.31)

include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/bootstrap.cmake")
include("${root}/cmake/debian_sources.cmake")

get_debian_sources(sources)
if(sources)
    file(MAKE_DIRECTORY "${BUILD_DIR}/sources/cli11/include")
    file(CREATE_LINK /usr/include/CLI "${BUILD_DIR}/sources/cli11/include/CLI" SYMBOLIC)
    list(APPEND sources "-DFETCHCONTENT_SOURCE_DIR_CLI11=${BUILD_DIR}/sources/cli11")
endif()

set(mingw x86_64-w64-mingw32)
set(root "${CMAKE_CURRENT_LIST_DIR}/windows")
build(CONFIG Release SETTINGS ${sources} -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=${mingw}-gcc-posix
      -DCMAKE_CXX_COMPILER=${mingw}-g++-posix -DCMAKE_CXX_FLAGS_RELEASE=-O1 -DCMAKE_FIND_ROOT_PATH=/usr/${mingw}
      -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY
      -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DCMAKE_EXE_LINKER_FLAGS=-static -DCMAKE_SHARED_LINKER_FLAGS=-static)

include("${CMAKE_CURRENT_LIST_DIR}/../support/command_line.cmake")
set(SCRATCH "${BUILD_DIR}/scratch")
file(REMOVE_RECURSE "${SCRATCH}")
file(MAKE_DIRECTORY "${SCRATCH}")
set(ENV{WINEPREFIX} "${BUILD_DIR}/wine")
set(ENV{WINEDEBUG} -all)
set(ENV{LC_ALL} C.UTF-8)
execute_process(COMMAND wineboot --init OUTPUT_QUIET ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)

# Each platform plays the same batches and the same sitting. Whatever the position, there is a move 1.
set(table --bots human,mcts:10 --seed 1)
file(WRITE "${SCRATCH}/début 森.txt" "20 Drummer\r\n")
foreach(platform linux windows)
    set(PROGRAM "${NATIVE}")
    if(platform STREQUAL "windows")
        set(PROGRAM wine "${BUILD_DIR}/quickstart.exe")
    endif()
    totals_of(random_${platform} simulate --games 1000 --threads 2)
    totals_of(search_${platform} simulate "début 森.txt" marsh --games 4 --bots mcts:20,random)
    run(play ${table} --record ${platform}-record.json TYPING 1 1 "save ${platform}-é.json" 1 1 1 1 "save ${platform}.json")
    expect_match("${out}" "Marsh \\(you\\)  life 20, mana 3.*Turn 2: Swarm.*Saved to ${platform}.json")
endforeach()
expect_equal("A batch of random games" "${random_windows}" "${random_linux}")
expect_equal("A batch with a search" "${search_windows}" "${search_linux}")
expect_same_files(windows.json linux.json)

# A save goes on on the other platform, and over a file that is there.
run(play --load linux-é.json ${table} TYPING 1 1 1 1 "save windows.json")
expect_same_files(windows.json linux.json)
run(replay linux-record.json)
run(balance --games 200 --html report.html --csv cards.csv)
expect_refusal(1 "missing.txt" check missing.txt)
set(PROGRAM "${NATIVE}")
run(replay windows-record.json)

set(PROGRAM wine "${BUILD_DIR}/lib/play_from_c.exe")
run([[{"seed": 1}]])
expect_match("${out}" "wins on turn")
run([[{"decks": 3}]] STATUS 1)
expect_match("${err}" "decks")
execute_process(COMMAND wineserver --kill)
message(STATUS "Under Wine, the batches, the saves and the C library agree with this machine's.")
