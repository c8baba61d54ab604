#pragma once

#include <memory>

#include "app/output/output_path.hpp"
#include "assets/image/image.hpp"

namespace orrery {

/// Encodes frames on other threads while the next ones are drawn. One that is destroyed before it has finished
/// leaves only whole files.
class FrameWriter {
 public:
  virtual ~FrameWriter() = default;

  /// Each throws Error if this or an earlier frame could not be written.
  virtual void write(int frame, Image image) = 0;
  virtual void finish() = 0;
};

/// Throws Error, before any frame is drawn, if a video has no ffmpeg to encode it.
std::unique_ptr<FrameWriter> openFrameWriter(const OutputPath& output, Size size, double fps);

}  // namespace orrery
