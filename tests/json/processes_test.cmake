# One seeded game with many simultaneous triggers gives the same moves, events and final state in
# separate processes, whose addresses differ.

foreach(run RANGE 1 3)
    # A larger environment moves the stack even where addresses are not randomised.
    string(REPEAT "x" ${run}000 padding)
    set(ENV{RIFFLE_PADDING} "${padding}")
    execute_process(COMMAND "${PROGRAM}" "[.transcript]" OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "Randomness seeded to: [0-9]+" "" output "${output}")
    if(run EQUAL 1)
        set(first "${output}")
    elseif(NOT output STREQUAL first)
        file(WRITE "${SCRATCH}/1.txt" "${first}")
        file(WRITE "${SCRATCH}/${run}.txt" "${output}")
        message(FATAL_ERROR "Two processes played different games. Their transcripts are in ${SCRATCH}.")
    endif()
endforeach()

if(NOT first MATCHES "\"Choose\":{\"option\":{\"item\"" OR NOT first MATCHES "by_the_rules")
    message(FATAL_ERROR "The game must order simultaneous triggers, and end.")
endif()
