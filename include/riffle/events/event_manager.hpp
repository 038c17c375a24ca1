#pragma once

#include <riffle/core/detail/preprocessor.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/events/event_action.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/events/triggered_event.hpp>

#include <boost/hana/concat.hpp>
#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>
#include <boost/hana/unpack.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <variant>

namespace riffle::detail {

// A list as a Hana tuple of types, which may be incomplete.
template <class... Ts>
constexpr auto types_of(TypeList<Ts...> /*list*/) {
    return boost::hana::tuple_t<Ts...>;
}

template <class... Ts>
constexpr bool each_once(TypeList<Ts...> /*list*/) {
    return Union<TypeList<Ts...>>::size == sizeof...(Ts);
}

template <class Event, class StackableList, class ResolutionList>
struct EventEntry {
    using Type = Event;
    using Stackable = StackableList;
    using Resolutions = ResolutionList;

    static_assert(detail::each_once(Stackable{}) && detail::each_once(Resolutions{}),
                  "riffle: an entry of RIFFLE_EVENT_MANAGER lists a type twice. Take one out.");

    // Whether one of its extra types is in `Events`.
    template <class Events>
    static constexpr bool has_extra_among() {
        namespace hana = boost::hana;
        return hana::unpack(hana::concat(detail::types_of(Stackable{}), detail::types_of(Resolutions{})),
                            [](auto... extras) {
                                return (Events::template contains<typename decltype(extras)::type> || ...);
                            });
    }
};

template <class Event, class Stackable, class Resolutions>
EventEntry<Event, Stackable, Resolutions> entry_for(const EventEntry<Event, Stackable, Resolutions>*);

template <class Common, class Extra>
using VariantOf = typename decltype(boost::hana::unpack(
    boost::hana::concat(detail::types_of(Common{}), detail::types_of(Extra{})),
    boost::hana::template_<std::variant>))::type;

template <class First, class...>
struct FirstPhase {
    using Type = First;
};

// What RIFFLE_EVENT_MANAGER derives from its lists.
template <class PhaseList, class... Entries>
class Manager {
    static_assert(detail::each_once(TypeList<typename Entries::Type...>{}),
                  "riffle: an event has two entries in RIFFLE_EVENT_MANAGER. Take one out.");

    struct Index : Entries... {};
    template <class Event>
    using Entry = decltype(detail::entry_for<Event>(static_cast<const Index*>(nullptr)));

public:
    using Phases = PhaseList;
    using Game = typename Phases::template Apply<FirstPhase>::Type::Game;
    using List = TypeList<typename Entries::Type...>;
    using AnyEvent = OneOf<List>;
    using ExtraStackables = Union<typename Entries::Stackable...>;
    using ExtraResolutions = Union<typename Entries::Resolutions...>;

    static_assert(
        !(Entries::template has_extra_among<List>() || ...),
        "riffle: an event is among the extra types of an entry. Its triggers can always go on the stack, "
        "and an item raises it by resolving into a TriggeredEvent, so take it off that list.");
    static_assert(Phases::size <= 64, "riffle: a game has at most 64 phases.");
    static_assert((HasFields<typename Entries::Type> && ...),
                  "riffle: an event does not list its fields. Add RIFFLE_FIELDS(Event, a, b) inside it.");

    template <class Event>
    using IncitingAction = EventAction<Event>;
    template <class Event>
    using StackableOn = typename Entry<Event>::Stackable;
    template <class Event>
    using ResolutionsOn = typename Entry<Event>::Resolutions;

    // One alternative stands for the actions of all events, and one for all triggered events.
    template <class Event>
    using Stackable = VariantOf<TypeList<EventAction<AnyEvent>>, StackableOn<Event>>;
    template <class Extras, class State>
    using Resolution = VariantOf<TypeList<State, TriggeredEvent<State, AnyEvent>>, Extras>;

    // Listeners are indexed by channel: an event's triggers, its replacements, or all continuous abilities.
    static constexpr std::size_t channels = 2 * List::size + 1;
    static constexpr std::uint16_t continuous_channel = channels - 1;

    template <class Event>
    static constexpr std::uint16_t channel_of(AbilityKind kind) {
        static_assert(List::template contains<Event>,
                      "riffle: this event is not listed. Add an entry for it to RIFFLE_EVENT_MANAGER.");
        return static_cast<std::uint16_t>(2 * List::template index_of<Event> +
                                          (kind == AbilityKind::replacement ? 1 : 0));
    }

    static EventAction<AnyEvent> action_of(const auto& item) {
        return {AnyEvent::riffle_from(item.what), item.ability, item.source};
    }

    template <class Event>
    static Stackable<Event> stackable_of(const auto& item) {
        Stackable<Event> found = action_of(item);
        StackableOn<Event>::for_each([&]<class Extra>(std::type_identity<Extra>) {
            if (const auto extra = item.what.template get_if<Extra>()) found = *extra;
        });
        return found;
    }
};

}  // namespace riffle::detail

// clang-format off
#define RIFFLE_DETAIL_LIST(types) ::riffle::TypeList<RIFFLE_DETAIL_UNWRAP types>
#define RIFFLE_DETAIL_SPREAD(m, ...) RIFFLE_DETAIL_EXPAND(m(__VA_ARGS__))

#define RIFFLE_DETAIL_BY_SIZE(m, ...) RIFFLE_DETAIL_JOIN(m, RIFFLE_DETAIL_COUNT(__VA_ARGS__))

#define RIFFLE_DETAIL_ENTRY(entry) RIFFLE_DETAIL_BY_SIZE(RIFFLE_DETAIL_ENTRY_, RIFFLE_DETAIL_UNWRAP entry) entry
#define RIFFLE_DETAIL_ENTRY_2(listen, Event) ::riffle::detail::EventEntry<Event, ::riffle::TypeList<>, ::riffle::TypeList<>>
#define RIFFLE_DETAIL_ENTRY_6(listen, Event, Stackable, stackables, Resolution, resolutions)                \
    ::riffle::detail::EventEntry<Event, RIFFLE_DETAIL_LIST(stackables), RIFFLE_DETAIL_LIST(resolutions)>

#define RIFFLE_DETAIL_LISTEN(entry) RIFFLE_DETAIL_SPREAD(RIFFLE_DETAIL_LISTEN_OF, RIFFLE_DETAIL_UNWRAP entry, unused)
#define RIFFLE_DETAIL_LISTEN_OF(listen, Event, ...)                                                          \
    template <class... RiffleOnly, class... RiffleParts>                                                     \
    RiffleBuilder& listen(const RiffleParts&... parts) {                                                     \
        return static_cast<RiffleBuilder&>(*this).template riffle_listen_to<Event, RiffleOnly...>(parts...);        \
    }

#define RIFFLE_DETAIL_LISTEN_NAME(entry) RIFFLE_DETAIL_SPREAD(RIFFLE_DETAIL_NAME_OF, RIFFLE_DETAIL_UNWRAP entry)
#define RIFFLE_DETAIL_NAME_OF(listen, ...) #listen

#define RIFFLE_DETAIL_VARIANTS(Manager, entry)                                                               \
    RIFFLE_DETAIL_SPREAD(RIFFLE_DETAIL_BY_SIZE(RIFFLE_DETAIL_VARIANTS_, RIFFLE_DETAIL_UNWRAP entry), Manager,  \
                         RIFFLE_DETAIL_UNWRAP entry)
#define RIFFLE_DETAIL_VARIANTS_2(Manager, listen, Event)
#define RIFFLE_DETAIL_VARIANTS_6(Manager, listen, Event, StackableName, stackables, ResolutionName, resolutions) \
    using StackableName [[maybe_unused]] = Manager::Stackable<Event>;                                        \
    template <class RiffleState>                                                                             \
    using ResolutionName = Manager::Resolution<RIFFLE_DETAIL_LIST(resolutions), RiffleState>;

// Only if there is an entry does RIFFLE_DETAIL_SHIFT meet a bracket, and add an argument.
#define RIFFLE_DETAIL_MANAGER_FOR(...)                                                                       \
    RIFFLE_DETAIL_SPREAD(RIFFLE_DETAIL_SECOND, RIFFLE_DETAIL_SPREAD(RIFFLE_DETAIL_SHIFT_FIRST, __VA_ARGS__, unused), \
                         RIFFLE_DETAIL_PHASES_ALONE, unused)
#define RIFFLE_DETAIL_SHIFT_FIRST(entry, ...) RIFFLE_DETAIL_SHIFT entry
#define RIFFLE_DETAIL_SHIFT(...) unused, RIFFLE_DETAIL_MANAGER
#define RIFFLE_DETAIL_SECOND(first, second, ...) second

#define RIFFLE_DETAIL_PHASES_ALONE(Manager_, phases, ...)                                                    \
    struct Manager_ : ::riffle::detail::Manager<RIFFLE_DETAIL_LIST(phases)> {                                \
        static_assert(sizeof(#__VA_ARGS__) == 1,                                                             \
                      "riffle: write each event of RIFFLE_EVENT_MANAGER in brackets, as (on_play, Play).");  \
        [[maybe_unused]] static constexpr std::array<const char*, 0> riffle_listen_names{};                  \
        template <class RiffleBuilder>                                                                       \
        struct Listen {};                                                                                    \
    }

#define RIFFLE_DETAIL_MANAGER(Manager_, phases, ...)                                                         \
    struct Manager_ : ::riffle::detail::Manager<RIFFLE_DETAIL_LIST(phases),                                  \
                          RIFFLE_DETAIL_EACH(RIFFLE_DETAIL_ENTRY, RIFFLE_DETAIL_COMMA, __VA_ARGS__)> {       \
        [[maybe_unused]] static constexpr std::array<const char*, List::size> riffle_listen_names{           \
            RIFFLE_DETAIL_EACH(RIFFLE_DETAIL_LISTEN_NAME, RIFFLE_DETAIL_COMMA, __VA_ARGS__)};                \
        template <class RiffleBuilder>                                                                       \
        struct Listen {                                                                                      \
            RIFFLE_DETAIL_EACH(RIFFLE_DETAIL_LISTEN, RIFFLE_DETAIL_NOTHING, __VA_ARGS__)                     \
        };                                                                                                   \
    };                                                                                                       \
    RIFFLE_DETAIL_EACH_WITH(RIFFLE_DETAIL_VARIANTS, Manager_, RIFFLE_DETAIL_NOTHING, __VA_ARGS__)            \
    static_assert(true)

/// Declares a game's phases and up to 64 events, at namespace scope. Each entry is
/// `(on_play, Play, PlayStackable, (Extra, ...), PlayResolution, (Extra, ...))`: the listen function that card
/// builders get, the event, its stackable variant with its extra types, and its resolution variant with its own.
/// The extra types may still be incomplete. `(on_play, Play)` alone has none, and leaves the variants unnamed.
#define RIFFLE_EVENT_MANAGER(Manager_, phases, ...)                                                          \
    RIFFLE_DETAIL_EXPAND(RIFFLE_DETAIL_MANAGER_FOR(__VA_ARGS__)(Manager_, phases, __VA_ARGS__))
// clang-format on
