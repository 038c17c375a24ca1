# Each *_fuzz.cpp is the libFuzzer program fuzz/<name>. One named <example>_*_fuzz.cpp links that example.

add_custom_target(riffle_fuzzers)

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    riffle_add_program(${name} SOURCES "${source}" LINK riffle::sheets Threads::Threads)
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    foreach(example IN LISTS riffle_examples)
        if(name MATCHES "^${example}_")
            target_link_libraries(${name} PRIVATE example_${example})
        endif()
    endforeach()
    add_dependencies(riffle_fuzzers ${name})
endforeach()
