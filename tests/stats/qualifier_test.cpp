#include "support/catch.hpp"

#include <riffle/core/random.hpp>
#include <riffle/stats/qualifier.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace qualifier_test {

RIFFLE_ENUM(Tag, fire, water, air, earth, burn, magic, sword, bow, dark_fire);
using enum Tag;
using Qualifier = riffle::Qualifier<Tag>;
using Query = riffle::QualifierQuery<Tag>;

constexpr Qualifier none;
constexpr Qualifier elemental = Qualifier::any_of({fire, water, air, earth});
constexpr Qualifier elemental_weapon = elemental.and_any_of({sword, bow});

struct Row {
    Qualifier qualifier;
    Query query;
    bool match;
};

// The rows about another stat are in querier_test.cpp.
constexpr std::array table{
    Row{none, Query::aggregate({fire, burn, magic}), true},
    Row{fire, Query::aggregate({fire, burn, magic}), true},
    Row{Qualifier::all_of({fire, magic}), Query::aggregate({fire, burn, magic}), true},
    Row{{fire, burn, magic}, Query::aggregate({fire, burn, magic}), true},
    Row{elemental, Query::aggregate({fire, burn, magic}), true},
    Row{{fire, sword}, Query::aggregate({fire, burn, magic}), false},
    Row{none, Query::aggregate({fire, magic}), true},
    Row{fire, Query::aggregate({fire, magic}), true},
    Row{magic, Query::aggregate({fire, magic}), true},
    Row{sword, Query::aggregate({fire, magic}), false},
    Row{elemental.and_all_of(magic), Query::aggregate({water, magic}), true},
    Row{elemental.and_all_of(magic), Query::aggregate(magic), false},
    Row{none, Query::aggregate(magic), true},
    Row{none, Query::exact(magic), false},
    Row{{fire, magic}, Query::exact(magic), false},
    Row{magic, Query::exact(magic), true},
    Row{elemental.and_all_of(magic), Query::exact(magic), true},
    Row{elemental, Query::exact(Qualifier::any_of({fire, water})), true},
    Row{none, Query::exact(elemental), false},
    Row{fire, Query::exact(elemental), false},
    Row{fire, Query::aggregate(dark_fire), false},
    Row{elemental_weapon, Query::aggregate({fire, bow}), true},
    Row{elemental_weapon, Query::aggregate({fire, water}), false},
};

static_assert(std::all_of(table.begin(), table.end(),
                          [](const Row& row) { return row.query.matches(row.qualifier) == row.match; }));
static_assert(elemental.and_any_of({}) == elemental, "an empty group is ignored");

TEST_CASE("queries match qualifiers as the table says") {
    for (const Row& row : table) {
        INFO(fmt::format("{} against {}", row.qualifier, row.query));
        CHECK(row.query.matches(row.qualifier) == row.match);
    }
}

TEST_CASE("qualifiers and queries print by name") {
    CHECK(fmt::format("{}", none) == "none");
    CHECK(fmt::format("{}", elemental_weapon.and_all_of(magic)) ==
          "magic any(fire water air earth) any(sword bow)");
    CHECK(fmt::format("{}", Query{}) == "Aggregate()");
    CHECK(fmt::format("{}", Query::exact({fire, magic})) == "Exact(fire magic)");
}

TEST_CASE("a qualifier has room for as many groups as its type says") {
    CHECK_THROWS_WITH(elemental_weapon.and_any_of({burn, magic}),
                      Catch::Matchers::ContainsSubstring("Declare it as Qualifier<Tag, 3>"));
    const auto three = riffle::Qualifier<Tag, 3>{elemental_weapon}.and_any_of({burn, magic});
    CHECK(Query{fire, bow, burn}.matches(three));
    CHECK_FALSE(Query{fire, bow}.matches(three));
}

using Set = std::set<Tag>;

struct Drawn {
    riffle::Qualifier<Tag, 6> qualifier;
    Set all;
    std::vector<Set> groups;
};

Drawn draw(riffle::Random& random, std::size_t most_flags, std::size_t most_groups) {
    const auto some = [&](Set& set, std::size_t most) {
        riffle::Flags<Tag> flags;
        for (std::size_t left = random.below(most + 1); left > 0; --left)
            flags |= *set.insert(static_cast<Tag>(random.below(5))).first;
        return flags;
    };
    Drawn drawn;
    drawn.qualifier = some(drawn.all, most_flags);
    for (std::size_t left = random.below(most_groups + 1); left > 0; --left) {
        drawn.qualifier = drawn.qualifier.and_any_of(some(drawn.groups.emplace_back(), 4));
        if (drawn.groups.back().empty()) drawn.groups.pop_back();
    }
    return drawn;
}

bool inside(const Set& part, const Set& whole) {
    return std::includes(whole.begin(), whole.end(), part.begin(), part.end());
}

TEST_CASE("matching agrees with a model made of sets") {
    using Wide = riffle::QualifierQuery<Tag, 6>;
    riffle::Random random{2};
    int aggregates = 0;
    int exacts = 0;
    for (int round = 0; round < 3000; ++round) {
        const Drawn has = draw(random, 1, 6);
        const Drawn asked = draw(random, 3, 2);
        bool aggregate = inside(has.all, asked.all);
        for (const Set& group : has.groups)
            aggregate &=
                std::any_of(group.begin(), group.end(), [&](Tag tag) { return asked.all.contains(tag); });
        bool exact = has.all == asked.all;
        for (const Set& named : asked.groups)
            exact &= std::any_of(has.groups.begin(), has.groups.end(),
                                 [&](const Set& g) { return inside(named, g); });

        REQUIRE(Wide::aggregate(asked.qualifier.all()).matches(has.qualifier) == aggregate);
        REQUIRE(Wide::exact(asked.qualifier).matches(has.qualifier) == exact);
        aggregates += aggregate ? 1 : 0;
        exacts += exact ? 1 : 0;
    }
    CHECK(aggregates > 100);
    CHECK(exacts > 100);
}

}  // namespace qualifier_test
