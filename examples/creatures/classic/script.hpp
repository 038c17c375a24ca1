#pragma once

// How the behaviour of cards is written down, apart from what is printed on them.

#include "creatures/classic/game.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace creatures::classic {

using Effect = riffle::Effect<Game>;

/// What one card does. An attack that only does its printed damage needs no entry.
struct Script {
    /// The steps of an attack or a power, under its printed name.
    struct Entry {
        std::string name;
        Effect effect;
    };

    std::string name{};
    std::vector<Entry> attacks{};
    std::vector<Entry> powers{};
    Effect when_played{};
    std::vector<Effect> others{};

    /// Writes an attack, its damage included.
    Script& attack(const char* called, const auto&... steps) { return add(attacks, called, {steps...}); }

    /// Writes a power: one that the player uses, unless a part makes it a trigger or the like.
    Script& power(const char* called, const auto&... parts) { return add(powers, called, {parts...}); }

    /// Writes what a Trainer does. It is then discarded, unless the steps have put it somewhere.
    Script& play(const auto&... steps) {
        when_played = Effect{steps...};
        return *this;
    }

    /// Adds an ability that a Trainer has while it is in play.
    Script& in_play(const auto&... parts) {
        others.emplace_back(parts...);
        return *this;
    }

private:
    Script& add(std::vector<Entry>& entries, const char* called, Effect effect) {
        entries.push_back({called, std::move(effect)});
        return *this;
    }
};

/// Scripts by card id.
struct Scripts {
    std::map<std::string, Script> by_id;

    /// Begins a card's script. It applies only to a card that has both this id and this name.
    Script& operator()(const char* id, const char* name) { return by_id[id] = Script{.name = name}; }
};

/// The scripts of the Base Set and of the built-in cards.
[[nodiscard]] const Scripts& written_cards();

}  // namespace creatures::classic
