#include "assets/model/model.hpp"
#include <algorithm>

#include <fmt/format.h>

#include <numbers>

#include "assets/image_files.hpp"
#include "assets/support.hpp"

namespace orrery {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Of area 6, in the plane z = 0.
const std::string kCorners = "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\n";

class Models : public testing::Test {
 protected:
  Model sample(const std::string& name) { return loadModel(dataFolder() / "models" / (name + ".obj"), warnings); }
  Model load(const std::string& text) { return loadModel(folder.write("m.obj", text), warnings); }
  Mesh mesh(const std::string& text) { return load(text).surfaces.at(0).mesh; }
  std::string fault(const std::string& text) {
    return errorFrom([&] { load(text); });
  }

  /// A quad in a material with these statements.
  Surface surface(const std::string& statements) {
    folder.write("paint.mtl", "newmtl paint\n" + statements);
    return load("mtllib paint.mtl\nusemtl paint\n" + kCorners + "vt 1 0.25\nf 1/1 2/1 3/1 4/1\n").surfaces.at(0);
  }
  Material material(const std::string& statements) { return surface(statements).material; }

  ScratchFolder folder;
  Warnings warnings;
};

TEST_F(Models, ReadsFilesAsPeopleHaveThem) {
  struct Expected {
    const char* name;
    std::size_t triangles = 2;
    double area = 6;
  };
  for (const Expected& expected : std::initializer_list<Expected>{{"byte-order-mark"},
                                                                  {"continued-lines"},
                                                                  {"trailing-comment"},
                                                                  {"zero-for-absent"},
                                                                  {"partial-attributes"},
                                                                  {"decimal-comma"},
                                                                  {"windows-names"},
                                                                  {"concave-quad", 2, 2},
                                                                  {"concave-u", 6, 7}}) {
    const Model model = sample(expected.name);
    EXPECT_EQ(model.triangles(), expected.triangles) << expected.name;
    EXPECT_NEAR(model.area(), expected.area, 1e-5) << expected.name;
  }
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Models, FindsWindowsNames) {
  const Material hull = sample("windows-names").surfaces.at(0).material;
  EXPECT_EQ(hull.name, "red hull");
  EXPECT_THAT(hull.color, IsAt(1, 0.5, 0.25));
  EXPECT_TRUE(std::filesystem::equivalent(hull.texture, dataFolder() / "models/maps/Hull Paint.png"));
}

TEST_F(Models, AMissingLibraryWarnsAndStaysVisible) {
  const Model model = sample("missing-materials");
  EXPECT_NEAR(model.area(), 6, 1e-5);
  EXPECT_GT(luminance(model.surfaces.at(0).material.color), 0.5);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("gone.mtl")));
}

TEST_F(Models, RefusalsNameFileLineAndCause) {
  const auto refusal = [&](const char* name) { return errorFrom([&] { sample(name); }); };
  EXPECT_THAT(refusal("index-too-large"), HasSubstr("index-too-large.obj:5: vertex index 9 is out of range"));
  EXPECT_THAT(refusal("not-a-number"), HasSubstr("not-a-number.obj:2: 'nan' is not a finite number"));
  EXPECT_THAT(refusal("no-faces"), HasSubstr("no-faces.obj: the model has no faces"));
  EXPECT_THAT(refusal("utf-16"), HasSubstr("utf-16.obj: the file is UTF-16"));

  const std::pair<const char*, const char*> faults[] = {
      {"f 1 2 -5", "m.obj:5: vertex index -5 is out of range"},
      {"f 0 1 2", "m.obj:5: vertex index 0"},
      {"f 1 2 3x", "m.obj:5: '3x' is not a valid vertex index"},
      {"f 1 2 +-1", "m.obj:5: '+-1' is not a valid vertex index"},
      {"vt 0 0\nf 1/-1 2/-2 3/-1", "m.obj:6: texture coordinate index -2"},
      {"f 1 2 4294967299", "m.obj:5: '4294967299'"},
      {"vt 0 0\nf 1/1 2/2 3/1", "m.obj:6: texture coordinate index 2"},
      {"vn 0 0 1\r\n\r\nf 1//1 \\\r\n2//7 3//1", "m.obj:7: normal index 7"},
      {"v 1 2\nf 1 2 3", "m.obj:5: a vertex needs three numbers"},
      {"v 1,2,3\nf 1 2 3", "m.obj:5: '1,2,3'"},
      {"v 1e999 0 0\nf 1 2 3", "m.obj: vertex 5 holds a number beyond the limit"},
      {"f 2 2 2", "m.obj: the model has no size"},
  };
  for (const auto& [text, message] : faults) EXPECT_THAT(fault(kCorners + text), HasSubstr(message));
  EXPECT_THAT(fault(""), HasSubstr("no faces"));
  EXPECT_THAT(fault(plainPng(0, 0, 0)), HasSubstr("this is an image (PNG), but a model is needed"));
}

TEST_F(Models, RefusesWhatIsPastTheLimits) {
  EXPECT_THAT(fault(kCorners + "f" + repeated(" 1", limits::kFaceCorners + 1)), HasSubstr("limit of 200000 corners"));
  EXPECT_THAT(fault(kCorners + repeated("f" + repeated(" 1", 100'002) + "\n", 51)),
              HasSubstr("m.obj:55: more than the limit of 5000000 triangles"));
  std::string materials;
  for (std::size_t i = 0; i <= limits::kMaterials; ++i) materials += fmt::format("usemtl {}\n", i);
  EXPECT_THAT(fault(materials), HasSubstr("limit of 10000 materials"));
}

TEST_F(Models, OtherSpellingsGiveTheSameQuad) {
  for (const std::string& text : std::initializer_list<std::string>{
           "v 0 0 0\rv 2 0 0\rv 2 3 0\rv 0 3 0\rf 1 2 3 4",
           "  V\t0 0 0 1\nv +2. 0 0 1\nv .2e1 3E+000 -0 1\nv 0 3 0 1\nF 1/ 2// 3/ 4//\n",
           "f 1 2 3 4\n" + kCorners,
           "v\xC2\xA0+0 0 0\n\xEF\xBB\xBFv 2 0 0\nv 2 3 0\nv 0 3 0\nf 1 2 3 4",
           "# from C:\\models\\\n" + kCorners + "o a\ng b c\nl 1 2\np 1\nf 1 2 3\ng\nf 1 3 4#done\n",
           kCorners + "f 1/1/1 2/2/2 3/3/3 4/4/4\n",
           kCorners + "f 1 2 2 3 4 1\n",
       }) {
    EXPECT_NEAR(load(text).area(), 6, 1e-5) << text;
  }
  EXPECT_THAT(warnings, IsEmpty());
  load(kCorners + "f 1 2 3\nsurf 0 1 0 1 1 2 3 4\nend");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("m.obj:6")));
}

TEST_F(Models, ANegativeIndexCountsBackFromItsOwnLine) {
  const Vertex first =
      mesh(kCorners + "vt 0 0\nvt 1 0.25\nvn 3 0 4\nf -3/-1/-1 -2/0/-1 +1\nv 9 9 9\nvt 9 9\nvn 0 1 0").vertices[0];
  EXPECT_THAT(first.position, IsAt(2, 0, 0));
  EXPECT_EQ(first.uv, glm::vec2(1, 0.75));
  EXPECT_THAT(first.normal, IsAt(0.6, 0, 0.8));
}

TEST_F(Models, ConcaveFacesKeepTheirAreaAndWinding) {
  std::minstd_rand random(7);
  for (const int count : {4, 5, 6, 7, 9, 20, 255, 256, 257, 3000}) {
    // A star of random radii, on a slanted plane that faces (0, -0.8, 0.6).
    const double step = 2 * std::numbers::pi / count;
    std::vector<double> radii;
    std::string text;
    std::string face = "f";
    for (int i = 0; i < count; ++i) {
      const double radius = radii.emplace_back(static_cast<double>(1 + random() % 100));
      text += fmt::format("v {} {} {}\n", radius * std::cos(i * step), 0.6 * radius * std::sin(i * step),
                          0.8 * radius * std::sin(i * step));
      face += fmt::format(" {}", i + 1);
    }
    double area = 0;
    for (int i = 0; i < count; ++i) area += radii[i] * radii[(i + 1) % count] * std::sin(step) / 2;
    const Model model = load(text + face);
    EXPECT_EQ(model.triangles(), count - 2U);
    EXPECT_NEAR(model.area() / area, 1, 1e-4) << count;
    const Mesh& star = model.surfaces[0].mesh;
    const auto at = [&](int corner) { return star.vertices[star.levels[0].indices[corner]].position; };
    EXPECT_GT(glm::dot(glm::cross(at(1) - at(0), at(2) - at(0)), glm::vec3(0, -0.8, 0.6)), 0);
  }
}

TEST_F(Models, AFaceMayHaveAHoleOrCornersInLine) {
  const std::string square = "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\n";
  const std::string hole = "v 1 1 0\nv 1 3 0\nv 3 3 0\nv 3 1 0\n";
  std::vector<int> corners = {1, 2, 3, 4, 1, 5, 6, 7, 8, 5};
  for (std::size_t start = 0; start < 2 * corners.size(); ++start) {
    if (start == corners.size()) std::ranges::reverse(corners);
    std::string text = square + hole + "f";
    for (std::size_t i = 0; i < corners.size(); ++i) text += fmt::format(" {}", corners[(start + i) % corners.size()]);
    EXPECT_NEAR(load(text).area(), 12, 1e-5) << text;
  }
  EXPECT_NEAR(load(square + "v 2 0 0\nv 2 2 0\nv 0 2 0\nf 1 5 2 3 6 4 7").area(), 12, 1e-5);
}

/// Two faces that meet on the Z axis, each sloping down by `drop` over one unit.
std::string roof(double drop, const std::string& first, const std::string& second) {
  return fmt::format("v 0 0 0\nv 0 0 1\nv 1 {0} 0\nv -1 {0} 0\n{1}\nf 1 2 3\n{2}\nf 2 1 4\n", -drop, first, second);
}

TEST_F(Models, MakesNormalsAsSmoothingGroupsSay) {
  const auto atRidge = [&](const std::string& text) {
    const Mesh made = mesh(text);
    return made.vertices[made.levels[0].indices[0]].normal;
  };
  EXPECT_THAT(atRidge(roof(0.75, "s 1", "")), IsAt(0, 1, 0));
  EXPECT_THAT(atRidge(roof(0.75, "s 1", "s 2")), IsAt(0.6, 0.8, 0));
  EXPECT_THAT(atRidge(roof(7.0 / 24, "s off", "")), IsAt(0.28, 0.96, 0));
  // With no word on smoothing, an edge of 33 degrees is smooth and one of 74 is sharp.
  EXPECT_THAT(atRidge(roof(7.0 / 24, "", "")), IsAt(0, 1, 0));
  EXPECT_THAT(atRidge(roof(0.75, "", "")), IsAt(0.6, 0.8, 0));
}

TEST_F(Models, KeepsGivenNormalsAndReplacesUselessOnes) {
  const Mesh made = mesh(kCorners + "vn 3 0 4\nvn 0 0 0\nvn -nan(ind) -nan(ind) -nan(ind)\nf 1//1 2//2 3//3");
  EXPECT_THAT(made.vertices[0].normal, IsAt(0.6, 0, 0.8));
  EXPECT_THAT(made.vertices[1].normal, IsAt(0, 0, 1));
  EXPECT_THAT(made.vertices[2].normal, IsAt(0, 0, 1));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("m.obj:7")));
}

TEST_F(Models, TangentsFollowTheImage) {
  const std::string uvs = "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
  const Vertex upright = mesh(kCorners + uvs + "f 1/1 2/2 3/3 4/4").vertices[0];
  EXPECT_EQ(upright.uv, glm::vec2(0, 1));
  EXPECT_EQ(upright.tangent, glm::vec4(1, 0, 0, 1));
  EXPECT_EQ(mesh(kCorners + uvs + "f 1/2 2/1 3/4 4/3").vertices[0].tangent, glm::vec4(-1, 0, 0, -1));
}

TEST_F(Models, ReadsVertexColors) {
  const Mesh shares = mesh("v 0 0 0 1 0.5 0\nv 1 0 0\nv 0 1 0 0 0 1 0.5\nf 1 2 3");
  EXPECT_THAT(shares.vertices[0].color, IsAt(1, 0.21404, 0));
  EXPECT_THAT(shares.vertices[1].color, IsAt(1, 1, 1));
  EXPECT_THAT(shares.vertices[2].color, IsAt(0, 0, 1));
  EXPECT_THAT(mesh("v 0 0 0 255 128 0\nv 1 0 0\nv 0 1 0\nf 1 2 3").vertices[0].color, IsAt(1, 0.21586, 0));
}

TEST_F(Models, BoundsLeaveOutUnusedVertices) {
  const Bounds bounds = load(kCorners + "v 99 99 99\nf 1 2 3 4").bounds;
  EXPECT_THAT(bounds.center(), IsAt(1, 1.5, 0));
  EXPECT_FLOAT_EQ(bounds.radius, std::sqrt(3.25F));
}

TEST_F(Models, GathersFacesByMaterialAcrossLibraries) {
  folder.write("a.mtl", "newmtl Material #1\nKd 1 0 0\nnewmtl unused\nmap_Kd gone.png");
  folder.write("lib/b.mtl", "\xEF\xBB\xBFnewmtl Material #2 # the wings\r\n\tKD 0 1 0\r\n");
  const Model model =
      load("mtllib a.mtl Lib\\B.mtl\n" + kCorners +
           "usemtl Material #1\nf 1 2 3\nusemtl material #2\nf 1 3 4\nusemtl unused\nusemtl Material #1\nf 1 2 4");
  ASSERT_EQ(model.surfaces.size(), 2U);
  EXPECT_EQ(model.surfaces[0].mesh.levels[0].indices.size(), 6U);
  EXPECT_THAT(model.surfaces[0].material.color, IsAt(1, 0, 0));
  EXPECT_THAT(model.surfaces[1].material.color, IsAt(0, 1, 0));
  EXPECT_EQ(model.libraries.size(), 2U);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Models, ARenamedModelFindsItsRenamedLibrary) {
  folder.write("m.mtl", "newmtl hull\nKd 0 0 1");
  EXPECT_THAT(load("mtllib old.mtl\nusemtl hull\n" + kCorners + "f 1 2 3").surfaces[0].material.color, IsAt(0, 0, 1));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("old.mtl")));
}

TEST_F(Models, ReadsMaterialNumbers) {
  const Material paint = material("Kd 0,5 0,25 1\nKs 0.5\nKe 4 2 1 # hot\nNs 80\nTr 0.25\nPm 0.5\n");
  EXPECT_THAT(paint.color, IsAt(0.5, 0.25, 1));
  EXPECT_THAT(paint.specular, IsAt(0.5, 0.5, 0.5));
  EXPECT_THAT(paint.emissive, IsAt(4, 2, 1));
  EXPECT_FLOAT_EQ(paint.shininess, 80);
  EXPECT_FLOAT_EQ(paint.opacity, 0.75);
  EXPECT_FLOAT_EQ(paint.reflectivity, 0.5);
  EXPECT_TRUE(paint.twoSided);
  EXPECT_FALSE(material("two_sided 0").twoSided);
  EXPECT_FLOAT_EQ(material("d 0.25\nTr 0.25").opacity, 0.25);
  EXPECT_THAT(material("Kd 0 0 0").color, IsAt(0, 0, 0));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Models, AMaterialNeverVanishes) {
  EXPECT_GT(luminance(material("").color), 0.5);
  EXPECT_GT(luminance(material("Kd 0 0 0\nmap_Kd lost.png").color), 0.5);
  EXPECT_GT(luminance(material("Kd spectral sun.rfl").color), 0.5);
  EXPECT_EQ(material("Tr 1").opacity, 1);
  folder.write("text.png", "not an image");
  EXPECT_EQ(material("map_Kd text.png").texture, Path());
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("lost.png"), HasSubstr("paint.mtl:2"), HasSubstr("invisible"),
                                    HasSubstr("text.png")));
}

TEST_F(Models, AMapShowsThoughItsColorIsMissingOrBlack) {
  const Path map = folder.write("map.png", plainPng(9, 9, 9));
  const Material paint = material("Ks 0 0 0\nmap_Kd map.png\nmap_Ks map.png\nmap_Ke map.png");
  for (const Color& color : {paint.color, paint.specular, paint.emissive}) EXPECT_THAT(color, IsAt(1, 1, 1));
  for (const Path& path : {paint.texture, paint.specularMap, paint.emissiveMap}) EXPECT_EQ(path, map);
}

TEST_F(Models, HonorsTextureOptions) {
  const Path map = folder.write("2 coats.png", plainPng(128, 128, 255));
  const Surface tiled = surface("map_Kd -o 0.5 -s 3 2 -mm 0 1 -clamp on 2 coats.png\nnorm -bm 0,5 2 coats.png");
  EXPECT_EQ(tiled.material.texture, map);
  EXPECT_EQ(tiled.mesh.vertices[0].uv, glm::vec2(3.5, 0.5));
  EXPECT_TRUE(tiled.material.clampMaps);
  EXPECT_FLOAT_EQ(tiled.material.normalStrength, 0.5);
  EXPECT_EQ(material("map_Kd -s 2 2 2 2 coats.png").texture, map);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Models, ABumpMapIsUsedForWhatItHolds) {
  const Path normals = folder.write("normals.png", plainPng(120, 140, 250));
  const Path heights = folder.write("heights.png", plainPng(200, 200, 200));
  const Path rust = folder.write("rust.png", plainPng(150, 60, 20));
  EXPECT_EQ(material("map_Bump normals.png").normalMap, normals);
  EXPECT_EQ(material("map_Kn normals.png").normalMap, normals);
  EXPECT_EQ(material("bump heights.png").normalMap, Path());
  EXPECT_EQ(material("bump heights.png").bumpMap, heights);
  EXPECT_EQ(material("map_Bump rust.png").texture, rust);
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(material("map_Kd heights.png\nmap_Bump rust.png").texture, heights);
  EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("rust.png"), HasSubstr("color picture"))));
}

TEST_F(Models, AHighlightNeedsAnExponentAndAnIlluminationModel) {
  for (const std::string none : {"Ns 0", "illum 1", "illum 0"})
    EXPECT_THAT(material("Ks 1 1 1\n" + none).specular, IsAt(0, 0, 0));
  for (const std::string some : {"", "Ns 0.5", "illum 4"})
    EXPECT_THAT(material("Ks 1 1 1\n" + some).specular, IsAt(1, 1, 1));
}

TEST_F(Models, MetalAndRoughnessMapsDoNotTurnGgxOn) {
  const Path finish = folder.write("finish.png", plainPng(0, 90, 255));
  const Material paint = material("Pm 0.5\nmap_Pr finish.png\nmap_Pm finish.png");
  EXPECT_EQ(paint.roughnessMap, finish);
  EXPECT_EQ(paint.metallicMap, finish);
  EXPECT_EQ(paint.metallic, 0.5F);
  EXPECT_FALSE(paint.roughness);
}

TEST_F(Models, ATexturesAlphaCountsOnlyIfItIsACutout) {
  const auto cuts = [&](int one, int other) {
    folder.write("a.png", pngFile(2, 1, 8, PngColor::GrayAlpha, bytes({90, one, 90, other})));
    return material("map_Kd a.png").textureAlpha;
  };
  EXPECT_TRUE(cuts(0, 255));
  EXPECT_FALSE(cuts(0, 0));
  EXPECT_FALSE(cuts(255, 255));
  EXPECT_FALSE(cuts(120, 255));
  folder.write("keyed.png", pngFile(2, 1, 8, PngColor::Gray, bytes({0, 90}), pngChunk("tRNS", bytes({0, 0}))));
  EXPECT_TRUE(material("map_Kd keyed.png").textureAlpha);
}

TEST_F(Models, AMapThatWasConvertedIsFoundUnderItsOldName) {
  folder.write("hull.dds", "DDS |");
  EXPECT_EQ(material("map_Kd hull.dds").texture, Path());
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("convert it to PNG")));
  const Path converted = folder.write("hull.png", plainPng(1, 2, 3));
  EXPECT_EQ(material("map_Kd hull.dds").texture, converted);
}

TEST_F(Models, ABareModelTakesTheOneObviousPicture) {
  const auto texture = [&] { return load(kCorners + "vt 0 0\nf 1/1 2/1 3/1").surfaces.at(0).material.texture; };
  folder.write("hull_normal.png", plainPng(128, 128, 255));
  saveImage(folder / "x.png", Image({160, 90}));
  EXPECT_EQ(texture(), Path());
  const Path only = folder.write("skin.png", plainPng(1, 2, 3));
  EXPECT_EQ(texture(), only);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("skin.png")));
  folder.write("earth.png", plainPng(1, 2, 3));
  EXPECT_EQ(texture(), Path());
  const Path named = folder.write("textures/M_Diffuse.png", plainPng(1, 2, 3));
  EXPECT_EQ(texture(), named);
  const Path namesake = folder.write("m.png", plainPng(1, 2, 3));
  EXPECT_EQ(texture(), namesake);
  EXPECT_EQ(material("Kd 1 0 0").texture, Path());
  EXPECT_EQ(load(kCorners + "f 1 2 3").surfaces[0].material.texture, Path()) << "it has nowhere to put one";
}

TEST_F(Models, EachSideOfAMirroredMapHasItsOwnTangents) {
  const Mesh pair =
      mesh(kCorners + "v 4 0 0\nv 4 3 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\nf 2/2 5/1 6/4 3/3");
  for (std::size_t i = 0; i < 12; ++i) {
    const float side = i < 6 ? 1 : -1;
    EXPECT_EQ(pair.vertices[pair.levels[0].indices[i]].tangent, glm::vec4(side, 0, 0, side)) << i;
  }
}

TEST_F(Models, OpacityComesFromAlphaOrFromAGrayMap) {
  folder.write("leaf.png", pngFile(1, 1, 8, PngColor::Rgba, bytes({1, 2, 3, 40})));
  folder.write("mask.png", pngFile(2, 1, 8, PngColor::Gray, bytes({10, 200})));
  EXPECT_FALSE(material("map_Kd leaf.png").transparent());
  EXPECT_TRUE(material("map_Kd leaf.png\nmap_d leaf.png").transparent());
  EXPECT_THAT(loadColorMap(material("map_Kd leaf.png\nmap_d leaf.png")).pixels, ElementsAre(Pixel(1, 2, 3, 40)));
  EXPECT_THAT(loadColorMap(material("map_Kd leaf.png\nmap_d mask.png")).pixels,
              ElementsAre(Pixel(1, 2, 3, 10), Pixel(1, 2, 3, 200)));
  EXPECT_THAT(loadColorMap(material("map_d leaf.png")).pixels, ElementsAre(Pixel(255, 255, 255, 40)));
}

/// A unit sphere of 1,728 triangles, each face of its cube with texture coordinates of its own.
std::string ball(const std::string& smoothing) {
  constexpr int kCells = 12;
  std::string text = smoothing + "\n";
  for (int cell = 0; cell < 6 * kCells * kCells; ++cell) {
    const int face = cell / (kCells * kCells);
    const int side = face < 3 ? 1 : -1;
    for (const Size& corner : {Size(0, 0), Size(1, 0), Size(1, 1), Size(0, 1)}) {
      const Size grid = 2 * (Size(cell % kCells, cell / kCells % kCells) + corner) - kCells;
      glm::dvec3 point;
      point[face % 3] = side * kCells;
      point[(face + 1) % 3] = side * grid.x;
      point[(face + 2) % 3] = grid.y;
      point = glm::normalize(point);
      text += fmt::format("v {:.6f} {:.6f} {:.6f}\nvt {} {}\n", point.x, point.y, point.z, grid.x + 100 * face, grid.y);
    }
    text += "f -4/-4 -3/-3 -2/-2 -1/-1\n";
  }
  return text;
}

TEST_F(Models, LevelsThinOutAcrossSeamsAndKeepTheirBulk) {
  for (const char* smoothing : {"s 1", "s off"}) {
    const Mesh sphere = mesh(ball(smoothing));
    ASSERT_EQ(sphere.levels.size(), 7U) << smoothing;
    EXPECT_THAT(sphere.levels.back().indices.size() / 3, AllOf(testing::Ge(16U), testing::Le(24U)));
    for (std::size_t i = 1; i < sphere.levels.size(); ++i) {
      const MeshLevel& level = sphere.levels[i];
      const double ratio =
          static_cast<double>(sphere.levels[i - 1].indices.size()) / static_cast<double>(level.indices.size());
      if (i + 1 < sphere.levels.size()) {
        EXPECT_NEAR(ratio, 2, 0.2);
      }
      double volume = 0;
      double strays = 0;
      for (std::size_t k = 0; k < level.indices.size(); k += 3) {
        const auto at = [&](std::size_t corner) {
          return glm::dvec3(sphere.vertices[level.indices[k + corner]].position);
        };
        volume += glm::dot(at(0), glm::cross(at(1), at(2))) / 6;
        strays = std::max({strays, std::abs(glm::length(at(0) + at(1) + at(2)) / 3 - 1), glm::length(at(0)) - 1});
      }
      EXPECT_NEAR(volume / (4 * std::numbers::pi / 3), 1, 0.03) << smoothing << i;
      // The full mesh itself lies up to 0.007 inside the true sphere.
      EXPECT_LE(strays, level.error + 0.007) << smoothing << i;
      EXPECT_LT(level.error, 3 * strays) << smoothing << i;
    }
  }
}

TEST_F(Models, NoLevelOfAThinRingIsStreaked) {
  constexpr int kSides = 32;
  std::string text;
  for (int i = 0; i < 4 * kSides; ++i) {
    const int side = i / 4;
    const double angle = 2 * std::numbers::pi * side / kSides;
    const double radius = i % 4 == 1 || i % 4 == 2 ? 1 : 0.5;
    const int next = 4 * side + (i + 1) % 4;
    text += fmt::format("v {} {} {}\nf {} {} {} {}\n", radius * std::cos(angle), i % 4 < 2 ? 0.0006 : 0,
                        -radius * std::sin(angle), i + 1, next + 1, (next + 4) % (4 * kSides) + 1,
                        (i + 4) % (4 * kSides) + 1);
  }
  const Mesh ring = mesh(text);
  ASSERT_GT(ring.levels.size(), 2U);
  for (const MeshLevel& level : ring.levels) {
    for (std::size_t i = 0; i < level.indices.size(); i += 3) {
      const auto at = [&](std::size_t corner) { return ring.vertices[level.indices[i + corner]]; };
      const float seenFromAbove = glm::cross(at(1).position - at(0).position, at(2).position - at(0).position).y;
      if (std::abs(seenFromAbove) < 1e-3F) continue;
      EXPECT_GT(std::abs(at(0).normal.y + at(1).normal.y + at(2).normal.y), 2.9) << level.indices.size();
    }
  }
}

TEST_F(Models, AHeapOfSeparateTrianglesStillGetsLevels) {
  std::string text;
  for (int i = 0; i < 900; ++i) {
    text += fmt::format("v {0} {1} 0\nv {0}.9 {1} 0\nv {0} {1}.9 0\nf -3 -2 -1\n", i % 30, i / 30);
  }
  const Mesh heap = mesh(text);
  EXPECT_LT(heap.levels.back().indices.size() / 3, 100U);
  EXPECT_GT(heap.levels.back().error, 0.1);
}

}  // namespace
}  // namespace orrery
