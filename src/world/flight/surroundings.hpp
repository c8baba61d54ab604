#pragma once

#include <vector>

#include "world/motion/scene_graph.hpp"

namespace orrery {

/// A sphere that moves in a straight line during one step.
struct Obstacle {
  Selection id;
  glm::dvec3 from{0};
  glm::dvec3 to{0};
  double radius = 0;
  /// Whether the sphere only bounds a model, so that parts of it are empty.
  bool loose = false;

  glm::dvec3 travel() const { return to - from; }
};

/// A straight move during one step.
struct Move {
  glm::dvec3 from{0};
  glm::dvec3 to{0};
};

/// The solid things of a scene, and how they move during the latest step. The scene graph must outlive it.
class Surroundings {
 public:
  /// As after a step in which nothing moved.
  Surroundings(const SceneGraph& graph, const Moment& moment);

  /// Begins a step that ends at this scene time. The player's ship stays where it is until it is placed.
  void advanceTo(double time);
  void placePlayer(const Pose& pose) { now_.player = pose; }

  const SceneGraph& graph() const { return *graph_; }
  const Scene& scene() const { return graph_->scene(); }
  const Moment& before() const { return before_; }
  const Moment& now() const { return now_; }
  glm::dvec3 position(const Selection& selection) const { return graph_->position(selection, now_); }
  Obstacle obstacle(const Selection& selection) const;

  /// Every body and ship but the player's.
  const std::vector<Obstacle>& solids() const { return solids_; }
  /// For each solid, the radius of its sphere of influence, within which it is the reference frame; 0 for a ship.
  const std::vector<double>& influences() const { return influences_; }
  /// For each belt.
  const std::vector<Move>& beltCenters() const { return beltCenters_; }

  /// The body whose surface is nearest; nothing if there is none.
  Selection nearestBody(const glm::dvec3& point) const;
  /// The distance from a point to the nearest surface of a solid; infinite if there is none.
  double gap(const glm::dvec3& point) const;
  /// The solids and asteroids that come within `margin` of a move.
  std::vector<Obstacle> along(const Move& move, double margin) const;
  /// The solids and asteroids that, where they stand now, are within `margin` of a line. For asteroids the margin is
  /// held to twice the size of the largest, or one meant for planets would take in thousands.
  std::vector<Obstacle> beside(const Move& line, double margin) const;
  std::vector<Obstacle> at(const glm::dvec3& point, double margin) const { return beside({point, point}, margin); }

  /// The length that clearances and slow speeds are measured in: the radius of the ship, else of the least body.
  double unit() const { return unit_; }
  /// How far from the origin the scene reached at the start, and at least a hundred of those units.
  double extent() const { return extent_; }

 private:
  /// The line is relative to the belt's center.
  void addAsteroids(std::size_t belt, const Move& line, double margin, std::vector<Obstacle>& found) const;

  const SceneGraph* graph_;
  Moment before_;
  Moment now_;
  std::vector<Obstacle> solids_;
  std::vector<double> influences_;
  /// For each object; kept up for solids alone.
  std::vector<glm::dvec3> positions_;
  std::vector<Move> beltCenters_;
  double unit_ = 1;
  double extent_ = 0;
};

}  // namespace orrery
