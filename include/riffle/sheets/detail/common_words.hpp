#pragma once

// The library's words that name no zone, event or stat.

#include <riffle/sheets/words.hpp>

namespace riffle::detail::sheets {

inline constexpr Wanted any_modes{.kind = "mode", .in_words = "a mode", .kinds = kind::mode, .many = true};
inline constexpr Wanted any_value{
    "value",
    "a number or a name",
    kind::number | kind::numbers | kind::other_value,
    {},
    [](const Value& value) { return value.names.size() == 1 && value.verb.empty(); }};
inline constexpr Wanted slot_name{"name"};

// The types and helpers that all groups of words share.
template <class Game>
struct Vocabulary {
    using Cards = typename Words<Game>::Cards;
    using Players = typename Words<Game>::Players;
    using Items = typename Words<Game>::Items;
    using Things = typename Words<Game>::Things;
    using Parties = typename Words<Game>::Parties;
    using Number = typename Words<Game>::Number;
    using Amount = typename Words<Game>::Amount;
    using Condition = typename Words<Game>::Condition;
    using About = typename Words<Game>::About;
    using Abilities = Selected<Game, kind::abilities>;
    using Definitions = Selected<Game, kind::definitions>;
    using Steps = Effect<Game>;
    using AnySlot = Slot<Option>;
    using Lasting = Structure<Copied>;
    using Text = std::string_view;

    template <Role Wanted>
    static constexpr bool has_zone = []<class... Zs>(TypeList<Zs...>) {
        return (0 + ... + (has_role<Zs, Wanted> ? 1 : 0)) == 1;
    }(typename Game::Zones{});

    template <class T, class Word>
    static T as(const Word& word) {
        const Value value = Eraser<Game>::erase(word);
        return argument<Game, T>({&value, 1});
    }

    // For a word whose type does not show what it gives.
    template <Kinds Gives, class Function>
    static void add_as(Words<Game>& words, Text name, Text phrase, Function function) {
        Entry entry = entry_of<Game>(phrase, function);
        entry.gives = Gives;
        words.riffle_lexicon.add(name, std::move(entry));
    }
};

template <class Game>
struct CommonWords : Vocabulary<Game> {
    using Base = Vocabulary<Game>;
    using typename Base::Abilities, typename Base::Amount, typename Base::AnySlot, typename Base::Cards,
        typename Base::Condition, typename Base::Items, typename Base::Lasting, typename Base::Number,
        typename Base::Parties, typename Base::Players, typename Base::Steps, typename Base::Text,
        typename Base::Things;
    using Chance = ErasedChance<Game>;
    using Pick = Choice<Copied>;

    // clang-format off
    static void add_selectors(Words<Game>& words) {
        using namespace effects;
        words.add("you", "you", you);
        words.add("opponent", "your opponent", opponent);
        words.add("active_player", "the active player", active_player);
        words.add("each_player", "each player", each_player);
        words.add("each_opponent", "each opponent", each_opponent);
        words.add("each_teammate", "each teammate", each_teammate);
        words.add("itself", "this", itself);
        words.add("its_host", "its host", its_host);
        words.add("stack_items", "what is on the stack", stack_items);
        words.add("this_ability", "this ability", this_ability);
        words.add("chosen", "what was chosen", chosen);
        words.add("targeted", "the target", targeted);
        words.add("each", "that one", each);
        words.add("tally", "that many", tally);
        words.add("that_card", "that card", that_card);
        words.add("remembered", "the remembered card", remembered);
        words.add("item_copies", "the copies", item_copies);
        words.add("", "", [](Raw<slot_name> name) { return AnySlot{name.values[0].text->c_str()}; });
        words.add("controller_of", "the controller of {0}", [](Cards which) { return controller_of(which); });
        words.add("owner_of", "the owner of {0}", [](Cards which) { return owner_of(which); });
        words.add("attached_to", "what is attached to {0}", [](Cards hosts) { return attached_to(hosts); });
        words.add("stages_of", "the earlier stages of {0}", [](Cards tops) { return stages_of(tops); });
        words.add("host_of", "the host of {0}", [](Cards which) { return host_of(which); });
        words.add("items_of", "what {0} put on the stack", [](Cards which) { return items_of(which); });
        words.add("targets_of", "the targets of {0}", [](Items items) { return targets_of(items); });
        words.add("picked_by", "what {1} picked", [](AnySlot slot, Players who) { return picked_by(slot, who); });
        words.add("in_pool", "the cards of {0}", [](CardPool pool) { return in_pool(pool); });
        words.add("definition_of", "the kind of {0}", [](Cards which) { return definition_of(which); });
        words.add("number_from", "a number from {0} to {1}", [](Number least, Number most) { return number_from(least, most); });
        words.add("|", "{0} or {1}", [](Things first, Things second) { return first | second; });
        words.add(".where", "{0} {1}", [](Things all, ErasedPredicate<Game> kept) { return all.where(kept); });
        words.add("is_card", "called {0}", [](DefinitionID card) { return is_card(card); });
        words.add(".except", "{0} other than {1}", [](Things all, Things others) { return all.except(others); });
    }

    static void add_values(Words<Game>& words) {
        using namespace effects;
        words.add("count", "the number of {0}", [](Things things) { return count(things); });
        words.add("capped", "{0}, at most {1}", [](Number value, Number most) { return capped(value, most); });
        words.add("share_of", "the share of {0}", [](Things thing) { return share_of(thing); });
        words.add("+", "{0} plus {1}", [](Number a, Number b) { return a + b; });
        words.add("-", "{0} minus {1}", [](Number a, Number b) { return a - b; });
        words.add("*", "{0} times {1}", [](Number a, Number b) { return a * b; });
        words.add("/", "{0} divided by {1}", [](Number a, Number b) { return a / b; });
        words.add("<", "{0} is less than {1}", [](Number a, Number b) { return a < b; });
        words.add("<=", "{0} is at most {1}", [](Number a, Number b) { return a <= b; });
        words.add(">", "{0} is more than {1}", [](Number a, Number b) { return a > b; });
        words.add(">=", "{0} is at least {1}", [](Number a, Number b) { return a >= b; });
        words.add("==", "{0} is {1}", [](Raw<any_value> a, Raw<any_value> b) { return compared(a, b) == compared(b, a); });
        words.add("!=", "{0} is not {1}", [](Raw<any_value> a, Raw<any_value> b) { return compared(a, b) != compared(b, a); });
        words.add("always", "anything", always);
        words.add("any", "there is one of {0}", [](Things things) { return any(things); });
        words.add("heads", "a coin lands heads", heads);
        words.add("tails", "a coin lands tails", tails);
        words.add("and", "{0} and {1}", [](Condition a, Condition b) { return a && b; });
        words.add("or", "{0} or {1}", [](Condition a, Condition b) { return a || b; });
        words.add("not", "not ({0})", [](Condition a) { return !a; });
        Base::template add_as<coin_kind>(words, "and", "{0} and {1}", [](Chance a, Chance b) { return flipping(a && b); });
        Base::template add_as<coin_kind>(words, "or", "{0} or {1}", [](Chance a, Chance b) { return flipping(a || b); });
        Base::template add_as<coin_kind>(words, "not", "not ({0})", [](Chance a) { return flipping(!a); });
        words.add("until_end_of_turn", "until the end of the turn", until_end_of_turn);
        words.add("while_source_stays", "while this stays", while_source_stays);
        words.add("for_good", "for good", for_good);
        words.add("through_next_turn_of", "through {0:'s} next turn", [](Players who) { return through_next_turn_of(who); });
        Base::template add_as<kind::open_duration>(words, "as_long_as", "as long as {0}", [](Condition holds) { return as_long_as(holds); });
    }

    static void add_flow(Words<Game>& words) {
        using namespace effects;
        words.add("steps", "{0}", [](Steps parts) { return parts; });
        words.add("if", "if {0}, {1}", [](Chance holds, Steps parts) { return if_(holds, parts); });
        words.add(".else", "{0}; otherwise {1}", [](If<Copied> branch, Steps parts) { return branch.else_(parts); });
        words.add("stop", "do no more", stop);
        words.add("flip_coins", "flip {0} coin{0:s}", [](Amount coins) { return flip_coins(coins); });
        words.add("repeat", "{0} time{0:s}, {1}", [](Amount rounds, Steps parts) { return repeat(rounds, parts); });
        words.add("repeat_while", "while {0}, {1}", [](Chance holds, Steps parts) { return repeat_while(holds, parts); });
        words.add("for_each", "for each of {0}, {1}", [](Things things, Steps parts) { return for_each(things, parts); });
        words.add(".into", "{0} as {1}", [](ForEach<Copied> loop, AnySlot slot) { return loop.into(slot); });
        words.add("set", "let {0} be {1}", [](AnySlot slot, AnySlot other) { return set(slot, other); });
        words.add("set", "let {0} be {1}", [](AnySlot slot, Things what) { return set(slot, what); });
        words.add("set", "let {0} be {1}", [](AnySlot slot, Number what) { return set(slot, what); });
        words.add("counter", "counter {0}", [](Items items) { return counter(items); });
        words.add("copy_effect", "do as {0} does", [](Abilities abilities) { return copy_effect(abilities); });
        words.add("copy_items", "copy {0}", [](Items items) { return copy_items(items); });
        words.add("change_targets", "change the targets of {0}", [](Items items) { return change_targets(items); });
        words.add("may_change_targets", "you may change the targets of {0}", [](Items items) { return may_change_targets(items); });
        words.add("prevent", "prevent it", prevent);
        words.add("grant", "give {0} \"{2}\" {1}", [](Parties holders, Lasting time, Steps ability) { return grant(holders, time, ability); });
        words.add("delay", "once, later, {0}", [](Steps ability) { return delay(ability); });
        words.add(".remembering", "{0}, remembering {1}", [](Granting<Copied> given, Cards card) { return given.remembering(card); });
        words.add(".with_amount", "{0}, with the amount {1}", [](Granting<Copied> given, Number amount) { return given.with_amount(amount); });
        words.add(".once", "{0}, once", [](Granting<Copied> given) { return given.once(); });
        words.add("use_up", "use up {0} of the amount", [](Number amount) { return use_up(amount); });
        words.add("bar", "{0} cannot use {1} {2}",
                  [](Cards which, Abilities abilities, typename Words<Game>::HowLong time) { return bar(which, abilities, time); });
    }

    static void add_choices(Words<Game>& words) {
        using namespace effects;
        words.add("choose", "choose from {0}", [](Things options) { return asked(choose(options), options); });
        words.add("target", "aim among {0}", [](Things options) { return asked(target(options), options); });
        words.add(".by", "{0}, by {1}", [](Pick pick, Players who) { return pick.by(who); });
        words.add(".by_each", "{0}, by {1} at once", [](Pick pick, Players who) { return pick.by_each(who); });
        words.add(".secretly", "{0}, in secret", [](Pick pick) { return pick.secretly(); });
        words.add(".at_random", "{0}, at random", [](Pick pick) { return pick.at_random(); });
        words.add(".exactly", "{0} (exactly {1})", [](Pick pick, Amount number) { return pick.exactly(number); });
        words.add(".up_to", "{0} (up to {1})", [](Pick pick, Amount most) { return pick.up_to(most); });
        words.add(".between", "{0} ({1} to {2})", [](Pick pick, Amount least, Amount most) { return pick.between(least, most); });
        words.add(".until", "{0} until {1}", [](Pick pick, Condition enough) { return pick.until(enough); });
        words.add(".into", "{0} as {1}", [](Pick pick, AnySlot slot) { return pick.into(slot); });
        words.add(".adding", "{0}", [](Pick pick) { return pick.adding(); });
        words.add(".asking", "{0}", [](Pick pick, Text prompt) { return pick.asking(prompt); });
        words.add("pick_at_random", "pick one of {0} at random", [](Things options) { return pick_at_random(options); });
        words.add("reveal_picks", "show {0}", [](AnySlot slot) { return reveal_picks(slot); });
        words.add("divide_among", "divide {1} among {0}", [](Things targets, Amount amount) { return divide_among(targets, amount); });
        words.add("distribute_among", "share out {1} among {0}", [](Things things, Amount amount) { return distribute_among(things, amount); });
        words.add("may", "{0} may {2:verb}", [](OrYou<Game> who, Text prompt, Steps parts) { return may(who.players, prompt, parts); });
        Base::template add_as<kind::mode>(words, "mode", "{1}", [](Text text, Steps parts) { return mode(text, parts); });
        words.add("one_of", "choose one: {0}", [](Raw<any_modes> modes) {
            Node all{"one_of(mode...)", Op::one_of};
            RareWords<Game>::template mark<Op::one_of>(all);
            for (const Value& one : modes.values) all.parts.push_back(*one.tree);
            return value_of(std::move(all), kind::steps);
        });
    }

    static void add_clauses(Words<Game>& words) {
        using namespace effects;
        words.add("named", "", [](Text name) { return named(name); });
        words.add("says", "", [](Text text) { return says(text); });
        words.add("cost", "as a cost, {0}", [](Steps parts) { return cost(parts); });
        words.add("afterwards", "in any case {0}", [](Steps parts) { return afterwards(parts); });
        words.add("usable_if", "only if {0}", [](Condition holds) { return usable_if(holds); });
        words.add("triggers_if", "if {0}", [](Condition holds) { return triggers_if(holds); });
        words.add("only_while", "while {0}", [](Condition holds) { return only_while(holds); });
        words.add("at_once", "at once", at_once);
        words.add("once_per_turn", "once a turn", once_per_turn);
        words.add("only_once", "only once", only_once);
        words.add("used_up", "ending the effect", used_up);
        words.add("once_per_batch", "once for all that happen together", once_per_batch);
    }

    static void add_card_steps(Words<Game>& words) {
        using namespace effects;
        using Kind = typename Game::Setup::Attachment;
        words.add("reveal", "reveal {0}", [](Cards which) { return reveal(which); });
        words.add("remove_from_game", "remove {0} from the game", [](Cards which) { return remove_from_game(which); });
        words.add("look_at", "look at {0}", [](Cards which) { return look_at(which); });
        words.add("turn_face_down", "turn {0} face down", [](Cards which) { return turn_face_down(which); });
        words.add("turn_face_up", "turn {0} face up", [](Cards which) { return turn_face_up(which); });
        words.add("swap_places", "swap {0} with {1}", [](Cards first, Cards second) { return swap_places(first, second); });
        words.add("transform", "turn {0} into {1}", [](Cards which, DefinitionID into, As what) { return transform(which, into, what); });
        if constexpr (std::same_as<Kind, DefaultAttachment>) {
            words.add("attach", "attach {0} to {1}", [](Cards which, Cards host) { return attach(which, host); });
            words.add("attach_face_down", "attach {0} to {1}, face down", [](Cards which, Cards host) { return attach_face_down(which, host); });
        } else if constexpr (NamedEnum<Kind>) {
            words.add("attach", "attach {0} to {1}", [](Cards which, Cards host, Kind how) { return attach(which, host, how); });
            words.add("attach_face_down", "attach {0} to {1}, face down", [](Cards which, Cards host, Kind how) { return attach_face_down(which, host, how); });
            words.add("attached_to", "the {1} on {0}", [](Cards hosts, Kind how) { return attached_to(hosts, how); });
        }
        if constexpr (Base::template has_zone<Role::deck>)
            words.add("shuffle", "shuffle {0:'s} deck", [](OrYou<Game> who) { return shuffle(who.players); });
        constexpr bool has_hand = Base::template has_zone<Role::hand>;
        if constexpr (has_hand && Base::template has_zone<Role::deck>)
            words.add("draw", "{0} draw{0:s} {1} card{1:s}", [](OrYou<Game> who, Amount cards) { return draw(who.players, cards); });
        if constexpr (Base::template has_zone<Role::discard>) {
            words.add("discard", "discard {0}", [](Cards which) { return discard(which); });
            words.add("knock_out", "knock out {0}", [](Cards which) { return knock_out(which); });
        }
        if constexpr (has_hand && declares<typename Game::Setup>("Evolution")) {
            words.add("devolve", "take a stage off {0}", [](Cards which) { return devolve(which); });
            words.add("devolve", "take {1} stage{1:s} off {0}", [](Cards which, Amount stages) { return devolve(which, stages); });
        }
    }
    // clang-format on

private:
    static Value flipping(const auto& condition) {
        return Eraser<Game>::template erase<coin_kind>(condition);
    }

    // A range of numbers is asked for without going through it.
    static Value asked(const auto& choice, const Things& options) {
        Value plain = Eraser<Game>::erase(choice);
        const Node& range = options.each.tree->meant();
        if (!range.signature.starts_with("number_from(")) return plain;
        const auto end = [&](std::size_t i) {
            return Number{value_of(range.parts[i], kind::number | kind::numbers)};
        };
        return Eraser<Game>::erase(
            argument<Game, Pick>({&plain, 1}).with("", Op::range, [&](TreeBuilder<Game>& out) {
                out.template rare<Op::range>();
                out.number(end(0));
                out.number(end(1));
            }));
    }

    // One side of a comparison. A name is a value of the enum that the other side gives.
    static Number compared(Raw<any_value> side, Raw<any_value> other) {
        const Value& value = side.values[0];
        const Names names = other.values[0].enumerators;
        if (names.empty() && !value.enumerators.empty() && other.values[0].names.size() == 1)
            return Number{value};
        if (value.enumerators.data() == names.data() && (value.kinds & any_value.kinds) != 0)
            return Number{value};
        if (names.empty() || value.names.size() != 1)
            throw Slip{"this cannot be compared with the other side. Compare two numbers, or a field with "
                       "one of its names",
                       value.where};
        const std::size_t number = choice_in(value.names[0], names);
        return Number{value_of(
            {": constant", Op::constant, std::string{names[number]}, static_cast<std::int64_t>(number)},
            kind::other_value)};
    }
};

}  // namespace riffle::detail::sheets
