#pragma once

#include <riffle/runtime/display.hpp>
#include <riffle/runtime/encoding.hpp>
#include <riffle/runtime/named_bot.hpp>
#include <riffle/runtime/program.hpp>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace riffle {

/// The base for a game that keeps its own cards and reads its own decks, where a `Playable` will not do.
/// Override `catalog`, `opening`, and also `std::string check(const std::string& deck) const` and
/// `std::string list_cards() const`, which give what those commands print. They may throw `BadInput`.
/// `std::vector<std::string> built_in_decks() const` may name the built-in decks.
template <class Game>
class RuleSet : public detail::runtime::Rules {
public:
    /// A game before its `start()`, and what its decks are called.
    struct Opening {
        Game game;                            ///< With the decks on the table.
        std::vector<std::string> deck_names;  ///< One for each seat.
    };

    explicit RuleSet(const Display<Game>& display = {}, const Encoding<Game>& encoding = {},
                     const std::vector<NamedBot<Game>>& bots = {})
        : display_{display}, encoding_{encoding} {
        for (const NamedBot<Game>& bot : bots) add_bot(bot.name, std::make_shared<const NamedBot<Game>>(bot));
    }

    /// The cards.
    [[nodiscard]] virtual const Catalog<Game>& catalog() const = 0;
    /// The game of the decks that these arguments name or, with none, of two built-in ones.
    [[nodiscard]] virtual Opening opening(std::span<const std::string> decks) const = 0;

protected:
    /// What the display says of a card.
    [[nodiscard]] std::string card_text(DefinitionID card) const;

private:
    std::vector<std::string> changed_since(const detail::runtime::Editions& cards) const final;
    std::unique_ptr<detail::runtime::Matchup> matchup(std::span<const std::string> decks) const final;
    std::unique_ptr<detail::runtime::Session> resume(const nlohmann::json& save,
                                                     std::span<const std::string> deck_names) const final;
    std::unique_ptr<detail::runtime::Session> replay(const nlohmann::json& record,
                                                     std::span<const std::string> deck_names) const final;
    std::shared_ptr<const detail::runtime::Embedding> embedding() const final;

    Display<Game> display_;
    Encoding<Game> encoding_;
};

}  // namespace riffle
