#pragma once

#include <riffle/core/hash.hpp>
#include <riffle/core/random.hpp>
#include <riffle/match/match.hpp>

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace riffle::detail {

// Makes up moves, mostly illegal ones that come close to being legal.
template <class Game>
class StrayMoves {
public:
    StrayMoves(const Game& game, Random& random) : game_{game}, random_{random} {}

    // A move that is, or once was, legal, as it is or with its player or one input changed; or any move at
    // all.
    Move<Game> close_to(Move<Game> move) {
        switch (random_.below(6)) {
        case 0: break;
        case 1: change(move.player); break;
        case 2: change(move.action); break;
        default:
            move.action.visit([&]<class Action>(Action action) {
                std::size_t inputs = 0;
                for_each_member<Action>([&](std::string_view, auto) { ++inputs; });
                std::size_t skip = inputs == 0 ? 0 : random_.below(inputs);
                for_each_member<Action>([&](std::string_view, auto member) {
                    if (skip-- == 0) this->change(action.*member);
                });
                move.action = action;
            });
        }
        return move;
    }

private:
    // One past the end now and then, or none.
    template <class Id>
    Id any_of(std::size_t count) {
        const std::size_t index = random_.below(count + 2);
        return index > count ? Id{} : Id{index};
    }

    void change(PlayerID& player) { player = any_of<PlayerID>(game_.players.count()); }
    void change(ItemID& item) { item = any_of<ItemID>(game_.stack().next_id.index()); }
    void change(DefinitionID& definition) { definition = any_of<DefinitionID>(game_.catalog().size()); }
    void change(bool& flag) { flag = random_.flip(); }

    // Most cards lie in a deck, where few moves reach.
    void change(CardID& card) {
        card = any_of<CardID>(game_.cards().size());
        if (game_.contains(card) && game_.card(card).known_to.empty())
            card = any_of<CardID>(game_.cards().size());
        last_card_ = card;
    }

    void change(AbilityID& ability) {
        ability = any_of<AbilityID>(game_.catalog().ability_count());
        if (!game_.contains(last_card_)) return;
        const auto& own = game_.definition(last_card_).abilities;
        if (!own.empty()) ability = own[random_.below(own.size())];
    }

    template <class T>
    void change([[maybe_unused]] T& value) {
        if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(static_cast<int>(random_.below(14)) - 2);
        } else if constexpr (NamedEnum<T>) {
            value = enum_values<T>[random_.below(enum_count<T>)];
        } else if constexpr (HasFields<T>) {
            for_each_member<T>([&](std::string_view, auto member) { this->change(value.*member); });
        } else if constexpr (requires { value.which(); }) {
            T::Alternatives::at(random_.below(T::Alternatives::size),
                                [&]<class Held>(std::type_identity<Held>) {
                                    Held held{};
                                    this->change(held);
                                    value = held;
                                });
        }
    }

    const Game& game_;
    Random& random_;
    CardID last_card_;
};

}  // namespace riffle::detail
