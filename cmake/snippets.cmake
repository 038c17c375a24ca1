# Copies the manual's code blocks from their sources:   cmake -P cmake/snippets.cmake
# Changes nothing, and fails if one is out of date:     cmake -DCHECK=ON -P cmake/snippets.cmake
#
# In README.md and docs/, the line before each C++ block is `<!-- from: PATH#MARKER -->`, with PATH relative to
# the project's root. The block is the lines between `// [MARKER]` and `// [/MARKER]` in that file, dedented
# and without any other marker. A block of another language may do the same, with `#` for `//` if it must.
#
# A page of docs/ ends with links to those files, so that a reader can find whatever a block leaves out.
#
# Text is handled as strings throughout, since CMake's lists would split code at its semicolons.

cmake_minimum_required(VERSION 3.22...3.31)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# Splits `text` around the first match of `pattern`. Sets <prefix>_before, <prefix>_match and <prefix>_after.
function(split prefix pattern text)
    string(REGEX MATCH "${pattern}" match "${text}")
    set(before "${text}")
    set(after "")
    if(NOT match STREQUAL "")
        string(FIND "${text}" "${match}" start)
        string(LENGTH "${match}" length)
        math(EXPR end "${start} + ${length}")
        string(SUBSTRING "${text}" 0 ${start} before)
        string(SUBSTRING "${text}" ${end} -1 after)
    endif()
    set(${prefix}_before "${before}" PARENT_SCOPE)
    set(${prefix}_match "${match}" PARENT_SCOPE)
    set(${prefix}_after "${after}" PARENT_SCOPE)
endfunction()

# Sets `out` to the marked lines of a file, each with a newline before it, or reports why not and unsets it.
function(cut out place path marker)
    unset(${out} PARENT_SCOPE)
    if(NOT EXISTS "${root}/${path}")
        message(SEND_ERROR "${place}: there is no file ${path}.")
        return()
    endif()
    if(NOT path MATCHES "^(examples/.*\\.([ch]pp|c|py|mjs)|examples/CMakeLists.txt|tests/javascript/.*|tests/.*(_test\\.cpp|_test\\.cmake|_engine\\.cpp|_main\\.cpp|\\.hpp|\\.inc)|tests/(misuse|consumer)/.*)$"
       OR path MATCHES "\\.\\.|^tests/fuzz/")
        message(SEND_ERROR "${place}: CTest does not run ${path}. Cut the block from an example or a test.")
        return()
    endif()

    file(READ "${root}/${path}" source)
    string(REPLACE "." "\\." name "${marker}")
    set(opening "\n *(//|#) \\[${name}\\]")
    split(open "${opening}" "\n${source}")
    split(close "\n *(//|#) \\[/${name}\\]" "${open_after}")
    if(close_match STREQUAL "" OR open_after MATCHES "${opening}")
        message(SEND_ERROR "${place}: ${path} needs one line `// [${marker}]`, then one line `// [/${marker}]`.")
        return()
    endif()

    string(REGEX REPLACE "\n *(//|#) \\[/?[A-Za-z0-9_.-]+\\]" "" code "${close_before}")
    while(code MATCHES "\n " AND NOT code MATCHES "\n[^ \n]")
        string(REPLACE "\n " "\n" code "${code}")
    endwhile()
    set(${out} "${code}" PARENT_SCOPE)
endfunction()

function(update page)
    file(READ "${root}/${page}" original)
    set(footer "\n---\n\nThe code on this page is from ")
    string(REGEX REPLACE "${footer}[^\n]*\n$" "" body "${original}")
    set(rest "\n${body}")
    set(done "")
    set(links "")
    while(TRUE)
        split(open "\n *```[^\n]*" "${rest}")
        string(APPEND done "${open_before}${open_match}")
        if(open_match STREQUAL "")
            break()
        endif()
        string(REGEX REPLACE "[^\n]+" "" newlines "${done}")
        string(LENGTH "${newlines}" line)
        set(place "${page}:${line}")

        string(REGEX MATCH "\n( *)(`+)" fence "${open_match}")
        set(indent "${CMAKE_MATCH_1}")
        split(close "\n *${CMAKE_MATCH_2}" "${open_after}")
        if(close_match STREQUAL "")
            message(SEND_ERROR "${place}: this code block is never closed.")
            return()
        endif()

        set(block "${close_before}")
        if(open_before MATCHES "<!-- from: ([^ #\n]+)#([A-Za-z0-9_.-]+) -->\n*$")
            set(origin "${CMAKE_MATCH_1}#${CMAKE_MATCH_2}")
            list(APPEND links "[${CMAKE_MATCH_1}](../${CMAKE_MATCH_1})")
            cut(code "${place}" "${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}")
            if(DEFINED code)
                string(REGEX REPLACE "\n([^\n])" "\n${indent}\\1" block "${code}")
            endif()
            if(CHECK AND NOT block STREQUAL close_before)
                message(SEND_ERROR "${place}: this block differs from ${origin}. Run cmake -P cmake/snippets.cmake")
            endif()
        elseif(open_match MATCHES "` *([cC]\\+\\+|cpp|cxx|hpp)")
            message(SEND_ERROR "${place}: a C++ block needs `<!-- from: PATH#MARKER -->` on the line before it.")
        endif()
        string(APPEND done "${block}${close_match}")
        set(rest "${close_after}")
    endwhile()

    string(SUBSTRING "${done}" 1 -1 done)
    if(links AND page MATCHES "^docs/")
        list(REMOVE_DUPLICATES links)
        list(JOIN links ", " links)
        string(APPEND done "${footer}${links}.\n")
    endif()
    if(CHECK AND NOT done STREQUAL original)
        message(SEND_ERROR "${page} is out of date. Run cmake -P cmake/snippets.cmake")
    elseif(NOT done STREQUAL original)
        file(WRITE "${root}/${page}" "${done}")
        message(STATUS "Updated ${page}")
    endif()
endfunction()

file(GLOB pages RELATIVE "${root}" "${root}/README.md")
file(GLOB_RECURSE manual RELATIVE "${root}" "${root}/docs/*.md")
foreach(page IN LISTS pages manual)
    update("${page}")
endforeach()
