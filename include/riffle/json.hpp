#pragma once

#include <riffle/json/convert.hpp>
#include <riffle/json/file.hpp>
#include <riffle/json/save.hpp>
#include <riffle/json/text.hpp>
#include <riffle/json/value.hpp>
