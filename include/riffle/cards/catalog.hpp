#pragma once

#include <riffle/cards/card_pool.hpp>
#include <riffle/core/detail/lean_vector.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/stack/ability.hpp>
#include <riffle/stats/modifier.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riffle {

template <class EventManager>
class CardManager;
template <class Game>
class CardBuilder;

namespace detail {

template <class Game>
struct Compiler;

// An ability under its channel.
struct Filed {
    std::uint16_t key;
    AbilityID ability;
};

// A card's abilities, arranged for each of the ways in which the game looks for them.
template <class Game>
struct Filing {
    std::array<const Ability<Game>*, most_uses> activated{};  // The first of each kind of use.
    LeanVector<Filed> nearby;                                 // Listeners about this card or its host.
    LeanVector<Filed> listening;  // Listeners about anything, which the game indexes.
    bool has_nearby = false;      // These two are quicker to ask.
    bool has_listening = false;
};

}  // namespace detail

/// What all copies of a card share.
template <class Game>
struct Definition {
    typename Game::Printed printed{};  ///< The game's own data.
    detail::Filing<Game> riffle_filing;
    BaseStatMap<typename Game::Setup::Stats> stats;  ///< What `CardBuilder::stat` set.
    typename Game::Setup::Traits traits{};           ///< The base values of the stats that go through layers.
    std::vector<AbilityID> abilities;                ///< Its abilities, in the order written.
    std::string key;                                 ///< The stable id that saves use.
    std::string name;                                ///< Its name, for people.
    std::string text;                                ///< Its rules text, if a card file gave one.
    /// The titles and cells of a card file's columns that the game does not know, such as art.
    std::vector<std::pair<std::string, std::string>> extras;
    std::uint64_t riffle_fingerprint = 0;    // Of what it is and does, if it is from a card file.
    std::vector<DefinitionID> riffle_named;  // The cards that its abilities there name.
};

/// What never changes: card definitions and abilities. Games and threads share one; a `CardManager` builds
/// it.
template <class Game>
class Catalog {
public:
    Catalog() { add_pool(CardPool{}.name, {}); }
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    RIFFLE_DETAIL_COLD ~Catalog() = default;

    /// How many definitions it has; their ids count from zero.
    std::size_t size() const { return size_; }
    /// The ids of all its definitions, once the first game has been made.
    const std::vector<DefinitionID>& all() const { return (*this)[CardPool{}]; }
    /// How many abilities it has.
    std::size_t ability_count() const { return abilities_.size(); }

    const Definition<Game>& operator[](DefinitionID id) const {
        expects(id.index() < size_, "there is no card definition {}", id);
        return definitions_[id.index()];
    }
    /// A definition or, for a card that a view hides, one with no stats and no abilities.
    const Definition<Game>& or_unknown(DefinitionID id) const {
        return id.index() < size_ ? definitions_[id.index()] : unknown_;
    }
    RIFFLE_DETAIL_HOT const Ability<Game>& operator[](AbilityID id) const { return abilities_[id]; }
    RIFFLE_DETAIL_HOT const Ability<Game>& riffle_known(AbilityID id) const { return abilities_.known(id); }

    /// The definition with this key, or none.
    DefinitionID find(std::string_view key) const { return look_up<DefinitionID>(definition_keys_, key); }
    /// The definition with this key, which must exist.
    DefinitionID at(std::string_view key) const {
        const DefinitionID id = find(key);
        expects(static_cast<bool>(id), "no card has the key '{}'", key);
        return id;
    }
    /// The ability with this key, or none.
    AbilityID find_ability(std::string_view key) const { return look_up<AbilityID>(ability_keys_, key); }

    /// The definitions in a pool, in the order of the catalog.
    const std::vector<DefinitionID>& operator[](CardPool pool) const { return pool_at(pool.number).members; }

    /// The pool with this name, if there is one.
    std::optional<CardPool> find_pool(std::string_view name) const {
        for (std::size_t i = 0; i < pools_.size(); ++i)
            if (pools_[i]->name == name) return riffle_pool(i + 1);
        return std::nullopt;
    }

    CardPool riffle_pool(std::size_t number) const {
        return {static_cast<std::uint8_t>(number), pool_at(number).name};
    }

    /// The ability that holds a procedure's steps.
    template <detail::NamedEnum Procedure>
    AbilityID procedure(Procedure which) const {
        const auto index = static_cast<std::size_t>(which);
        if (index >= procedures_.size() || !procedures_[index]) [[unlikely]]
            fail("the procedure {} has no steps. Give it some with CardManager::procedure.", which);
        return procedures_[index];
    }

    /// Whether any ability at all listens on a channel.
    bool riffle_has_listeners(std::size_t channel) const { return heard_[channel]; }
    /// Whether any card listens on a channel about itself or its host.
    bool riffle_has_nearby_listeners(std::size_t channel) const { return heard_nearby_[channel]; }
    /// Whether any effect can give a card an activated ability.
    bool riffle_grants_activated() const { return grants_activated_; }
    /// Whether any card has a continuous ability of its own.
    bool riffle_prints_continuous() const { return prints_continuous_; }

private:
    friend CardManager<typename Game::Events>;
    friend CardBuilder<Game>;
    friend detail::Compiler<Game>;

    using Keys = detail::Dependent<Game, std::map<std::string, std::size_t, std::less<>>>;

    template <class Id>
    static Id look_up(const Keys& keys, std::string_view key) {
        const auto found = keys.find(key);
        return found == keys.end() ? Id{} : Id{found->second};
    }

    RIFFLE_DETAIL_COLD static bool add_key(Keys& keys, const std::string& key, std::size_t index) {
        return keys.emplace(key, index).second;
    }

    struct Pool {
        std::string name;
        std::function<bool(const Definition<Game>&)> has;  // Null for all.
        std::vector<DefinitionID> members;
    };

    const Pool& pool_at(std::size_t number) const {
        expects(number - 1 < pools_.size(), "there is no card pool {}", number);
        return *pools_[number - 1];
    }

    RIFFLE_DETAIL_COLD CardPool add_pool(std::string_view name,
                                         std::function<bool(const Definition<Game>&)> has) {
        expect_open();
        expects(pools_.size() < UINT8_MAX, "a catalog holds at most 254 pools");
        expects(!name.empty() && !find_pool(name), "a pool needs a name of its own, not '{}'", name);
        pools_.push_back(abilities_.keep(Pool{std::string{name}, std::move(has), {}}));
        return riffle_pool(pools_.size());
    }

    void expect_open() const {
        expects(!sealed_, "this catalog is in use. Build all cards before the first game.");
    }

    DefinitionID add(const std::string& key, const std::string& name) {
        expect_open();
        expects(size_ < DefinitionID::none, "a catalog holds at most {} cards", DefinitionID::none);
        const DefinitionID id{size_};
        expects(add_key(definition_keys_, key, size_), "two cards have the key '{}'", key);
        definitions_.push_back(Definition<Game>());
        Definition<Game>& definition = definitions_.back();
        definition.key = key;
        definition.name = name;
        ++size_;
        return id;
    }

    RIFFLE_DETAIL_NOINLINE void seal() {
        const std::lock_guard lock{sealing_};  // Threads may each make the first game.
        if (sealed_) return;
        abilities_.seal();
        ability_keys_.clear();
        for (std::size_t i = 0; i < abilities_.size(); ++i) {
            const Ability<Game>& ability = abilities_[AbilityID{i}];
            expects(add_key(ability_keys_, ability.key, i), "two abilities have the key '{}'", ability.key);
            if (ability.kind == AbilityKind::continuous && ability.printed_on) prints_continuous_ = true;
            if (ability.kind == AbilityKind::activated)
                grants_activated_ = grants_activated_ || !ability.printed_on;
            else if (ability.kind != AbilityKind::procedure) heard_[ability.channel] = true;
        }
        for (Definition<Game>& definition : definitions_) {
            detail::Filing<Game>& filing = definition.riffle_filing;
            for (const detail::Filed& filed : filing.nearby) heard_nearby_[filed.key] = true;
            filing.has_nearby = !filing.nearby.empty();
            filing.has_listening = !filing.listening.empty();
        }
        for (Pool* pool : pools_) {
            pool->members.clear();
            for (std::size_t i = 0; i < size_; ++i)
                if (!pool->has || pool->has(definitions_[i])) pool->members.push_back(DefinitionID{i});
            expects(!pool->has || !pool->members.empty(), "no card is in the pool '{}'", pool->name);
        }
        sealed_ = true;
    }

    detail::LeanVector<Definition<Game>> definitions_;
    std::size_t size_ = 0;
    detail::AbilityStore<Game> abilities_;
    std::vector<AbilityID> procedures_;
    detail::LeanVector<Pool*> pools_;  // `abilities_` owns them.
    std::array<bool, Game::Events::channels> heard_{};
    std::array<bool, Game::Events::channels> heard_nearby_{};
    // Hears of an ability's mistake in place of the failure hook.
    detail::FunctionRef<void(const detail::Node&, const std::string&)> blame_;
    bool grants_activated_ = false;
    bool prints_continuous_ = false;
    bool sealed_ = false;
    std::mutex sealing_;
    Keys definition_keys_;
    Keys ability_keys_;
    Definition<Game> unknown_ = [] {
        Definition<Game> blank{};
        blank.name = "a hidden card";
        return blank;
    }();
};

}  // namespace riffle
