#include <gmock/gmock.h>

#include "app/sandbox.hpp"
#include "assets/model_files.hpp"

namespace orrery {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using Downloads = Sandbox;

const std::string kFromTheFront = "[camera]\neye = [0, 0, 3]\nlook_at = [0, 0, 0]\n";

TEST_F(Downloads, CheckAndShipSayWhichWayAModelPoints) {
  write("ship.obj", "v -2 0 0\nv 1 0 1\nv 1 0 -1\nv 1 0.6 0\nf 1 3 4\nf 1 4 2\nf 1 2 3\nf 2 4 3");
  EXPECT_THAT(orrery("check ship.obj --json").output, testing::ContainsRegex(R"("forward": ?"-x")"));
  EXPECT_THAT(render("--ship ship.obj -o x.png").errors,
              AllOf(HasSubstr("nose -x and top +y"), HasSubstr("--ship-forward")));
  EXPECT_THAT(render("--ship ship.obj --ship-up -y -o x.png").errors, HasSubstr("nose -x and top -y"));
  EXPECT_EQ(render("--ship ship.obj --ship-forward +z -o x.png").errors, "");
  EXPECT_THAT(orrery("render ship.obj -o x.png").errors, HasSubstr("this is a model (OBJ), but a scene is needed"));
}

TEST_F(Downloads, AnEmbeddedTextureIsDrawn) {
  write("m.glb", Gltf{.material = R"({"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0}})",
                      .png = plainPng(0, 255, 0)}
                     .glb());
  write("scene.toml", kFromTheFront + "[[body]]\nmodel = 'm.glb'");
  render("-o x.png");
  EXPECT_EQ(hueOf(picture("x.png").at(72, 55)), 'g');
}

TEST_F(Downloads, AGrayFileLooksLikeItsColorTwin) {
  write("gray.png", pngFile(3, 2, 8, PngColor::Gray, bytes({40, 250, 120})));
  saveImage(folder_ / "color.png", picture("gray.png"));
  for (const std::string key : {"texture", "normal_map", "bump_map", "clouds.texture"}) {
    const auto drawn = [&](const std::string& line) {
      write("scene.toml",
            (kFromTheFront + "[[light]]\nposition = [9, 0, 3]\n[[body]]\ncolor = [0.2, 0.4, 0.8]\n").append(line));
      render("-o x.png");
      return picture("x.png").pixels;
    };
    const auto distance = [](const std::vector<Pixel>& a, const std::vector<Pixel>& b) {
      int most = 0;
      for (std::size_t i = 0; i < a.size(); ++i) most = std::max(most, std::abs(a[i].g - b[i].g));
      return most;
    };
    const std::vector<Pixel> gray = drawn(key + " = 'gray.png'");
    EXPECT_LE(distance(gray, drawn(key + " = 'color.png'")), 2) << key;
    EXPECT_GT(distance(gray, drawn("")), 6) << key;
  }
}

TEST_F(Downloads, RenderSaysWhenASkyDoesNotJoin) {
  write("sky.png", pngFile(6, 1, 8, PngColor::Gray, bytes({0, 50, 100, 150, 200, 250})));
  write("scene.toml", "skybox = 'sky.png'");
  EXPECT_THAT(render("-o x.png").errors, HasSubstr("sky.png: the faces do not join"));
}

}  // namespace
}  // namespace orrery
