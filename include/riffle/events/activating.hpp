#pragma once

#include <riffle/events/granted.hpp>
#include <riffle/stack/ability.hpp>

#include <cstdint>

namespace riffle::detail {

// The members of a game that find the activated abilities of a card, printed or granted.
template <class Game>
class Activating {
public:
    /// Calls `visitor(AbilityID)` for each activated ability of one kind that a card has, printed or granted.
    void for_each_activated(CardID card, std::uint8_t use, auto&& visitor) const {
        expects(use < most_uses, "a game has at most {} kinds of activated ability", most_uses);
        for (auto* ability = game().definition(card).riffle_filing.activated[use]; ability;
             ability = ability->next_of_use)
            visitor(ability->id);
        if (!riffle_may_grant_activated()) return;
        for (const LastingAbility& row : game().lasting())
            if (gives_activated(row, card, use)) visitor(row.what.ability);
    }

    /// Whether any card may have been granted an activated ability: a quick look before a search.
    bool riffle_may_grant_activated() const {
        return !game().lasting().empty() && game().catalog().riffle_grants_activated();
    }

    /// Whether a card has this activated ability where it is now.
    bool riffle_can_activate(CardID card, AbilityID id) const {
        const auto& ability = game().ability(id);
        if (ability.kind != AbilityKind::activated || !works_here(card, ability)) return false;
        if (ability.printed_on == game().card(card).definition)
            return game().has_ability(card, id, Timestamp{});
        return find_grant(card, id) != nullptr;
    }

private:
    const Game& game() const { return static_cast<const Game&>(*this); }

    bool works_here(CardID card, const Ability<Game>& ability) const {
        return ability.places == every_place || (ability.places & game().place(card).riffle_bit()) != 0;
    }

    // An ability that was granted twice counts once.
    RIFFLE_DETAIL_NOINLINE bool gives_activated(const LastingAbility& row, CardID card,
                                                std::uint8_t use) const {
        const auto& ability = game().ability(row.what.ability);
        return ability.kind == AbilityKind::activated && ability.use == use &&
               &row == find_grant(card, row.what.ability);
    }

    RIFFLE_DETAIL_NOINLINE const LastingAbility* find_grant(CardID card, AbilityID id) const {
        for (const LastingAbility& row : game().lasting())
            if (row.what.ability == id && row.what.mode != GrantMode::bars &&
                row.target == game().ref(card) && game().has_ability(card, id, row.since))
                return &row;
        return nullptr;
    }
};

}  // namespace riffle::detail
