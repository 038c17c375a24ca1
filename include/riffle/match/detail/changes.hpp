#pragma once

#include <riffle/core/print.hpp>
#include <riffle/match/detail/rewrite.hpp>
#include <riffle/match/report.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

namespace riffle::detail {

// Finds the fields in which two listed values differ, as far as a viewer can tell.
struct Differences {
    PlayerID viewer;
    FunctionRef<std::string(CardID)> name_of;
    FunctionRef<void(FieldChange)> found;

    template <class T, std::size_t Players>
    void compare(const PerPlayer<T, Players>& before, const PerPlayer<T, Players>& after,
                 FieldChange at) const {
        for (std::size_t seat = 0; seat < Players; ++seat) {
            at.player = PlayerID{seat};
            compare(before.seats[seat], after.seats[seat], at);
        }
    }

    template <class T>
    void compare(const Secret<T>& before, const Secret<T>& after, const FieldChange& at) const {
        compare(sees(viewer, before.known_to) ? before.value : T{},
                sees(viewer, after.known_to) ? after.value : T{}, at);
    }

    template <class T>
    void compare(const T& before, const T& after, FieldChange at) const {
        if (riffle::detail::equal(before, after)) return;
        if constexpr (PrintsByField<T> && !std::same_as<T, CardRef>) {
            const std::string path = at.field.empty() ? "" : at.field + '.';
            for_each_member<T>([&](std::string_view name, auto member) {
                at.field = path + std::string{name};
                this->compare(before.*member, after.*member, at);
            });
        } else {
            at.before = show(before);
            at.after = show(after);
            if (!(at.before == at.after)) found(std::move(at));
        }
    }

    // For `print_to`.
    template <std::same_as<CardID> Id>
    void operator()(std::string& out, Id card) const {
        out += name_of(card);
    }
    template <std::same_as<CardRef> Ref>
    void operator()(std::string& out, Ref ref) const {
        out += ref ? "a card" : "none";
    }
    template <class T>
    void operator()(std::string& out, const Secret<T>& secret) const {
        print_to(out, sees(viewer, secret.known_to) ? secret.value : T{}, *this);
    }

private:
    template <class T>
    FieldValue show(const T& value) const {
        FieldValue shown;
        print_to(shown.text, value, *this);
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
            shown.number = static_cast<std::int64_t>(value);
        return shown;
    }
};

}  // namespace riffle::detail
