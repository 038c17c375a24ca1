#pragma once

// Gives terms their meaning, by calling the same functions as an ability in C++ does.

#include <riffle/core/failure.hpp>
#include <riffle/sheets/detail/fitting.ipp>
#include <riffle/sheets/detail/follies.ipp>

#include <climits>
#include <deque>
#include <mutex>

namespace riffle::detail::sheets {

// A word that is short for others repeats its arguments, so nesting such words doubles the tree each time.
inline constexpr std::size_t most_nodes = 5000;

inline constexpr Kinds holds_steps =
    kind::steps | kind::mode | kind::change | kind::scope | kind::open_duration;

class Interpreter {
public:
    Interpreter(const Lexicon& lexicon, std::string_view cell, const Surroundings& around,
                std::vector<Slip>& slips)
        : lexicon_{lexicon}, cell_{cell}, around_{around}, slips_{slips} {}

    std::optional<Reading> read(const Term& ability) {
        find_slots(ability);
        const std::vector<Value> steps = values_of(ability.arguments);
        bool sound = true;
        for (const Value& step : steps) {
            if ((step.kinds & kind::steps) != 0) continue;
            sound = false;
            if (step.faulty) continue;
            if (step.kinds == 0) refuse_name(step, {});
            else
                refuse(step.where, "`{}` gives {}, and does nothing here. Give it to a word that takes it",
                       step.where.in(cell_), in_words(step.kinds));
        }
        if (!sound) return std::nullopt;
        const std::shared_ptr<Node> root = steps_of(steps);
        root->written = ability.whole;
        if (auto slip = find_folly(*root)) {
            slips_.push_back(std::move(*slip));
            return std::nullopt;
        }
        if (!texts_->empty()) root->owner = texts_;
        const std::string phrase = phrase_of(steps);
        return Reading{root, phrase.empty() ? "" : capitalised(phrase) + '.'};
    }

private:
    template <class... Details>
    Value refuse(Span where, fmt::format_string<const Details&...> text, const Details&... details) {
        slips_.push_back({fmt::format(text, details...), where});
        return {.faulty = true};
    }

    // A cost or a clause is not one of the things that happen one after another.
    static bool happens(const Value& step) {
        LeanVector<const Node*> parts;
        flatten(*step.tree, parts);
        return std::any_of(parts.begin(), parts.end(), [](const Node* part) {
            return !is_clause(part->op) && !is_head(part->op) && part->op != Op::cost;
        });
    }

    const std::vector<Entry>* forms_of(std::string_view name) const {
        const auto found = lexicon_.words_.find(lower_case(name));
        return found != lexicon_.words_.end() ? &found->second : nullptr;
    }

    // A new name where a slot is filled makes a slot.
    void find_slots(const Term& term) {
        const std::size_t at = lower_case(term.spelling) == ".into" ? 1
                               : lower_case(term.spelling) == "set" ? 0
                                                                    : SIZE_MAX;
        if (at < term.arguments.size() && term.arguments[at].form == Term::Form::name &&
            forms_of(term.arguments[at].spelling) == nullptr)
            slots_.push_back(term.arguments[at].spelling);
        for (const Term& argument : term.arguments) find_slots(argument);
    }

    std::vector<Value> values_of(const std::vector<Term>& terms) {
        std::vector<Value> values;
        for (const Term& term : terms) {
            Value& value = values.emplace_back(evaluate(term));
            value.where = term.whole;
            value.around = &around_;
        }
        return values;
    }

    Value evaluate(const Term& term) {
        try {
            if (term.form == Term::Form::number) return number(term.spelling);
            if (term.form == Term::Form::text)
                return {.kinds = kind::text,
                        .text = &texts_->emplace_back(term.spelling),
                        .phrase = term.spelling};
            const bool signs = term.arguments.size() == 1 && (term.spelling == "-" || term.spelling == "+");
            if (signs && term.arguments[0].form == Term::Form::number)
                return number(term.spelling + term.arguments[0].spelling);
            std::vector<Value> arguments = values_of(term.arguments);
            if (signs) arguments.insert(arguments.begin(), number("0"));
            return term.form == Term::Form::name ? name(term) : call(term, arguments);
        } catch (const Slip& slip) {
            return refuse(slip.where.end != 0 ? slip.where : term.whole, "{}", slip.text);
        } catch (const Failure& failure) {
            return refuse(term.whole, "{}", failure.reason());
        }
    }

    static Value number(const std::string& digits) {
        const auto whole = static_cast<int>(whole_number_in(digits, INT_MIN, INT_MAX));
        const std::string plain = std::to_string(whole);
        return {.kinds = kind::number,
                .tree = std::make_shared<const Node>(Node{": number", Op::constant, plain, whole}),
                .number = whole,
                .phrase = plain};
    }

    // It may be a word, a slot or a constant. The word that it is given to decides.
    Value name(const Term& term) {
        Value value{.phrase = phrase_called(term.spelling, text::spelled_out(term.spelling))};
        if (const auto* forms = forms_of(term.spelling)) {
            if (const Fitting fitting{*forms, {}}; fitting.entry() != nullptr) value = made(term, fitting);
        } else if (std::find(slots_.begin(), slots_.end(), term.spelling) != slots_.end()) {
            const std::string phrase = "the " + value.phrase;
            const Value spelt{.text = &texts_->emplace_back(term.spelling)};
            const Values argument{&spelt, 1};
            value = forms_of("")->front().make({&argument, 1});
            value.phrase = phrase;
        }
        value.names = {term.spelling};
        return value;
    }

    Value call(const Term& term, const std::vector<Value>& arguments) {
        const auto* forms = forms_of(term.spelling);
        if (forms == nullptr) return refuse_word(term.spelling, term.name, {});
        if (std::any_of(arguments.begin(), arguments.end(), [](const Value& value) { return value.faulty; }))
            return {.faulty = true};
        const Fitting fitting{*forms, arguments};
        if (fitting.entry() != nullptr) return made(term, fitting);
        if (term.spelling == "|" && !arguments[0].names.empty() && !arguments[1].names.empty() &&
            (arguments[0].kinds & kind::things) == 0 && (arguments[1].kinds & kind::things) == 0) {
            Value both{.names = arguments[0].names, .phrase = listed(arguments)};
            both.names.insert(both.names.end(), arguments[1].names.begin(), arguments[1].names.end());
            return both;
        }

        const Value* given = fitting.at_fault();
        if (given == nullptr)
            return refuse(term.whole, "`{}` needs {} too. Write {}", term.spelling, fitting.wanted(),
                          fitting.forms());
        if (fitting.wanted().empty())
            return refuse(given->where, "`{}` is one argument too many. Write {}", given->where.in(cell_),
                          fitting.forms());
        if (given->kinds == 0) return refuse_name(*given, fitting.names_wanted());
        if (term.spelling == "+" && (given->kinds & kind::things) != 0)
            return refuse(term.name, "+ adds numbers. Write | to select both");
        return refuse(given->where, "`{}` gives {}, where `{}` takes {}. Write {}", given->where.in(cell_),
                      in_words(given->kinds), term.spelling, fitting.wanted(), fitting.forms());
    }

    Value refuse_name(const Value& given, const std::vector<std::string>& wanted) {
        const auto unknown =
            std::find_if(given.names.begin(), given.names.end(), [&](const std::string& name) {
                return std::find(wanted.begin(), wanted.end(), name) == wanted.end();
            });
        if (unknown == given.names.end()) return refuse(given.where, "only one name belongs here");
        if (const auto* forms = forms_of(*unknown); forms != nullptr && wanted.empty())
            return refuse(given.where, "`{}` needs its arguments. Write {}", *unknown,
                          Fitting{*forms, {}}.forms());
        return refuse_word(*unknown, given.where, wanted);
    }

    Value refuse_word(const std::string& typed, Span where, const std::vector<std::string>& wanted) {
        std::vector<std::string> known = slots_;
        for (const auto& [key, forms] : lexicon_.words_)
            if (key.starts_with('.') == typed.starts_with('.')) known.push_back(forms.front().name);
        std::string advice = suggestion(typed, wanted);
        if (const auto* readers = forms_of("event_field"); readers != nullptr && wanted.empty())
            for (const Entry& form : *readers)
                if (!form.own && find_name(typed, form.parameters[1].names))
                    advice = fmt::format(" For that of an event, write event_field({}, {}).",
                                         form.parameters[0].names[0], typed);
        if (advice.empty() && !wanted.empty()) advice = " Write one of: " + text::joined(wanted);
        if (advice.empty()) advice = suggestion(typed, known);
        if (advice.empty()) advice = " The command `words` lists them all.";
        return refuse(where, "there is no word {}{}.{}", text::quote(typed), wanted.empty() ? "" : " here",
                      advice);
    }

    Value made(const Term& term, const Fitting& fitting) const {
        const Entry& entry = *fitting.entry();
        Value value = entry.make(fitting.groups());
        if (value.tree) {
            if (size_of(*value.tree) > most_nodes)
                throw Slip{fmt::format("this stands for more than {} words. Nest less", most_nodes)};
            Node word = entry.own ? under_its_name(entry, fitting.groups(), value) : *value.tree;
            stamp(word, term.whole);
            word.written = term.whole;
            value.tree = std::make_shared<const Node>(std::move(word));
        }
        std::vector<std::string> parts;
        bool shared = false;  // The cards of a shared zone are not "your" cards.
        for (std::size_t i = 0; i < entry.parameters.size(); ++i) {
            const Values given = fitting.groups()[i];
            const bool nobody = shared && given.empty() && entry.parameters[i].kind == "players";
            parts.push_back(nobody ? phrase_called("the_table", "the table")
                                   : phrase_of(given, entry.parameters[i]));
            shared = shared ||
                     std::any_of(given.begin(), given.end(), [](const Value& one) { return one.shared; });
        }
        value.phrase = text::joined(
            text::split(filled(phrase_called(entry.name, entry.phrase), parts, entry.parameters), " "), " ");
        return value;
    }

    static void stamp(Node& word, Span where) {
        for (auto* others : {&word.parts, &word.suffixes, &word.meaning})
            for (Node& other : *others)
                if (other.written.end == 0) {
                    other.written = where;
                    stamp(other, where);
                }
    }

    // A game's word that only returns others is printed, and blamed, as the designer wrote it.
    static Node under_its_name(const Entry& entry, std::span<const Values> groups, const Value& value) {
        const Node& meaning = *value.tree;
        if (Signature{meaning.signature}.name == entry.name) return meaning;
        Node word{};
        word.meaning.push_back(meaning);
        std::vector<std::string> kinds;
        for (const Values group : groups)
            for (const Value& given : group) {
                word.parts.push_back(given.tree              ? *given.tree
                                     : given.text != nullptr ? Node{": text", Op::constant, *given.text}
                                                             : Node{": constant", Op::constant,
                                                                    text::joined(given.names, " | ")});
                kinds.emplace_back((given.kinds & kind::steps) != 0 ? "steps" : "argument");
            }
        const auto gives = std::find_if(kind_names.begin(), kind_names.end(), [&](const KindName& known) {
            return (known.kinds & value.kinds) == value.kinds;
        });
        word.signature =
            kept(fmt::format("{}{}: {}", entry.name, kinds.empty() ? "" : '(' + text::joined(kinds) + ')',
                             value.kinds == coin_kind ? "condition" : gives->name));
        // A plain function hides its arguments, so the checker must look at the word's own.
        if (meaning.op == Op::own) word.meaning.clear();
        if (meaning.op == Op::own || (value.kinds & holds_steps) == 0) {
            word.code = meaning.code;
            word.owner = meaning.owner;
        }
        return word;
    }

    // A tree only points to its signatures.
    static std::string_view kept(std::string signature) {
        static std::mutex guard;
        static std::set<std::string> all;
        const std::lock_guard lock{guard};
        return *all.insert(std::move(signature)).first;
    }

    std::string phrase_called(const std::string& name, const std::string& usual) const {
        const auto other = lexicon_.phrases_.find(name);
        return other != lexicon_.phrases_.end() ? other->second : usual;
    }

    std::string phrase_of(Values values, const Wanted& wanted) const {
        if (values.empty() && wanted.many) return "";
        if (values.empty())
            return wanted.kinds != 0 ? phrase_called("you", "you") : phrase_called("any_card", "any kind");
        if ((wanted.kinds & kind::steps) != 0) return phrase_of(values);
        if (wanted.names.empty()) return listed(values, (wanted.kinds & kind::mode) != 0 ? "; or " : nullptr);
        // As a constant, a name is not the word that it may also be.
        std::vector<Value> names;
        for (const Value& value : values)
            for (const std::string& name : value.names)
                names.push_back({.phrase = phrase_called(name, text::spelled_out(name))});
        return listed(names);
    }

    std::string listed(Values values, const char* separator = nullptr) const {
        std::string all;
        for (const Value& value : values) {
            if (all.empty()) all = value.phrase;
            else if (separator != nullptr || &value != &values.back())
                all.append(separator != nullptr ? separator : ", ") += value.phrase;
            else all = filled(phrase_called("and", "{0} and {1}"), std::array{all, value.phrase}, {});
        }
        return all;
    }

    std::string phrase_of(Values steps) const {
        std::string all;
        bool follows_step = false;
        for (const Value& step : steps) {
            if (step.phrase.empty()) continue;
            const bool is_step = happens(step);
            const char* joint = follows_step && is_step ? "{0}, then {1}" : "{0}, {1}";
            all = all.empty() ? step.phrase
                              : filled(follows_step && is_step ? phrase_called("then", joint) : joint,
                                       std::array{all, step.phrase}, {});
            follows_step = is_step;
        }
        return all;
    }

    const Lexicon& lexicon_;
    std::string_view cell_;
    const Surroundings& around_;
    std::vector<Slip>& slips_;
    std::vector<std::string> slots_;
    std::shared_ptr<std::deque<std::string>> texts_ = std::make_shared<std::deque<std::string>>();
};

std::vector<Reading> Lexicon::read(std::string_view cell, const Surroundings& around,
                                   std::vector<Slip>& slips) const {
    std::vector<Reading> readings;
    try {
        for (const Term& ability : parse_abilities(cell))
            if (auto reading = Interpreter{*this, cell, around, slips}.read(ability))
                readings.push_back(std::move(*reading));
    } catch (const Slip& slip) {
        slips.push_back(slip);
    }
    return readings;
}

}  // namespace riffle::detail::sheets
