#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "scene/scene.hpp"
#include "world/motion/belt.hpp"
#include "world/selection.hpp"

namespace orrery {

/// It looks along its own -Z, with +Y up.
struct Camera {
  glm::dvec3 eye{0};
  glm::dquat orientation{1, 0, 0, 0};
  /// Vertical, in degrees.
  double fov = 45;
};

struct PlacedObject {
  glm::vec3 position{0};
  glm::mat3 rotation{1};
  /// The product of the scales of a part and the parts above it; 1 for a body or ship.
  float scale = 1;
  /// The radius of a sphere about `position` that holds the object and all its parts, but not its rings.
  float reach = 0;
  /// A ship's engine power: 0 at rest, 1 at full thrust, 2 at boost.
  float throttle = 0;
  /// The brightness of a ship's shield after a collision, from 0 to 1.
  float shield = 0;
};

struct PlacedLight {
  glm::vec3 position{0};
  /// The unit vector along which the light travels.
  glm::vec3 direction{0, 0, -1};
  /// Color times intensity, dimmed between blinks.
  Color radiance{0};
  /// The body at whose center a point light sits.
  std::optional<ObjectIndex> star;
};

struct PlacedBelt {
  std::shared_ptr<const AsteroidField> asteroids;
  /// In doubles, since an asteroid beside the camera may be far from its belt's center.
  glm::dvec3 center{0};
};

/// A glowing streak with round ends: exhaust, a spark or a mote of dust.
struct Particle {
  glm::vec3 position{0};
  /// From the position to the streak's other end.
  glm::vec3 trail{0};
  float radius = 0;
  /// Added to the picture at the particle's middle.
  Color color{0};
};

/// One moment of the world, ready to draw. Positions are relative to the camera's eye, along the world's axes.
struct Frame {
  /// Scene time, which can pause and run backward.
  double time = 0;
  /// Real seconds since the previous frame.
  double seconds = 0;
  /// Whether this frame does not continue the previous one, so that motion blur should not join them.
  bool cut = true;

  Camera camera;
  /// The distance at which depth of field is sharp: that of the target, else the chased ship, else what lies ahead.
  float focus = 10;
  Selection selection;

  /// In the order of the scene's own lists.
  std::vector<PlacedObject> objects;
  std::vector<PlacedLight> lights;
  std::vector<PlacedBelt> belts;
  std::vector<Particle> particles;
};

}  // namespace orrery
