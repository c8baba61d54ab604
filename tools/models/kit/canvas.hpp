#pragma once

#include <vector>

#include "assets/image/image.hpp"
#include "models/kit/occlusion.hpp"
#include "models/kit/piece.hpp"

namespace orrery::kit {

/// The atlas being painted: all its maps, in linear floats.
class Canvas {
 public:
  struct Texel {
    vec3 color{0.1F};
    /// In tangent space, with +Y toward greater v.
    vec3 normal = kZ;
    vec3 specular{0};
    vec3 emissive{0};
    /// Roughness in green and metallic in blue.
    vec3 finish{0, 0.45F, 0};
  };
  using Layer = vec3 Texel::*;

  explicit Canvas(int size) : size_(size), texels_(static_cast<std::size_t>(size) * size) {}

  /// Facets share no texels, so any number can be painted at once.
  void paint(const Piece& piece, const Facet& facet, const Occlusion& occlusion);

  /// One layer, encoded as its kind of map is and averaged down by a whole factor.
  Image image(Layer layer, int reduction) const;

 private:
  int size_;
  /// The row at v = 0 comes first.
  std::vector<Texel> texels_;
};

}  // namespace orrery::kit
