#pragma once

#include <memory>
#include <vector>

#include "gl/framebuffer.hpp"

namespace orrery::gl {

/// A framebuffer on loan from a pool. It goes back when the last copy of the pointer is dropped.
using RenderTarget = std::shared_ptr<const Framebuffer>;

/// Lends out framebuffers, so that no pass needs to keep, resize or free its own.
class TargetPool {
 public:
  /// It holds whatever its last user left in it. Throws Error.
  RenderTarget acquire(const FramebufferSpec& spec);
  /// Frees those that nobody holds and that were not asked for since the last call.
  void endFrame();

 private:
  struct Entry {
    RenderTarget target;
    bool used = true;

    bool free() const { return target.use_count() == 1; }
  };

  std::vector<Entry> entries_;
};

}  // namespace orrery::gl
