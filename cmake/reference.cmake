# Writes docs/reference.md and docs/reference/ from the headers' briefs:   cmake -P cmake/reference.cmake
# Changes nothing, and fails if a page is out of date:                     cmake -DCHECK=ON -P cmake/reference.cmake

cmake_minimum_required(VERSION 3.22...3.31)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
include("${CMAKE_CURRENT_LIST_DIR}/headers.cmake")

# Each module, what it holds, and the pages of the manual that explain it.
set(modules "")
macro(module name summary)
    list(APPEND modules ${name})
    set(${name}_summary "${summary}")
    set(${name}_guides ${ARGN})
endmacro()
module(core "Ids, results, flags, fixed-size storage, field lists and randomness." core)
module(stats "Numbers that cards change: stats, modifiers, queries and layers." stats)
module(validation "Actions, the filters that decide whether they are legal, and phases." validation)
module(stack "Priority, the stack, timing rules and the questions that players are asked." stack timing)
module(events "Events and the listeners that react to them." events)
module(cards "Players, zones, cards, the catalog, and `Table`, the base of every game." cards contract)
module(effects "The words that abilities are written in." effects)
module(match "Playing a game: moves, undo, records and what each player may see." match views)
module(ai "Bots, and batches of games." bots)
module(json "Saves and records as JSON." saves)
module(text "Comparing names loosely, and laying out text." playable)
module(decks "Reading deck lists." deck-lists)
module(sheets "Loading cards from spreadsheets." sheets)
module(runtime "What a game tells its front ends: decks, display and narration." playable)
module(terminal "A game's command line." command-line)
module(c "The C functions of a game's shared library." c)
module(testing "Scenario tests and conformance checks." testing conformance)
module(riffle "The version, and the macro that compiles a game's engine once." building)

set(notice "<!-- Written by cmake/reference.cmake from the briefs in include/riffle. Edit those. -->")

# Sets `out` to the cells of a name's row: its form, its kind and its briefs.
function(row out name namespace)
    foreach(what kind forms briefs values)
        fact(${what} "${name}" ${what})
    endforeach()
    list(POP_FRONT forms first)
    list(POP_FRONT briefs text)
    foreach(form brief IN ZIP_LISTS forms briefs)
        string(APPEND text "<br>`${form}`: ${brief}")
    endforeach()
    if(values)
        list(JOIN values "`, `" values)
        string(APPEND text " Values: `${values}`.")
    endif()
    if(name MATCHES "::(${identifier})::(${identifier})$" AND CMAKE_MATCH_1 STREQUAL CMAKE_MATCH_2)
        set(kind constructor)
    elseif(name MATCHES "~")
        set(kind destructor)
    elseif(kind STREQUAL "variable" AND NOT name IN_LIST names)
        set(kind field)
    endif()
    string(REPLACE "|" "\\|" first "${first}")
    string(REPLACE "|" "\\|" text "${text}")
    set(${out} "| `${namespace}${first}` | ${kind} | ${text} |\n" PARENT_SCOPE)
endfunction()

# Sets `members` to a type's own members and those of its internal bases, and `bases` to its public
# bases that have members.
function(inherit type)
    fact(all "${type}" members)
    fact(written "${type}" bases)
    string(REGEX REPLACE "[^:]+$" "" namespace "${type}")
    set(public "")
    foreach(base IN LISTS written)
        inherit("${namespace}${base}")
        if(NOT "${namespace}${base}" IN_LIST names)
            list(APPEND all ${members})
            list(APPEND public ${bases})
        elseif(members OR bases)
            list(APPEND public "${namespace}${base}")
        endif()
    endforeach()
    set(members "${all}" PARENT_SCOPE)
    set(bases "${public}" PARENT_SCOPE)
endfunction()

# Sets `out` to the module that declares a name.
function(module_of out name)
    fact(header "${name}" header)
    string(REGEX MATCH "^[a-z]+" module "${header}")
    if(NOT module IN_LIST modules)
        set(module riffle)
    endif()
    set(${out} "${module}" PARENT_SCOPE)
endfunction()

# Sets `out` to a link to the section that has a name, from a page that reaches the modules' pages by `folder`.
function(link out name folder)
    module_of(module "${name}")
    fact(header "${name}" header)
    string(REGEX REPLACE "[/.]" "" anchor "${header}")
    string(REGEX REPLACE "^riffle::" "" name "${name}")
    set(${out} "[`${name}`](${folder}${module}.md#${anchor})" PARENT_SCOPE)
endfunction()

# Sets `out` to the section on a type's members, and those on the types nested in it.
function(member_sections out type)
    inherit("${type}")
    set(text "")
    if(members OR bases)
        string(REGEX REPLACE "^riffle::" "" title "${type}")
        set(text "\n### ${title}\n")
    endif()
    foreach(base IN LISTS bases)
        link(base "${base}" "")
        string(APPEND text "\nIt has the members of ${base}.\n")
    endforeach()
    if(members)
        string(APPEND text "\n| Member | Kind | Description |\n|---|---|---|\n")
    endif()
    set(nested "")
    foreach(member IN LISTS members)
        row(line "${member}" "")
        string(APPEND text "${line}")
        if(line MATCHES "` \\| (struct|class) ")
            member_sections(section "${member}")
            string(APPEND nested "${section}")
        endif()
    endforeach()
    set(${out} "${text}${nested}" PARENT_SCOPE)
endfunction()

function(write page text)
    restore(text)
    set(old "")
    if(EXISTS "${root}/${page}")
        file(READ "${root}/${page}" old)
    endif()
    if(old STREQUAL text)
    elseif(CHECK)
        message(SEND_ERROR "${page} differs from the headers. Run cmake -P cmake/reference.cmake")
    else()
        file(WRITE "${root}/${page}" "${text}")
        message(STATUS "Updated ${page}")
    endif()
endfunction()

read_headers(names "${root}" "*.hpp")
read_headers(c_names "${root}" "*.h")
list(APPEND names ${c_names})

set(index "")
foreach(name IN LISTS names)
    fact(header "${name}" header)
    if(NOT header)
        message(SEND_ERROR "${name} has no brief.")
        continue()
    endif()
    module_of(module "${name}")
    list(APPEND ${module}_headers "${header}")
    string(REGEX REPLACE "^riffle::|[^:]+$" "" namespace "${name}")
    row(line "${name}" "${namespace}")
    member_sections(sections "${name}")
    string(APPEND rows_of_${header} "${line}")
    string(APPEND types_of_${header} "${sections}")

    # A name is filed under its own first letter, and not under that of its namespace or prefix.
    string(TOUPPER "${name}" key)
    string(REGEX REPLACE "^.*::|^RIFFLE_" "" key "${key}")
    link(entry "${name}" "reference/")
    list(APPEND index "${key} ${entry}")
endforeach()

set(overview "")
foreach(module IN LISTS modules)
    set(entry "riffle/${module}.hpp")
    if(module STREQUAL "c")
        set(entry "riffle/c.h")
    endif()
    string(APPEND overview "| [${module}](reference/${module}.md) | `<${entry}>` | ${${module}_summary} |\n")

    list(TRANSFORM ${module}_guides REPLACE ".+" "[\\0.md](../\\0.md)" OUTPUT_VARIABLE guides)
    list(JOIN guides " and " guides)
    set(text "${notice}\n# Reference: ${module}\n\n${${module}_summary} Include `<${entry}>`.\n\n")
    string(APPEND text "For explanations and examples, read ${guides}. [The index](../reference.md) has every module.\n")
    list(REMOVE_DUPLICATES ${module}_headers)
    list(SORT ${module}_headers)
    foreach(header IN LISTS ${module}_headers)
        string(APPEND text "\n## [${header}](../../include/riffle/${header})\n\n"
                           "| Name | Kind | Description |\n|---|---|---|\n${rows_of_${header}}${types_of_${header}}")
    endforeach()
    write("docs/reference/${module}.md" "${text}")
endforeach()

list(SORT index)
set(letters "")
set(letter "")
foreach(entry IN LISTS index)
    string(REGEX MATCH "^(.)[^ ]* (.*)" entry "${entry}")
    if(NOT CMAKE_MATCH_1 STREQUAL letter)
        set(letter "${CMAKE_MATCH_1}")
        string(APPEND letters "\n\n### ${letter}\n\n")
    else()
        string(APPEND letters ",\n")
    endif()
    string(APPEND letters "${CMAKE_MATCH_2}")
endforeach()

write(docs/reference.md "${notice}
# Reference

Use these pages to look up a name that you have met. Each module's page lists its public names, header by header, with
a sentence on each and on the members of each type. The header has the full declaration. If you are new to Riffle,
begin with [the tutorial](tutorial.md).

C++ names are in the namespace `riffle`, which these pages leave out. A name is shown with its parameters, some of
which may have defaults, and without the template parameters that a call deduces. Members that a concept or the
standard containers define, such as `size` and `begin`, are not listed.

## Modules

`<riffle/riffle.hpp>` includes the modules from `core` to `ai`. Include the others where you need them, and link
[their targets](building.md).

| Module | Include | What it holds |
|---|---|---|
${overview}
## Index${letters}
")
