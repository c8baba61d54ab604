#include "app/live/screenshots.hpp"

#include <fmt/format.h>

#include <exception>

#include "gl/context.hpp"

namespace orrery {
namespace {

/// Mesa reads a multisampled window without resolving it, so the picture goes through a texture. Throws Error.
Image readWindow(const gl::Target& window) {
  // An error from earlier in the frame is not this copy's.
  glGetError();
  const gl::Framebuffer copy(
      {.label = "screenshot", .size = window.viewport.size, .attachments = {{gl::Format::Rgba8}}});
  gl::copyToTexture(window, copy.texture());
  Image image = gl::readImage(copy.target());
  gl::checkErrors();
  return image;
}

/// Waits for the screenshot before it, so that the names come in order.
std::string save(std::future<Image> reading, const std::shared_future<std::string>& previous) {
  try {
    const Path name = "orrery.png";
    const std::string bytes = encodeImage(name, reading.get());
    if (previous.valid()) previous.wait();
    return "Saved " + toText(writeNewFile(name, bytes));
  } catch (const std::exception& error) {
    return fmt::format("No screenshot: {}", error.what());
  }
}

}  // namespace

void Screenshots::take(const gl::Target& window) {
  const auto previous = saving_.empty() ? std::shared_future<std::string>() : saving_.back();
  // Read on this thread, which has the context. The task keeps any error for save() to report.
  std::packaged_task reading(readWindow);
  reading(window);
  saving_.emplace_back(std::async(std::launch::async, save, reading.get_future(), previous));
}

std::optional<std::string> Screenshots::outcome(gl::Wait wait) {
  if (saving_.empty()) return std::nullopt;
  const bool ready = saving_.front().wait_for(std::chrono::seconds{0}) == std::future_status::ready;
  if (!ready && wait == gl::Wait::No) return std::nullopt;
  std::string sentence = saving_.front().get();
  saving_.pop_front();
  return sentence;
}

}  // namespace orrery
