#include "app/output/output_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "app/output/state_file.hpp"
#include "assets/error.hpp"
#include "assets/file_finder.hpp"

namespace orrery {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const Path& file, std::string_view reason) {
  throw Error(fmt::format("{}: cannot be written: {}", toText(file), reason));
}

void makeFolderOf(const Path& file) {
  const Path folder = file.parent_path();
  std::error_code cause;
  if (folder.empty() || fs::is_directory(folder, cause)) return;
  fs::create_directories(folder, cause);
  if (cause) refuse(file, fmt::format("the folder {} cannot be made: {}", toText(folder), cause.message()));
}

/// Millions of frames are too many to try. Beside the last, whose name is the longest, one can be in the way only if a
/// file has its name already, or a link or the state leads there.
std::vector<Path> filesWorthTrying(const OutputPath& output, int frames, const Path& state) {
  if (output.kind() != OutputKind::EveryFrame) return {output.file()};
  std::vector<Path> names = listFolder(output.folder());
  if (!state.empty()) names.push_back(state);
  std::set<int> numbers{frames - 1};
  for (const Path& name : names) {
    for (const Path& spelling : {name, destinationOf(name)}) {
      const std::optional<int> number = output.numberIn(spelling);
      if (number && *number >= 0 && *number < frames) numbers.insert(*number);
    }
  }
  std::vector<Path> files;
  files.reserve(numbers.size());
  for (const int number : numbers) files.push_back(output.file(number));
  return files;
}

void checkNoneIsAnInput(const std::vector<Path>& files, const std::vector<Path>& inputs) {
  const std::vector<FileStamp> inputStamps = stampsOf(inputs);
  std::error_code missing;
  for (const FileStamp& file : stampsOf(files)) {
    for (const FileStamp& input : inputStamps) {
      // The sizes spare nearly every question to the disk.
      if (file.size == input.size && fs::equivalent(file.path, input.path, missing)) {
        refuse(file.path, fmt::format("it would replace {}, which the scene needs", toText(input.path)));
      }
    }
  }
}

void checkAllDiffer(const std::vector<Path>& files) {
  std::map<Path, Path> taken;
  std::error_code missing;
  for (const Path& file : files) {
    // A device, such as /dev/null, can take any number.
    if (fs::is_other(file, missing)) continue;
    const auto [other, isNew] = taken.try_emplace(destinationOf(file), file);
    if (!isNew) refuse(file, fmt::format("it would replace {}, which is written too", toText(other->second)));
  }
}

}  // namespace

void prepareState(const Path& state) {
  makeFolderOf(state);
  const PendingFile trial(state);
  checkHoldsOnlyState(state);
}

void prepareOutputs(const OutputPath& output, int frames, const Path& state, const std::vector<Path>& inputs) {
  // The folders come first: until `new` exists, nothing shows that new/../moon.jpg is the texture.
  makeFolderOf(output.file());
  if (!state.empty()) prepareState(state);
  std::vector<Path> files = filesWorthTrying(output, frames, state);
  for (const Path& file : files) const PendingFile trial(file);
  if (!state.empty()) files.push_back(state);
  checkNoneIsAnInput(files, inputs);
  checkAllDiffer(files);
}

}  // namespace orrery
