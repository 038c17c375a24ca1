#pragma once

// The default observation: the turn, the game's fields, each zone, the stack and the open question.

#include <riffle/match/detail/rewrite.hpp>
#include <riffle/match/move.hpp>
#include <riffle/runtime/detail/card_stats.hpp>
#include <riffle/runtime/detail/learning/features.hpp>
#include <riffle/stack/question.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

// What an observation says of an item on the stack, or of a move that has no number of its own.
struct Glimpse {
    Ordinal kind{};  // Its type's place in the game's list.
    DefinitionID definition{};
    AbilityID ability{};
    Ordinal card{};
    Ordinal second_card{};
    int number = 0;
    RIFFLE_FIELDS(Glimpse, kind, definition, ability, card, second_card, number);
};

template <class Game>
class Observation {
public:
    // What a view has besides its game.
    struct Decision {
        const riffle::Question* question = nullptr;
        std::span<const Move<Game>> listed{};
    };

    // `rows` must have located some game, as it must before each call of a member.
    Observation(const CardRows<Game>& rows, std::size_t most_listed)
        : rows_{rows}, most_listed_{most_listed} {
        const auto width = [&](auto&& write) {
            Features<Game, FeatureNamer> counter{rows_, FeatureNamer{}};
            write(counter);
            return counter.out.count();
        };
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            row_widths_[Game::Zones::template index_of<Z>] =
                width([&](auto& to) { this->template card<kind_of<Z>>(to, {}); });
        });
        if constexpr (CardRows<Game>::has_attachments)
            row_widths_.back() = width([&](auto& to) { this->template card<attachment>(to, {}); });
        glimpse_width_ = width([](auto& to) { to.write(Glimpse{}); });
        size_ = width([&](auto& to) { this->all(to, {}); });
    }

    std::size_t size() const { return size_; }

    std::vector<std::string> names() const {
        std::vector<std::string> found;
        Features<Game, FeatureNamer> to{rows_, FeatureNamer{&found}};
        all(to, {});
        return found;
    }

    // Writes over zeros.
    RIFFLE_DETAIL_FLATTEN void write(float* out, const Decision& decision) const {
        Features<Game, FeatureWriter> to{rows_, {out}};
        all(to, decision);
    }

    // Whether all that is written of this game is left as it is by a view, so that none need be made. Items
    // in flight are not, and a stat or a controller may owe something to a hidden card.
    static bool needs_no_view(const Game& game) {
        if (!std::same_as<typename Game::Setup::Layers, NoLayers> || declares<Game>("controller"))
            return false;
        const bool has_plain_stats = StatsOf<Game>::size == 0 || (Game::Setup::StatStreams::size == 0 &&
                                                                  !game.riffle_may_have_continuous());
        return has_plain_stats && game.stack().idle() && !game.stack().asked;
    }

private:
    // What is worth saying of the cards in a row.
    static constexpr unsigned marked = 1, in_play = 2, shared = 4, hosted = 8;
    static constexpr unsigned attachment = marked | in_play | shared | hosted;
    template <class Z>
    static constexpr unsigned kind_of = (is_in_play<Z> ? marked | in_play : 0) | (is_shared<Z> ? shared : 0) |
                                        (!has_role<Z, Role::hand> ? marked : 0);

    static constexpr std::size_t stack_rows =
        std::same_as<typename Game::Setup::Responses, NoResponses> ? 0 : 4;

    template <FeatureSink Out>
    void all(Features<Game, Out>& to, const Decision& decision) const {
        const Game& game = rows_.game();
        to.add("seat", rows_.viewer().index());
        to.add("turn", game.players.turn());
        to.add("active", game.players.active());
        to.add("remaining", game.players.remaining());
        to.add("phase", game.phase());
        for_each_own_member<Game>([&](std::string_view name, auto member) { to.add(name, game.*member); });
        for_each_stat<Game, PlayerID>([&]<class S>(S stat) {
            to.out.enter(type_name<S>());
            to.for_each_seat([&](PlayerID player) { to.write(stat_of(stat, player)); });
            to.out.leave();
        });
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            for (std::size_t seat = 0; seat < rows_.template copies<Z>(); ++seat)
                this->template zone<Z>(to, seat);
        });
        if constexpr (CardRows<Game>::has_attachments) {
            to.out.enter("attached");
            cards<attachment>(to, rows_.attached(), row_widths_.back());
            to.out.leave();
        }
        stack(to);
        question(to, decision);
    }

    template <class Z, FeatureSink Out>
    void zone(Features<Game, Out>& to, std::size_t seat) const {
        const Z& held = rows_.game().template zone<Z>(rows_.player_at(seat));
        const auto block = rows_.template block<Z>(seat);
        if constexpr (Out::names_them) to.out.enter(CardRows<Game>::template zone_name<Z>(seat));
        to.add("size", held.size());
        cards<kind_of<Z>>(to, block, row_widths_[Game::Zones::template index_of<Z>]);
        if (block.size == 0 && Z::seen != Seen::by_nobody) count_known(to.out, held);
        to.out.leave();
    }

    void count_known(FeatureNamer& out, const auto& /*zone*/) const {
        const Catalog<Game>& catalog = rows_.game().catalog();
        for (std::size_t i = 0; i < catalog.size(); ++i) {
            out.enter("count." + catalog[DefinitionID{i}].key);
            out.put(0);
            out.leave();
        }
    }

    void count_known(FeatureWriter& out, const auto& zone) const {
        const Game& game = rows_.game();
        for (const CardID id : zone)
            if (const auto& card = game.card(id); card.known_to.contains(rows_.viewer()))
                ++out.next[card.definition.index()];
        out.skip(game.catalog().size());
    }

    template <unsigned Kind, FeatureSink Out>
    void cards(Features<Game, Out>& to, typename CardRows<Game>::Block block,
               [[maybe_unused]] std::size_t width) const {
        for (std::size_t i = 0; i < block.size; ++i) {
            to.out.enter(i);
            if constexpr (Out::names_them) card<Kind>(to, {});
            else if (const CardID id = rows_.card_in(block.first + i)) card<Kind>(to, id);
            else to.out.skip(width);
            to.out.leave();
        }
    }

    // With no id, it is only being named.
    template <unsigned Kind, FeatureSink Out>
    void card(Features<Game, Out>& to, CardID id) const {
        const Game& game = rows_.game();
        const auto& held = id ? game.card(id) : blank_;
        const bool known = held.known_to.contains(rows_.viewer());
        const DefinitionID definition = known ? held.definition : DefinitionID{};
        to.add("present", true);
        to.add("definition", definition);
        to.write(game.catalog().or_unknown(definition).printed);
        for_each_stat<Game, CardID>(
            [&]<class S>(S stat) { to.add(type_name<S>(), known ? stat_of(stat, id) : Evaluated<S>{}); });
        to.add("copy", known ? held.copy : blank_.copy);
        if constexpr ((Kind & marked) != 0) to.add("marks", held.marks);
        if constexpr ((Kind & shared) != 0)
            to.add("controller", known && held.place.in_play ? controller_of(id) : held.controller);
        if constexpr ((Kind & hosted) != 0) {
            to.add("host", Ordinal{rows_.row_of(held.place.host)});
            to.add("kind", held.place.kind);
        }
        if constexpr ((Kind & in_play) != 0) {
            to.add("new", held.entered_turn == static_cast<std::uint16_t>(game.players.turn()));
            to.add("face_down", held.face_down);
            to.add("attachments", held.first_attached ? attachments_of(id) : 0);
            to.add("effects", game.lasting().empty() || !id ? 0 : effects_on(id));
        }
    }

    template <Stat S>
    RIFFLE_DETAIL_NOINLINE Evaluated<S> stat_of(S stat, auto subject) const {
        return rows_.game().stat(stat, subject);
    }

    RIFFLE_DETAIL_NOINLINE PlayerID controller_of(CardID card) const { return rows_.game().controller(card); }

    RIFFLE_DETAIL_NOINLINE int attachments_of(CardID host) const {
        const auto attached = rows_.game().attachments(host);
        return static_cast<int>(std::distance(attached.begin(), attached.end()));
    }

    RIFFLE_DETAIL_NOINLINE int effects_on(CardID card) const {
        const Game& game = rows_.game();
        return static_cast<int>(std::count_if(game.lasting().begin(), game.lasting().end(),
                                              [&](const auto& row) { return row.target == game.ref(card); }));
    }

    // The top items, from the top down.
    template <FeatureSink Out>
    void stack([[maybe_unused]] Features<Game, Out>& to) const {
        if constexpr (stack_rows > 0) {
            const auto& items = rows_.game().stack().items;
            to.out.enter("stack");
            to.add("size", items.size());
            for (std::size_t depth = 0; depth < stack_rows; ++depth) {
                const auto* item = depth < items.size() ? &items[items.size() - 1 - depth] : nullptr;
                to.out.enter(depth);
                to.add("controller", item != nullptr ? item->controller : PlayerID{});
                to.write(item != nullptr ? glimpse_of(*item) : Glimpse{});
                to.out.leave();
            }
            to.out.leave();
        }
    }

    template <FeatureSink Out>
    void question(Features<Game, Out>& to, const Decision& decision) const {
        const riffle::Question& asked = decision.question != nullptr ? *decision.question : no_question_;
        to.out.enter("question");
        to.add("present", decision.question != nullptr);
        to.add("card", asked.source);
        to.add("ability", asked.ability);
        to.add("least", asked.least);
        to.add("most", asked.most);
        to.add("picked", asked.picked);
        to.out.leave();

        to.out.enter("listed");
        if constexpr (Out::names_them) {
            for (std::size_t i = 0; i < most_listed_; ++i) to.add(i, Glimpse{});
        } else {
            for (const Move<Game>& move : decision.listed) to.write(glimpse_of(move.action));
            to.out.skip((most_listed_ - decision.listed.size()) * glimpse_width_);
        }
        to.out.leave();
    }

    // Notes the first two cards that a value names.
    template <class T>
    void note_cards(Glimpse& glimpse, T value, int& found) const {
        const auto note = [&](CardID& id, Timestamp* generation) {
            if (generation != nullptr && !rows_.game().contains(CardRef{id, *generation})) return;
            if (found == 0 && rows_.knows(id)) glimpse.definition = rows_.game().card(id).definition;
            if (found < 2) (found++ == 0 ? glimpse.card : glimpse.second_card).index = rows_.row_of(id);
        };
        Rewrite{note}(value);
    }

    RIFFLE_DETAIL_COLD Glimpse glimpse_of(const typename Game::Item& item) const {
        Glimpse glimpse{.kind = {item.what.empty() ? no_row : item.what.which().index()},
                        .ability = item.ability};
        int found = 0;
        if (item.ability) note_cards(glimpse, item.source, found);
        else note_cards(glimpse, item.what, found);
        for (const Remembered& entry : item.memory.entries)
            if (detail::is_target(rows_.game(), item, entry)) note_cards(glimpse, entry, found);
        return glimpse;
    }

    RIFFLE_DETAIL_COLD Glimpse glimpse_of(const ActionOf<Game>& any) const {
        Glimpse glimpse{.kind = {any.which().index()}};
        int found = 0;
        note_cards(glimpse, any, found);
        const auto note = [&]<class T>([[maybe_unused]] const T& value) {
            if constexpr (std::same_as<T, DefinitionID>) glimpse.definition = value;
            else if constexpr (std::same_as<T, AbilityID>) glimpse.ability = value;
            else if constexpr (std::integral<T>) glimpse.number = static_cast<int>(value);
            else if constexpr (std::same_as<T, ItemID>) glimpse.ability = ability_of(value);
        };
        any.visit([&](const auto& action) {
            riffle::for_each_field(action, [&]<class T>(std::string_view, const T& field) {
                if constexpr (std::same_as<T, Option>) field.visit(note);
                else note(field);
            });
        });
        return glimpse;
    }

    AbilityID ability_of(ItemID id) const {
        const auto& flying = rows_.game().stack();
        for (const auto* items : {&flying.items, &flying.waiting})
            for (const auto& item : *items)
                if (item.id == id) return item.ability;
        return {};
    }

    const CardRows<Game>& rows_;
    std::size_t most_listed_;
    typename Game::Card blank_{};
    riffle::Question no_question_{.least = 0, .most = 0};
    std::array<std::size_t, Game::Zones::size + 1> row_widths_{};  // The last is that of attachments.
    std::size_t glimpse_width_ = 0;
    std::size_t size_ = 0;
};

}  // namespace riffle::detail::runtime
