# The workbench: one page, the same for every game, which is copied beside each game's ES module.

include_guard(GLOBAL)

option(RIFFLE_WORKBENCH "Give each game FOR web the workbench, which needs npm" ON)

# Adds riffle_workbench, which gets the page's libraries and bundles it into `folder`/page.
function(riffle_bundle_workbench folder)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH parent)
    set(source "${parent}/workbench")  # Where it is installed.
    if(NOT EXISTS "${source}")
        cmake_path(SET source NORMALIZE "${parent}/../examples/workbench")
    endif()
    find_program(RIFFLE_NPM NAMES npm.cmd npm NO_CMAKE_FIND_ROOT_PATH)
    if(NOT RIFFLE_NPM)
        message(FATAL_ERROR "riffle: the workbench needs npm, which comes with Node.js. Put it on the PATH, or "
                            "configure with -DRIFFLE_WORKBENCH=OFF for the ES module alone.")
    endif()

    set(libraries "${folder}/node_modules")
    set(lists "${source}/package.json" "${source}/package-lock.json")
    file(MAKE_DIRECTORY "${folder}/page")
    add_custom_command(OUTPUT "${folder}/page/workbench-licenses.txt" DEPENDS ${lists} VERBATIM
                       WORKING_DIRECTORY "${folder}" COMMENT "Getting the workbench's libraries with npm"
                       COMMAND "${CMAKE_COMMAND}" -E copy ${lists} "${folder}"
                       COMMAND "${RIFFLE_NPM}" ci --ignore-scripts --no-audit --no-fund
                       COMMAND "${CMAKE_COMMAND}" -E cat "${libraries}/preact/LICENSE" "${libraries}/d3-dsv/LICENSE"
                               > page/workbench-licenses.txt)

    file(GLOB files CONFIGURE_DEPENDS "${source}/*.*" "${source}/model/*" "${source}/view/*" "${source}/style/*")
    add_custom_command(OUTPUT "${folder}/page/workbench.js" DEPENDS ${files} "${folder}/page/workbench-licenses.txt"
                       VERBATIM WORKING_DIRECTORY "${source}" COMMENT "Bundling the workbench"
                       COMMAND "${CMAKE_COMMAND}" -E copy index.html "${folder}/page"
                       COMMAND "${CMAKE_COMMAND}" -E env "NODE_PATH=${libraries}" ${CMAKE_CROSSCOMPILING_EMULATOR}
                               "${libraries}/esbuild/bin/esbuild" workbench.tsx bot_worker.ts --bundle --minify
                               --format=esm --target=es2023 --log-level=warning "--outdir=${folder}/page")
    add_custom_target(riffle_workbench DEPENDS "${folder}/page/workbench.js")
endfunction()

# Adds NAME_workbench, which puts the page in `folder`. It compiles no C++, and NAME_web includes it.
function(riffle_add_workbench name folder)
    set(bundle "${CMAKE_BINARY_DIR}/riffle_workbench")
    if(NOT TARGET riffle_workbench)
        riffle_bundle_workbench("${bundle}")
    endif()
    add_custom_target(${name}_workbench VERBATIM COMMAND "${CMAKE_COMMAND}" -E copy_directory "${bundle}/page" "${folder}")
    add_dependencies(${name}_workbench riffle_workbench)
    add_dependencies(${name}_web ${name}_workbench)
endfunction()
