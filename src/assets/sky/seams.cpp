// A picture can lie on a cube in 48 ways: on any of six sides, at any of four turns, mirrored or not. Each way is a
// matrix. This searches for the six whose edges differ least, by branch and bound.

#include "assets/sky/seams.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <numeric>
#include <vector>

namespace orrery {
namespace {

constexpr auto kSideNames = std::to_array<std::string_view>({"right", "left", "top", "bottom", "front", "back"});
constexpr int kSides = 6;
constexpr int kWaysPerSide = 8;
constexpr int kWays = kSides * kWaysPerSide;
constexpr int kFront = 4;
/// One odd face, such as a blank floor, leaves this many. An arrangement that leaves more is no answer.
constexpr int kMostSeamsLeft = 4;

/// A number below kWays.
struct Way {
  int index = 0;

  int side() const { return index / kWaysPerSide; }
  int quarterTurns() const { return index % 4; }
  bool mirrored() const { return index % kWaysPerSide >= 4; }

  /// Mirrored first, and then turned clockwise.
  glm::mat3 frame() const {
    glm::mat3 frame = frameOfFace(side());
    for (int turn = 0; turn < quarterTurns(); ++turn) frame = {frame[1], -frame[0], frame[2]};
    if (mirrored()) frame[0] = -frame[0];
    return frame;
  }
};

/// The way in which each picture lies.
using Arrangement = std::array<Way, kSides>;

Way asNamed(int picture) { return {picture * kWaysPerSide}; }
Arrangement asNamed() { return {asNamed(0), asNamed(1), asNamed(2), asNamed(3), asNamed(4), asNamed(5)}; }
bool adjoin(Way a, Way b) { return a.side() / 2 != b.side() / 2; }

/// The mean colors of short stretches of a line along an edge, from the left or from the top.
constexpr int kStretches = 32;
using Line = std::array<glm::vec3, kStretches>;

/// Edges 0 to 3 are the left, right, top and bottom.
Line lineAlong(const Image& face, int edge, int depth) {
  const int side = face.size.x;
  const int across = std::clamp(edge % 2 == 0 ? depth : side - 1 - depth, 0, side - 1);
  Line line{};
  for (int i = 0; i < kStretches; ++i) {
    const int first = i * side / kStretches;
    const int count = std::max((i + 1) * side / kStretches - first, 1);
    std::vector<Pixel> pixels;
    for (int k = first; k < first + count; ++k) pixels.push_back(edge < 2 ? face.at(across, k) : face.at(k, across));
    std::ranges::sort(pixels, {}, [](const Pixel& pixel) { return pixel.r + pixel.g + pixel.b; });
    // Stars would drown a faint nebula, so the brightest quarter is left out.
    pixels.resize(count - count / 4);
    for (const Pixel& pixel : pixels) line[i] += glm::vec3(pixel) / static_cast<float>(pixels.size());
  }
  return line;
}

/// In steps of a byte. The worst stretches are left out, since one bright star on an edge is no seam.
float difference(const Line& a, const Line& b, bool reversed) {
  constexpr int kKept = kStretches - 2;
  std::array<float, kStretches> distances{};
  for (int i = 0; i < kStretches; ++i) distances[i] = glm::distance(a[i], b[reversed ? kStretches - 1 - i : i]);
  std::ranges::nth_element(distances, distances.begin() + kKept);
  return std::accumulate(distances.begin(), distances.begin() + kKept, 0.0F) / kKept;
}

/// How well each edge of each picture would join each other.
class Edges {
 public:
  explicit Edges(const Faces& faces) {
    // The outermost pixels of a large face are often spoiled by its resizing.
    const int depth = faces[0].size.x >= 256 ? 1 : 0;
    std::array<Line, kEdges> lines{};
    for (int edge = 0; edge < kEdges; ++edge) {
      lines[edge] = lineAlong(faces[edge / 4], edge % 4, depth);
      grain_[edge] = difference(lines[edge], lineAlong(faces[edge / 4], edge % 4, 3 * depth + 1), false);
      for (int other = 0; other < edge; ++other) {
        for (const int reversed : {0, 1}) {
          differences_[edge][other][reversed] = differences_[other][edge][reversed] =
              difference(lines[edge], lines[other], reversed == 1);
        }
      }
    }
    for (int way = 0; way < kWays; ++way) {
      const glm::mat3 frame = Way{way}.frame();
      for (int side = 0; side < kSides; ++side) {
        const glm::vec3 toward = frameOfFace(side)[2] * frame;
        const bool upright = toward.x != 0;
        borders_[way][side] = {.edge = (upright ? 0 : 2) + (toward.x + toward.y > 0 ? 1 : 0),
                               .ascending = glm::dot(frame[upright ? 1 : 0], glm::vec3(1)) > 0};
      }
    }
  }

  struct Joint {
    float difference = 0;
    /// How far that exceeds what the pictures differ by within themselves.
    float seam = 0;
  };

  Joint joint(const Arrangement& ways, int a, int b) const {
    if (!adjoin(ways[a], ways[b])) return {};
    const Border& one = borders_[ways[a].index][ways[b].side()];
    const Border& other = borders_[ways[b].index][ways[a].side()];
    const int edgeA = 4 * a + one.edge;
    const int edgeB = 4 * b + other.edge;
    const float apart = differences_[edgeA][edgeB][one.ascending != other.ascending ? 1 : 0];
    return {apart, apart - kGrainAllowed * (grain_[edgeA] + grain_[edgeB]) / 2};
  }

  struct Total {
    float difference = 0;
    int seams = 0;
  };

  /// Adds the joints between a picture and those before it.
  Total withPicture(Total sum, const Arrangement& ways, int picture) const {
    for (int other = 0; other < picture; ++other) {
      const Joint one = joint(ways, picture, other);
      sum.difference += one.difference;
      if (one.seam > kFaintestSeam) ++sum.seams;
    }
    return sum;
  }

  Total total(const Arrangement& ways) const {
    Total sum;
    for (int picture = 1; picture < kSides; ++picture) sum = withPicture(sum, ways, picture);
    return sum;
  }

 private:
  static constexpr int kEdges = 4 * kSides;
  static constexpr float kGrainAllowed = 1.5F;
  static constexpr float kFaintestSeam = 1;

  /// Which of a picture's edges meets a side of the cube, and whether it runs along the world's axis or against it.
  struct Border {
    int edge = 0;
    bool ascending = false;
  };

  std::array<float, kEdges> grain_{};
  std::array<std::array<std::array<float, 2>, kEdges>, kEdges> differences_{};
  std::array<std::array<Border, kSides>, kWays> borders_{};
};

/// The first picture stays as it is, since turning the whole cube changes no seam.
class Search {
 public:
  explicit Search(const Edges& edges) : edges_(edges), least_(edges.total(best_).difference) { place(1, {}); }

  const Arrangement& best() const { return best_; }

 private:
  void place(int picture, Edges::Total sum) {
    if (sum.difference >= least_ || sum.seams > kMostSeamsLeft) return;
    if (picture == kSides) {
      best_ = ways_;
      least_ = sum.difference;
      return;
    }
    for (Way way; way.index < kWays; ++way.index) {
      if (std::ranges::count(ways_.begin(), ways_.begin() + picture, way.side(), &Way::side) > 0) continue;
      ways_[picture] = way;
      place(picture + 1, edges_.withPicture(sum, ways_, picture));
    }
  }

  const Edges& edges_;
  Arrangement ways_ = asNamed();
  Arrangement best_ = asNamed();
  float least_;
};

/// How unlikely it is that a set's author meant this. Sets often swap sides or turn the top, but agree on what is up.
int surprise(const Arrangement& ways) {
  int sum = 0;
  for (int picture = 0; picture < kSides; ++picture) {
    const Way way = ways[picture];
    const bool isCap = picture / 2 == 1;
    if (way.side() != picture) sum += isCap ? 12 : picture == kFront ? 5 : 4;
    if (way.quarterTurns() != 0) sum += isCap ? 2 : 7;
    if (way.mirrored()) sum += 6;
  }
  return sum;
}

/// Of the 48 turns and reflections of the whole cube, the one nearest to what the names say.
Arrangement leastSurprising(const Arrangement& ways) {
  Arrangement best = ways;
  for (Way first; first.index < kWays; ++first.index) {
    const glm::mat3 turn = first.frame() * glm::transpose(ways[0].frame());
    Arrangement turned;
    for (int picture = 0; picture < kSides; ++picture) {
      const glm::mat3 frame = turn * ways[picture].frame();
      while (turned[picture].frame() != frame) ++turned[picture].index;
    }
    if (surprise(turned) < surprise(best)) best = turned;
  }
  return best;
}

/// A plain face joins as well one way as another, so it is not turned or mirrored for nothing.
Arrangement withoutIdleTurns(Arrangement ways, const Edges& edges) {
  for (int picture = 0; picture < kSides; ++picture) {
    const Edges::Total best = edges.total(ways);
    // The search's own way comes up in the end, and passes.
    for (ways[picture] = asNamed(ways[picture].side());; ++ways[picture].index) {
      const Edges::Total plainer = edges.total(ways);
      if (plainer.seams <= best.seams && plainer.difference <= 1.05F * best.difference + 0.1F) break;
    }
  }
  return ways;
}

Image laid(Image picture, Way way) {
  if (way.index % kWaysPerSide == 0) return picture;
  const glm::mat3 pictureFromSide = glm::transpose(way.frame()) * frameOfFace(way.side());
  const Size right(pictureFromSide[0]);
  const Size down(pictureFromSide[1]);
  const Size corner = (1 - right - down) / 2 * (picture.size - 1);
  Image face = picture;
  for (int y = 0; y < face.size.y; ++y) {
    for (int x = 0; x < face.size.x; ++x) {
      const Size from = corner + x * right + y * down;
      face.at(x, y) = picture.at(from.x, from.y);
    }
  }
  return face;
}

std::string describe(const Arrangement& ways) {
  std::vector<std::string> changes;
  for (int picture = 0; picture < kSides; ++picture) {
    const Way way = ways[picture];
    std::vector<std::string> steps;
    if (way.side() != picture) steps.push_back(fmt::format("moved to the {}", kSideNames[way.side()]));
    if (way.mirrored()) steps.emplace_back("mirrored");
    if (way.quarterTurns() != 0) steps.push_back(fmt::format("turned {} degrees clockwise", 90 * way.quarterTurns()));
    if (!steps.empty()) changes.push_back(fmt::format("the {} is {}", kSideNames[picture], fmt::join(steps, " and ")));
  }
  return fmt::format("{}", fmt::join(changes, "; "));
}

}  // namespace

glm::mat3 frameOfFace(std::size_t face) {
  switch (face) {
    case 0: return {{0, 0, 1}, {0, -1, 0}, {1, 0, 0}};
    case 1: return {{0, 0, -1}, {0, -1, 0}, {-1, 0, 0}};
    case 2: return {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    case 3: return {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    case 4: return {{1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
    default: return {{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}};
  }
}

int countSeams(const Faces& faces) { return Edges(faces).total(asNamed()).seams; }

std::string joinFaces(Faces& faces) {
  const Edges edges(faces);
  const auto [difference, seams] = edges.total(asNamed());
  if (seams == 0) return {};
  const Arrangement best = withoutIdleTurns(leastSurprising(Search(edges).best()), edges);
  const auto [differenceLeft, left] = edges.total(best);
  // Mending only one seam may be chance.
  const bool isClearlyBetter =
      left <= std::min(kMostSeamsLeft, seams - 2) || (left == 0 && differenceLeft < 0.6F * difference);
  if (!isClearlyBetter) {
    return fmt::format(
        "the faces do not join at {} of their 12 edges, and no other order or turn is clearly better, so seams may "
        "show",
        seams);
  }
  Faces joined;
  for (int picture = 0; picture < kSides; ++picture)
    joined[best[picture].side()] = laid(std::move(faces[picture]), best[picture]);
  faces = std::move(joined);
  return fmt::format("so that the faces join, {}{}", describe(best),
                     left > 0 ? fmt::format("; {} of the 12 edges still do not join", left) : "");
}

}  // namespace orrery
