#pragma once

#include "assets/error.hpp"
#include "scene/scene.hpp"

namespace orrery {

class AssetReader;
struct Outline;

/// Reads and checks a scene file, loads its models, and checks the header of every image that it names.
/// `bundle` is the folder that holds Orrery's own `models/`, for the default asteroids. Throws Error.
Scene readScene(const Path& path, const Path& bundle, Warnings& warnings);
/// The same, with `text` in place of what the file holds. Fills in `outline`, if given.
Scene readScene(std::string_view text, const Path& path, AssetReader& assets, Warnings& warnings, Outline* outline);

/// Decodes every image that a scene or a model draws with. Throws an Error that names the scene or model file too.
void checkImages(const Scene& scene);
void checkImages(const Model& model);

/// Every file that the scene was read from or draws with, once each.
std::vector<Path> filesOf(const Scene& scene);

}  // namespace orrery
