# Builds the examples into build/bin, narrates one game and simulates a batch:  cmake -P cmake/demo.cmake

cmake_minimum_required(VERSION 3.22...3.31)

include("${CMAKE_CURRENT_LIST_DIR}/bootstrap.cmake")

if(NOT BUILD_DIR)
    set(BUILD_DIR "${root}/build")
endif()
cmake_path(ABSOLUTE_PATH BUILD_DIR NORMALIZE)

# The smallest game comes first, so that there is something to read while the rest builds.
build(CONFIG Release TARGET quickstart
      NEEDS fmt hana nlohmann_json cli11 utf8proc edlib pegtl
      SETTINGS -DRIFFLE_BUILD_EXAMPLES=ON -DRIFFLE_BUILD_TESTS=OFF -DRIFFLE_QUICK_BUILD=ON)

function(show program)
    file(RELATIVE_PATH path "${CMAKE_CURRENT_SOURCE_DIR}" "${BUILD_DIR}/bin/${program}")
    list(JOIN ARGN " " arguments)
    run("${CMAKE_COMMAND}" -E echo "\n$ ${path} ${arguments}")
    run("${BUILD_DIR}/bin/${program}" ${ARGN})
endfunction()

show(quickstart play --bots mcts:50,mcts:50 --seed 2)
run("${CMAKE_COMMAND}" -E echo "\nThat game is examples/quickstart/quickstart.cpp. The larger ones are building now.\n")
compile(Release)
show(creatures simulate --games 2000)
