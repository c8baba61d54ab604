#pragma once

#include <deque>
#include <functional>
#include <map>
#include <span>

#include "render/camera/viewpoint.hpp"
#include "render/quality.hpp"
#include "render/shadows/shadow_map.hpp"

namespace orrery {

/// Adds those of an item's casters that a map sees. See Drawable::findCasters().
using FindCasters = std::function<void(const DrawItem&, const ShadowMap&, std::vector<Caster>&)>;

/// What shadow maps are to fall on.
struct ShadowReceiver {
  /// One sphere, or one for each of several asteroids. Empty for something that takes no shadow maps.
  std::span<const BoundingSphere> spheres;
  /// Given for a model, which may have a map of its own.
  Selection model;
};

/// Decides which shadow maps a view needs. A map is made when a receiver first asks for it.
///
/// - The models that are largest on screen each get a map that follows them, so their own shadows are sharp and still.
/// - For everything else a star or a directional light has cascades: maps around the camera, each four times as wide
///   as the last, so that their texels grow with distance as the picture's pixels do.
/// - A spot light has one map, and a point light six, as the faces of a cube.
class ShadowPlan {
 public:
  ShadowPlan(const Frame& frame, const Viewpoint& camera, const QualityLevel& quality, FindCasters findCasters);

  /// Finest first. A point is shaded by the first that holds it. `key` says whether this is the receiver's key light.
  std::vector<const ShadowMap*> mapsFor(const FrameLight& light, bool key, const ShadowReceiver& receiver);
  /// The number of the finest cascade that holds a sphere.
  int cascadeOf(const BoundingSphere& sphere) const;

  /// Those that have an origin are to be drawn.
  const std::deque<ShadowMap>& maps() const { return maps_; }
  Size atlasSize() const;

 private:
  enum class Kind { Own, Cascade, Lamp };
  using Key = std::tuple<const FrameLight*, Kind, int>;

  void findOwnModels();
  void findLamps();
  BoundingSphere cascadeSphere(int cascade) const;
  std::vector<ShadowMap*> cascadesFor(const FrameLight& light, const ShadowReceiver& receiver);
  std::vector<ShadowMap*> lampMaps(const FrameLight& light);
  /// Finds its casters the first time.
  ShadowMap* mapAt(const Key& key, const std::function<ShadowMap()>& make);
  void placeInAtlas(ShadowMap& map);

  const Frame& frame_;
  Viewpoint camera_;
  const QualityLevel& quality_;
  FindCasters findCasters_;
  /// Of all that could cast.
  float smallestCaster_ = std::numeric_limits<float>::max();
  float largestCaster_ = 0;
  /// By id, with the bounds of all their parts.
  std::map<int, BoundingSphere> ownModels_;
  std::vector<const FrameLight*> lamps_;

  std::deque<ShadowMap> maps_;
  std::map<Key, ShadowMap*> byKey_;
  /// Maps stand in rows. This is where the next goes, and how much is taken.
  glm::ivec2 pen_{0};
  Size taken_{0};
};

}  // namespace orrery
