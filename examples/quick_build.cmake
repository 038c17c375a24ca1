# For a build from nothing, as the demo's and the tests' are. Most of a source's time goes into what every source of
# its game repeats, so each game becomes two units: what plays it, and what shows it.

# Takes the sources that match `pattern` out of the targets in FROM, and adds them to `target` as one unit.
function(riffle_unite target unit pattern)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "FROM;OPTIONS")
    set(text "")
    foreach(owner IN LISTS arg_FROM)
        get_target_property(sources ${owner} SOURCES)
        foreach(source IN LISTS sources)
            if(source MATCHES "${pattern}")
                string(APPEND text "#include \"${source}\"\n")
            endif()
        endforeach()
        list(FILTER sources EXCLUDE REGEX "${pattern}")
        set_target_properties(${owner} PROPERTIES SOURCES "${sources}" PRECOMPILE_HEADERS "")
    endforeach()
    set(unit "${CMAKE_CURRENT_BINARY_DIR}/units/${unit}.cxx")
    file(CONFIGURE OUTPUT "${unit}" CONTENT "${text}" @ONLY)
    target_sources(${target} PRIVATE "${unit}")
    set_source_files_properties("${unit}" PROPERTIES COMPILE_OPTIONS "${arg_OPTIONS}")
endfunction()

set(file "[^/]*\\.cpp$")

# The lowest module takes the others' sources, since it is linked last. A library still needs one of its own.
set(united riffle_text riffle_decks riffle_runtime)
if(TARGET riffle_terminal)
    list(APPEND united riffle_terminal)
    riffle_require(cli11)
endif()
riffle_unite(riffle_text modules "/(text|decks|runtime|terminal)\\.cpp$" FROM ${united})
target_link_libraries(riffle_text PRIVATE riffle::json Threads::Threads ${riffle_cli11})
file(CONFIGURE OUTPUT units/empty.cxx CONTENT "")
foreach(module decks runtime)
    target_sources(riffle_${module} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/units/empty.cxx")
endforeach()

# Where nothing links the rules but the programs, more can be left to the second unit.
set(shown "display|main")
if(NOT RIFFLE_BUILD_TESTS AND NOT RIFFLE_BUILD_BENCHMARKS AND NOT RIFFLE_BUILD_FUZZERS)
    string(APPEND shown "|data/")
    target_compile_definitions(lanes PRIVATE RIFFLE_DETAIL_ONLY_HOT_ENGINE)
    target_compile_definitions(duel PRIVATE RIFFLE_DETAIL_ONLY_HOT_ENGINE)
    target_compile_definitions(creatures PRIVATE RIFFLE_DETAIL_ONLY_HOT_ENGINE)
endif()
foreach(game lanes duel creatures)
    riffle_unite(${game}_front ${game}_front "(_front\\.cpp$|/${game}/(${shown})${file})"
                 FROM ${game}_front ${game}_rules OPTIONS ${cold})
    target_link_libraries(${game} PRIVATE ${game}_front)  # Again, for the program() that main calls.
endforeach()

# -O1 compiles in two thirds of the time of -O2. The rules whose speed is quoted keep the build's own level.
set(warm "")
if(cold)
    # At that level g++ takes the value inside an empty std::optional for one that is read: GCC bug 80635.
    set(warm $<$<NOT:$<CONFIG:Debug>>:-O1> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

# A linker keeps the first copy of an inline function, so the best optimised unit comes first.
riffle_unite(creatures_rules pocket "pocket(__Game_engine\\.cpp$|/${file})" FROM creatures_rules)
riffle_unite(creatures_rules classic "classic(__Game_engine\\.cpp$|/${file})" FROM creatures_rules OPTIONS ${warm})
riffle_unite(creatures_rules data "\\.cpp$" FROM creatures_rules OPTIONS ${cold})
foreach(game lanes duel)
    riffle_unite(${game}_rules ${game} "(_engine|/${game}/(rules|turn|events|mana|cards|procedures))\\.cpp$" FROM ${game}_rules)
    riffle_unite(${game}_rules ${game}_words "\\.cpp$" FROM ${game}_rules OPTIONS ${warm})
endforeach()

# g++ would spend time collecting garbage, and on warnings that the demo's reader does not want.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(riffle_development INTERFACE --param=ggc-min-heapsize=1000000)
endif()
if(NOT MSVC AND NOT RIFFLE_WERROR AND NOT RIFFLE_BUILD_TESTS)
    target_compile_options(riffle_development INTERFACE -w)
endif()
