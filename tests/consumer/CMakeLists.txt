# A user's project. run.cmake builds it outside the checkout, beside a copy of the quickstart.

cmake_minimum_required(VERSION 3.22)
project(my_game LANGUAGES CXX)

set(build_type_before "${CMAKE_BUILD_TYPE}")

if(WAY STREQUAL "add_subdirectory")
    add_subdirectory(riffle)
else()
    find_package(riffle 0.1 REQUIRED COMPONENTS json)
endif()

add_executable(my_game quickstart.cpp)
target_link_libraries(my_game PRIVATE riffle::riffle)

# Each way also proves one more thing, which is cheaper than a build of its own.
if(WAY STREQUAL "add_subdirectory" AND NOT MSVC)
    target_compile_options(my_game PRIVATE -fno-exceptions -fno-rtti)
elseif(WAY STREQUAL "find_package")
    target_sources(my_game PRIVATE second_file.cpp)
    target_link_libraries(my_game PRIVATE riffle::json)
endif()

enable_testing()
add_test(NAME my_game COMMAND my_game)

# Riffle must bring nothing but itself.
foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_COMPILE_DEFINITIONS INTERFACE_LINK_OPTIONS)
    get_target_property(value riffle::riffle ${property})
    if(value)
        message(SEND_ERROR "riffle::riffle passes on ${property}: ${value}")
    endif()
endforeach()
if(NOT CMAKE_BUILD_TYPE STREQUAL build_type_before)
    message(SEND_ERROR "Riffle changed the build type to ${CMAKE_BUILD_TYPE}")
endif()
if(WAY STREQUAL "add_subdirectory")
    get_directory_property(targets DIRECTORY "${riffle_SOURCE_DIR}" BUILDSYSTEM_TARGETS)
    get_directory_property(folders DIRECTORY "${riffle_SOURCE_DIR}" SUBDIRECTORIES)
    list(FILTER folders INCLUDE REGEX "/(tests|examples|benchmarks)$")
    if(NOT targets STREQUAL "riffle" OR folders)
        message(SEND_ERROR "Riffle added more than its library: ${targets} ${folders}")
    endif()
endif()
