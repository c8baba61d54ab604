#pragma once

#include "handin/job.hpp"

namespace orrery {

struct SubmitOptions {
  /// Of the zip, without its extension.
  std::string name;
  bool sourceOnly = false;
  bool video = false;
  /// Skips building the unpacked source.
  bool quick = false;
};

/// The programs of this build, and how it was set up.
struct Toolchain {
  Path program;
  std::string cmake;
  std::string generator;
  std::string configuration;
};

/// Writes NAME.zip in the project's folder, once an unpacked copy has drawn what the original draws. Throws Error.
void submit(const Job& job, const SubmitOptions& options, const Toolchain& tools);

}  // namespace orrery
