#pragma once

// A game with layers under fixed storage, whose one move changes something that traits hang on.

#include <riffle/riffle.hpp>

namespace muster {

using riffle::CardID, riffle::PlayerID, riffle::Timestamp, riffle::TypeList;

struct Game;
using Main = riffle::Phase<Game, "main">;
RIFFLE_EVENT_MANAGER(Events, (Main), (on_knock_out, riffle::KnockOut));

using Storage = riffle::Fixed<riffle::Capacity{.cards = 40, .listeners = 40, .lasting = 48, .moves = 320}>;
struct Board : riffle::InPlay<riffle::Pile<Storage>> {};
using Discard = riffle::DiscardPile<Storage>;

RIFFLE_ENUM(Layer, base, add, multiply);
RIFFLE_ENUM(Change, counter, age, morale, place, cheer, shape, turn);

struct Traits {
    int might = 0;
    RIFFLE_FIELDS(Traits, might);
};

struct Marks {
    int counters = 0;
    Timestamp since{};
    RIFFLE_FIELDS(Marks, counters, since);
};

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, Marks, Layers, decision_limit);

    using Zones = TypeList<Board, Discard>;
    using Moves = TypeList<struct Meddle>;
    using Marks = muster::Marks;
    using Layers = riffle::Layered<Traits, Layer>;
    static constexpr std::uint32_t decision_limit = 40;
};

struct Game : riffle::Table<Game, Setup> {
    int morale = 0;
    int stale = 0;  ///< How often a rule was given traits that the layers do not give.
    RIFFLE_FIELDS(Game, morale, stale);
    RIFFLE_DECLARES(adjust_traits, adjusted_layers, effects_since);

    static constexpr riffle::Flags<Layer> adjusted_layers = Layer::add;
    void adjust_traits(CardID id, Layer /*add*/, Traits& built) const { built.might += marks(id).counters; }
    Timestamp effects_since(CardID id) const { return std::max(card(id).generation, marks(id).since); }

    // No match knows anything of a copy.
    void audit(CardID asked) {
        const Game copy = *this;
        for (const Layer layer : riffle::enum_values<Layer>)
            if (riffle::traits_of(*this, asked, layer) != riffle::traits_of(copy, asked, layer)) ++stale;
        riffle::for_each_traits(*this, [&](CardID id, const Traits& traits) {
            if (traits != riffle::traits_of(copy, id)) ++stale;
        });
    }
};

struct Meddle {
    CardID card;
    Change what;
    RIFFLE_FIELDS(Meddle, card, what);

    struct NotSeven {
        static constexpr auto text = "its might is seven";
        static bool filter(const Game& game, CardID card, Change what) {
            return what == Change::turn || riffle::traits_of(game, card).might != 7;
        }
    };
    using Filter = NotSeven;

    static void with_valid_input(Game& game, PlayerID player, CardID card, Change what) {
        const CardID asked{game.random.below(game.cards().size())};
        game.audit(asked);
        const bool in_play = game.place(card).in_play;
        if (what == Change::counter) ++game.marks(card).counters;
        if (what == Change::age) game.marks(card).since = game.tick();
        if (what == Change::morale) ++game.morale;
        if (what == Change::place) in_play ? game.move<Discard>(card) : game.move<Board>(card);
        if (what == Change::cheer && in_play)
            game.run(game.catalog()[game.catalog().find("Cheer")].abilities[0], player, card);
        if (what == Change::shape) game.transform(card, game.card(asked).definition, riffle::As::same_object);
        if (what == Change::turn) game.next_turn();
        game.audit(asked);
    }
};

inline const riffle::CardManager<Events>& pool() {
    using namespace riffle::effects;
    using Context = riffle::LayerContext<Game>;
    static const auto made = [] {
        constexpr auto everyone =
            cards_whose(riffle::Flags<Layer>{}, [](const Context&, const Traits&) { return true; });
        constexpr auto plus = [](int more) {
            return in_layer(Layer::add, [=](Traits& t) { t.might += more; });
        };
        constexpr auto becomes = [](int might) {
            return in_layer(Layer::base, [=](Traits& t) { t.might = might; });
        };
        const auto by_morale = [](const Context& context, Traits& t) {
            t.might *= 1 + context.game().morale % 3;
        };
        const auto by_source = [](const Context& context, Traits& t) {
            t.might += context.board.source_traits().might % 3;
        };
        const auto keen = [](const riffle::Situation<Game>& s) { return s.game.morale % 2 == 1; };

        riffle::CardManager<Events> set;
        set.builder("Knight");
        set.builder("Flag").ability(modifies(everyone, plus(1)));
        set.builder("Drill").ability(modifies(everyone, becomes(2)));
        set.builder("Feast").ability(modifies(everyone, becomes(5)));
        set.builder("Idol").ability(modifies(everyone, in_layer(Layer::multiply, by_source)));
        set.builder("Zealot").ability(only_while(keen), modifies(itself, plus(5)));
        set.builder("Drum").ability(modifies(itself, in_layer(Layer::multiply, by_morale)));
        set.builder("Cheer").ability(modify(itself, plus(2), until_end_of_turn));
        return set;
    }();
    return made;
}

/// So many Knights, and a random half of the cards that have an effect.
inline Game opening(int knights, std::uint64_t seed) {
    riffle::Random random{seed};
    Game game = pool().new_game();
    for (const char* name : {"Flag", "Drill", "Feast", "Idol", "Zealot", "Drum"})
        if (random.flip()) game.create<Board>(pool().at(name), PlayerID{random.below(2)});
    for (int i = 0; i < knights; ++i) game.create<Board>(pool().at("Knight"), PlayerID{i % 2});
    return game;
}

}  // namespace muster
