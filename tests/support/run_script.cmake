# Runs the test SCRIPT with an empty SCRATCH folder and with CARD_DATA set.

cmake_minimum_required(VERSION 3.22...3.31)

set(CARD_DATA "$ENV{RIFFLE_CARD_DATA}")
if(CARD_DATA STREQUAL "")
    set(CARD_DATA ../shared/creatures/data)
endif()
cmake_path(ABSOLUTE_PATH CARD_DATA NORMALIZE)

# Ends the script, as skipped, where the card data is missing.
macro(require_card_data)
    if(NOT IS_DIRECTORY "${CARD_DATA}")
        message("no card data: set RIFFLE_CARD_DATA to its folder (tried ${CARD_DATA})")
        return()
    endif()
endmacro()

file(REMOVE_RECURSE "${SCRATCH}")
file(MAKE_DIRECTORY "${SCRATCH}")
include("${SCRIPT}")
