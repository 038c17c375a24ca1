# A project that declares its own fmt, and adds it after Riffle. It is only configured, so a stand-in will do.

cmake_minimum_required(VERSION 3.22)
project(my_game LANGUAGES CXX)

file(WRITE "${PROJECT_BINARY_DIR}/fmt/CMakeLists.txt" "add_library(fmt INTERFACE)\nadd_library(fmt::fmt ALIAS fmt)\n")

include(FetchContent)
set(FETCHCONTENT_SOURCE_DIR_FMT "${PROJECT_BINARY_DIR}/fmt")
FetchContent_Declare(fmt SOURCE_DIR "${PROJECT_BINARY_DIR}/fmt")
FetchContent_Declare(riffle SOURCE_DIR "${PROJECT_SOURCE_DIR}/../../..")
FetchContent_MakeAvailable(riffle fmt)

get_directory_property(found DIRECTORY "${riffle_SOURCE_DIR}" IMPORTED_TARGETS)
if("fmt::fmt" IN_LIST found)
    message(SEND_ERROR "Riffle took the system's fmt, beside the project's own.")
endif()
