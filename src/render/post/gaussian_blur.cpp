#include <algorithm>
#include <vector>

#include "render/post/effects.hpp"

namespace orrery {
namespace {

/// The taps on each side, and the largest variance that they hold: at full size, and on a smaller copy.
constexpr int kFullReach = 3;
constexpr double kFullVariance = 1.5;
constexpr int kSmallReach = 8;
constexpr double kSmallVariance = 7;

/// Weights from the middle outward. Blurring again and again with three taps tends to the Gaussian bell, and variances
/// add, so this gives exactly the variance asked for, however small. Sampling exp(-x * x / 2v) would not.
/// At 1.5 it gives the binomial (1 6 15 20 15 6 1) / 64.
std::vector<float> gaussianWeights(double variance, int reach) {
  const int steps = std::max(kFullReach, static_cast<int>(std::ceil(2 * variance)));
  const double side = variance / (2 * steps);
  std::vector<double> weights(std::max(steps, reach) + 2);
  weights[0] = 1;
  for (int step = 0; step < steps; ++step) {
    const std::vector<double> before = weights;
    for (int i = 0; i <= steps; ++i) {
      weights[i] = side * before[std::abs(i - 1)] + (1 - 2 * side) * before[i] + side * before[i + 1];
    }
  }
  // The last tap takes the tail, so that no light is lost.
  for (int i = reach + 1; i <= steps; ++i) weights[reach] += weights[i];
  std::vector<float> taps(reach + 1);
  std::transform(weights.begin(), weights.begin() + reach + 1, taps.begin(),
                 [](double w) { return static_cast<float>(w); });
  return taps;
}

/// The blur itself: one pass across, and one down.
gl::RenderTarget blurBothWays(Resources& resources, const gl::Framebuffer& image, double variance, int reach,
                              const MotionBlur& then) {
  const std::vector<float> weights = gaussianWeights(variance, reach);
  const auto along = [&](int axis, const gl::Framebuffer& source, const MotionBlur& motionBlur) {
    const ScreenPass pass(resources, "post/gaussian_blur.frag",
                          {{"REACH", reach}, {"VERTICAL", axis}, motionBlur.define()});
    pass.set("image", source.texture(), gl::Filter::Nearest)
        .set("texel", 1.0F / static_cast<float>(source.size()[axis]))
        .set("weights", weights);
    return motionBlur.finish(pass, source.size());
  };
  const gl::RenderTarget across = along(0, image, {});
  return along(1, *across, then);
}

gl::RenderTarget resample(Resources& resources, const gl::Framebuffer& image, Size size, float texelsPerPixel,
                          const MotionBlur& then) {
  const ScreenPass pass(resources, "post/resample.frag", {then.define()});
  return then.finish(pass.set("image", image.texture()).set("texelsPerPixel", texelsPerPixel), size);
}

/// A wide blur would need many taps, so it is a narrow one of a smaller copy, enlarged again.
gl::RenderTarget blurWidely(Resources& resources, gl::RenderTarget image, double variance, const MotionBlur& then) {
  const Size size = image->size();
  double scale = 1;
  double remaining = 0;
  do {
    image = resample(resources, *image, shrunk(image->size(), 2), 2, {});
    scale *= 2;
    // Shrinking and enlarging again blur by a quarter of a small texel squared.
    remaining = variance / (scale * scale) - 0.25;
  } while (remaining > kSmallVariance);
  image = blurBothWays(resources, *image, remaining, kSmallReach, {});
  return resample(resources, *image, size, static_cast<float>(1 / scale), then);
}

}  // namespace

gl::RenderTarget gaussianBlur(Resources& resources, gl::RenderTarget image, double radius,
                              const MotionBlur& motionBlur) {
  const double variance = radius * radius / 6;
  gl::RenderTarget blurred = variance <= kFullVariance
                                 ? blurBothWays(resources, *image, variance, kFullReach, motionBlur)
                                 : blurWidely(resources, std::move(image), variance, motionBlur);
  resources.timer.lap("blur");
  return blurred;
}

}  // namespace orrery
