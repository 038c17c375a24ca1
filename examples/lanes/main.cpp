#include "lanes/cards.hpp"
#include "lanes/display.hpp"

#include <riffle/terminal.hpp>

riffle::Program riffle::program() {
    using namespace lanes;
    const Playable<Game> game{
        .name = "lanes",
        .summary = "Legends of Code and Magic 1.2: creatures in two lanes, and items.",
        .cards = sheets(),
        .decks =
            {{"dawn",
              "3 Tin Sentry\n3 Hill Runner\n3 Field Medic\n3 Gate Tortoise\n3 Lantern Scout\n3 Ridge Ram\n"
              "2 Sun Lancer\n2 Quarry Giant\n2 Whetstone\n2 Glass Charm\n2 Slingshot\n2 Spring Water"},
             {"dusk", "3 Cellar Rat\n3 Ink Viper\n3 Night Moth\n3 Bog Leech\n3 Grave Digger\n3 Fog Hound\n"
                      "2 Moon Stalker\n2 Old Wyrm\n2 Second Wind\n2 Rust Spell\n2 Hush\n2 Falling Star"}},
        .deck_size = {deck_size, deck_size},
        .display = display()};
    // [rule-sets]
    Playable<Game> draft = game;
    draft.brings_decks = false;
    Program program = with_rule_sets({{"constructed", game}, {"draft", draft}});
    // [/rule-sets]
    program.commands = {{"verify", "Replay the referee's games, and check each move", "TRACES",
                         [](const std::string& traces, const Program::Source& source) {
                             return verify(traces, sheets().load(read_card_files(source.cards)));
                         }}};
    return program;
}
