include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

test_batch(20 7936f47ae5f76642)
test_batch(200 1376a602b2ef7487 --rules pocket)

# Wilson's interval for 0 of 1 ends at z² / (1 + z²) = 79.3%, and that for 1 of 1 begins at 20.7%.
run(simulate kiln tidepool --games 1)
expect_readable("${out}")
expect_match("${out}" "kiln \\(random\\).*tidepool \\(random\\).*Draws.*a second")
expect_match("${out}" "1 +100.0% +20.7% to 100.0%")
expect_match("${out}" "0 +0.0% +0.0% to 79.3%")

totals_of(one simulate --rules pocket --bots mcts:2,random --games 2 --threads 1)
totals_of(two simulate --rules pocket --bots mcts:2,random --games 2 --threads 2)
expect_equal("A searching bot on two threads" "${two}" "${one}")
