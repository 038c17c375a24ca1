#pragma once

// What a balance report wants to know of one game. `Matchup::survey` plays the game and fills it in.

#include <riffle/cards/players.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/runtime/detail/interface.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

// Where a card is, as far as drawing goes.
struct Sighting {
    enum class Spot { gone, deck, at_hand, elsewhere };  // At hand is in a hand, or in play.
    CardID card;
    DefinitionID definition;  // None for a token.
    PlayerID owner;
    PlayerID holder;
    Spot spot;
};

// Follows the cards that the players start with, to tell who has drawn which, and those of a supply, to tell
// who has gained which.
class Draws {
public:
    struct Copy {
        DefinitionID card;
        PlayerSet in_deck_of;  // Everyone, for a card of the table's own.
        PlayerSet drawn_by;
    };

    [[nodiscard]] const std::vector<Copy>& copies() const { return copies_; }

    struct Gain {
        DefinitionID card;
        PlayerID player;
    };

    // The cards that were taken from a supply, in order.
    [[nodiscard]] const std::vector<Gain>& gains() const { return gains_; }
    // The kinds of card that set-up left in the open, with no owner.
    [[nodiscard]] const std::set<DefinitionID>& supply() const { return supply_; }

    void clear() {
        gains_.clear();
        supply_.clear();
        copies_.clear();
        copy_of_.clear();
        brought_ = false;
    }

    // Before the shuffle. A card that starts outside the deck, as a leader does, is never left to chance.
    void dealt(const Sighting& seen) {
        if (!seen.definition || seen.spot == Sighting::Spot::gone) return;
        Copy& copy = follow(seen);
        if (seen.spot != Sighting::Spot::deck) copy.drawn_by = copy.in_deck_of;
        brought_ = brought_ || seen.owner;
    }

    void changed_hands(const Sighting& seen, bool setting_up) {
        if (!setting_up && seen.owner && supply_.contains(seen.definition))
            gains_.push_back({seen.definition, seen.owner});
    }

    void arrived(const Sighting& seen, bool setting_up) {
        if (setting_up && seen.definition && !seen.owner && seen.spot == Sighting::Spot::elsewhere)
            supply_.insert(seen.definition);
        const std::size_t id = seen.card.index();
        const std::size_t known = id < copy_of_.size() ? copy_of_[id] : unfollowed;
        if (seen.spot == Sighting::Spot::gone) {
            if (known != unfollowed) copy_of_[id] = unfollowed;  // Another card may get its id.
            return;
        }
        const bool joins = !brought_ && seen.definition && (setting_up || seen.spot == Sighting::Spot::deck);
        if (known == unfollowed && !joins) return;
        Copy& copy = known == unfollowed ? follow(seen) : copies_[known];
        if (seen.spot == Sighting::Spot::at_hand) copy.drawn_by |= seen.holder;
        if (seen.spot != Sighting::Spot::deck) return;
        if (setting_up) copy.drawn_by = {};  // A mulligan, or a pick in a draft.
        if (!brought_ && seen.holder) copy.in_deck_of = seen.holder;
    }

private:
    static constexpr std::size_t unfollowed = SIZE_MAX;

    Copy& follow(const Sighting& seen) {
        while (copy_of_.size() <= seen.card.index()) copy_of_.push_back(unfollowed);
        copy_of_[seen.card.index()] = copies_.size();
        copies_.push_back({seen.definition, seen.owner ? seen.owner : PlayerSet::everyone(), {}});
        return copies_.back();
    }

    std::vector<Gain> gains_;
    std::set<DefinitionID> supply_;
    std::vector<Copy> copies_;
    std::vector<std::size_t> copy_of_;  // By card id.
    bool brought_ = false;  // If no player has come with cards, their decks are what the game gives them.
};

struct Survey {
    // With no seed, no game is played: it gets only the `keys` and the `fingerprints`.
    std::optional<std::uint64_t> match_seed{};
    std::vector<Player> bots{};  // By seat.

    std::vector<std::string> keys{};  // Of the catalog's cards.
    std::vector<std::uint64_t> fingerprints{};
    Draws draws{};
    Outcome outcome{};
    PlayerID first{};  // Who took the first turn or, in a game with no turns, made the first move.
    int turns = 0;
    std::uint32_t decisions = 0;
};

}  // namespace riffle::detail::runtime
