#pragma once

#include <functional>
#include <vector>

namespace orrery {

/// Told the share of a load that is done, on the calling thread.
using Progress = std::function<void(float)>;

/// The part of a job that needs the OpenGL context, and so the calling thread.
using Upload = std::function<void()>;
using Decode = std::function<Upload()>;

/// Decodes on every core, and only a few jobs ahead of the uploads, so that decoded images do not pile up in memory.
void runInParallel(const std::vector<Decode>& jobs, const Progress& progress);

}  // namespace orrery
