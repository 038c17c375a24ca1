#pragma once

#include <riffle/match/checksum.hpp>
#include <riffle/match/history.hpp>
#include <riffle/match/host.hpp>
#include <riffle/match/knowledge.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/move.hpp>
#include <riffle/match/record.hpp>
#include <riffle/match/report.hpp>
#include <riffle/match/reporter.hpp>
#include <riffle/match/secret.hpp>
#include <riffle/match/view.hpp>
