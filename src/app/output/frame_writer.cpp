#include "app/output/frame_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <future>
#include <optional>
#include <thread>

#include "app/platform/platform.hpp"
#include "assets/error.hpp"

namespace orrery {
namespace {

class PictureWriter final : public FrameWriter {
 public:
  explicit PictureWriter(OutputPath output) : output_(std::move(output)) {}

  void write(int frame, Image image) override {
    waitUntil(std::clamp(std::thread::hardware_concurrency(), 2U, 8U) - 1);
    pending_.push_back(std::async(
        std::launch::async, [path = output_.file(frame), picture = std::move(image)] { saveImage(path, picture); }));
  }

  void finish() override { waitUntil(0); }

 private:
  void waitUntil(std::size_t stillPending) {
    for (; pending_.size() > stillPending; pending_.pop_front()) pending_.front().get();
  }

  OutputPath output_;
  std::deque<std::future<void>> pending_;
};

std::vector<std::string> ffmpegCommand(const Path& file, Size size, double fps) {
  // clang-format off
  return {"ffmpeg", "-loglevel", "error", "-xerror", "-y",
          "-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt::format("{}x{}", size.x, size.y),
          "-framerate", fmt::format("{:f}", fps), "-i", "pipe:0",
          // Players expect 4:2:0, which needs even sides, and read untagged color in different ways.
          "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p",
          "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
          "-c:v", "libx264", "-preset", "faster", "-crf", "21", "-bitexact", "-movflags", "+faststart",
          // Without "file:", a name that holds a colon would be read as a protocol.
          "-f", "mp4", "file:" + toText(file)};
  // clang-format on
}

class VideoWriter final : public FrameWriter {
 public:
  VideoWriter(const Path& path, Size size, double fps) : file_(path) {
    try {
      ffmpeg_ = std::make_unique<ChildProcess>(ffmpegCommand(file_.draft(), size, fps));
    } catch (const Error& error) {
      throw Error(fmt::format("{}: a video needs ffmpeg; install it, or write frames with -o frames/%04d.png ({})",
                              toText(path), error.what()));
    }
  }

  void write(int /*frame*/, Image image) override {
    waitForPipe();
    pending_ = std::async(std::launch::async, [this, picture = std::move(image)] {
      return ffmpeg_->write(std::as_bytes(std::span(picture.pixels)));
    });
  }

  void finish() override {
    waitForPipe();
    if (!ffmpeg_->finish()) file_.fail("ffmpeg failed");
    file_.commit();
  }

 private:
  void waitForPipe() {
    if (pending_.valid() && !pending_.get()) file_.fail("ffmpeg stopped early");
  }

  // Destroyed from the last to the first: the write ends, then ffmpeg, and then its draft is removed.
  PendingFile file_;
  std::unique_ptr<ChildProcess> ffmpeg_;
  std::future<bool> pending_;
};

}  // namespace

std::unique_ptr<FrameWriter> openFrameWriter(const OutputPath& output, Size size, double fps) {
  if (output.kind() == OutputKind::Video) return std::make_unique<VideoWriter>(output.file(), size, fps);
  return std::make_unique<PictureWriter>(output);
}

}  // namespace orrery
