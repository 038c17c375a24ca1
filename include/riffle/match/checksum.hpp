#pragma once

#include <riffle/cards/table.hpp>
#include <riffle/core/flags.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/match/detail/stable_name.hpp>

#include <bit>
#include <cstdint>
#include <optional>
#include <variant>

// Records hold these numbers, so a change to this file is a change of format.

namespace riffle {

namespace detail {

constexpr std::uint64_t chained(std::uint64_t state, std::uint64_t word) {
    return scramble((state + golden_gamma) ^ word);
}

template <class Game>
struct StableHasher {
    const Catalog<Game>& catalog;

    template <class T>
    std::uint64_t of([[maybe_unused]] const T& value) const {
        if constexpr (std::is_empty_v<T> || std::same_as<T, Timestamp> || std::same_as<T, ItemID>) {
            return 0;
        } else if constexpr (std::same_as<T, DefinitionID>) {
            return value.index() < catalog.size() ? hash_text(catalog[value].key) : 0;
        } else if constexpr (std::same_as<T, AbilityID>) {
            return value.index() < catalog.ability_count() ? hash_text(catalog[value].key) : 0;
        } else if constexpr (is_id<T>) {
            return value.index();
        } else if constexpr (NamedEnum<T>) {
            return hash_text(enum_name(value));
        } else if constexpr (std::same_as<T, char>) {
            return chained(0, static_cast<unsigned char>(value));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            return chained(0, static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            return chained(0, std::bit_cast<std::uint64_t>(static_cast<double>(value) + 0.0));
        } else if constexpr (is_instance<T, Flags> || std::same_as<T, PlayerSet>) {
            std::uint64_t sum = 0;
            for (const auto member : value) sum += chained(0, of(member));
            return sum;
        } else if constexpr (HasFields<T>) {
            static const std::uint64_t blank = of_fields(T{});
            return of_fields(value) - blank;
        } else if constexpr (Sequence<T>) {
            std::uint64_t state = 0;
            for (const auto& part : value) state = chained(state, of<typename T::value_type>(part));
            return state;
        } else if constexpr (is_instance<T, std::optional>) {
            return value ? chained(0, of(*value)) : 0;
        } else if constexpr (is_instance<T, std::variant>) {
            return std::visit(
                [this]<class Held>(const Held& held) {
                    return chained(hash_text(stable_name<Held>()), this->of(held));
                },
                value);
        } else if constexpr (requires { value.which(); }) {
            std::uint64_t content = 0;
            value.visit([&](const auto& held) { content = this->of(held); });
            return chained(of(value.which()), content);
        } else {
            return value.empty() ? 0 : hash_text(stable_names<typename T::Alternatives>[value.index()]);
        }
    }

    // A sum, less that of the defaults: so the order of fields does not count, nor does one at its default.
    template <class T>
    std::uint64_t of_fields(const T& value) const {
        std::uint64_t sum = 0;
        for_each_field(value, [&](std::string_view name, const auto& field) {
            sum += chained(hash_text(name), this->of(field));
        });
        return sum;
    }

    std::uint64_t of_own_fields([[maybe_unused]] const Game& game) const {
        std::uint64_t sum = 0;
        if constexpr (ExtendsListedBase<typename Game::RiffleListed>)
            Game::riffle_fields([&]<class Field, class Owner>(std::string_view name, Field Owner::*member) {
                if constexpr (!is_instance<Field, Derived>)
                    sum += chained(hash_text(name), this->of(game.*member));
            });
        return sum;
    }
};

template <class Z, class Game>
std::uint64_t hash_zones(const Game& game) {
    std::uint64_t sum = 0;
    for (const PlayerID player : is_shared<Z> ? PlayerSet::first(1) : game.players.all()) {
        std::uint64_t order = 0;
        for (const CardID card : game.template zone<Z>(player)) order = chained(order, card.index());
        if (order != 0) sum += chained(hash_text(type_name<Z>()) + player.index(), order);
    }
    return sum;
}

}  // namespace detail

/// A number that stands for a position, on every platform and however the catalog is numbered.
/// It leaves out the engine's bookkeeping, and fields that hold their defaults.
template <class Game>
std::uint32_t checksum(const Game& game) {
    const detail::StableHasher<Game> hasher{game.catalog()};
    static const std::uint64_t blank = hasher.of_own_fields(Game{});
    std::uint64_t state = hasher.of_own_fields(game) - blank;
    const auto add = [&](const auto&... values) {
        ((state = detail::chained(state, hasher.of(values))), ...);
    };

    add(game.outcome().ending, game.outcome().winner, game.phase(), Random{game.random}.next());
    if (game.outcome().winners.size() > 1) add(game.outcome().winners);
    add(game.players.remaining(), game.players.active(), game.players.turn());
    for (const auto& card : game.cards()) {
        add(card.place.where);
        if (card.place.where != Where::nowhere)
            add(card.definition, card.owner, card.controller, card.place.host, card.face_down, card.marks);
        if (!riffle::detail::equal(card.copy, typename Game::Copy{})) add(card.copy);
    }
    Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) { state += detail::hash_zones<Z>(game); });
    // What a finished game had in flight depends on where the engine noticed the end.
    if (!game.over()) {
        add(game.stack().holder, game.stack().asked);
        for (const auto& item : game.stack().items)
            add(item.ability, item.source.card, item.controller, item.what);
        for (const auto& event : game.stack().proposed) add(event);
        for (const auto& row : game.lasting())
            add(row.what.ability, row.what.amount, row.target.card, row.duration.expiry);
    }
    return static_cast<std::uint32_t>(detail::scramble(state) >> 32U);
}

}  // namespace riffle
