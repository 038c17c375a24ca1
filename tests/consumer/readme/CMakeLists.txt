# The README's project. ../run.cmake builds it outside the checkout, beside a copy of the quickstart.

# [project]
cmake_minimum_required(VERSION 3.22)
project(my_game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(riffle GIT_REPOSITORY "${RIFFLE_URL}" GIT_TAG main)
FetchContent_MakeAvailable(riffle)

riffle_add_game(my_game SOURCES quickstart.cpp)
# [/project]
target_sources(my_game PRIVATE second_file.cpp)
