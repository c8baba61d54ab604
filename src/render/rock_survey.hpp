#pragma once

#include <array>
#include <limits>
#include <vector>

#include "render/shot.hpp"

namespace orrery {

/// An instance for rock.vert.
struct RockInstance {
  Ball ball;
  /// A unit quaternion, with the scalar last.
  glm::vec4 turn{0, 0, 0, 1};
  Color tint{1};
  int id = 0;
};

/// A vertex for rock_mark.vert.
struct RockMark {
  glm::vec3 position{0};
  /// In pixels.
  float area = 0;
  Color albedo{0};
  int id = 0;
};

/// How a shape looks from too far away to make out.
struct DistantLook {
  /// Its area on screen at a bounding radius of 1, averaged over all directions.
  float area = 0;
  Color albedo{0};
  Color emissive{0};
  /// The mean of n n^T over its surface.
  glm::mat3 normals{1.0F / 3};

  /// Its area from one direction over the mean: |n.v| to the second order of spherical harmonics.
  float broadness(const glm::vec3& view) const { return 0.375F + 1.875F * glm::dot(view, normals * view); }
};

/// What a shot shows of one belt.
struct RockSurvey {
  /// Rocks are batched by their size on screen, in steps of a factor of sqrt(2) from kLargestMark up.
  static constexpr std::size_t kSteps = 14;
  /// A rock of a smaller radius in pixels is a mark, not a mesh.
  static constexpr float kLargestMark = 3;

  using Batches = std::array<std::vector<RockInstance>, kSteps>;

  /// For each shape.
  std::vector<Batches> meshes;
  /// Beyond and before the belt's center, which is where any rings are.
  std::vector<RockMark> farMarks;
  std::vector<RockMark> nearMarks;
  /// From the eye to the nearest rock.
  float gap = std::numeric_limits<float>::max();

  Ball meshBounds() const;

  /// The typical radius in pixels of a step's rocks.
  static float pixelsOf(std::size_t step);
};

/// Finds the rocks in view, and how to draw each. `looks` has an entry for each of the belt's shapes.
void surveyRocks(const Shot& shot, std::size_t belt, std::span<const DistantLook> looks, RockSurvey& survey);

/// The same for one rock alone.
void surveyRock(const Shot& shot, AsteroidId rock, std::span<const DistantLook> looks, RockSurvey& survey);

}  // namespace orrery
