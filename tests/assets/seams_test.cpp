#include "assets/sky/seams.hpp"
#include <algorithm>

#include "assets/sky/skybox.hpp"
#include "assets/support.hpp"

namespace orrery {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr int kSide = 32;
enum Face { Right, Left, Top, Bottom, Front, Back };

/// Each pixel's color is its direction.
Faces smoothSky() {
  Faces faces;
  for (std::size_t face = 0; face < faces.size(); ++face) {
    faces[face] = Image(Size(kSide));
    for (int i = 0; i < kSide * kSide; ++i) {
      const glm::vec2 place = (glm::vec2(Size(i % kSide, i / kSide)) + 0.5F) * (2.0F / kSide) - 1.0F;
      faces[face].pixels[i] = Pixel(128.0F + 120.0F * glm::normalize(frameOfFace(face) * glm::vec3(place, 1)), 255);
    }
  }
  return faces;
}

Image turnedClockwise(const Image& image) {
  Image turned = image;
  for (int i = 0; i < kSide * kSide; ++i) turned.pixels[i] = image.at(i / kSide, kSide - 1 - i % kSide);
  return turned;
}

bool areEqual(const Faces& a, const Faces& b) { return std::ranges::equal(a, b, {}, &Image::pixels, &Image::pixels); }

TEST(Seams, ASkyThatJoinsIsLeftAlone) {
  Faces faces = smoothSky();
  EXPECT_EQ(joinFaces(faces), "");
  std::minstd_rand random(3);
  for (Image& face : faces) {
    for (Pixel& pixel : face.pixels) pixel = random() % 100 == 0 ? Pixel(255) : Pixel(0);
  }
  EXPECT_EQ(joinFaces(faces), "") << "stars alone";
}

TEST(Seams, SwappedAndTurnedFacesAreSetRightAndNamed) {
  Faces faces = smoothSky();
  std::swap(faces[Left], faces[Right]);
  faces[Top] = turnedClockwise(faces[Top]);
  EXPECT_EQ(joinFaces(faces),
            "so that the faces join, the right is moved to the left; the left is moved to the right; the top is turned "
            "270 degrees clockwise");
  EXPECT_TRUE(areEqual(faces, smoothSky()));
}

TEST(Seams, AnyJumbleIsJoined) {
  std::minstd_rand random(5);
  for (int round = 0; round < 20; ++round) {
    Faces faces = smoothSky();
    std::ranges::shuffle(faces, random);
    for (Image& face : faces) {
      for (auto turns = random() % 4; turns > 0; --turns) face = turnedClockwise(face);
      for (int y = random() % 2 == 0 ? 0 : kSide; y < kSide; ++y) std::reverse(&face.at(0, y), &face.at(0, y) + kSide);
    }
    joinFaces(faces);
    EXPECT_EQ(countSeams(faces), 0) << round;
  }
}

TEST(Seams, ABlankFloorStopsNothingAndUnrelatedFacesStayPut) {
  Faces faces = smoothSky();
  faces[Bottom] = Image(Size(kSide));
  faces[Top] = turnedClockwise(faces[Top]);
  EXPECT_THAT(joinFaces(faces),
              testing::EndsWith("the top is turned 270 degrees clockwise; 4 of the 12 edges still do not join"));
  for (int i = 0; i < 6; ++i) faces[i] = Image(Size(kSide), Pixel(50 * i, 0, 0, 255));
  const Faces before = faces;
  EXPECT_THAT(joinFaces(faces), HasSubstr("do not join at 12"));
  EXPECT_TRUE(areEqual(faces, before));
}

class OneImage : public testing::Test {
 protected:
  Faces load(Size cells, const Faces& faces, const std::array<Size, 6>& places) {
    Image image(cells * kSide);
    for (std::size_t face = 0; face < faces.size(); ++face) {
      const Size corner = places[face] * kSide;
      for (int y = 0; y < kSide; ++y) std::copy_n(&faces[face].at(0, y), kSide, &image.at(corner.x, corner.y + y));
    }
    saveImage(folder / "sky.png", image);
    return loadSky(findSky(folder / "sky.png"), kSide, warnings);
  }

  ScratchFolder folder;
  Warnings warnings;
};

TEST_F(OneImage, ACrossOrAStripIsCutIntoFaces) {
  const Faces sky = smoothSky();
  EXPECT_TRUE(areEqual(load({4, 3}, sky, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}}), sky));
  EXPECT_TRUE(areEqual(load({6, 1}, sky, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}}), sky));
  EXPECT_TRUE(areEqual(load({1, 6}, sky, {{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}}), sky));
  Faces unfolded = sky;
  unfolded[Back] = turnedClockwise(turnedClockwise(sky[Back]));
  EXPECT_TRUE(areEqual(load({3, 4}, unfolded, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {1, 3}}}), sky));
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(countSeams(load({4, 3}, sky, {{{3, 1}, {1, 1}, {2, 0}, {2, 2}, {2, 1}, {0, 1}}})), 0)
      << "arms in the third column";
}

TEST_F(OneImage, ASquareIsEveryFace) {
  const Faces sky = smoothSky();
  for (const Image& face : load({1, 1}, sky, {})) EXPECT_EQ(face.pixels, sky[Back].pixels);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("do not join")));
}

}  // namespace
}  // namespace orrery
