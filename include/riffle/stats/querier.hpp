#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/result.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/collector.hpp>
#include <riffle/stats/detail/inline.hpp>
#include <riffle/stats/detail/recorder.hpp>
#include <riffle/stats/detail/relations.hpp>
#include <riffle/stats/error.hpp>
#include <riffle/stats/explanation.hpp>
#include <riffle/stats/stat.hpp>

#include <concepts>
#include <iterator>
#include <type_traits>
#include <utility>

namespace riffle {

/// Contributes an entity's own parts, or a pair's relation, through `stream(world, subject, out)`.
template <class Stream, class Out>
concept IntrinsicStream = requires(const typename Out::World& world, const typename Out::Subject& subject,
                                   Out& out) { Stream::stream(world, subject, out); };

/// Contributes each of `sources(world, subject)`, such as what it carries, through `stream(world, source,
/// out)`.
template <class Stream, class Out>
concept ExternalStream = requires(const typename Out::World& world, const typename Out::Subject& subject,
                                  Out& out, decltype(Stream::sources(world, subject))& sources) {
    Stream::stream(world, *std::begin(sources), out);
};

/// Answers queries about one world from the listed streams. It is a pointer to the world and holds no state.
template <class WorldType, std::regular EntityType, class IntrinsicStreams,
          class ExternalStreams = TypeList<>>
class StatQuerier {
public:
    using World = WorldType;             ///< The world's type.
    using Entity = EntityType;           ///< What has stats.
    using Intrinsic = IntrinsicStreams;  ///< The list of `IntrinsicStream`s.
    using External = ExternalStreams;    ///< The list of `ExternalStream`s.

    constexpr explicit StatQuerier(const World& world) : world_{&world} {}
    explicit StatQuerier(const World&&) = delete;

    /// The world that it reads.
    constexpr const World& world() const { return *world_; }

    /// The stat's value. A cycle, or a chain that is too long, calls the failure hook.
    template <Stat S>
    [[nodiscard]] RIFFLE_DETAIL_STAT_FLATTEN detail::Evaluated<S>
    value(S, const detail::SubjectOf<StatQuerier, S>& subject, const detail::QueryOf<S>& which = {}) const {
        typename S::Value gathered{};
        const detail::ErrorSlot error = gather<S>(subject, which, gathered, nullptr);
        if (error) [[unlikely]]
            detail::fail_with(*error);
        return gathered.evaluate();
    }

    /// The stat's value, or the error that names the path of a cycle.
    template <Stat S>
    RIFFLE_DETAIL_STAT_FLATTEN Result<detail::Evaluated<S>, StatError>
    query(S, const detail::SubjectOf<StatQuerier, S>& subject, const detail::QueryOf<S>& which = {}) const {
        typename S::Value gathered{};
        if (const auto error = gather<S>(subject, which, gathered, nullptr)) return std::move(*error);
        return gathered.evaluate();
    }

    /// The stat's unevaluated components, to inspect or to join with others.
    template <Stat S>
    Result<typename S::Value, StatError> components(S, const detail::SubjectOf<StatQuerier, S>& subject,
                                                    const detail::QueryOf<S>& which = {}) const {
        typename S::Value gathered{};
        if (const auto error = gather<S>(subject, which, gathered, nullptr)) return std::move(*error);
        return gathered;
    }

    /// Every contribution to the stat with its source; after an error, the value is that error's text.
    template <Stat S>
    [[nodiscard]] Explanation explain(S, const detail::SubjectOf<StatQuerier, S>& subject,
                                      const detail::QueryOf<S>& which = {}) const {
        const detail::Question<StatQuerier, S> asked{subject, which};
        Explanation explanation;
        detail::Recorder recorder{explanation.contributions};
        typename S::Value gathered{};
        const detail::ErrorSlot error = gather<S>(subject, which, gathered, &recorder);
        explanation.query = asked.text(*world_);
        explanation.value = error ? detail::text_of(*error) : detail::text_of(gathered.evaluate());
        if (error) explanation.contributions.clear();
        return explanation;
    }

private:
    template <class S>
    RIFFLE_DETAIL_STAT_INLINE detail::ErrorSlot
    gather(const detail::SubjectOf<StatQuerier, S>& subject, const detail::QueryOf<S>& which,
           typename S::Value& gathered, detail::Recorder* recorder) const {
        detail::ErrorSlot error;
        detail::Streams<StatQuerier>::template gather<S>(*world_, subject, which, gathered, error, nullptr,
                                                         recorder);
        return error;
    }

    const World* world_;
};

namespace detail {

struct Unwanted {
    template <class T>
    Unwanted(const T& /*anything*/);
};

// A stream may serve other stats than the one being asked for. These stand for any subject and any stat, so
// that only a stream that could serve none at all is taken for a mistake.
struct AnySubject {
    template <class T>
        requires(!std::same_as<T, Unwanted>)
    operator T() const;
};

template <class Out>
struct AnyCollector : Out {
    using RiffleAnyStat = void;

    template <class Querier, class S>
    operator Collector<Querier, S>&();
};

struct StreamName {
    char stream;
};

struct NoOverloadFits {};

// With this, a call that several overloads could take is told from one that none can.
template <class Stream>
struct WithLastResort : Stream {
    using Stream::stream;
    static NoOverloadFits stream(Unwanted, Unwanted, Unwanted);
};

template <class Stream, class Out>
concept Streaming = !requires { &Clash<Stream, StreamName>::stream; } &&
                    !requires(const typename Out::World& world, AnyCollector<Out>& out) {
                        {
                            WithLastResort<Stream>::stream(world, AnySubject{}, out)
                        } -> std::same_as<NoOverloadFits>;
                    };

template <class Stream, class World, class Subject>
concept HasSources =
    requires(const World& world, const Subject& subject) { Stream::sources(world, subject); };

template <class Querier>
struct Streams {
    template <class S>
    RIFFLE_DETAIL_STAT_INLINE static void gather(const typename Querier::World& world,
                                                 const SubjectOf<Querier, S>& subject,
                                                 const QueryOf<S>& which, typename S::Value& value,
                                                 ErrorSlot& error, Frame* frame, Recorder* recorder) {
        Collector<Querier, S> out{world, subject, which, value, error, frame, recorder};
        run(world, subject, out, recorder, typename Querier::Intrinsic{}, typename Querier::External{});
    }

private:
    template <class Stream, class Out>
    static constexpr bool is_intrinsic =
        requires { requires IntrinsicStream<Stream, Out> || Streaming<Stream, Out>; };

    template <class Stream, class Out>
    static constexpr bool is_external = requires {
        requires ExternalStream<Stream, Out> ||
                     (Streaming<Stream, Out> &&
                      (HasSources<Stream, typename Out::World, typename Querier::Entity> ||
                       HasSources<Stream, typename Out::World, AnySubject>));
    };

    // The world, subject and recorder travel beside the collector: once a function pointer has seen that,
    // the compiler must reload whatever is inside it.
    template <class Out, class... Own, class... Carried>
    RIFFLE_DETAIL_STAT_INLINE static void run(const typename Out::World& world,
                                              const typename Out::Subject& subject, Out& out,
                                              Recorder* recorder, TypeList<Own...>, TypeList<Carried...>) {
        static_assert(
            (is_intrinsic<Own, Out> && ...) && (is_external<Carried, Out> && ...),
            "riffle: this is not a stream. Give it `static void stream(const World&, Entity, "
            "CollectorOf<TheStat> auto& out)`, and an external one `static auto sources(const World&, "
            "Entity)` too.");
        static_assert((IntrinsicStream<Own, Out> || ...) || (ExternalStream<Carried, Out> || ...),
                      "riffle: no stream of this querier contributes to this stat. Give one of them a static "
                      "stream(const World&, Entity, CollectorOf<TheStat> auto& out).");
        (run_intrinsic<Own>(world, subject, out, recorder), ...);
        (run_external<Carried>(world, subject, out, recorder), ...);
    }

    template <class Stream, class World, class Subject, class Out>
    RIFFLE_DETAIL_STAT_INLINE static void run_intrinsic(const World& world, const Subject& subject, Out& out,
                                                        [[maybe_unused]] Recorder* recorder) {
        if constexpr (IntrinsicStream<Stream, Out>) {
            if (recorder != nullptr) recorder->begin(type_name<Stream>());
            Stream::stream(world, subject, out);
        }
    }

    template <class Stream, class World, class Subject, class Out>
    RIFFLE_DETAIL_STAT_INLINE static void run_external(const World& world, const Subject& subject, Out& out,
                                                       [[maybe_unused]] Recorder* recorder) {
        if constexpr (ExternalStream<Stream, Out>) {
            for (const auto& source : Stream::sources(world, subject)) {
                if (recorder != nullptr) {
                    recorder->begin(type_name<Stream>());
                    if constexpr (NamedBy<World, std::remove_cvref_t<decltype(source)>>)
                        recorder->name(world, source);
                }
                Stream::stream(world, source, out);
            }
        }
    }
};

}  // namespace detail

}  // namespace riffle
