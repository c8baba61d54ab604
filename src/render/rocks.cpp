#include "render/rocks.hpp"

#include <algorithm>

#include "assets/model/geometry.hpp"
#include "assets/model/mesh_measures.hpp"
#include "gl/pass.hpp"

namespace orrery {
namespace {

/// How far a level of detail may stray from the full mesh at its worst point, in pixels.
constexpr float kTolerance = 2.2F;
/// On a rock of a smaller radius in pixels, the maps have blurred to their means.
constexpr float kSmallestMapped = 9;
/// Enough work to be worth handing over at once. Each handover makes the rasterizer's threads wait for each other.
constexpr std::size_t kLargeBatch = 600;
constexpr std::size_t kManyMarks = 15000;
/// Many marks go over in pieces this small, since dozens of pieces may wait in memory.
constexpr std::size_t kMarksAtOnce = 3000;

glm::mat3 meanNormals(const Model& shape) {
  glm::mat3 sum(0);
  for (const Surface& surface : shape.surfaces) {
    const std::vector<std::uint32_t>& indices = surface.mesh.levels.front().indices;
    const auto corner = [&](std::size_t i) { return surface.mesh.vertices[indices[i]].position / shape.bounds.radius; };
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      const glm::vec3 area = areaVector(corner(i), corner(i + 1), corner(i + 2));
      sum += glm::outerProduct(area, area) / (glm::length(area) + 1e-20F);
    }
  }
  return sum / (sum[0].x + sum[1].y + sum[2].z + 1e-20F);
}

DistantLook distantLookOf(const Model& shape, const Material& adjustment, const TextureLibrary& textures) {
  Color albedo(0);
  Color emissive(0);
  const double area = shape.area();
  const auto meanOf = [](const Map* map) { return map ? map->mean : Color(1); };
  for (const Surface& surface : shape.surfaces) {
    const Material material = surfaceMaterial(surface.material, adjustment);
    const MaterialMaps maps = textures.modelMaps(material);
    const Mesh& mesh = surface.mesh;
    const auto share = static_cast<float>(areaOf({mesh.vertices, mesh.levels.front().indices}) / (area + 1e-30));
    Color painted(0);
    for (const Vertex& vertex : mesh.vertices) painted += vertex.color / static_cast<float>(mesh.vertices.size());
    albedo += share * material.color * meanOf(maps.color) * painted;
    emissive += share * material.emissive * meanOf(maps.emissive);
  }
  // Cauchy (1841): the mean shadow of a convex body is a quarter of its surface. A rock's hollows add surface
  // but no shadow.
  constexpr float kConvexShare = 0.96F;
  return {.area = kConvexShare * static_cast<float>(area) / (4 * shape.bounds.radius * shape.bounds.radius),
          .albedo = albedo,
          .emissive = emissive,
          .normals = meanNormals(shape)};
}

bool touchesMesh(const RockSurvey& survey, const Ball& light) {
  const auto touches = [&](const RockInstance& rock) {
    return glm::distance(rock.ball.center, light.center) < rock.ball.radius + light.radius;
  };
  for (const RockSurvey::Batches& batches : survey.meshes) {
    for (const auto& batch : batches) {
      if (std::ranges::any_of(batch, touches)) return true;
    }
  }
  return false;
}

bool touchesMark(const RockSurvey& survey, const Ball& light) {
  const auto touches = [&](const RockMark& mark) { return glm::distance(mark.position, light.center) < light.radius; };
  return std::ranges::any_of(survey.nearMarks, touches) || std::ranges::any_of(survey.farMarks, touches);
}

/// Lamps reach into a belt's bounds all the time, but count only when they touch a rock.
Lighting lightingOf(const Shot& shot, const Ball& bounds, const RockSurvey& survey,
                    bool (*touches)(const RockSurvey&, const Ball&)) {
  return {
      shot,
      {.ball = bounds, .room = EclipseRoom::All, .reachedBy = [&](const Light& light, const PlacedLight& placed) {
         return !light.range || *light.range > bounds.radius / 4 || touches(survey, {placed.position, *light.range});
       }}};
}

}  // namespace

Rocks::Rocks(const Path& shaders, const Scene& scene, const TextureLibrary& textures)
    : textures_(textures),
      meshShader_(shaders, "rock.vert", "mesh.frag", textures),
      markShader_(shaders, "rock_mark.vert", "rock_mark.frag"),
      belts_(scene.belts.size()) {}

std::span<const DistantLook> Rocks::looksOf(const Shot& shot, std::size_t belt) {
  const Belt& described = shot.scene.belts[belt];
  PerBelt& own = belts_[belt];
  const std::pair tints(described.material.color, described.material.emissive);
  if (own.looks.empty() || own.tints != tints) {
    own.tints = tints;
    own.looks.clear();
    for (const auto& shape : described.shapes)
      own.looks.push_back(distantLookOf(*shape, described.material, textures_));
  }
  return own.looks;
}

const RockSurvey& Rocks::survey(const Shot& shot, std::size_t belt) {
  surveyRocks(shot, belt, looksOf(shot, belt), belts_[belt].survey);
  return belts_[belt].survey;
}

const RockSurvey& Rocks::survey(const Shot& shot, AsteroidId rock) {
  surveyRock(shot, rock, looksOf(shot, rock.belt), belts_[rock.belt].survey);
  return belts_[rock.belt].survey;
}

void Rocks::drawMeshes(const Shot& shot, std::size_t belt) {
  const Belt& described = shot.scene.belts[belt];
  const RockSurvey& survey = belts_[belt].survey;
  const Lighting lighting = lightingOf(shot, survey.meshBounds(), survey, touchesMesh);
  // Largest on screen first, so that the depth test spares the pixels of those behind.
  for (std::size_t step = RockSurvey::kSteps; step-- > 0;) {
    for (std::size_t shape = 0; shape < described.shapes.size(); ++shape) {
      const auto& batch = survey.meshes[shape][step];
      if (!batch.empty())
        drawBatch(shot, lighting, described.material, *described.shapes[shape], batch, RockSurvey::pixelsOf(step));
    }
  }
}

void Rocks::drawBatch(const Shot& shot, const Lighting& lighting, const Material& adjustment, const Model& shape,
                      std::span<const RockInstance> rocks, float pixels) {
  for (const Surface& surface : shape.surfaces) {
    Material material = surfaceMaterial(surface.material, adjustment);
    MaterialMaps maps = textures_.modelMaps(material);
    maps.colorFilter = gl::Filter::Cheap;
    if (pixels < kSmallestMapped) {
      if (maps.color) material.color *= maps.color->mean;
      maps.color = maps.normal = nullptr;
    }
    const gl::Program& program = meshShader_.use(shot, lighting, material, maps, gl::Cull::Back,
                                                 {{"ROCK", 1}, {"SHADOW_MAP", 0}, {"TWO_SIDED", 0}});
    program.set("modelBounds", glm::vec4(shape.bounds.center(), shape.bounds.radius));
    GpuMesh& mesh = meshes_[surface.mesh];
    mesh.geometry().setInstances(rocks, {{5, 4, offsetof(RockInstance, ball)},
                                         {6, 4, offsetof(RockInstance, turn)},
                                         {7, 3, offsetof(RockInstance, tint)},
                                         {8, 1, offsetof(RockInstance, id), gl::Scalar::Int}});
    mesh.draw(kTolerance / shot.detail * shape.bounds.radius / pixels, rocks.size());
  }
  if (rocks.size() >= kLargeBatch) gl::flush();
}

void Rocks::drawMarks(const Shot& shot, std::size_t belt, Side side) {
  const RockSurvey& survey = belts_[belt].survey;
  const std::vector<RockMark>& marks = side == Side::Far ? survey.farMarks : survey.nearMarks;
  if (marks.empty()) return;
  const bool lit = shot.shading == Shading::Lit;
  const PlacedBelt& placed = shot.frame.belts[belt];
  const Lighting lighting =
      lightingOf(shot, {placed.center, static_cast<float>(placed.asteroids->reach())}, survey, touchesMark);
  gl::Defines defines = lighting.defines();
  defines.push_back({"LIT", lit});
  const gl::Program& program = markShader_.use(defines);
  shot.setView(program);
  lighting.set(program);
  program.set("worldFromView", shot.view.worldFromView());
  program.set("emissive", belts_[belt].looks.front().emissive);  // Only the bundled rocks have several shapes.
  program.set("flatColor", shot.shading == Shading::Flat ? shot.flatColor : glm::vec4(shot.view.worldFromView()[2], 1));
  marks_.setVertices<RockMark>(marks, {{0, 4, offsetof(RockMark, position)},
                                       {1, 3, offsetof(RockMark, albedo)},
                                       {2, 1, offsetof(RockMark, id), gl::Scalar::Int}});
  gl::apply(lit ? gl::State{.depth = gl::Depth::Test, .blend = gl::Blend::Over} : shot.solid);
  const std::size_t piece = marks.size() < kManyMarks ? marks.size() : kMarksAtOnce;
  for (std::size_t first = 0; first < marks.size(); first += piece) {
    if (first > 0) gl::flush();
    marks_.draw(gl::Primitive::Points, {.first = first, .count = std::min(piece, marks.size() - first)});
  }
}

}  // namespace orrery
