#pragma once

// Which form of a word its arguments fit, or why none does.

#include <riffle/sheets/detail/lexicon.ipp>
#include <riffle/sheets/detail/sheet.hpp>

namespace riffle::detail::sheets {

inline std::string_view in_words(Kinds kinds) {
    if ((kinds & filter_kind) != 0) return "a filter";
    if ((kinds & coin_kind) != 0) return "a coin flip, which only if and repeat_while take";
    if ((kinds & operation_kind) != 0) return "an operation on a stat";
    if (kinds == kind::things) return "what a slot holds";
    for (const KindName& known : kind_names)
        if ((known.kinds & kinds) != 0) return known.in_words;
    return "a name";
}

bool takes(const Wanted& wanted, const Value& value) {
    if ((wanted.kinds & value.kinds) != 0 || (wanted.fits != nullptr && wanted.fits(value))) return true;
    const auto is_known = [&](const std::string& name) { return find_name(name, wanted.names).has_value(); };
    return value.verb.empty() && (value.names.size() == 1 || (wanted.many && !value.names.empty())) &&
           std::all_of(value.names.begin(), value.names.end(), is_known);
}

class Fitting {
public:
    Fitting(const std::vector<Entry>& forms, Values arguments) : arguments_{arguments} {
        for (const Entry& form : forms) {
            entry_ = &form;
            groups_.assign(form.parameters.size(), {});
            if (fits_from(0, 0)) return;
        }
        entry_ = nullptr;
    }

    const Entry* entry() const { return entry_; }
    std::span<const Values> groups() const { return groups_; }

    // The argument that came closest to fitting, if that is not the end of the list.
    const Value* at_fault() const { return furthest_ < arguments_.size() ? &arguments_[furthest_] : nullptr; }

    // The names that would have done there.
    std::vector<std::string> names_wanted() const {
        std::vector<std::string> names;
        for (const Wanted* wanted : wanted_)
            for (const std::string_view name : wanted->names)
                if (std::find(names.begin(), names.end(), as_one_word(name)) == names.end())
                    names.push_back(as_one_word(name));
        return names;
    }

    // What would have done there, in words. It is empty if nothing would.
    std::string wanted() const {
        std::vector<std::string> kinds;
        for (const Wanted* one : wanted_) {
            const std::string kind =
                one->in_words.empty() ? fmt::format("a name of {}", one->kind) : std::string{one->in_words};
            if (std::find(kinds.begin(), kinds.end(), kind) == kinds.end()) kinds.push_back(kind);
        }
        return text::joined(kinds, " or ");
    }

    // The forms that came closest.
    std::string forms() const {
        std::vector<std::string> closest;
        for (const Entry* form : missed_)
            if (std::find(closest.begin(), closest.end(), shown(*form)) == closest.end())
                closest.push_back(shown(*form));
        return text::joined(closest, " or ");
    }

private:
    bool fits_from(std::size_t parameter, std::size_t first) {
        if (parameter == entry_->parameters.size()) return first == arguments_.size() || miss(first, nullptr);
        const Wanted& wanted = entry_->parameters[parameter];
        const std::size_t most = wanted.many ? arguments_.size() - first : 1;
        std::size_t count = 0;
        while (count < most && first + count < arguments_.size() && takes(wanted, arguments_[first + count]))
            ++count;
        if (count < most || (count == 0 && !wanted.optional)) miss(first + count, &wanted);
        for (std::size_t tried = count + 1; tried-- > (wanted.optional ? 0U : 1U);) {
            groups_[parameter] = arguments_.subspan(first, tried);
            if (fits_from(parameter + 1, first + tried)) return true;
        }
        return false;
    }

    bool miss(std::size_t at, const Wanted* wanted) {
        if (at < furthest_) return false;
        if (at > std::exchange(furthest_, at)) {
            wanted_.clear();
            missed_.clear();
        }
        if (wanted != nullptr) wanted_.push_back(wanted);
        if (missed_.empty() || missed_.back() != entry_) missed_.push_back(entry_);
        return false;
    }

    Values arguments_;
    const Entry* entry_ = nullptr;
    std::vector<Values> groups_;
    std::size_t furthest_ = 0;
    std::vector<const Wanted*> wanted_;
    std::vector<const Entry*> missed_;
};

}  // namespace riffle::detail::sheets
