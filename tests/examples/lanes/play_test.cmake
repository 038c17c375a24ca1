include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

test_batch(50 8206287f382ab33c)
test_batch(10 0ace79f737446a82 --rules draft)
test_narration()
test_narration(--rules draft)
test_sitting()
test_usage(dawn)
expect_refusal(1 "played without decks" simulate dawn dusk --rules draft)

run(play --bots human,random --seed 1 TYPING 1 reload undo quit)
expect_match("${out}" "Reloaded\\. No card of this game has changed\\..*there is no move to take back")

file(WRITE "${SCRATCH}/list.txt" "901 ; Pike ; creature ; 2 ; 3 ; 1 ; -C-G-- ; 0 ; -2 ; 0 ; Text\r\n"
                                 "902 ; Tar ; itemRed ; 1 ; -1 ; -2 ; -----W ; 1 ; 0 ; 1 ; Text\r\n")
run(cards --cards list.txt)
expect_match("${out}" "Pike [^\n]*attack 3, defense 1, keywords charge / guard\\)\n  When you summon this, deal 2 damage to your opponent\\.")
expect_match("${out}" "Tar [^\n]*\n  Take ward from the target, then lower the attack of the target by 1, then")
file(APPEND "${SCRATCH}/list.txt" "903 ; Mud ; itemBrown ; 1 ; 0 ; 0 ; ------ ; 0 ; 0 ; 0 ;\n")
expect_refusal(1 "list.txt:3: \"itemBrown\" is not" cards --cards list.txt)
