#include "render/texture_library.hpp"

#include <algorithm>
#include <set>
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

Color meanOf(const std::vector<Image>& mipmaps) {
  const Color texel = Color(mipmaps.back().at(0, 0)) / 255.0F;
  return mipmaps.back().gain * Color(linearFromSrgb(texel.r), linearFromSrgb(texel.g), linearFromSrgb(texel.b));
}

}  // namespace

bool TextureLibrary::Request::operator<(const Request& other) const {
  return std::tie(path.native(), encoding, wrap, channels, opacity.native()) <
         std::tie(other.path.native(), other.encoding, other.wrap, other.channels, other.opacity.native());
}

gl::Wrap TextureLibrary::modelWrap(const Material& material) {
  return material.clampMaps ? gl::Wrap::Clamp : gl::Wrap::Repeat;
}

std::array<TextureLibrary::Request, 4> TextureLibrary::requestsFor(const Material& material, gl::Wrap wrap) {
  return {{{material.texture, Encoding::Srgb, wrap, gl::Channels::Four, material.opacityMap},
           {material.normalMap, Encoding::Linear, wrap, gl::Channels::Two},
           {material.specularMap, Encoding::Linear, wrap},
           {material.emissiveMap, Encoding::Srgb, wrap}}};
}

TextureLibrary::Request TextureLibrary::requestFor(const Clouds& clouds) {
  return {clouds.texture, Encoding::Linear, gl::Wrap::Globe, gl::Channels::One};
}

std::vector<TextureLibrary::Request> TextureLibrary::requestsFor(const Scene& scene) {
  std::set<Request> requests;
  const auto addMaterial = [&](const Material& material, gl::Wrap wrap) {
    for (const Request& request : requestsFor(material, wrap)) requests.insert(request);
  };
  const auto addModel = [&](const Model& model, const Material& adjustment) {
    for (const Surface& surface : model.surfaces) {
      const Material material = surfaceMaterial(surface.material, adjustment);
      addMaterial(material, modelWrap(material));
    }
  };
  for (const Object& object : scene.objects) {
    if (object.model) addModel(*object.model, object.material);
    if (object.isSphere()) addMaterial(object.material, gl::Wrap::Globe);
    if (object.clouds) requests.insert(requestFor(*object.clouds));
  }
  for (const Belt& belt : scene.belts) {
    for (const auto& shape : belt.shapes) addModel(*shape, belt.material);
  }
  std::erase_if(requests, [](const Request& request) { return request.empty(); });

  // Largest first: the cores finish together, and the large decodes are over before the textures fill memory.
  std::multimap<int, Request, std::greater<>> bySize;
  for (const Request& request : requests) {
    const Size size = imageSize(request.path.empty() ? request.opacity : request.path);
    bySize.emplace(size.x * size.y, request);
  }
  std::vector<Request> ordered;
  for (const auto& [pixels, request] : bySize) ordered.push_back(request);
  return ordered;
}

Decode TextureLibrary::decodeSky(const SkyFiles& files, std::vector<FileStamp> sources) {
  return [this, files, sources = std::move(sources), largest = gl::largestTexture()]() -> Upload {
    std::array<Image, 6> images = loadSky(files, largest);
    const float gain = images.front().gain;
    std::array<std::vector<Image>, 6> faces;
    for (std::size_t i = 0; i < faces.size(); ++i)
      faces[i] = makeMipmaps(std::move(images[i]), Encoding::Srgb, largest);
    return [this, sources, gain, faces = std::move(faces)] {
      sky_ = std::make_shared<Map>(Map{.texture = gl::Texture::cube(faces), .gain = gain, .sources = sources});
    };
  };
}

Decode TextureLibrary::decodeMap(const Request& request, std::vector<FileStamp> sources) {
  return [this, request, sources = std::move(sources), largest = gl::largestTexture()]() -> Upload {
    Image image = loadColorMap({.texture = request.path, .opacityMap = request.opacity});
    return [this, request, sources, mipmaps = makeMipmaps(std::move(image), request.encoding, largest)] {
      maps_[request] = std::make_shared<Map>(
          Map{.texture = gl::Texture::fromMipmaps(mipmaps, request.encoding, request.wrap, request.channels),
              .gain = mipmaps.front().gain,
              .mean = meanOf(mipmaps),
              .sources = sources});
    };
  };
}

Decode TextureLibrary::decodeProfile(const Path& path) {
  return [this, path, largest = gl::largestTexture()]() -> Upload {
    return [this, path, mipmaps = makeMipmaps(loadProfile(path), Encoding::Srgb, largest)] {
      profiles_[path] = gl::Texture::strip(mipmaps);
    };
  };
}

TextureLibrary::TextureLibrary(const Scene& scene, const Progress& progress, const TextureLibrary* earlier) {
  std::vector<Decode> jobs;
  if (scene.skybox) {
    std::vector<FileStamp> sources = stampsOf(scene.skybox->paths);
    if (earlier && earlier->sky_ && earlier->sky_->sources == sources) {
      sky_ = earlier->sky_;
    } else {
      jobs.push_back(decodeSky(*scene.skybox, std::move(sources)));
    }
  }
  for (const Request& request : requestsFor(scene)) {
    std::vector<FileStamp> sources = stampsOf({request.path, request.opacity});
    if (earlier && earlier->maps_.contains(request) && earlier->maps_.at(request)->sources == sources) {
      maps_[request] = earlier->maps_.at(request);
    } else {
      jobs.push_back(decodeMap(request, std::move(sources)));
    }
  }
  for (const Object& object : scene.objects) {
    if (object.rings && profiles_.try_emplace(object.rings->texture).second)
      jobs.push_back(decodeProfile(object.rings->texture));
  }
  runInParallel(jobs, progress);
}

MaterialMaps TextureLibrary::modelMaps(const Material& material) const {
  MaterialMaps maps = mapsOf(material, modelWrap(material));
  maps.dataFilter = gl::Filter::Cheap;  // A step between two mipmaps shows in paint, but hardly in these.
  return maps;
}

MaterialMaps TextureLibrary::mapsOf(const Material& material, gl::Wrap wrap) const {
  const auto requests = requestsFor(material, wrap);
  const auto find = [&](const Request& request) { return request.empty() ? nullptr : maps_.at(request).get(); };
  return {find(requests[0]), find(requests[1]), find(requests[2]), find(requests[3])};
}

}  // namespace orrery
