#pragma once

#include <riffle/events/detail/listeners.hpp>

#include <concepts>
#include <string>

namespace riffle::detail {

// An ability may ask the game for a stat in turn. A circle of those must fail before it overflows the stack.
class ConsultingDepth {
public:
    explicit ConsultingDepth(const std::string& ability) {
        if (depth() == deepest) [[unlikely]]
            fail("continuous abilities depend on one another in a circle, through {}. Use layers for it.",
                 ability);
        ++depth();
    }
    ConsultingDepth(const ConsultingDepth&) = delete;
    ConsultingDepth& operator=(const ConsultingDepth&) = delete;
    ~ConsultingDepth() { --depth(); }

private:
    static constexpr int deepest = 128;

    static int& depth() {
        static constinit thread_local int nested = 0;
        return nested;
    }
};

// The members of a game that ask its continuous abilities.
template <class Game>
class Consulting {
public:
    /// Calls `visitor` for each continuous ability that may bear on a card.
    template <From Sources = From::anywhere, std::invocable<const Listening&> Visitor>
    void riffle_for_each_continuous(CardID card, Visitor&& visitor) const {
        Listeners<Game>::template for_each<Sources>(game(), Game::Events::continuous_channel, card, visitor);
    }

    /// Calls `visitor` for each continuous ability that an attached card has about its host.
    template <std::invocable<const Listening&> Visitor>
    void riffle_for_each_continuous_on_host(CardID attached, Visitor&& visitor) const {
        Listeners<Game>::printed_on(game(), attached, Game::Events::continuous_channel, Reach::host, visitor);
    }

    /// Whether any continuous ability at all may be in effect: a quick look before a search.
    bool riffle_may_have_continuous() const {
        return game().catalog().riffle_prints_continuous() || !game().lasting().empty();
    }

    /// Lets one continuous ability change a query about a card, if it deals in such queries.
    template <class Query>
    RIFFLE_DETAIL_NOINLINE void riffle_consult(const Listening& listener, CardID card, Query& query) const {
        const auto& ability = game().ability(listener.ability);
        for (const auto& influence : ability.influences) {
            if (influence.query_type != &query_tag<Query>) continue;
            const ConsultingDepth depth{ability.key};
            const auto item = Listeners<Game>::item_for(game(), listener, card);
            const Situation<Game> situation{game(), item};
            if (all_hold(ability.hears, situation) && ability.conditions_hold(situation))
                influence.apply(situation, influence.data, &query);
        }
    }

    /// Lets every continuous ability change a query about a card, and returns the query.
    template <class Query>
    Query consult(CardID card, Query query) const {
        riffle_for_each_continuous(
            card, [&](const Listening& listener) { this->riffle_consult(listener, card, query); });
        return query;
    }

private:
    const Game& game() const { return static_cast<const Game&>(*this); }
};

}  // namespace riffle::detail
