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

    /// A closer look, for one kind of query: most lasting effects answer another, or none.
    template <class Query>
    bool riffle_may_answer() const {
        constexpr std::size_t few = 8;  // A longer list is searched through its index.
        if (game().catalog().riffle_prints_continuous() || game().lasting().size() > few) return true;
        for (const LastingAbility& row : game().lasting())
            for (const auto& influence : game().riffle_ability(row.what.ability).influences)
                if (influence.query_type == &query_tag<Query>) return true;
        return false;
    }

    /// Lets one continuous ability change a query about a card, if it deals in such queries.
    template <class Query>
    RIFFLE_DETAIL_NOINLINE void riffle_consult(const Listening& listener, CardID card, Query& query) const {
        const auto& ability = game().riffle_ability(listener.ability);
        for (const auto& influence : ability.influences) {
            if (influence.query_type != &query_tag<Query>) continue;
            const ConsultingDepth depth{ability.key};
            const auto item = Listeners<Game>::item_for(game(), listener, card);
            const Situation<Game> situation{game(), item};
            if (!ability.hearing || ability.hearing(situation))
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
