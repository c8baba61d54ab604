#pragma once

namespace orrery::gl {

/// Every way in which Orrery treats one driver unlike the rest.
///
/// Each is on only where it was measured to help, which so far is llvmpipe, Mesa's software rasterizer.
/// docs/performance.md has the figures.
struct Workarounds {
  /// llvmpipe loads each float of a uniform anew for every pixel, but a flat varying once for eight pixels. So the
  /// vertex shader hands the fragment shader's uniforms on. See uniform_relay.hpp.
  bool relayUniforms = false;

  /// It fetches what a loop reads once for every pixel too, and runs a loop's body even for a count of zero. So a
  /// surface with few lights gets a program whose loops have a fixed length. See lighting/lighting.hpp.
  bool unrollLights = false;

  /// It transforms vertices on the calling thread and fills pixels on others, which start only at a flush. So a large
  /// batch of asteroids is flushed at once, at low quality. On a tiled GPU a flush would split the pass.
  bool flushLargeBatches = false;

  /// Until it has seen the shadow maps finished, each read of them waits for all that was drawn since. So the shadow
  /// pass ends with glFinish, at low quality.
  bool finishShadowMaps = false;

  /// Its anisotropic filter is very slow, and in Mesa 22 crashes on a program with several maps. So the shader takes
  /// the samples itself, as it does where the extension is missing. See shaders/lighting/anisotropy.glsl.
  bool avoidAnisotropy = false;

  /// It makes a program's machine code at the first draw, which takes up to half a second, and keeps that on disk.
  /// So `orrery warm-up` does those draws once, rather than every start.
  ///
  /// The code differs with the state, and Mesa 22 files a program's first such variant under another name than it would
  /// a later one. So a program is kept apart for each number of samples, which leaves a costly surface one variant,
  /// and the warm-up draws each cheap pass both as a first variant and as a later one.
  bool warmUpAhead = false;
};

/// Those of the current context's driver.
const Workarounds& workarounds();

}  // namespace orrery::gl
