# What a build for the web needs: Emscripten, and the libraries' sources. It follows bootstrap.cmake.

include("${CMAKE_CURRENT_LIST_DIR}/debian_sources.cmake")

# Sets `out` to Emscripten's toolchain file. Without Emscripten 4, micromamba installs it in the build folder.
function(get_emscripten out)
    set(prefix "${BUILD_DIR}/emscripten")
    execute_process(COMMAND emcc -dumpversion OUTPUT_VARIABLE version ERROR_QUIET)
    if(NOT version MATCHES "^([4-9]|[1-9][0-9])\\.")
        find_program(micromamba micromamba NO_CACHE)
        if(micromamba AND NOT EXISTS "${prefix}/bin/emcc")
            message(STATUS "riffle: installing Emscripten from conda-forge in ${prefix}")
            run("${micromamba}" create --yes --quiet --prefix "${prefix}" --override-channels --channel conda-forge
                emscripten=4)
        elseif(NOT EXISTS "${prefix}/bin/emcc")
            message(FATAL_ERROR "riffle: this needs Emscripten 4 or later on the PATH. Install it with emsdk, or "
                                "install micromamba, and this command will get it from conda-forge.")
        endif()
        set(ENV{PATH} "${prefix}/bin:$ENV{PATH}")
    endif()
    execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE
                    COMMAND_ERROR_IS_FATAL ANY)
    set(${out} "${folder}/cmake/Modules/Platform/Emscripten.cmake" PARENT_SCOPE)
endfunction()

function(say_how_to_open folder)
    run("${CMAKE_COMMAND}" -E echo "
The workbench is built. Browsers need it served, by any server of static files:

    python3 -m http.server --bind 127.0.0.1 --directory \"${folder}\"

Then open http://127.0.0.1:8000/. A game's folder is also a package for Node and browsers.")
endfunction()
