// Layers, last known information and modes under fixed storage. Duel's tests cover how they combine.

#include "support/catch.hpp"

#include <riffle/testing/scenario.hpp>

#include <riffle/riffle.hpp>

#include <type_traits>

namespace card_layers_test {

using namespace riffle::effects;
using riffle::CardID, riffle::CardRef, riffle::Timestamp, riffle::TypeList;
using riffle::testing::alice, riffle::testing::bob, riffle::testing::Names;

struct Game;
using Main = riffle::Phase<Game, "main">;
RIFFLE_EVENT_MANAGER(Events, (Main), (on_knock_out, riffle::KnockOut, Stackable, (), Resolution, ()));

using Storage = riffle::Fixed<riffle::Capacity{.cards = 16}>;
struct Board : riffle::InPlay<riffle::Pile<Storage>> {};

// Neither a controller nor abilities to lose.
RIFFLE_ENUM(Layer, add, multiply);
struct Traits {
    int might = 0;
    RIFFLE_FIELDS(Traits, might);
};

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(StackMoves, Printed, Layers);

    using Zones = TypeList<Board, riffle::DiscardPile<Storage>>;
    using StackMoves = TypeList<struct Use>;
    using Printed = card_layers_test::Traits;
    using Layers = riffle::Layered<Traits, Layer>;
};

struct Game : riffle::Table<Game, Setup> {
    riffle::LastKnown<Traits, Storage> departed{};
    int score = 0;
    RIFFLE_FIELDS(Game, departed, score);
    RIFFLE_DECLARES(base_traits, on_looking_back, check_state);

    Traits base_traits(CardID id) const { return printed(id); }
    void on_looking_back(CardID id) { departed.record(ref(id), riffle::traits_of(*this, id)); }
    Traits as_last_known(CardRef object) const {
        const Traits* was = departed.find(object);
        return was != nullptr ? *was : riffle::traits_of(*this, object.card);
    }
    bool check_state() {
        departed.forget_unused(*this);
        return false;
    }
};
static_assert(std::is_trivially_copyable_v<Game>);

struct Use : riffle::Activation {
    RIFFLE_DECLARES(Cost);

    using Cost = riffle::All<riffle::CardIn<Board>, riffle::Usable<>>;
    using Filter = riffle::All<>;
};

constexpr auto yours = cards<riffle::CardIn<Board>>();

riffle::CardManager<Events> make_cards() {
    const auto same_owner = [](const riffle::LayerContext<Game>& context, const Traits&) {
        return context.game().card(context.target()).owner == context.you();
    };
    const auto score_might = [](riffle::Context<Game>& context) {
        context.game.score += context.value(last_known(that_card, &Traits::might));
    };
    riffle::CardManager<Events> pool;
    pool.builder("Banner").ability(modifies(cards_whose(riffle::Flags<Layer>{}, same_owner),
                                            in_layer(Layer::multiply, [](Traits& t) { t.might *= 2; })));
    pool.builder("Knight").printed({3}).on_knock_out(itself, score_might);
    pool.builder("Herald").ability(
        one_of(mode("Cheer", target(yours.except(itself)),
                    modify(targeted, in_layer(Layer::add, [](Traits& t) { ++t.might; }), until_end_of_turn)),
               mode("Retreat", knock_out(yours))));
    return pool;
}

TEST_CASE("layered effects apply by layer, and a card's last traits outlive it") {
    const auto pool = make_cards();
    riffle::testing::Scenario s{pool.new_game()};
    s.put<Board>(alice, {"Banner", "Herald"});
    const CardID knight = s.add<Board>(alice, "Knight");
    const CardID enemy = s.add<Board>(bob, "Knight");

    s.play<Use>(alice, "Herald").choose("Cheer").target(knight);
    CHECK(riffle::traits_of(s.game(), knight).might == (3 + 1) * 2);
    CHECK(riffle::traits_of(s.game(), knight, Layer::add).might == 3 + 1);
    CHECK(riffle::traits_of(s.game(), enemy).might == 3);
    int total = 0;
    riffle::for_each_traits(s.game(), [&](CardID, const Traits& traits) { total += traits.might; });
    CHECK(total == (3 + 1) * 2 + 3);

    s.play<Use>(alice, "Herald").choose("Retreat");
    CHECK(s->score == (3 + 1) * 2);
    CHECK(riffle::traits_of(s.game(), knight).might == 3);
    CHECK(s->departed.size() == 0);
}

TEST_CASE("a mode with no target to aim at is not offered") {
    const auto pool = make_cards();
    riffle::testing::Scenario s{pool.new_game()};
    s.put<Board>(alice, {"Herald"}).play<Use>(alice, "Herald");
    CHECK(s.options() == Names{"Retreat"});
    s.cancel();
}

TEST_CASE("last known information is found by object, and kept while something refers to it") {
    const auto pool = make_cards();
    Game game = pool.new_game();
    const CardRef older{CardID{0}, Timestamp{3}};
    const CardRef newer{CardID{0}, Timestamp{8}};
    game.departed.record(newer, {1});
    game.departed.record(older, {2});
    game.departed.record(newer, {5});
    CHECK(game.departed.find(older)->might == 2);
    CHECK(game.departed.find(newer)->might == 5);
    CHECK(game.departed.find({CardID{0}, Timestamp{4}}) == nullptr);

    game.add_lasting({}, older, {}, for_good);
    game.departed.forget_unused(game);
    CHECK(game.departed.find(older)->might == 2);
    CHECK(game.departed.find(newer) == nullptr);
}

}  // namespace card_layers_test
