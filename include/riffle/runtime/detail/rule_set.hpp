#pragma once

// Implements the run-time interface for a game. It compiles the game's views, saves and wording.

#include <riffle/runtime/detail/session.hpp>
#include <riffle/runtime/detail/shelf.hpp>
#include <riffle/runtime/detail/wording.hpp>
#include <riffle/runtime/playable.hpp>
#include <riffle/runtime/rule_set.hpp>

#ifdef RIFFLE_DETAIL_EMBEDDED
#include <riffle/runtime/detail/embedding/embedding.hpp>
#endif

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail::runtime {

template <class T, class Error>
T accepted(Result<T, Error> result) {
    if (!result) refuse(result.error().message());
    return std::move(result).value();
}

template <class Game>
class MatchupFor final : public Matchup {
public:
    MatchupFor(const Display<Game>& display, typename RuleSet<Game>::Opening opening)
        : display_{display}, opening_{std::move(opening)} {}

    const std::vector<std::string>& deck_names() const override { return opening_.deck_names; }

    Totals simulate(const Batch& batch, std::span<const Player> bots) const override {
        return Batches<Game>::play(opening_.game, batch, bots);
    }

    void survey(Survey& survey) const override { Batches<Game>::survey(opening_.game, survey); }

    std::unique_ptr<Session> start(std::optional<std::uint64_t> match_seed) const override {
        return std::make_unique<SessionFor<Game>>(
            display_, match_seed ? History<Game>{opening_.game, *match_seed} : History<Game>{opening_.game},
            deck_names());
    }

private:
    const Display<Game>& display_;
    typename RuleSet<Game>::Opening opening_;
};

// The rule set of a `Playable`.
template <class Game>
class DeclaredRules final : public RuleSet<Game> {
public:
    DeclaredRules(const Playable<Game>& game, const Program::Source& source)
        : RuleSet<Game>{game.display, game.encoding, game.bots}, cards_{game.cards.open(source)},
          deal_{game.deal}, least_players_{game.least_players} {
        constexpr std::size_t room =
            Game::Storage::grows ? DefinitionID::none - 1 : Game::Storage::capacity.cards;
        expects(game.least_players >= 1 && game.least_players <= game.most_players &&
                    game.most_players <= Game::Storage::capacity.players,
                "a Playable's least_players and most_players are from 1 to the {} seats of the game's "
                "Storage, not {} and {}",
                Game::Storage::capacity.players, game.least_players, game.most_players);
        expects(game.may_lead ? static_cast<bool>(game.deal) : !game.leader_allows,
                "a Playable with leaders needs may_lead, and a deal that puts the leader in its place");
        // A misspelt name in `unshown` fails now, and not in the middle of a game.
        if (catalog().size() > 0) runtime::printed_facts(catalog(), DefinitionID{0}, game.display.unshown);
        std::vector<Shelf::Card> known;
        for (std::size_t i = 0; i < catalog().size(); ++i) {
            const Definition<Game>& card = catalog()[DefinitionID{i}];
            known.push_back(
                {card.key, card.name, game.most_copies ? game.most_copies(card) : Shelf::any_number});
        }
        std::vector<Shelf::BuiltIn> built_in;
        for (const auto& deck : game.decks) built_in.push_back({deck.name, deck.list});
        Bounds size = game.deck_size;
        if (size.most == 0) size.most = static_cast<int>(room / game.most_players);
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            if constexpr (has_role<Z, Role::deck>) {
                if (!deal_) deal_ = &deal_to<Z>;
            }
        });
        expects(deal_ || game.decks.empty(),
                "this game has no deck zone. Give its Playable a `deal` for its decks.");
        if (deal_ && game.brings_decks)
            shelf_.emplace(std::move(known), std::move(built_in), deck_rules(game, size));
    }

    const Catalog<Game>& catalog() const override { return cards_->catalog(); }

    std::string check(const std::string& deck) const override { return shelf().check(deck); }

    std::vector<std::string> built_in_decks() const override {
        return shelf_ ? shelf_->built_in_names() : std::vector<std::string>{};
    }

    std::string list_cards() const override {
        std::string out;
        for (std::size_t i = 0; i < catalog().size(); ++i) {
            out += this->card_text(DefinitionID{i}) +
                   (shelf_ && shelf_->is_token(i) ? "  A token, not for decks.\n" : "");
            for (const auto& [title, cell] : catalog()[DefinitionID{i}].extras)
                out += text::wrapped("  ", title + ": " + text::tidy(cell));
        }
        return out;
    }

    typename RuleSet<Game>::Opening opening(std::span<const std::string> arguments) const override {
        if (!shelf_ && arguments.empty())
            return {cards_->new_game(least_players_), std::vector<std::string>(least_players_, "Player")};
        std::vector<Shelf::Deck> decks = shelf().decks(arguments, least_players_);
        typename RuleSet<Game>::Opening table{cards_->new_game(decks.size()), {}};
        for (std::size_t seat = 0; seat < decks.size(); ++seat) {
            if (decks[seat].leader) decks[seat].cards.insert(decks[seat].cards.begin(), decks[seat].leader);
            deal_(table.game, PlayerID{seat}, decks[seat].cards);
            table.deck_names.push_back(decks[seat].name);
        }
        return table;
    }

private:
    DeckRules deck_rules(const Playable<Game>& game, Bounds size) const {
        const Catalog<Game>& cards = catalog();
        DeckRules rules{size.least, size.most, game.most_in_sideboard, game.banned};
        if (game.may_lead)
            rules.may_lead = [&cards, holds = game.may_lead](DefinitionID card) {
                return holds(cards[card]);
            };
        if (game.leader_allows)
            rules.leader_allows = [&cards, holds = game.leader_allows](DefinitionID leader,
                                                                       DefinitionID card) {
                return holds(cards[leader], cards[card]);
            };
        for (const auto& rule : game.deck_rules)
            rules.others.push_back(
                {rule.text, [&cards, holds = rule.holds](std::span<const DefinitionID> ids) {
                     std::vector<const Definition<Game>*> deck;
                     for (const DefinitionID id : ids) deck.push_back(&cards[id]);
                     return holds(deck);
                 }});
        return rules;
    }

    template <class Z>
    static void deal_to(Game& game, PlayerID player, std::span<const DefinitionID> cards) {
        for (const DefinitionID card : cards) {
            if constexpr (FiniteZone<Z>) {
                if (!game.template create<Z>(card, player))
                    refuse("a deck has more cards than its zone holds");
            } else {
                game.template create<Z>(card, player);
            }
        }
    }

    const Shelf& shelf() const {
        if (!shelf_) refuse("this game is played without decks");
        return *shelf_;
    }

    std::unique_ptr<CardOwner<Game>> cards_;
    decltype(Playable<Game>::deal) deal_;
    std::size_t least_players_;
    std::optional<Shelf> shelf_;
};

}  // namespace riffle::detail::runtime

namespace riffle {

template <class Game>
std::string RuleSet<Game>::card_text(DefinitionID card) const {
    return detail::runtime::card_text(display_, catalog(), card);
}

template <class Game>
std::vector<std::string> RuleSet<Game>::changed_since(const detail::runtime::Editions& cards) const {
    std::vector<std::string> names;
    for (const auto& [key, edition] : cards) {
        const DefinitionID card = catalog().find(key);
        if (!card || detail::runtime::edition_of(catalog()[card]) != edition)
            names.push_back(card ? catalog()[card].name : text::tidy(key));
    }
    return names;
}

template <class Game>
std::unique_ptr<detail::runtime::Matchup> RuleSet<Game>::matchup(std::span<const std::string> decks) const {
    return std::make_unique<detail::runtime::MatchupFor<Game>>(display_, opening(decks));
}

template <class Game>
std::unique_ptr<detail::runtime::Session>
RuleSet<Game>::resume(const nlohmann::json& save, std::span<const std::string> deck_names) const {
    return std::make_unique<detail::runtime::SessionFor<Game>>(
        display_, History<Game>{detail::runtime::accepted(json::load_match(save, catalog()))}, deck_names);
}

template <class Game>
std::unique_ptr<detail::runtime::Session>
RuleSet<Game>::replay(const nlohmann::json& record, std::span<const std::string> deck_names) const {
    const Record<Game> loaded = detail::runtime::accepted(json::load_record(record, catalog()));
    return std::make_unique<detail::runtime::SessionFor<Game>>(
        display_, detail::runtime::accepted(History<Game>::replay(loaded)), deck_names);
}

template <class Game>
std::shared_ptr<const detail::runtime::Embedding> RuleSet<Game>::embedding() const {
#ifdef RIFFLE_DETAIL_EMBEDDED
    return std::make_shared<detail::runtime::EmbeddingFor<Game>>(*this, display_, encoding_);
#else
    return nullptr;
#endif
}

template <class Game>
Playable<Game>::operator Program() const {
    std::vector<std::string> names;
    for (const Deck& deck : decks) names.push_back(deck.name);
    std::vector<std::string> bot_names;
    for (const NamedBot<Game>& bot : bots) bot_names.push_back(bot.name);
    return {.name = name.text,
            .summary = summary,
            .about_decks =
                brings_decks ? detail::runtime::Shelf::about(names) : "This game is played without decks.",
            .least_players = least_players,
            .most_players = most_players,
            .load = [game = *this](const Program::Source& source) -> Program::Loaded {
                return std::make_unique<detail::runtime::DeclaredRules<Game>>(game, source);
            },
            .words = cards.reference,
            .riffle_grids = cards.grids,
            .riffle_bots = bot_names};
}

}  // namespace riffle
