// A trace has a line `D` and 60 card ids for each game, a line `S|position|legal moves|move made` for each
// decision, and a line `W` and the winner's seat.

#include "lanes/cards.hpp"

#include <riffle/decks.hpp>
#include <riffle/text.hpp>

#include <algorithm>
#include <optional>
#include <sstream>
#include <vector>

namespace lanes {

namespace {

namespace text = riffle::text;

// The referee numbers the cards from the top of the decks, in turns. `deal` creates them from the bottom.
int number_of(CardID card) {
    return 2 * deck_size - card.value;
}

riffle::Match<Game> deal(const std::vector<std::string>& line,
                         const riffle::CardManager<EventManager>& cards) {
    riffle::expects(line.size() == 1 + 2 * deck_size, "a game begins with {} card ids", 2 * deck_size);
    Game game = cards.new_game(2);
    for (std::size_t place = deck_size; place-- > 0;)
        for (const std::size_t seat : {1U, 0U}) {
            const std::string& key = line[1 + seat * deck_size + place];
            const riffle::DefinitionID card = cards.catalog().find(key);
            riffle::expects(static_cast<bool>(card), "no card has the key {}. Give its file with --cards",
                            text::quote(key));
            game.create<Deck>(card, PlayerID{seat});
        }
    game.begin_battle();
    return riffle::Match<Game>::resume(game);
}

std::vector<CardID> by_number(const auto& zone) {
    std::vector<CardID> cards(zone.begin(), zone.end());
    std::sort(cards.begin(), cards.end(), [](CardID a, CardID b) { return number_of(a) < number_of(b); });
    return cards;
}

std::string position_of(const Game& game) {
    std::string out;
    for (const PlayerID player : game.players.all()) {
        out += fmt::format("{} {} {} h", game.seats[player].health, game.seats[player].rune,
                           game.zone<Deck>(player).size());
        for (const CardID card : by_number(game.zone<Hand>(player)))
            out += fmt::format(" {}", number_of(card));
        out += " b";
        for (const CardID card : by_number(game.zone<Board>(player))) {
            out += fmt::format(" {}:{}:{}/{}:", number_of(card), static_cast<int>(game.marks(card).lane),
                               game.attack(card), game.defense(card));
            for (const Keyword keyword : riffle::enum_values<Keyword>)
                out += game.has(card, keyword) ? "BCDGLW"[static_cast<int>(keyword)] : '-';
        }
        out += " ; ";
    }
    return out + fmt::format("m{}", game.seats[game.players.active()].mana);
}

std::string text_of(const riffle::Move<Game>& move) {
    const auto& action = move.action;
    if (const auto is = action.get_if<Summon>())
        return fmt::format("SUMMON {} {}", number_of(is->card), static_cast<int>(is->lane));
    if (const auto is = action.get_if<Attack>())
        return fmt::format("ATTACK {} {}", number_of(is->card), number_of(is->target));
    if (const auto is = action.get_if<AttackOpponent>())
        return fmt::format("ATTACK {} -1", number_of(is->card));
    if (const auto is = action.get_if<Use>())
        return fmt::format("USE {} {}", number_of(is->card), number_of(is->target));
    if (const auto is = action.get_if<UseOnOpponent>()) return fmt::format("USE {} -1", number_of(is->card));
    return action.is<EndTurn>() ? "PASS" : "CHOICE";
}

void expect_same(const char* what, const std::string& referee, const std::string& ours) {
    riffle::expects(referee == ours, "{}.\n    the referee: {}\n    lanes:       {}", what, referee, ours);
}

void decide(riffle::Match<Game>& match, const std::vector<std::string>& line) {
    riffle::expects(line.size() == 4, "a decision is S|position|legal moves|move made");
    riffle::expects(!match.over(), "the game goes on, but in lanes it is over");
    expect_same("the position differs", line[1], position_of(match.game()));
    std::vector<std::string> legal;
    std::optional<riffle::Move<Game>> made;
    for (const auto& move : match.legal_moves())
        if (legal.emplace_back(text_of(move)) == line[3]) made = move;
    std::sort(legal.begin(), legal.end());
    expect_same("the legal moves differ", line[2], text::joined(legal, ","));
    if (!made) riffle::fail("{} is not a legal move", text::quote(line[3]));
    match.apply(*made).value();
}

}  // namespace

std::string verify(const std::string& path, const riffle::CardManager<EventManager>& cards) {
    constexpr std::size_t largest = std::size_t{64} << 20U;
    std::vector<riffle::decks::Problem> problems;
    const auto bytes = riffle::decks::read_file(path, largest, problems);
    const auto traces = bytes ? riffle::decks::decode(*bytes, largest, path, problems) : std::nullopt;
    if (!traces) throw riffle::BadInput{path + ": " + problems.front().message};

    std::optional<riffle::Match<Game>> match;
    long long games = 0;
    long long moves = 0;
    long long number = 0;
    std::istringstream lines{*traces};
    try {
        for (std::string line; std::getline(lines, line);) {
            ++number;
            line.erase(line.find_last_not_of(" \t") + 1);
            if (line.empty()) continue;
            riffle::expects(line[0] == (match ? 'S' : 'D') || (match && line[0] == 'W'),
                            "this line must begin with {}", match ? "S or W" : "D");
            if (line[0] == 'D') {
                match = deal(text::split(line, " "), cards);
            } else if (line[0] == 'S') {
                decide(*match, text::split(line, "|"));
                ++moves;
            } else {
                expect_same("the winner differs", line,
                            match->over() ? fmt::format("W {}", match->outcome().winner.index())
                                          : "none yet");
                match.reset();
                ++games;
            }
        }
        riffle::expects(games > 0 && !match, "the file ends before a game does");
    } catch (const riffle::Failure& failure) {
        throw riffle::BadInput{fmt::format("{}:{}: {}", path, number, failure.reason())};
    }
    return fmt::format("All agree: {} and {}, with their positions and legal moves.\n",
                       text::counted(games, "game"), text::counted(moves, "move"));
}

}  // namespace lanes
