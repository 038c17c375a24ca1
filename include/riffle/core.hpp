#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/fixed_vector.hpp>
#include <riffle/core/flags.hpp>
#include <riffle/core/function_ref.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/print.hpp>
#include <riffle/core/random.hpp>
#include <riffle/core/result.hpp>
#include <riffle/core/revision.hpp>
#include <riffle/core/storage.hpp>
#include <riffle/core/type_list.hpp>
