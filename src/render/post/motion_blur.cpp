#include "render/post/motion_blur.hpp"

namespace orrery {

// The setting is the previous frame's share at 60 frames a second. The power keeps a trail as long at any other rate.
MotionBlur::MotionBlur(const ViewSpec& view, FrameHistory history, Size outputSize)
    : on_(view.settings.on(Switch::MotionBlur)),
      blend_(static_cast<float>(std::pow(view.settings.value(Setting::MotionBlurBlend), 60 * view.frame.seconds))) {
  if (on_ && !view.frame.cut && history.outputSize == outputSize) previous_ = std::move(history.image);
}

gl::RenderTarget MotionBlur::operator()(Resources& resources, const gl::Framebuffer& image) const {
  const ScreenPass pass(resources, "post/motion_blur.frag", {define()});
  gl::RenderTarget result = finish(pass.set("image", image.texture(), gl::Filter::Nearest), image.size());
  resources.timer.lap("motion blur");
  return result;
}

gl::RenderTarget MotionBlur::finish(const ScreenPass& pass, Size size) const {
  if (!on_) return pass.drawImage(size);
  if (previous_) pass.set("previous", previous_->texture(), gl::Filter::Nearest).set("blend", blend_);
  // Full floats: at a high frame rate each step is so small that a half-float history rounds to a lasting ghost.
  return pass.drawNew({.label = "motion blur", .size = size, .attachments = {{gl::Format::Rgba32F}}});
}

}  // namespace orrery
