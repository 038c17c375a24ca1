# Read by CTest as it starts: makes one CTest case of each Catch2 case. Expects `root` and `run_full`.

# Called by what `program --list-for-ctest` prints.
function(riffle_case name filter tags file)
    set(labels "")
    if(tags MATCHES "\\[full\\]")
        if(NOT run_full)
            return()
        endif()
        list(APPEND labels full)
    elseif(tags MATCHES "\\[\\.\\]")
        return()
    endif()

    file(TO_CMAKE_PATH "${file}" file)
    foreach(folder IN LISTS folders)
        string(FIND "${file}" "${root}/tests/${folder}/" found)
        set(test "${folder}: ${name}")
        if(found EQUAL 0)
            break()
        endif()
    endforeach()
    add_test("${test}" "${program}" "${filter}")
    if(tags MATCHES "\\[data\\]")
        list(APPEND labels data)
        set_tests_properties("${test}" PROPERTIES SKIP_REGULAR_EXPRESSION "no card data: set RIFFLE_CARD_DATA")
    endif()
    # Catch2 2 counts running nothing as a success.
    set_tests_properties("${test}" PROPERTIES
        WORKING_DIRECTORY "${root}" LABELS "${labels}" FAIL_REGULAR_EXPRESSION "No test cases matched")
endfunction()

function(riffle_discover folders program)
    execute_process(COMMAND "${program}" --list-for-ctest OUTPUT_VARIABLE cases RESULT_VARIABLE status)
    if(status EQUAL 0 AND cases)
        cmake_language(EVAL CODE "${cases}")
    else()
        # The program is not built, crashes or is empty. That must show as a failure, not as fewer tests.
        list(JOIN folders ", " folder)
        add_test("${folder}: lists its cases" "${program}" --list-for-ctest)
        set_tests_properties("${folder}: lists its cases" PROPERTIES PASS_REGULAR_EXPRESSION "riffle_case")
    endif()
endfunction()
