include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

set(data "$ENV{RIFFLE_LANES_DATA}")
if(NOT data)
    set(data ../shared/lanes)
endif()
cmake_path(ABSOLUTE_PATH data)
if(NOT EXISTS "${data}/traces.txt")
    message("no card data: set RIFFLE_LANES_DATA to the folder of the referee's games (tried ${data})")
    return()
endif()

foreach(cards cards.csv cardlist.txt)
    run(verify "${data}/traces.txt" --cards "${data}/${cards}")
    expect_match("${out}" "All agree: 210 games and 17570 moves")
endforeach()

# The first move summons card 1, which heals its player. The line after that move shows their health.
file(READ "${data}/cards.csv" sheet)
string(REGEX REPLACE "(\n1,[^\n]*heal\\(you, )1" "\\12" sheet "${sheet}")
file(WRITE "${SCRATCH}/changed.csv" "${sheet}")
expect_refusal(1 "traces.txt:3: the position differs.*referee: 31 .*lanes: +32 " verify "${data}/traces.txt" --cards changed.csv)
expect_refusal(1 "traces.txt:1: no card has the key" verify "${data}/traces.txt")
