include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

run(balance flame tide grove --games 12 --html three.html)
expect_readable("${out}")
expect_match("${out}" "Pairings.*\nflame +tide +4 .*\nflame +grove +4 .*\ntide +grove +4 ")
file(READ "${SCRATCH}/three.html" page)
expect_match("${page}" "Who beats whom")

run(balance flame tide grove --players 3 --games 6)
expect_readable("${out}")
expect_match("${out}" "6 games of 3 players.*\ngrove +6 .*each of the others")
expect_refusal(2 "--players" balance --players 5)
