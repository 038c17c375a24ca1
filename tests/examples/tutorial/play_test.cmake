include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

test_narration()
expect_match("${story}" "Sampler-1 ends day\\.\n.*  Earn: Sampler-1, coins [0-9]")

# The game names no decks, so it has one of four of each card.
run(check sampler)
expect_equal("The sampler" "${out}"
             "4 bandit Bandit\n4 cook Cook\n4 jeweller Jeweller\n4 pedlar Pedlar\n4 scout Scout\n")

run(cards)
expect_match("${out}" "^Pedlar \\(wage 1, income 1\\)\nJeweller \\(wage 5, income 3\\)\n")

file(WRITE "${SCRATCH}/dear.txt" "18 Jeweller\n2 Pedlar\n")
run(play dear.txt sampler --bots human,mcts:5 --seed 2 TYPING why)
expect_match("${out}" "- Hire: Jeweller: the wage is 5 and you have [34]\\.")
