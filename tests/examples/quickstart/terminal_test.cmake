include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

# A seed gives away both hands, so people play with a secret key unless they type one.
run(play --bots human,human --record keyed.json TYPING concede)
expect_no_match("${out}" "seed")
file(READ "${SCRATCH}/keyed.json" keyed)
string(JSON words LENGTH "${keyed}" opening random key)
expect_match("${words}" "^8$")
run(replay keyed.json)

expect_refusal(2 "--record needs the name of a file" play --record --seed=3)

file(WRITE "${SCRATCH}/[old] deck [v2]" "3 Drummer\n")
run(check "[old] deck [v2]")
expect_equal("A deck in brackets" "${out}" "3 drummer Drummer\n")

if(NOT CMAKE_HOST_UNIX)
    return()
endif()

# U+009B opens an escape sequence, and U+202E turns the line round.
string(ASCII 194 155 226 128 174 controls)
file(WRITE "${SCRATCH}/a${controls}b.txt" "3 Dr${controls}ill\n")
expect_refusal(1 "^ab.txt:1: unknown card \"Drill\"" check "a${controls}b.txt")

# With stacks of 1 GB, only a few of the threads can start. A sanitizer cannot run under such a limit at all.
set(limited sh -c "ulimit -s 1000000 && ulimit -v 3600000 && exec \"$0\" \"$@\"" "${PROGRAM}")
execute_process(COMMAND ${limited} --help RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
if(status EQUAL 0)
    totals_of(expected simulate --games 20 --threads 1)
    execute_process(COMMAND ${limited} simulate --games 20 --threads 20 --json OUTPUT_VARIABLE out)
    string(JSON out REMOVE "${out}" seconds)
    expect_equal("A batch on the threads that started" "${out}" "${expected}")
endif()

# The signal comes once the program has saved, and so has made its move.
file(WRITE "${SCRATCH}/signal.sh" [[
rm -f keys ready.json && mkfifo keys
"$1" play --bots human,human --seed 1 --record cut.json <keys >/dev/null &
exec 3>keys
printf '1\nsave ready.json\n' >&3
while [ ! -e ready.json ] && kill -0 $!; do sleep 0.05; done
kill -$2 $!
exec 3>&-
wait $!
]])
foreach(signal IN ITEMS TERM=143 PIPE=141)
    string(REPLACE "=" ";" signal "${signal}")
    list(POP_FRONT signal name expected)
    execute_process(COMMAND sh signal.sh "${PROGRAM}" ${name} WORKING_DIRECTORY "${SCRATCH}" RESULT_VARIABLE status)
    expect_equal("The status after SIG${name}" "${status}" ${expected})
    run(replay cut.json)
    expect_match("${out}" "Replayed [1-9]")
endforeach()
