#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/function_ref.hpp>
#include <riffle/core/random.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace riffle::detail {

// Gives each of `count` faces a place of its own that it `fits`, at random.
template <class Game>
class Matching {
public:
    using Fits = FunctionRef<bool(std::size_t face, std::size_t place)>;

    Matching(std::size_t count, Fits fits)
        : fits_{fits}, place_of_(count, none), faces_(count), tried_(count) {
        for (std::size_t face = 0; face < count; ++face) faces_[face] = face;
    }

    // False if there is no way.
    bool find(Random& random) {
        Numbers places = faces_;
        random.shuffle(places);
        random.shuffle(faces_);
        return std::all_of(places.begin(), places.end(), [&](std::size_t place) {
            std::fill(tried_.begin(), tried_.end(), 0);
            return fill(place);
        });
    }

    std::size_t place_of(std::size_t face) const { return place_of_[face]; }

private:
    using Numbers = Dependent<Game, std::vector<std::size_t>>;

    static constexpr std::size_t none = SIZE_MAX;

    // With a free face if one fits, or else with one whose place can be filled again.
    bool fill(std::size_t place) {
        for (const bool taken : {false, true})
            for (const std::size_t face : faces_) {
                if ((place_of_[face] != none) != taken || tried_[face] != 0 || !fits_(face, place)) continue;
                tried_[face] = 1;
                if (taken && !fill(place_of_[face])) continue;
                place_of_[face] = place;
                return true;
            }
        return false;
    }

    Fits fits_;
    Numbers place_of_;
    Numbers faces_;
    Dependent<Game, std::vector<char>> tried_;
};

}  // namespace riffle::detail
