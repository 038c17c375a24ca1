#pragma once

#include <riffle/validation/action.hpp>
#include <riffle/validation/candidates.hpp>
#include <riffle/validation/combinators.hpp>
#include <riffle/validation/filter.hpp>
#include <riffle/validation/phase.hpp>
#include <riffle/validation/proof.hpp>
#include <riffle/validation/refusal.hpp>
#include <riffle/validation/state.hpp>
#include <riffle/validation/validator.hpp>
