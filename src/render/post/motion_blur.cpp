#include "render/post/motion_blur.hpp"

namespace orrery {

// The setting is the previous frame's share at 60 frames a second. The power keeps a trail as long at any other rate.
MotionBlur::MotionBlur(const ViewSpec& view, gl::RenderTarget previous)
    : on_(view.settings.on(Switch::MotionBlur)),
      previous_(on_ ? std::move(previous) : nullptr),
      blend_(static_cast<float>(std::pow(view.settings.value(Setting::MotionBlurBlend), 60 * view.frame.seconds))) {}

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
