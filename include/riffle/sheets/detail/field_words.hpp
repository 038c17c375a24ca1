#pragma once

// The library's words that name an event, a stat or a field.

#include <riffle/sheets/detail/common_words.hpp>
#include <riffle/text/layout.hpp>

namespace riffle::detail::sheets {

inline constexpr Wanted a_field{"field"};
inline constexpr Wanted an_operand{
    .kind = "operand", .in_words = "a number that is written out, or names", .fits = [](const Value& value) {
        return value.verb.empty() && (value.number || !value.names.empty());
    }};

template <class T>
concept WholeNumber = std::integral<T> && !std::same_as<T, bool>;

template <class T>
concept Constant = std::integral<T> || NamedEnum<T> || is_flags<T> || std::same_as<T, DefinitionID>;

template <class Owner>
inline constexpr auto field_names = [] {
    std::array<std::string_view, InputsOf<Owner>::size> names{};
    std::size_t count = 0;
    for_each_member<Owner>([&](std::string_view name, auto) { names[count++] = name; });
    return names;
}();

template <class Game, class V>
struct Parameter<Game, StatOperation<V>> {
    static constexpr WantedIn<Game> wanted{"operation", "an operation such as mul(2)", operation_kind};

    static StatOperation<V> from(Values given) {
        Value operand = given[0];
        const std::string verb = std::exchange(operand.verb, {});
        std::optional<StatOperation<V>> found;
        V::Operations::for_each([&]<class Operation>(std::type_identity<Operation>) {
            using Operand = typename Operation::Operand;
            using Read =
                std::conditional_t<Constant<Operand> || !std::constructible_from<Operand, int>, Operand, int>;
            if constexpr (Constant<Read>)
                if (!found && verb == Operation::riffle_name && takes(Parameter<Game, Read>::wanted, operand))
                    found = Operation{Operand(argument<Game, Read>({&operand, 1}))};
        });
        if (!found) throw Slip{"this stat has no such operation", operand.where};
        return *found;
    }
};

template <class Game>
struct FieldWords : Vocabulary<Game> {
    using Base = Vocabulary<Game>;
    using typename Base::About, typename Base::Cards, typename Base::Condition, typename Base::Lasting,
        typename Base::Number, typename Base::Players, typename Base::Steps, typename Base::Text;
    using Field = Raw<a_field>;
    using Setup = typename Game::Setup;
    using Object = typename Words<Game>::Object;

    static void add(Words<Game>& words) {
        Game::Events::List::for_each(
            [&]<class Event>(std::type_identity<Event>) { add_event<Event>(words); });
        using Stats = Union<typename Setup::Stats, typename Setup::Layers::RiffleStats>;
        Stats::for_each([&]<class S>(std::type_identity<S>) { add_stat<S>(words); });
        if constexpr (Stats::size > 0) add_operations(words);
        if constexpr (HasLayers<Game>) add_traits(words);
        add_printed(words);
        add_copy(words);
    }

private:
    // Calls `add(member, form)` for each field. `form` adds a word whose `Field` parameter is that field's
    // name.
    template <class Owner>
    static void for_each_named(Words<Game>& words, const auto& add) {
        if constexpr (HasFields<Owner> && !std::is_empty_v<Owner>) {
            std::size_t index = 0;
            for_each_member<Owner>([&](std::string_view, auto member) {
                add(member, [&](Text name, Text phrase, auto function) {
                    Entry entry = entry_of<Game>(phrase, function);
                    for (Wanted& wanted : entry.parameters)
                        if (wanted.kind == a_field.kind)
                            wanted.names = Names{field_names<Owner>}.subspan(index, 1);
                    words.riffle_lexicon.add(name, std::move(entry));
                });
                ++index;
            });
        }
    }

    // clang-format off
    template <class Event>
    static void add_event(Words<Game>& words) {
        using namespace effects;
        using Which = std::type_identity<Event>;
        const std::string happens = text::spelled_out(type_name<Event>());
        words.add("when", "after \"{0}\" happens to {1}, {2}", [](Which, About about, Steps parts) { return when<Event>(about, parts); });
        words.add(Game::Events::riffle_listen_names[Game::Events::List::template index_of<Event>],
                  "after \"" + happens + "\" happens to {0}, {1}", [](About about, Steps parts) { return when<Event>(about, parts); });
        if constexpr (Replaceable<Event, Game>)
            words.add("before", "before \"{0}\" happens to {1}, {2}", [](Which, About about, Steps parts) { return before<Event>(about, parts); });
        add_making<Event>(words, InputsOf<Event>{});
        for_each_named<Event>(words, []<class Type>([[maybe_unused]] Type Event::*field, [[maybe_unused]] const auto& form) {
            if constexpr (std::integral<Type> || NamedEnum<Type>)
                form("event_field", "its {1}", [field](Which, Field) { return event_field(field); });
            else if constexpr (Markable<Type> || std::same_as<Type, ItemID>)
                form("event_party", "its {1}", [field](Which, Field) { return event_party(field); });
        });
    }

    template <class Event>
    static void add_making(Words<Game>& /*words*/, TypeList<> /*fields*/) {}

    // A sheet cannot give every type of field. An event that has another needs a word of the game's.
    template <class Event, class First, class... Rest>
    static void add_making([[maybe_unused]] Words<Game>& words, TypeList<First, Rest...> /*fields*/) {
        if constexpr (Option::Alternatives::contains<First> && !std::same_as<First, DefinitionID> && (Constant<Rest> && ...)) {
            using Which = std::type_identity<Event>;
            using Subject = Selected<Game, kind_of_thing<First>>;
            if constexpr (Replaceable<Event, Game>)
                words.add("propose", "{1}: \"{0}\" {2} {3}", [](Which, Subject things, Given<Rest>... values) { return effects::propose<Event>(things, values...); });
            words.add("raise", "{1}: \"{0}\" {2} {3}", [](Which, Subject things, Given<Rest>... values) { return effects::raise<Event>(things, values...); });
        }
    }

    template <class T>
    using Given = std::conditional_t<std::same_as<T, int>, Number, T>;

    template <class S>
    static void add_stat(Words<Game>& words) {
        using namespace effects;
        using Which = std::type_identity<S>;
        using Subject = std::conditional_t<OfPlayers<S>, Players, Cards>;
        constexpr bool of_one = std::is_void_v<typename S::Subject> || OfPlayers<S> || std::same_as<typename S::Subject, CardID>;
        if constexpr (of_one) {
            add_changes<S, StatOperation<typename S::Value>>(words, "{2}");
            if constexpr (WholeNumber<Evaluated<S>>) {
                add_changes<S, std::conditional_t<TraitBacked<S>, int, Number>>(words, "{2:+}");
                if constexpr (TraitBacked<S>)
                    words.add("modify", "give {0} {2:+} {1} {3}", [](Subject which, Which, Number change, Lasting time) { return modify(which, S{}, change, time); });
            }
            if constexpr (std::integral<Evaluated<S>> || NamedEnum<Evaluated<S>>)
                words.add("stat_of", "the {1} of {0}", [](Subject which, Which) { return stat_of(which, S{}); });
        }
    }

    template <class S, class Amount>
    static void add_changes(Words<Game>& words, const std::string& amount) {
        using namespace effects;
        using Which = std::type_identity<S>;
        using Subject = std::conditional_t<OfPlayers<S>, Players, Cards>;
        const std::string phrase = "give {0} " + amount + " {1}";
        words.add("modify", phrase + " {3}", [](Subject which, Which, Amount change, Lasting time) { return modify(which, S{}, change, time); });
        if constexpr (TraitBacked<S>) {
            words.add("modifies", phrase, [](Scope<Copied> about, Which, Amount change) { return modifies(about, S{}, change); });
        } else {
            words.add("modifies", phrase, [](Subject about, Which, Amount change) { return modifies(about, S{}, change); });
            words.add("modifies", phrase, [](Condition about, Which, Amount change) { return modifies(about, S{}, change); });
        }
    }

    static void add_operations(Words<Game>& words) {
        constexpr std::array<std::pair<const char*, const char*>, 7> verbs{{
            {"add", "{0:+}"}, {"mul", "{0} times its"}, {"cap", "at most {0}"}, {"floor", "at least {0}"},
            {"grant", "{0} among its"}, {"deny", "no {0} among its"}, {"give", "{0} as its"}}};
        for (const auto& verb : verbs)
            Base::template add_as<operation_kind>(words, verb.first, verb.second, [name = verb.first](Raw<an_operand> operand) {
                return Value{.kinds = operation_kind, .names = operand.values[0].names, .number = operand.values[0].number, .verb = name};
            });
    }

    static void add_traits(Words<Game>& words) {
        using namespace effects;
        using Traits = typename Setup::Traits;
        using Some = Change<Copied>;
        words.add("and", "{0} and {1}", [](Some a, Some b) { return a && b; });
        words.add("modifies", "give {0} {1}", [](Scope<Copied> about, Some change) { return modifies(about, change); });
        words.add("modify", "give {0} {1} {2}", [](Cards which, Some change, Lasting time) { return modify(which, change, time); });
        if constexpr (declares<Traits>("controller")) words.add("under_your_control", "you as its controller", under_your_control);
        if constexpr (declares<Traits>("abilities_lost")) words.add("without_abilities", "no abilities", without_abilities);
        if constexpr (requires(const Game& game) { { game.as_last_known(CardRef{}) } -> std::same_as<Traits>; })
            for_each_named<Traits>(words, []<class Type>([[maybe_unused]] Type Traits::*field, [[maybe_unused]] const auto& form) {
                if constexpr (std::integral<Type> || NamedEnum<Type>)
                    form("last_known", "the last known {1} of {0}", [field](Object which, Field) { return last_known(which, field); });
            });
    }

    static void add_printed(Words<Game>& words) {
        using Printed = typename Game::Printed;
        for_each_named<Printed>(words, []<class Type>([[maybe_unused]] Type Printed::*field, [[maybe_unused]] const auto& form) {
            if constexpr (std::integral<Type> || NamedEnum<Type>)
                form("PrintedIs", "whose {0} is {1}", [field](Field, Type wanted) {
                    return CardFilter<Game>{fmt::format("PrintedIs({}, {})", field_name(field), wanted),
                                            [=](const Game& game, PlayerID, CardID card) { return game.printed(card).*field == wanted; }};
                });
            if constexpr (WholeNumber<Type>) {
                form("printed_field", "the {1} of {0}", [field](Cards which, Field) { return effects::printed_field(which, field); });
                form("printed_at_most", "whose {0} is at most {1}", [field](Field, Number most) { return effects::printed_at_most(field, most); });
                form("printed_at_least", "whose {0} is at least {1}", [field](Field, Number least) { return effects::printed_at_least(field, least); });
            }
        });
    }

    static void add_copy(Words<Game>& words) {
        using namespace effects;
        using Copy = typename Game::Copy;
        for_each_named<Copy>(words, []<class Type>([[maybe_unused]] Type Copy::*field, [[maybe_unused]] const auto& form) {
            if constexpr (WholeNumber<Type>) {
                form("copy_field", "the {1} of {0}", [field](Cards which, Field) { return copy_field(which, field); });
                form("upgrade_copy", "give {0} {2:+} {1} for good", [field](Cards which, Field, Number amount) { return upgrade_copy(which, field, amount); });
            }
        });
    }
    // clang-format on
};

}  // namespace riffle::detail::sheets
