#pragma once

#include <string_view>

#include "gl/pass.hpp"
#include "gl/state.hpp"
#include "render/resources/resources.hpp"

namespace orrery {

/// A picture in linear light.
inline gl::FramebufferSpec imageSpec(Size size) {
  return {.label = "picture", .size = size, .attachments = {{gl::Format::Rgba16F}}};
}

/// A size divided and rounded up.
inline Size shrunk(Size size, int divisor) { return (size + divisor - 1) / divisor; }

/// A fragment shader that runs once for each pixel of a target. Make one, set its uniforms, and draw:
///
///     return ScreenPass(resources, "post/edges.frag").set("image", image->texture()).drawImage(image->size());
class ScreenPass {
 public:
  /// Puts the program in use.
  ScreenPass(Resources& resources, const char* fragment, gl::Defines defines = {})
      : resources_(resources), program_(resources.shaders.use({"screen.vert", fragment, std::move(defines)})) {}

  /// With a user's own file.
  ScreenPass(Resources& resources, const Path& file)
      : resources_(resources),
        program_(resources.shaders.use({"screen.vert", toText(absolute(file)), {}, gl::Relay::Off})) {}

  const gl::Program& program() const { return program_; }

  template <class... Value>
  const ScreenPass& set(std::string_view name, const Value&... value) const {
    program_.set(name, value...);
    return *this;
  }

  void draw(const gl::Pass& pass, gl::Blend blend = gl::Blend::Off) const {
    gl::begin(pass);
    gl::apply({.blend = blend});
    resources_.numberedVertices.draw(program_, gl::Primitive::Triangles, {.count = 3});
  }

  /// Into a target from the pool.
  gl::RenderTarget drawNew(const gl::FramebufferSpec& spec) const {
    gl::RenderTarget target = resources_.targets.acquire(spec);
    draw({.target = target->target()});
    return target;
  }

  gl::RenderTarget drawImage(Size size) const { return drawNew(imageSpec(size)); }

 private:
  Resources& resources_;
  const gl::Program& program_;
};

}  // namespace orrery
