#pragma once

#include <riffle/cards/catalog.hpp>
#include <riffle/cards/detail/abilities/compiler.hpp>
#include <riffle/cards/detail/abilities/tree_builder.hpp>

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

    /// Sets the base value of one of the setup's `Stats`, or of a `TraitStat`.
    template <Stat S>
    CardBuilder& stat([[maybe_unused]] S which, detail::BaseOf<S> base,
                      [[maybe_unused]] const typename S::Qualifier& qualifier = {}) {
        if constexpr (detail::TraitBacked<S>) {
            definition().traits.*S::riffle_field = base;
        } else {
            static_assert(Game::Setup::Stats::template contains<S>,
                          "riffle: this stat is not listed. Add it to the setup's Stats.");
            definition().stats.set(qualifier, which, base);
        }
        return *this;
    }

    /// Adds an ability: an activated one, unless a part such as `when` or `before` makes it another kind. A
    /// part may be an `EventListener`, or an `EventListenerConstructor`, which makes one from what is printed
    /// so far. An ability that makes no sense calls the failure hook, which names the card and says what to
    /// write.
    template <class... Parts>
    RIFFLE_DETAIL_COLD CardBuilder& ability(const Parts&... parts) {
        Tree tree;
        (tree.step(made_from(parts)), ...);
        return finish(tree);
    }

    // What the listen functions call.
    template <class Event, class... Phases, class First, class... Rest>
    CardBuilder& riffle_listen_to(const First& first, const Rest&... rest) {
        constexpr const Heard* event = &heard<Event>;
        if constexpr (sizeof...(Phases) > 0) {
            return riffle_listen_to<Event>(first, rest..., During<Phases...>{});
        } else if constexpr (EventListener<First, Game> || EventListenerConstructor<First, Game>) {
            static_assert(std::same_as<typename std::decay_t<decltype(made_from(first))>::Event, Event>,
                          "riffle: this listener is for another event. Use that event's listen function.");
            return ability(first, rest...);
        } else {
            // Where nothing reads the event, abilities share their code whichever it is.
            using Read = std::conditional_t<Tree::template hears_unread<First>, void, Event>;
            return add_trigger<Read>(*event, first, rest...);
        }
    }

private:
    using Tree = detail::TreeBuilder<Game>;

    struct Heard {
        detail::EventFacts facts;
        std::string_view name;
    };

    // One address is the least that each of a game's many triggers can pass.
    template <class Event>
    static constexpr Heard heard{detail::event_facts<Event, Game>(), detail::type_name<Event>()};

    template <class... Phases>
    struct During {
        using RiffleStructure = void;
        static void riffle_spell(Tree& out) { out.template phases<Phases...>(); }
    };

    Definition<Game>& definition() {
        catalog_->expect_open();
        return catalog_->definitions_[id_.index()];
    }

    template <class Part>
    RIFFLE_DETAIL_ALWAYS_INLINE decltype(auto) made_from(const Part& part) {
        if constexpr (EventListenerConstructor<Part, Game>) return part.construct(definition().printed);
        else return part;
    }

    template <class Read, class About, class... Parts>
    RIFFLE_DETAIL_COLD CardBuilder& add_trigger(const Heard& event, const About& about,
                                                const Parts&... parts) {
        Tree tree;
        tree.open_head(detail::Op::when, event.facts, event.name);
        tree.template about<Read>(about);
        (tree.step(parts), ...);
        tree.close();
        return finish(tree);
    }

    CardBuilder& finish(Tree& tree) {
        detail::Compiler<Game>::add_ability(*catalog_, id_, tree);
        return *this;
    }

    Catalog<Game>* catalog_;
    DefinitionID id_;
};

}  // namespace riffle
