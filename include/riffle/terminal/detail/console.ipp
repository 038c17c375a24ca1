#pragma once

#include <riffle/match/secret.hpp>
#include <riffle/terminal/detail/console.hpp>
#include <riffle/terminal/detail/screen.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace riffle::detail::terminal {

namespace {

constexpr std::size_t most_cards_explained = 12;

constexpr std::string_view help_text =
    R"(  3            Make move 3. Some of its words will do too, such as "end turn".
  Enter        Pass, or choose nothing more.
  skip         Keep passing until something happens, or your main phase.
  card [NAME]  What a card does; with no name, all in your hand and in play.
  why [NAME]   The moves that you cannot make now, and the reasons.
  hint         The move that a search would make, knowing only what you know.
  piles        The cards that have been discarded.
  board        Show the board and the moves again.
  undo         Take back your last move, unless it revealed something.
  undo anyway  Take it back even so.
  save FILE    Save the game. Go on later with: play --load FILE
  concede      Give the game up.
  quit         Leave.
)";

void say(std::string_view sentence) {
    show(text::wrapped("", sentence));
}

void object(std::string_view sentence) {
    say(text::styled(text::Style::red, sentence));
}

// Where the options are themselves numbers, numbering them too would only confuse.
std::string number_of(const Menu& menu, const Offer& offer) {
    const auto is_number = [](const Offer& other) { return decimal_value(other.text).has_value(); };
    if (menu.takes_number || std::all_of(menu.offers.begin(), menu.offers.end(), is_number))
        return offer.text;
    return std::to_string(&offer - menu.offers.data() + 1);
}

std::string numbered(const Menu& menu, const Offer& offer) {
    const std::string number = number_of(menu, offer);
    const std::string lead = text::styled(text::Style::strong, fmt::format("{:>3}", number));
    if (number == offer.text) return lead + '\n';
    return text::wrapped(lead + "  ",
                         offer.text + (offer.idle ? text::styled(text::Style::faint, " (Enter)") : ""));
}

const Offer* idle_offer(const Menu& menu) {
    const auto is_idle = [](const Offer& offer) { return offer.idle; };
    const auto found = std::find_if(menu.offers.begin(), menu.offers.end(), is_idle);
    return found != menu.offers.end() ? &*found : nullptr;
}

// People say "play" of whatever they do with a card.
std::string_view less_filler(std::string_view words) {
    const std::string_view first = words.substr(0, words.find(' '));
    const std::string verb = text::joined(words_of(first));
    const bool fills = first.size() < words.size() && (verb == "play" || verb == "choose");
    return fills ? words.substr(first.size()) : words;
}

// Those that pass the first test that any passes.
template <class T, class... Tests>
std::vector<const T*> best_of(const std::vector<T>& all, const Tests&... tests) {
    std::vector<const T*> found;
    const auto any_pass = [&](const auto& test) {
        for (const T& one : all)
            if (test(one)) found.push_back(&one);
        return !found.empty();
    };
    static_cast<void>((any_pass(tests) || ...));
    return found;
}

}  // namespace

Console::Console(Sitting& sitting, std::vector<PlayerID> humans, std::function<void(Session&)> prepare)
    : sitting_{sitting}, prepare_{std::move(prepare)}, humans_{std::move(humans)} {
    join();
}

void Console::join() {
    prepare_(session());
    for (const PlayerID human : humans_) session().subscribe(human);
    if (humans_.size() != 1) session().subscribe(spectator);
}

void Console::keep_up() {
    if (!shared()) tell(onlooker(), false);
}

void Console::finish() {
    if (shared()) clear_screen();
    tell(onlooker());
    if (!humans_.empty()) show('\n' + session().board(onlooker()));
}

void Console::tell(PlayerID viewer, bool to_the_end) {
    Story story = std::exchange(held_, {});
    for (Line& line : session().news(viewer)) story.push_back(std::move(line));
    const auto may_grow = [](const Line& line) {
        return line.kind == Line::Kind::action && !line.item.empty();
    };
    for (; !to_the_end && !story.empty() && may_grow(story.back()); story.pop_back())
        held_.insert(held_.begin(), story.back());
    if (!story.empty()) last_board_.clear();
    show(laid_out(story));
}

bool Console::decide(PlayerID player) {
    Menu menu = session().menu(player);
    if (plays_itself(player, menu)) return true;
    if (shared() && player != player_ && !hand_over(player)) return false;
    player_ = player;
    skipping_ -= player;
    menu_ = std::move(menu);
    tell(player);
    show_position();
    for (;;) {
        const auto line = ask(in_colour(session().names(), player) + "> ");
        const Next next = line ? obey(*line) : Next::leave;
        if (next != Next::ask_again) return next == Next::go_on;
    }
}

bool Console::plays_itself(PlayerID player, const Menu& menu) {
    const Offer* offer = nullptr;
    if (menu.offers.size() == 1 && !menu.takes_number) offer = &menu.offers.front();
    else if (menu.quiet && skipping_.contains(player)) offer = idle_offer(menu);
    if (offer != nullptr) session().play(player, *offer);
    return offer != nullptr;
}

bool Console::hand_over(PlayerID player) {
    // The last player sees what came of their move before the screen is wiped.
    if (player_) tell(player_);
    if (!is_interactive()) return true;
    const std::string name = in_colour(session().names(), player);
    if (player_) {
        if (!ask(fmt::format("\n{} is next. Press Enter to hide your cards. ", name))) return false;
        clear_screen();
    }
    return ask(fmt::format("{}, press Enter when only you can see the screen. ", name)).has_value();
}

void Console::show_position() {
    const std::string board = session().board(player_);
    show(std::exchange(last_board_, board) == board ? "\n" : '\n' + board + '\n');
    if (!menu_.question.empty()) say(text::styled(text::Style::strong, menu_.question));
    for (const Offer& offer : menu_.offers) show(numbered(menu_, offer));
}

Console::Next Console::obey(std::string_view line) {
    const std::string_view first = line.substr(0, line.find_first_of(" \t"));
    const std::string_view rest = trimmed(line.substr(first.size()));
    const std::string command = text::joined(words_of(first), " ");
    const std::string whole = text::joined(words_of(line), " ");

    if (line.empty()) return take_idle();
    if (line.find_first_not_of("-0123456789") == std::string_view::npos) return take_numbered(line);
    if (whole == "quit" || whole == "q" || whole == "exit") return Next::leave;
    if (whole == "undo" || whole == "undo anyway") return undo(!rest.empty());
    if (whole == "reload" && sitting_.program->words) return reload();
    if (whole == "concede") {
        session().concede(player_);
        return Next::go_on;
    }
    if (whole == "skip") {
        const Next next = take_idle();
        if (next == Next::go_on) skipping_ |= player_;
        return next;
    }
    if (whole == "board") last_board_.clear();
    if (command == "help" || line == "?")
        show(std::string{help_text} +
             (sitting_.program->words ? "  reload       Read the card files again, and go on with them.\n"
                                      : ""));
    else if (whole == "board" || whole == "moves") show_position();
    else if (whole == "piles") show(session().piles(player_));
    else if (whole == "hint") hint();
    else if (command == "save") save(rest);
    else if (command == "card" || command == "cards") explain_cards(rest);
    else if (command != "why") return take_worded(line);
    else if (!explain_obstacles(rest))
        say(rest.empty() ? "Nothing is refused now." : fmt::format("No refused move fits \"{}\".", rest));
    return Next::ask_again;
}

Console::Next Console::take(const Offer& offer) {
    if (shared()) static_cast<void>(session().news(spectator));  // Only the last move's is shown.
    typed_.push_back({session().standing().moves, player_, offer.text});
    session().play(player_, offer);
    return Next::go_on;
}

Console::Next Console::take_numbered(std::string_view number) {
    if (menu_.takes_number) return take_number(number);
    for (const Offer& offer : menu_.offers)
        if (decimal_value(number_of(menu_, offer)) == decimal_value(number)) return take(offer);
    object(fmt::format("There is no move {}. The moves go from {} to {}.", number,
                       number_of(menu_, menu_.offers.front()), number_of(menu_, menu_.offers.back())));
    return Next::ask_again;
}

Console::Next Console::take_number(std::string_view typed) {
    const std::size_t decision = session().standing().moves;
    int number = 0;
    const auto read = std::from_chars(typed.data(), typed.data() + typed.size(), number);
    if (read.ec != std::errc{} || read.ptr != typed.data() + typed.size() ||
        !session().play_number(player_, number)) {
        object(fmt::format("{} is not one of the numbers that will do.", typed));
        return Next::ask_again;
    }
    typed_.push_back({decision, player_, std::string{typed}});
    return Next::go_on;
}

Console::Next Console::take_worded(std::string_view words) {
    const auto fitting = best_of(
        menu_.offers, [&](const Offer& offer) { return words_of(offer.text) == words_of(words); },
        [&](const Offer& offer) { return words_match(words, offer.text); },
        [&](const Offer& offer) {
            // Nobody says "play" of buying a card.
            const bool misread = offer.of_supply && text::joined(words_of(words), " ").starts_with("play ");
            return !misread && words_match(less_filler(words), offer.text);
        });
    if (fitting.size() == 1) return take(*fitting.front());
    if (!fitting.empty()) {
        say("Which one?");
        for (const Offer* offer : fitting) show(numbered(menu_, *offer));
    } else if (!explain_obstacles(less_filler(words))) {
        object(fmt::format("\"{}\" is not a move or a command. Type a move's number, or help.", words));
    }
    return Next::ask_again;
}

Console::Next Console::take_idle() {
    if (const Offer* offer = idle_offer(menu_)) return take(*offer);
    object("You cannot pass now. Type a move's number, or help.");
    return Next::ask_again;
}

Console::Next Console::undo(bool anyway) {
    if (typed_.empty()) {
        object("Cannot undo: there is no move to take back.");
        return Next::ask_again;
    }
    const Typed last = typed_.back();
    const auto objection = last.player != player_ ? "the last move was not yours"
                                                  : session().why_not_undo(last.decision, player_);
    if (objection && !anyway) {
        object(fmt::format("Cannot undo: {}. To overrule that, type \"undo anyway\".", *objection));
        return Next::ask_again;
    }
    typed_.pop_back();
    session().rewind(last.decision);
    skipping_ = {};
    last_board_.clear();
    say(last.player == player_ ? fmt::format("Taken back: {}.", last.text) : "The last move is taken back.");
    return Next::go_on;
}

Console::Next Console::reload() {
    try {
        const std::vector<std::string> changed = sitting_.reload();
        say(changed.empty() ? "Reloaded. No card of this game has changed."
                            : fmt::format("Reloaded. These have changed: {}.", text::joined(changed)));
    } catch (const BadInput& error) {
        complain(error.what());
        object("The old cards stay.");
        return Next::ask_again;
    }
    join();
    typed_.clear();  // Those moves were made with the old cards.
    last_board_.clear();
    return Next::go_on;
}

void Console::save(std::string_view path) const {
    if (path.size() >= 2 && path.front() == '"' && path.back() == '"') path = path.substr(1, path.size() - 2);
    if (path.empty()) return object("Say where: save FILE");
    try {
        sitting_.write_save(std::string{path});
        show(fmt::format("Saved to {}\n", path));
    } catch (const BadInput& error) {
        complain(error.what());
    }
}

void Console::hint() const {
    const std::string best = session().hint(player_);
    say("A search would choose:");
    for (const Offer& offer : menu_.offers)
        if (offer.text == best) show(numbered(menu_, offer));
}

void Console::explain_cards(std::string_view name) const {
    const std::vector<CardText> cards = session().cards(player_);
    const auto is_called = [&](const CardText& card) { return words_of(card.name) == words_of(name); };
    const auto fitting = best_of(
        cards,
        [&](const CardText& card) { return name.empty() ? card.in_sight : card.seen && is_called(card); },
        is_called, [&](const CardText& card) { return card.seen && words_match(name, card.name); },
        [&](const CardText& card) { return words_match(name, card.name); });
    if (fitting.empty())
        return object(name.empty() ? "No card is in sight." : fmt::format("No card is called \"{}\".", name));
    if (!name.empty() && fitting.size() > most_cards_explained && !is_called(*fitting.front()))
        return object(fmt::format("{} cards fit \"{}\". Type more of the name.", fitting.size(), name));
    for (const CardText* card : fitting) show(card->text);
}

bool Console::explain_obstacles(std::string_view words) const {
    bool any = false;
    for (const Obstacle& obstacle : session().obstacles(player_)) {
        if (!words.empty() && !words_match(words, obstacle.move)) continue;
        show(text::wrapped(
            "  - ", fmt::format("{}: {}.", obstacle.move, text::styled(text::Style::red, obstacle.reason))));
        any = true;
    }
    return any;
}

}  // namespace riffle::detail::terminal
