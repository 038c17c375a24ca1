#pragma once

#include <riffle/cards/card_pool.hpp>
#include <riffle/cards/detail/abilities/lowering.hpp>
#include <riffle/cards/detail/abilities/node.hpp>
#include <riffle/cards/detail/abilities/rare_words.hpp>
#include <riffle/cards/detail/abilities/sifting.hpp>
#include <riffle/cards/detail/abilities/spelling.hpp>
#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/events/event.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/stack/detail/resolution.hpp>
#include <riffle/stats/stat.hpp>

#include <cstring>
#include <utility>

namespace riffle::detail {

// Anything of the card language that is not a constant or an author's own function.
template <class T>
concept Word = requires { typename T::RiffleWord; };

// A word that the lowering turns into rows, rather than one that runs as a whole.
template <class T>
concept Structural = requires { typename T::RiffleStructure; };

// Part of an ability: a word, a function of `Context<Game>&`, or a listener.
template <class S, class Game>
concept Step = Structural<S> || std::invocable<const S&, Context<Game>&> || EventListener<S, Game>;

// The part of a `TreeBuilder` that all games share. Words call it so that their own code stays tiny.
class Nodes {
public:
    RIFFLE_DETAIL_COLD Nodes() { open("steps(steps...)", Op::steps); }
    RIFFLE_DETAIL_COLD ~Nodes() {}  // NOLINT(*-use-equals-default): it must not be inlined into every card.
    Nodes(const Nodes&) = delete;
    Nodes& operator=(const Nodes&) = delete;

    // Begins a word, whose parts come next.
    RIFFLE_DETAIL_COLD void open(const char* signature, Op op) { open_.push_back({signature, op}); }

    RIFFLE_DETAIL_COLD void close() {
        Node done = std::move(open_.back());
        open_.pop_back();
        word().parts.push_back(std::move(done));
    }

    // The word that is open, and its latest part.
    Node& word() { return open_.back(); }
    Node& last() { return word().parts.back(); }

    RIFFLE_DETAIL_COLD void atom(const char* signature, Op op, std::string_view spelt = {},
                                 std::int64_t number = 0) {
        word().parts.push_back({signature, op, std::string{spelt}, number});
    }

    RIFFLE_DETAIL_COLD void add_type(std::string (*spell)()) { word().types.push_back(spell()); }

    // For `Effect`, whose steps are one shared node, or null.
    template <OnlyIfUsed = 0>
    RIFFLE_DETAIL_COLD void copy(const Node* steps) {
        word().parts.push_back(steps != nullptr ? *steps : Node{open_.front().signature, Op::steps});
    }

    template <OnlyIfUsed = 0>
    RIFFLE_DETAIL_COLD void move_to(std::shared_ptr<Node>& steps) {
        if (steps.use_count() != 1)
            steps = std::make_shared<Node>(steps ? *steps : Node{word().signature, Op::steps});
        steps->parts.push_back(std::move(last()));
    }

    // Makes the latest part a suffix, or the meaning, of the one before it.
    RIFFLE_DETAIL_COLD void join(LeanVector<Node> Node::*as) {
        Node joined = std::move(last());
        word().parts.pop_back();
        (last().*as).push_back(std::move(joined));
    }

    RIFFLE_DETAIL_COLD Node take() { return std::move(open_.front()); }

    // Gives the latest part its code, and a copy of the value that the code works on.
    template <class Function, class T>
    void attach(Function* function, const T& value) {
        auto* erased = reinterpret_cast<void (*)()>(function);  // NOLINT(*-reinterpret-cast)
        // Most words are plain data, and share one instantiation.
        if constexpr (std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::max_align_t))
            attach_bytes(erased, &value, sizeof(T));
        else adopt(erased, new T(value), [](void* kept) { delete static_cast<T*>(kept); });
    }

    RIFFLE_DETAIL_COLD void whole_number(std::int64_t value) {
        atom(": number", Op::constant, std::to_string(value), value);
    }

    RIFFLE_DETAIL_COLD void text(std::string_view value) { atom(": text", Op::constant, value); }

private:
    template <OnlyIfUsed = 0>
    RIFFLE_DETAIL_COLD void attach_bytes(void (*function)(), const void* bytes, std::size_t size) {
        adopt(function, std::memcpy(::operator new(size), bytes, size),
              [](void* kept) { ::operator delete(kept); });
    }

    template <OnlyIfUsed = 0>
    RIFFLE_DETAIL_COLD void adopt(void (*function)(), void* value, void (*destroy)(void*)) {
        last().owner = std::shared_ptr<void>{value, destroy};
        last().code = {function, value};
    }

    LeanVector<Node> open_;
};

template <class Event, class Game>
constexpr EventFacts event_facts() {
    return {static_cast<std::uint16_t>(Game::Events::template channel_of<Event>(AbilityKind::triggered) / 2),
            HasCard<Event>, HasPlayer<Event>, looks_back<Event>};
}

// `itself` and `its_host` are not tested but indexed, so other cards' events cost such a listener nothing.
template <class About>
concept Indexed = requires { requires About::riffle_reach != Reach::anything; };

// Turns words into a tree. Each member below adds one part to the open word, with the code that its place
// needs.
template <class G>
class TreeBuilder : public Nodes {
public:
    using Game = G;

    // A template argument of the open word.
    template <class T>
    void type() {
        add_type(&TypeText<T>::of);
        if constexpr (most_hidden<T> != Seen::by_everyone)
            word().zones_seen = (std::max)(word().zones_seen, most_hidden<T>);
        if constexpr (Game::Events::List::template contains<T>)
            if (word().op == Op::reads_event || word().op == Op::changes_event)
                word().event = event_facts<T, Game>();
    }

    // Says that the open word is one of the `RareWords`.
    template <Op Which>
    void rare() {
        RareWords<Game>::template mark<Which>(word());
    }

    template <class... Phases>
    void phases() {
        static_assert((Game::Phases::template contains<Phases> && ...),
                      "riffle: this phase is not listed. Add it to the phases in RIFFLE_EVENT_MANAGER.");
        open("during", Op::during);
        (word().types.push_back(as_one_word(type_name<Phases>())), ...);
        word().number =
            static_cast<std::int64_t>(((std::uint64_t{1} << Game::Phases::template index_of<Phases>) | ...));
        close();
    }

    template <class... Zs>
    void zones() {
        open("from", Op::from);
        (type<Zs>(), ...);
        word().number = (Game::Place::template in<Zs>({}).riffle_bit() | ...);
        close();
    }

    // With no code: the word that holds it runs it.
    template <class T>
    void describe([[maybe_unused]] const T& part) {
        if constexpr (Word<T>) part.riffle_spell(*this);
        else if constexpr (is_plain_lambda<T>) atom("own_function: function", Op::own);
        else if constexpr (std::same_as<T, bool>)
            atom(": constant", Op::constant, part ? "true" : "false", part);
        else if constexpr (std::integral<T>) whole_number(saturated(part));
        else if constexpr (std::floating_point<T>)
            atom(": number", Op::constant, detail::formatted("{}", part));
        else if constexpr (std::convertible_to<T, std::string_view>) text(part);
        else if constexpr (std::same_as<T, Duration>) atom(": duration", Op::constant, duration_name(part));
        else if constexpr (std::same_as<T, DefinitionID>) atom(": constant", Op::definition, {}, part.value);
        else if constexpr (std::same_as<T, CardPool>) atom(": constant", Op::pool, part.name, part.number);
        else if constexpr (Stat<T>) atom(": constant", Op::constant, snake_case(type_name<T>()));
        else if constexpr (std::is_member_pointer_v<T>) atom(": constant", Op::constant, field_name(part));
        else if constexpr (std::is_enum_v<T>)
            atom(": constant", Op::constant, to_string(part), static_cast<std::int64_t>(part));
        else if constexpr (is_flags<T>) atom(": constant", Op::constant, flags_text(to_string(part)));
        else if constexpr (is_operation<T>)
            atom(": constant", Op::constant, operation_text(detail::formatted("{}", part)));
        else if constexpr (is_printable_constant<T>) atom(": constant", Op::constant, to_string(part));
        else atom("own_function: function", Op::own);
    }

    template <class T>
    void step(const T& part) {
        if constexpr (Structural<T>) {
            part.riffle_spell(*this);
        } else if constexpr (EventListener<T, Game>) {
            listener(part);
        } else {
            constexpr bool runs = std::invocable<const T&, Context<Game>&>;
            static_assert(
                runs || !requires { typename T::Event; },
                "riffle: a listener needs `using Event`, `bool hears(const Situation<Game>&, const "
                "Event&) const` and `auto effect() const`, which returns its steps.");
            static_assert(runs, "riffle: this is not a step. Write a lambda that takes "
                                "(riffle::Context<Game>&), or use one from riffle::effects.");
            describe(part);
            if constexpr (runs) attach(&run<std::decay_t<T>>, std::decay_t<const T&>{part});
        }
    }

    // A condition that is only looked at.
    template <class T>
    void test(const T& part) {
        describe(part);
        if constexpr (!Selects<T>) {
            static_assert(
                std::predicate<const T&, const Situation<Game>&>,
                "riffle: this is not a condition. Write one such as any(cards), or a lambda that takes "
                "(const riffle::Situation<Game>&) and returns bool. A coin is for if_ alone.");
            attach(&holds<const Situation<Game>, T>, part);
        }
    }

    // A condition that is reached as a step is, and so may flip a coin.
    template <class T>
    void branch(const T& part) {
        describe(part);
        if constexpr (!Selects<T>) {
            static_assert(
                std::predicate<const T&, Context<Game>&>,
                "riffle: this is not a condition. Write one such as any(cards), or a lambda that takes "
                "(const riffle::Situation<Game>&) and returns bool.");
            attach(&holds<Context<Game>, T>, part);
        }
    }

    template <class T>
    void number(const T& part) {
        describe(part);
        if constexpr (!std::integral<T>) attach(&number_of<T>, part);
    }

    template <class T>
    void things(const T& part) {
        describe(part);
        if constexpr (require_selector<T>()) attach(&each_option<T>, part);
    }

    template <class T>
    void player(const T& part) {
        describe(part);
        if constexpr (require_selector<T>()) attach(&first_player<T>, part);
    }

    template <class T>
    void duration(const T& part) {
        describe(part);
        if constexpr (!Structural<T>) {
            constexpr bool lasts = requires(const Situation<Game>& situation) {
                { situation.value(part) } -> std::same_as<Duration>;
            };
            static_assert(lasts, "riffle: this is not a duration. Write one such as until_end_of_turn here.");
            if constexpr (lasts) attach(&duration_of<T>, part);
        }
    }

    // Which events a trigger or a replacement hears. `Event` may be void if `about` does not read it.
    template <class Event, class About>
    void about(const About& part) {
        if constexpr (Indexed<About>) {
            describe(part);
        } else if constexpr (std::is_void_v<Event>) {
            test(part);
        } else {
            describe(part);
            attach(&is_about<Event, About>, part);
        }
    }

    template <class About>
    static constexpr bool hears_unread =
        Indexed<About> || std::invocable<const About&, const Situation<Game>&>;

    // Begins a trigger or a replacement, whose `about` and steps come next.
    RIFFLE_DETAIL_COLD void open_head(Op op, EventFacts event, std::string_view name) {
        open(op == Op::when ? "when(things|condition, steps...)" : "before(things|condition, steps...)", op);
        word().event = event;
        word().types.push_back(std::string{name});
    }

    template <class Listener>
    void listener(const Listener& part) {
        using Event = typename Listener::Event;
        open_head(Op::when, event_facts<Event, Game>(), type_name<Event>());
        atom(": condition", Op::own, type_name<Listener>());
        attach(&listener_hears<Listener>, part);
        step(part.effect());
        close();
    }

private:
    // Each is a type of its own, so it is spared the tests for constants.
    template <class T>
    static constexpr bool is_plain_lambda = requires(const T& part, void (*takes)(bool)) {
        &T::operator();
        takes(part);
    };

    // A lambda converts to a pointer, and so to a bool, which fmt would print.
    template <class T>
    static constexpr bool is_printable_constant = requires {
        requires !std::is_convertible_v<T, bool> &&
                     (Formattable<T> || requires { typename T::RiffleListed; });
    };

    template <class T>
    static const T& held(const void* data) {
        return *static_cast<const T*>(data);
    }

    template <class T>
    static bool run(Context<Game>& context, const void* data) {
        if constexpr (std::is_void_v<std::invoke_result_t<const T&, Context<Game>&>>) held<T>(data)(context);
        else detail::conclude<Game>(context.game, held<T>(data)(context));
        return true;
    }

    template <class Seen, class T>
    static bool holds(Seen& situation, const void* data) {
        return static_cast<bool>(held<T>(data)(situation));
    }

    template <class T>
    static int number_of(const Situation<Game>& situation, const void* data) {
        return situation.number(held<T>(data));
    }

    template <class T>
    static void each_option(const Situation<Game>& situation, const void* data,
                            FunctionRef<void(Option)> visitor) {
        held<T>(data).each(situation, visitor);
    }

    template <class T>
    static PlayerID first_player(const Situation<Game>& situation, const void* data) {
        return situation.template first<PlayerID>(held<T>(data));
    }

    template <class T>
    static Duration duration_of(const Situation<Game>& situation, const void* data) {
        return situation.value(held<T>(data));
    }

    template <class Event, class About>
    static bool is_about(const Situation<Game>& situation, const void* data) {
        const About& about = held<About>(data);
        const auto event = situation.template event<Event>();
        if constexpr (Selects<About>) {
            return detail::selects(about, situation, card_of(event)) ||
                   detail::selects(about, situation, player_of(event));
        } else {
            static_assert(
                std::invocable<const About&, const Situation<Game>&, const Event&>,
                "riffle: say first which events the ability hears: `itself`, `always`, a selector, or a "
                "lambda that takes (const riffle::Situation<Game>&, const Event&).");
            return about(situation, event);
        }
    }

    template <class Listener>
    static bool listener_hears(const Situation<Game>& situation, const void* data) {
        return held<Listener>(data).hears(situation, situation.template event<typename Listener::Event>());
    }
};

}  // namespace riffle::detail
