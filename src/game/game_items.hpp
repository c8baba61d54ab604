#pragma once

#include "game/game.hpp"
#include "world/frame/frame.hpp"

namespace orrery {

/// Adds the bolts, fragments and bursts to the draw list, with their lights.
void addGameItems(Frame& frame, const Game& game, const Surroundings& around);

/// Adds what the game can come to show: things that are out of the world, each repaint, and pieces of asteroids.
void addGameSpecimens(Frame& frame, const Surroundings& around);

}  // namespace orrery
