#pragma once

#include <vector>

#include "render/lighting/lighting.hpp"

namespace orrery {

/// One frame of a rehearsal.
struct Take {
  Settings settings;
  /// Whether the frame's items are drawn, or only its sky and the effects.
  bool withItems = false;
  LightSlots slots;
  /// In degrees.
  double fov = 45;

  bool onlyLitSurfaces() const { return withItems && settings.view == View::Lit && !settings.on(Switch::Outline); }
};

/// A program depends on a material and on settings, never on where things are. So drawing a scene's every item under
/// these few settings reaches every program that it can need, through the very code that will need them.
std::vector<Take> rehearsalFor(const Frame& catalog, const Settings& start);

/// The frame as a take shows it: with a star ahead for the lens flare, and following another for motion blur.
Frame stageTake(const Frame& catalog, const Take& take);

}  // namespace orrery
