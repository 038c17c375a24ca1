include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

test_narration()
test_sitting()
test_usage(marsh)

# The game has no display code. With one kind of card, the hand is known whatever the seed.
file(WRITE "${SCRATCH}/drums.txt" "20 Drummer\n")
file(WRITE "${SCRATCH}/bells.txt" "20 Warding Bell\n")
run(play drums.txt bells.txt --bots human,human --seed 1 TYPING card "play drummer" attack)
expect_readable("${out}")
expect_match("${out}" "Drums \\(you\\)  life 20, mana 3, deck 16, hand 4, discard pile 0")
expect_match("${out}" "Hand +Drummer \\(cost 2, power 1\\) x4\n")
expect_match("${out}" "\n  Your other creatures have \\+1 power\\.")
expect_match("${out}" "Drums plays creature: Drummer\\.\n  Drums: mana goes from 3 to 1\\.\n  Summon: ")
expect_match("${out}" "Board +Drummer +cost 2, power 1, attacked on turn 1\n")
expect_match("${out}" "\\* Drums's Attack: Drums's Drummer\n.*1  Ward: Warding Bell, attacker Drums's Drummer\n")

run(play bells.txt drums.txt --bots human,random --seed 1 TYPING 1 1 1 why)
expect_no_match("${out}" "Hand +Drummer \\([^\n]*x4")
