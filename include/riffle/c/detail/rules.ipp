#pragma once

// The functions of c.h on handles, on rules and on batches.

#include <riffle/ai/batch.hpp>
#include <riffle/c/detail/options.ipp>
#include <riffle/version.hpp>

#include <chrono>

namespace riffle::detail::c {

struct RulesOptions {
    std::string rules{};
    std::vector<File> cards{};
    std::vector<File> sets{};
    RIFFLE_FIELDS(RulesOptions, rules, cards, sets);
};

struct DeckOptions {
    std::optional<File> deck{};
    RIFFLE_FIELDS(DeckOptions, deck);
};

struct BatchOptions {
    std::vector<File> decks{};
    std::uint64_t games = 1000;
    std::uint64_t seed = 1;
    std::uint64_t first = 0;
    unsigned threads = 0;
    std::vector<std::string> bots{};
    RIFFLE_FIELDS(BatchOptions, decks, games, seed, first, threads, bots);
};

inline std::vector<std::string> rule_sets_of(const Program& game) {
    return game.rule_sets.empty() ? std::vector{game.name} : game.rule_sets;
}

inline Program::Source source_of(const Program& game, const RulesOptions& options) {
    const std::vector<std::string> known = rule_sets_of(game);
    if (!options.rules.empty() && std::find(known.begin(), known.end(), options.rules) == known.end())
        refuse(
            fmt::format("rules takes {}, not {}", text::joined(known, " or "), text::quote(options.rules)));
    if (!options.cards.empty() && !game.reads_cards && !game.words)
        refuse(game.name + " reads no card files");
    if (!options.sets.empty() && !game.reads_cards) refuse(game.name + " reads no files of sets");
    const auto sort_out = [](const std::vector<File>& files, auto& paths, auto& texts) {
        for (const File& file : files) {
            if (file.text) texts.push_back({file.name, *file.text});
            else if (texts.empty()) paths.push_back(file.name);
            else refuse("paths are read before texts, so put them first: " + text::quote(file.name));
        }
    };
    Program::Source source{.rules = options.rules};
    sort_out(options.cards, source.cards, source.card_files);
    sort_out(options.sets, source.sets, source.set_files);
    return source;
}

inline Value description_of(const Program& game, const OpenRules& open) {
    Value all = embedding_of(*open.rules)->describe();
    all["riffle"] = fmt::format("{}.{}.{}", RIFFLE_VERSION_MAJOR, RIFFLE_VERSION_MINOR, RIFFLE_VERSION_PATCH);
    all["name"] = game.name;
    all["summary"] = game.summary;
    all["least_players"] = game.least_players;
    all["most_players"] = game.most_players;
    all["rule_sets"] = rule_sets_of(game);
    all["rules"] = rule_set_of(game, open.source);
    all["decks"] = open.rules->built_in_decks();
    all["bots"] = Value::array();
    for (const Player& bot : open.rules->own_bots()) all["bots"].push_back(bot.name);
    all["card_files"] = game.riffle_grids ? Value("sheets") : game.reads_cards ? Value("own") : Value{};
    all["words"] = game.words ? Value(render(game.words(), false)) : Value{};
    return all;
}

inline std::string simulate(const Rules& rules, const BatchOptions& options,
                            std::function<bool(std::uint64_t)> progress) {
    expect_within("games", options.games, 1, most_batch_games);
    expect_within("first", options.first, 0, most_batch_games);
    expect_within("threads", options.threads, 0, most_batch_threads);
    std::vector<Player> bots;
    for (const std::string& name : options.bots) bots.push_back(rules.bot_called(name));
    bots = fill_seats(bots, seats_for(options.decks));
    const std::unique_ptr<Matchup> matchup = rules.matchup(deck_arguments(options.decks));

    const auto start = std::chrono::steady_clock::now();
    const Totals totals = matchup->simulate(
        {options.games, options.seed, options.first, options.threads, std::move(progress)}, bots);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    return to_json_text(totals, bots.size(), taken.count());
}

extern "C" {

int32_t riffle_c_version(void) {
    return RIFFLE_C_VERSION;
}

void riffle_free(char* reply) {
    std::free(reply);
}

riffle_status riffle_close(riffle_handle handle, char** reply) {
    return perform(reply, [&] { library().handles.close(handle); });
}

riffle_status riffle_open(const char* options, riffle_rules* rules, char** reply) {
    return perform(reply, [&] {
        *required(rules, "rules") = 0;
        auto open = std::make_shared<OpenRules>();
        open->source = source_of(library().game, read_options<RulesOptions>(options));
        open->rules = load_rules(library().game, open->source);
        *rules = library().handles.add(std::move(open));
    });
}

riffle_status riffle_describe(riffle_rules rules, char** reply) {
    return answer(reply, [&]() -> Reply {
        return json_line(description_of(library().game, *library().handles.at<OpenRules>(rules)));
    });
}

riffle_status riffle_check_deck(riffle_rules rules, const char* options, char** reply) {
    return answer(reply, [&]() -> Reply {
        const auto open = library().handles.at<OpenRules>(rules);
        const std::optional<File> deck = read_options<DeckOptions>(options).deck;
        if (!deck) refuse("the options need a deck");
        return render(open->rules->check(deck_argument(*deck)), false);
    });
}

riffle_status riffle_simulate(riffle_rules rules, const char* options, riffle_progress progress,
                              void* context, char** reply) {
    return answer(reply, [&]() -> Reply {
        const auto open = library().handles.at<OpenRules>(rules);
        const auto go_on = [=](std::uint64_t games) {
            return progress == nullptr || progress(games, context) != 0;
        };
        return simulate(*open->rules, read_options<BatchOptions>(options), go_on);
    });
}

}  // extern "C"

}  // namespace riffle::detail::c
