// The main of every Catch2 program. With --list-for-ctest it prints its cases for discover.cmake instead, in
// one form for both versions of Catch2.

#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#ifdef RIFFLE_CATCH_V3
#include <catch2/catch_session.hpp>
#include <catch2/catch_test_case_info.hpp>
#include <catch2/interfaces/catch_interfaces_registry_hub.hpp>
#include <catch2/interfaces/catch_interfaces_testcase.hpp>
#endif

#include <iostream>
#include <string>
#include <string_view>

namespace {

/// The command-line argument that selects the case of this name.
std::string filter_for(std::string_view name) {
    std::string filter;
    for (const char c : name) {
        const std::string_view special = filter.empty() ? R"(\,[]"~-/)" : R"(\,[]"~)";
        if (special.find(c) != std::string_view::npos) filter += '\\';
        filter += c;
    }
    return filter;
}

void print(const Catch::TestCaseInfo& info) {
    std::cout << "riffle_case([==[" << info.name << "]==] [==[" << filter_for(info.name) << "]==] [==["
              << info.tagsAsString() << "]==] [==[" << info.lineInfo.file << "]==])\n";
}

}  // namespace

int main(int argc, char** argv) {
    Catch::Session session;
    if (argc != 2 || std::string_view{argv[1]} != "--list-for-ctest") return session.run(argc, argv);

    const auto& registry = Catch::getRegistryHub().getTestCaseRegistry();
#ifdef RIFFLE_CATCH_V3
    for (const auto& test : registry.getAllTests()) print(test.getTestCaseInfo());
#else
    for (const auto& info : registry.getAllTests()) print(info);
#endif
    return 0;
}
