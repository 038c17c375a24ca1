#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/detail/mover.hpp>
#include <riffle/cards/zone.hpp>
#include <riffle/validation/refusal.hpp>

#include <cstddef>
#include <optional>

namespace riffle {

/// A reason: the host already has as many attachments of that kind as it may.
struct AttachmentLimit {
    int limit = 0;  ///< How many it may have.
    RIFFLE_FIELDS(AttachmentLimit, limit);
    static constexpr auto text = "it cannot hold more than {limit} of those";
};

/// A reason: the host is not in play, or is the card itself or attached to it.
struct NoSuchHost {
    static constexpr auto text = "it cannot be attached to that";
};

namespace detail {

// The members of a game that attach cards to one another. `Kind` is the game's enum of attachment kinds.
template <class Game, class Kind>
class Attaching {
public:
    /// Whether `attach` would succeed.
    Verdict<> can_attach(CardID id, CardID host, Kind kind) const {
        if (!game().contains(id)) return Refusal{NoSuchCard{}};
        if (!game().place(host).in_play) return Refusal{NoSuchHost{}};
        for (CardID above = host; above; above = game().place(above).host)
            if (above == id) return Refusal{NoSuchHost{}};
        const std::optional<int> limit = game().attachment_limit(host, kind);
        const auto& place = game().place(id);
        const bool there = place.where == Where::attached && place.host == host && place.kind == kind;
        if (limit && !there && count_attached(host, kind) >= *limit) return Refusal{AttachmentLimit{*limit}};
        return {};
    }

    /// Attaches a card, from wherever it is, to a card in play. A refused card stays where it was.
    Verdict<> attach(CardID id, CardID host, Kind kind = {}) { return put_on(id, host, kind, false); }

    /// As `attach`, but only the card's controller sees it arrive.
    Verdict<> attach_face_down(CardID id, CardID host, Kind kind = {}) {
        return put_on(id, host, kind, true);
    }

    /// Moves a card to a zone and returns it, if it is attached to this host.
    template <InfiniteZone Z>
    std::optional<CardID> detach(CardID id, CardID host) {
        if (!game().contains(id) || game().place(id).where != Where::attached ||
            game().place(id).host != host)
            return std::nullopt;
        game().template move<Z>(id);
        return id;
    }

    /// A host's attachments of every kind, oldest first. Do not move cards while going through them.
    auto attachments(CardID host) const {
        return CardChain{game().cards().data(), &Game::Card::next, game().card(host).first_attached};
    }

    /// How many attachments of one kind a host has.
    int count_attached(CardID host, Kind kind) const {
        int count = 0;
        for (const CardID id : attachments(host)) count += game().place(id).kind == kind ? 1 : 0;
        return count;
    }

private:
    Verdict<> put_on(CardID id, CardID host, Kind kind, bool face_down) {
        using Mover = detail::Mover<Game>;
        if (auto verdict = can_attach(id, host, kind); !verdict) return verdict;
        const PlayerID controller = game().card(id).controller;
        const PlayerSet seen_by = face_down ? detail::confidants(game(), controller) : PlayerSet::everyone();
        Mover::lift(game(), id, seen_by);
        Mover::link_last(game(), host, id);
        Mover::land(game(), id,
                    {{.where = Where::attached, .in_play = true, .host = host, .kind = kind},
                     controller,
                     seen_by,
                     face_down});
        return {};
    }

    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }
};

}  // namespace detail

}  // namespace riffle
