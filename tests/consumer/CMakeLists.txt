# A user's project that needs only the engine. run.cmake builds it outside the checkout.

cmake_minimum_required(VERSION 3.22)
project(my_game LANGUAGES CXX)

set(build_type_before "${CMAKE_BUILD_TYPE}")

if(WAY STREQUAL "add_subdirectory")
    add_subdirectory(riffle)
    add_executable(my_game one_file.cpp)
    target_include_directories(my_game PRIVATE riffle/examples)
    target_link_libraries(my_game PRIVATE riffle::riffle)
    if(NOT MSVC)
        target_compile_options(my_game PRIVATE -fno-exceptions -fno-rtti)
    endif()
else()
    find_package(riffle 0.1 REQUIRED)  # What was written for a release finds every later one.
    get_target_property(type riffle::json TYPE)  # It needs no COMPONENTS.
endif()

# Riffle must bring nothing but itself.
foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_COMPILE_DEFINITIONS INTERFACE_LINK_OPTIONS)
    get_target_property(value riffle::riffle ${property})
    if(value AND NOT value STREQUAL "$<$<CXX_COMPILER_ID:MSVC>:/bigobj>")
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
