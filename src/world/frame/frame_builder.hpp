#pragma once

#include "world/frame/frame.hpp"
#include "world/simulation.hpp"

namespace orrery {

/// A simulation at a scene time, made relative to its camera. `flicker` is the real time that drives the exhaust.
Frame buildFrame(const Simulation& simulation, double time, double flicker);

}  // namespace orrery
