#pragma once

#include <span>
#include <vector>

#include "world/frame/frame.hpp"
#include "world/frame/placed_object.hpp"

namespace orrery {

class Surroundings;

// What each thing of a scene adds to the draw list.

/// Its sphere or model, and whatever surrounds it.
void addObject(Frame& frame, const Object& object, const PlacedObject& placed, const Selection& subject);

/// The light itself, and its halo and beam.
void addLight(Frame& frame, const Light& light, const FrameLight& placed);

void addBelt(Frame& frame, const Belt& belt, std::size_t index, BeltShape shape);
void addOrbitLines(Frame& frame, const Surroundings& around, std::span<const PlacedObject> objects);
void addParticles(Frame& frame, std::vector<Particle> particles, Switch shownBy = Switch::Particles);

}  // namespace orrery
