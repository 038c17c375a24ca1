#include "creatures/data/names.hpp"

#include "support/catch.hpp"

namespace creatures_names_test {

using namespace creatures;

TEST_CASE("spellings of one name agree") {
    CHECK(same_name("Café Map", " CAFE\tmap "));
    CHECK(same_name("Café Map", "CAFÉ\u00A0MAP"));
    CHECK(same_name("Café Map", "Cafe\u0301 Map"));
    CHECK(same_name("Café Map", "ＣａｆｅＭａｐ"));
    CHECK(same_name("Will-o'-Wisp", "Will–o’–Wisp"));
    for (const char* male : {"Newt♂", "Newt M", "newt-m", "Newt (M)", "Newt (male)", "Newt ♂\uFE0F"}) {
        CHECK(same_name("Newt ♂", male));
        CHECK_FALSE(same_name("Newt ♀", male));
    }
    for (const char* fire : {"Basic Fire Energy", "Basic {R} Energy", "[r] energy"}) {
        CHECK(same_name("Fire Energy", fire));
        CHECK_FALSE(same_name("Fighting Energy", fire));
    }
    CHECK_FALSE(same_name("Basic Training", "Training"));
    CHECK_FALSE(same_name("森", "海"));
}

TEST_CASE("ids are ordered by the value of their numbers") {
    const std::vector<std::string> ids{"a1-01",  "a1-1",    "a1-2", "a1-2b", "a1-10",
                                       "a1-GG6", "a1-GG10", "a2-1", "a10-1"};
    for (std::size_t i = 0; i < ids.size(); ++i) {
        for (std::size_t j = 0; j < ids.size(); ++j) CHECK(natural_less(ids[i], ids[j]) == (i < j));
    }
}

}  // namespace creatures_names_test
