#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/catalog.hpp>
#include <riffle/cards/detail/abilities/lowering.hpp>
#include <riffle/cards/detail/abilities/tree_builder.hpp>

#include <memory>
#include <string>

namespace riffle::detail {

// Checks a tree, lowers it, and files the result in a catalog. A mistake calls the failure hook, and adds
// nothing.
template <class Game>
struct Compiler {
    static void add_ability(Catalog<Game>& catalog, DefinitionID card, Nodes& tree);
    static void add_procedure(Catalog<Game>& catalog, std::string_view name, std::size_t index, Nodes& tree);

    // For card files.
    static Catalog<Game>& open_catalog(CardManager<typename Game::Events>& cards) { return *cards.catalog_; }
    static Definition<Game>& definition(Catalog<Game>& catalog, DefinitionID card) {
        return catalog.definitions_[card.index()];
    }
    static auto& blame(Catalog<Game>& catalog) { return catalog.blame_; }

    // Empties a card, for another with its key to take its place.
    static void clear(Catalog<Game>& catalog, DefinitionID card) {
        Definition<Game>& old = definition(catalog, card);
        for (const AbilityID first : old.abilities)
            for (std::size_t i = first.index();
                 i < catalog.ability_count() && catalog[AbilityID{i}].tree == catalog[first].tree; ++i)
                const_cast<Ability<Game>&>(catalog[AbilityID{i}]).key.insert(0, "replaced/");
        Definition<Game> blank{};
        blank.key = old.key;
        old = std::move(blank);
    }

private:
    using Identity = typename Lowering<Game>::Identity;

    RIFFLE_DETAIL_COLD static Ability<Game>* compile(Catalog<Game>& catalog, Nodes& tree,
                                                     const Provenance& from, const Identity& identity) {
        catalog.expect_open();
        const auto key_of = [&](DefinitionID id) -> std::string_view {
            expects(id.index() < catalog.size(), "{} names a card that has not been built", identity.name);
            return catalog[id].key;
        };
        Node written = tree.take();
        std::string words = Printer{key_of}.ability(written);
        if (const auto mistake = find_mistake(written, from, key_of)) {
            if (!catalog.blame_) fail("{}: {}\n    {}", identity.name, mistake->text, words);
            catalog.blame_(*mistake->at, mistake->text);
            return nullptr;
        }

        const Node& root = *catalog.abilities_.keep(std::move(written));
        Ability<Game>& ability = Lowering<Game>::lower(catalog.abilities_, root, 0, from, identity);
        // Its further parts, and the abilities that it grants, were written with it.
        for (std::size_t i = ability.id.index(); i < catalog.abilities_.size(); ++i) {
            auto& part = const_cast<Ability<Game>&>(catalog.abilities_[AbilityID{i}]);
            part.words = words;
            part.tree = &root;
        }
        return &ability;
    }

    RIFFLE_DETAIL_COLD static void file(Filing<Game>& filing, Ability<Game>& added) {
        if (added.kind == AbilityKind::activated) {
            const Ability<Game>** link = &filing.activated[added.use];
            while (*link != nullptr) link = &const_cast<Ability<Game>*>(*link)->next_of_use;
            *link = &added;
            return;
        }
        // An event about a card reaches it anywhere; otherwise it listens only in play, unless it says where.
        const bool follows_card = added.reach == Reach::itself && added.kind != AbilityKind::continuous;
        if (added.places == every_place && !follows_card) added.places = places_in_play();
        (added.reach == Reach::anything ? filing.listening : filing.nearby)
            .push_back({added.channel, added.id});
    }

    static constexpr std::uint32_t places_in_play() {
        std::uint32_t places = attached_bit;
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            if (is_in_play<Z>) places |= Game::Place::template in<Z>({}).riffle_bit();
        });
        return places;
    }
};

template <class Game>
RIFFLE_DETAIL_COLD void Compiler<Game>::add_ability(Catalog<Game>& catalog, DefinitionID card, Nodes& tree) {
    Definition<Game>& definition = catalog.definitions_[card.index()];
    Ability<Game>* ability =
        compile(catalog, tree, {},
                {definition.key + '/' + std::to_string(definition.abilities.size()), definition.name, card});
    if (ability != nullptr) definition.abilities.push_back(ability->id);
    for (Ability<Game>* part = ability; part != nullptr; part = part->next_part)
        file(definition.riffle_filing, *part);
}

template <class Game>
RIFFLE_DETAIL_COLD void Compiler<Game>::add_procedure(Catalog<Game>& catalog, std::string_view name,
                                                      std::size_t index, Nodes& tree) {
    const std::string called{name};
    const AbilityID id = compile(catalog, tree, {.procedure = true}, {"rules/" + called, called})->id;
    if (catalog.procedures_.size() <= index) catalog.procedures_.resize(index + 1);
    catalog.procedures_[index] = id;
}

}  // namespace riffle::detail
