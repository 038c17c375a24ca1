# The installed package: find_package(riffle 0.2 [COMPONENTS json text decks sheets runtime terminal]).

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/riffle")

install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY cmake/game DESTINATION "${package_folder}")
install(DIRECTORY examples/workbench DESTINATION "${package_folder}" PATTERN node_modules EXCLUDE)
install(FILES cmake/bootstrap.cmake cmake/debian_sources.cmake cmake/dependencies.cmake cmake/emscripten.cmake
        DESTINATION "${package_folder}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/riffle")

# A fetched Hana has no package to find later, so it is installed too, where it cannot shadow a real Boost.
set(hana_is_bundled OFF)
if(riffle_hana STREQUAL "riffle_fetched_boost_hana")
    set(hana_is_bundled ON)
    set(hana_folder "${CMAKE_INSTALL_INCLUDEDIR}/riffle-hana")
    FetchContent_GetProperties(boost_hana SOURCE_DIR hana_source)
    install(DIRECTORY "${hana_source}/include/" DESTINATION "${hana_folder}")
    install(FILES "${hana_source}/LICENSE.md" DESTINATION "${hana_folder}")
    target_include_directories(riffle INTERFACE "$<INSTALL_INTERFACE:${hana_folder}>")
endif()

install(TARGETS riffle EXPORT riffle-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT riffle-targets NAMESPACE riffle:: DESTINATION "${package_folder}")

configure_file(cmake/riffle-config.cmake.in riffle-config.cmake @ONLY)
# A program written against a release works with every later one.
write_basic_package_version_file(riffle-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/riffle-config.cmake" "${PROJECT_BINARY_DIR}/riffle-config-version.cmake"
        DESTINATION "${package_folder}")

if(PROJECT_IS_TOP_LEVEL)
    string(REGEX REPLACE "[][+.*()^$?|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
    set(CPACK_VERBATIM_VARIABLES ON)
    set(CPACK_SOURCE_GENERATOR TGZ)
    set(CPACK_SOURCE_PACKAGE_FILE_NAME riffle-${PROJECT_VERSION})
    set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build[^/]*|\\.git|\\.cache|CMakeUserPresets\\.json)(/|$)")
    include(CPack)
endif()
