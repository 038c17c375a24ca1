#include "support/catch.hpp"

#include <riffle/runtime/detail/sitting.hpp>

#include <filesystem>
#include <fstream>
#include <random>

namespace lanes_test::reload {

using namespace riffle::detail::runtime;
using Catch::Matchers::ContainsSubstring;
using Names = std::vector<std::string>;

// A game in which every card is a free Imp, whose file can be changed.
struct Workshop {
    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("riffle-reload-" + std::to_string(std::random_device{}()));
    riffle::Program program = riffle::program();
    Sitting sitting{.program = &program, .source = {.cards = {path("set.csv")}}};

    Workshop() {
        std::filesystem::create_directories(folder);
        std::ofstream{path("imps.txt")} << "30 Imp\n";
        write_imp("damage(opponent, 1)");
        sitting.rules = load_rules(program, sitting.source);
        sitting.session = sitting.rules->matchup(Names{path("imps.txt"), path("imps.txt")})->start(1);
    }
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop() { std::filesystem::remove_all(folder); }

    std::string path(const char* name) const { return (folder / name).string(); }

    void write_imp(const std::string& steps) const {
        std::ofstream{path("set.csv")} << "name;defense;abilities\nImp;1;on_summon(itself): " << steps
                                       << '\n';
    }

    // A summons, or the answer to a question.
    void make_first_move() const {
        const riffle::PlayerID player = sitting.session->standing().to_move;
        sitting.session->play(player, sitting.session->menu(player).offers.front());
    }

    std::string board() const { return sitting.session->board(riffle::PlayerID{0}); }
};

TEST_CASE("a match goes on with reloaded cards, and its record says where they changed") {
    Workshop shop;
    shop.make_first_move();
    shop.write_imp("damage(opponent, 3)");
    CHECK(shop.sitting.reload() == Names{"Imp"});
    shop.make_first_move();
    shop.make_first_move();
    CHECK_THAT(shop.board(), ContainsSubstring("health 23"));

    shop.sitting.write_record(shop.path("game.json"));
    const auto replayed = [&] {
        return open_sitting(shop.program, shop.sitting.source, shop.path("game.json"), Wanted::record);
    };
    CHECK(replayed().session->standing().moves == 2);
    CHECK(replayed().notes == Names{"The cards were reloaded after move 1. This is part 2 of 2. Each has its "
                                    "own cards and counts its own moves."});
    shop.write_imp("damage(opponent, 1)");
    CHECK(replayed().session->standing().moves == 1);
    shop.write_imp("damage(opponent, 2)");
    CHECK_THROWS_WITH(replayed(),
                      ContainsSubstring("These cards have changed since the game was played: Imp."));
}

TEST_CASE("a file with a mistake leaves the old cards in place") {
    Workshop shop;
    shop.write_imp("damge(opponent, 3)");
    CHECK_THROWS_WITH(shop.sitting.reload(),
                      ContainsSubstring("set.csv:2:abilities: Imp: there is no word \"damge\""));
    shop.make_first_move();
    CHECK_THAT(shop.board(), ContainsSubstring("health 29"));
}

TEST_CASE("so does a change to an ability that is under way") {
    Workshop shop;
    shop.write_imp("may(\"Burn?\", damage(opponent, 2))");
    shop.sitting.reload();
    shop.make_first_move();
    shop.write_imp("may(\"Burn?\", damage(opponent, 9))");
    CHECK_THROWS_WITH(shop.sitting.reload(), ContainsSubstring("'Imp/0' is under way"));
    shop.make_first_move();
    CHECK_THAT(shop.board(), ContainsSubstring("health 28"));
    CHECK(shop.sitting.reload() == Names{"Imp"});
}

}  // namespace lanes_test::reload
