// A pyramid of ever smaller copies of what is bright, summed back up.
#include <algorithm>
#include <numeric>
#include <vector>

#include "render/post/effects.hpp"

namespace orrery {
namespace {

/// Each level's share goes by the size of its texels beside the picture, so the glow looks the same at any resolution.
std::vector<float> levelWeights(int height, float strength) {
  constexpr float kFinest = 8.0F;  // Octaves below the picture's height.
  constexpr float kCoarsest = 2.0F;
  std::vector<float> weights;
  for (float octave = std::log2(static_cast<float>(height) / kGlareDivisor); octave > kCoarsest || weights.size() < 2;
       --octave) {
    weights.push_back(std::clamp(std::min(kFinest - octave, (octave - kCoarsest) / 2), 1e-3F, 1.0F));
  }
  const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
  for (float& weight : weights) weight *= strength / total;
  return weights;
}

}  // namespace

gl::RenderTarget bloom(Resources& resources, const gl::Framebuffer& image, float threshold, float strength) {
  const std::vector<float> weights = levelWeights(image.size().y, strength);
  std::vector<gl::RenderTarget> levels;
  while (levels.size() < weights.size()) {
    const bool first = levels.empty();
    const gl::Framebuffer& finer = first ? image : *levels.back();
    levels.push_back(ScreenPass(resources, "post/bloom_down.frag", {{"FIRST", first}})
                         .set("image", finer.texture())
                         .set("threshold", threshold)
                         .drawImage(shrunk(finer.size(), first ? kGlareDivisor : 2)));
  }
  for (std::size_t level = levels.size() - 1; level-- > 0;) {
    ScreenPass(resources, "post/bloom_up.frag")
        .set("image", levels[level + 1]->texture())
        .set("coarserWeight", level + 2 == levels.size() ? weights.back() : 1.0F)
        .set("finerWeight", weights[level])
        .draw({.target = levels[level]->target()}, gl::Blend::Over);
  }
  resources.timer.lap("bloom");
  return levels.front();
}

}  // namespace orrery
