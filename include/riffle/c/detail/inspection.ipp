#pragma once

// The functions of c.h for a client that shows, inspects or edits any game.

#include <riffle/c/detail/matches.ipp>
#include <riffle/runtime/detail/embedding/story_json.hpp>

#include <memory>

namespace riffle::detail::c {

struct SubjectOptions {
    std::optional<std::uint64_t> card{};
    std::optional<std::int32_t> player{};
    RIFFLE_FIELDS(SubjectOptions, card, player);
};

struct SheetOptions {
    std::optional<File> file{};
    RIFFLE_FIELDS(SheetOptions, file);
};

inline Onlooker onlooker_of(const OpenMatch& match, std::int32_t seat) {
    return seat == RIFFLE_ALL_SEEING ? Onlooker{.sees_all = true} : Onlooker{viewer_of(match, seat)};
}

// The match is played again on the side. Tracing alters a catalog, so it gets rules that nothing else uses.
inline Value story_of(const Sitting& sitting, Onlooker onlooker) {
    const std::shared_ptr<const Rules> rules =
        onlooker.sees_all ? load_rules(*sitting.program, sitting.source) : sitting.rules;
    const std::unique_ptr<Session> again = rules->replay(sitting.session->record(), sitting.deck_names);
    again->rewind(0);
    again->subscribe(onlooker.viewer);
    if (onlooker.sees_all) again->trace();
    Value moves = Value::array();
    moves.push_back(story_json(again->news(onlooker.viewer)));
    while (again->redo()) moves.push_back(story_json(again->news(onlooker.viewer)));
    return moves;
}

inline Value grids_of(const Program& game, const std::optional<File>& file) {
    if (!game.riffle_grids) refuse(game.name + " reads no sheets");
    if (file && !file->text) refuse("the file needs a name and a text");
    Value all = Value::array();
    for (const sheets::Grid& grid :
         game.riffle_grids(file ? std::optional{CardFile{file->name, *file->text}} : std::nullopt)) {
        Value& out = all.emplace_back();
        out["name"] = grid.name;
        out["header"] = grid.header;
        out["rows"] = grid.rows;
    }
    return all;
}

extern "C" {

riffle_status riffle_table(riffle_match match, int32_t viewer, char** reply) {
    return on_match(match, reply,
                    [&](OpenMatch& open) { return open.client->table(onlooker_of(open, viewer)); });
}

riffle_status riffle_explain(riffle_match match, int32_t viewer, const char* options, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        const auto subject = read_options<SubjectOptions>(options);
        if (subject.card.has_value() == subject.player.has_value())
            refuse("the options need either a card or a player");
        const Onlooker onlooker = onlooker_of(open, viewer);
        return subject.card ? open.client->explain_card(onlooker, *subject.card)
                            : open.client->explain_player(onlooker, player_of(open, *subject.player));
    });
}

riffle_status riffle_story(riffle_match match, int32_t viewer, char** reply) {
    return on_match(match, reply,
                    [&](OpenMatch& open) { return story_of(open.sitting, onlooker_of(open, viewer)); });
}

riffle_status riffle_sheets(const char* options, char** reply) {
    return answer(reply, [&]() -> Reply {
        return json_line(grids_of(library().game, read_options<SheetOptions>(options).file));
    });
}

}  // extern "C"

}  // namespace riffle::detail::c
