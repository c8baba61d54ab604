#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "gl/framebuffer.hpp"
#include "gl/program.hpp"
#include "gl/state.hpp"
#include "render/camera/depth_slices.hpp"
#include "render/camera/viewpoint.hpp"
#include "render/lighting/lighting.hpp"
#include "render/quality.hpp"

namespace orrery {

struct DrawContext;

enum class Shading {
  Lit,
  Normals,
  /// One color, and the id.
  Flat
};

/// Which frame to show, from where, and how.
struct ViewSpec {
  const Frame& frame;
  const Settings& settings;
  Viewpoint camera;
  Shading shading = Shading::Lit;
  /// 1, or less to spend less on what is distant.
  float detail = 1;
  /// Leaves out everything else.
  std::optional<Selection> only;
  /// Spheres are grown to at least this radius in pixels.
  float smallestSphere = 0;
  bool picking = false;
  /// The pixels to a point of the screen, which lines and the cursor's reach follow.
  float displayScale = 1;
  /// Set in a rehearsal, which draws everything as if in view, with this many lights. See rehearsal.hpp.
  std::optional<LightSlots> rehearsal;

  bool lit() const { return shading == Shading::Lit; }
  const QualityLevel& quality() const { return levelOf(settings.quality); }
  /// Frustum culling.
  bool sees(const BoundingSphere& sphere) const {
    return camera.frustum().intersects(sphere) || rehearsal || !settings.on(Switch::Culling);
  }
  /// Whether the eye is outside a sphere, which it must be to see that sphere's surface.
  bool isOutside(const BoundingSphere& sphere) const { return sphere.gap() > 0 || rehearsal; }
  /// The radius on screen that chooses a level of detail.
  float detailPixels(const BoundingSphere& sphere) const;
};

/// One thing to draw, with its level of detail and its lights already chosen.
struct Draw {
  /// For the pass timer.
  std::string_view label;
  BoundingSphere bounds;
  /// Opaque draws go from the least of these to the greatest, and transparent ones the other way.
  float distance = 0;
  /// From the eye to its nearest point. Given for what the near and far planes must not cut; the rest clamps its depth.
  std::optional<float> nearest;
  std::function<void(const DrawContext&)> run;

  /// The distance of what goes last of all, since it only adds light.
  static constexpr float kGlow = -1;
};

/// What is left of a frame after culling: all that the passes read. The frame must outlive it.
struct RenderView : ViewSpec {
  RenderView(const ViewSpec& spec, FindCasters findCasters)
      : ViewSpec(spec),
        lighting(frame, settings, lit(), rehearsal, ShadowPlan(frame, camera, quality(), std::move(findCasters))) {}

  /// Sorts the draws, and fits the depth slices around them. Comes after the last draw is added.
  void finish();
  /// A rectangle outside which nothing is drawn.
  gl::Rect coverage() const;

  Lighting lighting;
  std::vector<Draw> opaque;
  std::vector<Draw> transparent;
  DepthSlices depth;
};

/// What a draw needs to know of the pass that runs it.
struct DrawContext {
  const RenderView& view;
  /// The view's own, unless the pass shifts it.
  Viewpoint camera;
  /// Null in a pass that is not lit.
  const gl::Framebuffer* shadowAtlas = nullptr;
  /// Where the viewport begins in its framebuffer.
  glm::ivec2 origin{0};
  /// For opaque surfaces.
  gl::State solid{.depth = gl::Depth::Write};
  glm::vec4 flatColor{1};
  DepthSlice slice;

  /// Sets the uniforms of shaders/camera/projection.glsl.
  void setCamera(const gl::Program& program) const;
  /// Those of shaders/lighting/lights.glsl.
  void setLights(const gl::Program& program, const LightSet& lights) const;
};

/// For what is seen through. It is not clipped by the near plane, which is fitted to solid things alone.
constexpr gl::State kTranslucent{.depth = gl::Depth::Test, .blend = gl::Blend::Over, .clampDepth = true};

}  // namespace orrery
