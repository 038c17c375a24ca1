# riffle_add_game and riffle_enable, for a project that embeds Riffle or finds it installed.

include_guard(GLOBAL)

include(CheckLinkerFlag)
include("${CMAKE_CURRENT_LIST_DIR}/../dependencies.cmake")

# Adds a module's part that is the same for every game, which links the other arguments.
function(riffle_add_module name)
    add_library(riffle_${name} STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name}.cpp")
    add_library(riffle::${name} ALIAS riffle_${name})
    target_link_libraries(riffle_${name} ${ARGN})
    set_target_properties(riffle_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

# Makes the target riffle::<module> for each of json, text, decks, runtime and terminal that is named, and finds or
# fetches what it needs.
function(riffle_enable)
    foreach(module IN LISTS ARGN)
        if(TARGET riffle::${module})
            continue()
        elseif(module STREQUAL "json")
            riffle_require(nlohmann_json)
            get_target_property(installed riffle::riffle IMPORTED)
            if(installed)
                add_library(riffle::json INTERFACE IMPORTED)
                target_link_libraries(riffle::json INTERFACE riffle::riffle ${riffle_nlohmann_json})
            else()
                add_library(riffle_json INTERFACE)
                add_library(riffle::json ALIAS riffle_json)
                target_link_libraries(riffle_json INTERFACE riffle::riffle "$<BUILD_INTERFACE:${riffle_nlohmann_json}>")
            endif()
        elseif(module STREQUAL "text")
            riffle_require(utf8proc edlib)
            riffle_add_module(text PUBLIC riffle::riffle PRIVATE ${riffle_utf8proc} ${riffle_edlib})
        elseif(module STREQUAL "decks")
            riffle_enable(text json)
            riffle_add_module(decks PUBLIC riffle::text riffle::json)
        elseif(module STREQUAL "runtime")
            riffle_enable(decks)
            riffle_add_module(runtime PUBLIC riffle::decks)
        elseif(module STREQUAL "terminal")
            riffle_enable(runtime)
            riffle_require(cli11)
            riffle_add_module(terminal PUBLIC riffle::runtime PRIVATE ${riffle_cli11})
            target_sources(riffle_terminal PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/main.cpp")
            set_target_properties(riffle_terminal PROPERTIES UNITY_BUILD OFF)
        else()
            message(FATAL_ERROR "riffle: no module is called '${module}'. They are json, text, decks, runtime and terminal.")
        endif()
    endforeach()
endfunction()

# Most of a Debug rebuild would otherwise be the link. A project's own choice of linker stands.
function(riffle_link_quickly target)
    if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_LINKER_TYPE OR CMAKE_EXE_LINKER_FLAGS MATCHES "-fuse-ld"
       OR NOT (CMAKE_BUILD_TYPE STREQUAL "Debug" OR CMAKE_CONFIGURATION_TYPES))
        return()
    endif()
    foreach(linker mold lld gold)
        check_linker_flag(CXX -fuse-ld=${linker} RIFFLE_HAS_${linker})
        if(RIFFLE_HAS_${linker})
            target_link_options(${target} BEFORE PRIVATE $<$<CONFIG:Debug>:-fuse-ld=${linker}>)
            return()
        endif()
    endforeach()
endfunction()

# Has a part of a game compile with whatever the project gives to the game's program.
function(riffle_compile_as part program)
    target_include_directories(${part} PRIVATE "$<TARGET_PROPERTY:${program},INCLUDE_DIRECTORIES>")
    target_compile_definitions(${part} PRIVATE "$<TARGET_PROPERTY:${program},COMPILE_DEFINITIONS>")
    target_compile_options(${part} PRIVATE "$<TARGET_PROPERTY:${program},COMPILE_OPTIONS>")
    target_compile_features(${part} PRIVATE "$<TARGET_PROPERTY:${program},COMPILE_FEATURES>")
    target_link_libraries(${part} PUBLIC riffle::runtime)
endfunction()

# riffle_add_game(NAME SOURCES file... [HEADER file... GAME type...])
#
# Adds the program NAME, with the commands play, simulate, replay, check and cards. One of the sources defines
# riffle::program(). HEADER and GAME name the header that defines a game's type, and that type: its engine and its
# front end are then compiled once, apart from the sources.
#
# NAME_rules has the objects of the sources and the engine, and NAME_front those of the front end.
function(riffle_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;HEADER;GAME")
    list(LENGTH arg_HEADER headers)
    list(LENGTH arg_GAME games)
    if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES OR NOT headers EQUAL games)
        message(FATAL_ERROR "riffle: write riffle_add_game(${name} SOURCES file... [HEADER file GAME type]).")
    endif()
    riffle_enable(terminal)

    set(engines "")
    set(fronts "")
    foreach(header game IN ZIP_LISTS arg_HEADER arg_GAME)
        cmake_path(ABSOLUTE_PATH header NORMALIZE)
        if(NOT EXISTS "${header}")
            message(FATAL_ERROR "riffle: the HEADER of ${name} is missing: ${header}")
        endif()
        string(MAKE_C_IDENTIFIER "${game}" stem)
        set(stem "${CMAKE_CURRENT_BINARY_DIR}/${name}_generated/${stem}")
        configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/engine.cpp.in" "${stem}_engine.cpp" @ONLY)
        configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/front.cpp.in" "${stem}_front.cpp" @ONLY)
        list(APPEND engines "${stem}_engine.cpp")
        list(APPEND fronts "${stem}_front.cpp")
        set(precompiled "${header}")
    endforeach()

    # A linker keeps the first copy of an inline function. That is the engine's, however the rest is optimised.
    add_library(${name}_rules OBJECT ${engines} ${arg_SOURCES})
    add_executable(${name} $<TARGET_OBJECTS:${name}_rules>)
    riffle_compile_as(${name}_rules ${name})
    riffle_link_quickly(${name})

    if(fronts)
        add_library(${name}_front STATIC ${fronts})
        riffle_compile_as(${name}_front ${name})
        target_link_libraries(${name} PRIVATE ${name}_front)
        target_compile_definitions(${name}_rules PRIVATE RIFFLE_DETAIL_COMPILED_APART)
        set_source_files_properties(${engines} ${fronts} PROPERTIES
                                    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
    if(headers EQUAL 1)
        target_precompile_headers(${name}_rules PRIVATE "${precompiled}" <riffle/terminal.hpp>)
    endif()
    target_link_libraries(${name} PRIVATE riffle::terminal)
endfunction()
