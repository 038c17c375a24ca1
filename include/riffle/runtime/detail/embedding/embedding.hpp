#pragma once

#include <riffle/runtime/detail/embedding/client.hpp>
#include <riffle/runtime/detail/embedding/description.hpp>
#include <riffle/runtime/rule_set.hpp>

#include <memory>
#include <utility>

namespace riffle::detail::runtime {

template <class Game>
class EmbeddingFor final : public Embedding {
public:
    EmbeddingFor(const RuleSet<Game>& rules, const Display<Game>& display, const Encoding<Game>& encoding)
        : rules_{rules}, display_{display}, encoding_{encoding} {}

    nlohmann::json describe() const override { return Description<Game>::of(display_, rules_.catalog()); }

    std::unique_ptr<Client> client(Session& session) const override {
        return std::make_unique<ClientFor<Game>>(static_cast<SessionFor<Game>&>(session), encoding_);
    }

    std::unique_ptr<Environments> environments(std::span<const std::string> decks,
                                               Environments::Options options) const override {
        return Learning<Game>::environments(encoding_, rules_.opening(decks).game, std::move(options));
    }

private:
    const RuleSet<Game>& rules_;
    const Display<Game>& display_;
    const Encoding<Game>& encoding_;
};

}  // namespace riffle::detail::runtime
