include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

# The manual's abilities load.
set(abilities [=[
# [abilities]
any_target, damage(targeted, 2)
once_per_turn, pay_mana("1F"), this_turn(itself, gets(2, 0) and gains(flying))
on_attack(itself): may("Draw, then discard?", draw(1), choose(your_hand), discard(chosen))
if(count(your_creatures) >= 3 and not any(their_creatures), draw(2)).else(draw(1))
when_dies(itself): damage(each_opponent, 2 * power_of(itself)); on_enter(itself): gain_life(1)
on_step(you): during(upkeep), create("Seedling", 1)
modifies(your_other_creatures, power, +1)
before(Damage, you): only_while(your_life < 5), prevent
one_of(mode("Burn", any_target, damage(targeted, 1)), mode("Dig", search(Deck, Hand, is_a(land), 1)))
target(creatures.where(with(flying))).up_to(2), for_each(targeted, tap(each), draw(1))
any_target.up_to(3), divide_among(targeted, 3), for_each(targeted, damage(each, share_of(each)))
on_gain(you): damage(opponent, event_field(Gains, amount))
# [/abilities]
]=])
string(REPLACE "\"" "\"\"" abilities "${abilities}")
string(REGEX REPLACE "# [^\n]*\n" "" abilities "${abilities}")
file(WRITE "${SCRATCH}/manual.csv" "name,types,toughness,art,abilities\nSampler,creature,1,s.png,\"${abilities}\"\n")
run(cards --cards manual.csv)
expect_match("${out}" "Sampler \\(0/1 creature.*gain 1 life.*art: s\\.png")

run(words)
expect_readable("${out}")
expect_match("${out}" "cost: mana.*damage\\(cards\\|players, number\\).*draw\\(\\[players\\], number\\)")

file(WRITE "${SCRATCH}/bad.csv" "name,types,cost,abilities\nKiln Rat,creature,1X,when_dies(itself): damge(opponent)\nBlank,,,\n")
expect_refusal(1 "bad.csv:2:cost: Kiln Rat: '1X' is not mana.*\"damge\".*bad.csv:3:abilities: Blank: a card needs its types"
               cards --cards bad.csv)
expect_refusal(1 "missing.csv: there is no such file" simulate --cards missing.csv)

foreach(case "sorcery,,modifies(your_other_creatures, gets(1, 1))|is never in play" "aura,,target_creature|nothing is done with"
             "creature,,|needs a toughness" "instant,,damage(opponent, -2)|an amount of 0 or more")
    string(REGEX MATCH "^([^,]*),,(.*)\\|(.*)$" case "${case}")
    file(WRITE "${SCRATCH}/idle.csv" "name,types,abilities\nIdle,${CMAKE_MATCH_1},\"${CMAKE_MATCH_2}\"\n")
    expect_refusal(1 "idle.csv:2:abilities: Idle: .*${CMAKE_MATCH_3}" cards --cards idle.csv)
endforeach()

# A trigger that is not yet on the stack offers its targets by name.
file(WRITE "${SCRATCH}/scout.csv" "name;types;toughness;abilities\nCinder Field;land;;on_enter(itself): target_player, damage(targeted, 1)\n")
file(WRITE "${SCRATCH}/lands.txt" "40 Cinder Field\n")
run(play lands.txt tide --cards scout.csv --bots human,random --seed 1 TYPING 1 1 1 quit)
expect_match("${out}" "Choose a target\n +1  Lands\n +2  Tide")

# A folder's cards replace built-in ones, and join them in decks.
file(WRITE "${SCRATCH}/set/a.csv" "name,types,cost,power,toughness\nSlag Ox,creature,,9,9\n")
file(WRITE "${SCRATCH}/set/b.tsv" "name\ttypes\tabilities\nSting\tinstant\tdamage(each_opponent, 1 + count(your_creatures))\n")
file(WRITE "${SCRATCH}/mine.txt" "4 Sting\n4 Slag Ox\n32 Cinder Field\n")
run(play mine.txt mine.txt --cards set --bots random,random --seed 1 --trace --record mine.json)
expect_match("${out}" "\\[Sting\\] damage\\(each_opponent, 1 \\+ count\\(your_creatures\\)\\) with each_opponent[ \n]+=[ \n]+Mine")
run(replay mine.json --cards set)
expect_equal("The messages of a replay with the same cards" "${err}" "")

# Other words for the same card are no change. Another size is one.
file(WRITE "${SCRATCH}/set/a.csv" "Toughness;Name;Types;Power;Text;Ward\n9.0;Slag Ox;Creature;9;Moo.;0\n")
run(replay mine.json --cards set)
expect_equal("The messages of a replay with a card saved anew" "${err}" "")
file(WRITE "${SCRATCH}/set/a.csv" "name,types,cost,power,toughness\nSlag Ox,creature,,1,9\n")
expect_refusal(1 "diverges.*These cards have changed since the game was played: Slag Ox\\." replay mine.json --cards set)
