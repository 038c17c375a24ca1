# Writes to missing.txt those of the dependencies in WANTED that a build would have to fetch.

cmake_minimum_required(VERSION 3.22...3.31)
project(riffle_probe LANGUAGES CXX)

include(../dependencies.cmake)

set(missing "")
foreach(name IN LISTS WANTED)
    riffle_find(${name} target)
    if(NOT target)
        list(APPEND missing ${name})
    endif()
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/missing.txt" "${missing}")
