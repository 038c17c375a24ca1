#pragma once

#include <riffle/core/detail/function_ref.hpp>
#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/stack/stack_state.hpp>
#include <riffle/validation/refusal.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace riffle {

/// How an ability comes into effect: a player uses it, the rules run it, an event triggers it, it
/// replaces an event, or it is consulted for as long as it is there.
RIFFLE_ENUM(AbilityKind, activated, procedure, triggered, replacement, continuous);

template <class Game>
struct Ability;

/// How many options a question needs, and allows.
struct Bounds {
    int least = 1;  ///< How many it needs.
    int most = 1;   ///< How many it allows.
    RIFFLE_FIELDS(Bounds, least, most);

    /// Whether a number lies within them.
    constexpr bool contains(int number) const { return number >= least && number <= most; }
};

namespace detail {

struct Node;

// Whom a listening ability is about: anything, its own card, or the card that its own is attached to.
enum class Reach : std::uint8_t { anything, itself, host };

template <class Game>
struct Test {
    bool (*holds)(const Situation<Game>&, const void*) = nullptr;
    const void* data = nullptr;

    explicit operator bool() const { return holds != nullptr; }
    bool operator()(const Situation<Game>& situation) const { return holds(situation, data); }
};

template <class Game>
bool all_hold(const LeanVector<Test<Game>>& tests, const Situation<Game>& situation) {
    for (const Test<Game>& test : tests)
        if (!test(situation)) return false;
    return true;
}

// A selector that has lost its type.
template <class Game>
struct Selection {
    void (*each)(const Situation<Game>&, const void*, FunctionRef<void(Option)>) = nullptr;
    const void* data = nullptr;

    explicit operator bool() const { return each != nullptr; }
    void operator()(const Situation<Game>& situation, FunctionRef<void(Option)> visitor) const {
        each(situation, data, visitor);
    }
};

// A constant, or the code that works a number out.
template <class Game>
struct Amount {
    int (*work_out)(const Situation<Game>&, const void*) = nullptr;
    const void* data = nullptr;
    int constant = 0;

    int operator()(const Situation<Game>& situation) const {
        return work_out != nullptr ? work_out(situation, data) : constant;
    }
};

template <class Game>
struct Row;

template <class Game>
struct Enquiry;
template <class Game>
class Lookahead;
struct PicksLeft;

// How a question is put that is secret, random, repeating or ranged. A game with none compiles none of it.
template <class Game>
struct UnusualAsking {
    PlayerID (*next_to_answer)(Game&, typename Game::Item&, const Enquiry<Game>&);
    void (*answer)(Game&, typename Game::Item&, const Enquiry<Game>&, PlayerID, Option);
    void (*for_each_option)(const Game&, PlayerID, FunctionRef<void(Option)>);
    bool (*accepts_unlisted)(const Game&, PlayerID, Option);
};

template <class Game>
struct Enquiry {
    struct Chooser {
        PlayerID (*find)(const Situation<Game>&,
                         const void*) = nullptr;  // Null for the ability's controller.
        const void* data = nullptr;
    };

    std::string prompt;
    MemorySlot slot;
    bool adds = false;  // Keeps what the slot already holds.
    bool targets = false;
    Selection<Game> options{};
    Chooser by{};
    Amount<Game> least{.constant = 1};
    Amount<Game> most{.constant = 1};
    Test<Game> until{};  // In place of those two.
    // Set with any of those three. A game that only ever picks one option does not compile the search.
    bool (*search_picks)(Lookahead<Game>&, const Row<Game>&, Bounds, const PicksLeft&) = nullptr;
    std::vector<std::string> labels{};  // What its numbers stand for.
    bool sifts = false;                 // Its options are hidden cards that pass a test.
    const LeanVector<Row<Game>>* cost =
        nullptr;                      // For a pick in the cost of a `may`: all of that cost's tests,
    std::uint16_t place_in_cost = 0;  // and which of them this is.

    // One test keeps all of these out of an ordinary question's way.
    const UnusualAsking<Game>* unusual = nullptr;
    bool secret = false;
    bool at_random = false;
    bool repeats = false;        // An option may be picked again, and an only option is picked unasked.
    Selection<Game> everyone{};  // If there is one, these players all answer at once.
    bool ranged = false;         // The options are a spread of the numbers between these two.
    Amount<Game> lowest{};
    Amount<Game> highest{};

    // Whether each player's picks are kept from the others.
    bool is_personal() const { return secret || static_cast<bool>(everyone); }

    Bounds numbers(const Situation<Game>& situation) const { return {lowest(situation), highest(situation)}; }

    PlayerID chooser(const Situation<Game>& situation) const {
        return by.find != nullptr ? by.find(situation, by.data) : situation.you();
    }

    Bounds bounds(const Situation<Game>& situation) const {
        if (!until) return {least(situation), most(situation)};
        const int wanted = situation.item.picks + (until(situation) ? 0 : 1);
        return {wanted, wanted};
    }
};

// A change to an ability's facts that belongs to a mode.
template <class Game>
struct FactsEdit {
    void (*apply)(const void* data, void* facts) = nullptr;
    const void* data = nullptr;
    Test<Game> applies{};
};

struct NamedSlot {
    std::uint16_t number;
    std::string name;
};

// Its address stands for a kind of query. A linker may merge equal constants, so it is not one.
template <class Query>
inline char query_tag = 0;

// One of: a step, which goes on at `jump` if it returns false; a question; a requirement.
template <class Game>
struct Row {
    bool (*run)(Context<Game>&, const void*) = nullptr;
    const void* data = nullptr;
    std::uint16_t jump = 0;
    bool ignores_picks = false;  // No earlier answer can change its options or its result.
    const Enquiry<Game>* question = nullptr;
    Test<Game> requirement{};
    const Refusal* reason = nullptr;
    Test<Game> applies{};  // For a row of the announcement that belongs to a mode.

    bool skipped(const Situation<Game>& situation) const { return applies && !applies(situation); }
};

template <class Game>
struct Influence {
    const void* query_type = nullptr;
    void (*apply)(const Situation<Game>&, const void* data, void* query) = nullptr;
    const void* data = nullptr;
};

// A range with no more numbers than this is listed whole.
inline constexpr std::int64_t most_listed_numbers = 64;

constexpr bool is_wide(Bounds numbers) {
    return std::int64_t{numbers.most} - numbers.least >= most_listed_numbers;
}

inline constexpr std::uint32_t every_place = UINT32_MAX;
inline constexpr std::size_t most_uses = 16;

// The form in which the engine runs an ability.
template <class Game>
struct Compiled {
    Reach reach = Reach::anything;
    bool once_per_batch = false;
    bool ends_grant = false;  // Triggering ends the effect that granted it.
    std::uint8_t pool = 1;    // The number of the one `CardPool` that it names, or else of that of all cards.
    bool has_targets = false;
    bool asks_first = false;        // Its announcement has questions.
    bool unrestricted = false;      // It can be activated anywhere, in any phase, with nothing to announce.
    bool in_layers = false;         // It changes traits, and answers no query.
    std::uint16_t channel = 0;      // What it listens to.
    bool goes_straight_on = false;  // It goes on the stack with nothing to announce or pay.
    bool triggers_freely = false;   // No trigger of it bars, or joins, another.
    bool resolves_plainly = false;  // It has nothing to check as it resolves, and nothing to do afterwards.
    std::uint32_t places = every_place;          // One bit for each zone that it works in.
    std::uint64_t phases = UINT64_MAX;           // One bit for each phase that it works in.
    const Ability<Game>* next_of_use = nullptr;  // Its card's next activated ability of the same kind.
    Ability<Game>* next_part = nullptr;  // What was written with several heads is one ability for each,
    AbilityID counted_as{};              // and using any of them counts as using the first.
    Test<Game> sole_restriction{};       // The one test that activating it takes, if there is no more to it.
    std::optional<Duration> once;        // How long each use bars the next.

    LeanVector<Test<Game>> hears;       // Checked as an event happens.
    LeanVector<Test<Game>> conditions;  // Checked then, and again on resolution.
    Test<Game> hearing{};               // All of both as one test, if there are any.
    Test<Game> lasts_while{};
    std::array<LeanVector<Row<Game>>, 4> stages;
    LeanVector<Influence<Game>> influences;
    LeanVector<FactsEdit<Game>> facts_of_modes;
    LeanVector<NamedSlot> slots;
    const Node* tree = nullptr;  // All that it was written with.

    bool holds_targets(MemorySlot slot) const {
        for (const Row<Game>& row : rows(AbilityStage::announcing))
            if (row.question != nullptr && row.question->targets && row.question->slot == slot) return true;
        return false;
    }

    const auto& rows(AbilityStage stage) const { return stages[static_cast<std::size_t>(stage)]; }
    bool guarded() const { return !conditions.empty() || !rows(AbilityStage::announcing).empty(); }
    bool works_in(std::size_t phase) const { return ((phases >> phase) & 1U) != 0; }

    bool conditions_hold(const Situation<Game>& situation) const {
        return detail::all_hold(conditions, situation);
    }
};

}  // namespace detail

/// An ability, compiled once into rows of function pointers and shared by every game of a catalog.
template <class Game>
struct Ability : detail::Compiled<Game> {
    AbilityID id{};             ///< Its number in the catalog.
    DefinitionID printed_on{};  ///< Its card; none if it is granted, or one of the rules' own.
    AbilityKind kind = AbilityKind::activated;  ///< How it comes into effect.
    std::uint8_t use = 0;                       ///< Which of the game's kinds of activated ability it is.
    bool at_once = false;                       ///< It takes effect without going on the stack.
    typename Game::AbilityFacts facts{};        ///< The game's own data, such as a cost.
    std::string key;                            ///< The stable id that saves use.
    std::string name;                           ///< Its card's name, unless it is `named`.
    std::string text;                           ///< What it does, for people.
    std::string words;                          ///< How it was written, in the words of `riffle::effects`.
};

namespace detail {

// Owns a catalog's abilities, and the trees and other data that their rows point to.
template <class Game>
class AbilityStore {
public:
    std::size_t size() const { return size_; }

    RIFFLE_DETAIL_HOT const Ability<Game>& operator[](AbilityID id) const {
        expects(id.index() < size_, "there is no ability {}", id);
        return known(id);
    }
    RIFFLE_DETAIL_HOT const Ability<Game>& known(AbilityID id) const { return *abilities_[id.index()]; }

    RIFFLE_DETAIL_COLD Ability<Game>& add() {
        expects(abilities_.size() < AbilityID::none, "a catalog holds at most {} abilities", AbilityID::none);
        abilities_.push_back(own(new Ability<Game>()));
        abilities_.back()->id = AbilityID{size_++};
        return *abilities_.back();
    }

    // Works out the short cuts of the finished abilities.
    RIFFLE_DETAIL_COLD void seal() {
        for (Ability<Game>* ability : abilities_) {
            const auto& rows = ability->rows(AbilityStage::announcing);
            ability->goes_straight_on =
                !ability->at_once && rows.empty() && ability->rows(AbilityStage::paying).empty();
            ability->triggers_freely = !ability->once && !ability->once_per_batch;
            ability->resolves_plainly = ability->conditions.empty() && !ability->has_targets &&
                                        ability->rows(AbilityStage::finishing).empty() &&
                                        ability->kind != AbilityKind::replacement;
            ability->hearing = hearing_of(*ability);
            if (ability->places != every_place || ability->phases != UINT64_MAX) continue;
            const std::size_t restrictions = ability->conditions.size() + rows.size();
            ability->unrestricted = restrictions == 0;
            if (restrictions == 1 && !ability->asks_first && (rows.empty() || !rows[0].applies))
                ability->sole_restriction = rows.empty() ? ability->conditions[0] : rows[0].requirement;
        }
    }

    template <class T>
    T* keep(T value) {
        return own(new T(std::move(value)));
    }

private:
    class Owned {
    public:
        Owned(void* value, void (*destroy)(void*)) : value_{value}, destroy_{destroy} {}
        Owned(Owned&& other) noexcept : value_{other.value_}, destroy_{other.destroy_} {
            other.value_ = nullptr;
        }
        ~Owned() { destroy_(value_); }

    private:
        void* value_;
        void (*destroy_)(void*);
    };

    template <class T>
    T* own(T* value) {
        kept_.push_back({value, [](void* kept) { delete static_cast<T*>(kept); }});
        return value;
    }

    static Test<Game> hearing_of(const Ability<Game>& ability) {
        if (ability.conditions.empty() && ability.hears.size() <= 1)
            return ability.hears.empty() ? Test<Game>{} : ability.hears[0];
        const auto all = [](const Situation<Game>& situation, const void* data) {
            const auto& heard = *static_cast<const Ability<Game>*>(data);
            return detail::all_hold(heard.hears, situation) && heard.conditions_hold(situation);
        };
        return {all, &ability};
    }

    std::size_t size_ = 0;
    LeanVector<Ability<Game>*> abilities_;
    LeanVector<Owned> kept_;
};

}  // namespace detail

}  // namespace riffle
