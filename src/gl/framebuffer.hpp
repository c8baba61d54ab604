#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <string_view>
#include <variant>
#include <vector>

#include "assets/image/image.hpp"
#include "gl/texture.hpp"

namespace orrery::gl {

/// A rectangle of pixels. As everywhere in OpenGL, the origin is bottom left.
struct Rect {
  glm::ivec2 origin{0};
  Size size{0};

  bool operator==(const Rect&) const = default;
};

/// A place to draw: a rectangle of a framebuffer. Framebuffer 0 is the window.
struct Target {
  GLuint framebuffer = 0;
  Rect viewport;
};

enum class Storage { Texture, Renderbuffer };

struct AttachmentSpec {
  Format format = Format::Rgba8;
  Storage storage = Storage::Texture;

  bool operator==(const AttachmentSpec&) const = default;
};

struct FramebufferSpec {
  std::string_view label;
  Size size{0};
  /// 1 is no multisampling. Held to what the driver offers.
  int samples = 1;
  /// Color attachments take the fragment shader's outputs in order.
  std::vector<AttachmentSpec> attachments;

  /// The label does not count: it only names the framebuffer in an error.
  bool operator==(const FramebufferSpec& other) const {
    return size == other.size && samples == other.samples && attachments == other.attachments;
  }
};

struct DepthStencil {
  float depth = 1;
  int stencil = 0;
};

/// A color, an integer, or depth with stencil, as the attachment's format has it.
using PixelValue = std::variant<glm::vec4, int, DepthStencil>;

class Framebuffer {
 public:
  /// Throws Error if the driver cannot make it.
  explicit Framebuffer(FramebufferSpec spec);

  const FramebufferSpec& spec() const { return spec_; }
  Size size() const { return spec_.size; }
  /// As the driver granted them.
  int samples() const { return samples_; }
  Target target() const { return {.framebuffer = handle_.id(), .viewport = {.size = spec_.size}}; }
  const Texture& texture(std::size_t attachment = 0) const { return std::get<Texture>(attachments_.at(attachment)); }

  /// Makes an attachment the source of glReadPixels.
  void bindForReading(std::size_t attachment) const;

  /// Copies a rectangle of one attachment to the same place in `to`, resolving its samples.
  void blit(std::size_t attachment, const Target& to, const Rect& area) const;

  /// Waits for drawing to finish. A multisampled attachment is resolved first.
  PixelValue readPixel(std::size_t attachment, glm::ivec2 pixel) const;

 private:
  GLenum slotOf(std::size_t attachment) const;

  FramebufferSpec spec_;
  int samples_ = 1;
  FramebufferHandle handle_;
  std::vector<std::variant<Texture, RenderbufferHandle>> attachments_;
};

/// The colors of a single-sample target, opaque and top row first. Waits for drawing to finish.
Image readImage(const Target& target);

}  // namespace orrery::gl
