# Each source is the Google Benchmark program benchmarks/<name>. It may use any example, and need not have a main.

riffle_require(benchmark)

list(TRANSFORM riffle_examples PREPEND example_ OUTPUT_VARIABLE libraries)
add_custom_target(riffle_benchmarks)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    riffle_add_program(riffle_benchmark_${name} SOURCES "${source}" LINK ${libraries} ${riffle_benchmark})
    target_include_directories(riffle_benchmark_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    set_target_properties(riffle_benchmark_${name} PROPERTIES OUTPUT_NAME ${name})
    add_dependencies(riffle_benchmarks riffle_benchmark_${name})
endforeach()
