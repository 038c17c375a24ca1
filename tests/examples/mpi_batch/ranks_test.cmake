include("${CMAKE_CURRENT_LIST_DIR}/../../support/command_line.cmake")

# An odd number of games, so that the ranks' shares differ.
set(batch hitmonlee fire --games 101 --first 7 --seed 9)

set(ranks "${PROGRAM}")
set(PROGRAM "${BIN}/creatures")
totals_of(expected simulate --rules pocket ${batch})

# Open MPI keeps to shared memory and the loopback interface.
set(ENV{OMPI_MCA_btl} self,vader)
set(ENV{OMPI_MCA_oob_tcp_if_include} lo)
set(PROGRAM "${MPIEXEC}" -n 2 -host localhost:2 "${ranks}")

# It asks not to be run as root. In a container the job runs as user 65534, from a folder of its own.
execute_process(COMMAND id -u OUTPUT_VARIABLE user OUTPUT_STRIP_TRAILING_WHITESPACE)
if(user STREQUAL "0")
    execute_process(COMMAND mktemp -d OUTPUT_VARIABLE SCRATCH OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(COPY "${ranks}" DESTINATION "${SCRATCH}")
    execute_process(COMMAND chown -R 65534 "${SCRATCH}" COMMAND_ERROR_IS_FATAL ANY)
    set(ENV{HOME} "${SCRATCH}")
    set(PROGRAM setpriv --reuid=65534 --regid=65534 --clear-groups "${MPIEXEC}" -n 2 -host localhost:2 ./mpi_batch)
endif()

run(${batch} --json)
string(JSON merged REMOVE "${out}" seconds)
expect_equal("Two ranks" "${merged}" "${expected}")

# One rank has nothing to play.
run(--games 1 --json)
expect_match("${out}" "^{\"games\": 1,[^\n]*\n$")

expect_refusal(1 "missing.txt" missing.txt fire)

if(user STREQUAL "0")
    file(REMOVE_RECURSE "${SCRATCH}")
endif()
