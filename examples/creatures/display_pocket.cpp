// How a game under the Pocket rules looks.

#include "creatures/display_shared.hpp"
#include "creatures/pocket/library.hpp"

namespace creatures::pocket {
namespace {

struct Display : SharedDisplay<Display, Game> {
    static std::string standing(const Game& game, PlayerID player) {
        return fmt::format("points {} of {}", int{game.points[player]}, points_to_win);
    }

    static std::vector<riffle::Figure> figures(const Sight& sight, PlayerID player) {
        const Game& game = sight.game();
        if (!player) return {};
        std::vector<riffle::Figure> all{
            {"points", fmt::format("{} of {}", int{game.points[player]}, points_to_win)}};
        if (game.turn.has_energy && game.players.active() == player) all.push_back({"energy to attach"});
        return all;
    }

    static std::string score(const Sight& sight) {
        return fmt::format("points: {} {}, {} {}", sight.words.players[0],
                           int{sight.game().points[PlayerID{0}]}, sight.words.players[1],
                           int{sight.game().points[PlayerID{1}]});
    }

    static std::vector<std::string> notes_on(const Sight& sight, CardID card) {
        const Marks& marks = sight.game().marks(card);
        std::vector<std::string> notes;
        if (marks.energy > 0) notes.push_back(fmt::format("{} energy", int{marks.energy}));
        if (marks.conditions) notes.push_back(text::styled(Style::red, "poisoned"));
        return notes;
    }

    static void attempts(const Sight& sight, Attempt attempt) {
        const Game& game = sight.game();
        const PlayerID player = sight.view.viewer;
        const CardID active = active_creature(game, player);
        std::uint8_t slot = 0;
        while (slot + 1U < Bench::capacity && game.zone<Bench>(player)[slot]) ++slot;
        for (const CardID card : game.zone<Hand>(player)) {
            if (!active) attempt(PlaceActive{card});
            else if (game.printed(card).stage == Stage::basic) attempt(PlayBasic{card, slot});
            else if (game.printed(card).evolves_from != 0)
                attempt_evolving<Evolve>(game, player, card, attempt);
            else attempt_abilities<PlayTrainer>(game, card, Use::trainer, attempt);
        }
        if (game.phase().is<SetUpPhase>()) return attempt(Ready{});
        for_each_creature(game, player, [&](CardID card) {
            attempt(AttachEnergy{card});
            attempt_abilities<UsePower>(game, card, Use::power, attempt);
            if (card == active) attempt_abilities<Attack>(game, card, Use::attack, attempt);
            else attempt(Retreat{card});
        });
        attempt(EndTurn{});
    }

    static decltype(riffle::Display<Game>::phrases) phrases() {
        return {
            [](PlaceActive move, const Words& words) -> Phrase { return place_active(move.card, words); },
            [](Ready /*move*/, const Words& /*words*/) -> Phrase {
                return {"finish", "setting up"};
            },
            [](Draw /*move*/, const Words& /*words*/) -> Phrase {
                return {.verb = "draw", .rest = "a card", .untold = true};
            },
            [](EndTurn /*move*/, const Words& /*words*/) -> Phrase {
                return {.verb = "end", .rest = "the turn", .last = true};
            },
            // The slots of the Bench are all alike, so a person is not asked for one.
            [](PlayBasic move, const Words& words) -> Phrase { return bench(move.card, words); },
            [](Evolve move, const Words& words) -> Phrase { return evolve(move.card, move.onto, words); },
            [](AttachEnergy move, const Words& words) -> Phrase {
                return {"attach", "energy to " + words.card(move.card)};
            },
            [](Retreat move, const Words& words) -> Phrase { return retreat(move.card, words); },
            [](PlayTrainer move, const Words& words) -> Phrase {
                return {"play", words.card(move.card)};
            },
            [](UsePower move, const Words& words) -> Phrase { return use_power(move, words); },
            [](Attack move, const Words& words) -> Phrase { return attack(move, words); },
        };
    }

    static decltype(riffle::Display<Game>::tells) tells() {
        return {
            [](const Moved& moved, Scene& scene) {
                const bool is_played = moved.from.is<Hand>() && moved.to.is<DiscardPile>();
                if (!is_played) tell_moved(moved, scene);
            },
            [](const Damage& damage, Scene& scene) {
                scene.say(fmt::format("{} takes {} damage", scene.words.card(damage.card), damage.amount));
            },
            [](const KnockOut& knock_out, Scene& scene) {
                scene.say(scene.words.card(knock_out.card) + text::styled(Style::red, " is knocked out"));
            },
            [](const riffle::FieldChange& change, Scene& scene) {
                const auto rise = change.after.number.value_or(0) - change.before.number.value_or(0);
                if (change.field == "damage" && rise < 0)
                    scene.say(fmt::format("{} heals {} damage", scene.words.card(change.card), -rise));
                else if (change.field == "conditions")
                    scene.say(scene.words.card(change.card) + (rise > 0 ? " is poisoned" : " recovers"));
                else if (change.field == "points")
                    scene.say(fmt::format("{} scores {}", scene.words.player(change.player),
                                          text::counted(rise, "point")));
            },
        };
    }
};

}  // namespace
}  // namespace creatures::pocket

riffle::Program::Loaded creatures::pocket_rules(CardPool loaded) {
    return std::make_unique<RuleSet<pocket::Game, pocket::Library>>(pocket::Display::made(),
                                                                    std::move(loaded));
}
