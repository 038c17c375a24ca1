#include "support/catch.hpp"

#include <riffle/riffle.hpp>
#include <riffle/testing/scenario.hpp>

#include <algorithm>
#include <vector>

// A game that answers otherwise than Arena: a zone of its own, growing storage, no discard pile, no
// responses, triggers in order of play, and stages that keep nothing.
namespace own_setup_test {

using riffle::CardID, riffle::TypeList;
using riffle::testing::alice, riffle::testing::bob, riffle::testing::Names;

// [own-zone]
// An open heap with no order: it keeps its cards sorted by id.
struct Heap {
    static constexpr riffle::Seen seen = riffle::Seen::by_everyone;
    std::vector<CardID> cards;
    RIFFLE_FIELDS(Heap, cards);

    std::size_t size() const { return cards.size(); }
    auto begin() const { return cards.begin(); }
    auto end() const { return cards.end(); }

    void insert(CardID card, std::size_t /*position*/) {
        cards.insert(std::upper_bound(begin(), end(), card), card);
    }
    void remove(CardID card) { std::erase(cards, card); }
    void replace(CardID card, CardID with) {
        remove(card);
        insert(with, 0);
    }
};
// [/own-zone]

struct Game;
using Turn = riffle::Phase<Game, "turn">;
struct Gong {};
RIFFLE_EVENT_MANAGER(Events, (Turn), (on_gong, Gong, GongStackable, (), GongResolution, ()));

struct Field : riffle::InPlay<riffle::Pile<riffle::Growing<>>> {};

struct Setup : riffle::SetupFor<Events, riffle::Growing<>> {
    RIFFLE_DECLARES(Order, Marks, Evolution);

    using Zones = TypeList<Heap, Field>;
    using Order = riffle::OrderOfPlay;
    struct Marks {
        int damage = 0, conditions = 0;
        RIFFLE_FIELDS(Marks, damage, conditions);
        RIFFLE_DECLARES(damage, conditions);
    };
    struct Evolution {
        static constexpr riffle::Keeps evolving{.attachments = false, .damage = false};
        static constexpr riffle::Keeps devolving{.attachments = false, .conditions = false};
    };
};

struct Game : riffle::Table<Game, Setup> {
    std::vector<CardID> heard;
    RIFFLE_FIELDS(Game, heard);
};

struct OwnGame {
    static riffle::CardManager<Events> make_pool() {
        riffle::CardManager<Events> made;
        for (const char* key : {"Egg", "Larva", "Leaf"}) made.builder(key);
        made.builder("Monk").on_gong(riffle::effects::always, [](riffle::Context<Game>& context) {
            context.game.heard.push_back(context.source());
        });
        return made;
    }

    riffle::CardManager<Events> pool = make_pool();
    Game empty = pool.new_game(4);
};

TEST_CASE_METHOD(OwnGame, "a zone can be the author's own type") {
    STATIC_REQUIRE(riffle::InfiniteZone<Heap> && !riffle::ArrayZone<Heap>);
    riffle::testing::Scenario s{empty};
    s.put<Field>(alice, {"Egg", "Larva"}).put<Heap>(alice, {"Leaf"});
    s->move<Heap>(s.card("Larva"));
    s->swap_places(s.card("Egg"), s.card("Leaf"));
    CHECK(s.settle().keys<Heap>(alice) == Names{"Egg", "Larva"});
    CHECK(s.keys<Field>(alice) == Names{"Leaf"});
}

TEST_CASE_METHOD(OwnGame, "a game chooses what its stages keep, and with no discard pile orphans leave it") {
    riffle::testing::Scenario s{empty};
    const CardID egg = s.add<Field>(alice, "Egg");
    const CardID leaf = s.add_attached(egg, "Leaf");
    s->marks(egg) = {1, 2};
    const CardID larva = s.add_evolved(egg, "Larva");
    CHECK(s->marks(larva) == Setup::Marks{0, 2});
    CHECK_FALSE(s->contains(leaf));

    s.add_attached(larva, "Leaf");
    s->marks(larva) = {1, 2};
    CHECK(s->devolve<Heap>(larva));
    CHECK(s.settle()->marks(egg) == Setup::Marks{1, 0});
    CHECK(s->attachments(egg).empty());
}

TEST_CASE_METHOD(OwnGame, "triggers can resolve in order of play, whoever controls them") {
    riffle::testing::Scenario s{empty};
    const CardID last = s.add<Heap>(alice, "Monk");
    const CardID first = s.add<Field>(bob, "Monk");
    const CardID second = s.add<Field>(riffle::testing::dave, "Monk");
    s->move<Field>(last);
    s->raise(Gong{});
    CHECK(s.settle()->heard == std::vector{first, second, last});
}

TEST_CASE_METHOD(OwnGame, "growing storage holds thousands of tokens that all trigger") {
    Game game = empty;
    for (int made = 0; made < 2000; ++made) game.create_token<Field>(pool.catalog().find("Monk"), alice);
    game.raise(Gong{});
    CHECK(riffle::Match<Game>::resume(game).game().heard.size() == 2000);
}

}  // namespace own_setup_test
