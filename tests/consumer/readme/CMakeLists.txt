# The README's project. ../run.cmake builds it outside the checkout, beside a copy of Tavern.

# [project]
cmake_minimum_required(VERSION 3.22)
project(my_game LANGUAGES CXX)

include(FetchContent)
set(RIFFLE_JSON ON)  # For saves. Without it, link riffle::riffle.
FetchContent_Declare(riffle GIT_REPOSITORY "${RIFFLE_URL}" GIT_TAG main)
FetchContent_MakeAvailable(riffle)

add_executable(my_game main.cpp)
target_link_libraries(my_game PRIVATE riffle::json)
# [/project]

enable_testing()
add_test(NAME my_game COMMAND my_game)
