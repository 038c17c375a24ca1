#pragma once

// The library's words that name a zone, a phase or a filter.

#include <riffle/sheets/detail/common_words.hpp>

namespace riffle::detail::sheets {

template <class List>
inline constexpr auto names_in = []<class... Ts>(TypeList<Ts...>) {
    return std::array<std::string_view, sizeof...(Ts)>{type_name<Ts>()...};
}(List{});

template <class Game>
struct ZoneWords : Vocabulary<Game> {
    using Base = Vocabulary<Game>;
    using typename Base::Amount, typename Base::AnySlot, typename Base::Cards, typename Base::Definitions,
        typename Base::Number, typename Base::Players, typename Base::Steps;
    using Filter = CardFilter<Game>;
    using Filters = std::vector<Filter>;

    template <class Z>
    static constexpr bool can_shuffle = requires(Z& zone, Random& random) { zone.shuffle(random); };

    static constexpr Wanted one_zone{.kind = "zone", .names = names_in<typename Game::Zones>};
    static constexpr Wanted some_zones{.kind = "zone", .names = names_in<typename Game::Zones>, .many = true};
    static constexpr Wanted some_phases{
        .kind = "phase", .names = names_in<typename Game::Phases>, .many = true};

    // clang-format off
    template <class Z>
    static void add_zone(Words<Game>& words) {
        using namespace effects;
        using Zone = std::type_identity<Z>;
        using Who = OrYou<Game>;
        words.add("move_to", "put {1} into the {0}", [](Zone, Cards which) { return move_to<Z>(which); });
        words.add("move_to", "put {1} into {2:'s} {0}", [](Zone, Cards which, Players whose) { return move_to<Z>(which, whose); });
        words.add("move_to", "put {1} into {2:'s} {0}, at place {3}", [](Zone, Cards which, Players whose, Number at) { return move_to<Z>(which, whose, at); });
        words.add("follow_to", "", [](Zone, AnySlot slot) { return follow_to<Z>(slot); });
        words.add("gain_cards", "{1} gain{1:s} {2}, into the {0}", [](Zone, Who who, Cards which) { return gain_cards<Z>(who.players, which); });
        words.add("create_tokens", "{1} get{1:s} {3} {2} token{3:s} in the {0}",
                  [](Zone, Who who, DefinitionID token, Amount many) { return create_tokens<Z>(who.players, token, many); });
        words.add("create_cards", "{1} get{1:s} a new card of {2} in the {0}",
                  [](Zone, Who who, Definitions kinds) { return create_cards<Z>(who.players, kinds); });
        words.add("discover", "pick one of {2} at random from {1}, for your {0}",
                  [](Zone, Definitions kinds, Amount many) { return discover<Z>(kinds, many); });
        if constexpr (can_shuffle<Z>)
            words.add("shuffle", "shuffle {1:'s} {0}", [](Zone, Who who) { return shuffle<Z>(who.players); });
        if constexpr (ArrayZone<Z>) {
            words.add("top_of", "the top {2} card{2:s} of {1:'s} {0}", [](Zone, Who whose, Amount many) { return top_of<Z>(whose.players, many); });
        }
        if constexpr (ArrayZone<Z> && InfiniteZone<Z>)
            words.add("rearrange", "put the top {2} card{2:s} of {1:'s} {0} in any order",
                      [](Zone, Who whose, Amount many) { return rearrange<Z>(whose.players, many); });
    }

    static void add(Words<Game>& words) {
        using namespace effects;
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) { add_zone<Z>(words); });
        words.add("during", "during the {0} phase", &in_phases);
        words.add("from", "while this is in the {0}", &from_zones);
        words.add("search", "search your {0} for {3} card{3:s} {2} to put into your {1}", &search_zone);
        words.add("search", "search your {0} for {3} card{3:s} {2} to put into your {1}", &search_where);

        words.add("CardIn", "in the {0}", [](Raw<some_zones> zones) { return card_in(zones.values, false); });
        words.add("OpponentsCardIn", "in an opponent's {0}", [](Raw<some_zones> zones) { return card_in(zones.values, true); });
        words.add("not", "not {0}", [](Filter filter) {
            return Filter{"Not(" + filter.spelling + ')',
                          [filter](const Game& game, PlayerID player, CardID card) { return !filter.passes(game, player, card); },
                          {}, filter.seen};
        });
        words.template add_filter<CardInPlay>("in play");
        words.template add_filter<Yours>("of yours");
        words.template add_filter<NotNewThisTurn>("that did not arrive this turn");

        const auto picking = [](const Filters& filters, OrYou<Game> whose) { return Base::template as<Cards>(cards_passing(filters, whose)); };
        Base::template add_as<kind::cards>(words, "cards", "{1:'s} cards {0}", &cards_passing);
        words.add("choose", "choose from {2:'s} cards {0} {1}",
                  [=](Filter first, Filters more, OrYou<Game> whose) { return choose(picking(with_first(first, more), whose)); });
        words.add("target", "aim among {2:'s} cards {0} {1}",
                  [=](Filter first, Filters more, OrYou<Game> whose) { return target(picking(with_first(first, more), whose)); });
        Base::template add_as<kind::predicate>(words, "is", "{0}", &card_is);
        Base::template add_as<kind::condition>(words, "about", "a card {0}", [](const Filters& filters) {
            return typed(word("about: condition", any(subject_passing(filters))), filters);
        });
        Base::template add_as<kind::condition>(words, "about_another", "another card {0}", [](const Filters& filters) {
            return typed(word("about_another: condition", any(subject_passing(filters).except(itself))), filters);
        });
    }
    // clang-format on

private:
    // What the words that take any zone need of each.
    struct ZoneFacts {
        Seen seen;
        std::uint32_t bit;
        bool (*holds)(const Game&, PlayerID, CardID);
        void (*each)(const Game&, PlayerID, FunctionRef<void(CardID)>);
        bool shared;
        Steps (*take_chosen)();
        Steps (*shuffle)();
    };

    template <class Z>
    static ZoneFacts facts_of() {
        return {Z::seen,
                Game::Place::template in<Z>({}).riffle_bit(),
                &CardIn<Z>::template filter<Game>,
                [](const Game& game, PlayerID player, FunctionRef<void(CardID)> visitor) {
                    CardIn<Z>::candidates(game, player)(visitor);
                },
                is_shared<Z>,
                [] {
                    return Steps{effects::move_to<Z>(Base::template as<Cards>(effects::chosen),
                                                     Base::template as<Players>(effects::you))};
                },
                [] {
                    if constexpr (can_shuffle<Z>)
                        return Steps{effects::shuffle<Z>(Base::template as<Players>(effects::you))};
                    else return Steps{};
                }};
    }

    static ZoneFacts zone_at(std::size_t index) {
        return [&]<class... Zs>(TypeList<Zs...>) {
            return std::array{facts_of<Zs>()...}[index];
        }(typename Game::Zones{});
    }

    static std::vector<std::size_t> indices_of(Values given, Names names) {
        std::vector<std::size_t> found;
        for (const Value& value : given)
            for (const std::string& name : value.names)
                if (const std::size_t index = *find_name(name, names);
                    std::find(found.begin(), found.end(), index) == found.end())
                    found.push_back(index);
        return found;
    }

    static Value in_phases(Raw<some_phases> phases) {
        Node clause{"during", Op::during};
        for (const std::size_t index : indices_of(phases.values, some_phases.names)) {
            clause.types.push_back(as_one_word(some_phases.names[index]));
            clause.number |= static_cast<std::int64_t>(std::uint64_t{1} << index);
        }
        return value_of(std::move(clause), kind::steps);
    }

    static Value from_zones(Raw<some_zones> zones) {
        Node clause{"from", Op::from};
        for (const std::size_t index : indices_of(zones.values, some_zones.names)) {
            clause.types.emplace_back(some_zones.names[index]);
            clause.number |= zone_at(index).bit;
            clause.zones_seen = (std::max)(clause.zones_seen, zone_at(index).seen);
        }
        return value_of(std::move(clause), kind::steps);
    }

    static Filter card_in(Values given, bool of_opponents) {
        std::vector<ZoneFacts> zones;
        Filter filter{of_opponents ? "OpponentsCardIn(" : "CardIn(", {}};
        for (const std::size_t index : indices_of(given, some_zones.names)) {
            filter.spelling.append(zones.empty() ? "" : ", ") += some_zones.names[index];
            filter.seen = (std::max)(filter.seen, zones.emplace_back(zone_at(index)).seen);
            if (of_opponents && zones.back().shared)
                throw Slip{"a shared zone is nobody's. Write CardIn(zone), Not(Yours)"};
        }
        filter.spelling += ')';
        filter.shared =
            std::all_of(zones.begin(), zones.end(), [](const ZoneFacts& zone) { return zone.shared; });
        const auto holders = [=](const Game& game, PlayerID player) {
            return of_opponents ? game.opponents_of(player) : PlayerSet{player};
        };
        filter.passes = [=](const Game& game, PlayerID player, CardID card) {
            for (const PlayerID holder : holders(game, player))
                for (const ZoneFacts& zone : zones)
                    if (zone.holds(game, holder, card)) return true;
            return false;
        };
        filter.candidates = [=](const Game& game, PlayerID player, FunctionRef<void(CardID)> visitor) {
            for (const PlayerID holder : holders(game, player))
                for (const ZoneFacts& zone : zones) zone.each(game, holder, visitor);
        };
        return filter;
    }

    static Filters with_first(const Filter& first, Filters more) {
        more.insert(more.begin(), first);
        return more;
    }

    static bool passes_all(const Filters& filters, const Game& game, PlayerID player, CardID card) {
        return std::all_of(filters.begin(), filters.end(),
                           [&](const Filter& one) { return one.passes(game, player, card); });
    }

    static Value typed(const auto& word, const Filters& filters, std::vector<std::string> types = {}) {
        Seen seen = Seen::by_everyone;
        for (const Filter& filter : filters) {
            types.push_back(filter.spelling);
            seen = (std::max)(seen, filter.seen);
        }
        return with_types(Eraser<Game>::erase(word), std::move(types), seen);
    }

    static Value cards_passing(const Filters& filters, OrYou<Game> whose) {
        const auto find = [filters](const Situation<Game>& situation, auto& visitor,
                                    const Players& players) -> void {
            const auto source = std::find_if(filters.begin(), filters.end(),
                                             [](const Filter& one) { return one.candidates != nullptr; });
            detail::gather<PlayerID>(situation, visitor, players, [&](PlayerID player, auto& give) {
                const auto test = [&](CardID card) {
                    if (passes_all(filters, situation.game, player, card)) give(card);
                };
                if (source != filters.end()) source->candidates(situation.game, player, test);
                else situation.game.template every<CardID>()(test);
            });
        };
        return typed(Selector{word("cards(players): cards", find, whose.players)}, filters);
    }

    static Value card_is(const Filters& filters) {
        return typed(word("is: predicate",
                          [filters](const Situation<Game>& situation, CardID card) {
                              return passes_all(filters, situation.game, situation.you(), card);
                          }),
                     filters);
    }

    static auto subject_passing(const Filters& filters) {
        return effects::that_card.where(Base::template as<ErasedPredicate<Game>>(card_is(filters)));
    }

    static Value search_zone(Raw<one_zone> source, Raw<one_zone> destination, const Filters& filters,
                             Number how_many) {
        const Steps meaning =
            search_among(source, destination, cards_in(source, filters), how_many, !filters.empty());
        return typed(word("search(number)", meaning, how_many), filters,
                     {name_of(source), name_of(destination)});
    }

    static Value search_where(Raw<one_zone> source, Raw<one_zone> destination, ErasedPredicate<Game> wanted,
                              Number how_many) {
        const auto options = Base::template as<Cards>(cards_in(source, {}).where(wanted));
        return typed(word("search(predicate, number)",
                          search_among(source, destination, options, how_many, true), wanted, how_many),
                     {}, {name_of(source), name_of(destination)});
    }

    static Steps search_among(Raw<one_zone> source, Raw<one_zone> destination, const Cards& options,
                              const Number& how_many, bool filtered) {
        const Cards all = cards_in(source, {});
        const Steps take = zone_at(index_of(destination)).take_chosen();
        const Steps mix = zone_at(index_of(source)).shuffle();
        if (filtered) return searching<true>(all, options, how_many, take, mix);
        return searching<false>(all, options, how_many, take, mix);
    }

    static std::size_t index_of(Raw<one_zone> zone) { return indices_of(zone.values, one_zone.names)[0]; }
    static std::string name_of(Raw<one_zone> zone) { return std::string{one_zone.names[index_of(zone)]}; }

    static Cards cards_in(Raw<one_zone> zone, const Filters& filters) {
        return Base::template as<Cards>(
            cards_passing(with_first(card_in(zone.values, false), filters), argument<Game, OrYou<Game>>({})));
    }
};

}  // namespace riffle::detail::sheets
