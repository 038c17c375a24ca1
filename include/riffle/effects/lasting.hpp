#pragma once

// The words of effects that last.

#include <riffle/effects/selectors.hpp>
#include <riffle/events/granted.hpp>

namespace riffle {

namespace detail {

template <class Spell>
struct Granting : Structure<Spell> {
    // The ability can select this card as `remembered`, until the card moves.
    constexpr auto remembering(auto card) const {
        return with(".remembering(card)", Op::remembering, detail::as_things(card));
    }

    // The ability can read this value, worked out now, as `tally`.
    constexpr auto with_amount(auto amount) const {
        return with(".with_amount(number)", Op::with_amount, detail::as_number(amount));
    }

    // It ends when it first triggers or applies.
    constexpr auto once() const { return with(".once()", Op::once); }

    constexpr auto with(const char* signature, Op op, const auto&... parts) const {
        auto longer = detail::suffixed(this->spell, signature, op, parts...);
        return Granting<decltype(longer)>{Structure{longer}};
    }
};

}  // namespace detail

namespace effects {

/// A duration: until this turn ends.
inline constexpr Duration until_end_of_turn = Duration::until_end_of_turn();
/// A duration: until this card becomes a new object.
inline constexpr Duration while_source_stays = Duration::while_source_stays();
/// A duration with no end of its own.
inline constexpr Duration for_good = Duration::for_good();

/// A duration: through the next turn that the selected player begins.
constexpr auto through_next_turn_of(auto player) {
    const auto duration = [](const auto& situation, const auto& whose) -> Duration {
        return Duration::through_next_turn_of(situation.player(whose));
    };
    return word("through_next_turn_of(player): duration", duration, player);
}

/// A duration for `grant` and `modify`: until a condition is first found false.
constexpr auto as_long_as(auto condition) {
    return detail::Structure{detail::spelling("as_long_as(condition): open_duration", detail::Op::as_long_as,
                                              detail::as_test(condition))};
}

/// Gives the selected cards or players an ability. For a card, `itself` and `you` then mean it and its
/// controller; for a player, they mean this card and that player.
constexpr auto grant(auto holders, auto duration, auto... ability) {
    auto spell = detail::spelling("grant(cards|players, duration|open_duration, steps...)", detail::Op::grant,
                                  detail::RareWord<detail::Op::grant>{}, detail::as_things(holders),
                                  detail::as_duration(duration), detail::as_step(ability)...);
    return detail::Granting<decltype(spell)>{detail::Structure{spell}};
}

/// Sets up a delayed trigger or a one-time replacement.
constexpr auto delay(auto... ability) {
    return word("delay(steps...)", grant(you, for_good, ability...).once(), ability...);
}

/// In a granted ability: lowers its amount by a value, and ends it at zero, as a shield does.
constexpr auto use_up(auto amount) {
    const auto lower = []<class Game>(Context<Game>& context, const auto& how_much) {
        const detail::Remembered* origin = context.item.memory.find(detail::lasting_slot);
        if (origin == nullptr) return;  // Its effect has been copied.
        const Timestamp since = origin->generation;
        const int used = context.number(how_much);
        auto& lasting = detail::lasting_to_change(context.game);
        for (LastingAbility& row : lasting)
            if (row.since == since) row.what.amount = detail::saturated(std::int64_t{row.what.amount} - used);
        lasting.remove_if(
            [&](const LastingAbility& row) { return row.since == since && row.what.amount <= 0; });
    };
    return detail::special(detail::Op::use_up, word("use_up(number)", lower, amount));
}

/// Stops the selected cards from using the selected abilities.
template <class HowLong>
constexpr auto bar(auto which, auto abilities, HowLong duration) {
    static_assert(!detail::Structural<HowLong>,
                  "riffle: a bar cannot last as_long_as a condition. Give it a duration "
                  "such as until_end_of_turn, or give the ability a usable_if.");
    const auto step = []<class Game>(Context<Game>& context, const auto& all, const auto& barred,
                                     const HowLong& how_long) {
        for (const CardID card : context.cards(all))
            context.template for_each<AbilityID>(barred, [&](AbilityID ability) {
                context.game.bar(context.game.ref(card), ability, context.value(how_long));
            });
    };
    return word("bar(cards, abilities, duration)", step, which, abilities, duration);
}

}  // namespace effects

}  // namespace riffle
