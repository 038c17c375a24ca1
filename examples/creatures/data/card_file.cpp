#include "creatures/data/card_file.hpp"

#include "creatures/data/fields.hpp"
#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"

#include <riffle/json/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace creatures {
namespace {

constexpr int largest_printed = 9999;
constexpr std::size_t most_problems = 100;

using Flaws = std::vector<std::string>;

// What a file is, if it is plainly not one of ours.
std::optional<std::string> foreign_kind(const riffle::json::Value& record) {
    if (record.contains("error") && !record.contains("id"))
        return "this is an API's error reply, not data; download it again";
    if (record.contains("localId") && !record.contains("supertype"))
        return "this is a TCGdex card; the format that is read is pokemontcg.io's";
    return std::nullopt;
}

// Calls `read` with the fields of each object in a file of cards or of sets. The flaws that it leaves are
// problems.
void for_each_record(std::string_view bytes, const std::string& file, std::string_view noun,
                     Problems& problems, const std::function<void(Fields&, Flaws&)>& read) {
    const auto refuse = [&](Cause cause, const std::string& why) {
        problems.push_back({file, 0, cause, why});
    };
    const auto source = riffle::decks::decode(bytes, card_file_bytes, file, problems);
    if (!source) return;
    const auto root = riffle::json::parse(*source, {.values = 1'000'000, .depth = 16, .comments = true});
    if (!root) return refuse(Cause::syntax, root.error().message());
    const auto& content = root->contains("data") && !root->contains("id") ? root->at("data") : *root;

    const std::size_t before = problems.size();
    for (std::size_t i = 0; i < (content.is_array() ? content.size() : 1); ++i) {
        const auto& record = content.is_array() ? content[i] : content;
        if (problems.size() - before >= most_problems)
            return refuse(Cause::too_large, "too many problems; the rest is not checked");
        if (!record.is_object())
            return refuse(Cause::bad_field, fmt::format("expected a {}, found {}", noun, in_brief(record)));
        if (const auto kind = foreign_kind(record)) return refuse(Cause::bad_field, *kind);

        Flaws flaws;
        Fields fields(record, flaws);
        read(fields, flaws);
        if (flaws.empty()) continue;
        std::string subject(noun);
        for (const char* label : {"id", "name"})
            if (const auto* value = fields.find(label); value != nullptr && value->is_string())
                subject += ' ' + in_brief(*value);
        if (subject == noun) subject += fmt::format(" number {}", i + 1);
        for (const std::string& flaw : flaws) refuse(Cause::bad_field, subject + ": " + flaw);
    }
}

Type read_type(Fields& fields, std::string_view field, const std::string& word) {
    const auto type = type_named(word);
    if (!type) fields.refuse(field, text::quote(word) + " is not a type");
    return type.value_or(Type::colorless);
}

std::vector<Type> read_types(Fields& fields, std::string_view field, Fields::Need need) {
    std::vector<Type> types;
    for (const std::string& word : fields.strings(field, need))
        types.push_back(read_type(fields, field, word));
    return types;
}

// A cost is given twice, as symbols and as their number, and the two must agree.
std::vector<Type> read_cost(Fields& fields, std::string_view symbols, std::string_view total) {
    const std::vector<std::string> words = fields.strings(symbols, Fields::optional);
    std::vector<Type> cost;
    for (const std::string& word : words) {
        if (!same_name(word, "Free")) cost.push_back(read_type(fields, symbols, word));
    }
    if (!fields.has(total)) return cost;
    const auto number = fields.number(total, Fields::required, 0, 99);
    if (!number) return cost;
    const auto stated = static_cast<std::size_t>(*number);
    if (!fields.has(symbols)) {
        cost.assign(stated, Type::colorless);
    } else if (stated != cost.size() && stated != words.size()) {
        fields.refuse(total, fmt::format("it says {}, but \"{}\" lists {}", stated, symbols, cost.size()));
    }
    return cost;
}

// Card data spells multiplication with a sign or with a letter.
std::string read_formula(Fields& fields, std::string_view field, Fields::Need need) {
    constexpr std::string_view times = "\xC3\x97";
    std::string formula = text::lower(fields.string(field, need));
    std::erase(formula, ' ');
    if (const std::size_t at = formula.find(times); at != std::string::npos)
        formula.replace(at, times.size(), "x");
    return formula;
}

void read_damage(Fields& fields, AttackFacts& attack) {
    if (!fields.has("damage")) fields.refuse("damage", "it is missing; write \"\" for none");
    std::string formula = read_formula(fields, "damage", Fields::optional);
    if (formula.empty()) return;
    if (formula == "?") {
        attack.suffix = DamageSuffix::unknown;
        return;
    }
    if (formula.back() == '+') attack.suffix = DamageSuffix::plus;
    if (formula.back() == 'x') attack.suffix = DamageSuffix::times;
    if (formula.back() == '-') attack.suffix = DamageSuffix::minus;
    if (attack.suffix != DamageSuffix::none) formula.pop_back();
    if (const auto amount = text::whole_number(formula, largest_printed)) {
        attack.damage = *amount;
    } else {
        fields.refuse("damage", R"(expected the likes of "30", "30+", "30x" or "30-", found )" +
                                    in_brief(*fields.find("damage")));
    }
}

AttackFacts read_attack(Fields& fields) {
    AttackFacts attack{.name = fields.string("name", Fields::required)};
    if (!fields.has("cost")) fields.refuse("cost", "it is missing; write [] for none");
    attack.cost = read_cost(fields, "cost", "convertedEnergyCost");
    read_damage(fields, attack);
    // A lost text would turn the attack into plain damage.
    if (fields.find("text") != nullptr && !fields.has("text"))
        fields.refuse("text", "it is null; write \"\" for none");
    attack.text = fields.string("text", Fields::optional);
    fields.refuse_other_rules({"text"});
    return attack;
}

std::vector<Affinity> read_affinities(Fields& card, std::string_view field) {
    std::vector<Affinity> affinities;
    for (Fields& fields : card.objects(field, Fields::optional)) {
        const std::string word = fields.string("type", Fields::required);
        const std::string formula = read_formula(fields, "value", Fields::required);
        if (word.empty() || formula.empty()) continue;
        Affinity affinity{.type = read_type(fields, "type", word)};
        const auto amount = text::whole_number(formula.substr(1), largest_printed);
        if (amount && formula[0] == 'x') {
            affinity.times = *amount;
        } else if (amount && (formula[0] == '+' || formula[0] == '-')) {
            affinity.plus = formula[0] == '+' ? *amount : -*amount;
        } else {
            fields.refuse("value", R"(expected the likes of "x2", "+20" or "-30", found )" +
                                       in_brief(*fields.find("value")));
        }
        affinities.push_back(affinity);
    }
    return affinities;
}

bool take_subtype(CardFacts& card, std::string_view subtype) {
    return std::erase_if(card.subtypes, [&](const std::string& own) { return same_name(own, subtype); }) > 0;
}

void read_stage(Fields& fields, CardFacts& card) {
    if (take_subtype(card, "Basic")) {
        card.stage = Stage::basic;
    } else if (take_subtype(card, "Stage 1")) {
        card.stage = Stage::stage1;
    } else if (take_subtype(card, "Stage 2")) {
        card.stage = Stage::stage2;
    } else {
        card.stage = Stage::other;
    }
    const bool evolves = card.stage == Stage::stage1 || card.stage == Stage::stage2;
    card.evolves_from = fields.string("evolvesFrom", evolves ? Fields::required : Fields::optional);
}

// The units in a text that opens "Provides", then a run of types, then "energy."; otherwise none.
std::vector<Type> units_provided(std::string_view rule) {
    const std::vector<std::string> words = text::split(text::lower(rule), " ");
    if (words.size() < 3 || words[0] != "provides" || words[2] != "energy.") return {};
    std::vector<Type> units;
    std::string word;
    for (const char c : words[1]) {
        word += c;
        if (word.size() > std::string_view("colorless").size()) return {};
        if (const auto type = type_named(word)) {
            units.push_back(*type);
            word.clear();
        }
    }
    return word.empty() ? units : std::vector<Type>{};
}

void read_energy(Fields& fields, CardFacts& card) {
    const bool stated = !card.subtypes.empty();
    card.basic_energy = take_subtype(card, "Basic");
    if (take_subtype(card, "Special") == card.basic_energy) {
        if (stated) fields.refuse("subtypes", R"(an Energy card is either "Basic" or "Special")");
    } else if (!card.basic_energy) {
        if (!card.rules.empty()) card.provides = units_provided(card.rules.front());
    } else if (!card.name.empty()) {
        const std::string key = name_key(card.name);
        if (const auto type = type_named(key.substr(0, key.rfind("energy")))) {
            card.provides = {*type};
        } else if (card.types.size() == 1) {
            card.provides = card.types;
        } else {
            fields.refuse("name", "a basic Energy card is named for its type, as in \"Water Energy\"");
        }
        card.types.clear();
    }
}

std::optional<Supertype> read_supertype(Fields& fields) {
    const std::string word = fields.string("supertype", Fields::required);
    const std::string key = name_key(word);
    if (key == "pokemon" || key == "creature") return Supertype::creature;
    if (key == "trainer") return Supertype::trainer;
    if (key == "energy") return Supertype::energy;
    if (!word.empty())
        fields.refuse("supertype", "expected Pokemon, Trainer or Energy, found " + text::quote(word));
    return std::nullopt;
}

void read_details(Fields& fields, CardFacts& card) {
    const bool is_creature = card.supertype == Supertype::creature;
    const Fields::Need of_creatures = is_creature ? Fields::required : Fields::optional;

    card.number = fields.string("number", Fields::optional);
    card.subtypes = fields.strings("subtypes", card.supertype == Supertype::trainer ? Fields::optional
                                                                                    : Fields::required);
    card.hp = fields.number("hp", of_creatures, 1, largest_printed).value_or(0);
    card.types = read_types(fields, "types", of_creatures);
    card.rules = fields.strings("rules", Fields::optional);
    for (Fields& ability : fields.objects("abilities", Fields::optional)) {
        card.abilities.push_back(
            {ability.string("name", Fields::required), ability.string("text", Fields::optional)});
        ability.refuse_other_rules({"text"});
    }
    for (Fields& attack : fields.objects("attacks", Fields::optional))
        card.attacks.push_back(read_attack(attack));
    card.weaknesses = read_affinities(fields, "weaknesses");
    card.resistances = read_affinities(fields, "resistances");
    card.retreat_cost = static_cast<int>(read_cost(fields, "retreatCost", "convertedRetreatCost").size());
    if (is_creature) read_stage(fields, card);
    if (card.supertype == Supertype::energy) read_energy(fields, card);
    fields.refuse_other_rules({"rules", "abilities", "attacks"});
}

}  // namespace

std::vector<CardRecord> parse_card_file(std::string_view bytes, const std::string& file, Problems& problems) {
    std::vector<CardRecord> records;
    for_each_record(bytes, file, "card", problems, [&](Fields& fields, Flaws& flaws) {
        CardFacts card{.id = fields.string("id", Fields::required),
                       .name = fields.string("name", Fields::required)};
        card.supertype = read_supertype(fields).value_or(Supertype::creature);
        if (!flaws.empty()) return;
        read_details(fields, card);
        card.flaw = text::joined(std::exchange(flaws, {}), "; ");
        records.push_back({std::move(card), file});
    });
    return records;
}

std::vector<SetCode> parse_set_file(std::string_view bytes, const std::string& file, Problems& problems) {
    std::vector<SetCode> codes;
    for_each_record(bytes, file, "set", problems, [&](Fields& fields, Flaws& /*flaws*/) {
        if (fields.has("supertype")) fields.refuse("supertype", "this is a card, not a set");
        SetCode code{fields.string("ptcgoCode", Fields::optional), fields.string("id", Fields::required)};
        if (code.code.empty()) code.code = code.set;
        codes.push_back(std::move(code));
    });
    return codes;
}

}  // namespace creatures
