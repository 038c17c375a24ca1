# What the commands in this folder share: getting the dependencies, configuring and building.
# All take -DBUILD_DIR, -DCOMPILER, -DJOBS, -DAPT and -DOPTIONS (a list of arguments for the configure step).

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

if(NOT JOBS)
    # One job for each core, as long as each has 2 GB for its templates.
    cmake_host_system_information(RESULT JOBS QUERY NUMBER_OF_LOGICAL_CORES)
    cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
    math(EXPR room "${megabytes} / 2048 + 1")
    if(room LESS JOBS)
        set(JOBS ${room})
    endif()
endif()

set(debian_fmt libfmt-dev)
set(debian_hana libboost-dev)
set(debian_nlohmann_json nlohmann-json3-dev)
set(debian_cli11 libcli11-dev)
set(debian_utf8proc libutf8proc-dev)
set(debian_edlib libedlib-dev)
set(debian_pegtl tao-pegtl-dev)
set(debian_catch2 catch2)

# Runs a command, and ends the script if it fails.
function(run)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "")  # Unlike ARGN, this keeps a list within one argument.
    execute_process(COMMAND ${arg_UNPARSED_ARGUMENTS} RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        list(JOIN ARGN " " command)
        message(FATAL_ERROR "riffle: this failed (${status}):\n ${command}")
    endif()
endfunction()

function(can_use_apt out)
    set(${out} FALSE PARENT_SCOPE)
    find_program(apt_get apt-get NO_CACHE)
    if(apt_get AND (APT OR NOT DEFINED APT) AND EXISTS /etc/debian_version)
        execute_process(COMMAND id -u OUTPUT_VARIABLE user OUTPUT_STRIP_TRAILING_WHITESPACE)
        if(user STREQUAL "0")
            set(${out} TRUE PARENT_SCOPE)
        endif()
    endif()
endfunction()

function(apt_install)
    list(JOIN ARGN " " names)
    message(STATUS "riffle: installing with apt-get: ${names}")
    set(ENV{DEBIAN_FRONTEND} noninteractive)
    execute_process(COMMAND apt-get update -qq INPUT_FILE /dev/null)
    execute_process(COMMAND apt-get install -qq -y --no-install-recommends ${ARGN}
                    INPUT_FILE /dev/null OUTPUT_QUIET RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(STATUS "riffle: apt-get failed; going on without it")
    endif()
endfunction()

# Sets `out` to the arguments that choose a generator and a compiler, preferring Ninja.
function(choose_tools out use_apt)
    set(arguments "")
    if(NOT DEFINED ENV{CMAKE_GENERATOR} AND NOT CMAKE_HOST_WIN32)
        find_program(make NAMES gmake make NO_CACHE)
        find_program(ninja NAMES ninja ninja-build NO_CACHE)
        if(NOT make AND NOT ninja AND use_apt)
            apt_install(ninja-build)
            find_program(ninja ninja NO_CACHE)
        endif()
        if(ninja)
            set(arguments -GNinja)
        elseif(NOT make)
            message(FATAL_ERROR "riffle: CMake needs a build tool. Install Ninja or Make.")
        endif()
    endif()
    if(COMPILER)
        list(APPEND arguments "-DCMAKE_CXX_COMPILER=${COMPILER}")
    endif()
    set(${out} "${arguments}" PARENT_SCOPE)
endfunction()

# Installs the Debian packages of those dependencies that CMake cannot find, wherever it looks.
function(install_missing dependencies tools)
    set(probe "${BUILD_DIR}/probe")
    execute_process(COMMAND "${CMAKE_COMMAND}" -S "${root}/cmake/probe" -B "${probe}" ${tools}
                            ${OPTIONS} "-DWANTED=${dependencies}" OUTPUT_QUIET ERROR_QUIET RESULT_VARIABLE status)
    set(missing "")
    if(status EQUAL 0)
        file(READ "${probe}/missing.txt" missing)
    endif()
    file(REMOVE_RECURSE "${probe}")

    set(packages "")
    foreach(name IN LISTS missing)
        list(APPEND packages ${debian_${name}})
    endforeach()
    if(packages)
        apt_install(${packages})
    endif()
endfunction()

# Gets what the project NEEDS, configures BUILD_DIR with SETTINGS, and builds it, or only each TARGET, in the
# given CONFIG.
function(build)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "CONFIG" "TARGET;NEEDS;SETTINGS")

    can_use_apt(use_apt)
    choose_tools(tools ${use_apt})
    if(use_apt AND arg_NEEDS)
        install_missing("${arg_NEEDS}" "${tools}")
    endif()

    # A build folder keeps its generator, and cannot change its compiler without losing its settings.
    set(stamp "${BUILD_DIR}/compiler.txt")
    set(previous "")
    if(EXISTS "${stamp}")
        file(READ "${stamp}" previous)
    endif()
    if(NOT previous STREQUAL "${COMPILER}")
        file(REMOVE_RECURSE "${BUILD_DIR}/CMakeCache.txt" "${BUILD_DIR}/CMakeFiles")
    elseif(EXISTS "${BUILD_DIR}/CMakeCache.txt")
        list(REMOVE_ITEM tools -GNinja)
    endif()
    file(WRITE "${stamp}" "${COMPILER}")

    run("${CMAKE_COMMAND}" -S "${root}" -B "${BUILD_DIR}" ${tools} -DCMAKE_BUILD_TYPE=${arg_CONFIG}
        ${arg_SETTINGS} ${OPTIONS})
    compile(${arg_CONFIG} ${arg_TARGET})
endfunction()

# Prepares to build the example GAMES for one language. They go into a folder of `output`, which is the BUILD_DIR
# that was asked for, and their objects into a folder of their own, since the demo's are compiled differently.
macro(begin_examples_for language)
    if(NOT BUILD_DIR)
        set(BUILD_DIR "${root}/build")
    endif()
    cmake_path(ABSOLUTE_PATH BUILD_DIR NORMALIZE OUTPUT_VARIABLE output)
    set(BUILD_DIR "${output}/for-${language}")
    if(NOT GAMES)
        set(GAMES lanes duel creatures quickstart tutorial)
    endif()
    set(example_settings -DRIFFLE_BUILD_EXAMPLES=ON -DRIFFLE_BUILD_TESTS=OFF -DRIFFLE_QUICK_BUILD=ON
        -DRIFFLE_DEBUG_INFO=OFF -DRIFFLE_EXAMPLES_FOR=${language} "-DRIFFLE_OUTPUT_DIRECTORY=${output}")
endmacro()

# Builds the named targets, or else all.
function(compile config)
    set(targets ${ARGN})
    list(TRANSFORM targets PREPEND "--target=")
    run("${CMAKE_COMMAND}" --build "${BUILD_DIR}" --config ${config} --parallel ${JOBS} ${targets})
endfunction()
