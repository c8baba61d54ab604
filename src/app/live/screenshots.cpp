#include "app/live/screenshots.hpp"

#include <fmt/format.h>

#include <exception>

namespace orrery {
namespace {

/// Waits for the screenshot before it, so that the names come in order.
std::string save(const Image& image, const std::shared_future<std::string>& previous) {
  try {
    const Path name = "orrery.png";
    const std::string bytes = encodeImage(name, image);
    if (previous.valid()) previous.wait();
    return "Saved " + toText(writeNewFile(name, bytes));
  } catch (const std::exception& error) {
    return fmt::format("No screenshot: {}", error.what());
  }
}

}  // namespace

void Screenshots::take(const gl::Target& window) {
  const auto previous = saving_.empty() ? std::shared_future<std::string>() : saving_.back();
  saving_.emplace_back(std::async(std::launch::async, save, gl::readImage(window), previous));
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
