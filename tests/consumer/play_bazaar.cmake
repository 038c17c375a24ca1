# Plays the deck-builder that run.cmake has built, as its players, its designer and a researcher would.

set(games 500)
if(FULL)
    set(games 4000)
endif()
set(peer_games 10000)

# Fails unless two means differ by at most four standard errors of that difference. The means are in thousandths,
# and the variance of one game in millionths.
function(expect_near what ours theirs variance)
    math(EXPR square "(${ours} - ${theirs}) * (${ours} - ${theirs})")
    math(EXPR most "16 * (${variance} / ${games} + ${variance} / ${peer_games})")
    message(STATUS "${what}: ${ours} against ${theirs} thousandths")
    if(square GREATER most)
        message(FATAL_ERROR "${what} is more than four standard errors from pyminion's")
    endif()
endfunction()

function(expect_share what count peer_count)
    math(EXPR ours "1000 * ${count} / ${games}")
    math(EXPR theirs "1000 * ${peer_count} / ${peer_games}")
    math(EXPR variance "${theirs} * (1000 - ${theirs})")
    expect_near("${what}" ${ours} ${theirs} ${variance})
endfunction()

# The figures are those of pyminion d51e946. `turns` and `deviation` are in thousandths.
function(expect_as_pyminion bots first_wins second_wins shared_wins turns deviation)
    totals_of(totals simulate --bots ${bots} --games ${games} --seed 1)
    string(JSON shared GET "${totals}" shared)
    string(JSON first GET "${totals}" wins 0)
    string(JSON second GET "${totals}" wins 1)
    string(JSON all_turns GET "${totals}" turns)
    expect_share("${bots}: the first wins alone" "(${first} - ${shared})" ${first_wins})
    expect_share("${bots}: the second wins alone" "(${second} - ${shared})" ${second_wins})
    expect_share("${bots}: both win" ${shared} ${shared_wins})
    math(EXPR mean "1000 * ${all_turns} / ${games}")
    expect_near("${bots}: turns" ${mean} ${turns} "(${deviation} * ${deviation})")
endfunction()

expect_as_pyminion(money,forge 1095 6588 2317 32560 2890)
expect_as_pyminion(forge,money 4742 2179 3079 32530 2860)

# A first hand has 2 to 5 Coins, so a Castle is too dear.
set(table --bots human,money --seed 1)
run(play ${table} TYPING why "play purse" "save early.json" 1 1 1 1 "save late.json")
expect_readable("${out}")
expect_match("${out}" "Castle \\(cost 8, points 6\\) x8")
expect_match("${out}" "\\(you\\)  points 3, money [2-5]")
expect_match("${out}" "Castle[^\n]*it costs 8 and you have [2-5]")
expect_match("${out}" "\"play purse\" is not a move")
expect_match("${out}" "Player-2 buys: Purse.\n  Player-2 discards [^\n]*Coin")
run(play --load early.json ${table} TYPING 1 1 1 1 "save loaded.json")
expect_same_files(late.json loaded.json)
file(WRITE "${SCRATCH}/purses.csv" "name,cost,worth,in_deck,in_supply\nPurse,3,2,200,40\n")
run(play --cards purses.csv ${table} TYPING "buy purse")
expect_match("${out}" "Player-1 buys: Purse.\n  Player-1 discards [^\n]*Purse x[2-5]")
expect_refusal(2 "a bot is money, forge, random" simulate --bots rich)

# A designer's cards, in the library's words alone.
file(WRITE "${SCRATCH}/more.csv" [[
name,cost,in_supply,abilities
Workshop,3,10,"choose(cards(CardIn(Supply)).where(printed_at_most(cost, 4))), gain_cards(Discards, chosen)"
Chapel,2,10,"choose(CardIn(Hand)).up_to(4), remove_from_game(chosen)"
Mint,4,10,"choose(cards(CardIn(Supply)).where(is_card(""Purse""))), gain_cards(Hand, chosen)"
Trade,4,10,"choose(CardIn(Hand)), draw(printed_field(chosen, cost)), discard(chosen)"
]])
run(cards --cards more.csv)
expect_match("${out}" "Workshop[^\n]*\n[^\n]*the table's cards in the supply whose cost is at most 4")
run(simulate --cards more.csv --games 4)
file(WRITE "${SCRATCH}/chapels.csv" "name,in_deck,abilities\nHut,30,\"choose(CardIn(Hand)), remove_from_game(chosen)\"\n")
run(play --cards chapels.csv ${table} TYPING "play hut" 1)
expect_match("${out}" "Player-1 plays: Hut\\.\n.*Player-1 removes [A-Za-z]+ from the game")

# Forge beats Money, and by more with a better Forge.
file(WRITE "${SCRATCH}/better.csv" "name,cost,in_supply,abilities\nForge,4,10,draw(5)\n")
run(balance --bots forge,money --games 200 --against better.csv --json)
string(JSON bot GET "${out}" decks 0 deck)
string(JSON low GET "${out}" decks 0 low)
string(JSON change GET "${out}" decks 0 difference low)
if(NOT bot STREQUAL "forge" OR NOT low GREATER 0.5 OR NOT change GREATER 0)
    message(FATAL_ERROR "The report does not find the Forge strong:\n${out}")
endif()

# Whoever has more of the Castles nearly always has more points.
run(balance --bots forge --games 300)
expect_readable("${out}")
expect_match("${out}" "had a shared win.*More +No more[^\n]*\nCastle ")

# A pipe can be read only once.
if(CMAKE_HOST_UNIX)
    execute_process(COMMAND cat bazaar/cards.csv COMMAND "${PROGRAM}" balance --cards /dev/stdin --bots money --games 4
                    WORKING_DIRECTORY "${work}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()

find_program(conformance conformance PATHS "${work}/bazaar-build" PATH_SUFFIXES Debug NO_DEFAULT_PATH NO_CACHE REQUIRED)
step("${conformance}")

# The tests need no Python, but use one that is there.
find_program(python NAMES python3 python)
if(python)
    execute_process(COMMAND "${python}" -c "import sys; sys.exit(sys.version_info < (3, 10))" RESULT_VARIABLE too_old)
endif()
if(python AND NOT too_old)
    totals_of(totals simulate --games 10 --bots money,forge)
    string(JSON signature GET "${totals}" signature)
    set(ENV{PYTHONPATH} "${work}/bazaar-build/python")
    set(PROGRAM "${python}")
    run(-c "import bazaar\nprint(bazaar.simulate(games=10, bots=('money', 'forge'))['signature'])")
    expect_match("${out}" "^${signature}")
    run(-c "import bazaar\nm = bazaar.Match.load('late.json')\nwhile not m.over: m.apply(m.suggest('forge'))\nprint(m.winners)")
    expect_match("${out}" "^\\[[01]")
endif()
