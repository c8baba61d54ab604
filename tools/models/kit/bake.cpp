#include "models/kit/bake.hpp"

#include <fmt/format.h>

#include "models/kit/canvas.hpp"
#include "models/kit/obj_text.hpp"

namespace orrery::kit {
namespace {

/// Above 90 the encoder keeps chroma at full size, which normal maps and thin stripes need.
constexpr int kJpegQuality = 93;

struct MapKind {
  /// The MTL statements that name it; the second may be null.
  std::array<const char*, 2> keywords;
  const char* suffix;
  int MapSizes::*size;
  Canvas::Layer layer;
};

constexpr std::array kMapKinds{
    MapKind{{"map_Kd"}, "", &MapSizes::color, &Canvas::Texel::color},
    MapKind{{"norm"}, "_normal", &MapSizes::normal, &Canvas::Texel::normal},
    MapKind{{"map_Ks"}, "_specular", &MapSizes::specular, &Canvas::Texel::specular},
    MapKind{{"map_Ke"}, "_emissive", &MapSizes::emissive, &Canvas::Texel::emissive},
    MapKind{{"map_Pr", "map_Pm"}, "_finish", &MapSizes::finish, &Canvas::Texel::finish},
};

std::string mapName(const Design& design, const MapKind& kind) { return design.name + kind.suffix + ".jpg"; }

/// 0 if no material wears this kind of map.
int mapSize(const Design& design, const MapKind& kind) {
  int size = 0;
  for (const Material& material : design.materials) size = std::max(size, material.maps.*kind.size);
  return size;
}

std::string mtlText(const Design& design) {
  const auto triple = [](Color c) { return fmt::format("{:g} {:g} {:g}", c.r, c.g, c.b); };
  std::string text = "# Made by orrery_bake.\n";
  for (const Material& m : design.materials) {
    text += fmt::format("\nnewmtl {}\nKd {}\nKs {}\nNs {:g}\nKe {}\nPm {:g}\ntwo_sided 0\n", m.name, triple(m.color),
                        triple(m.specular), m.shininess, triple(m.emissive), m.mirror);
    for (const MapKind& kind : kMapKinds) {
      for (const char* keyword : kind.keywords) {
        if (keyword && m.maps.*kind.size > 0) text += fmt::format("{} {}\n", keyword, mapName(design, kind));
      }
    }
  }
  return text;
}

using Assembly = std::vector<Piece>;

/// Triangulates every model, and gives each painted part its place in the atlas.
std::vector<Assembly> assemble(const Design& design) {
  std::vector<Assembly> assemblies;
  for (const Model& model : design.models) {
    Assembly& pieces = assemblies.emplace_back();
    for (const Part& part : model.parts) {
      const Surface surface = facingOutward(part.surface);
      pieces.push_back({&part, facetsOf(surface, part.creaseAngle), Chart(surface)});
    }
  }
  std::vector<AtlasEntry> entries;
  for (Assembly& pieces : assemblies) {
    for (Piece& piece : pieces) {
      if (piece.part->painter) entries.push_back({&piece.chart, piece.part->detail});
    }
  }
  packAtlas(entries);
  return assemblies;
}

void paint(Canvas& canvas, const std::string& name, const Assembly& pieces, const BakeContext& context) {
  std::vector<std::pair<const Piece*, const Facet*>> jobs;
  for (const Piece& piece : pieces) {
    if (!piece.part->painter) continue;
    for (const Facet& facet : piece.facets) jobs.emplace_back(&piece, &facet);
  }
  const Occlusion occlusion(pieces);
  context.forEach(name, static_cast<int>(jobs.size()),
                  [&](int i) { canvas.paint(*jobs[i].first, *jobs[i].second, occlusion); });
}

}  // namespace

void bake(const Design& design, const BakeContext& context) {
  const auto output = [&](const std::string& name) { return context.output(Path("models") / name); };
  const std::vector<Assembly> assemblies = assemble(design);
  writeFile(output(design.name + ".mtl"), mtlText(design));
  for (std::size_t i = 0; i < assemblies.size(); ++i) {
    writeFile(output(design.models[i].name + ".obj"), objText(design, assemblies[i]));
  }

  int largest = 0;
  for (const MapKind& kind : kMapKinds) largest = std::max(largest, mapSize(design, kind));
  if (largest == 0) return;
  Canvas canvas(context.scaled(Size(largest)).x);
  for (std::size_t i = 0; i < assemblies.size(); ++i) paint(canvas, design.models[i].name, assemblies[i], context);
  for (const MapKind& kind : kMapKinds) {
    if (const int size = mapSize(design, kind)) {
      saveImage(output(mapName(design, kind)), canvas.image(kind.layer, largest / size), kJpegQuality);
    }
  }
}

}  // namespace orrery::kit
