#pragma once

#include <riffle/cards/catalog.hpp>
#include <riffle/cards/zone_models.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/json/value.hpp>
#include <riffle/match/detail/stable_name.hpp>
#include <riffle/stats/floats.hpp>
#include <riffle/stats/integers.hpp>
#include <riffle/stats/modifier.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// What the writer and the reader both need to know about types.

namespace riffle::detail {

// The largest whole number that JavaScript holds exactly. Larger ones are written as strings.
inline constexpr std::uint64_t largest_safe_number = (std::uint64_t{1} << 53U) - 1;

using Names = std::span<const std::string_view>;

// A field's name, or else a place in a list.
struct PathStep {
    std::string_view name;
    std::size_t index = 0;
};

// A part of a file whose type only the game knows, so that the schema is the same for all games.
struct Deferred {
    json::Value written{};
    const json::Value* read = nullptr;  // Null if the file leaves it out.
    std::vector<PathStep> path{};
    bool has_other_fields = false;  // It is an object that something else reads too.
    bool left_out = false;          // It is not written.
};

// A field that few games use, and that a file leaves out while it has its default.
template <class T>
struct Rare {
    T value{};
    RIFFLE_FIELDS(Rare, value);
};

constexpr bool all_differ(Names names) {
    for (std::size_t i = 0; i < names.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (names[i] == names[j]) return false;
    return true;
}

template <class List>
constexpr Names tags_of() {
    static_assert(
        all_differ(stable_names<List>),
        "riffle: two types of this list have the same name, so JSON cannot tell them apart. Give one "
        "`static constexpr std::string_view riffle_name = \"Other\";`.");
    return stable_names<List>;
}

// The library's wrappers of one field are written as that field, which keeps its name out of the format.
template <class T>
inline constexpr bool is_wrapper =
    is_instance<T, Rare> || std::same_as<T, Picker> || is_instance<T, StatOperation> ||
    is_instance<T, Operands> || std::same_as<T, MemorySlot>;
template <class T, std::size_t Players>
inline constexpr bool is_wrapper<PerPlayer<T, Players>> = true;
template <class List, Seen Visibility>
inline constexpr bool is_wrapper<OrderedZone<List, Visibility>> = true;
template <std::size_t N, Seen Visibility>
inline constexpr bool is_wrapper<Slots<N, Visibility>> = true;
template <class Payload, class Ref, class Storage>
inline constexpr bool is_wrapper<LastingList<Payload, Ref, Storage>> = true;
template <class Storage>
inline constexpr bool is_wrapper<Memory<Storage>> = true;
template <class Stats, class Storage, std::size_t Room>
inline constexpr bool is_wrapper<BaseStatMap<Stats, Storage, Room>> = true;
template <Verb What, class T>
inline constexpr bool is_wrapper<Operation<What, T>> = true;

template <class T>
concept Wrapper = is_wrapper<typename T::RiffleListed>;

// A catalog without its game's type, so that what all games share is compiled once.
struct CatalogKeys {
    template <class Game>
    static inline char tag = 0;

    const void* catalog = nullptr;
    const void* game_type = nullptr;
    std::string_view (*key_of)(const void*, bool ability, std::size_t index) = nullptr;
    std::size_t (*find)(const void*, bool ability, std::string_view key) = nullptr;

    template <class Game>
    static CatalogKeys of(const Catalog<Game>& keyed) {
        return {&keyed, &tag<Game>,
                [](const void* erased, bool ability, std::size_t index) -> std::string_view {
                    const auto& all = *static_cast<const Catalog<Game>*>(erased);
                    return ability ? all[AbilityID{index}].key : all[DefinitionID{index}].key;
                },
                [](const void* erased, bool ability, std::string_view key) {
                    const auto& all = *static_cast<const Catalog<Game>*>(erased);
                    return ability ? all.find_ability(key).index() : all.find(key).index();
                }};
    }

    template <class Game>
    const Catalog<Game>* catalog_for() const {
        expects(game_type == &tag<Game>, "this value holds a game. Pass that game's catalog.");
        return static_cast<const Catalog<Game>*>(catalog);
    }

    void expect_catalog() const {
        expects(catalog != nullptr,
                "this value names a card definition or an ability. Pass the game's catalog.");
    }
};

}  // namespace riffle::detail
