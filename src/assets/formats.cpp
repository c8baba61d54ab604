#include "assets/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "assets/error.hpp"
#include "assets/file_finder.hpp"
#include "assets/text.hpp"

namespace orrery {
namespace {

using namespace std::string_view_literals;
using enum FileKind;

constexpr std::string_view kConvertImage = "convert it to PNG or JPEG";
constexpr std::string_view kExportModel = "export it as GLB or OBJ";
constexpr std::string_view kUnpack = "unpack it, and name a file from inside";
constexpr std::string_view kDownloadAgain = "it stands in for the real file, so download that";

struct KnownFormat {
  FileFormat format;
  /// With spaces between them.
  std::string_view extensions;
  /// What every such file holds at `offset`.
  std::string_view signature;
  std::size_t offset = 0;
};

constexpr auto kFormats = std::to_array<KnownFormat>({
    {{Scene, "TOML"}, ".toml"},

    {{Image, "PNG"}, ".png", "\x89PNG"},
    {{Image, "JPEG"}, ".jpg .jpeg .jfif", "\xFF\xD8\xFF"},
    {{Image, "TIFF"}, ".tif .tiff", "II*\0"sv},
    {{Image, "TIFF"}, "", "MM\0*"sv},
    {{Image, "TIFF"}, "", "II+\0"sv},
    {{Image, "WebP"}, ".webp", "WEBPVP8", 8},
    {{Image, "GIF"}, ".gif", "GIF8"},
    {{Image, "TGA"}, ".tga"},
    {{Image, "BMP"}, ".bmp"},
    {{Image, "HDR"}, ".hdr", "#?RADIANCE"},
    {{Image, "PSD"}, ".psd", "8BPS"},
    {{Image, "PPM"}, ".ppm .pgm"},
    {{Image, "DDS", kConvertImage}, ".dds", "DDS |"},
    {{Image, "KTX", kConvertImage}, ".ktx .ktx2", "\xABKTX"},
    {{Image, "AVIF", kConvertImage}, ".avif", "ftypavif", 4},
    {{Image, "HEIC", kConvertImage}, ".heic .heif", "ftypheic", 4},
    {{Image, "JPEG XL", kConvertImage}, ".jxl"},
    {{Image, "JPEG 2000", kConvertImage}, ".jp2"},
    {{Image, "SVG", kConvertImage}, ".svg"},
    {{Image, "GIMP", kConvertImage}, ".xcf", "gimp xcf"},
    {{Image, "OpenEXR", "convert it to Radiance HDR or PNG"}, ".exr", "v/1\x01"},

    {{Model, "OBJ"}, ".obj"},
    {{Model, "glTF"}, ".gltf"},
    {{Model, "GLB"}, ".glb", "glTF"},
    {{Model, "FBX"}, ".fbx", "Kaydara FBX"},
    {{Model, "DAE"}, ".dae"},
    {{Model, "3DS"}, ".3ds"},
    {{Model, "STL"}, ".stl"},
    {{Model, "PLY"}, ".ply"},
    {{Model, "Blender", kExportModel}, ".blend", "BLENDER"},
    {{Model, "3ds Max", kExportModel}, ".max"},
    {{Model, "Maya", kExportModel}, ".ma .mb"},
    {{Model, "Cinema 4D", kExportModel}, ".c4d"},
    {{Model, "SketchUp", kExportModel}, ".skp"},
    {{Model, "LightWave", kExportModel}, ".lwo"},
    {{Model, "DirectX", kExportModel}, ".x"},
    {{Model, "USD", kExportModel}, ".usd .usda .usdc .usdz"},
    {{Model, "Alembic", kExportModel}, ".abc"},
    {{Model, "3MF", kExportModel}, ".3mf"},
    {{Model, "STEP", kExportModel}, ".step .stp"},
    {{Model, "VRML or X3D", kExportModel}, ".wrl .x3d"},

    {{Other, "MTL", "it holds only materials, so name the OBJ file beside it"}, ".mtl"},
    {{Other, "raw data", "if it came with a .gltf file, name that"}, ".bin .raw"},
    {{Other, "ZIP", kUnpack}, ".zip"},
    {{Other, "RAR", kUnpack}, ".rar", "Rar!"},
    {{Other, "7-Zip", kUnpack}, ".7z", "7z\xBC\xAF"},
    {{Other, "gzip", kUnpack}, ".gz .tgz"},
    {{Other, "Git LFS pointer", kDownloadAgain}, "", "version https://git-lfs"},
    {{Other, "HTML", kDownloadAgain}, ".html", "<!DOCTYPE html"},
    {{Other, "HTML", kDownloadAgain}, "", "<!doctype html"},
});

std::string_view nounFor(FileKind kind) { return kind == Scene ? "a scene" : kind == Model ? "a model" : "an image"; }

std::string firstBytesOf(const Path& path) {
  std::error_code ignored;
  // Opening a pipe would wait for a writer.
  if (!is_regular_file(path, ignored)) return {};
  std::array<char, kSignatureBytes> start{};
  std::ifstream file(path, std::ios::binary);
  file.read(start.data(), start.size());
  return {start.data(), static_cast<std::size_t>(file.gcount())};
}

}  // namespace

FileFormat formatOf(std::string_view firstBytes, std::string_view extension) {
  for (const KnownFormat& known : kFormats) {
    if (known.signature.empty() || firstBytes.size() < known.offset) continue;
    if (firstBytes.substr(known.offset).starts_with(known.signature)) return known.format;
  }
  for (const KnownFormat& known : kFormats) {
    for (std::string_view left = known.extensions; !left.empty();) {
      if (takeWord(left) == extension) return known.format;
    }
  }
  return {};
}

FileFormat formatOf(const Path& path) { return formatOf(firstBytesOf(path), extensionOf(path)); }

void checkFormat(const Path& path, const FileFormat& format, FileKind wanted) {
  if (format.kind != Other && format.kind != wanted) {
    throw Error(fmt::format("{}: this is {} ({}), but {} is needed", toText(path), nounFor(format.kind), format.name,
                            nounFor(wanted)));
  }
  if (!format.advice.empty()) {
    throw Error(fmt::format("{}: {} files cannot be read; {}", toText(path), format.name, format.advice));
  }
}

void checkIsScene(const Path& path) {
  checkFormat(path, formatOf(path), Scene);
  if (kindOf(path) == Scene || std::ranges::count(firstBytesOf(path), '\0') == 0) return;
  throw Error(fmt::format("{}: the file's format is not known; if it is an image, {}, and if it is a model, {}",
                          toText(path), kConvertImage, kExportModel));
}

std::vector<Path> filesOfKind(const Path& folder, FileKind kind) {
  std::vector<Path> files = listFolder(folder);
  std::erase_if(files, [&](const Path& path) {
    const FileFormat format = formatOf("", extensionOf(path));
    // macOS leaves a hidden "._right.png" beside each file on a foreign disk.
    return toText(path.filename()).starts_with('.') || format.kind != kind || !format.advice.empty();
  });
  return files;
}

}  // namespace orrery
