#pragma once

#include "handin/job.hpp"
#include "handin/origin.hpp"
#include "handin/report/album.hpp"

namespace orrery {

/// A section for each shader and effect that the scene names, and for each behavior or shader of the program that the
/// author added or changed. Each has its source, and a figure in the album under its `id`.
Json describeOwnWork(const Path& root, const Origins& origins, Album& album);

}  // namespace orrery
