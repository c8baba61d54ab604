#pragma once

#include "render/post/motion_record.hpp"
#include "render/render_view.hpp"
#include "render/screen_pass.hpp"

namespace orrery {

/// What the effects keep from one frame to the next.
struct FrameHistory {
  /// Motion blur's result.
  gl::RenderTarget image;
  /// That of each of the scene's own effects that reads it, by name.
  std::map<std::string, gl::RenderTarget> effects;
  /// For the smear.
  std::optional<MotionRecord> motion;
  /// The history outlasts a change of the render scale, but not one of the output's size.
  Size outputSize{0};
};

/// One frame's motion blur: its picture is mixed with the previous result, so what moves leaves a fading trail.
class MotionBlur {
 public:
  /// One that does nothing.
  MotionBlur() = default;
  MotionBlur(const ViewSpec& view, gl::RenderTarget previous);

  /// As a pass of its own.
  gl::RenderTarget operator()(Resources& resources, const gl::Framebuffer& image) const;

  /// As the end of another pass, whose shader includes post/history.glsl and has this macro.
  gl::Define define() const { return {"HISTORY", previous_ != nullptr}; }
  gl::RenderTarget finish(const ScreenPass& pass, Size size) const;

 private:
  bool on_ = false;
  /// Null in a first frame.
  gl::RenderTarget previous_;
  float blend_ = 0;
};

}  // namespace orrery
