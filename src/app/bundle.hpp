#pragma once

#include "assets/file.hpp"

namespace orrery {

/// The folder that holds Orrery's own shaders/, scenes/ and models/, whatever the working folder. Throws Error.
Path bundleFolder();

/// A file in that folder with one line: the path from there of a scene to open in place of scenes/default.toml.
constexpr std::string_view kSceneChoiceFile = "default-scene.txt";

/// The scene that opens when none is named. Throws Error.
Path defaultSceneFile(const Path& bundle = bundleFolder());

}  // namespace orrery
