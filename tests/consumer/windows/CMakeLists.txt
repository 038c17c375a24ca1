# The quickstart as a Windows program and a DLL, and a C program that plays the DLL. ../wine.cmake builds it.

cmake_minimum_required(VERSION 3.22)
project(quickstart LANGUAGES C CXX)

cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
add_subdirectory("${root}" riffle)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-restrict -Werror)
riffle_add_game(quickstart SOURCES "${root}/examples/quickstart/quickstart.cpp" ../second_file.cpp FOR terminal c)

add_executable(play_from_c "${root}/examples/embedding/play.c")
target_link_libraries(play_from_c PRIVATE quickstart_c)
set_target_properties(play_from_c PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
