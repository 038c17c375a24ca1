include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

test_usage(flame)
expect_refusal(2 "give a command")
expect_refusal(2 "--rules" simulate --rules pocket)

run(check tide)
set(listed "${out}")
file(WRITE "${SCRATCH}/listed.txt" "${listed}")
run(check listed.txt)
expect_equal("A deck read back" "${out}" "${listed}")
totals_of(built_in simulate tide flame --games 1)
totals_of(from_file simulate listed.txt flame --games 1)
expect_equal("A game of the same cards" "${from_file}" "${built_in}")

string(ASCII 239 187 191 mark)
file(WRITE "${SCRATCH}/typed.txt"
     "${mark}# Mine\r\n2 x slag  OX\r\n\r\nKiln Rat x4 // quick\r\n30x Cinder Field\r\n1\tSlag Ox\r\n3 cinder-field")
run(check typed.txt)
expect_equal("A typed deck" "${out}" "33 cinder-field Cinder Field\n4 kiln-rat Kiln Rat\n3 slag-ox Slag Ox\n")

file(WRITE "${SCRATCH}/wrong.txt" "4 Slag Ox\n2 Kiln Rt\n1 Slag Ox\n1 Spark\n")
expect_refusal(1 "wrong.txt:2: unknown card \"Kiln Rt\". did you mean \"Kiln Rat\"" check wrong.txt)
expect_match("${err}" ":3: too many copies[^\n]*\n[^\n]*:4: \"Spark\" is a token[^\n]*\n[^\n]*:4: the deck has 8 cards")

file(WRITE "${SCRATCH}/counts.txt" "0 Slag Ox\n-1 Slag Ox\nSlag Ox\n7\n99999999999999999999 Slag Ox\n")
expect_refusal(1 ":1: \"0\" is not a count.*:2: \"-1\".*:3: [^\n]*has no count.*:4: .*:5: " check counts.txt)
expect_no_match("${err}" "the deck has")

# As a client saves it, with a sideboard.
file(WRITE "${SCRATCH}/client.txt"
     "Deck\n2 Ash Duelist (RIF) 11\n1 Pilot’s Lens\nLands (37)\n37 Cinder Field\n\nSideboard\n4 Slag Ox\n")
run(check client.txt)
expect_equal("A client's deck" "${out}"
             "2 ash-duelist Ash Duelist\n37 cinder-field Cinder Field\n1 pilots-lens Pilot's Lens\n")
file(WRITE "${SCRATCH}/gap.txt" "40 Cinder Field\n\n4 Slag Ox\n")
expect_refusal(1 "gap.txt:2: the 4 cards below this blank line could be a sideboard" check gap.txt)
file(WRITE "${SCRATCH}/split.txt" "39 Cinder Field\n1 Slow Fuse // Drown Out\n")
expect_refusal(1 "unknown card \"Slow Fuse // Drown Out\"" check split.txt)

file(WRITE "${SCRATCH}/empty.txt" "")
expect_refusal(1 "the deck has 0 cards" check empty.txt)
string(REPEAT "# A comment\n" 6000 long)
file(WRITE "${SCRATCH}/long.txt" "${long}")
expect_refusal(1 "limit of 1000 lines" check long.txt)
expect_refusal(1 "a folder" check .)
