#pragma once

#include <map>
#include <optional>
#include <string>

#include "assets/error.hpp"
#include "assets/file_finder.hpp"
#include "assets/image/maps.hpp"
#include "assets/model/material.hpp"

namespace orrery {

/// Finds the images that one model's materials name, and looks into those whose use the file leaves in doubt. An image
/// that cannot be used gives one warning and is left out.
class MapFinder {
 public:
  MapFinder(Path model, Warnings& warnings) : model_(std::move(model)), warnings_(warnings) {}

  /// Empty if there is no name or no usable image.
  Path find(const Path& namedBy, const std::string& name);

  /// Exporters file normal maps, height maps and even the only color picture under "bump".
  void useAsBump(const Path& map, Material& material);

  /// With no such map, the texture's own alpha counts if it plainly cuts out a shape: many hold a gloss mask or junk.
  void useAsOpacity(const Path& map, Material& material);

 private:
  struct Look {
    MapContent content;
    bool isCutout;
  };

  std::optional<Path> search(const Path& namedBy, const std::string& name);
  std::optional<Look> lookInto(const Path& map);
  void leaveOut(const Path& namedBy, std::string_view cause);

  Path model_;
  Warnings& warnings_;
  FileFinder finder_;
  std::map<std::pair<Path, std::string>, Path> found_;
  std::map<Path, std::optional<Look>> looks_;
};

}  // namespace orrery
