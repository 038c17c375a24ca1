#include "lanes/cards.hpp"

#include <riffle/sheets.hpp>

#include <algorithm>

namespace lanes {

namespace {

using namespace riffle::effects;
using Context = riffle::Context<Game>;
using Words = riffle::Words<Game>;
using Row = riffle::Sheets<Game>::Row;

// A step that changes each of the selected cards that is a creature in play.
auto with_creatures(const Words::Cards& which, auto change) {
    return [=](Context& context) {
        for (const CardID card : context.cards(which))
            if (context.game.place(card).in_play) change(context, card);
    };
}

// [words]
void add_words(Words& words) {
    using Cards = Words::Cards;
    using Amount = Words::Amount;

    words.add("target", "the target", event_party(&Used::on_creature) | event_party(&Used::on_player));
    words.add("damage", "deal {1} damage to {0}", [](Words::Parties victims, Amount amount) {
        return [=](Context& context) {
            const int dealt = context.number(amount);
            for (const CardID card : context.cards(victims)) context.game.damage(card, dealt);
            for (const PlayerID player : context.players(victims)) context.game.damage(player, dealt);
        };
    });
    // [/words]
    words.add("heal", "{0} gain{0:s} {1} health", [](Words::Players who, Amount amount) {
        return [=](Context& context) {
            for (const PlayerID player : context.players(who))
                context.game.heal(player, context.number(amount));
        };
    });
    words.add("boost", "give {0} {1:+}/{2:+}", [](Cards which, Words::Number attack, Words::Number defense) {
        return with_creatures(which, [=](Context& context, CardID card) {
            context.game.boost(card, context.number(attack), context.number(defense));
        });
    });
    words.add("weaken", "lower the attack of {0} by {1}", [](Cards which, Amount attack) {
        return with_creatures(which, [=](Context& context, CardID card) {
            context.game.boost(card, context.number(-attack), 0);
        });
    });
    words.add("give", "give {0} {1}", [](Cards which, Flags<Keyword> keywords) {
        return with_creatures(which, [=](Context& context, CardID card) {
            context.game.change(card).gained |= keywords;
            context.game.change(card).lost -= keywords;
        });
    });
    words.add("strip", "take {1} from {0}", [](Cards which, Flags<Keyword> keywords) {
        return with_creatures(
            which, [=](Context& context, CardID card) { context.game.change(card).lost |= keywords; });
    });
    words.add("draw_next_turn", "draw {0} more card{0:s} next turn", [](Amount more) {
        return [=](Context& context) {
            int& extra = context.game.seats[context.you()].extra_draws;
            extra = sum(extra, std::max(0, context.number(more)));
        };
    });
    words.rephrase("on_summon", "when you summon {0}, {1}");
    words.rephrase("on_use", "when you use {0}, {1}");
}

// [build]
// An item's steps are taken when it is used. Nothing in Lanes is activated.
void build(riffle::CardBuilder<Game>& card, const Row& row) {
    const Printed& printed = row.printed;
    const bool creature = printed.type == Type::creature;
    riffle::expects(!creature || printed.defense > 0,
                    "a creature needs a defense, and an item needs its type");
    riffle::expects(creature || (printed.attack == 0 && printed.defense == 0 && printed.keywords.empty()),
                    "an item has no attack, defense or keywords. Write boost(target, 1, 1) or the like");
    for (const auto& ability : row.abilities) {
        if (ability.kind != riffle::AbilityKind::activated) card.ability(ability.steps);
        else if (creature) riffle::fail("nothing says when this happens. Begin with on_summon(itself):");
        else card.ability(when<Used>(itself), ability.steps);
    }
}
// [/build]

constexpr riffle::Slot<riffle::DefinitionID> offer{"offer"};

// The draft's 60 cards are picked only as they are first shown, so the game holds no secret about the rest.
void show_three(Context& context) {
    Game& game = context.game;
    auto& shown = game.drafted_from;
    const std::size_t known = shown.size();
    const std::size_t pool = std::min(draft_size, game.catalog().size());
    riffle::FixedVector<std::size_t, 3> places;
    context.forget(offer);
    while (places.size() < 3) {
        const std::size_t place = game.random.below(pool);
        if (std::find(places.begin(), places.end(), place) != places.end()) continue;
        places.push_back(place);
        for (const std::size_t wanted = shown.size() + (place < known ? 0 : 1); shown.size() < wanted;) {
            const riffle::DefinitionID fresh{game.random.below(game.catalog().size())};
            if (std::find(shown.begin(), shown.end(), fresh) == shown.end()) shown.push_back(fresh);
        }
        context.remember(offer, place < known ? shown[place] : shown.back());
    }
}

void end_draft(Context& context) {
    context.game.drafted_from.clear();
    context.game.start();
}

void add_draft(riffle::CardManager<EventManager>& cards) {
    cards.procedure(Procedure::draft,
                    repeat(deck_size, &show_three,
                           choose(offer).by_each(each_player).secretly().asking("Take a card"),
                           for_each(each_player, create_cards<Deck>(each, picked_by(chosen, each)))),
                    &end_draft);
}

}  // namespace

// [sheets]
riffle::Sheets<Game> sheets() {
    return {.words = add_words, .build = build, .prepare = add_draft, .convert = convert_card_list};
}
// [/sheets]

}  // namespace lanes
