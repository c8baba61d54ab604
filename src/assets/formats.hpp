#pragma once

#include <string_view>

#include "assets/file.hpp"

namespace orrery {

enum class FileKind { Scene, Model, Image, Other };

struct FileFormat {
  FileKind kind = FileKind::Other;
  /// Such as "glTF". Empty for a format that is not known.
  std::string_view name;
  /// Empty if Orrery reads the format; otherwise what to do about it.
  std::string_view advice;
};

constexpr std::size_t kSignatureBytes = 32;

/// By the file's first bytes where they tell, since downloads are often misnamed, and else by its extension.
FileFormat formatOf(const Path& path);
FileFormat formatOf(std::string_view firstBytes, std::string_view extension);

/// A model or image that Orrery cannot read counts too, so that loading it says what to do.
inline FileKind kindOf(const Path& path) { return formatOf(path).kind; }

/// Throws Error, which names the format and what to do, if it is known not to be a readable one of the `wanted` kind.
void checkFormat(const Path& path, const FileFormat& format, FileKind wanted);

/// The same for a scene. Binary data of an unknown format is refused with a list of those that can be read.
void checkIsScene(const Path& path);

/// The files in `folder` whose extensions are those of readable formats of one kind, sorted by name.
std::vector<Path> filesOfKind(const Path& folder, FileKind kind);

}  // namespace orrery
