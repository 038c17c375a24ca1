# A user's project. ../run.cmake builds it outside the checkout.

cmake_minimum_required(VERSION 3.22)
project(bazaar LANGUAGES CXX)

# [game]
find_package(riffle 0.2 REQUIRED)
riffle_add_game(bazaar SOURCES main.cpp CARDS cards.csv HEADER rules.hpp GAME bazaar::Game
                FOR terminal c python web)
# [/game]

# [test]
add_executable(conformance conformance.cpp)
target_link_libraries(conformance PRIVATE bazaar_rules)
# [/test]
