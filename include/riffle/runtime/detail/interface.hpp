#pragma once

// The one run-time interface: all that a front end knows of a game. It holds no rules, and session.hpp
// implements it for any game.

#include <riffle/cards/players.hpp>
#include <riffle/fwd.hpp>
#include <riffle/runtime/detail/player.hpp>
#include <riffle/runtime/story.hpp>

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::detail::runtime {

// A legal move, as a person is offered it.
struct Offer {
    std::string text;
    bool idle = false;       // It passes, or picks nothing more.
    std::size_t move = 0;    // Its position in the player's view.
    bool last = false;       // Its phrase asks for that.
    bool of_supply = false;  // Its card is nobody's, in a shared zone.
};

// Puts the last offers after the others, and the idle ones after those.
void put_in_order(std::vector<Offer>& offers);

// A decision, as a person is asked it. Moves that read alike are offered once.
struct Menu {
    std::string question{};
    std::vector<Offer> offers{};
    bool takes_number = false;  // The offers are only some of the numbers that will do.
    bool quiet = false;         // Nothing is going on that should stop a player who is skipping.
};

// A move that a player might try, and why it is refused.
struct Obstacle {
    std::string move;
    std::string reason;
    std::vector<CardID> cards{};  // The first card of each attempt that reads so, in the ids of the view.
};

// A card and what it does.
struct CardText {
    std::string name;
    std::string text;
    bool in_sight = false;  // The viewer has it in hand, or sees it in play or on the stack.
    bool seen = false;      // The viewer knows of a copy, anywhere.
};

// For each key of a card or an ability, a text that changes whenever that does.
using Editions = std::map<std::string, std::string>;

// Where a match stands.
struct Standing {
    Outcome outcome;
    PlayerID to_move;
    int turn = 0;
    std::size_t moves = 0;  // How many are recorded.
};

// One recorded match. Whatever takes a viewer is made from that viewer's view or reports alone.
class Session {
public:
    virtual ~Session() = default;

    // What the players are called.
    [[nodiscard]] virtual const std::vector<std::string>& names() const = 0;
    [[nodiscard]] virtual Standing standing() const = 0;

    [[nodiscard]] virtual std::string board(PlayerID viewer) const = 0;
    // The open zones that the board only counts.
    [[nodiscard]] virtual std::string piles(PlayerID viewer) const = 0;
    [[nodiscard]] virtual Menu menu(PlayerID viewer) const = 0;
    [[nodiscard]] virtual std::vector<Obstacle> obstacles(PlayerID viewer) const = 0;
    [[nodiscard]] virtual std::vector<CardText> cards(PlayerID viewer) const = 0;
    // The move that a search would make, as its offer reads.
    [[nodiscard]] virtual std::string hint(PlayerID viewer) const = 0;

    // From now on, keeps the story of the game as a player or the spectator sees it.
    virtual void subscribe(PlayerID viewer) = 0;
    // Hands over a viewer's story since the last call.
    [[nodiscard]] virtual Story news(PlayerID viewer) = 0;

    // Gives the seats that are not human their bots, which are those of a batch's game with this match seed.
    virtual void seat(std::span<const Player> players, std::uint64_t match_seed) = 0;
    virtual void play_bot() = 0;
    virtual void play(PlayerID player, const Offer& offer) = 0;
    // Answers with a number that need not be on offer, and says whether it was accepted.
    virtual bool play_number(PlayerID player, int number) = 0;
    virtual void concede(PlayerID player) = 0;

    // Why a player may not go back to an earlier decision, if they may not.
    [[nodiscard]] virtual std::optional<std::string> why_not_undo(std::size_t decision,
                                                                  PlayerID player) const = 0;
    virtual void rewind(std::size_t decision) = 0;
    // Makes the next move that `rewind` took back, if there is one.
    virtual bool redo() = 0;

    // From now on, every story also has each step of each effect, hidden cards too.
    virtual void trace() = 0;
    // Of the cards from card files that the match has used, or that those name.
    [[nodiscard]] virtual Editions cards_played() const = 0;
    // Of the abilities that are on the stack, waiting for it, or running.
    [[nodiscard]] virtual Editions under_way() const = 0;

    [[nodiscard]] virtual nlohmann::json save() const = 0;
    [[nodiscard]] virtual nlohmann::json record() const = 0;
};

struct Survey;

// Some decks at a table, before the shuffle.
class Matchup {
public:
    virtual ~Matchup() = default;

    [[nodiscard]] virtual const std::vector<std::string>& deck_names() const = 0;
    [[nodiscard]] virtual Totals simulate(const Batch& batch, std::span<const Player> bots) const = 0;
    // Plays the games that a balance report asks for, and notes what it wants to know of each.
    virtual void survey(Survey& survey) const = 0;
    // With no seed, the match takes a secret key.
    [[nodiscard]] virtual std::unique_ptr<Session> start(std::optional<std::uint64_t> match_seed) const = 0;
};

class Embedding;

// A rule set with its cards. It must outlive what it makes, and it throws `BadInput`.
class Rules {
public:
    virtual ~Rules() = default;

    // The deck that an argument names, as `COUNT CARD-ID NAME` lines.
    [[nodiscard]] virtual std::string check(const std::string& deck) const = 0;
    // Every card, and whether it can be played.
    [[nodiscard]] virtual std::string list_cards() const = 0;
    [[nodiscard]] virtual std::vector<std::string> built_in_decks() const { return {}; }
    // The names of the cards that are not as they were.
    [[nodiscard]] virtual std::vector<std::string> changed_since(const Editions& cards) const = 0;
    // These decks, or with none, two built-in ones.
    [[nodiscard]] virtual std::unique_ptr<Matchup> matchup(std::span<const std::string> decks) const = 0;
    // The match in a save.
    [[nodiscard]] virtual std::unique_ptr<Session> resume(const nlohmann::json& save,
                                                          std::span<const std::string> deck_names) const = 0;
    // The match at the end of a record, each move of which has been checked.
    [[nodiscard]] virtual std::unique_ptr<Session> replay(const nlohmann::json& record,
                                                          std::span<const std::string> deck_names) const = 0;
    // Null unless the game is built for another language.
    [[nodiscard]] virtual std::shared_ptr<const Embedding> embedding() const = 0;

    // The game's own bots.
    [[nodiscard]] const std::vector<Player>& own_bots() const { return own_bots_; }
    // `random`, `mcts`, `mcts:PLAYOUTS` or one of those.
    [[nodiscard]] Player bot_called(std::string_view name) const;

protected:
    void add_bot(const std::string& name, std::shared_ptr<const void> bot);

private:
    std::vector<Player> own_bots_;
};

// Throws `BadInput`.
[[noreturn]] void refuse(const std::string& why);

}  // namespace riffle::detail::runtime
