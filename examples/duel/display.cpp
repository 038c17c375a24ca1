// The words for moves and events.

#include "duel/display.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace duel {
namespace {

using riffle::Phrase;
using Scene = riffle::Scene<Game>;
using Wording = riffle::Wording<Game>;

std::string pass_note(const Sight& sight) {
    const Game& game = sight.game();
    if (!game.stack().items.empty())
        return ", and let " + sight.title(game.stack().items.back()) + " resolve";
    if (game.players.active() != sight.view.viewer) return "";
    if (game.phase().is<Upkeep>()) return ", on to your main phase";
    if (game.phase().is<FirstMain>()) return ", on to combat";
    return game.phase().is<SecondMain>() || game.phase().is<EndStep>() ? ", to end the turn" : "";
}

bool needs_attention(const Sight& sight) {
    const Game& game = sight.game();
    const Battlefield& all = game.zone<Battlefield>();
    const auto threatens = [&](CardID card) { return game.marks(card).attacking == sight.view.viewer; };
    return AtLeisure::filter(game, sight.view.viewer) ||
           (game.phase().is<AttackStep>() && std::any_of(all.begin(), all.end(), threatens));
}

void attempts(const Sight& sight, Display::Attempt attempt) {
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

Phrase phrase_play_land(PlayLand move, const Wording& words) {
    return {"play", words.bare(move.card)};
}

// [phrase]
Phrase phrase_cast(Cast move, const Wording& words) {
    const Printed* printed = words.printed(move.card);
    return {"cast", words.bare(move.card), printed != nullptr ? '(' + to_text(printed->cost) + ')' : ""};
}
// [/phrase]

Phrase phrase_activate(Activate move, const Wording& words) {
    return {"use", words.bare(move.card), '(' + words.ability(move.ability).text + ')'};
}

Phrase phrase_cycle(Cycle move, const Wording& words) {
    const Printed* printed = words.printed(move.card);
    return {"cycle", words.bare(move.card),
            printed != nullptr ? '(' + to_text(printed->cycling.value_or(Mana{})) + ')' : ""};
}

void tell_moved(const riffle::Moved<Game::Place>& moved, Scene& scene) {
    // Casting, entering and leaving have words of their own.
    const bool told = moved.from.is<Spells>() || moved.to.is<Spells>() || moved.to.is<Battlefield>() ||
                      (moved.from.in_play && !moved.to.in_play);
    const Printed* printed = scene.words.printed(moved.card);
    const bool enchants = moved.from.in_play && printed != nullptr && printed->types.contains(Type::aura);
    const bool cycled = moved.from.is<Hand>() && scene.report.action.is<Cycle>();
    if (!told && !enchants && !cycled) scene.tell_plainly(moved);
}

void tell_enters(const Enters& enters, Scene& scene) {
    if (enters.card != scene.cause.card && scene.cause.ability && !scene.report.action.is<PlayLand>())
        scene.list(scene.words.player(enters.player) + " gets", scene.words.bare(enters.card));
}

void tell_leaves(const Leaves& leaves, Scene& scene) {
    const Printed* printed = scene.words.printed(leaves.card);
    const bool dies = printed != nullptr && printed->types.contains(Type::creature);
    constexpr std::array fates{" goes to the graveyard", " is exiled", " returns to the hand",
                               " returns to the deck"};
    scene.say(scene.words.card(leaves.card) + (dies && leaves.to == Fate::graveyard
                                                   ? text::styled(Style::red, " dies")
                                                   : fates.at(static_cast<std::size_t>(leaves.to))));
}

// [tell]
void tell_damage(const Damage& damage, Scene& scene) {
    scene.say(fmt::format("{} deals {} damage to {}", scene.words.bare(damage.source.card), damage.amount,
                          damage.card ? scene.words.card(damage.card) : scene.words.player(damage.player)));
}
// [/tell]

void tell_attacks(const Attacks& attacks, Scene& scene) {
    scene.list_deed(fmt::format("{} attacks {} with", scene.words.player(scene.cause.player),
                                scene.words.player(attacks.player)),
                    scene.words.bare(attacks.card));
}

void tell_block(CardID blocker, Scene& scene) {
    const Sight& sight = scene.after;
    const CardID card = scene.afterwards(blocker);
    if (const CardID attacker = card ? sight.game().marks(card).blocking.card : CardID{})
        scene.list_deed(

            fmt::format("{} blocks {} with", sight.words.player(sight.words.holder(card)),
                        sight.words.bare(attacker)),
            sight.words.bare(card));
}

void tell_change(const riffle::FieldChange& change, Scene& scene) {
    const auto now = change.after.number.value_or(0);
    const auto rise = now - change.before.number.value_or(0);
    const Printed* printed = scene.words.printed(change.card);
    if (change.field == "seats.life") {
        const std::string lead = scene.words.player(change.player) + (rise < 0 ? " falls to " : " rises to ");
        scene.update(lead, fmt::format("{} life", now));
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
            scene.say(fmt::format("{} now controls {}", scene.words.player(scene.after.words.holder(card)),
                                  scene.words.bare(change.card)));
    }
}

}  // namespace

// [display]
Display display() {
    return Display{.board = board,
                   .score = score,
                   .card_text = card_text,
                   .pass_note = pass_note,
                   .needs_attention = needs_attention,
                   .attempts = attempts,
                   .phrases = {phrase_play_land, phrase_cast, phrase_activate, phrase_cycle},
                   .tells = {tell_moved, tell_enters, tell_leaves, tell_damage, tell_attacks, tell_change},
                   .tell_other_events = false,
                   .face = face,
                   .figures = figures};
}
// [/display]

}  // namespace duel
