#pragma once

#include <set>

#include "handin/job.hpp"

namespace orrery {

/// Copies the scene and every file that it uses into a copy of the project, and makes it that copy's default scene.
/// Files from outside the project go under imported/, and the copied scene names them there.
/// Gives the paths of them all from `copy`. Throws Error.
std::set<Path> stageScene(const Job& job, const Path& copy);

/// Throws Error unless the copy's default scene finds the same files as the original does, within the copy.
void checkStagedScene(const Job& job, const Path& copy);

}  // namespace orrery
