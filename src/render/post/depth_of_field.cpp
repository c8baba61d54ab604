#include "render/post/depth_of_field.hpp"

namespace orrery {

const gl::Texture& DepthOfField::operator()(const SceneImage& scene, float focus, float radius) {
  const Size size = scene.color.size();
  const float widest = radius * static_cast<float>(size.y) / 720;
  auto& [measured, half, blurred, merged] = buffers_;
  measured.fit(imageSpec("depth of field", size));
  merged.fit(imageSpec("depth of field", size));
  half.fit(imageSpec("depth of field", shrunk(size, 2)));
  blurred.fit(
      {.label = "depth of field", .size = half.size(), .attachments = {{gl::Format::Rgba16F}, {gl::Format::Rgba8}}});

  const gl::Program& measure = measure_.use({scene.sampleCount()});
  measure.set("image", scene.color);
  measure.set("depths", scene.samples.texture(1));
  measure.set("nearPlane", scene.view.nearPlane());
  measure.set("focus", focus);
  measure.set("widest", widest);
  measure_.drawInto(measured);

  halve_.use().set("image", measured.texture());
  halve_.drawInto(half);

  const gl::Program& gather = gather_.use();
  gather.set("image", half.texture(), gl::Filter::Cheap);
  gather.set("widest", widest);
  gather_.drawInto(blurred);

  const gl::Program& merge = merge_.use();
  merge.set("image", measured.texture());
  merge.set("blurred", blurred.texture(0));
  merge.set("spill", blurred.texture(1));
  return merge_.drawInto(merged);
}

}  // namespace orrery
