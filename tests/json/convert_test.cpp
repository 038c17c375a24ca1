#include "support/catch.hpp"
#include "json/relic.hpp"

#include <riffle/json.hpp>

#include <limits>
#include <optional>
#include <variant>

namespace convert_test {

using namespace relic;
using Catch::Matchers::ContainsSubstring;
namespace json = riffle::json;
namespace op = riffle::op;

json::Value value_of(std::string_view text) {
    return json::parse(text).value();
}

template <class T>
void check_both_ways(const T& value, std::string_view text) {
    CAPTURE(text);
    CHECK(json::encode(value, pool().catalog()).dump() == value_of(text).dump());
    CHECK(riffle::detail::equal(json::decode<T>(value_of(text), pool().catalog()).value(), value));
}

template <class T>
std::string refusal_of(std::string_view text) {
    return json::decode<T>(value_of(text), pool().catalog()).error().message();
}

struct Sundries {
    std::string note;
    std::vector<bool> switches;
    std::optional<int> bid = 3;
    std::variant<int, Summon> either;
    riffle::FixedVector<std::int8_t, 2> few;
    riffle::Derived<int> cached;
    RIFFLE_FIELDS(Sundries, note, switches, bid, either, few, cached);
};

struct Tree {
    std::vector<Tree> branches;
    RIFFLE_FIELDS(Tree, branches);
};

struct Broke {
    int cost = 0;
    CardID card;
    RIFFLE_FIELDS(Broke, cost, card);
    static constexpr auto text = "{card} costs {cost}";
};

TEST_CASE("ids are numbers or keys, and all else goes by name") {
    const auto& catalog = pool().catalog();
    check_both_ways(CardID{7}, "7");
    check_both_ways(CardID{}, "null");
    check_both_ways(catalog.find("Wren"), R"("Wren")");
    check_both_ways(catalog.find_ability("rules/tidy_up"), R"("rules/tidy_up")");
    check_both_ways(Mood::angry, R"("angry")");
    check_both_ways(riffle::Flags{Mood::calm, Mood::tired}, R"(["calm", "tired"])");
    check_both_ways(riffle::PlayerSet::first(2), "[0, 1]");
    check_both_ways(riffle::Which<Game::Zones>::of<Board>(), R"("Board")");
    check_both_ways(riffle::Option{}, "null");
    check_both_ways(riffle::Option{PlayerID{1}}, R"({"player": 1})");
    check_both_ways(riffle::Option{-4}, R"({"int": -4})");
    check_both_ways(Move{PlayerID{1}, EndTurn{}}, R"({"player": 1, "action": {"EndTurn": {}}})");
    check_both_ways(Move{PlayerID{0}, Cast{{CardID{5}, catalog.find_ability("Bolt/0")}}},
                    R"({"player": 0, "action": {"Cast": {"card": 5, "ability": "Bolt/0"}}})");
    check_both_ways(Sundries{"\xC3\xA9", {true, false}, std::nullopt, Summon{}, {-128}, {9}},
                    R"({"note": "\u00e9", "switches": [true, false], "bid": null, "few": [-128],
                        "either": {"Summon": {"player": null, "card": null}}})");
    CHECK_THROWS_AS(json::encode(catalog.find("Wren")), riffle::Failure);
}

TEST_CASE("a number that JavaScript would round is a string") {
    check_both_ways(std::uint64_t{9'007'199'254'740'991}, "9007199254740991");
    check_both_ways(std::uint64_t{9'007'199'254'740'992}, R"("9007199254740992")");
    check_both_ways(std::uint64_t{UINT64_MAX}, R"("18446744073709551615")");
    check_both_ways(std::int64_t{INT64_MIN}, R"("-9223372036854775808")");
    check_both_ways(-std::numeric_limits<double>::infinity(), R"("-Infinity")");
    CHECK(json::decode<int>(value_of("2.0")).value() == 2);
    CHECK(json::decode<float>(value_of(json::encode(0.1F).dump())).value() == 0.1F);
}

TEST_CASE("a missing field takes its default") {
    const Sundries read = json::decode<Sundries>(value_of(R"({"note": "old"})")).value();
    CHECK(read.note == "old");
    CHECK(read.bid == 3);
}

TEST_CASE("a value that does not fit is refused, with its path") {
    CHECK(refusal_of<Summon>(R"({"crad": 1})") == "unknown field 'crad' (known: player, card)");
    CHECK(refusal_of<Summon>(R"({"player": 255})") ==
          "player: expected a whole number from 0 to 254, but found 255");
    CHECK(refusal_of<riffle::DefinitionID>(R"("F\u00e9e\u00a0")") == "the catalog has no card 'F\xC3\xA9"
                                                                     "e\\xC2\\xA0'");
    CHECK(refusal_of<Summon>("[]") == "expected an object, but found a list");
    CHECK(refusal_of<Mood>(R"("glad")") == "unknown name 'glad' (known: calm, angry, tired)");
    CHECK(refusal_of<Sundries>(R"({"few": [1, 2, 3]})") == "few: it has 3 entries, and there is room for 2");
    CHECK(refusal_of<Sundries>(R"({"few": [1, -129]})") ==
          "few[1]: expected a whole number from -128 to 127, but found -129");
    CHECK(refusal_of<Damage>(R"({"amount": 1000})") == "no blow is that hard");
    CHECK(refusal_of<Move>(R"({"action": {"Cast": {"ability": "Bolt/9"}}})") ==
          "action.Cast.ability: the catalog has no ability 'Bolt/9'");
    CHECK_THAT(refusal_of<Move>(R"({"action": {"Cheat\u001b": {}}})"),
               ContainsSubstring("unknown type 'Cheat\\x1B'"));
    CHECK_THAT(refusal_of<Move>(R"({"action": {"Brood": {}, "EndTurn": {}}})"),
               ContainsSubstring("one field"));
    for (const char* text :
         {"1.5", "1e30", "true", "null", R"("")", R"("1x")", R"("--1")", "-1", R"("18446744073709551616")"})
        CHECK_THAT(refusal_of<std::uint64_t>(text), ContainsSubstring("expected a whole number"));
    CHECK_THAT(refusal_of<float>("1e300"), ContainsSubstring("expected a number"));
}

TEST_CASE("a value built by hand is held to the depth limit too") {
    json::Value tree = json::Value::object();
    for (int i = 0; i < 40; ++i) tree = {{"branches", json::Value::array({tree})}};
    CHECK_THAT(json::decode<Tree>(tree).error().cause, ContainsSubstring("deeper than the limit of 64"));
    CHECK(json::decode<Tree>(tree, {.depth = 100}).has_value());
}

TEST_CASE("a client's move is validated like any other") {
    Match match{opening(), 1};
    const Match before = match;
    // [client]
    const auto sent = json::parse(R"({"player": 0, "action": {"Play": {"card": 999}}})");
    const auto move = json::decode<riffle::Move<Game>>(*sent, match.game().catalog());
    const riffle::Verdict<> verdict = match.apply(*move);
    const json::Value reply = json::encode(verdict.error());
    CHECK(reply.dump() == R"({"arguments":{},"code":"NoSuchCard","text":"there is no such card"})");
    // [/client]
    CHECK(match == before);
}

TEST_CASE("refusals and questions are codes with arguments") {
    CHECK(json::encode(riffle::Refusal{Broke{3, CardID{7}}}) ==
          value_of(R"({"code": "Broke", "arguments": {"cost": 3, "card": 7}, "text": "#7 costs 3"})"));
    const riffle::Question question{PlayerID{1}, "Draw?", CardID{2}, pool().catalog().find_ability("Dice/0"),
                                    0,           2,       1};
    CHECK(json::encode(question, pool().catalog()) == value_of(R"({"player": 1, "text": "Draw?", "source": 2,
        "ability": "Dice/0", "least": 0, "most": 2, "picked": 1, "labels": [], "numbers": null})"));
}

template <class Kind, class... Operations>
Kind after(const Operations&... operations) {
    Kind value;
    (riffle::StatOperation<Kind>{operations}.apply_to(value), ...);
    return value;
}

template <class Kind>
Kind through_text(const Kind& value) {
    return json::decode<Kind>(value_of(json::encode(value).dump())).value();
}

TEST_CASE("unbounded stat limits are absent, and survive") {
    using Int = riffle::StatInt<std::int64_t>;
    using Float = riffle::StatFloat<>;
    CHECK(json::encode(after<Int>(op::add(5))).at("bounds").dump() == "{}");
    CHECK(json::encode(after<Int>(op::cap(9))).at("bounds").dump() == R"({"cap":9})");
    CHECK(json::encode(after<Float>(op::add(1.5))).at("bounds").dump() == "{}");
    CHECK(json::encode(after<Float>(op::floor(0.5))).at("bounds").dump() == R"({"floor":0.5})");

    Int whole = through_text(after<Int>(op::floor(0)));
    whole.apply(op::Add<std::int64_t>{INT64_MAX});
    CHECK(whole.evaluate() == INT64_MAX);
    Float real = through_text(after<Float>(op::cap(6.5)));
    real.apply(op::Add<float>{-1e30F});
    CHECK(real.evaluate() == -1e30F);
}

TEST_CASE("stat operations and components convert") {
    using Percents = riffle::StatIntPercent<>;
    check_both_ways(riffle::StatOperation<Percents>{op::mul(riffle::Percent{150})},
                    R"({"mul": {"points": 150}})");
    check_both_ways(riffle::StatOperation<riffle::StatFloat<>>{op::cap(6.5)}, R"({"cap": 6.5})");

    const auto half_more = op::mul(riffle::Percent{150});
    CHECK(through_text(after<Percents>(op::add(10), half_more, half_more)).evaluate() == 22);
    CHECK(through_text(after<riffle::StatFloat<>>(op::add(1.5), op::add(2), op::mul(2), op::cap(6.5)))
              .evaluate() == 6.5F);
    CHECK(through_text(after<riffle::StatOnce<int>>(op::give(3))).is(3));
    CHECK(through_text(after<riffle::StatSet<int>>(op::deny(2), op::grant(2), op::grant(1))).evaluate() ==
          std::vector{1});
    CHECK(through_text(pool().catalog()[pool().catalog().find("Wren")].stats).get(health) == 3);

    CHECK_THAT(refusal_of<riffle::StatFloat<>>(R"({"bounds": {"cap": "Infinity"}})"),
               ContainsSubstring("must be finite"));
    CHECK_THAT(refusal_of<riffle::StatOperation<riffle::StatFloat<>>>(R"({"add": "NaN"})"),
               ContainsSubstring("must be finite"));
    CHECK_THAT(refusal_of<riffle::Fraction>(R"({"denominator": 0})"), ContainsSubstring("cannot be 0"));
}

}  // namespace convert_test
