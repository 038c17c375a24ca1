# These programs stand for users' code. If one stops building, mend the library and leave the program alone.

function(expect_unchanged name hash)
    file(READ "${CMAKE_CURRENT_LIST_DIR}/${name}" text)
    string(REPLACE "\r" "" text "${text}")
    string(SHA1 found "${text}")
    if(NOT found STREQUAL hash)
        message(SEND_ERROR "tests/compat/${name} has been edited: its hash is ${found}.")
    endif()
endfunction()

# Release 0.1.0
expect_unchanged(expect.hpp 62265bcd33069eaa1b7d5a324b3be1b81b5d4f62)
expect_unchanged(names_main.cpp 5d68aeff1e6349e780f71a14fbb1a4a482b9c407)
expect_unchanged(stats_main.cpp 192cbcd5f122e169666bb80b855986e18076e69f)
expect_unchanged(table_main.cpp c2d103b6bc60d19d780b9c316054a824fa94d654)
expect_unchanged(tavern/cards.hpp 523d9b139090e7ef7613eed9790a2ad841ae7a06)
expect_unchanged(tavern/checks.hpp 972dcf75d3e7e79289832f4874baf947070f01f3)
expect_unchanged(tavern/main.cpp 3858024c5bf303a98a45bbf9a67c7dab4da96bef)
expect_unchanged(tavern/rules.hpp 0e7258fa1d8a2a3b89a750a13b7c178558cb8a89)
