#include <map>

#include "assets/formats.hpp"
#include "assets/model/model.hpp"
#include "assets/model_files.hpp"
#include "assets/support.hpp"

namespace orrery {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Imports : public testing::Test {
 protected:
  Model load(const std::string& name, const std::string& file) { return loadModel(folder.write(name, file), warnings); }
  Model load(const Gltf& gltf) { return load("m.glb", gltf.glb()); }
  std::string fault(const std::string& name, const std::string& file) {
    return errorFrom([&] { load(name, file); });
  }

  ScratchFolder folder;
  Warnings warnings;
};

std::string plyHeader(const std::string& encoding, const std::string& vertices = "3") {
  return "ply\nformat " + encoding + " 1.0\nelement vertex " + vertices +
         "\nproperty float x\nproperty float y\nproperty float z\n"
         "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
}

std::string binaryStl(std::int64_t facets) {
  return std::string(80, ' ') + littleEndian(facets, 4) + floats({0, 0, 0}) + trianglePositions() + littleEndian(0, 2);
}

std::string chunk3ds(int id, const std::string& data) {
  return littleEndian(id, 2) + littleEndian(6 + std::ssize(data), 4) + data;
}

/// Z is up in the last three, so their triangle is given in the XZ plane.
std::map<std::string, std::string> triangleFiles() {
  const std::string mesh3ds = chunk3ds(0x4110, littleEndian(3, 2) + floats({0, 0, 0, 2, 0, 0, 0, 0, 3})) +
                              chunk3ds(0x4120, bytes({1, 0, 0, 0, 1, 0, 2, 0, 0, 0}));
  return {
      {"m.glb", Gltf().glb()},
      {"binary.stl", binaryStl(1)},
      {"text.STL",
       "solid m\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 3 "
       "0\nendloop\nendfacet\nendsolid"},
      {"text.ply", plyHeader("ascii") + "0 0 0\n2 0 0\n0 3 0\n3 0 1 2"},
      {"binary.ply",
       plyHeader("binary_little_endian") + trianglePositions() + bytes({3, 0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0})},
      {"m.3ds", chunk3ds(0x4D4D, chunk3ds(0x3D3D, chunk3ds(0x4000, bytes({'m', 0}) + chunk3ds(0x4100, mesh3ds))))},
      {"m.dae", R"(<?xml version="1.0"?><COLLADA version="1.4.1"><asset><up_axis>Z_UP</up_axis></asset>
        <library_geometries><geometry id="g"><mesh><source id="p">
        <float_array id="a" count="9">0 0 0 2 0 0 0 0 3</float_array><technique_common>
        <accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
        <param name="Z" type="float"/></accessor></technique_common></source>
        <vertices id="v"><input semantic="POSITION" source="#p"/></vertices><triangles count="1">
        <input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
        <library_visual_scenes><visual_scene id="s"><node id="n"><instance_geometry url="#g"/></node></visual_scene>
        </library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)"},
      {"m.fbx", R"(FBXHeaderExtension: {
          FBXVersion: 7400
        }
        GlobalSettings: {
          Properties70: {
            P: "UpAxis", "int", "Integer", "",2
            P: "FrontAxis", "int", "Integer", "",1
            P: "FrontAxisSign", "int", "Integer", "",-1
          }
        }
        Objects: {
          Geometry: 1, "Geometry::g", "Mesh" {
            Vertices: *9 {
              a: 0,0,0,2,0,0,0,0,3
            }
            PolygonVertexIndex: *3 {
              a: 0,1,-3
            }
          }
          Model: 2, "Model::m", "Mesh" {
            Version: 232
          }
        }
        Connections: {
          C: "OO",2,0
          C: "OO",1,2
        })"},
  };
}

TEST_F(Imports, EveryFormatGivesTheSameUprightTriangle) {
  for (const auto& [name, file] : triangleFiles()) {
    SCOPED_TRACE(name);
    const Model model = load(name, file);
    EXPECT_EQ(model.triangles(), 1U);
    EXPECT_THAT(model.bounds.high, IsAt(2, 3, 0));
    EXPECT_THAT(model.surfaces.at(0).mesh.vertices[0].normal, IsAt(0, 0, 1));
    EXPECT_GT(luminance(model.surfaces[0].material.color), 0.3);
  }
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Imports, AnStlMayBePadded) { EXPECT_EQ(load("m.stl", binaryStl(1) + "\r\n").triangles(), 1U); }

TEST_F(Imports, AFileCutAnywhereIsRefusedByName) {
  for (const auto& [name, file] : triangleFiles()) {
    for (std::size_t length = 0; length < file.size(); length += 1 + file.size() / 60) {
      EXPECT_THAT(fault(name, file.substr(0, length)), HasSubstr(name + ": ")) << length;
    }
  }
}

TEST_F(Imports, RefusesWhatIsPastTheLimitsOrMakesNoSense) {
  EXPECT_THAT(fault("m.stl", binaryStl(6'000'000)), HasSubstr("limit of 5000000 triangles"));
  EXPECT_THAT(fault("m.ply", plyHeader("ascii", "4000000000")), HasSubstr("limit of 15000000 vertices"));
  EXPECT_THAT(fault("m.ply", plyHeader("ascii") + "0 0 0\n2 0 0\n0 3 0\n3 0 1 7\n"), HasSubstr("out of range"));
  EXPECT_THAT(fault("m.glb", Gltf{.vertices = 2'000'000'000}.glb()), HasSubstr("limit"));
  EXPECT_THAT(fault("m.glb", Gltf{.nodes = R"({"mesh": 0, "scale": [1e20, 1, 1]})"}.glb()), HasSubstr("limit"));
  EXPECT_THAT(fault("m.glb", Gltf{.nodes = R"({"mesh": 0, "children": [0]})"}.glb()), HasSubstr("nodes within nodes"));
  EXPECT_THAT(fault("m.glb", Gltf{.nodes = "{}"}.glb()), HasSubstr("no faces"));
  EXPECT_THAT(fault("m.glb", Gltf{.more = R"("extensionsRequired": ["EXT_meshopt_compression"],)"}.glb()),
              HasSubstr("EXT_meshopt_compression"));
  EXPECT_THAT(fault("m.blend", "BLENDER"), HasSubstr("Blender files cannot be read; export it as GLB"));
}

TEST_F(Imports, NodesPlaceAndMirrorTheirMeshes) {
  const Model model = load({.nodes = R"({"children": [1, 2], "translation": [0, 0, 5], "scale": [2, 2, 2]},
                                        {"mesh": 0, "translation": [1, 0, 0]}, {"mesh": 0, "scale": [-1, 1, 1]})"});
  EXPECT_THAT(model.bounds.low, IsAt(-4, 0, 5));
  EXPECT_THAT(model.bounds.high, IsAt(6, 6, 5));
  const Mesh& mesh = model.surfaces.at(0).mesh;
  ASSERT_EQ(model.triangles(), 2U);
  for (const std::size_t i : {0, 3}) {
    const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.levels[0].indices[i + corner]]; };
    EXPECT_THAT(glm::cross(at(1).position - at(0).position, at(2).position - at(0).position), IsAt(0, 0, 24));
    EXPECT_THAT(at(0).normal, IsAt(0, 0, 1));
  }
}

TEST_F(Imports, ASkinnedMeshRestsWhereItsJointsDo) {
  const Model model = load(
      {.nodes = R"({"children": [1, 2]}, {"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {"translation": [0, 0, 4]})",
       .attributes = R"("POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4)",
       .more = R"("skins": [{"joints": [2], "inverseBindMatrices": 5}],)"});
  EXPECT_THAT(model.bounds.high, IsAt(2, 3, 4));
}

TEST_F(Imports, AMetallicRoughnessMaterialArrivesWithItsEmbeddedMaps) {
  const Model model = load({.material = R"({"name": "hull", "emissiveFactor": [1, 0.5, 0],
    "normalTexture": {"index": 0, "scale": 2}, "pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.25, 1, 0.3],
    "metallicFactor": 0.25, "roughnessFactor": 0.75, "baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 0}}})"});
  const Material& hull = model.surfaces.at(0).material;
  EXPECT_EQ(hull.name, "hull");
  EXPECT_THAT(hull.color, IsAt(0.5, 0.25, 1));
  EXPECT_THAT(hull.emissive, IsAt(1, 0.5, 0));
  EXPECT_EQ(hull.metallic, 0.25F);
  EXPECT_EQ(hull.roughness, 0.75F);
  EXPECT_EQ(hull.normalStrength, 2);
  EXPECT_FALSE(hull.transparent() || hull.twoSided);
  for (const Path& map : {hull.texture, hull.normalMap, hull.roughnessMap, hull.metallicMap}) {
    EXPECT_THAT(loadImage(map).pixels, ElementsAre(Pixel(10, 20, 30, 255)));
  }
  EXPECT_EQ(model.surfaces[0].mesh.vertices[2].uv, glm::vec2(0.25, 0));

  const Model repainted = load({.material = R"({"emissiveTexture": {"index": 0}})", .png = plainPng(1, 1, 1)});
  EXPECT_NE(repainted.surfaces.at(0).material.emissiveMap, hull.texture) << "a cache must see that it changed";
}

TEST_F(Imports, AlphaModesMaskAndBlend) {
  const auto withMode = [&](const std::string& mode) {
    return load(
        {.material =
             "{" + mode +
             R"(, "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.5], "baseColorTexture": {"index": 0}}})",
         .png = pngFile(2, 1, 8, PngColor::GrayAlpha, bytes({9, 90, 9, 110}))});
  };
  const Model masked = withMode(R"("alphaMode": "MASK", "alphaCutoff": 0.2)");
  const Material& mask = masked.surfaces.at(0).material;
  EXPECT_TRUE(mask.textureAlpha && mask.opacity == 1);
  EXPECT_THAT(loadColorMap(mask).pixels, ElementsAre(Pixel(9, 9, 9, 0), Pixel(9, 9, 9, 255)));
  const Material blend = withMode(R"("alphaMode": "BLEND")").surfaces.at(0).material;
  EXPECT_TRUE(blend.textureAlpha && blend.opacity == 0.5F && blend.alphaCutoff == 0);
  EXPECT_FALSE(withMode(R"("alphaMode": "OPAQUE")").surfaces.at(0).material.transparent());
}

TEST_F(Imports, ATextureTransformMovesTheCoordinates) {
  const Model model = load({.material = R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
    {"KHR_texture_transform": {"offset": [0.1, 0.2], "scale": [2, 3], "rotation": 1.5707963}}}}})",
                            .more = R"("extensionsUsed": ["KHR_texture_transform"],)"});
  // (0.25, 0.5) is scaled to (0.5, 1.5), turned to (1.5, -0.5), and shifted.
  EXPECT_THAT(glm::vec3(model.surfaces.at(0).mesh.vertices[0].uv, 0), IsAt(1.6, -0.3, 0));
}

TEST_F(Imports, AGltfFindsAndListsItsOtherFiles) {
  const Gltf gltf{.material = R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})",
                  .image = R"({"uri": "maps/hull%20paint.png"})"};
  const std::string text = "\xEF\xBB\xBF" + gltf.json("my%20data.bin");
  EXPECT_THAT(fault("m.gltf", text), AllOf(HasSubstr("m.gltf"), HasSubstr("data.bin' that it needs was not found")));
  folder.write("My Data.bin", gltf.buffer().substr(0, 30));
  EXPECT_THAT(fault("m.gltf", text), HasSubstr("cut short"));
  const Path buffer = folder.write("My Data.bin", gltf.buffer());
  const Path map = folder.write("maps/hull paint.png", gltf.png);
  const Model model = load("m.gltf", text);
  EXPECT_THAT(model.libraries, ElementsAre(buffer));
  EXPECT_EQ(model.surfaces.at(0).material.texture, map);
}

TEST_F(Imports, AFilesBytesCountForMoreThanItsName) {
  EXPECT_EQ(load("misnamed.obj", Gltf().glb()).triangles(), 1U);
  EXPECT_EQ(kindOf(folder.write("download", plainPng(0, 0, 0))), FileKind::Image);
  EXPECT_EQ(kindOf("Ship.FBX"), FileKind::Model);
  EXPECT_THAT(errorFrom([&] {
                checkIsScene(folder.write("x.vtf", bytes({'V', 0, 7})));
              }),
              HasSubstr("format is not known"));
  EXPECT_THAT(errorFrom([&] { checkIsScene("ship.zip"); }), HasSubstr("unpack it"));
}

}  // namespace
}  // namespace orrery
