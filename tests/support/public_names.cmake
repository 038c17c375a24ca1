# Fails if a public name has no brief (a `///` comment above it) or is on no hand-written page of the manual.
#
#     cmake [-DROOT=<checkout>] -P tests/support/public_names.cmake
#
# cmake/headers.cmake says which names are public.
cmake_minimum_required(VERSION 3.21)
if(NOT ROOT)
    get_filename_component(ROOT "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/headers.cmake")
read_headers(names "${ROOT}" "*.hpp")

file(GLOB pages "${ROOT}/docs/*.md")
list(FILTER pages EXCLUDE REGEX "/(changelog|reference)\\.md$")
set(shown "")
foreach(page IN LISTS pages)
    file(READ "${page}" text)
    string(REGEX REPLACE "[^A-Za-z_0-9`]+" " " text "${text}")
    string(REPLACE "```" "`" text "${text}")
    string(REGEX MATCHALL "`[^`]*`" code "${text}")
    string(REGEX MATCHALL "${identifier}" words "${code}")
    list(APPEND shown ${words})
endforeach()
list(REMOVE_DUPLICATES shown)

set(faults "")
foreach(public IN LISTS names)
    string(REGEX REPLACE ".*::" "" word "${public}")
    fact(briefs "${public}" briefs)
    if(NOT briefs)
        string(APPEND faults "\n  ${public} has no brief")
    endif()
    if(NOT word IN_LIST shown)
        string(APPEND faults "\n  ${public} is on no page")
    endif()
endforeach()

list(LENGTH names count)
message(STATUS "${count} public names")
if(faults OR count EQUAL 0)
    message(FATAL_ERROR "Describe these, or move them to riffle::detail:${faults}")
endif()
