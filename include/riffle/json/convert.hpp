#pragma once

#include <riffle/json/detail/reader.hpp>
#include <riffle/json/detail/writer.hpp>
#include <riffle/json/value.hpp>
#include <riffle/match/record.hpp>

namespace riffle {

namespace detail {

template <class T>
Result<T, json::Error> decode_with(const json::Value& in, CatalogKeys keys, const json::Limits& limits) {
    static_assert(
        !IsGame<T> && !is_instance<T, Record>,
        "riffle: a game needs checks that decode does not make. Use json::load_match or json::load_record.");
    JsonReader reader{keys, limits};
    T value{};
    reader.read(in, value);
    if (reader.error()) return *reader.error();
    return value;
}

}  // namespace detail

namespace json {

/// Any listed value or `Refusal` as JSON, with card definitions and abilities by their keys.
template <class T, class Game>
Value encode(const T& value, const Catalog<Game>& catalog) {
    Value out;
    detail::JsonWriter{detail::CatalogKeys::of(catalog)}.write(out, value);
    return out;
}

/// Needs no catalog, for a value that names no card definition or ability.
template <class T>
Value encode(const T& value) {
    Value out;
    detail::JsonWriter{}.write(out, value);
    return out;
}

/// Reads a listed value, such as a client's `Move`. A missing field takes its default; an unknown one is
/// refused.
template <class T, class Game>
Result<T, Error> decode(const Value& in, const Catalog<Game>& catalog, const Limits& limits = {}) {
    return detail::decode_with<T>(in, detail::CatalogKeys::of(catalog), limits);
}

/// Needs no catalog, for a value that names no card definition or ability.
template <class T>
Result<T, Error> decode(const Value& in, const Limits& limits = {}) {
    return detail::decode_with<T>(in, {}, limits);
}

}  // namespace json

}  // namespace riffle
