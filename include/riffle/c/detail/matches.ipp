#pragma once

// The functions of c.h on matches.

#include <riffle/ai/batch.hpp>
#include <riffle/c/detail/options.ipp>
#include <riffle/json/detail/utf8_path.hpp>
#include <riffle/json/file.hpp>

#include <concepts>
#include <type_traits>

namespace riffle::detail::c {

struct MatchOptions {
    std::vector<File> decks{};
    std::optional<std::uint64_t> seed{};
    std::uint64_t game = 0;
    RIFFLE_FIELDS(MatchOptions, decks, seed, game);
};

// Makes a call on a match, whose result is nothing, a text or JSON.
template <std::invocable<OpenMatch&> Call>
riffle_status on_match(riffle_match handle, char** reply, const Call& call) {
    return answer(reply, [&]() -> Reply {
        const auto match = library().handles.at<OpenMatch>(handle);
        const std::lock_guard lock{match->mutex};
        using Result = std::invoke_result_t<Call, OpenMatch&>;
        if constexpr (std::is_void_v<Result>) return call(*match), std::nullopt;
        else if constexpr (std::same_as<Result, Value>) return json_line(call(*match));
        else return call(*match);
    });
}

inline PlayerID player_of(const OpenMatch& match, std::int32_t seat) {
    const std::size_t seats = match.sitting.session->names().size();
    if (seat == RIFFLE_NOBODY && !match.sitting.session->standing().to_move) refuse("the game is over");
    if (seat < 0 || std::cmp_greater_equal(seat, seats))
        refuse(fmt::format("there is no seat {}: they go from 0 to {}", seat, seats - 1));
    return PlayerID{seat};
}

inline PlayerID viewer_of(const OpenMatch& match, std::int32_t seat) {
    return seat == RIFFLE_NOBODY ? PlayerID{} : player_of(match, seat);
}

inline riffle_match add_match(Sitting sitting, std::optional<std::uint64_t> seed) {
    auto match = std::make_shared<OpenMatch>();
    match->sitting = std::move(sitting);
    match->seed = seed ? *seed : secret_generator().next();
    match->connect();
    return library().handles.add(std::move(match));
}

inline riffle_status load(riffle_rules rules, FunctionRef<Value()> read, const char* name,
                          riffle_match* match, char** reply) {
    return answer(reply, [&]() -> Reply {
        *required(match, "match") = 0;
        const auto open = library().handles.at<OpenRules>(rules);
        const Value document = read();
        Sitting sitting =
            open_sitting(library().game, open->source, name, document, Wanted::save_or_record, open->rules);
        std::string notes = json_line(sitting.notes);
        *match = add_match(std::move(sitting), std::nullopt);
        return notes;
    });
}

inline Reply store(const Value& document, const char* path) {
    if (path == nullptr) return json::pretty(document);
    if (const auto written = json::write_file(path_named(path), document); !written)
        refuse(written.error().message());
    return std::nullopt;
}

extern "C" {

riffle_status riffle_start(riffle_rules rules, const char* options, riffle_match* match, char** reply) {
    return perform(reply, [&] {
        *required(match, "match") = 0;
        const auto open = library().handles.at<OpenRules>(rules);
        const auto chosen = read_options<MatchOptions>(options);
        if (chosen.game != 0 && !chosen.seed) refuse("game picks one of a seed's games, so it needs a seed");
        const auto seed = chosen.seed ? std::optional{game_seed(*chosen.seed, chosen.game)} : std::nullopt;
        const auto matchup = open->matchup(deck_arguments(chosen.decks));
        *match = add_match(
            {&library().game, open->source, matchup->deck_names(), open->rules, matchup->start(seed)}, seed);
    });
}

riffle_status riffle_load(riffle_rules rules, const char* text, size_t size, riffle_match* match,
                          char** reply) {
    const auto read = [&] { return parsed({required(text, "text"), size}, "the save"); };
    return load(rules, read, "the save", match, reply);
}

riffle_status riffle_load_file(riffle_rules rules, const char* path, riffle_match* match, char** reply) {
    const auto read = [&] {
        auto document = json::read_file(path_named(required(path, "path")));
        if (!document) refuse(document.error().message());
        return std::move(document).value();
    };
    return load(rules, read, path, match, reply);
}

riffle_status riffle_save(riffle_match match, const char* path, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) { return store(open.sitting.save(), path); });
}

riffle_status riffle_record(riffle_match match, const char* path, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) { return store(open.sitting.record(), path); });
}

riffle_status riffle_reload(riffle_match match, riffle_rules rules, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        const auto fresh = library().handles.at<OpenRules>(rules);
        const std::string played = rule_set_of(library().game, open.sitting.source);
        if (const std::string given = rule_set_of(library().game, fresh->source); given != played)
            refuse(fmt::format("this match has the {} rules, not {}", played, given));
        const auto old_rules = open.sitting.rules;  // They outlive the old client.
        const Value changed = open.sitting.reload(fresh->source, fresh->rules);
        open.connect();
        return json_line(changed);
    });
}

riffle_status riffle_to_move(riffle_match match, int32_t* player, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        const PlayerID next = open.sitting.session->standing().to_move;
        *required(player, "player") = next ? static_cast<std::int32_t>(next.index()) : RIFFLE_NOBODY;
    });
}

riffle_status riffle_standing(riffle_match match, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) { return open.client->standing(); });
}

riffle_status riffle_view(riffle_match match, int32_t viewer, char** reply) {
    return on_match(match, reply,
                    [&](OpenMatch& open) { return open.client->view(viewer_of(open, viewer)); });
}

riffle_status riffle_board(riffle_match match, int32_t viewer, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        return render(open.sitting.session->board(viewer_of(open, viewer)), false);
    });
}

riffle_status riffle_subscribe(riffle_match match, int32_t viewer, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        open.client->subscribe(viewer_of(open, viewer));
        open.subscribers.insert(viewer_of(open, viewer));
    });
}

riffle_status riffle_news(riffle_match match, int32_t viewer, char** reply) {
    return on_match(match, reply,
                    [&](OpenMatch& open) { return open.client->news(viewer_of(open, viewer)); });
}

riffle_status riffle_moves(riffle_match match, int32_t player, int32_t* count, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) -> Reply {
        const PlayerID mover = viewer_of(open, player);
        if (count != nullptr) *count = static_cast<std::int32_t>(open.client->move_count(mover));
        return reply != nullptr ? Reply{json_line(open.client->moves(mover))} : std::nullopt;
    });
}

riffle_status riffle_obstacles(riffle_match match, int32_t player, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        Value all = Value::array();
        for (const Obstacle& obstacle : open.sitting.session->obstacles(player_of(open, player)))
            all.push_back(Value::object({{"move", render(obstacle.move, false)},
                                         {"reason", render(obstacle.reason, false)},
                                         {"cards", json::encode(obstacle.cards)}}));
        return all;
    });
}

riffle_status riffle_suggest(riffle_match match, int32_t player, const char* bot, int32_t* index,
                             char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        required(index, "index");
        const PlayerID asker = player_of(open, player);
        const std::uint64_t seed =
            derive_seed(bot_seed(open.seed, asker), open.sitting.session->standing().moves);
        const Player adviser = open.sitting.rules->bot_called(required(bot, "bot"));
        *index = static_cast<std::int32_t>(open.client->suggest(asker, adviser, seed));
    });
}

riffle_status riffle_apply(riffle_match match, int32_t player, int32_t index, char** reply) {
    return on_match(match, reply,
                    [&](OpenMatch& open) { open.client->apply(player_of(open, player), index); });
}

riffle_status riffle_submit(riffle_match match, int32_t player, const char* action, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        open.client->submit(player_of(open, player), parsed(required(action, "action"), "the action"));
    });
}

riffle_status riffle_concede(riffle_match match, int32_t player, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) { open.client->concede(player_of(open, player)); });
}

riffle_status riffle_undo(riffle_match match, int32_t player, int32_t anyway, char** reply) {
    return on_match(match, reply,
                    [&](OpenMatch& open) { open.client->undo(player_of(open, player), anyway != 0); });
}

riffle_status riffle_history(riffle_match match, int32_t* made, int32_t* undone, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        *required(made, "made") = static_cast<std::int32_t>(open.sitting.session->standing().moves);
        *required(undone, "undone") = static_cast<std::int32_t>(open.client->undone());
    });
}

riffle_status riffle_seek(riffle_match match, int32_t moves, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) { open.client->seek(moves); });
}

}  // extern "C"

}  // namespace riffle::detail::c
