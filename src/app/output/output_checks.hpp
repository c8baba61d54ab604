#pragma once

#include <vector>

#include "app/output/output_path.hpp"

// What is settled before the first frame, so that a long run neither fails at its end nor destroys a file.

namespace orrery {

/// Makes any missing folders. Throws Error if `state` cannot be written, or holds anything but an earlier state.
void prepareState(const Path& state);

/// The same for all that `render` writes; `state` may be empty. Also throws if, by whatever path or link, one of these
/// files is another of them or one of the `inputs`.
void prepareOutputs(const OutputPath& output, int frames, const Path& state, const std::vector<Path>& inputs);

}  // namespace orrery
