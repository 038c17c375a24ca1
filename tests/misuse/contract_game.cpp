// Each optional member of a game, misspelt and in the wrong form.

#include <riffle/riffle.hpp>

using riffle::All, riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

struct Bell {};
RIFFLE_EVENT_MANAGER(Events, (Day), (on_bell, Bell));
struct Board : riffle::InPlay<riffle::Row<4>> {};

RIFFLE_ENUM(Link, tool);

struct Setup : riffle::SetupFor<Events, riffle::Fixed<>> {
    RIFFLE_DECLARES(Marks, Attachment);
    using Zones = TypeList<Board>;
    using Attachment = Link;
    struct Marks {
        int damage = 0;
        RIFFLE_FIELDS(Marks, damage);
    };
};

struct Game : riffle::Table<Game, Setup> {
// clang-format off
#if MISUSE == 1  // error 1: riffle: the game names `start` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(start);
    void statr();
#elif MISUSE == 2  // error 2: riffle: `start` has the wrong form. Write `
    RIFFLE_DECLARES(start);
    void start(int seed);
#elif MISUSE == 3  // error 3: riffle: the game names `check_state` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(check_state);
    bool check_staet();
#elif MISUSE == 4  // error 4: riffle: `check_state` has the wrong form. Write `
    RIFFLE_DECLARES(check_state);
    void check_state();
#elif MISUSE == 5  // error 5: riffle: the game names `may_act` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(may_act);
    riffle::PlayerSet may_atc() const;
#elif MISUSE == 6  // error 6: riffle: `may_act` has the wrong form. Write `
    RIFFLE_DECLARES(may_act);
    riffle::PlayerSet may_act();
#elif MISUSE == 7  // error 7: riffle: the game names `controller` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(controller);
    PlayerID controllre(CardID card) const;
#elif MISUSE == 8  // error 8: riffle: `controller` has the wrong form. Write `
    RIFFLE_DECLARES(controller);
    PlayerID controller(CardID card);
#elif MISUSE == 9  // error 9: riffle: the game names `has_ability` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(has_ability);
    bool has_abiliyt(CardID card, riffle::AbilityID id, riffle::Timestamp granted) const;
#elif MISUSE == 10  // error 10: riffle: `has_ability` has the wrong form. Write `
    RIFFLE_DECLARES(has_ability);
    bool has_ability(CardID card, riffle::AbilityID id) const;
#elif MISUSE == 11  // error 11: riffle: the game names `attachment_limit` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(attachment_limit);
    std::optional<int> attachment_limti(CardID host, Link kind) const;
#elif MISUSE == 12  // error 12: riffle: `attachment_limit` has the wrong form. Write `
    RIFFLE_DECLARES(attachment_limit);
    std::optional<int> attachment_limit(CardID host) const;
#elif MISUSE == 13  // error 13: riffle: the game names `hit_points` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(hit_points);
    int hit_poinst(CardID card) const;
#elif MISUSE == 14  // error 14: riffle: `hit_points` has the wrong form. Write `
    RIFFLE_DECLARES(hit_points);
    int hit_points(CardID card);
#elif MISUSE == 15  // error 15: riffle: the game names `is_knocked_out` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(is_knocked_out);
    bool is_knocked_otu(CardID card) const;
#elif MISUSE == 16  // error 16: riffle: `is_knocked_out` has the wrong form. Write `
    RIFFLE_DECLARES(is_knocked_out);
    bool is_knocked_out(PlayerID player) const;
#elif MISUSE == 17  // error 17: riffle: the game names `on_looking_back` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_looking_back);
    void on_looking_bakc(CardID card);
#elif MISUSE == 18  // error 18: riffle: `on_looking_back` has the wrong form. Write `
    RIFFLE_DECLARES(on_looking_back);
    void on_looking_back();
#elif MISUSE == 19  // error 19: riffle: the game names `on_moved` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_moved);
    void on_movde(CardID card, const Place& from);
#elif MISUSE == 20  // error 20: riffle: `on_moved` has the wrong form. Write `
    RIFFLE_DECLARES(on_moved);
    void on_moved(CardID card);
#elif MISUSE == 21  // error 21: riffle: the game names `on_empty_deck` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_empty_deck);
    void on_empty_dekc(PlayerID player, int missed);
#elif MISUSE == 22  // error 22: riffle: `on_empty_deck` has the wrong form. Write `
    RIFFLE_DECLARES(on_empty_deck);
    void on_empty_deck(PlayerID player);
#elif MISUSE == 23  // error 23: riffle: the game names `on_full_hand` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_full_hand);
    void on_full_hadn(PlayerID player, CardID card);
#elif MISUSE == 24  // error 24: riffle: `on_full_hand` has the wrong form. Write `
    RIFFLE_DECLARES(on_full_hand);
    void on_full_hand(CardID card, PlayerID player);
#elif MISUSE == 25  // error 25: riffle: the game names `on_orphaned` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_orphaned);
    void on_orphande(CardID card);
#elif MISUSE == 26  // error 26: riffle: `on_orphaned` has the wrong form. Write `
    RIFFLE_DECLARES(on_orphaned);
    bool on_orphaned(CardID card);
#elif MISUSE == 27  // error 27: riffle: the game names `on_eliminated` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_eliminated);
    void on_eliminatde(PlayerID player);
#elif MISUSE == 28  // error 28: riffle: `on_eliminated` has the wrong form. Write `
    RIFFLE_DECLARES(on_eliminated);
    void on_eliminated();
#elif MISUSE == 29  // error 29: riffle: the game names `on_endless_loop` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_endless_loop);
    void on_endless_lopo();
#elif MISUSE == 30  // error 30: riffle: `on_endless_loop` has the wrong form. Write `
    RIFFLE_DECLARES(on_endless_loop);
    bool on_endless_loop();
#elif MISUSE == 31  // error 31: riffle: the game names `on_size_limit` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_size_limit);
    void on_size_limti();
#elif MISUSE == 32  // error 32: riffle: `on_size_limit` has the wrong form. Write `
    RIFFLE_DECLARES(on_size_limit);
    void on_size_limit(int wanted);
#elif MISUSE == 33  // error 33: riffle: the game names `evaluate` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(evaluate);
    double evaluaet(PlayerID player) const;
#elif MISUSE == 34  // error 34: riffle: `evaluate` has the wrong form. Write `
    RIFFLE_DECLARES(evaluate);
    double evaluate(PlayerID player);
#elif MISUSE == 35  // error 35: riffle: the game names `playout_depth` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(playout_depth);
    static constexpr std::uint32_t playout_depht = 10;
#elif MISUSE == 36  // error 36: riffle: `playout_depth` has the wrong form. Write `
    RIFFLE_DECLARES(playout_depth);
    static std::uint32_t playout_depth();
#elif MISUSE == 37  // error 37: riffle: the game names `could_be` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(could_be);
    bool could_eb(CardID card, riffle::DefinitionID guess) const;
#elif MISUSE == 38  // error 38: riffle: `could_be` has the wrong form. Write `
    RIFFLE_DECLARES(could_be);
    bool could_be(CardID card, CardID guess) const;
#elif MISUSE == 39  // error 39: riffle: the game names `guess_secrets` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(guess_secrets);
    void guess_secrest(PlayerID viewer, riffle::Random& dice);
#elif MISUSE == 40  // error 40: riffle: `guess_secrets` has the wrong form. Write `
    RIFFLE_DECLARES(guess_secrets);
    void guess_secrets(PlayerID viewer);
#elif MISUSE == 41  // error 41: riffle: the game names `plausible` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(plausible);
    bool plausibel(PlayerID viewer) const;
#elif MISUSE == 42  // error 42: riffle: `plausible` has the wrong form. Write `
    RIFFLE_DECLARES(plausible);
    bool plausible() const;
#elif MISUSE == 43  // error 43: riffle: the game names `riffle_name` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(riffle_name);
    static constexpr std::string_view riffle_naem = "dawn";
#elif MISUSE == 44  // error 44: riffle: `riffle_name` has the wrong form. Write `
    RIFFLE_DECLARES(riffle_name);
    static constexpr int riffle_name = 1;
#elif MISUSE == 45  // error 45: riffle: the game names `why_invalid` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(why_invalid);
    std::string why_invaldi() const;
#elif MISUSE == 46  // error 46: riffle: `why_invalid` has the wrong form. Write `
    RIFFLE_DECLARES(why_invalid);
    bool why_invalid() const;
#elif MISUSE == 47  // error 47: riffle: the game names `on_loaded` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_loaded);
    void on_loadde();
#elif MISUSE == 48  // error 48: riffle: `on_loaded` has the wrong form. Write `
    RIFFLE_DECLARES(on_loaded);
    void on_loaded(int format);
#elif MISUSE == 49  // error 49: riffle: the game has an unknown name in RIFFLE_DECLARES. Write one of: .*start
    RIFFLE_DECLARES(statr);
    void statr();
#elif MISUSE == 50  // error 50: riffle: the game has `start`, but does not name it. Add start to
    void start();
#elif MISUSE == 51  // error 51: riffle: the game names `team_of` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(team_of);
    riffle::PlayerSet teamof(PlayerID player) const;
#elif MISUSE == 52  // error 52: riffle: `team_of` has the wrong form. Write `
    RIFFLE_DECLARES(team_of);
    int team_of(PlayerID player) const;
#elif MISUSE == 53  // error 53: riffle: the game names `reward` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(reward);
    double rewards(PlayerID player) const;
#elif MISUSE == 54  // error 54: riffle: `reward` has the wrong form. Write `
    RIFFLE_DECLARES(reward);
    int reward(PlayerID player) const;
#elif MISUSE == 55  // error 55: riffle: the game names `deck_guess` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(deck_guess);
    riffle::DeckGuess deck_gues(PlayerID whose) const;
#elif MISUSE == 56  // error 56: riffle: `deck_guess` has the wrong form. Write `
    RIFFLE_DECLARES(deck_guess);
    riffle::DeckGuess deck_guess() const;
#else
    RIFFLE_DECLARES(start, check_state, may_act, controller, has_ability, attachment_limit, hit_points,
                    is_knocked_out, on_looking_back, on_moved, on_empty_deck, on_full_hand, on_orphaned,
                    on_eliminated, on_endless_loop, on_size_limit, evaluate, playout_depth, could_be,
                    guess_secrets, plausible, riffle_name, why_invalid, on_loaded);
    void start();
    bool check_state();
    riffle::PlayerSet may_act() const;
    PlayerID controller(CardID card) const;
    bool has_ability(CardID card, riffle::AbilityID id, riffle::Timestamp granted) const;
    std::optional<int> attachment_limit(CardID host, Link kind) const;
    int hit_points(CardID card) const;
    bool is_knocked_out(CardID card) const;
    void on_looking_back(CardID card);
    void on_moved(CardID card, const Place& from);
    void on_empty_deck(PlayerID player, int missed);
    void on_full_hand(PlayerID player, CardID card);
    void on_orphaned(CardID card);
    void on_eliminated(PlayerID player);
    void on_endless_loop();
    void on_size_limit();
    double evaluate(PlayerID player) const;
    static constexpr std::uint32_t playout_depth = 10;
    bool could_be(CardID card, riffle::DefinitionID guess) const;
    void guess_secrets(PlayerID viewer, riffle::Random& dice);
    bool plausible(PlayerID viewer) const;
    static constexpr std::string_view riffle_name = "dawn";
    std::string why_invalid() const;
    void on_loaded();
#endif
    // clang-format on
};

static_assert(sizeof(riffle::CardManager<Events>) > 0);
