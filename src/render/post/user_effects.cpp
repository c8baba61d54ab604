#include "render/passes/msaa_resolve.hpp"
#include "render/post/effects.hpp"
#include "render/user_uniforms.hpp"

namespace orrery {

gl::RenderTarget userEffects(Resources& resources, gl::RenderTarget image, const gl::Framebuffer& scene,
                             const RenderView& view, const FrameHistory& before, FrameHistory& after) {
  const Size size = image->size();
  gl::RenderTarget distances;
  for (const UserEffect& effect : view.settings.effects) {
    if (!effect.on) continue;
    const ScreenPass pass(resources, effect.shader.file);
    const gl::Program& program = pass.program();
    if (program.declares("depth") && !distances) {
      distances = ScreenPass(resources, "post/distance.frag", {samplesOf(scene)})
                      .set("depths", scene.texture(1), gl::Filter::Nearest)
                      .set("depthSlices", view.depth.packed())
                      .drawNew({.label = "depth", .size = size, .attachments = {{gl::Format::Rgba32F}}});
      program.use();
    }

    if (program.declares("image")) program.set("image", image->texture());
    if (program.declares("depth")) program.set("depth", distances->texture(), gl::Filter::Nearest);
    if (program.declares("resolution")) program.set("resolution", glm::vec2(size));
    const bool remembers = program.declares("previous");
    if (remembers) {
      const auto last = before.effects.find(effect.name);
      program.set("previous", (last == before.effects.end() ? image : last->second)->texture());
    }
    setUserUniforms(program, effect.shader, view.frame.time);

    image = pass.drawImage(size);
    if (remembers) after.effects[effect.name] = image;
    resources.timer.lap("own effects");
  }
  return image;
}

}  // namespace orrery
