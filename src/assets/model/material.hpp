#pragma once

#include <optional>

#include <string>

#include "assets/color.hpp"
#include "assets/file.hpp"
#include "assets/image/image.hpp"
#include "assets/user_shader.hpp"

namespace orrery {

/// A Phong material. Each map multiplies its color; an empty path is no map.
struct Material {
  std::string name;
  Color color{1};
  Color specular{0};
  float shininess = 32;
  Color emissive{0};
  float opacity = 1;
  /// The share of the sky that the surface mirrors when seen head on, from 0 to 1.
  float reflectivity = 0;

  Path texture;
  Path normalMap;
  Path specularMap;
  Path emissiveMap;
  /// A gray height map, which stands in for a normal map.
  Path bumpMap;
  /// Light that shows only on the night side.
  Path nightMap;

  /// As in glTF 2.0. A material that has a roughness is shaded with GGX instead of Phong.
  std::optional<float> roughness;
  /// Absent counts as 0, or as 1 under a map.
  std::optional<float> metallic;
  /// Their green and blue channels, so one image may serve as both.
  Path roughnessMap;
  Path metallicMap;

  /// Replaces the lighting model.
  UserShader shader;
  /// Whether the texture's alpha channel makes parts of the surface transparent.
  bool textureAlpha = false;
  /// Above 0, a texel is a hole if its alpha is less than this, and solid otherwise.
  float alphaCutoff = 0;
  /// Stands in for that channel: its own alpha if it has one, else its brightness. See loadColorMap().
  Path opacityMap;
  /// Multiplies the slopes of the normal map.
  float normalStrength = 1;
  /// Whether the maps stop at their edges instead of repeating.
  bool clampMaps = false;
  /// Whether the backs of faces show. Many files have open shells or mixed winding, so only a file can say no.
  bool twoSided = true;
  /// Whether `shininess` was chosen, and so replaces a model's own when this material adjusts it.
  bool shininessGiven = false;

  bool transparent() const { return opacity < 1 || textureAlpha; }
  bool takesLight() const { return color != Color(0) || specular != Color(0); }
};

/// The texture, or white if there is none, with the opacity map in its alpha channel. Throws Error.
Image loadColorMap(const Material& material);

/// The color that a map multiplies: black would hide the map, so white takes its place.
inline Color colorUnder(const Path& map, const Color& color) {
  return !map.empty() && color == Color(0) ? Color(1) : color;
}

}  // namespace orrery
