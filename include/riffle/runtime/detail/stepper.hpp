#pragma once

// Tells each step of each effect, and what it selected. A catalog pays for this only once it has been asked
// to.

#include <riffle/cards/detail/abilities/printer.hpp>
#include <riffle/cards/detail/abilities/rows.hpp>
#include <riffle/effects/selectors.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <deque>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail::runtime {

template <class Game>
class Stepper {
public:
    // Until it is destroyed, the catalog's steps go through it. No other thread may be using that catalog.
    Stepper(const Game& game, const std::vector<std::string>& names) : game_{game}, names_{names} {
        for (std::size_t i = 0; i < game.catalog().ability_count(); ++i) {
            auto& ability = const_cast<Ability<Game>&>(game.catalog()[AbilityID{i}]);
            for (auto& stage : ability.stages)
                for (Row<Game>& row : stage)
                    if (const Node* word = row.run != nullptr ? word_of(row, *ability.tree) : nullptr) {
                        row.data = &steps_.emplace_back(Step{this, &row, row, word});
                        row.run = &take;
                    }
        }
    }
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    ~Stepper() {
        for (const Step& step : steps_) *step.place = step.original;
    }

    // The lines since the last call.
    std::vector<std::string> lines() { return std::exchange(lines_, {}); }

private:
    struct Step {
        Stepper* owner;
        Row<Game>* place;
        Row<Game> original;
        const Node* word;
    };

    static const Node* word_of(const Row<Game>& row, const Node& node) {
        if (node.code && node.code.data == row.data) return node.op == Op::own ? nullptr : &node;
        if (node.op == Op::grant && row.run == &Rows<Game>::grant &&
            node.parts[0].code.data == static_cast<const typename Rows<Game>::Grant*>(row.data)->holders.data)
            return &node;
        for (const Node& meaning : node.meaning)
            if (const Node* found = word_of(row, meaning)) return found == &meaning ? &node : found;
        if (!node.meaning.empty() && node.meaning[0].code && node.meaning[0].code.data == row.data)
            return &node;
        for (const auto* others : {&node.parts, &node.suffixes})
            for (const Node& other : *others)
                if (const Node* found = word_of(row, other)) return found;
        return nullptr;
    }

    // Bots try moves on copies of the game, which are nobody's business.
    static bool take(Context<Game>& context, const void* data) {
        const Step& step = *static_cast<const Step*>(data);
        if (&context.game != &step.owner->game_) return step.original.run(context, step.original.data);
        std::string line = step.owner->told(context, *step.word);
        const bool holds = step.original.run(context, step.original.data);
        if (Signature{step.word->signature}.result == "condition") line += holds ? ": yes" : ": no";
        step.owner->lines_.push_back(std::move(line));
        return holds;
    }

    std::string told(const Situation<Game>& situation, const Node& word) const {
        const auto key_of = [&](DefinitionID card) -> std::string_view { return game_.catalog()[card].key; };
        Printer printer{key_of};
        std::vector<std::string> found;
        for (const Node& part : word.parts)
            if (const std::string value = value_of(situation, part); !value.empty())
                found.push_back(fmt::format("{} = {}", printer.word(part), value));
        return fmt::format("[{}] {}{}{}", game_.ability(situation.item.ability).name, printer.word(word),
                           found.empty() ? "" : " with ", text::joined(found, "; "));
    }

    // Only a card file keeps the code of each argument. Of C++, the slots can be shown.
    std::string value_of(const Situation<Game>& situation, const Node& part) const {
        using Asking = const Situation<Game>&;
        const std::string_view result = Signature{part.signature}.result;
        if (part.code && result == "number" && part.op != Op::constant)
            return std::to_string(part.code.as<int(Asking, const void*)>()(situation, part.code.data));
        std::vector<std::string> things;
        const auto add = [&](Option thing) { things.push_back(name_of(thing)); };
        if (part.meant().op == Op::slot) Slot<Option>{"", part.slot()}.each(situation, add);
        else if (part.op == Op::itself) effects::itself.each(situation, add);
        else if (part.code && (result == "same" || (kinds_named(result) | kind::things) == kind::things))
            part.code.as<void(Asking, const void*, FunctionRef<void(Option)>)>()(situation, part.code.data,
                                                                                 add);
        else return {};
        return things.empty() ? "nothing" : text::joined(things);
    }

    std::string name_of(Option thing) const {
        if (const auto card = thing.get_if<CardID>()) return game_.name_of(*card);
        if (const auto player = thing.get_if<PlayerID>()) return names_.at(player->index());
        if (const auto kind = thing.get_if<DefinitionID>()) return game_.catalog()[*kind].name;
        if (const auto ability = thing.get_if<AbilityID>()) return game_.ability(*ability).name;
        const auto* item = thing.is<ItemID>() ? game_.stack().find(thing.get<ItemID>()) : nullptr;
        return item != nullptr && item->ability ? game_.ability(item->ability).name : to_string(thing);
    }

    const Game& game_;
    const std::vector<std::string>& names_;
    std::deque<Step> steps_;
    std::vector<std::string> lines_;
};

}  // namespace riffle::detail::runtime
