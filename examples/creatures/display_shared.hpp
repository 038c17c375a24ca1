#pragma once

// The board and the words that both rule sets share.

#include "creatures/data/text.hpp"
#include "creatures/display.hpp"
#include "creatures/shared/board.hpp"

#include <riffle/runtime.hpp>

#include <string>
#include <utility>
#include <vector>

namespace creatures {

using riffle::Phrase, text::Style;

/// The base of a rule set's display. `Self` says what else a creature and a player have.
template <class Self, class TheGame>
struct SharedDisplay {
    using Game = TheGame;
    using Sight = riffle::Sight<Game>;
    using Scene = riffle::Scene<Game>;
    using Words = riffle::Wording<Game>;
    using Attempt = typename riffle::Display<Game>::Attempt;
    using Moved = riffle::Moved<typename Game::Place>;
    using Hand = riffle::Hand<typename Game::Storage>;
    using Bench = typename Game::Bench;

    static riffle::Display<Game> made() {
        return {.board = board,
                .score = Self::score,
                .card_text = card_text,
                .needs_attention = [](const Sight& /*sight*/) { return false; },
                .attempts = Self::attempts,
                .phrases = Self::phrases(),
                .tells = Self::tells(),
                .tell_other_events = false,
                .tell_end = tell_end,
                .face = face,
                .figures = Self::figures};
    }

    static std::string board(const Sight& sight) {
        const Game& game = sight.game();
        std::string out;
        for (const PlayerID player : sight.seating()) {
            const Hand& hand = game.template zone<Hand>(player);
            out += text::ruled(fmt::format(
                "{}  {}, hand {}, deck {}, discards {}", sight.seat(player), Self::standing(game, player),
                hand.size(), game.template zone<riffle::Deck<typename Game::Storage>>(player).size(),
                game.template zone<riffle::DiscardPile<typename Game::Storage>>(player).size()));
            for_each_creature(game, player, [&](CardID card) { out += creature_row(sight, card); });
            if (const auto known = sight.known_in(hand); !known.empty())
                out += text::wrapped_list(player == sight.view.viewer ? "  Hand    " : "  Holds   ", known);
        }
        return out + sight.stack() + text::ruled(sight.turn());
    }

    static std::string card_text(const riffle::Catalog<Game>& catalog, riffle::DefinitionID card) {
        return creatures::card_text(catalog[card].printed.facts);
    }

    static void face(const Sight& sight, CardID card, riffle::CardFace& face) {
        const Game& game = sight.game();
        const CardFacts& facts = game.printed(card).facts;
        face = {.kind = kind_of(facts), .text = text::joined(rules_lines(facts), "\n")};
        const bool fights = game.place(card).in_play && !game.place(card).host;
        if (!fights && facts.hp == 0) return;
        const int left = fights ? std::max(0, game.hit_points(card) - game.marks(card).damage) : facts.hp;
        face.figures = {{"hit points", std::to_string(left), std::to_string(facts.hp)}};
        if (fights) face.marks = standing_notes(sight, card);
    }

    static void tell_moved(const Moved& moved, Scene& scene) {
        if (moved.to.in_play && scene.words.printed(moved.card) == nullptr)
            scene.list_deed(scene.words.player(moved.to.player) + " places", scene.words.bare(moved.card),
                            "face down");
        else if (moved.to.template is<Active>() && moved.from.in_play)
            scene.say(scene.words.card(moved.card) + " becomes Active");
        else if (!moved.to.template is<Bench>() || !moved.from.in_play) scene.tell_plainly(moved);
    }

    static void tell_end(Scene& scene) {
        const Game& game = scene.after.game();
        const PlayerID winner = game.outcome().winner;
        if (!winner) return;
        const PlayerID loser{1 - winner.index()};
        if (!active_creature(game, loser) && game.template zone<Bench>(loser).empty())
            scene.say(scene.words.player(loser) + " has no creature left");
        else if (const std::string other = Self::other_ending(scene.after, winner, loser); !other.empty())
            scene.say(other);
    }

    /// Why a game was won, if neither the score nor the board shows it.
    static std::string other_ending(const Sight& /*sight*/, PlayerID /*winner*/, PlayerID /*loser*/) {
        return {};
    }

protected:
    static Phrase place_active(CardID card, const Words& words) {
        return {"place", words.card(card) + " as the Active creature"};
    }
    static Phrase bench(CardID card, const Words& words) {
        return {"put", words.card(card) + " on the Bench"};
    }
    static Phrase evolve(CardID card, CardID onto, const Words& words) {
        return {"evolve", fmt::format("{} into {}", words.card(onto), words.card(card))};
    }
    static Phrase retreat(CardID card, const Words& words) {
        return {"retreat", "in favour of " + words.card(card)};
    }
    static Phrase use_power(const riffle::Activation& use, const Words& words) {
        return {"use", fmt::format("{}'s {}", words.card(use.card), words.ability(use.ability).name)};
    }
    static Phrase attack(const riffle::Activation& use, const Words& words) {
        Phrase phrase{"attack",
                      fmt::format("with {}'s {}", words.card(use.card), words.ability(use.ability).name)};
        if (const auto* printed = words.printed(use.card))
            for (const AttackFacts& facts : printed->facts.attacks)
                if (facts.name == words.ability(use.ability).name && facts.damage > 0)
                    phrase.note = fmt::format("({} damage)", damage_text(facts));
        return phrase;
    }

    // Each of a card's abilities of one kind.
    template <class Action>
    static void attempt_abilities(const Game& game, CardID card, auto use, Attempt attempt) {
        game.for_each_activated(card, static_cast<std::uint8_t>(use), [&](AbilityID ability) {
            attempt(Action{{card, ability}});
        });
    }

    // Onto each creature that it fits or, to be told that none does, onto the Active one.
    template <class Evolve>
    static void attempt_evolving(const Game& game, PlayerID player, CardID card, Attempt attempt) {
        bool fits = false;
        for_each_creature(game, player, [&](CardID onto) {
            if (game.printed(card).evolves_from != game.printed(onto).name) return;
            attempt(Evolve{card, onto});
            fits = true;
        });
        if (const CardID active = active_creature(game, player); active && !fits)
            attempt(Evolve{card, active});
    }

private:
    static std::vector<std::string> standing_notes(const Sight& sight, CardID card) {
        const Game& game = sight.game();
        std::vector<std::string> notes = Self::notes_on(sight, card);
        for (const riffle::LastingAbility& effect : game.lasting())
            if (effect.target.card == card && effect.what.mode == riffle::GrantMode::gives &&
                game.contains(effect.target))
                notes.push_back("under " + game.ability(effect.what.ability).name);
        return notes;
    }

    static std::string creature_row(const Sight& sight, CardID card) {
        const Game& game = sight.game();
        const bool active = game.place(card).template is<Active>();
        const std::string spot = active ? "  Active  " : "  Bench   ";
        if (!sight.view.knows(card)) return spot + text::styled(Style::faint, "face down") + '\n';
        const int most = game.hit_points(card);
        const int left = std::max(0, most - game.marks(card).damage);
        const std::string lead = fmt::format(
            "{}{} {}", spot,
            text::padded(text::styled(active ? Style::strong : Style::plain, sight.words.bare(card)), 20),
            text::styled(left < most ? Style::red : Style::plain, fmt::format("{:>3}/{:<3} HP", left, most)));
        const std::vector<std::string> notes = standing_notes(sight, card);
        return notes.empty() ? lead + '\n' : text::wrapped_list(lead + "  ", notes);
    }
};

/// A rule set for the front end, from its display and its library.
template <class Game, class Library>
class RuleSet final : public riffle::RuleSet<Game> {
public:
    RuleSet(const riffle::Display<Game>& display, CardPool loaded)
        : riffle::RuleSet<Game>{display}, library_{std::move(loaded)} {}

    const riffle::Catalog<Game>& catalog() const override { return library_.catalog(); }
    std::string check(const std::string& deck) const override { return format_deck(shelf().deck(deck)); }
    std::string list_cards() const override { return shelf().list_cards(); }
    std::vector<std::string> built_in_decks() const override {
        return {Library::deck_names.begin(), Library::deck_names.end()};
    }

    typename riffle::RuleSet<Game>::Opening opening(std::span<const std::string> arguments) const override {
        const std::array<Deck, 2> decks = shelf().pair(arguments);
        return {library_.opening(decks[0], decks[1]), {decks[0].name, decks[1].name}};
    }

private:
    DeckShelf shelf() const {
        DeckShelf decks{library_.pool(), Library::deck_rules(), Library::deck_names,
                        [this](std::string_view name) { return library_.builtin_deck(name); }};
        if constexpr (requires(const Deck& deck) { Library::why_unplayable(deck); })
            decks.why_unplayable = [](const Deck& deck) { return Library::why_unplayable(deck); };
        return decks;
    }

    Library library_;
};

}  // namespace creatures
