#pragma once

// The functions of c.h on observations and environments.

#include <riffle/c/detail/matches.ipp>

#include <span>

namespace riffle::detail::c {

struct EnvironmentOptions {
    std::uint32_t count = 1;
    std::vector<File> decks{};
    std::optional<std::uint64_t> seed{};
    std::vector<std::optional<std::string>> bots{};  // None for a seat of the learner's.
    RIFFLE_FIELDS(EnvironmentOptions, count, decks, seed, bots);
};

struct ResetOptions {
    std::optional<std::uint64_t> seed{};
    RIFFLE_FIELDS(ResetOptions, seed);
};

inline riffle_status on_environments(riffle_envs handle, char** reply,
                                     FunctionRef<void(OpenEnvironments&)> call) {
    return perform(reply, [&] {
        const auto open = library().handles.at<OpenEnvironments>(handle);
        const std::lock_guard lock{open->mutex};
        call(*open);
    });
}

inline Environments::Options environment_options(const Rules& rules, const EnvironmentOptions& chosen) {
    constexpr std::uint64_t most_games = 65'536;
    const Player learner{Player::Kind::human};
    expect_within("count", chosen.count, 1, most_games);
    std::vector<Player> seats;
    for (const auto& name : chosen.bots) seats.push_back(name ? rules.bot_called(*name) : learner);
    seats = fill_seats(seats, seats_for(chosen.decks), learner);
    if (std::none_of(seats.begin(), seats.end(),
                     [](const Player& seat) { return seat.kind == Player::Kind::human; }))
        refuse("bots has taken every seat. Leave the learner's empty.");
    return {chosen.count, seats, chosen.seed};
}

inline void expect_size(std::string_view what, std::int32_t given, std::size_t needed) {
    if (!std::cmp_equal(given, needed))
        refuse(fmt::format("the arrays are for {} {}, but there are {}", given, what, needed));
}

inline Environments::Step arrays_of(const OpenEnvironments& open, const riffle_step* step) {
    const Shape shape = open.games->shape();
    expect_size("games", required(step, "step")->shape.games, open.count);
    expect_size("seats", step->shape.seats, shape.seats);
    expect_size("features", step->shape.features, shape.features);
    expect_size("actions", step->shape.actions, shape.actions);
    return {{required(step->observations, "observations"), open.count * shape.features},
            {required(step->masks, "masks"), open.count * shape.actions},
            {required(step->players, "players"), open.count},
            {required(step->rewards, "rewards"), open.count * shape.seats},
            {required(step->terminated, "terminated"), open.count},
            {required(step->truncated, "truncated"), open.count}};
}

// `Encoded` is a `Client` or `Environments`.
template <class Encoded>
Reply shape_of(Encoded& encoded, std::size_t games, riffle_shape* out, bool with_names) {
    const Shape shape = encoded.shape();
    if (out != nullptr)
        *out = {static_cast<std::int32_t>(games), static_cast<std::int32_t>(shape.seats),
                static_cast<std::int32_t>(shape.features), static_cast<std::int32_t>(shape.actions)};
    if (!with_names) return std::nullopt;
    const Legend legend = encoded.legend();
    return json_line(Value::object({{"features", legend.features}, {"actions", legend.actions}}));
}

extern "C" {

riffle_status riffle_shape_of(riffle_handle handle, riffle_shape* shape, char** reply) {
    return answer(reply, [&] {
        if (const auto open = library().handles.find<OpenEnvironments>(handle)) {
            const std::lock_guard lock{open->mutex};
            return shape_of(*open->games, open->count, shape, reply != nullptr);
        }
        const auto match = library().handles.at<OpenMatch>(handle);
        const std::lock_guard lock{match->mutex};
        return shape_of(*match->client, 1, shape, reply != nullptr);
    });
}

riffle_status riffle_observe(riffle_match match, int32_t player, float* observation, int32_t features,
                             uint8_t* mask, int32_t actions, char** reply) {
    return on_match(match, reply, [&](OpenMatch& open) {
        const Shape shape = open.client->shape();
        expect_size("features", features, shape.features);
        expect_size("actions", actions, shape.actions);
        open.client->observe(player_of(open, player), {required(observation, "observation"), shape.features},
                             {required(mask, "mask"), shape.actions});
    });
}

riffle_status riffle_act(riffle_match match, int32_t player, int32_t action, char** reply) {
    return on_match(match, reply,
                    [&](OpenMatch& open) { open.client->act(player_of(open, player), action); });
}

riffle_status riffle_envs_open(riffle_rules rules, const char* options, riffle_envs* envs, char** reply) {
    return perform(reply, [&] {
        *required(envs, "envs") = 0;
        auto open = std::make_shared<OpenEnvironments>();
        open->rules = library().handles.at<OpenRules>(rules)->rules;
        const auto chosen = read_options<EnvironmentOptions>(options);
        open->count = chosen.count;
        open->games =
            embedding_of(*open->rules)
                ->environments(deck_arguments(chosen.decks), environment_options(*open->rules, chosen));
        *envs = library().handles.add(std::move(open));
    });
}

riffle_status riffle_envs_reset(riffle_envs envs, const char* options, const riffle_step* step,
                                char** reply) {
    return on_environments(envs, reply, [&](OpenEnvironments& open) {
        open.games->reset(read_options<ResetOptions>(options).seed, arrays_of(open, step));
    });
}

riffle_status riffle_envs_step(riffle_envs envs, const int32_t* actions, const riffle_step* step,
                               char** reply) {
    return on_environments(envs, reply, [&](OpenEnvironments& open) {
        open.games->step({required(actions, "actions"), open.count}, arrays_of(open, step));
    });
}

riffle_status riffle_envs_sample(riffle_envs envs, int32_t* actions, int32_t games, char** reply) {
    return on_environments(envs, reply, [&](OpenEnvironments& open) {
        expect_size("games", games, open.count);
        open.games->sample({required(actions, "actions"), open.count});
    });
}

riffle_status riffle_envs_left_out(riffle_envs envs, uint64_t* moves, char** reply) {
    return on_environments(
        envs, reply, [&](OpenEnvironments& open) { *required(moves, "moves") = open.games->left_out(); });
}

}  // extern "C"

}  // namespace riffle::detail::c
