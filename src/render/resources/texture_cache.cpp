#include "render/resources/texture_cache.hpp"

#include <algorithm>
#include <tuple>

#include "gl/context.hpp"

namespace orrery {
namespace {

/// The middle row of a ring's image, or plain rings if there is none.
Image loadProfile(const Path& path) {
  if (path.empty()) return Image({1, 1}, {255, 255, 255, 160});
  const Image image = loadImage(path);
  Image row({image.size.x, 1});
  std::copy_n(&image.at(0, image.size.y / 2), image.size.x, row.pixels.begin());
  return row;
}

Image imageOf(const MapRequest& request) {
  if (request.kind == MapKind::RingProfile) return loadProfile(request.path);
  return loadColorMap({.texture = request.path, .opacityMap = request.opacity});
}

Encoding encodingOf(MapKind kind) {
  return kind == MapKind::Srgb || kind == MapKind::RingProfile ? Encoding::Srgb : Encoding::Linear;
}

gl::Texture textureOf(const MapRequest& request, const std::vector<Image>& mipmaps) {
  if (request.kind == MapKind::RingProfile) return gl::Texture::strip(mipmaps);
  const gl::Channels channels = request.kind == MapKind::Gray     ? gl::Channels::One
                                : request.kind == MapKind::Normal ? gl::Channels::Two
                                                                  : gl::Channels::Four;
  return gl::Texture::fromMipmaps(mipmaps, encodingOf(request.kind), request.wrap, channels);
}

Color meanOf(const std::vector<Image>& mipmaps) {
  const Color texel = Color(mipmaps.back().at(0, 0)) / 255.0F;
  return mipmaps.back().gain * Color(linearFromSrgb(texel.r), linearFromSrgb(texel.g), linearFromSrgb(texel.b));
}

std::vector<FileStamp> sourcesOf(const MapRequest& request) { return stampsOf({request.path, request.opacity}); }

}  // namespace

bool MapRequest::operator<(const MapRequest& other) const {
  return std::tie(kind, wrap, alphaCutoff, path.native(), opacity.native()) <
         std::tie(other.kind, other.wrap, other.alphaCutoff, other.path.native(), other.opacity.native());
}

const Map& TextureCache::map(const MapRequest& request) {
  if (const auto entry = maps_.find(request); entry != maps_.end()) return *entry->second;
  decode(request)()();
  return *maps_[request];
}

const Map& TextureCache::sky(const SkyFiles& files) {
  if (!sky_ || files.paths != skyFiles_.paths) decode(files)()();
  return *sky_;
}

Decode TextureCache::decode(const MapRequest& request) {
  return [this, request, sources = sourcesOf(request), largest = gl::largestTexture()]() -> Upload {
    return [this, request, sources, mipmaps = makeMipmaps(imageOf(request), encodingOf(request.kind), largest)] {
      maps_[request] = std::make_shared<Map>(Map{.texture = textureOf(request, mipmaps),
                                                 .gain = mipmaps.front().gain,
                                                 .mean = meanOf(mipmaps),
                                                 .sources = sources});
    };
  };
}

Decode TextureCache::decode(const SkyFiles& files) {
  return [this, files, sources = stampsOf(files.paths), largest = gl::largestTexture()]() -> Upload {
    Warnings warnings;
    std::array<Image, 6> images = loadSky(files, largest, warnings);
    const float gain = images.front().gain;
    std::array<std::vector<Image>, 6> faces;
    for (std::size_t i = 0; i < faces.size(); ++i)
      faces[i] = makeMipmaps(std::move(images[i]), Encoding::Srgb, largest);
    return [this, files, sources, gain, warnings, faces = std::move(faces)] {
      sky_ = std::make_shared<Map>(Map{.texture = gl::Texture::cube(faces), .gain = gain, .sources = sources});
      skyFiles_ = files;
      skyWarnings_ = warnings;
    };
  };
}

Warnings TextureCache::preload(const std::set<MapRequest>& requests, const std::optional<SkyFiles>& skyFiles,
                               const Progress& progress, const TextureCache* earlier) {
  std::vector<Decode> jobs;
  if (skyFiles && earlier && earlier->sky_ && earlier->sky_->sources == stampsOf(skyFiles->paths)) {
    sky_ = earlier->sky_;
    skyFiles_ = *skyFiles;
  } else if (skyFiles) {
    jobs.push_back(decode(*skyFiles));
  }

  // Largest first: the cores finish together, and the large decodes are over before the textures fill memory.
  std::multimap<int, const MapRequest*, std::greater<>> bySize;
  for (const MapRequest& request : requests) {
    if (earlier && earlier->maps_.contains(request) && earlier->maps_.at(request)->sources == sourcesOf(request)) {
      maps_[request] = earlier->maps_.at(request);
      continue;
    }
    const Size size = request.path.empty() ? Size(0) : imageSize(request.path);
    bySize.emplace(size.x * size.y, &request);
  }
  for (const auto& [pixels, request] : bySize) jobs.push_back(decode(*request));
  runInParallel(jobs, progress);
  return skyWarnings_;
}

}  // namespace orrery
