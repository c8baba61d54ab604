#pragma once

#include <functional>
#include <string>
#include <vector>

#include "assets/color.hpp"
#include "models/kit/brush.hpp"
#include "models/kit/shapes.hpp"

namespace orrery::kit {

/// The widths of the square maps that a material wears. 0 is no map.
struct MapSizes {
  int color = 0;
  int normal = 0;
  int specular = 0;
  int emissive = 0;
  /// Roughness and metallic, in one image.
  int finish = 0;
};

/// An MTL entry. Each color multiplies its map, where there is one.
struct Material {
  std::string name;
  Color color{1};
  Color specular{0};
  float shininess = 32;
  Color emissive{0};
  /// How much of the sky it reflects, from 0 to 1.
  float mirror = 0;
  MapSizes maps;
};

/// Called for every point of a surface, on many threads.
using Painter = std::function<void(Brush&)>;

struct Part {
  Surface surface;
  /// A part without one takes no room in the atlas.
  Painter painter;
  /// Moves, turns and reflections. They share one chart, which is shaded for the first.
  Placements copies{mat4(1)};
  /// An index into the design's materials.
  int material = 0;
  /// The chart's sharpness, relative to the others'.
  float detail = 1;
  /// Faces that meet at more than this many degrees keep a hard edge.
  float creaseAngle = 32;
};

/// One OBJ file.
struct Model {
  std::string name;
  std::vector<Part> parts;

  void add(Part part) { parts.push_back(std::move(part)); }

  void transform(const mat4& placement);

  /// Moves every part so that the bounding box is centered on the origin, where a scene expects it.
  void center();
};

/// Models that share one MTL file and one atlas.
struct Design {
  std::string name;
  std::vector<Material> materials;
  std::vector<Model> models;
};

}  // namespace orrery::kit
