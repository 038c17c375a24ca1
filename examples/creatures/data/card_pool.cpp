#include "creatures/data/card_pool.hpp"

#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace creatures {
namespace {

// Lists pad numbers with zeros (`A1 053`, `GG06`) where ids may not.
std::string printing_key(std::string_view set, std::string_view number) {
    std::string key = text::lower(set) + '-';
    for (const char c : text::lower(number)) {
        const bool padded = key.back() == '0' && !text::is_digit(key[key.size() - 2]) && text::is_digit(c);
        if (padded) key.pop_back();
        key += c;
    }
    return key;
}

// Fills in the set and number, and says what would keep a list from naming the card or a game from using it.
std::optional<std::string_view> complete_card(CardFacts& card) {
    const std::size_t dash = card.id.rfind('-');
    if (dash == std::string::npos || dash == 0 || dash + 1 == card.id.size() ||
        card.id.find(' ') != std::string::npos) {
        return R"(field "id": expected SET-NUMBER, such as "base1-58")";
    }
    if (card.set.empty()) card.set = card.id.substr(0, dash);
    if (card.number.empty()) card.number = card.id.substr(dash + 1);
    if (name_key(card.name).empty()) return R"(field "name": it has no letters)";
    if (!card.flaw.empty()) return std::nullopt;
    if (card.supertype == Supertype::creature) {
        if (card.stage == Stage::none) return R"(field "stage": a creature needs one)";
        if (card.hp <= 0) return R"(field "hp": a creature needs some)";
    }
    if (card.basic_energy && card.provides.size() != 1)
        return R"(field "provides": basic Energy gives one unit)";
    return std::nullopt;
}

void sort_by_id(CardPool::Cards& cards) {
    std::sort(cards.begin(), cards.end(),
              [](const CardFacts* a, const CardFacts* b) { return natural_less(a->id, b->id); });
    cards.erase(std::unique(cards.begin(), cards.end()), cards.end());
}

}  // namespace

CardPool::CardPool() {
    add_set_code("BS", "base1");
    add_set_code("JU", "base2");
    add_set_code("FO", "base3");
    add_set_code("B2", "base4");
    add_set_code("BS2", "base4");
    add_set_code("PR", "basep");
}

Problems CardPool::load_cards(const std::string& path) {
    Problems problems;
    std::vector<CardRecord> records;
    for (const std::string& file : riffle::decks::files_at(path, {"json"}, problems)) {
        if (const auto bytes = riffle::decks::read_file(file, card_file_bytes, problems)) {
            std::vector<CardRecord> more = parse_card_file(*bytes, file, problems);
            std::move(more.begin(), more.end(), std::back_inserter(records));
        }
    }
    return commit(std::move(records), std::move(problems));
}

Problems CardPool::read_cards(std::string_view bytes, const std::string& file) {
    Problems problems;
    std::vector<CardRecord> records = parse_card_file(bytes, file, problems);
    return commit(std::move(records), std::move(problems));
}

Problems CardPool::add(std::vector<CardFacts> cards, const std::string& origin) {
    std::vector<CardRecord> records;
    records.reserve(cards.size());
    for (CardFacts& card : cards) records.push_back({std::move(card), origin});
    return commit(std::move(records), {});
}

Problems CardPool::load_sets(const std::string& path) {
    Problems problems;
    const auto bytes = riffle::decks::read_file(path, card_file_bytes, problems);
    return bytes ? read_sets(*bytes, path) : problems;
}

Problems CardPool::read_sets(std::string_view bytes, const std::string& file) {
    Problems problems;
    const std::vector<SetCode> codes = parse_set_file(bytes, file, problems);
    if (!problems.empty()) return problems;
    for (const SetCode& code : codes) add_set_code(code.code, code.set);
    return {};
}

void CardPool::add_set_code(std::string_view code, std::string_view set) {
    for (const std::string_view spelling : {code, set}) {
        std::vector<std::string>& sets = sets_by_code_[text::lower(spelling)];
        if (std::find(sets.begin(), sets.end(), set) == sets.end()) sets.emplace_back(set);
    }
}

void CardPool::add_reprint(std::string_view set, std::string_view number, std::string_view original) {
    by_printing_[printing_key(set, number)] = {text::lower(original)};
}

CardPool::Cards CardPool::cards() const {
    Cards all;
    for (const auto& entry : cards_) all.push_back(&entry.second.card);
    sort_by_id(all);
    return all;
}

const CardFacts* CardPool::find(std::string_view id) const {
    const auto found = cards_.find(text::lower(id));
    return found == cards_.end() ? nullptr : &found->second.card;
}

CardPool::Cards CardPool::named(std::string_view name) const {
    const std::string key = name_key(name);
    Cards found;
    collect(by_name_, key, found);
    if (found.empty()) collect(by_short_name_, key, found);
    sort_by_id(found);
    return found;
}

CardPool::Cards CardPool::printed_as(std::string_view code, std::string_view number) const {
    Cards found;
    for (const std::string& set : sets_called(code)) collect(by_printing_, printing_key(set, number), found);
    sort_by_id(found);
    return found;
}

std::vector<std::string> CardPool::sets_called(std::string_view code) const {
    const auto found = sets_by_code_.find(text::lower(code));
    return found == sets_by_code_.end() ? std::vector<std::string>{} : found->second;
}

bool CardPool::has_cards_of(std::string_view set) const {
    return by_set_.contains(text::lower(set));
}

std::vector<std::string> CardPool::names_near(std::string_view name) const {
    std::vector<std::string> keys;
    for (const auto& entry : by_name_) keys.push_back(entry.first);
    std::vector<std::string> names;
    for (const std::size_t found : text::nearest(name_key(name), keys))
        names.push_back(cards_.at(by_name_.at(keys[found]).front()).card.name);
    return names;
}

Problems CardPool::commit(std::vector<CardRecord> records, Problems problems) {
    std::map<std::string, CardRecord, std::less<>> fresh;
    for (CardRecord& record : records) {
        const auto refuse = [&](Cause cause, std::string_view why) {
            problems.push_back({record.file, 0, cause,
                                fmt::format("card {} {}: {}", text::quote(record.card.id),
                                            text::quote(record.card.name), why)});
        };
        if (const auto flaw = complete_card(record.card)) {
            refuse(Cause::bad_field, *flaw);
            continue;
        }
        const std::string key = text::lower(record.card.id);
        const auto& known = cards_.contains(key) ? cards_ : fresh;
        if (const auto twin = known.find(key); twin == known.end()) {
            fresh.emplace(key, std::move(record));
        } else if (const CardRecord& first = twin->second; first.card != record.card) {
            refuse(Cause::conflict, "a different card has this id in " + first.file);
        }
    }
    if (problems.empty()) {
        for (auto& [key, record] : fresh) insert(key, std::move(record));
    }
    return problems;
}

void CardPool::insert(const std::string& key, CardRecord record) {
    const CardFacts& card = cards_.emplace(key, std::move(record)).first->second.card;
    by_name_[name_key(card.name)].push_back(key);
    by_short_name_[name_key(short_name(card.name))].push_back(key);
    by_printing_[printing_key(card.set, card.number)].push_back(key);
    by_set_[text::lower(card.set)].push_back(key);
    add_set_code(card.set, card.set);
}

void CardPool::collect(const Index& index, std::string_view key, Cards& found) const {
    const auto entry = index.find(key);
    if (entry == index.end()) return;
    for (const std::string& id : entry->second) found.push_back(&cards_.at(id).card);
}

}  // namespace creatures
