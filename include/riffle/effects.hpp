#pragma once

// The words that cards are written in.

#include <riffle/cards.hpp>
#include <riffle/effects/card_steps.hpp>
#include <riffle/effects/choices.hpp>
#include <riffle/effects/clauses.hpp>
#include <riffle/effects/collecting.hpp>
#include <riffle/effects/conditions.hpp>
#include <riffle/effects/events.hpp>
#include <riffle/effects/flow.hpp>
#include <riffle/effects/last_known.hpp>
#include <riffle/effects/lasting.hpp>
#include <riffle/effects/modifiers.hpp>
#include <riffle/effects/numbers.hpp>
#include <riffle/effects/printed.hpp>
#include <riffle/effects/selector.hpp>
#include <riffle/effects/selectors.hpp>
#include <riffle/effects/slots.hpp>
#include <riffle/effects/targets.hpp>
#include <riffle/effects/traits.hpp>
#include <riffle/effects/word.hpp>
