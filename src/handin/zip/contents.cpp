#include "handin/zip/contents.hpp"

#include "handin/origin.hpp"
#include "handin/zip/staging.hpp"

namespace orrery {
namespace {

/// No source file is as large, and leaving out anything smaller would gain little.
constexpr std::uintmax_t kLargeBytes = 500'000;
constexpr const char* kForRoom = "not used by the scene, and the zip would be too large";

}  // namespace

Contents::Contents(const Job& job, Path copy, std::uintmax_t limit)
    : copy_(std::move(copy)), files_(listProject(job.root)) {
  const Origins origins(job.root);
  for (const Path& place : files_.kept) {
    if (file_size(job.root / place) < limit) copyFile(job.root / place, copy_ / place);
  }
  const std::set<Path> used = stageScene(job, copy_);
  for (const Path& place : used) files_.leftOut.erase(place);

  std::set<std::tuple<bool, std::uintmax_t, Path>> ranked;
  for (const Path& place : files_.kept) {
    if (used.contains(place) || place == "report/report.pdf") continue;
    const std::uintmax_t bytes = file_size(job.root / place);
    const bool isArt = std::set<Path>{"models", "skybox", "textures"}.contains(*place.begin()) ||
                       pathWithin(job.root / "docs" / "images", job.root / place);
    const bool stock = isArt && origins.of(job.root / place) == Origin::Orrery;
    if (bytes >= limit) {
      files_.leftOut[place] = kForRoom;
    } else if (stock || bytes >= kLargeBytes) {
      ranked.emplace(stock, bytes, place);
    }
  }
  for (const auto& entry : ranked) spare_.push_back(std::get<Path>(entry));
}

bool Contents::shed(std::uintmax_t bytes) {
  const bool any = !spare_.empty();
  for (std::uintmax_t gone = 0; gone < bytes && !spare_.empty(); spare_.pop_back()) {
    gone += file_size(copy_ / spare_.back());
    leaveOut(spare_.back(), kForRoom);
  }
  return any;
}

void Contents::leaveOut(const Path& place, const std::string& reason) {
  if (remove(copy_ / place)) files_.leftOut[place] = reason;
}

}  // namespace orrery
