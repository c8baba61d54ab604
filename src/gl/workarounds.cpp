#include "gl/workarounds.hpp"

#include "gl/context.hpp"

namespace orrery::gl {

const Workarounds& workarounds() {
  static const Workarounds chosen = [] {
    const bool llvmpipe = deviceName().starts_with("llvmpipe");
    return Workarounds{.relayUniforms = llvmpipe,
                       .unrollLights = llvmpipe,
                       .flushLargeBatches = llvmpipe,
                       .finishShadowMaps = llvmpipe,
                       .avoidAnisotropy = llvmpipe,
                       .warmUpAhead = llvmpipe};
  }();
  return chosen;
}

}  // namespace orrery::gl
