#include "assets/image/embedded.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

namespace orrery {
namespace {

/// Models load on several threads at once.
struct Registry {
  std::mutex mutex;
  std::map<Path, std::weak_ptr<const std::string>> images;
};

Registry& registry() {
  static Registry one;
  return one;
}

}  // namespace

EmbeddedImage embedImage(const Path& model, std::string bytes) {
  const Path path = model / fmt::format("embedded-{:016x}", std::hash<std::string>()(bytes));
  auto& [mutex, images] = registry();
  const std::lock_guard lock(mutex);
  std::erase_if(images, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<const std::string> kept = images[path].lock();
  if (!kept) images[path] = kept = std::make_shared<const std::string>(std::move(bytes));
  return {path, kept};
}

std::shared_ptr<const std::string> embeddedBytes(const Path& path) {
  auto& [mutex, images] = registry();
  const std::lock_guard lock(mutex);
  const auto entry = images.find(path);
  return entry == images.end() ? nullptr : entry->second.lock();
}

}  // namespace orrery
