#pragma once

#include <gmock/gmock.h>

#include "game/game.hpp"
#include "world/support.hpp"

namespace orrery {

/// A scene as if its file were in scenes/.
Scene sceneOf(const std::string& text);
/// The same, with a ship named "Ship" of radius 1, at the origin and facing -Z. It flies at 40 and boosts to 240.
Scene sceneWithPlayer(const std::string& text);

inline const Controls kAhead{.move = {0, 0, 1}};
inline const Controls kFire{.fire = true};

bool isThere(const World& world, std::string_view name);
std::uint32_t counted(const World& world, const std::string& counter);
/// The material with which the frame draws an object; absent if it does not draw it.
std::optional<Material> drawnAs(const World& world, std::string_view name);

/// What a fair player would do about the next goal: turn to it, fly there, and shoot it if it is a ship.
Controls pursueGoal(const Scene& scene, const World& world);

}  // namespace orrery
