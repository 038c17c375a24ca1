#pragma once

// Puts a balance report together from the games that were played for it.

#include <riffle/runtime/detail/balance.hpp>
#include <riffle/runtime/detail/balance_games.ipp>
#include <riffle/runtime/detail/balance_json.ipp>
#include <riffle/runtime/detail/balance_ratings.ipp>

#include <algorithm>
#include <map>

namespace riffle::detail::runtime {

namespace balance {

namespace {

using Report = BalanceReport;

// One run's cards, by key, since another set of cards may number them differently.
struct CardIndex {
    struct Entry {
        std::size_t id;
        std::string name;
        std::string text;
        std::uint64_t fingerprint;
    };

    explicit CardIndex(const Matchup& table) {
        Survey opening;
        table.survey(opening);
        keys = std::move(opening.keys);
        const std::vector<CardText> cards = table.start(0)->cards(PlayerID{0});
        for (std::size_t id = 0; id < keys.size(); ++id) {
            const std::string name = one_line(cards[id].name);
            const std::string text = one_line(cards[id].text);
            const std::size_t title = text.starts_with(name + ' ') ? name.size() + 1 : 0;
            entries.emplace(keys[id], Entry{id, name, text.substr(title), opening.fingerprints[id]});
        }
    }

    const Entry* find(const std::string& key) const {
        const auto found = entries.find(key);
        return found != entries.end() ? &found->second : nullptr;
    }

    std::vector<std::string> keys;
    std::map<std::string, Entry> entries;
};

// Only a card from a sheet has a fingerprint. Of any other, its text must tell.
bool differ(const CardIndex::Entry& before, const CardIndex::Entry* after) {
    return after == nullptr || before.fingerprint != after->fingerprint ||
           (before.fingerprint == 0 && before.text != after->text);
}

std::vector<Report::Change> changes_between(const CardIndex& before, const CardIndex& after) {
    std::vector<Report::Change> changes;
    for (const auto& [key, card] : before.entries)
        if (const CardIndex::Entry* other = after.find(key); differ(card, other))
            changes.push_back({card.name, card.text, other != nullptr ? other->text : ""});
    for (const auto& [key, card] : after.entries)
        if (before.find(key) == nullptr) changes.push_back({card.name, "", card.text});
    return changes;
}

class Analyst {
public:
    Analyst(Tournament& played, Report& report) : played_{played}, report_{report} {
        for (Run& run : played.runs) {
            samples_.emplace_back(std::move(run.groups));
            indexes_.emplace_back(*run.tables.front());
        }
    }

    void fill_in() {
        if (report_.against) {
            report_.against->changes = changes_between(indexes_[0], indexes_[1]);
            report_.against->changed_games = played_.changed_games;
            report_.against->changed_results = played_.changed_results;
        }
        const Counts& whole = samples_[0].whole();
        report_.draws = whole.all.draws;
        report_.shared = whole.shared;
        report_.cut_short = whole.cut_short;
        report_.lengths = {length([](const Counts& counts) { return counts.all; }), whole.lengths};
        if (played_.players > 1) report_.first_player = first_player();
        for (std::size_t deck = 0; deck < played_.entrants.names.size(); ++deck) add_deck(deck);
        add_cards();
    }

private:
    using PickResults = FunctionRef<Results(const Counts&)>;

    Estimate difference(const Jackknife& before, const Jackknife& after, double span) const {
        return report_.against->same() ? Estimate{} : (after - before).within(-span, span);
    }

    Finding figure(FunctionRef<Jackknife(const Sample&)> measure, double least, double most) const {
        const Jackknife before = measure(samples_[0]);
        if (!report_.against) return {before.within(least, most)};
        const Jackknife after = measure(samples_[1]);
        return {before.within(least, most), after.within(least, most),
                difference(before, after, most - least)};
    }

    Finding length(PickResults pick) const {
        const auto turns = [&](const Counts& counts) { return pick(counts).turns; };
        return figure([&](const Sample& sample) { return sample.mean(turns); }, 0, unbounded);
    }

    Report::FirstPlayer first_player() const {
        const auto first = [](const Sample& sample) {
            return sample.mean([](const Counts& counts) { return counts.all.first; });
        };
        const auto others = [](const Sample& sample) {
            return sample.mean([](const Counts& counts) { return counts.all.later; });
        };
        const auto edge = [&](const Sample& sample) {
            Jackknife lead = first(sample) - others(sample);
            lead.worth /= 2;  // One game moves it twice as far as it moves a rate.
            return lead;
        };
        return {figure(first, 0, 1), figure(others, 0, 1), figure(edge, -1, 1)};
    }

    Report::Record record(std::size_t deck, PickResults pick) const {
        const Results results = pick(samples_[0].whole());
        const std::uint64_t games = results.turns.count;
        Report::Record made{played_.entrants.names[deck], {}, games, results.wins().total, results.draws};
        // The seats of one game are not independent, so several with one deck count as one observation.
        const auto rate = [&](Sum wins) {
            return wilson(wins.mean(), static_cast<double>((std::min)(wins.count, games)));
        };
        const auto wins = [&](const Counts& counts) { return pick(counts).wins(); };
        made.rate = figure([&](const Sample& sample) { return sample.mean(wins); }, 0, 1);
        made.rate.measured = rate(results.wins());
        if (report_.against) made.rate.against = rate(wins(samples_[1].whole()));
        if (results.first.count > 0) made.going_first = rate(results.first);
        if (results.later.count > 0) made.going_later = rate(results.later);
        made.turns = length(pick);
        return made;
    }

    void add_deck(std::size_t deck) {
        std::vector<std::size_t> sides;
        for (std::size_t side = 0; side < played_.schedule.sides.size(); ++side) {
            if (played_.schedule.sides[side].deck != deck) continue;
            sides.push_back(side);
            report_.pairings.push_back(
                record(deck, [&](const Counts& counts) { return counts.sides[side]; }));
            for (const std::size_t other : played_.schedule.sides[side].opponents)
                report_.pairings.back().opponents.push_back(played_.entrants.names[other]);
        }
        report_.decks.push_back(record(deck, [&](const Counts& counts) {
            Results all;
            for (const std::size_t side : sides) all += counts.sides[side];
            return all;
        }));
    }

    Report::Card card(DeckAndCard which, const Rating& rating) const {
        const std::string& key = indexes_[0].keys[which.second];
        const CardIndex::Entry& entry = *indexes_[0].find(key);
        Report::Card made{.name = entry.name,
                          .key = one_line(key),
                          .deck = played_.entrants.names[which.first],
                          .text = entry.text,
                          .games_drawn = rating.drawn.count,
                          .wins_drawn = rating.drawn.total,
                          .games_not_drawn = rating.not_drawn.count,
                          .wins_not_drawn = rating.not_drawn.total,
                          .rated = rating.rated(),
                          .changed = differ(entry, indexes_.back().find(key)),
                          .gained = rating.gained};
        if (!made.rated) return made;
        made.rate_drawn = rating.contrast.rate(rating.contrast.drawn);
        made.rate_not_drawn = rating.contrast.rate(rating.contrast.not_drawn);
        made.gain = {rating.estimate()};
        return made;
    }

    void add_cards() {
        std::map<DeckAndCard, Rating> second;
        if (report_.against) second = samples_[1].ratings();
        std::multimap<double, Report::Card> ranked;
        for (const auto& [which, rating] : samples_[0].ratings()) {
            Report::Card made = card(which, rating);
            const CardIndex::Entry* entry = indexes_.back().find(indexes_[0].keys[which.second]);
            const auto after = entry != nullptr ? second.find({which.first, entry->id}) : second.end();
            if (made.rated && after != second.end() && after->second.rated()) {
                made.gain.against = after->second.estimate();
                made.gain.difference = difference(rating.gain, after->second.gain, 2);
            }
            const double rank = made.rated ? -made.gain.measured.value : unbounded;
            ranked.emplace(rank, std::move(made));
        }
        for (auto& [rank, made] : ranked) report_.cards.push_back(std::move(made));
    }

    const Tournament& played_;
    Report& report_;
    std::vector<Sample> samples_;
    std::vector<CardIndex> indexes_;
};

std::vector<std::string> one_line_each(std::vector<std::string> texts) {
    for (std::string& text : texts) text = one_line(text);
    return texts;
}

}  // namespace

}  // namespace balance

int BalanceReport::Lengths::quantile(double share) const {
    std::uint64_t all = 0;
    for (const auto& [turns, count] : games) all += count;
    std::uint64_t over = 0;
    for (const auto& [turns, count] : games)
        if (static_cast<double>(over += count) >= share * static_cast<double>(all)) return turns;
    return 0;
}

BalanceReport measure_balance(const Program& program, std::unique_ptr<Rules> rules,
                              const BalanceRequest& request) {
    balance::Tournament tournament{program, std::move(rules), request};
    tournament.play();
    BalanceReport report{.game = balance::one_line(program.name),
                         .card_files = balance::one_line_each(request.source.cards),
                         .seed = request.seed,
                         .players = tournament.players,
                         .games = tournament.done};
    for (const Player& bot : tournament.bots) report.bots.push_back(to_text(bot));
    if (program.rule_sets.size() > 1)
        report.rules = request.source.rules.empty() ? program.rule_sets.front() : request.source.rules;
    if (!request.against.empty()) report.against = {balance::one_line_each(request.against)};
    balance::Analyst{tournament, report}.fill_in();
    return report;
}

}  // namespace riffle::detail::runtime
