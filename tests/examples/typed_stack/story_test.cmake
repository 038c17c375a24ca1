# The walls begin at 8. A torch does 3, an ambush 1 and a parried strike nothing; the oil cart adds 2 to fire.
execute_process(COMMAND "${PROGRAM}" OUTPUT_VARIABLE story COMMAND_ERROR_IS_FATAL ANY)
if(NOT story MATCHES "stand at 8 and 5.*Ambush.*Parry.*stand at 8 and 4.*stand at 8 and -1.*player 1 wins on turn 3")
    message(FATAL_ERROR "The siege went otherwise:\n${story}")
endif()
