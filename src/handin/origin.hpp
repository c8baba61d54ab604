#pragma once

#include <map>
#include <set>

#include "assets/file.hpp"

namespace orrery {

/// Tells contents apart, though not against forgery. Carriage returns do not count, since editors add and drop them.
std::string fingerprint(std::string_view bytes);
inline std::string fingerprintOf(const Path& file) { return fingerprint(readFile(file)); }

enum class Origin { Orrery, Changed, Added };

/// "orrery", "changed" or "added".
std::string_view nameOf(Origin origin);

/// Which files are Orrery's, from the fingerprints in report/origin.txt. It needs no version control.
class Origins {
 public:
  /// Throws Error.
  explicit Origins(const Path& root);

  /// A copy of one of Orrery's files is Orrery's, under any name and in any folder.
  Origin of(const Path& file) const;
  /// The files of code that are changed or added, by paths from the root.
  std::map<Path, Origin> changedCode() const;

  /// Declares the project's present code and assets to be Orrery's.
  static void record(const Path& root);

 private:
  Path root_;
  std::set<Path> places_;
  std::set<std::string> fingerprints_;
};

}  // namespace orrery
