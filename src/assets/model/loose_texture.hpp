#pragma once

#include <optional>

#include "assets/error.hpp"
#include "assets/file.hpp"

namespace orrery {

/// The picture that plainly belongs to a model with no material: one named after it, or else the only one beside it.
std::optional<Path> looseTextureOf(const Path& model, Warnings& warnings);

}  // namespace orrery
