#pragma once

#include <stdexcept>

namespace front {

/// A deck, a card file, a save or a record cannot be used: exit status 1.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The command line makes no sense: exit status 2.
struct BadUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace front
