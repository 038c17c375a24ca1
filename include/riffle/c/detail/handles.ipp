#pragma once

// What handles stand for. They are looked up and never followed, so a bad one cannot crash.

#include <riffle/c/detail/boundary.ipp>
#include <riffle/match/detail/secret_key.hpp>
#include <riffle/runtime/detail/embedding/interface.hpp>
#include <riffle/runtime/detail/sitting.hpp>

#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <variant>

namespace riffle::detail::c {

using namespace runtime;

inline std::shared_ptr<const Embedding> embedding_of(const Rules& rules) {
    auto embedding = rules.embedding();
    expects(embedding != nullptr, "this RuleSet was compiled outside the SOURCES of riffle_add_game");
    return embedding;
}

struct OpenRules {
    static constexpr auto kind = "rules";
    Program::Source source;
    std::shared_ptr<const Rules> rules;
    std::mutex mutex;
    std::shared_ptr<const Matchup> usual;

    // Reading the lists is most of a match's start. The default ones are no files, and so cannot change.
    std::shared_ptr<const Matchup> matchup(std::span<const std::string> decks) {
        if (!decks.empty()) return rules->matchup(decks);
        const std::lock_guard lock{mutex};
        if (!usual) usual = rules->matchup({});
        return usual;
    }
};

struct OpenMatch {
    static constexpr auto kind = "a match";
    std::mutex mutex;
    Sitting sitting;
    std::uint64_t seed = 0;  // For its bots.
    std::set<PlayerID> subscribers;
    std::unique_ptr<Client> client;

    // A sitting that has been given a session needs a client for it.
    void connect() {
        client = embedding_of(*sitting.rules)->client(*sitting.session);
        for (const PlayerID viewer : subscribers) client->subscribe(viewer);
    }
};

struct OpenEnvironments {
    static constexpr auto kind = "environments";
    std::mutex mutex;
    std::shared_ptr<const Rules> rules;
    std::size_t count = 0;
    std::unique_ptr<Environments> games;
};

class Handles {
public:
    template <class T>
    riffle_handle add(std::shared_ptr<T> object) {
        const std::lock_guard lock{mutex_};
        open_.emplace(++last_, std::move(object));
        return last_;
    }

    // A call keeps its object alive, even if another thread closes the handle.
    template <class T>
    std::shared_ptr<T> find(riffle_handle handle) const {
        const std::lock_guard lock{mutex_};
        const auto* object = std::get_if<std::shared_ptr<T>>(&entry(handle)->second);
        return object != nullptr ? *object : nullptr;
    }

    template <class T>
    std::shared_ptr<T> at(riffle_handle handle) const {
        if (auto object = find<T>(handle)) return object;
        throw BadHandle{fmt::format("this handle is not that of {}", T::kind)};
    }

    void close(riffle_handle handle) {
        Table::node_type last_use;  // It is destroyed outside the lock.
        const std::lock_guard lock{mutex_};
        last_use = open_.extract(entry(handle));
    }

private:
    using Table =
        std::unordered_map<riffle_handle, std::variant<std::shared_ptr<OpenRules>, std::shared_ptr<OpenMatch>,
                                                       std::shared_ptr<OpenEnvironments>>>;

    Table::const_iterator entry(riffle_handle handle) const {
        const auto found = open_.find(handle);
        if (found == open_.end()) throw BadHandle{"this handle has been closed, or is not from this game"};
        return found;
    }

    mutable std::mutex mutex_;
    Table open_;
    // Each library counts from a place of its own, and within what a signed integer holds.
    riffle_handle last_ = secret_generator().next() >> 2U;
};

// All the state of the shared library.
struct Library {
    Program game = riffle::program();
    Handles handles;
};

inline Library& library() {
    static Library only;
    return only;
}

}  // namespace riffle::detail::c
