#include "assets/sky/layout.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace orrery {
namespace {

struct Grid {
  SkyLayout layout;
  Size cells;
  /// The share by which the proportions may be off. A cut in the wrong place shows more than a stretch does.
  double slack;
  /// The cell of each face.
  std::array<Size, 6> faces;
};

const auto kGrids = std::to_array<Grid>({
    {SkyLayout::Panorama, {2, 1}, 0.125},
    {SkyLayout::Square, {1, 1}, 0.125, {}},
    {SkyLayout::WideCross, {4, 3}, 0.01, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}}},
    {SkyLayout::TallCross, {3, 4}, 0.01, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {1, 3}}}},
    {SkyLayout::Row, {6, 1}, 0.01, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}}},
    {SkyLayout::Column, {1, 6}, 0.01, {{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}}},
});

Image cut(const Image& image, Size cells, Size cell) {
  // Rounded inward, so that no face takes a line of the blank beside it.
  const Size first = (cell * image.size + cells - 1) / cells;
  Image face((cell + 1) * image.size / cells - first);
  face.gain = image.gain;
  for (int y = 0; y < face.size.y; ++y) std::copy_n(&image.at(first.x, first.y + y), face.size.x, &face.at(0, y));
  return face;
}

/// The arms of a wide cross are usually in its second column. Elsewhere, the arm is the cell unlike the three blanks.
int columnOfArm(const Image& cross, int row) {
  constexpr int kSamples = 16;
  const auto sample = [&](int column, int i) {
    const Size at = (2 * (Size(column, row) * kSamples + Size(i % kSamples, i / kSamples)) + 1) * cross.size /
                    (2 * kSamples * Size(4, 3));
    return glm::vec4(cross.at(at.x, at.y));
  };
  std::array<float, 4> oddness{};
  for (int column = 0; column < 4; ++column) {
    for (int i = 0; i < kSamples * kSamples; ++i) {
      const auto unlike = [&](int step) { return glm::distance(sample(column, i), sample((column + step) % 4, i)); };
      // Capped, so that a line of credits in a blank counts for less than a whole dim sky.
      oddness[column] += std::min({unlike(1), unlike(2), unlike(3), 4.0F});
    }
  }
  oddness[1] = 2 * oddness[1] + 4 * kSamples;
  return static_cast<int>(std::ranges::max_element(oddness) - oddness.begin());
}

}  // namespace

std::optional<SkyLayout> layoutOf(Size size) {
  for (const Grid& grid : kGrids) {
    const int misfit = std::abs(size.y * grid.cells.x - size.x * grid.cells.y);
    const bool hasPixelsForEach = size.x >= grid.cells.x && size.y >= grid.cells.y;
    if (misfit <= 1 + grid.slack * size.x * grid.cells.y && hasPixelsForEach) return grid.layout;
  }
  return std::nullopt;
}

Faces cutFaces(const Image& image, SkyLayout layout) {
  enum Face { Top = 2, Bottom = 3, Back = 5 };
  Grid grid = *std::ranges::find(kGrids, layout, &Grid::layout);
  if (layout == SkyLayout::WideCross) {
    for (const Face arm : {Top, Bottom}) grid.faces[arm].x = columnOfArm(image, grid.faces[arm].y);
  }
  Faces faces;
  for (std::size_t i = 0; i < faces.size(); ++i) faces[i] = cut(image, grid.cells, grid.faces[i]);
  // Unfolded below the bottom, the back is upside down.
  if (layout == SkyLayout::TallCross) std::ranges::reverse(faces[Back].pixels);
  return faces;
}

}  // namespace orrery
