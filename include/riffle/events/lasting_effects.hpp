#pragma once

#include <riffle/events/detail/listeners.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/validation/state.hpp>

#include <concepts>

namespace riffle::detail {

// The members of a game that begin and end lasting effects.
template <class Game>
class LastingEffects {
public:
    /// Begins a lasting effect, stamped with the time.
    RIFFLE_DETAIL_NOINLINE void add_lasting(const Granted& what, CardRef source, CardRef target,
                                            Duration duration) {
        lasting_to_change(game()).add({what, source, target, duration, game().tick()});
    }

    /// Stops a card from using or triggering one of its abilities.
    void bar(CardRef card, AbilityID ability, Duration duration) {
        add_lasting({.ability = ability, .mode = GrantMode::bars}, card, card, duration);
    }

    /// Whether a card is stopped from using one of its abilities.
    bool barred(CardID card, AbilityID ability) const {
        if (game().lasting().empty()) [[likely]]
            return false;
        return has_bar(card, ability);
    }

    /// Ends the lasting effects that were put on a card and that `ends` picks.
    template <std::predicate<const LastingAbility&> Predicate>
    void end_effects_on(CardID card, Predicate ends) {
        const auto ended = [&](const LastingAbility& row) { return row.target.card == card && ends(row); };
        if (state_of(game()).lasting.remove_if(ended)) forget_traits(game());
    }

    /// Ends the lasting effects whose target, source or condition is gone. Runs before each state check.
    RIFFLE_DETAIL_NOINLINE void riffle_expire_lasting() {
        for (const LastingAbility& row : game().lasting())
            if (row.duration.expiry >= Expiry::source_leaves || (row.target && !game().contains(row.target)))
                return expire_each();
        riffle_index_lasting();
    }

    void riffle_index_lasting() {
        state_of(game()).lasting.riffle_index([&](const LastingAbility& row) {
            const bool own =
                row.what.mode == GrantMode::bars || game().ability(row.what.ability).reach == Reach::itself;
            return own ? row.target.card : CardID{};
        });
    }

private:
    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }

    RIFFLE_DETAIL_NOINLINE void expire_each() {
        const Game& seen = game();
        const auto holds = [&](const LastingAbility& row) {
            const auto item = Listeners<Game>::item_for(seen, Listeners<Game>::listening(seen, row), {});
            const auto& test = seen.ability(row.what.ability).lasts_while;
            return !test || test({seen, item});
        };
        const auto exists = [&](CardRef card) { return seen.contains(card); };
        // The next condition may ask for traits.
        const auto ended = [&] { forget_traits(seen); };
        while (!seen.lasting().empty() && state_of(game()).lasting.expire(exists, holds, ended)) {
        }
        riffle_index_lasting();
    }

    RIFFLE_DETAIL_READS_ONLY bool has_bar(CardID card, AbilityID ability) const {
        bool found = false;
        game().lasting().riffle_for_each_about(card, [&](const LastingAbility& row) {
            if (row.what.ability == ability && row.what.mode == GrantMode::bars && row.target.card == card &&
                game().contains(row.target))
                found = true;
        });
        return found;
    }
};

}  // namespace riffle::detail
