# Builds the example games as Python packages in build/python, and plays one:  cmake -P cmake/python.cmake
#
#   GAMES=LIST      build only these (lanes, duel, creatures, quickstart and tutorial)
#   PYTHON=PROGRAM  the Python that plays

cmake_minimum_required(VERSION 3.22...3.31)

include("${CMAKE_CURRENT_LIST_DIR}/bootstrap.cmake")

begin_examples_for(python)

can_use_apt(use_apt)
find_program(PYTHON NAMES python3 python)
if(NOT PYTHON AND use_apt)
    apt_install(python3)
    find_program(PYTHON python3)
endif()
if(NOT PYTHON)
    message(FATAL_ERROR "riffle: this needs Python 3.10 or later. Install it, or name it with -DPYTHON=PROGRAM.")
endif()

list(TRANSFORM GAMES APPEND _python OUTPUT_VARIABLE targets)
list(GET targets 0 first_target)
list(GET GAMES 0 first)
build(CONFIG Release TARGET ${first_target} NEEDS fmt hana nlohmann_json utf8proc edlib pegtl
      SETTINGS ${example_settings})
run("${CMAKE_COMMAND}" -E env "PYTHONPATH=${output}/python" "${PYTHON}" "${root}/examples/embedding/play.py" ${first})
compile(Release ${targets})
run("${CMAKE_COMMAND}" -E echo "\nWith PYTHONPATH=${output}/python, Python can import ${first}. See docs/python.md.")
