#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"

#include "support/catch.hpp"

namespace creatures_text_test {

using namespace creatures;
using namespace std::string_view_literals;

std::string decoded(std::string_view bytes) {
    Problems problems;
    const auto result = text::decode(bytes, 1 << 20, "file", problems);
    return result ? *result : format_problems(problems);
}

TEST_CASE("every encoding of a text decodes to the same UTF-8") {
    CHECK(decoded("2 é") == "2 é");
    CHECK(decoded("\xEF\xBB\xBF"
                  "2 é") == "2 é");
    CHECK(decoded("2 \xE9") == "2 é");
    CHECK(decoded("\xFF\xFE"
                  "2\0 \0\xE9\0"sv) == "2 é");
    CHECK(decoded("\xFE\xFF\0"
                  "2\0 \0\xE9"sv) == "2 é");
    CHECK(decoded("2\0 \0\xE9\0"sv) == "2 é");
    CHECK(decoded("\0"
                  "2\0 \0\xE9"sv) == "2 é");
    CHECK(decoded("\xFF\xFE\0\0\xE9\0\0\0"sv) == "é");
    CHECK(decoded("\xFF\xFE\x3D\xD8\x25\xDD") == "\U0001F525");
    CHECK(decoded("o\x92 é \xE9") == "o’ é é");
}

TEST_CASE("bytes that only resemble UTF-8 are Latin-1") {
    CHECK(decoded("\xC0\xAF") == "À¯");
    CHECK(decoded("\xED\xB0\xB0") == "í°°");
    CHECK(decoded("\xE2") == "â");
}

TEST_CASE("every line end becomes LF") {
    CHECK(decoded("a\r\nb\rc\n\r\nd\x1A") == "a\nb\nc\n\nd");
}

TEST_CASE("damaged and binary files are refused at their line") {
    CHECK(decoded("\xFF\xFE"
                  "a\0\n\0b"sv) == "file:2: the UTF-16 text is damaged or cut short\n");
    CHECK(decoded("\xFF\xFE\x3D\xD8"
                  "a\0"sv) == "file:1: the UTF-16 text is damaged or cut short\n");
    CHECK(decoded("some\nwords\0 and more"sv) == "file:2: this is not a text file; save it as plain text\n");
    CHECK(decoded(std::string((1 << 20) + 1, 'a')) == "file: the file is past the limit of 1 MiB\n");
}

TEST_CASE("a message never echoes control characters or a whole long line") {
    CHECK(text::quote("a\x1B[0m\nb") == "\"a\uFFFD[0m b\"");
    CHECK(text::quote(std::string(200, 'a')) == '"' + std::string(80, 'a') + "...\"");
}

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

TEST_CASE("only a near name is worth suggesting") {
    CHECK(slips_between("mosling", "mossling") == 1U);
    CHECK(slips_between("mossilng", "mossling") == 1U);
    CHECK(slips_between("map", "cafemap") > slips_between("cofimop", "cafemap"));
    CHECK_FALSE(slips_between("lantern", "mossling"));
}

}  // namespace creatures_text_test
