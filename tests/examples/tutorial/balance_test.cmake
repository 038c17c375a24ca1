include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

# It has one deck, no display code and no card files.
run(balance --games 200)
expect_readable("${out}")
expect_match("${out}" "The first player wins.*Length.*Cards.*Jeweller")
expect_no_match("${out}" "Decks")
expect_refusal(2 "--against" balance --against cards.csv)
