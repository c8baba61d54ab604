#pragma once

#include <array>
#include <span>
#include <vector>

#include "assets/image/mipmaps.hpp"
#include "gl/handle.hpp"

namespace orrery::gl {

enum class Format { Rgba8, Rgba16F, Rgba32F, R32I, Depth24Stencil8 };

/// How OpenGL names a format, and the layout in which its pixels are read.
struct FormatInfo {
  GLenum storage;
  GLenum channels;
  GLenum type;
};

FormatInfo infoOf(Format format);

enum class Wrap {
  Repeat,
  Clamp,
  /// Around but not over the poles.
  Globe
};

enum class Filter {
  /// Bilinear, and between levels too where there are mipmaps.
  Best,
  /// The nearest mipmap, at half the cost. Of a blank texture, the nearest texel, which costs less than texelFetch.
  /// Of a cube map, the first level alone.
  Cheap
};

/// How many of an image's channels a texture keeps.
enum class Channels { One, Two, Four };

class Texture {
 public:
  Texture() = default;

  /// Empty, to be drawn into. Colors are filtered bilinearly.
  static Texture blank(Format format, Size size, int samples);
  /// An sRGB texture always keeps four channels.
  static Texture fromMipmaps(std::span<const Image> levels, Encoding encoding, Wrap wrap,
                             Channels channels = Channels::Four);
  /// A one-dimensional texture, from sRGB mipmaps that are one texel high. It takes half the work to filter.
  static Texture strip(std::span<const Image> levels);
  /// Each face is a list of sRGB mipmaps.
  static Texture cube(const std::array<std::vector<Image>, 6>& faces);

  /// Makes a depth texture one for `sampler2DShadow`, which filters the results of its comparisons.
  void compareDepths() const;

  void bind(int unit, Filter filter = Filter::Best) const;
  GLuint id() const { return handle_.id(); }
  Size size() const { return size_; }

 private:
  Texture(GLenum target, Size size);

  TextureHandle handle_;
  SamplerHandle best_;
  SamplerHandle cheap_;
  GLenum target_ = GL_TEXTURE_2D;
  Size size_{0};
};

}  // namespace orrery::gl
