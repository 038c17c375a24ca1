#pragma once

// The lines that RIFFLE_ENGINE and its kin are made of. Each declares an instantiation, or defines it in the
// file that defines RIFFLE_COMPILE_ENGINE. That is looked at where they are used, not here, so that this
// header can be precompiled.
//
// Compilers still instantiate a member that is defined inside its class, to inline it. So what is costly to
// compile must be reached through a function template or a member that is defined outside.

#define RIFFLE_DETAIL_EXTERN RIFFLE_DETAIL_EXTERN_FOR(RIFFLE_COMPILE_ENGINE)
#define RIFFLE_DETAIL_EXTERN_FOR(value) RIFFLE_DETAIL_EXTERN_NOW(value)
#define RIFFLE_DETAIL_EXTERN_NOW(value) RIFFLE_DETAIL_EXTERN_IF_##value
#define RIFFLE_DETAIL_EXTERN_IF_RIFFLE_COMPILE_ENGINE extern  // It is not defined.
#define RIFFLE_DETAIL_EXTERN_IF_                              // It is defined as nothing,
#define RIFFLE_DETAIL_EXTERN_IF_1                             // or on the command line.

// `class` or `struct`, and a specialisation.
#define RIFFLE_DETAIL_ONCE(...) RIFFLE_DETAIL_EXTERN template __VA_ARGS__

// A function template that has no overloads. Spelling out its parameters would look the game's name up among
// the library's.
#define RIFFLE_DETAIL_FUNCTION_ONCE(...) RIFFLE_DETAIL_EXTERN template decltype(__VA_ARGS__) __VA_ARGS__
