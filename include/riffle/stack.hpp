#pragma once

#include <riffle/stack/ability.hpp>
#include <riffle/stack/activation.hpp>
#include <riffle/stack/answers.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/stack/memory.hpp>
#include <riffle/stack/notices.hpp>
#include <riffle/stack/priority.hpp>
#include <riffle/stack/question.hpp>
#include <riffle/stack/reasons.hpp>
#include <riffle/stack/resolver.hpp>
#include <riffle/stack/stack_keeping.hpp>
#include <riffle/stack/stack_state.hpp>
#include <riffle/stack/targeting.hpp>
#include <riffle/stack/timing.hpp>
