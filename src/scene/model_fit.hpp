#pragma once

#include <glm/mat4x4.hpp>

#include "scene/scene.hpp"

namespace orrery {

/// Turns an object's model to face -Z and, for a body or ship, centers it and scales it to the object's radius.
/// An `up` axis along the `forward` one gives way to usualUp().
glm::mat4 objectFromModel(const Object& object);

/// Gives the player another ship, of the same radius, and moves its engines, parts and lights to the new hull. A part
/// that came with the old ship goes if it would float beside the new one. A scene with no player gains one.
void replacePlayerModel(Scene& scene, std::shared_ptr<const Model> model, ModelAxes axes);

}  // namespace orrery
