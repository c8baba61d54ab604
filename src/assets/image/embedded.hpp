#pragma once

#include <memory>
#include <string>

#include "assets/file.hpp"

// An image inside a model's file gets a path with no file behind it, so that materials and caches treat it like any
// other. The path holds a hash of the bytes, and so changes whenever the image does.

namespace orrery {

struct EmbeddedImage {
  Path path;
  /// The path can be read for as long as these are kept.
  std::shared_ptr<const std::string> bytes;
};

/// `bytes` are those of an image file.
EmbeddedImage embedImage(const Path& model, std::string bytes);

/// Null for any other path.
std::shared_ptr<const std::string> embeddedBytes(const Path& path);

}  // namespace orrery
