#pragma once

// How a game of Duel looks, and how it is told.

#include "common/display.hpp"
#include "duel/library.hpp"

#include <string>
#include <vector>

namespace duel {

using front::Phrase, front::Style;

struct Display {
    using Game = duel::Game;
    using Sight = front::Sight<Game>;
    using Scene = front::Scene<Game>;
    using Words = front::Wording<Game>;

    static std::string board(const Sight& sight) {
        const Game& game = sight.game();
        std::string out;
        for (const PlayerID player : sight.seating()) out += side(sight, player);
        const std::string_view phase = game.phase().name();
        return out + sight.stack() +
               front::ruled(
                   fmt::format("{}, {} {}", sight.turn(), phase, phase.ends_with("main") ? "phase" : "step"));
    }

    static std::string score(const Sight& sight) {
        std::vector<std::string> lives;
        for (const PlayerID player : sight.game().players.remaining())
            lives.push_back(
                fmt::format("{} {}", sight.words.players[player.index()], sight.game().life(player)));
        return "life: " + front::joined(lives);
    }

    static std::string card_text(const riffle::Catalog<Game>& catalog, DefinitionID card) {
        const Printed& printed = catalog[card].printed;
        std::string facts = front::joined(words_for(printed.types), " ");
        if (printed.types.contains(Type::creature))
            facts = fmt::format("{}/{} {}", printed.power, printed.toughness, facts);
        if (!printed.types.contains(Type::land)) facts += ", for " + to_text(printed.cost);
        std::string text = rules_text(catalog, card);
        std::replace(text.begin(), text.end(), '_', ' ');
        std::string out = fmt::format("{} ({})\n{}", front::styled(Style::strong, catalog[card].name), facts,
                                      text.empty() ? "" : front::wrapped("  ", text));
        for (const Keyword keyword : printed.keywords)
            out += front::wrapped(
                "  ", front::styled(Style::faint,
                                    fmt::format("({}: {}.)", front::spelled_out(riffle::enum_name(keyword)),
                                                meaning(keyword))));
        return out;
    }

    static std::string pass_note(const Sight& sight) {
        const Game& game = sight.game();
        if (!game.stack().items.empty())
            return ", and let " + sight.title(game.stack().items.back()) + " resolve";
        if (game.players.active() != sight.view.viewer) return "";
        if (game.phase().is<Upkeep>()) return ", on to your main phase";
        if (game.phase().is<FirstMain>()) return ", on to combat";
        return game.phase().is<SecondMain>() || game.phase().is<EndStep>() ? ", to end the turn" : "";
    }

    static bool needs_attention(const Sight& sight) {
        const Game& game = sight.game();
        const Battlefield& all = game.zone<Battlefield>();
        const auto threatens = [&](CardID card) { return game.marks(card).attacking == sight.view.viewer; };
        return AtLeisure::filter(game, sight.view.viewer) ||
               (game.phase().is<AttackStep>() && std::any_of(all.begin(), all.end(), threatens));
    }

    static void attempts(const Sight& sight, front::Attempt<Game> attempt) {
        const Game& game = sight.game();
        const auto abilities = [&](CardID card, Use use, const auto& visitor) {
            game.for_each_activated(card, static_cast<std::uint8_t>(use), visitor);
        };
        for (const CardID card : game.zone<Hand>(sight.view.viewer)) {
            if (game.printed(card).types.contains(Type::land)) attempt(PlayLand{card});
            abilities(card, Use::cast, [&](riffle::AbilityID ability) { attempt(Cast{{card, ability}}); });
            if (game.printed(card).cycling) attempt(Cycle{card});
        }
        riffle::for_each_in_play(game, [&](CardID card) {
            if (game.controller(card) == sight.view.viewer)
                abilities(card, Use::activate, [&](riffle::AbilityID ability) {
                    attempt(Activate{{card, ability}});
                });
        });
        attempt(riffle::Pass{});
    }

    static Phrase phrase(PlayLand move, const Words& words) { return {"play", words.bare(move.card)}; }
    static Phrase phrase(Cast move, const Words& words) {
        const Printed* printed = words.printed(move.card);
        return {"cast", words.bare(move.card), printed != nullptr ? '(' + to_text(printed->cost) + ')' : ""};
    }
    static Phrase phrase(Activate move, const Words& words) {
        return {"use", words.bare(move.card), '(' + words.ability(move.ability).text + ')'};
    }
    static Phrase phrase(Cycle move, const Words& words) {
        const Printed* printed = words.printed(move.card);
        return {"cycle", words.bare(move.card),
                printed != nullptr ? '(' + to_text(printed->cycling.value_or(Mana{})) + ')' : ""};
    }

    static void tell(const riffle::Moved<Game::Place>& moved, Scene& scene) {
        // Casting, entering and leaving have words of their own.
        const bool told = moved.from.is<Spells>() || moved.to.is<Spells>() || moved.to.is<Battlefield>() ||
                          (moved.from.in_play && !moved.to.in_play);
        const Printed* printed = scene.words.printed(moved.card);
        const bool enchants = moved.from.in_play && printed != nullptr && printed->types.contains(Type::aura);
        const bool cycled = moved.from.is<Hand>() && scene.report.action.is<Cycle>();
        if (!told && !enchants && !cycled) scene.tell_plainly(moved);
    }
    static void tell(const Enters& enters, Scene& scene) {
        if (enters.card != scene.cause.card && scene.cause.ability && !scene.report.action.is<PlayLand>())
            scene.list(scene.words.player(enters.player) + " gets", scene.words.bare(enters.card));
    }
    static void tell(const Leaves& leaves, Scene& scene) {
        const Printed* printed = scene.words.printed(leaves.card);
        const bool dies = printed != nullptr && printed->types.contains(Type::creature);
        constexpr std::array fates{" goes to the graveyard", " is exiled", " returns to the hand",
                                   " returns to the deck"};
        scene.say(scene.words.card(leaves.card) + (dies && leaves.to == Fate::graveyard
                                                       ? front::styled(Style::red, " dies")
                                                       : fates.at(static_cast<std::size_t>(leaves.to))));
    }
    static void tell(const Damage& damage, Scene& scene) {
        scene.say(
            fmt::format("{} deals {} damage to {}", scene.words.bare(damage.source.card), damage.amount,
                        damage.card ? scene.words.card(damage.card) : scene.words.player(damage.player)));
    }
    static void tell(const Attacks& attacks, Scene& scene) {
        scene.story.push_back({front::Line::Kind::action,
                               fmt::format("{} attacks {} with", scene.words.player(scene.cause.player),
                                           scene.words.player(attacks.player)),
                               scene.words.bare(attacks.card)});
    }
    static void tell(const riffle::FieldChange& change, Scene& scene) {
        const auto now = change.after.number.value_or(0);
        const auto rise = now - change.before.number.value_or(0);
        const Printed* printed = scene.words.printed(change.card);
        if (change.field == "seats.life") {
            const std::string lead =
                scene.words.player(change.player) + (rise < 0 ? " falls to " : " rises to ");
            if (!scene.story.empty() && scene.story.back().text.starts_with(lead)) scene.story.pop_back();
            scene.say(fmt::format("{}{} life", lead, now));
        } else if (change.field == "seats.drew_from_nothing") {
            scene.say(scene.words.player(change.player) + " has no card left to draw");
        } else if (change.field == "counters") {
            scene.say(fmt::format("{0} gets {1:+}/{1:+} in counters", scene.words.card(change.card), rise));
        } else if (change.field == "blocking") {
            tell_block(change.card, scene);
        } else if (change.field == "tapped" && scene.cause.card && scene.cause.card != change.card &&
                   printed != nullptr && !printed->types.contains(Type::land)) {
            scene.say(scene.words.card(change.card) + (now != 0 ? " is tapped" : " is untapped"));
        } else if (change.field == "held_by" && change.before.text != riffle::to_string(PlayerID{})) {
            if (const CardID card = scene.afterwards(change.card))
                scene.say(fmt::format("{} now controls {}",
                                      scene.words.player(scene.after.words.holder(card)),
                                      scene.words.bare(change.card)));
        }
    }

private:
    static std::string_view meaning(Keyword keyword) {
        switch (keyword) {
        case Keyword::flying: return "only creatures with flying or reach can block it";
        case Keyword::reach: return "it can block creatures with flying";
        case Keyword::haste: return "it can attack and tap in the turn that it arrives";
        case Keyword::vigilance: return "attacking does not tap it";
        case Keyword::trample: return "damage that its blockers cannot take goes to the player";
        case Keyword::first_strike: return "it deals its combat damage before others do";
        case Keyword::deathtouch: return "any damage from it kills a creature";
        case Keyword::lifelink: return "you gain as much life as it deals damage";
        case Keyword::defender: return "it cannot attack";
        case Keyword::hexproof: return "opponents cannot target it";
        case Keyword::flash: return "you can cast it whenever you could cast an instant";
        case Keyword::opener: return "if it began the stack, you gain 2 life as it resolves";
        case Keyword::riposte: return "if it was cast in response, you draw a card as it resolves";
        }
        return "";
    }

    template <class Enum>
    static std::vector<std::string> words_for(Flags<Enum> flags) {
        std::vector<std::string> words;
        for (const Enum flag : flags) words.push_back(front::spelled_out(riffle::enum_name(flag)));
        return words;
    }

    static void tell_block(CardID blocker, Scene& scene) {
        const Sight& sight = scene.after;
        const CardID card = scene.afterwards(blocker);
        if (const CardID attacker = card ? sight.game().marks(card).blocking.card : CardID{})
            scene.story.push_back(
                {front::Line::Kind::action,
                 fmt::format("{} blocks {} with", sight.words.player(sight.words.holder(card)),
                             sight.words.bare(attacker)),
                 sight.words.bare(card)});
    }

    static std::vector<std::string> notes_on(const Sight& sight, CardID card, const Traits& traits) {
        const Game& game = sight.game();
        const Marks& marks = game.marks(card);
        std::vector<std::string> notes = words_for(traits.keywords);
        if (marks.counters != 0) notes.push_back(fmt::format("counters {:+}", marks.counters));
        for (const CardID attached : game.attachments(card)) notes.push_back("with " + sight.name(attached));
        if (marks.damage > 0)
            notes.push_back(front::styled(Style::red, fmt::format("{} damage", marks.damage)));
        if (marks.tapped) notes.push_back(front::styled(Style::faint, "tapped"));
        if (!marks.tapped && !game.can_tap(card) && traits.controller == game.players.active())
            notes.push_back(front::styled(Style::faint, "just arrived"));
        if (marks.attacking)
            notes.push_back(front::styled(Style::yellow, "attacking ") + sight.words.player(marks.attacking));
        if (marks.blocking && game.contains(marks.blocking))
            notes.push_back(front::styled(Style::yellow, "blocking ") +
                            sight.words.bare(marks.blocking.card));
        return notes;
    }

    static std::string side(const Sight& sight, PlayerID player) {
        const Game& game = sight.game();
        if (!game.contains(player))
            return front::ruled(
                fmt::format("{}  life {}, out of the game", sight.seat(player), game.life(player)));
        std::string out =
            front::ruled(fmt::format("{}  life {}, hand {}, deck {}, graveyard {}", sight.seat(player),
                                     game.life(player), game.zone<Hand>(player).size(),
                                     game.zone<Deck>(player).size(), game.zone<Graveyard>(player).size()));
        std::string rows;
        std::vector<std::string> lands;
        for (const CardID card : game.zone<Battlefield>()) {
            const Traits traits = game.traits(card);
            if (traits.controller != player) continue;
            const bool creature = traits.types.contains(Type::creature);
            if (traits.types.contains(Type::land) && !creature && game.attachments(card).empty()) {
                lands.push_back(sight.name(card));
                continue;
            }
            const std::string size = creature ? fmt::format("{}/{}", traits.power, traits.toughness) : "";
            const std::string lead = fmt::format("  {} {}", front::padded(size, 6), sight.words.bare(card));
            const std::vector<std::string> notes = notes_on(sight, card, traits);
            rows += notes.empty() ? lead + '\n' : front::wrapped_list(front::padded(lead + "  ", 32), notes);
        }
        if (const Mana mana = game.available_mana(player); !lands.empty() || mana.total() > 0)
            out += front::wrapped(
                "  Lands  ",
                fmt::format("{}; mana left: {}",
                            lands.empty() ? "none" : front::joined(front::tallied(lands)),
                            front::styled(Style::strong, mana.total() > 0 ? to_text(mana) : "none")));
        return out + rows + hand(sight, player);
    }

    static std::string hand(const Sight& sight, PlayerID player) {
        std::vector<std::string> cards;
        for (const CardID card : sight.game().zone<Hand>(player))
            if (const Printed* printed = sight.words.printed(card))
                cards.push_back(sight.name(card) +
                                (printed->types.contains(Type::land)
                                     ? ""
                                     : front::styled(Style::faint, " (" + to_text(printed->cost) + ')')));
        std::sort(cards.begin(), cards.end());
        return cards.empty() ? ""
                             : front::wrapped_list(player == sight.view.viewer ? "  Hand   " : "  Holds  ",
                                                   front::tallied(cards));
    }
};

}  // namespace duel
