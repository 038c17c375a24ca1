# The cases that run the compiler: each header alone, and each misuse with its twin.
# They call it directly, since builds in one folder cannot run side by side.

set(compiler "${CMAKE_CURRENT_BINARY_DIR}/compiler.cmake")
separate_arguments(user_flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
if(CMAKE_OSX_SYSROOT)
    list(APPEND user_flags -isysroot "${CMAKE_OSX_SYSROOT}")
endif()
file(GENERATE OUTPUT "${compiler}" CONTENT "\
set(compiler [[${CMAKE_CXX_COMPILER}]])
set(compiler_id [[${CMAKE_CXX_COMPILER_ID}]])
set(flags [[${CMAKE_CXX20_STANDARD_COMPILE_OPTION};${user_flags}]])
set(warnings [[${riffle_warnings}]])
set(definitions [[$<TARGET_PROPERTY:riffle_json,INTERFACE_COMPILE_DEFINITIONS>]])
set(includes [[$<TARGET_PROPERTY:riffle_json,INTERFACE_INCLUDE_DIRECTORIES>]])
set(implicit_includes [[${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}]])
set(scratch [[${CMAKE_CURRENT_BINARY_DIR}/compiled]])
set(full ${RIFFLE_FULL_TESTS})
")

set(cases "${CMAKE_CURRENT_BINARY_DIR}/compile_cases.cmake")
file(WRITE "${cases}" "\
set(root [[${PROJECT_SOURCE_DIR}]])
set(join ${RIFFLE_JOIN_TESTS})
set(cmake [[${CMAKE_COMMAND}]])
set(compiler_file [[${compiler}]])
include([[${support}/compile_cases.cmake]])
")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${cases}")
