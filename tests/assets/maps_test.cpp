#include "assets/image/maps.hpp"

#include "assets/support.hpp"

namespace orrery {
namespace {

using testing::ElementsAre;

const Pixel kRed(255, 0, 0, 255);
const Pixel kBlue(0, 0, 255, 255);

/// `paint` takes a place from 0 to 1 each way.
template <class Paint>
Image painted(Size size, const Paint& paint) {
  Image image(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) image.at(x, y) = paint((glm::vec2(x, y) + 0.5F) / glm::vec2(size));
  }
  return image;
}

TEST(Maps, TellsNormalsFromHeightsAndColors) {
  const auto plain = [](int red, int green, int blue) {
    return contentOf(Image({2, 2}, Pixel(red, green, blue, 255)));
  };
  EXPECT_EQ(plain(128, 128, 255), MapContent::Normals);
  EXPECT_EQ(plain(238, 128, 191), MapContent::Normals);
  EXPECT_EQ(plain(128, 128, 0), MapContent::Normals);
  EXPECT_EQ(plain(201, 203, 201), MapContent::Gray) << "though it is of unit length";
  EXPECT_EQ(plain(10, 30, 120), MapContent::Colors) << "an ocean";
  EXPECT_EQ(plain(140, 90, 40), MapContent::Colors);
}

TEST(Maps, AHillsNormalsLeanAwayFromItsTop) {
  const NarrowImage hill = brightnessOf(painted({400, 200}, [](glm::vec2 at) {
    return Pixel(255 * std::max(0.0F, 1 - glm::length((at - 0.5F) * glm::vec2(10, 5))));
  }));
  const NarrowImage normals = normalsFromHeights(hill, Tiling::Globe);
  const auto lean = [&](int x, int y) {
    return glm::vec2(normals.bytes[2 * (400 * y + x)], normals.bytes[2 * (400 * y + x) + 1]) / 127.5F - 1.0F;
  };
  // A slope of 0.5, leveled off to 0.375.
  EXPECT_LT(glm::distance(lean(220, 100), glm::vec2(0.35, 0)), 0.04);
  EXPECT_LT(glm::distance(lean(200, 80), glm::vec2(0, 0.35)), 0.04);
  EXPECT_LT(glm::length(lean(0, 0)), 0.01);
}

TEST(Maps, CloudCoverIsInBrightnessOrAlpha) {
  const auto cover = [](Pixel one, Pixel other) {
    Image clouds({2, 1}, one);
    clouds.at(1, 0) = other;
    mergeCover(clouds);
    return std::vector<int>{clouds.at(0, 0).r, clouds.at(1, 0).r};
  };
  EXPECT_THAT(cover({255, 255, 255, 0}, {255, 255, 255, 200}), ElementsAre(0, 200));
  EXPECT_THAT(cover({0, 0, 0, 0}, {0, 0, 0, 200}), ElementsAre(0, 200));
  EXPECT_THAT(cover({30, 30, 30, 255}, {90, 90, 90, 255}), ElementsAre(30, 90));
}

TEST(Maps, RingsRunOutwardWhicheverWayTheirPictureLies) {
  const auto band = [](float along) { return along < 0.5F ? kRed : kBlue; };
  const auto fromAbove = [&](Pixel background) {
    return painted({128, 128}, [&](glm::vec2 at) {
      const float along = (glm::length(at - 0.5F) - 0.2F) / 0.25F;
      return along < 0 || along > 1 ? background : band(along);
    });
  };
  const auto lying = [&](glm::vec2 at) { return band(at.x); };
  const auto standing = [&](glm::vec2 at) { return band(at.y); };
  int number = 0;
  for (const Image& image :
       {painted({64, 4}, lying), painted({4, 64}, standing), painted({64, 64}, lying), painted({64, 64}, standing),
        fromAbove(Pixel(0)), fromAbove({0, 0, 0, 255}), fromAbove(Pixel(255))}) {
    const Image profile = ringProfile(image);
    ASSERT_EQ(profile.size.y, 1);
    for (const float along : {0.08F, 0.42F, 0.58F, 0.92F}) {
      EXPECT_EQ(profile.at(static_cast<int>(along * profile.size.x), 0), band(along)) << number << ", " << along;
    }
    ++number;
  }
}

}  // namespace
}  // namespace orrery
