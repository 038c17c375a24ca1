# What riffle_add_game builds FOR c, python and web. They go into lib/, python/ and web/ of
# RIFFLE_OUTPUT_DIRECTORY, which by default is the project's build folder.

include_guard(GLOBAL)

include("${CMAKE_CURRENT_LIST_DIR}/workbench.cmake")

function(riffle_output_folder out kind)
    if(NOT RIFFLE_OUTPUT_DIRECTORY)
        set(RIFFLE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    endif()
    set(${out} "${RIFFLE_OUTPUT_DIRECTORY}/${kind}" PARENT_SCOPE)
endfunction()

# Gives `target` the C functions, and puts its file, named `file`, in `folder`.
function(riffle_link_c_functions target file folder)
    riffle_enable(c)
    target_link_libraries(${target} PRIVATE riffle::c)
    # The generator expression stops multi-configuration generators from adding a folder of their own.
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file} LIBRARY_OUTPUT_DIRECTORY "$<1:${folder}>"
                          RUNTIME_OUTPUT_DIRECTORY "$<1:${folder}>" ARCHIVE_OUTPUT_DIRECTORY "$<1:${folder}>")
endfunction()

# Copies files of this folder's `kind` into `folder`, and sets `out` to the copies.
function(riffle_copy_wrapper out kind folder)
    set(copies "")
    foreach(file IN LISTS ARGN)
        set(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${kind}/${file}")
        add_custom_command(OUTPUT "${folder}/${file}" DEPENDS "${source}" VERBATIM
                           COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${folder}/${file}")
        list(APPEND copies "${folder}/${file}")
    endforeach()
    set(${out} "${copies}" PARENT_SCOPE)
endfunction()

function(riffle_package_version out)
    set(${out} 0.0.0 PARENT_SCOPE)
    if(PROJECT_VERSION)
        string(REGEX MATCH "^[0-9]+\\.[0-9]+\\.[0-9]+" version "${PROJECT_VERSION}.0.0")
        set(${out} ${version} PARENT_SCOPE)
    endif()
endfunction()

# Adds the shared library `target` of the game `name`.
function(riffle_add_c_library name target)
    add_library(${target} SHARED $<TARGET_OBJECTS:${name}_rules>)
    riffle_output_folder(folder lib)
    riffle_link_c_functions(${target} ${name} "${folder}")
    target_include_directories(${target} INTERFACE "$<TARGET_PROPERTY:riffle::riffle,INTERFACE_INCLUDE_DIRECTORIES>")
    if(WIN32)
        set_target_properties(${target} PROPERTIES PREFIX "")
    elseif(APPLE)
        target_link_options(${target} PRIVATE "LINKER:-exported_symbol,_riffle_*")
    else()
        target_link_options(${target} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
    endif()
endfunction()

# Adds NAME_python, a package around the shared library `library`, and NAME_wheel, which packs it.
function(riffle_add_python_package name library)
    string(MAKE_C_IDENTIFIER "${name}" package)
    riffle_output_folder(root python)
    set(folder "${root}/${package}")
    riffle_copy_wrapper(files python "${folder}" __init__.py _native.py _types.py _rules.py _match.py _vector.py _aec.py
                        py.typed)
    set(binary "${folder}/_game${CMAKE_SHARED_LIBRARY_SUFFIX}")
    # A process that has the old library loaded keeps it, as long as the file is not written over.
    add_custom_command(OUTPUT "${binary}" DEPENDS ${library} VERBATIM
                       COMMAND "${CMAKE_COMMAND}" -E rm -f "${binary}"
                       COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:${library}>" "${binary}")
    add_custom_target(${name}_python ALL DEPENDS ${files} "${binary}")

    set(RIFFLE_PYTHON python3 CACHE STRING "The Python that packs wheels")
    riffle_package_version(version)
    add_custom_target(${name}_wheel VERBATIM COMMAND "${RIFFLE_PYTHON}"
                      "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pack_wheel.py" "${folder}" ${version} "${root}/dist")
    add_dependencies(${name}_wheel ${name}_python)
endfunction()

# Adds NAME, the game as WebAssembly, and NAME_web, an ES module around it with the workbench.
function(riffle_add_web_module name)
    add_executable(${name} $<TARGET_OBJECTS:${name}_rules>)
    riffle_output_folder(folder web/${name})
    riffle_link_c_functions(${name} engine "${folder}")
    # Above -O1 the link needs the one version of Binaryen that Emscripten was made with, which packages often lack.
    target_link_options(${name} PRIVATE --no-entry -Wno-unused-main $<$<NOT:$<CONFIG:Debug>>:-O1> -sEXPORT_ES6 -sMODULARIZE
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sEXPORTED_FUNCTIONS=_malloc,_free
        -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sINCOMING_MODULE_JS_API=locateFile,wasmBinary)

    riffle_package_version(version)
    set(manifest "${CMAKE_CURRENT_BINARY_DIR}/${name}_generated/package.json")
    string(TOLOWER "${name}" package)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web/package.json.in" "${manifest}" @ONLY)
    riffle_copy_wrapper(files web "${folder}" index.js index.d.ts api.d.ts table.d.ts engine.d.ts native.js rules.js
                        match.js)
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_types.mjs")
    add_custom_command(OUTPUT "${folder}/types.d.ts" DEPENDS ${name} ${files} "${manifest}" "${script}" VERBATIM
                       COMMAND "${CMAKE_COMMAND}" -E copy "${manifest}" "${folder}"
                       COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${script}" "${folder}")
    add_custom_target(${name}_web ALL DEPENDS "${folder}/types.d.ts")
    if(RIFFLE_WORKBENCH)
        riffle_add_workbench(${name} "${folder}")
    endif()
endfunction()

# Without Emscripten as the toolchain, NAME_web builds the project again with it. Only asking for it does that.
function(riffle_add_web_build name)
    get_target_property(installed riffle::riffle IMPORTED)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH package)
    cmake_path(GET package PARENT_PATH checkout)
    set(this_riffle "-DFETCHCONTENT_SOURCE_DIR_RIFFLE=${checkout}")
    if(installed)
        set(this_riffle "-Driffle_DIR=${package}")
    endif()
    set(RIFFLE_WEB_OPTIONS "" CACHE STRING "More arguments for configuring the build FOR web")
    riffle_output_folder(folder web)
    cmake_path(GET folder PARENT_PATH output)
    set(options "${this_riffle}" "-DRIFFLE_MIRROR=${RIFFLE_MIRROR}" "-DRIFFLE_WORKBENCH=${RIFFLE_WORKBENCH}" ${RIFFLE_WEB_OPTIONS})
    add_custom_target(${name}_web USES_TERMINAL VERBATIM
                      COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${CMAKE_SOURCE_DIR}" "-DOUTPUT=${output}" -DGAME=${name}
                              "-DCONFIG=$<CONFIG>" "-DOPTIONS=${options}"
                              -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/build_for_web.cmake")
endfunction()
