// How a game under the 1999 rules looks.

#include "creatures/classic/library.hpp"
#include "creatures/display_shared.hpp"

namespace creatures::classic {
namespace {

std::vector<std::string> ailments(Conditions conditions) {
    std::vector<std::string> words;
    if (conditions.status != Status::none) words.emplace_back(riffle::enum_name(conditions.status));
    if (conditions.poison > 0) words.emplace_back("poisoned");
    return words;
}

struct Display : SharedDisplay<Display, Game> {
    static std::string standing(const Game& game, PlayerID player) {
        return fmt::format("prizes {}", game.zone<Prizes>(player).size());
    }

    // The prizes are a zone, and are shown as one.
    static std::vector<riffle::Figure> figures(const Sight& /*sight*/, PlayerID /*player*/) { return {}; }

    static std::string other_ending(const Sight& sight, PlayerID winner, PlayerID loser) {
        return sight.game().zone<Prizes>(winner).empty()
                   ? ""
                   : sight.words.player(loser) + " has no card left to draw";
    }

    static std::string score(const Sight& sight) {
        return fmt::format("prizes left: {} {}, {} {}", sight.words.players[0],
                           sight.game().zone<Prizes>(PlayerID{0}).size(), sight.words.players[1],
                           sight.game().zone<Prizes>(PlayerID{1}).size());
    }

    static std::vector<std::string> notes_on(const Sight& sight, CardID card) {
        const Game& game = sight.game();
        std::vector<std::string> notes;
        const EnergyCount energy = game.energy_on(card);
        for (const Type type : riffle::enum_values<Type>)
            if (energy[type] > 0) notes.push_back(fmt::format("{} {}", energy[type], type));
        for (const CardID attached : game.attachments(card))
            if (game.place(attached).kind != Attached::energy) notes.push_back(sight.name(attached));
        for (const std::string& ailment : ailments(game.marks(card).conditions))
            notes.push_back(text::styled(Style::red, ailment));
        return notes;
    }

    static void attempts(const Sight& sight, Attempt attempt) {
        const Game& game = sight.game();
        const PlayerID player = sight.view.viewer;
        const bool setting_up = game.phase().is<SetUpPhase>();
        for (const CardID card : game.zone<Hand>(player)) {
            const CardFacts& facts = game.printed(card).facts;
            if (setting_up && game.active(player)) attempt(PlaceBenched{card});
            else if (setting_up) attempt(PlaceActive{card});
            else if (facts.is_basic_creature()) attempt(PlayBasic{card});
            else if (facts.supertype == Supertype::creature)
                attempt_evolving<Evolve>(game, player, card, attempt);
            else if (facts.supertype == Supertype::energy)
                for_each_creature(game, player, [&](CardID onto) { attempt(AttachEnergy{card, onto}); });
            else attempt_abilities<PlayTrainer>(game, card, Use::trainer, attempt);
        }
        if (setting_up) return attempt(Ready{});
        for_each_creature(game, player, [&](CardID card) {
            attempt_abilities<UsePower>(game, card, Use::power, attempt);
            if (card == game.active(player)) attempt_abilities<Attack>(game, card, Use::attack, attempt);
            else attempt(Retreat{card});
        });
        attempt(EndTurn{});
    }

    static decltype(riffle::Display<Game>::phrases) phrases() {
        return {
            [](PlaceActive move, const Words& words) -> Phrase { return place_active(move.card, words); },
            [](PlaceBenched move, const Words& words) -> Phrase { return bench(move.card, words); },
            [](Ready /*move*/, const Words& /*words*/) -> Phrase {
                return {"finish", "setting up"};
            },
            [](PlayBasic move, const Words& words) -> Phrase { return bench(move.card, words); },
            [](Evolve move, const Words& words) -> Phrase { return evolve(move.card, move.onto, words); },
            [](AttachEnergy move, const Words& words) -> Phrase {
                return {"attach", fmt::format("{} to {}", words.card(move.card), words.card(move.onto))};
            },
            [](Retreat move, const Words& words) -> Phrase { return retreat(move.card, words); },
            [](EndTurn /*move*/, const Words& /*words*/) -> Phrase {
                return {.verb = "end", .rest = "the turn", .last = true};
            },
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
                const std::string who = scene.words.player(moved.to.player);
                if (moved.to.is<Prizes>())
                    scene.list(who + " sets aside", scene.words.bare(moved.card), "as prizes");
                else if (moved.from.is<Prizes>() && moved.to.is<Hand>())
                    scene.list(who + " takes", scene.words.bare(moved.card), "from the prizes");
                else if (!moved.to.is<Played>() && !(moved.from.is<Played>() && moved.to.is<DiscardPile>()))
                    tell_moved(moved, scene);
            },
            [](const Damage& damage, Scene& scene) {
                scene.say(fmt::format("{} takes {} damage", scene.words.card(damage.card), damage.amount));
            },
            [](const Healed& healed, Scene& scene) {
                scene.say(fmt::format("{} heals {} damage", scene.words.card(healed.card), healed.amount));
            },
            [](const ConditionsChanged& changed, Scene& scene) {
                const std::string now = text::joined(ailments(changed.conditions), " and ");
                scene.say(scene.words.card(changed.card) + (now.empty() ? " recovers" : " is " + now));
            },
            [](const KnockOut& knock_out, Scene& scene) {
                scene.say(scene.words.card(knock_out.card) + text::styled(Style::red, " is knocked out"));
            },
            [](const TurnEnded& /*ended*/, Scene& scene) {
                bool blunted = false;
                for (const riffle::SeenEvent<Game>& event : scene.report.events) {
                    if (event.notice.is<riffle::Stacked>() && event.item && event.item->what.is<Attack>())
                        blunted = scene.words.ability(event.item->origin.ability).facts.damage > 0;
                    if (event.notice.is<Damage>() || event.notice.is<riffle::Fizzled>()) blunted = false;
                }
                if (blunted) scene.say("the attack does no damage");
            },
            [](const riffle::FieldChange& change, Scene& scene) {
                if (change.field == "tied" && change.after.number == 1)
                    scene.say("both have won, so sudden death decides");
            },
        };
    }
};

}  // namespace
}  // namespace creatures::classic

riffle::Program::Loaded creatures::classic_rules(CardPool loaded) {
    return std::make_unique<RuleSet<classic::Game, classic::Library>>(classic::Display::made(),
                                                                      std::move(loaded));
}
