#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "scene/scene.hpp"
#include "world/geometry.hpp"
#include "world/motion/belt.hpp"
#include "world/motion/route.hpp"
#include "world/selection.hpp"

namespace orrery {

class TriangleTree;

/// A place in the world's coordinates.
struct Pose {
  glm::dvec3 position{0};
  glm::dquat rotation{1, 0, 0, 0};
  double scale = 1;

  glm::dvec3 worldFromLocal(const glm::dvec3& point) const { return position + rotation * (point * scale); }
};

/// All that decides where things are: the scene time, and the things that are not a function of it.
struct Moment {
  double time = 0;
  Pose player;
  /// Bodies and ships that were taken off their orbits or routes. Each position is from the parent's.
  std::map<ObjectIndex, Pose> moved;
};

/// Where everything in a scene is at any moment: orbits, spin, routes and the hierarchy. The scene must outlive it.
class SceneGraph {
 public:
  explicit SceneGraph(const Scene& scene);

  const Scene& scene() const { return *scene_; }

  Pose pose(ObjectIndex object, const Moment& moment) const;
  /// Of a parent that may be absent, which is the origin.
  Pose parentPose(std::optional<ObjectIndex> parent, const Moment& moment) const;
  /// Of every object, in the scene's order.
  std::vector<Pose> poses(const Moment& moment) const;
  /// Of a body or ship from its parent's position.
  glm::dvec3 offset(ObjectIndex object, const Moment& moment) const;
  /// Of a body or ship in the world, and of a part within its parent.
  glm::dquat rotation(ObjectIndex object, const Moment& moment) const;
  Pose poseUnder(const Pose& parent, ObjectIndex object, const Moment& moment) const;
  /// Where the player's ship starts, if it starts at this time.
  Pose playerStart(double time) const;

  glm::dvec3 position(const Selection& selection, const Moment& moment) const;
  /// The radius that holds an asteroid, or an object and all its parts.
  double reach(const Selection& selection) const;
  /// Whether an object is the player's ship or descends from it.
  bool movesWithPlayer(ObjectIndex object) const { return withPlayer_[object]; }

  /// Those of an object and its parts that have a shape: a sphere or a model.
  std::span<const ObjectIndex> piecesOf(ObjectIndex object) const { return pieces_[object]; }
  bool isSolid(ObjectIndex object) const;
  /// Of an object that has a model.
  const TriangleTree& triangles(ObjectIndex object) const { return *triangles_[object]; }

  const std::shared_ptr<const AsteroidField>& asteroids(std::size_t belt) const { return asteroids_[belt]; }
  glm::dvec3 beltCenter(std::size_t belt, const Moment& moment) const;

 private:
  glm::dquat heading(ObjectIndex object, double time) const;
  void measureReaches();
  void listPieces();

  const Scene* scene_;
  std::vector<std::optional<RoutePath>> routes_;
  std::vector<double> reaches_;
  std::vector<bool> withPlayer_;
  std::vector<std::vector<ObjectIndex>> pieces_;
  std::vector<std::shared_ptr<const TriangleTree>> triangles_;
  std::vector<std::shared_ptr<const AsteroidField>> asteroids_;
};

}  // namespace orrery
