#pragma once

// NOLINTBEGIN(*-macro-usage, *-macro-to-enum): they are for `#if`. CMake reads them too.
/// The first part of Riffle's version.
#define RIFFLE_VERSION_MAJOR 0
/// The second part of Riffle's version.
#define RIFFLE_VERSION_MINOR 2
/// The third part of Riffle's version.
#define RIFFLE_VERSION_PATCH 0

/// The version as one number: 10203 for 1.2.3.
#define RIFFLE_VERSION (RIFFLE_VERSION_MAJOR * 10000 + RIFFLE_VERSION_MINOR * 100 + RIFFLE_VERSION_PATCH)
// NOLINTEND(*-macro-usage, *-macro-to-enum)
