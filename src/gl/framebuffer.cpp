#include "gl/framebuffer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "assets/error.hpp"
#include "gl/context.hpp"

namespace orrery::gl {
namespace {

bool isDepth(const AttachmentSpec& attachment) { return attachment.format == Format::Depth24Stencil8; }

int grantedSamples(const FramebufferSpec& spec) {
  GLint most = mostSamples();
  if (std::ranges::count(spec.attachments, Format::R32I, &AttachmentSpec::format) > 0) {
    glGetIntegerv(GL_MAX_INTEGER_SAMPLES, &most);
  }
  return std::max(1, std::min({spec.samples, most, mostSamples()}));
}

RenderbufferHandle makeRenderbuffer(Format format, Size size, int samples) {
  auto buffer = RenderbufferHandle::make();
  glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, infoOf(format).storage, size.x, size.y);
  return buffer;
}

}  // namespace

Framebuffer::Framebuffer(FramebufferSpec spec)
    : spec_(std::move(spec)), samples_(grantedSamples(spec_)), handle_(FramebufferHandle::make()) {
  glBindFramebuffer(GL_FRAMEBUFFER, handle_.id());
  std::vector<GLenum> colors;
  for (const AttachmentSpec& attachment : spec_.attachments) {
    const GLenum slot = slotOf(attachments_.size());
    if (attachment.storage == Storage::Texture) {
      Texture texture = Texture::blank(attachment.format, spec_.size, samples_);
      glFramebufferTexture(GL_FRAMEBUFFER, slot, texture.id(), 0);
      attachments_.emplace_back(std::move(texture));
    } else {
      RenderbufferHandle buffer = makeRenderbuffer(attachment.format, spec_.size, samples_);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, slot, GL_RENDERBUFFER, buffer.id());
      attachments_.emplace_back(std::move(buffer));
    }
    if (!isDepth(attachment)) colors.push_back(slot);
  }
  if (colors.empty()) colors.push_back(GL_NONE);
  glDrawBuffers(static_cast<GLsizei>(colors.size()), colors.data());
  glReadBuffer(colors.front());

  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    glGetError();
    throw Error(fmt::format("the graphics driver cannot make the {} framebuffer at {}x{}; try a smaller size",
                            spec_.label, spec_.size.x, spec_.size.y));
  }
  // A driver may round the number of samples up.
  if (samples_ > 1) glGetIntegerv(GL_SAMPLES, &samples_);
}

void Framebuffer::bindForReading(std::size_t attachment) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, handle_.id());
  if (!isDepth(spec_.attachments.at(attachment))) glReadBuffer(slotOf(attachment));
}

void Framebuffer::blit(std::size_t attachment, const Target& to, const Rect& area) const {
  bindForReading(attachment);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer);
  glDisable(GL_SCISSOR_TEST);
  const glm::ivec2 low = area.origin;
  const glm::ivec2 high = area.origin + area.size;
  const GLbitfield buffers =
      isDepth(spec_.attachments[attachment]) ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : GL_COLOR_BUFFER_BIT;
  glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x, low.y, high.x, high.y, buffers, GL_NEAREST);
}

PixelValue Framebuffer::readPixel(std::size_t attachment, glm::ivec2 pixel) const {
  const Format format = spec_.attachments.at(attachment).format;
  if (samples_ > 1) {
    const Framebuffer resolved({.label = spec_.label, .size = spec_.size, .attachments = {{format}}});
    blit(attachment, resolved.target(), {.origin = pixel, .size = {1, 1}});
    return resolved.readPixel(0, pixel);
  }
  bindForReading(attachment);
  const auto read = [&](auto value) {
    glReadPixels(pixel.x, pixel.y, 1, 1, infoOf(format).channels, infoOf(format).type, &value);
    return value;
  };
  if (format == Format::R32I) return read(GLint{});
  if (format != Format::Depth24Stencil8) return read(glm::vec4{});
  const std::uint32_t packed = read(std::uint32_t{});
  return DepthStencil{.depth = static_cast<float>(packed >> 8) / 0xFFFFFF, .stencil = static_cast<int>(packed & 0xFF)};
}

GLenum Framebuffer::slotOf(std::size_t attachment) const {
  if (isDepth(spec_.attachments.at(attachment))) return GL_DEPTH_STENCIL_ATTACHMENT;
  const auto earlier = std::span(spec_.attachments).first(attachment);
  return GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachment - std::ranges::count_if(earlier, isDepth));
}

Image readImage(const Target& target) {
  const auto [origin, size] = target.viewport;
  Image image(size);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer);
  glReadPixels(origin.x, origin.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (int y = 0; y < size.y / 2; ++y) {
    std::swap_ranges(&image.at(0, y), &image.at(0, y) + size.x, &image.at(0, size.y - 1 - y));
  }
  for (Pixel& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace orrery::gl
