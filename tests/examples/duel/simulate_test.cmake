include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

test_batch(3 5e3f7aeace17e6b4)

totals_of(totals simulate flame tide grove flame --games 1)
string(JSON seats LENGTH "${totals}" wins)
expect_equal("The seats of four decks" ${seats} 4)
