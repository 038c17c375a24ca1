#pragma once

#include <riffle/core/lasting.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/events/selectors.hpp>
#include <riffle/stack/assembler.hpp>
#include <riffle/stack/steps.hpp>
#include <riffle/validation/state.hpp>

namespace riffle {

namespace detail {

inline constexpr Selector nothing{[](const auto&, auto&&) {}};

template <class Test>
struct AsLongAs {
    Test test;
    constexpr Duration operator()(const auto& /*situation*/) const {
        return Duration::while_condition_holds();
    }
};

}  // namespace detail

/// A step that gives an ability to cards or players for a while.
template <class Holders, class HowLong, class Given, class Remembers, class Amount>
class Granting {
public:
    constexpr Granting(Holders holders, HowLong how_long, Given given, Remembers remembers, Amount amount,
                       GrantMode mode)
        : holders_{holders}, how_long_{how_long}, given_{given}, remembers_{remembers}, amount_{amount},
          mode_{mode} {}

    /// The ability can select this card as `remembered`, until the card moves.
    constexpr auto remembering(Selects auto card) const { return remade(card, amount_, mode_); }
    /// The ability can read this value, worked out now, as `tally`.
    constexpr auto with_amount(auto amount) const { return remade(remembers_, amount, mode_); }
    /// It ends when it first triggers or applies.
    constexpr auto once() const { return remade(remembers_, amount_, GrantMode::gives_once); }

    template <class Game>
    void assemble(Assembler<Game>& assembler) const {
        const AbilityID ability = assembler.nested(Clause{[&](Assembler<Game>& inner) {
            if constexpr (requires { how_long_.test; })
                inner.ability.lasts_while = inner.riffle_test(how_long_.test);
            inner.add(given_);
        }});
        assembler.add([self = *this, ability](Context<Game>& context) { self.run(context, ability); });
    }

private:
    template <class OtherRemembers, class OtherAmount>
    constexpr auto remade(OtherRemembers remembers, OtherAmount amount, GrantMode mode) const {
        return Granting<Holders, HowLong, Given, OtherRemembers, OtherAmount>{holders_,  how_long_, given_,
                                                                              remembers, amount,    mode};
    }

    template <class Game>
    void run(Context<Game>& context, AbilityID ability) const {
        Game& game = context.game;
        Granted what{
            .ability = ability, .mode = mode_, .controller = context.you(), .amount = context.value(amount_)};
        if (const CardID card = context.card(remembers_)) what.remembered = game.ref(card);
        const Duration duration = context.value(how_long_);
        for (const CardID card : context.cards(holders_))
            game.add_lasting(what, context.item.source, game.ref(card), duration);
        for (const PlayerID player : context.players(holders_)) {
            what.controller = player;
            game.add_lasting(what, context.item.source, {}, duration);
        }
    }

    Holders holders_;
    HowLong how_long_;
    Given given_;
    Remembers remembers_;
    Amount amount_;
    GrantMode mode_;
};

namespace effects {

/// A duration: until this turn ends.
inline constexpr Duration until_end_of_turn = Duration::until_end_of_turn();
/// A duration: until this card becomes a new object.
inline constexpr Duration while_source_stays = Duration::while_source_stays();
/// A duration with no end of its own.
inline constexpr Duration for_good = Duration::for_good();

/// A duration: through the next turn that the selected player begins.
constexpr auto through_next_turn_of(Selects auto player) {
    return [=](const auto& situation) { return Duration::through_next_turn_of(situation.player(player)); };
}

/// A duration: until a condition is first found false.
template <class Test>
constexpr auto as_long_as(Test condition) {
    return detail::AsLongAs<Test>{condition};
}

/// Gives the selected cards or players an ability. For a card, `itself` and `you` then mean it and its
/// controller; for a player, they mean this card and that player.
constexpr auto grant(Selects auto holders, auto duration, auto... ability) {
    return Granting{holders, duration, steps(ability...), detail::nothing, 0, GrantMode::gives};
}

/// Sets up a delayed trigger or a one-time replacement.
constexpr auto delay(auto... ability) {
    return grant(you, for_good, ability...).once();
}

/// In a granted ability: lowers its amount by a value, and ends it at zero, as a shield does.
constexpr auto use_up(auto amount) {
    return [=]<class Game>(Context<Game>& context) {
        const Remembered* origin = context.item.memory.find(detail::lasting_slot);
        expects(origin != nullptr, "use_up belongs in a granted ability");
        const Timestamp since = origin->generation;
        const int used = context.value(amount);
        for (LastingAbility& row : detail::state_of(context.game).lasting)
            if (row.since == since) row.what.amount -= used;
        detail::state_of(context.game).lasting.remove_if([&](const LastingAbility& row) {
            return row.since == since && row.what.amount <= 0;
        });
    };
}

/// Stops the selected cards from using the selected abilities.
constexpr auto bar(Selects auto cards, Selects auto abilities, auto duration) {
    return [=]<class Game>(Context<Game>& context) {
        for (const CardID card : context.cards(cards))
            context.template for_each<AbilityID>(abilities, [&](AbilityID ability) {
                context.game.bar(context.game.ref(card), ability, context.value(duration));
            });
    };
}

}  // namespace effects

}  // namespace riffle
