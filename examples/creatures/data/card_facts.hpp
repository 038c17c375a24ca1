#pragma once

#include "creatures/data/type.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// The three kinds of card.
RIFFLE_ENUM(Supertype, creature, trainer, energy);

/// A creature's place in its family; `other` is any later invention, which `subtypes` names.
RIFFLE_ENUM(Stage, none, basic, stage1, stage2, other);

/// The sign printed after an attack's damage (`+`, `×`, `-` or `?`), which its text explains.
RIFFLE_ENUM(DamageSuffix, none, plus, times, minus, unknown);

// Every member below has an initialiser, so that designated initialisers may skip any without a warning.

/// A weakness or a resistance: damage from `type` becomes `damage * times + plus`.
struct Affinity {
    Type type = Type::colorless;
    int times = 1;
    int plus = 0;

    bool operator==(const Affinity&) const = default;
};

/// An attack as printed.
struct AttackFacts {
    std::string name{};
    std::vector<Type> cost{};
    int damage = 0;
    DamageSuffix suffix = DamageSuffix::none;
    std::string text{};

    /// Whether the attack deals its printed damage and says nothing more.
    [[nodiscard]] bool is_plain() const { return suffix == DamageSuffix::none && text.empty(); }

    bool operator==(const AttackFacts&) const = default;
};

/// A power or an ability as printed.
struct AbilityFacts {
    std::string name{};
    std::string text{};

    bool operator==(const AbilityFacts&) const = default;
};

/// What is printed on a card, with none of its behaviour.
struct CardFacts {
    std::string id{};  ///< `SET-NUMBER`, such as `base1-58`.
    std::string name{};
    Supertype supertype = Supertype::creature;
    Stage stage = Stage::none;
    std::vector<std::string> subtypes{};  ///< Beyond the stage and the kind of Energy: `ex`, `Supporter`.
    std::string evolves_from{};           ///< A name; compare it with `same_name`.
    int hp = 0;                           ///< Also set on a Trainer that plays as a creature.
    std::vector<Type> types{};
    std::vector<AbilityFacts> abilities{};
    std::vector<AttackFacts> attacks{};
    std::vector<Affinity> weaknesses{};
    std::vector<Affinity> resistances{};
    int retreat_cost = 0;
    bool basic_energy = false;
    std::vector<Type> provides{};  ///< An Energy card's units; empty if its text has to be interpreted.
    std::vector<std::string> rules{};
    std::string set{};     ///< Taken from the id by `CardPool` if left empty.
    std::string number{};  ///< Likewise.
    std::string
        flaw{};  ///< What its file gets wrong, or says that is not read. Such a card cannot be played.

    /// Whether this is a Basic creature.
    [[nodiscard]] bool is_basic_creature() const {
        return supertype == Supertype::creature && stage == Stage::basic;
    }

    /// Whether `subtypes` holds this word, however it is spelled.
    [[nodiscard]] bool has_subtype(std::string_view subtype) const;

    bool operator==(const CardFacts&) const = default;
};

/// Whether two cards are one card reprinted: only the id, set, number or a name's subtitle differ.
[[nodiscard]] bool is_reprint(const CardFacts& a, const CardFacts& b);

}  // namespace creatures
