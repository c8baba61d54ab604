#pragma once

#include "render/render_view.hpp"
#include "render/resources/resources.hpp"

namespace orrery {

/// Turns the scene's samples into one color for each pixel, with the skybox behind them. Its alpha is how much of the
/// pixel the scene covers.
gl::RenderTarget msaaResolve(Resources& resources, const gl::RenderTarget& scene, const RenderView& view);

/// For shaders/passes/samples.glsl.
inline gl::Define samplesOf(const gl::Framebuffer& scene) { return {"SAMPLES", scene.samples()}; }

}  // namespace orrery
