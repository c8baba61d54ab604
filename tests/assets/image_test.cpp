#include "assets/image/image.hpp"

#include <array>

#include "assets/image/mipmaps.hpp"
#include "assets/image_files.hpp"
#include "assets/sky/skybox.hpp"
#include "assets/support.hpp"

namespace orrery {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const Pixel kRed(255, 0, 0, 255);
const Pixel kBlue(0, 0, 255, 255);
const Pixel kWhite(255);
/// Half of white's light: 255 * (1.055 * 0.5^(1/2.4) - 0.055) = 187.5.
constexpr int kHalfLight = 188;

class Images : public testing::Test {
 protected:
  Image load(const std::string& file) const { return loadImage(folder.write("image", file)); }
  std::string fault(const std::string& file) const {
    return errorFrom([&] { load(file); });
  }

  ScratchFolder folder;
  Warnings warnings;
};

TEST_F(Images, ReadsEveryKindOfPng) {
  using enum PngColor;
  const auto pixels = [&](int bits, PngColor color, const std::string& row, const std::string& chunks = "") {
    return load(pngFile(1, 1, bits, color, row, chunks)).pixels;
  };
  EXPECT_THAT(pixels(1, Gray, bytes({0x80})), ElementsAre(kWhite));
  EXPECT_THAT(pixels(8, Gray, bytes({70})), ElementsAre(Pixel(70, 70, 70, 255)));
  EXPECT_THAT(pixels(8, GrayAlpha, bytes({70, 9})), ElementsAre(Pixel(70, 70, 70, 9)));
  EXPECT_THAT(pixels(8, Rgba, bytes({1, 2, 3, 4})), ElementsAre(Pixel(1, 2, 3, 4)));
  EXPECT_THAT(pixels(16, Rgb, bytes({10, 10, 20, 20, 30, 30})), ElementsAre(Pixel(10, 20, 30, 255)));
  const std::string palette = pngChunk("PLTE", bytes({0, 0, 0, 5, 6, 7})) + pngChunk("tRNS", bytes({255, 8}));
  EXPECT_THAT(pixels(8, Palette, bytes({1}), palette), ElementsAre(Pixel(5, 6, 7, 8)));
}

TEST_F(Images, AnOddWidthIsNotSkewed) {
  const Image image = load(pngFile(3, 2, 8, PngColor::Rgb, bytes({255, 0, 0, 0, 0, 255, 255, 255, 255})));
  EXPECT_THAT(image.pixels, ElementsAre(kRed, kBlue, kWhite, kRed, kBlue, kWhite));
  EXPECT_EQ(imageSize(folder / "image"), Size(3, 2));
}

TEST_F(Images, TheTopRowComesFirstInTgaAndBmp) {
  EXPECT_THAT(load(tgaFile(1, 2, false, bytes({255, 0, 0, 0, 0, 255}))).pixels, ElementsAre(kRed, kBlue));
  EXPECT_THAT(load(tgaFile(1, 3, true, bytes({0x81, 255, 0, 0, 0, 0, 0, 255}))).pixels,
              ElementsAre(kRed, kBlue, kBlue));
  EXPECT_THAT(load(bmpFile(1, 2, bytes({255, 0, 0, 0, 0, 0, 255, 0}))).pixels, ElementsAre(kRed, kBlue));
  EXPECT_THAT(load(bmpFile(1, -2, bytes({255, 0, 0, 0, 0, 0, 255, 0}))).pixels, ElementsAre(kBlue, kRed));
  EXPECT_EQ(imageSize(folder / "image"), Size(1, 2));
}

TEST_F(Images, HdrKeepsLightAboveWhite) {
  const Image image = load(hdrFile(1, 1, bytes({128, 64, 0, 131})));
  EXPECT_FLOAT_EQ(image.gain, 4);
  EXPECT_THAT(image.pixels, ElementsAre(Pixel(255, kHalfLight, 0, 255)));
}

TEST_F(Images, SavesWhatTheExtensionSays) {
  Image image({17, 9}, {200, 100, 50, 255});
  saveImage(folder / "Größe.JPEG", image);
  EXPECT_TRUE(readFile(folder / "Größe.JPEG").starts_with("\xFF\xD8"));
  EXPECT_LT(glm::distance(glm::vec4(loadImage(folder / "Größe.JPEG").at(16, 8)), glm::vec4(200, 100, 50, 255)), 4);
  image.at(3, 2) = {1, 2, 3, 4};
  saveImage(folder / "x.png", image);
  EXPECT_EQ(loadImage(folder / "x.png").pixels, image.pixels);
}

TEST_F(Images, APngKeepsEveryByteAndShrinksWhatIsPlain) {
  Image noise({301, 200});
  std::minstd_rand random(1);
  for (Pixel& pixel : noise.pixels) pixel = Pixel(random() >> 8, random() >> 8, random() >> 8, random() >> 8);
  EXPECT_EQ(load(encodeImage("x.png", noise)).pixels, noise.pixels);
  EXPECT_LT(encodeImage("x.png", Image(noise.size)).size(), noise.pixels.size() * sizeof(Pixel) / 50);
  EXPECT_THAT(errorFrom([] { encodeImage("x.png", Image()); }), HasSubstr("x.png: the image cannot be encoded"));
}

TEST_F(Images, RefusesAFileThatIsCutShort) {
  Image noise({64, 64});
  std::minstd_rand random(1);
  for (Pixel& pixel : noise.pixels) pixel.g = static_cast<std::uint8_t>(random() >> 8);
  const std::string gray(3 * 100 * 4, '\x40');
  const std::string runLengthRow = bytes({2, 2, 0, 16, 0x90, 128, 0x90, 128, 0x90, 128, 0x90, 128});
  for (const std::string& file :
       {encodeImage("x.jpg", noise), encodeImage("x.png", noise), tgaFile(100, 4, false, gray), bmpFile(100, 4, gray),
        hdrFile(16, 40, repeated(runLengthRow, 40))}) {
    EXPECT_EQ(fault(file), "no error");
    EXPECT_THAT(fault(file.substr(0, file.size() * 2 / 3)), HasSubstr("cut short"));
    EXPECT_THAT(fault(file.substr(0, file.size() - 30)), HasSubstr("cut short"));
  }
}

TEST_F(Images, RefusesOtherFilesAndHugeOnes) {
  EXPECT_THAT(fault(""), HasSubstr("image: not a PNG"));
  EXPECT_THAT(fault("<html>Not found</html>"), HasSubstr("image: not a PNG"));
  EXPECT_THAT(fault(pngFile(20000, 20000, 8, PngColor::Gray, "")), AllOf(HasSubstr("20000x20000"), HasSubstr("limit")));
  EXPECT_THAT(fault(pngFile(70000, 1, 8, PngColor::Gray, "")), AllOf(HasSubstr("70000x1"), HasSubstr("limit")));
  EXPECT_THAT(fault(pngFile(60000, 60000, 8, PngColor::Rgb, "")), HasSubstr("limit"));
  EXPECT_EQ(imageSize(folder.write("16k", pngFile(16384, 16384, 8, PngColor::Rgb, ""))), Size(16384));
}

std::vector<Size> sizesOf(const std::vector<Image>& levels) {
  std::vector<Size> sizes(levels.size());
  std::ranges::transform(levels, sizes.begin(), &Image::size);
  return sizes;
}

TEST(Mipmaps, HaveOpenGlsSizesAndFitTheDriver) {
  EXPECT_THAT(sizesOf(makeMipmaps(Image({11, 4}), Encoding::Srgb, 11)),
              ElementsAre(Size(11, 4), Size(5, 2), Size(2, 1), Size(1, 1)));
  EXPECT_THAT(sizesOf(makeMipmaps(Image({11, 4}), Encoding::Srgb, 4)), ElementsAre(Size(2, 1), Size(1, 1)));
}

TEST(Mipmaps, AverageLightForColorsAndNumbersOtherwise) {
  Image checks({2, 2}, {0, 0, 40, 0});
  checks.at(0, 0) = checks.at(1, 1) = {255, 0, 40, 100};
  checks.gain = 3;
  EXPECT_EQ(makeMipmaps(checks, Encoding::Srgb, 2)[1].at(0, 0), Pixel(kHalfLight, 0, 40, 50));
  EXPECT_EQ(makeMipmaps(checks, Encoding::Linear, 2)[1].at(0, 0), Pixel(128, 0, 40, 50));
  EXPECT_EQ(makeMipmaps(checks, Encoding::Srgb, 2)[1].gain, 3);
}

TEST(Mipmaps, AnOddSideLosesNoPixel) {
  Image row({5, 1}, Pixel(0));
  row.at(2, 0).r = 100;
  row.at(4, 0).g = 100;
  // Each half covers two and a half pixels.
  EXPECT_THAT(makeMipmaps(row, Encoding::Linear, 5)[1].pixels, ElementsAre(Pixel(20, 0, 0, 0), Pixel(20, 40, 0, 0)));
}

TEST(Mipmaps, KeepEveryPlainColor) {
  for (int value = 0; value < 256; ++value) {
    const Pixel color(static_cast<std::uint8_t>(value));
    EXPECT_EQ(makeMipmaps(Image({6, 6}, color), Encoding::Srgb, 6).back().at(0, 0), color) << value;
  }
}

using Sky = Images;
using Names = std::array<const char*, 6>;

TEST_F(Sky, FindsFacesUnderTheUsualNames) {
  int number = 0;
  for (const Names& names :
       {Names{"right.png", "left.png", "top.png", "bottom.png", "front.png", "back.png"},
        Names{"PosX.PNG", "NegX.PNG", "PosY.PNG", "NegY.PNG", "PosZ.PNG", "NegZ.PNG"},
        Names{"px.png", "nx.png", "py.png", "ny.png", "pz.png", "nz.png"},
        Names{"a_Right1.png", "a_Left2.png", "a_Up3.png", "a_Down4.png", "a_Front5.png", "a_Back6.png"}}) {
    const std::string sky = std::to_string(++number) + "/";
    for (int i = 0; i < 6; ++i) folder.write(sky + names[i], plainPng(i, 0, 0));
    folder.write(sky + "copyright.png", plainPng(99, 0, 0));
    const auto faces = loadSky(findSky(folder / sky), 64, warnings);
    for (int i = 0; i < 6; ++i) EXPECT_EQ(faces[i].at(0, 0).r, i) << names[i];
  }
}

TEST_F(Sky, NamesWhatIsWrong) {
  for (const char* name : {"px.png", "nx.png", "py.png", "ny.png", "pz.png"}) folder.write(name, plainPng(0, 0, 0));
  EXPECT_THAT(errorFrom([&] { findSky(folder.path()); }), testing::EndsWith("no image named 'nz'"));
  saveImage(folder / "nz.png", Image({40, 30}));
  EXPECT_THAT(errorFrom([&] { findSky(folder.path()); }), AllOf(HasSubstr("nz.png"), HasSubstr("square")));
  EXPECT_THAT(errorFrom([&] { findSky(folder / "nz.png"); }), HasSubstr("twice as wide"));
}

TEST_F(Sky, FacesShareOneSizeAndOneGain) {
  for (const char* name : {"px.png", "nx.png", "py.png", "ny.png", "pz.png"})
    saveImage(folder / name, Image(Size(8), kWhite));
  folder.write("nz.hdr", hdrFile(1, 1, bytes({128, 128, 128, 130})));
  const auto faces = loadSky(findSky(folder.path()), 4, warnings);
  for (const Image& face : faces) {
    EXPECT_EQ(face.size, Size(4));
    EXPECT_EQ(face.gain, 2);
  }
  EXPECT_EQ(faces[0].at(3, 3).r, kHalfLight);
  EXPECT_EQ(faces[5].at(3, 3).r, 255);
}

TEST_F(Sky, APanoramaFacesMinusZAndIsNotMirrored) {
  // Red counts 256ths of a turn from the left edge, and green 128ths of a half turn from the top.
  Image panorama({256, 128});
  for (int y = 0; y < 128; ++y) {
    for (int x = 0; x < 256; ++x) panorama.at(x, y) = Pixel(x, y, 0, 255);
  }
  saveImage(folder / "sky.png", panorama);
  const auto faces = loadSky(findSky(folder / "sky.png"), 64, warnings);
  enum Face { Right, Left, Top, Bottom, Front, Back };
  const auto expectAt = [&](Face face, Size pixel, int across, int down) {
    EXPECT_NEAR(faces[face].at(pixel.x, pixel.y).r, across, 1.5) << face;
    EXPECT_NEAR(faces[face].at(pixel.x, pixel.y).g, down, 1.5) << face;
  };
  expectAt(Front, {32, 32}, 128, 64);
  expectAt(Front, {63, 32}, 160, 64);
  expectAt(Front, {32, 0}, 128, 32);
  expectAt(Right, {0, 32}, 160, 64);
  expectAt(Left, {63, 32}, 96, 64);
  expectAt(Back, {0, 32}, 224, 64);
  expectAt(Top, {32, 63}, 128, 32);
  expectAt(Top, {63, 32}, 191, 32);
  expectAt(Bottom, {32, 0}, 128, 96);
  expectAt(Bottom, {63, 32}, 192, 96);
}

}  // namespace
}  // namespace orrery
