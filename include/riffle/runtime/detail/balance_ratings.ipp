#pragma once

// From a balance report's counts to figures with their errors.

#include <riffle/core/detail/function_ref.hpp>
#include <riffle/runtime/detail/balance_counts.ipp>
#include <riffle/runtime/detail/intervals.hpp>

#include <map>
#include <set>
#include <utility>
#include <vector>

namespace riffle::detail::runtime::balance {

namespace {

// A card's win rates, each stratum with the weight that Mantel and Haenszel give it.
struct Contrast {
    struct Arm {
        double wins = 0;
        double spread = 0;
    };

    double weight = 0;
    Arm drawn{};
    Arm not_drawn{};

    void add(Sum with, Sum without, double sign = 1) {
        if (with.count == 0 || without.count == 0) return;
        const double part = static_cast<double>(with.count) * static_cast<double>(without.count) /
                            static_cast<double>(with.count + without.count);
        const auto add_to = [&](Arm& arm, Sum games) {
            arm.wins += sign * part * games.mean();
            arm.spread += sign * part * part / static_cast<double>(games.count);
        };
        weight += sign * part;
        add_to(drawn, with);
        add_to(not_drawn, without);
    }

    double rate(const Arm& arm) const { return (std::min)(1.0, arm.wins / weight); }
    // How many games of equal weight would tell as much.
    double games(const Arm& arm) const { return weight * weight / arm.spread; }
    double gain() const { return (drawn.wins - not_drawn.wins) / weight; }
};

struct Rating {
    // As much as ten games with the card and ten without.
    static constexpr double least_weight = 5;

    Sum drawn{};
    Sum not_drawn{};
    Contrast contrast{};
    Jackknife gain{};
    bool gained = false;  // Of a card of a supply.

    bool rated() const { return contrast.weight >= least_weight; }

    // Newcombe's interval stays sound where a deck nearly always wins or loses. It takes the games to be
    // independent and alike, so their number is scaled by how far the jackknife finds that they are not.
    Estimate estimate() const {
        const auto variance = [&](const Contrast::Arm& arm) {
            return contrast.rate(arm) * (1 - contrast.rate(arm)) / contrast.games(arm);
        };
        const double one_game = 1 / (contrast.weight * contrast.weight);
        const double scale = (variance(contrast.drawn) + variance(contrast.not_drawn) + one_game) /
                             (std::pow(gain.margin() / z_95, 2) + one_game);
        const auto alone = [&](const Contrast::Arm& arm) {
            return wilson(contrast.rate(arm), scale * contrast.games(arm));
        };
        return newcombe(alone(contrast.drawn), alone(contrast.not_drawn));
    }
};

using DeckAndCard = std::pair<std::size_t, std::size_t>;

// The counts of one run. Game `i` is in group `i % groups.size()`.
class Sample {
public:
    explicit Sample(std::vector<Counts> groups) : groups_{std::move(groups)} {
        whole_.sides.resize(groups_.front().sides.size());
        rate_supply_by_gains();
        for (const Counts& group : groups_) whole_ += group;
    }

    const Counts& whole() const { return whole_; }

    Jackknife mean(FunctionRef<Sum(const Counts&)> pick) const {
        const Sum all = pick(whole_);
        Jackknife figure{.value = all.mean(), .worth = static_cast<double>(all.count)};
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            const Sum part = pick(groups_[group]);
            if (part.count == 0) continue;
            ++figure.groups;
            if (part.count < all.count) figure.shifts[group] = (all - part).mean() - figure.value;
        }
        return figure;
    }

    std::map<DeckAndCard, Rating> ratings() const {
        std::map<DeckAndCard, Rating> all;
        for (const auto& [stratum, cards] : whole_.cards)
            for (const CardGames& games : cards) {
                Rating& rating = all[{stratum.deck, games.card}];
                rating.gained = stratum.gained;
                rating.drawn += games.drawn;
                rating.not_drawn += games.not_drawn;
                rating.contrast.add(games.drawn, games.not_drawn);
            }
        for (auto& [card, rating] : all)
            if (rating.rated())
                rating.gain = {.value = rating.contrast.gain(), .worth = rating.contrast.weight};
        for (std::size_t group = 0; group < groups_.size(); ++group) leave_out(group, all);
        return all;
    }

private:
    // Whoever gains a card nearly always draws it, so its draws tell nothing.
    void rate_supply_by_gains() {
        std::set<std::size_t> supply;
        for (const Counts& group : groups_)
            for (const auto& [stratum, cards] : group.cards)
                for (const CardGames& games : cards)
                    if (stratum.gained && games.drawn.count > 0) supply.insert(games.card);
        for (Counts& group : groups_)
            for (auto& [stratum, cards] : group.cards)
                std::erase_if(cards, [&, gained = stratum.gained](const CardGames& games) {
                    return supply.contains(games.card) != gained;
                });
    }

    void leave_out(std::size_t group, std::map<DeckAndCard, Rating>& ratings) const {
        std::map<DeckAndCard, Contrast> without;
        for (const auto& [stratum, cards] : groups_[group].cards) {
            const std::vector<CardGames>& all_cards = whole_.cards.at(stratum);
            for (const CardGames& part : cards) {
                const DeckAndCard card{stratum.deck, part.card};
                const CardGames& all = *std::lower_bound(all_cards.begin(), all_cards.end(), part);
                Contrast& rest = without.try_emplace(card, ratings.at(card).contrast).first->second;
                rest.add(all.drawn, all.not_drawn, -1);
                rest.add(all.drawn - part.drawn, all.not_drawn - part.not_drawn);
            }
        }
        constexpr double some_weight = 0.25;  // One game against one has 0.5. Less is rounding.
        for (const auto& [card, rest] : without) {
            Jackknife& gain = ratings.at(card).gain;
            ++gain.groups;
            if (rest.weight > some_weight) gain.shifts[group] = rest.gain() - gain.value;
        }
    }

    std::vector<Counts> groups_;
    Counts whole_;
};

}  // namespace

}  // namespace riffle::detail::runtime::balance
