#pragma once

#include <riffle/events/event.hpp>
#include <riffle/events/event_action.hpp>
#include <riffle/events/event_keeping.hpp>
#include <riffle/events/event_manager.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/events/lasting_steps.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/events/selectors.hpp>
#include <riffle/events/steps.hpp>
#include <riffle/events/triggered_event.hpp>
#include <riffle/events/watch.hpp>
