#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/detail/function_ref.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/print.hpp>
#include <riffle/core/result.hpp>

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace riffle {

namespace detail {

// One named value of a reason, for a client that words the reason itself.
struct Argument {
    // A number, an id, or any other value in words.
    using Value = std::variant<long long, CardID, PlayerID, std::string>;
    std::string_view name;  // The field's name.
    Value value;            // The field's value.
};

}  // namespace detail

/// A small plain struct that says why something was refused. Its `text` may name its fields:
/// `static constexpr auto text = "it costs {cost} and you have {mana}";`
template <class R>
concept Reason = detail::HasFields<R> && std::is_trivially_copyable_v<R> && sizeof(R) <= 16;

/// Why an action was refused: it holds any `Reason`, with its type and its fields.
class Refusal {
public:
    template <Reason R>
    constexpr Refusal([[maybe_unused]] const R& reason) : kind_{&kind_of<R>} {
        if constexpr (!std::is_empty_v<R>) std::memcpy(bytes_.data(), &reason, sizeof(R));
    }

    /// Whether the reason is an `R`.
    template <Reason R>
    bool is() const {
        return kind_ == &kind_of<R>;
    }

    /// The reason, if it is an `R`.
    template <Reason R>
    std::optional<R> get_if() const {
        if (is<R>()) return read<R>();
        return std::nullopt;
    }

    /// The name of the reason's type: a key for translations.
    std::string_view code() const { return kind_->code; }
    /// The reason's fields, in order.
    std::vector<detail::Argument> arguments() const { return kind_->arguments(*this); }

    /// The reason in words. `name_of` names the cards in it; without it they appear by id.
    template <detail::OnlyIfUsed = 0>
    std::string text(detail::FunctionRef<std::string(CardID)> name_of = {}) const {
        std::string words{kind_->text};
        for (const detail::Argument& argument : arguments()) {
            const CardID* card = std::get_if<CardID>(&argument.value);
            const std::string value = card != nullptr && name_of ? name_of(*card) : to_string(argument.value);
            const std::string marker = detail::formatted("{{{}}}", argument.name);
            for (auto at = words.find(marker); at != std::string::npos;
                 at = words.find(marker, at + value.size()))
                words.replace(at, marker.size(), value);
        }
        return words;
    }

private:
    struct Kind {
        std::string_view code;
        std::string_view text;
        std::vector<detail::Argument> (*arguments)(const Refusal&);
    };

    template <class R>
    R read() const {
        R reason{};
        if constexpr (!std::is_empty_v<R>) std::memcpy(static_cast<void*>(&reason), bytes_.data(), sizeof(R));
        return reason;
    }

    template <class R>
    static constexpr std::string_view text_of() {
        constexpr bool worded = requires { std::string_view{R::text}; };
        static_assert(worded,
                      "riffle: this reason, or filter that returns bool, has no words for the player. Give "
                      "it `static constexpr auto text = \"why it is refused\";`.");
        if constexpr (worded) return R::text;
        else return {};
    }

    template <class R>
    static std::vector<detail::Argument> arguments_of(const Refusal& refusal) {
        std::vector<detail::Argument> found;
        const R reason = refusal.read<R>();
        for_each_field(reason, [&]<class T>(std::string_view name, const T& field) {
            detail::Argument& argument = found.emplace_back();
            argument.name = name;
            if constexpr (std::is_integral_v<T>) argument.value = static_cast<long long>(field);
            else if constexpr (std::same_as<T, CardID> || std::same_as<T, PlayerID>) argument.value = field;
            else argument.value = riffle::to_string(field);
        });
        return found;
    }

    template <class R>
    static constexpr Kind kind_of{detail::type_name<R>(), text_of<R>(), &arguments_of<R>};

    const Kind* kind_;
    std::array<std::byte, 16> bytes_{};
};

/// Success, or the reason for a refusal.
template <class R = Refusal>
using Verdict = Result<void, R>;

/// A reason: the input names a card that is not in the game.
struct NoSuchCard {
    static constexpr auto text = "there is no such card";
};

/// A reason: the input names a player who is not in the game.
struct NoSuchPlayer {
    static constexpr auto text = "there is no such player";
};

/// A reason: the card does not have that ability, or cannot use it where it is.
struct NoSuchAbility {
    static constexpr auto text = "the card has no such ability here";
};

/// A reason: the action belongs to another phase.
struct WrongPhase {
    static constexpr auto text = "that cannot be done in this phase";
};

}  // namespace riffle

template <>
struct fmt::formatter<riffle::Refusal> : riffle::detail::TextFormatter<riffle::Refusal> {
    static std::string text(const std::same_as<riffle::Refusal> auto& refusal) { return refusal.text(); }
};
