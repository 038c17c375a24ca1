include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

test_narration()
expect_match("${story}" "attacks with [^\n]*\n.* takes [0-9]+ damage")
test_sitting()

test_narration(--rules pocket)
test_sitting(--rules pocket)
expect_refusal(1 "has the pocket rules, not classic" replay whole.json --rules classic)

# These words only set up, so the first turn begins with no energy in play.
file(WRITE "${SCRATCH}/thin.txt" "4 riffle-1\n4 riffle-4\n4 riffle-5\n48 riffle-17\n")
string(REPEAT "0;place sootmouse;place magpie;place fuse;finish;" 8 setting_up)
run(play thin.txt thin.txt --bots human,human --seed 1 TYPING ${setting_up} attack "card kindling")
expect_match("${out}" "Thin-1.*Thin-2.*Turn 1: .*- Attack with [^\n]*: it takes [0-9]")
expect_match("${out}" "Kindling \\(energy, giving fire\\)")

run(play --rules pocket --bots human,random --seed 2 TYPING hint)
expect_match("${out}" "A search would choose:\n +[0-9]+  [A-Z]")

# Nobody can pay for an attack, so the game lasts until a deck runs out.
file(WRITE "${SCRATCH}/damp.txt" "4 Fusebeetle\n56 Springwater\n")
run(play damp.txt damp.txt --bots random --seed 1)
expect_match("${out}" "has no card left to draw\\.\n\nDamp-[12] wins")
