#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/catalog.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/stack/assembler.hpp>
#include <riffle/stack/clauses.hpp>

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

namespace riffle {

/// Adds to one card's definition. It has the event manager's listen functions too: `on_death(about,
/// steps...)` listens in all phases, and `on_death<MainPhase>(...)` in one.
template <class Game>
class CardBuilder : public Game::Events::template Listen<CardBuilder<Game>> {
public:
    CardBuilder(Catalog<Game>& catalog, DefinitionID definition) : catalog_{&catalog}, id_{definition} {}

    /// The definition that is being built.
    DefinitionID id() const { return id_; }
    operator DefinitionID() const { return id_; }

    /// Sets the game's own data.
    CardBuilder& printed(typename Game::Printed data) {
        definition().printed = std::move(data);
        return *this;
    }

    /// Sets one field of that data, and keeps the rest.
    template <class Field, class Owner>
    CardBuilder& printed(Field Owner::*field, std::type_identity_t<Field> value) {
        definition().printed.*field = std::move(value);
        return *this;
    }

    /// Sets the base value of one of the setup's `Stats`.
    template <Stat S>
    CardBuilder& stat(S which, BaseOf<S> base, const typename S::Qualifier& qualifier = {}) {
        static_assert(Game::Setup::Stats::template contains<S>,
                      "riffle: this stat is not listed. Add it to the setup's Stats.");
        definition().stats.set(qualifier, which, base);
        return *this;
    }

    /// Adds an ability: an activated one, unless a part such as `when` or `before` makes it another kind.
    template <class... Parts>
    RIFFLE_DETAIL_COLD CardBuilder& ability(const Parts&... parts) {
        Assembler<Game> assembler = begin_ability();
        (assembler.add(parts), ...);
        return finish(assembler);
    }

    /// Adds an `EventListener`, or the one that an `EventListenerConstructor` makes from what is printed so
    /// far.
    template <class Listener>
    CardBuilder& listen(const Listener& listener) {
        return ability(effects::listening(made_from(listener)));
    }

    /// What the listen functions call.
    template <class Event, class... Phases, class First, class... Rest>
    CardBuilder& riffle_listen_to(const First& first, const Rest&... rest) {
        constexpr auto channel = Game::Events::template channel_of<Event>(AbilityKind::triggered);
        if constexpr (sizeof...(Phases) > 0) {
            return riffle_listen_to<Event>(first, rest..., effects::during<Phases...>);
        } else if constexpr (detail::HeardUnread<First>) {
            return add_trigger<void>(channel, first, rest...);
        } else if constexpr (EventListener<First, Game> || EventListenerConstructor<First, Game>) {
            static_assert(std::same_as<typename decltype(made_from(first))::Event, Event>,
                          "riffle: this listener is for another event. Use that event's listen function.");
            return ability(effects::listening(made_from(first)), rest...);
        } else {
            return add_trigger<Event>(channel, first, rest...);
        }
    }

private:
    Definition<Game>& definition() {
        catalog_->expect_open();
        return catalog_->definitions_[id_.index()];
    }

    template <class Source>
    auto made_from(const Source& source) {
        if constexpr (EventListenerConstructor<Source, Game>) return source.construct(definition().printed);
        else return source;
    }

    // `Event` is void where nothing reads it, so that such abilities share their code.
    template <class Event, class About, class... Parts>
    RIFFLE_DETAIL_COLD CardBuilder& add_trigger(std::uint16_t channel, const About& about,
                                                const Parts&... parts) {
        Assembler<Game> assembler = begin_ability();
        detail::listen_about<Event>(assembler, AbilityKind::triggered, channel, about);
        (assembler.add(parts), ...);
        return finish(assembler);
    }

    RIFFLE_DETAIL_COLD Assembler<Game> begin_ability() {
        const Definition<Game>& card = definition();
        Assembler<Game> assembler{catalog_->abilities_,
                                  fmt::format("{}/{}", card.key, card.abilities.size())};
        assembler.ability.name = card.name;
        assembler.ability.printed_on = id_;
        return assembler;
    }

    RIFFLE_DETAIL_COLD CardBuilder& finish(Assembler<Game>& assembler) {
        Definition<Game>& card = definition();
        Ability<Game>& added = assembler.ability;
        card.abilities.push_back(assembler.id);
        if (added.kind == AbilityKind::activated) {
            const Ability<Game>** link = &card.riffle_filing.activated[added.use];
            while (*link != nullptr) link = &const_cast<Ability<Game>*>(*link)->next_of_use;
            *link = &added;
            return *this;
        }
        // An event about a card reaches it anywhere; otherwise it listens only in play, unless it says where.
        const bool follows_card = added.reach == Reach::itself && added.kind != AbilityKind::continuous;
        if (added.places == detail::every_place && !follows_card) added.places = places_in_play();
        (added.reach == Reach::anything ? card.riffle_filing.listening : card.riffle_filing.nearby)
            .push_back({added.channel, assembler.id});
        return *this;
    }

    static constexpr std::uint32_t places_in_play() {
        std::uint32_t places = detail::attached_bit;
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            if (detail::is_in_play<Z>) places |= Game::Place::template in<Z>({}).riffle_bit();
        });
        return places;
    }

    Catalog<Game>* catalog_;
    DefinitionID id_;
};

}  // namespace riffle
