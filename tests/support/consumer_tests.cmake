# One case for each way in which a project can take Riffle.

# The consumer gets this build's tools and dependencies, so that it needs no network.
set(cache "")
foreach(name CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_MAKE_PROGRAM CMAKE_PREFIX_PATH CMAKE_TOOLCHAIN_FILE
             fmt_DIR Boost_DIR nlohmann_json_DIR CLI11_DIR pegtl_DIR RIFFLE_HANA_INCLUDE_DIR RIFFLE_MIRROR)
    if(${name})
        string(APPEND cache "set(${name} [[${${name}}]] CACHE STRING \"\")\n")
    endif()
endforeach()
foreach(content fmt boost_hana nlohmann_json cli11 utf8proc edlib pegtl)
    FetchContent_GetProperties(${content} POPULATED fetched SOURCE_DIR source)
    if(fetched)
        string(TOUPPER ${content} content)
        string(APPEND cache "set(FETCHCONTENT_SOURCE_DIR_${content} [[${source}]] CACHE PATH \"\")\n")
    endif()
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/consumer_cache.cmake" "${cache}")

foreach(way fetch_content add_subdirectory find_package)
    add_test(NAME "consumer: ${way}" COMMAND "${CMAKE_COMMAND}" -DWAY=${way} -DFULL=${RIFFLE_FULL_TESTS}
        "-DGENERATOR=${CMAKE_GENERATOR}"
        "-DSETTINGS=${CMAKE_CURRENT_BINARY_DIR}/consumer_cache.cmake"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/consumer/run.cmake")
    set_tests_properties("consumer: ${way}" PROPERTIES
        LABELS consumer COST 100 SKIP_REGULAR_EXPRESSION "git is not installed")
endforeach()

add_test(NAME "consumer: its own fmt" COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_SOURCE_DIR}/consumer/own_fmt"
    -B "${CMAKE_CURRENT_BINARY_DIR}/own_fmt" -G "${CMAKE_GENERATOR}" -C "${CMAKE_CURRENT_BINARY_DIR}/consumer_cache.cmake")
