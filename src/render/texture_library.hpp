#pragma once

#include <map>
#include <memory>

#include "gl/texture.hpp"
#include "render/loading.hpp"
#include "scene/scene.hpp"

namespace orrery {

struct Map {
  gl::Texture texture;
  /// See Image::gain.
  float gain = 1;
  /// The mean of its colors, gain included.
  Color mean{1};
  /// Its files, as they were when it was read.
  std::vector<FileStamp> sources;
};

/// The maps of a material; null where it has none.
struct MaterialMaps {
  const Map* color = nullptr;
  const Map* normal = nullptr;
  const Map* specular = nullptr;
  const Map* emissive = nullptr;
  gl::Filter colorFilter = gl::Filter::Best;
  /// For normals and gloss.
  gl::Filter dataFilter = gl::Filter::Best;
};

/// Every image of a scene, each once.
class TextureLibrary {
 public:
  /// Decodes on every core, and uploads each image as it arrives. Throws Error.
  /// What `earlier` holds from files that have not changed since is shared with it.
  TextureLibrary(const Scene& scene, const Progress& progress, const TextureLibrary* earlier);

  MaterialMaps sphereMaps(const Material& material) const { return mapsOf(material, gl::Wrap::Globe); }
  MaterialMaps modelMaps(const Material& material) const;
  const gl::Texture& clouds(const Clouds& clouds) const { return maps_.at(requestFor(clouds))->texture; }
  const gl::Texture& profile(const Rings& rings) const { return profiles_.at(rings.texture); }
  /// Null in a scene with no skybox.
  const Map* sky() const { return sky_.get(); }

 private:
  struct Request {
    Path path;
    Encoding encoding = Encoding::Srgb;
    gl::Wrap wrap = gl::Wrap::Repeat;
    gl::Channels channels = gl::Channels::Four;
    /// Merged into the alpha channel.
    Path opacity;

    bool empty() const { return path.empty() && opacity.empty(); }
    bool operator<(const Request& other) const;
  };

  static gl::Wrap modelWrap(const Material& material);
  static std::array<Request, 4> requestsFor(const Material& material, gl::Wrap wrap);
  static Request requestFor(const Clouds& clouds);
  static std::vector<Request> requestsFor(const Scene& scene);
  Decode decodeSky(const SkyFiles& files, std::vector<FileStamp> sources);
  Decode decodeMap(const Request& request, std::vector<FileStamp> sources);
  Decode decodeProfile(const Path& path);
  MaterialMaps mapsOf(const Material& material, gl::Wrap wrap) const;

  std::map<Request, std::shared_ptr<const Map>> maps_;
  std::shared_ptr<const Map> sky_;
  std::map<Path, gl::Texture> profiles_;
};

}  // namespace orrery
