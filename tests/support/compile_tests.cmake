# The cases that run the compiler: each header alone, and each misuse with its twin.
# They call it directly, since builds in one folder cannot run side by side.

set(compiler "${CMAKE_CURRENT_BINARY_DIR}/compiler.cmake")
separate_arguments(user_flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
if(CMAKE_OSX_SYSROOT)
    list(APPEND user_flags -isysroot "${CMAKE_OSX_SYSROOT}")
endif()
# Precompiling the standard headers saves most of the time, but hides a missing one, so full runs do without.
set(preludes "")
if(NOT RIFFLE_FULL_TESTS)
    set(preludes "${CMAKE_CURRENT_BINARY_DIR}/preludes")
endif()
file(GENERATE OUTPUT "${compiler}" CONTENT "\
set(compiler [[${CMAKE_CXX_COMPILER}]])
set(compiler_id [[${CMAKE_CXX_COMPILER_ID}]])
set(flags [[${CMAKE_CXX20_STANDARD_COMPILE_OPTION};${user_flags}]])
set(warnings [[${riffle_warnings}]])
set(definitions [[$<TARGET_PROPERTY:riffle_json,INTERFACE_COMPILE_DEFINITIONS>]])
set(includes [[$<TARGET_PROPERTY:riffle_json,INTERFACE_INCLUDE_DIRECTORIES>]])
set(implicit_includes [[${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}]])
set(preludes [[${preludes}]])
")

function(riffle_add_compile_test name label mode source)
    add_test(NAME "${label}: ${name}" COMMAND "${CMAKE_COMMAND}"
        "-DCOMPILER=${compiler}" -DMODE=${mode} "-DSOURCE=${source}" -P "${support}/compile.cmake")
    set_tests_properties("${label}: ${name}" PROPERTIES LABELS ${label} FIXTURES_REQUIRED prelude)
endfunction()

if(preludes)
    add_test(NAME "project: the standard headers precompile"
             COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${compiler}" -DMODE=prelude -P "${support}/compile.cmake")
    set_tests_properties("project: the standard headers precompile" PROPERTIES FIXTURES_SETUP prelude)
endif()

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include"
     "${PROJECT_SOURCE_DIR}/include/*.hpp")
foreach(header IN LISTS headers)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/headers/${header}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "#include <${header}>\n#include <${header}>\n")
    riffle_add_compile_test("${header} compiles alone" headers header "${source}")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS misuse/*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    riffle_add_compile_test("${name} is refused" misuse misuse "${source}")
    riffle_add_compile_test("${name} has a twin that compiles" misuse twin "${source}")
endforeach()
