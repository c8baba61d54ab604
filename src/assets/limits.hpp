#pragma once

#include <cstddef>

// The most that Orrery reads. Each is checked before the memory for it is taken; docs/scene-format.md lists them.

namespace orrery::limits {

constexpr std::size_t kMebibyte = 1 << 20;

/// An image or an OBJ file.
constexpr std::size_t kFileBytes = 512 * kMebibyte;
/// A scene or an MTL file, whose parsed form is many times its size.
constexpr std::size_t kDocumentBytes = 8 * kMebibyte;

constexpr int kImageSide = 65'535;
constexpr std::size_t kImagePixels = std::size_t{16'384} * 16'384;

// In one model.
constexpr std::size_t kTriangles = 5'000'000;
constexpr std::size_t kVertices = 3 * kTriangles;
constexpr std::size_t kFaceCorners = 200'000;
constexpr std::size_t kMaterials = 10'000;

// In one scene.
constexpr std::size_t kObjects = 20'000;
/// Parts of parts of parts. Bodies and ships may chain without limit.
constexpr std::size_t kPartDepth = 100;
constexpr std::size_t kLights = 1'000;
constexpr std::size_t kBelts = 100;
constexpr std::size_t kEffects = 100;
constexpr std::size_t kAsteroids = 10'000'000;
constexpr std::size_t kStars = 1'000'000;

// Of one ship.
constexpr std::size_t kEngines = 64;
constexpr std::size_t kRoutePoints = 10'000;

/// Of any number in a scene or a model, so that its square still fits a float.
constexpr double kMagnitude = 1e15;
/// Of a length or a period, which are divided by.
constexpr double kLeastMagnitude = 1e-9;

}  // namespace orrery::limits
