include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

test_narration()
expect_match("${story}" "casts [^\n]*\\[stack: [^\n]*\n.* resolves\\.")
test_sitting()

# This seed's hand holds a land and a spell, and no spell of this deck costs less than 3.
file(WRITE "${SCRATCH}/dear.txt" "4 Slag Ox\n4 Chimney Drake\n4 Open Furnace\n4 Pyre Keeper\n24 Cinder Field\n")
run(play dear.txt tide --bots human,random --seed 1 TYPING "card slag" cast "play cinder" undo "undo anyway" skip)
expect_match("${out}" "Slag Ox \\(4/3 creature, for 3F\\).*trample: ")
expect_match("${out}" "- Cast [^\n]*: it costs [345] mana and you have 0\\.")

# With nothing else to do the turn passes by itself, and the next draw cannot be unseen.
expect_match("${out}" "Dear plays Cinder Field.*Turn 3: Dear.*Cannot undo: that move revealed.*Taken back: Play Cinder")

run(play flame tide grove flame --bots random --seed 1)
expect_readable("${out}")
expect_match("${out}" "Flame-1 .*Flame-4 .* is out of the game")
