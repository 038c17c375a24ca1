#pragma once

#include <riffle/ai/batch.hpp>
#include <riffle/terminal/detail/commands.hpp>
#include <riffle/terminal/detail/console.hpp>
#include <riffle/terminal/detail/screen.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace riffle::detail::terminal {

namespace {

// Short, so that a game is easy to ask for again.
std::uint64_t fresh_seed() {
    return std::random_device{}() % 1'000'000'000U;
}

Sitting deal(const Program& program, const Options& options, std::optional<std::uint64_t> match_seed) {
    Sitting sitting{
        .program = &program, .source = options.source, .rules = load_rules(program, options.source)};
    const std::unique_ptr<Matchup> matchup = sitting.rules->matchup(options.decks);
    sitting.deck_names = matchup->deck_names();
    sitting.session = matchup->start(match_seed);
    return sitting;
}

void introduce(const Session& session, std::span<const Player> players, std::string_view origin) {
    std::vector<std::string> seats;
    for (std::size_t seat = 0; seat < players.size(); ++seat)
        seats.push_back(
            fmt::format("{} ({})", in_colour(session.names(), PlayerID{seat}), to_text(players[seat])));
    show(text::wrapped(
        "", fmt::format("{} {}{}{}{}.", seats.front(), seats.size() == 1 ? "alone" : "against ",
                        text::joined(std::span{seats}.subspan(1)), origin.empty() ? "" : ", ", origin)));
}

// A reload gives the sitting another session.
void play_on(Sitting& sitting, std::span<const Player> players, std::uint64_t match_seed, bool trace) {
    std::vector<PlayerID> humans;
    for (std::size_t seat = 0; seat < players.size(); ++seat)
        if (players[seat].kind == Player::Kind::human) humans.emplace_back(seat);
    if (!humans.empty()) show("Type a move's number, or help.\n");

    Console console{sitting, humans, [=](Session& session) {
                        session.seat(players, match_seed);
                        if (trace) session.trace();
                    }};
    while (const PlayerID player = sitting.session->standing().to_move) {
        if (interrupted()) return;
        if (players[player.index()].kind == Player::Kind::human) {
            if (!console.decide(player)) return;
        } else {
            console.keep_up();
            sitting.session->play_bot();
        }
    }
    console.finish();
}

}  // namespace

void play(const Program& program, const Options& options) {
    if (!options.load.empty() && !options.decks.empty())
        throw BadUsage{"--load takes no decks: the file has them"};
    const std::uint64_t seed = options.seed ? *options.seed : fresh_seed();
    const std::uint64_t match_seed = game_seed(seed, options.first);
    // A person could find a seed from their own cards, so unless they give one it seeds only the bots.
    const bool keyed = !options.seed && (options.bots.empty() ||
                                         std::count(options.bots.begin(), options.bots.end(), "human") > 0);
    Sitting sitting = options.load.empty()
                          ? deal(program, options, keyed ? std::nullopt : std::optional{match_seed})
                          : open_sitting(program, options.source, options.load, Wanted::save_or_record);
    Session& session = *sitting.session;
    std::vector<Player> usual{{Player::Kind::human}};
    usual.resize(session.names().size(), {Player::Kind::mcts, default_playouts});
    const std::vector<Player> players =
        options.bots.empty() ? usual : seated_players(*sitting.rules, options, true, usual.size());
    for (const std::string& note : sitting.notes) complain(note);

    // It is written at once too, so that a bad path does not cost a whole game.
    const auto write_record = [&] {
        if (!options.record.empty()) sitting.write_record(options.record);
    };
    catch_interrupt();
    write_record();
    const std::string dealt = options.first == 0 ? fmt::format("seed {}", seed)
                                                 : fmt::format("seed {}, game {}", seed, options.first);
    introduce(session, players, !options.load.empty() ? "from " + options.load : keyed ? "" : dealt);
    try {
        play_on(sitting, players, match_seed, options.trace);
    } catch (const Failure&) {
        write_record();
        throw;
    }
    write_record();
    show('\n' + text::styled(text::Style::strong, verdict_of(*sitting.session)) + '\n');
}

void replay(const Program& program, const Options& options) {
    const Sitting sitting = open_sitting(program, options.source, options.load, Wanted::record);
    Session& session = *sitting.session;
    for (const std::string& note : sitting.notes) complain(note);
    if (options.narrate) {
        session.rewind(0);
        session.subscribe(PlayerID{});
        while (session.redo()) show(laid_out(session.news(PlayerID{})));
        show("\n");
    }
    show(fmt::format("{}\nReplayed {}, ending in the recorded state.\n", verdict_of(session),
                     text::counted(static_cast<long long>(session.standing().moves), "move")));
}

}  // namespace riffle::detail::terminal
