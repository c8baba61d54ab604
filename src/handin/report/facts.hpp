#pragma once

#include "app/output/json.hpp"
#include "handin/job.hpp"
#include "handin/origin.hpp"
#include "handin/report/author.hpp"

namespace orrery {

/// All that the report says without drawing: the author, what the scene holds, its keys, and where each file is from.
/// Adds a warning for each asset that needs a credit and has none.
Json describeScene(const Job& job, const Author& author, const Origins& origins, Warnings& warnings);

}  // namespace orrery
