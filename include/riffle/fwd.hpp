#pragma once

// The names of Riffle's main types, for a header that only declares functions on them.

#include <concepts>
#include <cstdint>

namespace riffle {

template <class Tag, std::unsigned_integral Number>
struct ID;

namespace detail::tag {
struct Player;
struct Card;
struct Definition;
struct Ability;
struct Item;
struct Time;
}  // namespace detail::tag

using PlayerID = ID<detail::tag::Player, std::uint8_t>;
using CardID = ID<detail::tag::Card, std::uint16_t>;
using DefinitionID = ID<detail::tag::Definition, std::uint16_t>;
using AbilityID = ID<detail::tag::Ability, std::uint16_t>;
using ItemID = ID<detail::tag::Item, std::uint32_t>;
using Timestamp = ID<detail::tag::Time, std::uint32_t>;

struct CardRef;
class PlayerSet;
class Random;
class Refusal;
struct Outcome;
struct Question;
struct Batch;
struct Totals;

template <class Game>
struct Situation;
template <class Game>
struct Context;
template <class Game>
struct Ability;
template <class Game>
class Effect;

template <class Game>
struct Definition;
template <class Game>
class Catalog;
template <class Game>
class CardBuilder;
template <class EventManager>
class CardManager;

template <class Game>
struct Move;
template <class Game>
class Match;
template <class Game>
class History;
template <class Game>
struct Record;
template <class Game>
struct View;
template <class Game>
class Knowledge;
template <class Game>
struct Report;
template <class Game>
class Reporter;
template <class Game, class Played = Match<Game>>
class Host;

template <class Game>
class Seat;
template <class Game>
class AnyBot;
template <class Game>
class MctsBot;

}  // namespace riffle
