#pragma once

#include <riffle/events/activating.hpp>
#include <riffle/events/consulting.hpp>
#include <riffle/events/event.hpp>
#include <riffle/events/event_action.hpp>
#include <riffle/events/event_manager.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/events/lasting_effects.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/events/notifying.hpp>
#include <riffle/events/raising.hpp>
#include <riffle/events/state_trigger.hpp>
#include <riffle/events/triggered_event.hpp>
#include <riffle/events/watch.hpp>
