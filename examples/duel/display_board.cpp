// The board and the cards.

#include "duel/display.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace duel {
namespace {

std::string_view meaning(Keyword keyword) {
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
std::vector<std::string> words_for(Flags<Enum> flags) {
    std::vector<std::string> words;
    for (const Enum flag : flags) words.push_back(text::spelled_out(riffle::enum_name(flag)));
    return words;
}

std::vector<std::string> notes_on(const Sight& sight, CardID card, const Traits& traits) {
    const Game& game = sight.game();
    const Marks& marks = game.marks(card);
    std::vector<std::string> notes = words_for(traits.keywords);
    if (marks.counters != 0) notes.push_back(fmt::format("counters {:+}", marks.counters));
    for (const CardID attached : game.attachments(card)) notes.push_back("with " + sight.name(attached));
    if (marks.damage > 0) notes.push_back(text::styled(Style::red, fmt::format("{} damage", marks.damage)));
    if (marks.tapped) notes.push_back(text::styled(Style::faint, "tapped"));
    if (!marks.tapped && !game.can_tap(card) && traits.controller == game.players.active())
        notes.push_back(text::styled(Style::faint, "just arrived"));
    if (marks.attacking)
        notes.push_back(text::styled(Style::yellow, "attacking ") + sight.words.player(marks.attacking));
    if (marks.blocking && game.contains(marks.blocking))
        notes.push_back(text::styled(Style::yellow, "blocking ") + sight.words.bare(marks.blocking.card));
    return notes;
}

std::string hand(const Sight& sight, PlayerID player) {
    std::vector<std::string> cards;
    for (const CardID card : sight.game().zone<Hand>(player))
        if (const Printed* printed = sight.words.printed(card))
            cards.push_back(sight.name(card) +
                            (printed->types.contains(Type::land)
                                 ? ""
                                 : text::styled(Style::faint, " (" + to_text(printed->cost) + ')')));
    std::sort(cards.begin(), cards.end());
    return cards.empty() ? ""
                         : text::wrapped_list(player == sight.view.viewer ? "  Hand   " : "  Holds  ",
                                              text::tallied(cards));
}

std::string side(const Sight& sight, PlayerID player) {
    const Game& game = sight.game();
    if (!game.contains(player))
        return text::ruled(
            fmt::format("{}  life {}, out of the game", sight.seat(player), game.life(player)));
    std::string out = text::ruled(fmt::format(
        "{}  life {}, hand {}, deck {}, graveyard {}", sight.seat(player), game.life(player),
        game.zone<Hand>(player).size(), game.zone<Deck>(player).size(), game.zone<Graveyard>(player).size()));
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
        const std::string lead = fmt::format("  {} {}", text::padded(size, 6), sight.words.bare(card));
        const std::vector<std::string> notes = notes_on(sight, card, traits);
        rows += notes.empty() ? lead + '\n' : text::wrapped_list(text::padded(lead + "  ", 32), notes);
    }
    if (const Mana mana = game.available_mana(player); !lands.empty() || mana.total() > 0)
        out += text::wrapped(
            "  Lands  ",
            fmt::format("{}; mana left: {}", lands.empty() ? "none" : text::joined(text::tallied(lands)),
                        text::styled(Style::strong, mana.total() > 0 ? to_text(mana) : "none")));
    return out + rows + hand(sight, player);
}

}  // namespace

std::string board(const Sight& sight) {
    const Game& game = sight.game();
    std::string out;
    for (const PlayerID player : sight.seating()) out += side(sight, player);
    const std::string_view phase = game.phase().name();
    return out + sight.stack() +
           text::ruled(
               fmt::format("{}, {} {}", sight.turn(), phase, phase.ends_with("main") ? "phase" : "step"));
}

std::string score(const Sight& sight) {
    std::vector<std::string> lives;
    for (const PlayerID player : sight.game().players.remaining())
        lives.push_back(fmt::format("{} {}", sight.words.players[player.index()], sight.game().life(player)));
    return "life: " + text::joined(lives);
}

void face(const Sight& sight, CardID card, riffle::CardFace& face) {
    const Game& game = sight.game();
    const Traits traits = game.traits(card);
    const bool is_land = traits.types.contains(Type::land);
    const bool in_play = game.place(card).in_play;
    face.cost = is_land ? "" : to_text(game.printed(card).cost);
    face.kind = text::joined(words_for(traits.types), " ");
    face.text = rules_text(game.catalog(), game.card(card).definition);
    if (face.text.starts_with('[')) face.text.erase(0, face.text.find(']') + 2);  // Keywords are marks here.
    std::erase_if(face.figures, [&](const riffle::Figure& figure) {
        return figure.name == "ward" || !traits.types.contains(Type::creature);
    });
    face.marks = in_play ? notes_on(sight, card, traits) : words_for(traits.keywords);
    std::erase_if(face.marks, [](const std::string& mark) { return mark.starts_with("with "); });
    if (in_play && is_land) face.row = "lands";
    face.turned = game.marks(card).tapped;
}

std::vector<riffle::Figure> figures(const Sight& sight, PlayerID player) {
    if (!player) return {};
    const Mana mana = sight.game().available_mana(player);
    return {{"life", std::to_string(sight.game().life(player))},
            {"mana", mana.total() > 0 ? to_text(mana) : "0"}};
}

std::string card_text(const riffle::Catalog<Game>& catalog, DefinitionID card) {
    const Printed& printed = catalog[card].printed;
    std::string facts = text::joined(words_for(printed.types), " ");
    if (printed.types.contains(Type::creature))
        facts = fmt::format("{}/{} {}", printed.power, printed.toughness, facts);
    if (!printed.types.contains(Type::land)) facts += ", for " + to_text(printed.cost);
    std::string rules = rules_text(catalog, card);
    std::replace(rules.begin(), rules.end(), '_', ' ');
    std::string out = fmt::format("{} ({})\n{}", text::styled(Style::strong, catalog[card].name), facts,
                                  rules.empty() ? "" : text::wrapped("  ", rules));
    for (const Keyword keyword : printed.keywords)
        out += text::wrapped(
            "  ",
            text::styled(Style::faint, fmt::format("({}: {}.)", text::spelled_out(riffle::enum_name(keyword)),
                                                   meaning(keyword))));
    return out;
}

}  // namespace duel
