// What a game with layers declares, misspelt and in the wrong form.

#include <riffle/riffle.hpp>

using riffle::All, riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

struct Bell {};
RIFFLE_EVENT_MANAGER(Events, (Day), (on_bell, Bell));
struct Board : riffle::InPlay<riffle::Row<4>> {};

RIFFLE_ENUM(Layer, control, ability);

struct Traits {
    bool operator==(const Traits&) const = default;
// clang-format off
#if MISUSE == 1  // error 1: riffle: the struct of traits names `controller` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(controller);
    PlayerID controllre{};
#elif MISUSE == 2  // error 2: riffle: `controller` has the wrong form. Write `
    RIFFLE_DECLARES(controller);
    int controller{};
#elif MISUSE == 3  // error 3: riffle: the struct of traits names `abilities_lost` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(abilities_lost);
    riffle::Timestamp abilities_lots{};
#elif MISUSE == 4  // error 4: riffle: `abilities_lost` has the wrong form. Write `
    RIFFLE_DECLARES(abilities_lost);
    bool abilities_lost{};
#elif MISUSE == 5  // error 5: riffle: the struct of traits has an unknown name in RIFFLE_DECLARES. Write one of: .*controller
    RIFFLE_DECLARES(controllre);
    PlayerID controllre{};
#elif MISUSE == 6  // error 6: riffle: the struct of traits has `controller`, but does not name it. Add controller to
    PlayerID controller{};
#else
    RIFFLE_DECLARES(controller, abilities_lost);
    PlayerID controller{};
    riffle::Timestamp abilities_lost{};
#endif
    // clang-format on
};

struct Setup : riffle::SetupFor<Events, riffle::Fixed<>> {
// clang-format off
#if MISUSE == 7  // error 7: riffle: the setup names `Layers` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Layers);
    using Layesr = riffle::Layered<Traits, Layer>;
    using Zones = TypeList<Board>;
#elif MISUSE == 8  // error 8: riffle: `Layers` has the wrong form. Write `
    RIFFLE_DECLARES(Layers);
    using Layers = Layer;
    using Zones = TypeList<Board>;
#elif MISUSE == 9  // error 9: riffle: the setup has an unknown name in RIFFLE_DECLARES. Write one of: .*Layers
    RIFFLE_DECLARES(Layesr);
    using Layesr = riffle::Layered<Traits, Layer>;
    using Zones = TypeList<Board>;
#elif MISUSE == 10  // error 10: riffle: the setup has `Layers`, but does not name it. Add Layers to
    using Layers = riffle::Layered<Traits, Layer>;
    using Zones = TypeList<Board>;
#else
    RIFFLE_DECLARES(Layers);
    using Layers = riffle::Layered<Traits, Layer>;
    using Zones = TypeList<Board>;
#endif
    // clang-format on
};

struct Game : riffle::Table<Game, Setup> {
// clang-format off
#if MISUSE == 11  // error 11: riffle: the game names `base_traits` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(base_traits);
    Traits base_traist(CardID card) const;
#elif MISUSE == 12  // error 12: riffle: `base_traits` has the wrong form. Write `
    RIFFLE_DECLARES(base_traits);
    void base_traits(CardID card, Traits& traits) const;
#elif MISUSE == 13  // error 13: riffle: the game names `adjust_traits` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(adjust_traits);
    void adjust_traist(CardID card, Layer layer, Traits& traits) const;
#elif MISUSE == 14  // error 14: riffle: `adjust_traits` has the wrong form. Write `
    RIFFLE_DECLARES(adjust_traits);
    void adjust_traits(CardID card, Layer layer, Traits traits) const;
#elif MISUSE == 15  // error 15: riffle: the game names `effects_since` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(effects_since);
    riffle::Timestamp effects_sinec(CardID card) const;
#elif MISUSE == 16  // error 16: riffle: `effects_since` has the wrong form. Write `
    RIFFLE_DECLARES(effects_since);
    int effects_since(CardID card) const;
#elif MISUSE == 17  // error 17: riffle: the game has an unknown name in RIFFLE_DECLARES. Write one of: .*base_traits
    RIFFLE_DECLARES(base_traist);
    Traits base_traist(CardID card) const;
#elif MISUSE == 18  // error 18: riffle: the game has `base_traits`, but does not name it. Add base_traits to
    Traits base_traits(CardID card) const;
#elif MISUSE == 19  // error 19: riffle: `adjusted_layers` has the wrong form. Write `
    RIFFLE_DECLARES(adjusted_layers);
    static constexpr riffle::Flags<Layer> adjusted_layers = Layer::ability;
#else
    RIFFLE_DECLARES(base_traits, adjust_traits, adjusted_layers, effects_since);
    static constexpr riffle::Flags<Layer> adjusted_layers = Layer::ability;
    Traits base_traits(CardID card) const;
    void adjust_traits(CardID card, Layer layer, Traits& traits) const;
    riffle::Timestamp effects_since(CardID card) const;
#endif
    // clang-format on
};

static_assert(sizeof(riffle::CardManager<Events>) > 0);
