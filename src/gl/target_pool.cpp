#include "gl/target_pool.hpp"

#include <algorithm>

namespace orrery::gl {

RenderTarget TargetPool::acquire(const FramebufferSpec& spec) {
  const auto entry =
      std::ranges::find_if(entries_, [&](const Entry& each) { return each.free() && each.target->spec() == spec; });
  if (entry == entries_.end()) return entries_.emplace_back(Entry{std::make_shared<const Framebuffer>(spec)}).target;
  entry->used = true;
  return entry->target;
}

void TargetPool::endFrame() {
  std::erase_if(entries_, [](const Entry& entry) { return entry.free() && !entry.used; });
  for (Entry& entry : entries_) entry.used = !entry.free();
}

}  // namespace orrery::gl
