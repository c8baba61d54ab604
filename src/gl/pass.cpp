#include "gl/pass.hpp"

#include <algorithm>
#include <array>

#include "gl/state.hpp"

namespace orrery::gl {

void begin(const Pass& pass) {
  const Rect& viewport = pass.target.viewport;
  const Rect scissor = pass.scissor.value_or(viewport);
  glBindFramebuffer(GL_FRAMEBUFFER, pass.target.framebuffer);
  glViewport(viewport.origin.x, viewport.origin.y, viewport.size.x, viewport.size.y);
  glScissor(scissor.origin.x, scissor.origin.y, scissor.size.x, scissor.size.y);
  // Drivers clear faster with the test off, so it is on only where it can cut something.
  enable(GL_SCISSOR_TEST, pass.scissor || viewport.origin != glm::ivec2(0));
  enable(GL_FRAMEBUFFER_SRGB, pass.encodeSrgb);

  for (const GLenum plane : {GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1}) enable(plane, pass.clipDistances);
  setDepthRange(0, 1);
  apply({.depth = Depth::Write});  // Clearing obeys the write masks.
  if (pass.clear.color) glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data());
  if (pass.clear.ids) glClearBufferiv(GL_COLOR, 1, std::array<GLint, 4>{}.data());
  if (pass.clear.depthStencil) glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
}

void copyToTexture(const Target& from, const Texture& to) {
  const auto [low, size] = from.viewport;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
  glDisable(GL_FRAMEBUFFER_SRGB);
  to.bind(0, Filter::Nearest);
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, low.x, low.y, size.x, size.y);
}

}  // namespace orrery::gl
