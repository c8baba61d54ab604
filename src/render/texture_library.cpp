#include "render/texture_library.hpp"

#include <algorithm>
#include <deque>
#include <future>
#include <set>
#include <thread>
#include <tuple>

#include "gl/context.hpp"

namespace orrery {
namespace {

/// The part of a job that needs the OpenGL context, and so the calling thread.
using Upload = std::function<void()>;
using Decode = std::function<Upload()>;

/// Keeps only a few jobs ahead of the uploads, so that decoded images do not pile up in memory.
void run(const std::vector<Decode>& jobs, const Progress& progress) {
  const std::size_t ahead = std::clamp(std::thread::hardware_concurrency(), 1U, 8U) + 1;
  std::deque<std::future<Upload>> running;
  for (std::size_t started = 0, done = 0; done < jobs.size();) {
    while (started < jobs.size() && running.size() < ahead) {
      running.push_back(std::async(std::launch::async, jobs[started++]));
    }
    running.front().get()();
    running.pop_front();
    ++done;
    if (progress) progress(static_cast<float>(done) / static_cast<float>(jobs.size()));
  }
}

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

TextureLibrary::TextureLibrary(const Scene& scene, const Progress& progress) {
  const int largest = gl::largestTexture();
  std::vector<Decode> jobs;
  if (scene.skybox) {
    jobs.emplace_back([&]() -> Upload {
      std::array<Image, 6> images = loadSky(*scene.skybox, largest);
      const float gain = images.front().gain;
      std::array<std::vector<Image>, 6> faces;
      for (std::size_t i = 0; i < faces.size(); ++i)
        faces[i] = makeMipmaps(std::move(images[i]), Encoding::Srgb, largest);
      return [this, gain, faces = std::move(faces)] { sky_ = Map{.texture = gl::Texture::cube(faces), .gain = gain}; };
    });
  }
  for (const Request& request : requestsFor(scene)) {
    jobs.emplace_back([this, request, largest]() -> Upload {
      Image image = loadColorMap({.texture = request.path, .opacityMap = request.opacity});
      return [this, request, mipmaps = makeMipmaps(std::move(image), request.encoding, largest)] {
        maps_[request] = {
            .texture = gl::Texture::fromMipmaps(mipmaps, request.encoding, request.wrap, request.channels),
            .gain = mipmaps.front().gain,
            .mean = meanOf(mipmaps)};
      };
    });
  }
  for (const Object& object : scene.objects) {
    if (!object.rings || !profiles_.try_emplace(object.rings->texture).second) continue;
    jobs.emplace_back([this, &path = object.rings->texture, largest]() -> Upload {
      return [this, &path, mipmaps = makeMipmaps(loadProfile(path), Encoding::Srgb, largest)] {
        profiles_[path] = gl::Texture::strip(mipmaps);
      };
    });
  }
  run(jobs, progress);
}

MaterialMaps TextureLibrary::modelMaps(const Material& material) const {
  MaterialMaps maps = mapsOf(material, modelWrap(material));
  maps.dataFilter = gl::Filter::Cheap;  // A step between two mipmaps shows in paint, but hardly in these.
  return maps;
}

MaterialMaps TextureLibrary::mapsOf(const Material& material, gl::Wrap wrap) const {
  const auto requests = requestsFor(material, wrap);
  const auto find = [&](const Request& request) { return request.empty() ? nullptr : &maps_.at(request); };
  return {find(requests[0]), find(requests[1]), find(requests[2]), find(requests[3])};
}

}  // namespace orrery
