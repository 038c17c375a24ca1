#pragma once

// Bluff, a small game full of secrets, with a switch for each fault that the conformance checks must catch.
//
// Both players seal a bid of 0 to 2, in either order, and the higher bidder begins. A turn is one move: play
// a card face up, set an even one face down, take one back from the board, look at the other hand, shuffle
// the board, or rest. Then the player draws, if they can. After ten turns the higher total on the board wins.

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>
#include <riffle/testing.hpp>

#include <string>

namespace bluff {

using riffle::All, riffle::CardID, riffle::CardIn, riffle::PlayerID, riffle::TypeList;

struct Game;
using Bidding = riffle::Phase<Game, "bidding">;
using Playing = riffle::Phase<Game, "playing">;

struct Rested {
    PlayerID player;
    riffle::Secret<int> dream;
    RIFFLE_FIELDS(Rested, player, dream);
};

RIFFLE_EVENT_MANAGER(EventManager, (Bidding, Playing),
                     (on_rest, Rested, RestStackable, (), RestResolution, ()));

using Storage =
    riffle::Fixed<riffle::Capacity{.cards = 20, .stack = 2, .nesting = 2, .events = 2, .lasting = 2}>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
struct Board : riffle::InPlay<riffle::Row<5>> {};

RIFFLE_ENUM(Fault, none, fails, card_in_two_places, no_move, lists_too_much, refusal_writes, global_state,
            unsaved_state, peeks_at_deck, reads_ids, copies_card, copies_bid, counts_hand, tells_deck,
            changes_unreported, table_by_id);

struct Setup : riffle::SetupFor<EventManager, Storage> {
    RIFFLE_DECLARES(Moves, Automatic, Printed);

    using Zones = TypeList<Deck, Hand, Board>;
    using Moves =
        TypeList<struct Bid, struct Play, struct Set, struct TakeBack, struct Spy, struct Mix, struct Rest>;
    using Automatic = TypeList<struct OpenBids>;

    struct Printed {
        int worth = 0;
    };
};

struct Game : riffle::Table<Game, Setup> {
    // [secret]
    riffle::PerPlayer<riffle::Secret<int>> bids{};
    // [/secret]
    riffle::PlayerSet bidding = riffle::PlayerSet::first(2);
    riffle::CardRef last_played{};
    Fault fault = Fault::none;
    mutable int tally = 0;
    riffle::Derived<int> rests{};
    RIFFLE_FIELDS(Game, bids, bidding, last_played, fault, tally, rests);
    RIFFLE_DECLARES(start, may_act, could_be, guess_secrets);

    void start() {
        for (const PlayerID player : players.all()) {
            shuffle(player);
            draw(player, 3);
        }
    }

    riffle::PlayerSet may_act() const { return bidding.empty() ? stack().holder : bidding; }

    // [sampling]
    // Only an even card can have been set face down.
    bool could_be(CardID unknown, riffle::DefinitionID definition) const {
        return !card(unknown).face_down || catalog()[definition].printed.worth % 2 == 0;
    }

    void guess_secrets(PlayerID viewer, riffle::Random& dice) {
        for (const PlayerID player : players.all() - bidding)
            if (!riffle::sees(viewer, bids[player].known_to))
                bids[player].value = static_cast<int>(dice.below(3));
    }
    // [/sampling]

    int total(PlayerID player) const {
        int sum = 0;
        for (const CardID id : zone<Board>(player)) sum += printed(id).worth;
        return sum;
    }

    void finish_turn(PlayerID player) {
        draw(player);
        if (players.turn() < 10) return next_turn();
        const int lead = total(PlayerID{0}) - total(PlayerID{1});
        if (lead == 0) return declare_draw();
        declare_winner(PlayerID{lead > 0 ? 0 : 1});
    }
};

struct Bid {
    int amount = 0;
    RIFFLE_FIELDS(Bid, amount);
    RIFFLE_DECLARES(candidates);

    static auto candidates(const Game& /*game*/, PlayerID /*player*/) { return riffle::numbers(0, 3); }
    struct InRange {
        static constexpr auto text = "that is out of range";
        static bool filter(const Game& game, int amount) {
            if (game.fault == Fault::refusal_writes && amount > 2) ++game.tally;
            return game.fault != Fault::no_move && amount >= 0 && amount <= 2;
        }
    };
    using Filter = InRange;
    static void with_valid_input(Bidding& phase, PlayerID player, int amount) {
        phase->bids[player] = {amount, player};
        phase->bidding -= player;
        if (phase->fault == Fault::copies_bid) phase->tally = amount;
    }
};

struct OpenBids {
    struct AllIn {
        static constexpr auto text = "not all bids are in";
        static bool filter(const Game& game) { return game.bidding.empty(); }
    };
    using Filter = AllIn;
    static Playing with_valid_input(Bidding phase) {
        auto& [first, second] = phase->bids.seats;
        first.reveal();
        second.reveal();
        phase->begin_turn(PlayerID{second.value > first.value ? 1 : 0});
        return riffle::enter<Playing>(std::move(phase));
    }
};

struct Play {
    CardID card;
    RIFFLE_FIELDS(Play, card);

    struct Unhindered {
        static constexpr auto text = "that card is hindered";
        static bool filter(const Game& game, CardID card) {
            return game.fault != Fault::reads_ids || card.index() % 2 == 0;
        }
    };
    using Filter = All<CardIn<Hand>, riffle::HasRoom<Board>, Unhindered>;
    static void with_valid_input(Playing& phase, PlayerID player, CardID card) {
        phase->move<Board>(card).value();
        if (phase->fault == Fault::card_in_two_places)
            riffle::detail::state_of(phase.state()).zones.get<Hand>(player).insert(card, riffle::on_top);
        if (phase->fault == Fault::table_by_id) phase->tally |= 1 << card.index();
        phase->last_played = phase->ref(card);
        phase->finish_turn(player);
    }
};

struct IsOdd {
    int worth = 0;
    RIFFLE_FIELDS(IsOdd, worth);
    static constexpr auto text = "it is worth {worth}";
};

struct Set {
    CardID card;
    RIFFLE_FIELDS(Set, card);

    struct IsEven {
        static riffle::Verdict<IsOdd> filter(const Game& game, CardID card) {
            if (game.printed(card).worth % 2 == 0) return {};
            return IsOdd{game.printed(card).worth};
        }
    };
    // It looks at the card before asking whose it is, so its plain refusal would give any card away.
    using Filter = All<IsEven, CardIn<Hand>, riffle::HasRoom<Board>>;
    static void with_valid_input(Playing& phase, PlayerID player, CardID card) {
        phase->move<Board>(card, {.face_down = true}).value();
        if (phase->fault == Fault::copies_card) phase->tally = phase->printed(card).worth;
        phase->finish_turn(player);
    }
};

struct TakeBack {
    CardID card;
    RIFFLE_FIELDS(TakeBack, card);

    // With the fault, it lists cards in the hand and wrongly vouches for them.
    struct OnBoard {
        RIFFLE_DECLARES(exact_candidates, candidates);

        static constexpr auto text = "that card is not on a board";
        static constexpr bool exact_candidates = true;
        static auto candidates(const Game& game, PlayerID player) {
            return [&game, player](auto&& visitor) {
                CardIn<Board>::candidates(game, player)(visitor);
                if (game.fault == Fault::lists_too_much) CardIn<Hand>::candidates(game, player)(visitor);
            };
        }
        static bool filter(const Game& game, PlayerID player, CardID card) {
            return CardIn<Board>::filter(game, player, card);
        }
    };
    using Filter = OnBoard;
    static void with_valid_input(Playing& phase, PlayerID player, CardID card) {
        phase->move<Hand>(card);
        phase->finish_turn(player);
    }
};

struct Spy {
    struct IsSafe {
        static constexpr auto text = "that is not safe";
        static bool filter(const Game& game, PlayerID player) {
            const CardID top = game.zone<Deck>(player).top();
            return game.fault != Fault::peeks_at_deck || !top || game.printed(top).worth % 2 == 0;
        }
    };
    using Filter = IsSafe;
    static void with_valid_input(Playing& phase, PlayerID player) {
        for (const CardID card : phase->zone<Hand>(phase->players.after(player))) phase->reveal(card, player);
        phase->finish_turn(player);
    }
};

struct Mix {
    using Filter = All<>;
    static void with_valid_input(Playing& phase, PlayerID player) {
        phase->shuffle<Board>(player);
        phase->finish_turn(player);
    }
};

struct Rest {
    using Filter = All<>;
    static void with_valid_input(Playing& phase, PlayerID player) {
        static int rests_in_all_games = 0;
        riffle::expects(phase->fault != Fault::fails, "there is no rest");
        if (phase->fault == Fault::global_state) phase->tally = ++rests_in_all_games;
        if (phase->fault == Fault::unsaved_state) phase->tally = ++phase->rests.value;
        if (phase->fault == Fault::counts_hand)
            for (const CardID card : phase->zone<Hand>(player))
                phase->tally += phase->printed(card).worth % 2;
        if (const Deck& deck = phase->zone<Deck>(player); phase->fault == Fault::tells_deck && !deck.empty())
            phase->raise(Rested{player, {phase->printed(deck[0]).worth, riffle::PlayerSet::everyone()}});
        if (phase->fault == Fault::changes_unreported)
            for (const CardID card : phase->zone<Board>(player))
                riffle::detail::define(phase.state(), card, riffle::DefinitionID{1});
        phase->raise(Rested{player, {static_cast<int>(phase->random.below(1000)) + 1, player}});
        phase->finish_turn(player);
    }
};

// Cards named "1" to "8", worth as much.
inline const riffle::CardManager<EventManager>& pool() {
    static const auto shared = [] {
        riffle::CardManager<EventManager> made;
        for (int worth = 1; worth <= 8; ++worth) made.builder(std::to_string(worth)).printed({worth});
        return made;
    }();
    return shared;
}

// Each player's deck holds each card once.
inline Game opening(Fault fault = Fault::none) {
    Game game = pool().new_game();
    game.fault = fault;
    for (const PlayerID player : game.players.all())
        for (std::size_t i = 0; i < game.catalog().size(); ++i)
            game.create<Deck>(riffle::DefinitionID{i}, player);
    return game;
}

// The first player's turn 1. Each digit is a card, and a deck's last is its top.
inline Game position(const std::string& hand, const std::string& deck, const std::string& other_hand,
                     const std::string& other_deck) {
    Game game = pool().new_game();
    const auto definition = [&](char digit) { return game.catalog().find(std::string{digit}); };
    for (const char digit : hand) game.create<Hand>(definition(digit), PlayerID{0});
    for (const char digit : deck) game.create<Deck>(definition(digit), PlayerID{0});
    for (const char digit : other_hand) game.create<Hand>(definition(digit), PlayerID{1});
    for (const char digit : other_deck) game.create<Deck>(definition(digit), PlayerID{1});
    game.bidding = {};
    return game;
}

// The card of this worth in a player's zone.
template <class Z>
CardID find(const Game& game, PlayerID player, int worth) {
    for (const CardID card : game.zone<Z>(player))
        if (game.printed(card).worth == worth) return card;
    riffle::fail("there is no {} there", worth);
}

}  // namespace bluff

RIFFLE_ENGINE(bluff::Game);
RIFFLE_JSON_ENGINE(bluff::Game);
RIFFLE_TESTING_ENGINE(bluff::Game);
