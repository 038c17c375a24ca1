include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

test_usage(kiln)
expect_refusal(2 "--rules takes classic or pocket" simulate --rules modern)
expect_refusal(1 "missing.json" cards --cards missing.json)
expect_refusal(1 "missing.json" check kiln --sets missing.json)
expect_refusal(1 "built-in decks are venusaur-exeggutor" check kiln --rules pocket)

# What check prints is a deck list.
foreach(deck "kiln" "fire;--rules;pocket")
    run(check ${deck})
    set(listed "${out}")
    file(WRITE "${SCRATCH}/listed.txt" "${listed}")
    list(POP_FRONT deck)
    run(check listed.txt ${deck})
    expect_equal("A deck read back" "${out}" "${listed}")
endforeach()

# A printing with other art plays as the original.
run(check venusaur-exeggutor --rules pocket)
set(original "${out}")
string(REPLACE "2 A1-1 Bulbasaur" "2 Bulbasaur A1 227" full_art "${out}")
file(WRITE "${SCRATCH}/full_art.txt" "${full_art}")
expect_match("${full_art}" "A1 227")
run(check full_art.txt --rules pocket)
expect_equal("A deck with a full-art card" "${out}" "${original}")

# Both decks' problems come at once.
file(WRITE "${SCRATCH}/short.txt" "4 riffle-1\n")
file(WRITE "${SCRATCH}/unknown.txt" "4 riffle-1\n56 Kindlng\n")
expect_refusal(1 "short.txt:1: [^\n]*4 cards.*unknown.txt:2: [^\n]*Kindling" simulate short.txt unknown.txt)

file(WRITE "${SCRATCH}/wood.json" [[[
    {"id": "wood1-1", "name": "Mossback", "supertype": "Pokémon", "subtypes": ["Basic"], "hp": "60", "types": ["Grass"],
     "attacks": [{"name": "Lean", "cost": ["Colorless"], "damage": "20"}]},
    {"id": "wood1-2", "name": "Puffcap", "supertype": "Pokémon", "subtypes": ["Basic"], "hp": "40", "types": ["Grass"],
     "attacks": [{"name": "Spore", "cost": ["Grass"], "damage": "", "text": "Something happens."}]},
    {"id": "wood1-3", "name": "Oddling", "supertype": "Pokémon", "subtypes": ["Basic"], "hp": "40", "types": ["Grass"],
     "attacks": [{"name": "Lean", "cost": ["Grass"]}]}
] ]])
run(cards --cards wood.json)
expect_match("${out}" "wood1-1 +Mossback +playable\nwood1-2 +Puffcap +not playable: [^\n]*Spore")
expect_match("${out}" "Oddling +not playable: [^\n]*damage[^\n]*missing")

# A game with loaded cards says which, when it is opened without them.
file(WRITE "${SCRATCH}/moss.txt" "4 Mossback\n56 Kindling\n")
run(play --cards wood.json moss.txt kiln --bots human,random --seed 1 --record moss.json)
expect_refusal(1 "wood1-1.*played with --cards wood.json" replay moss.json)
run(replay moss.json --cards wood.json)
