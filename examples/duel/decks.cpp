#include "duel/library.hpp"

#include <initializer_list>
#include <utility>

namespace duel {

void Library::add_built_in_decks() {
    const auto deck = [&](const char* name, std::initializer_list<std::pair<int, const char*>> cards) {
        DeckList list{name, {}};
        for (const auto& [count, key] : cards) list.cards.push_back({count, cards_.at(key)});
        return list;
    };
    decks_ = {
        deck("flame",
             {{15, "Cinder Field"},   {2, "Kiln Rat"},      {2, "Ash Duelist"},      {2, "Bellows Imp"},
              {1, "Coal Slinger"},    {2, "Forge Captain"}, {2, "Slag Ox"},          {1, "Chimney Drake"},
              {1, "Pyre Keeper"},     {2, "Flick of Fire"}, {1, "Hot Retort"},       {1, "Forked Flare"},
              {1, "Rain of Cinders"}, {1, "Borrowed Fury"}, {1, "Shower of Sparks"}, {1, "Feed the Furnace"},
              {1, "Slow Fuse"},       {1, "Open Furnace"},  {1, "Tinder Axe"},       {1, "Ember Flask"}}),
        deck("tide", {{15, "Salt Flat"},     {2, "Harbour Gull"},     {1, "Sea Wall"},
                      {2, "Chart Reader"},   {2, "Eel in the Reeds"}, {2, "Pearl Warden"},
                      {1, "Ferry Thief"},    {2, "Trench Serpent"},   {2, "Drown Out"},
                      {1, "Undertow"},       {1, "Duck Under"},       {1, "Turn of the Tide"},
                      {1, "Upside Down"},    {1, "Toll of the Deep"}, {1, "Barnacle Curse"},
                      {1, "Siren's Chain"},  {1, "Still Waters"},     {1, "Pilot's Lens"},
                      {1, "Clockwork Tide"}, {1, "Kite Harness"}}),
        deck("grove", {{15, "Old Orchard"},
                       {2, "Moss Tender"},
                       {2, "Hedge Boar"},
                       {1, "Nettle Adder"},
                       {2, "Orchard Hart"},
                       {1, "Bramble Elder"},
                       {1, "Compost Beetle"},
                       {2, "Seed Mother"},
                       {2, "Walking Oak"},
                       {2, "Growth Spurt"},
                       {1, "Thick Bark"},
                       {1, "Reclaim"},
                       {1, "Scatter Seed"},
                       {1, "Stampede"},
                       {1, "Wake the Soil"},
                       {2, "Ivy Mantle"},
                       {1, "Second Spring"},
                       {1, "Harvest Moon"},
                       {1, "Blood Graft"}}),
    };
}

}  // namespace duel
