#pragma once

#include "handin/job.hpp"

namespace orrery {

/// Writes report/report.pdf, and an empty file for each piece of prose that the author has yet to write.
/// A draft is quick and coarse. Throws Error, and has then changed nothing.
void writeReport(const Job& job, bool draft);

enum class ReportState {
  Current,
  /// A draft, or about this scene as it once was.
  Outdated,
  /// Or there is none.
  OfAnotherScene,
  /// Orrery did not write it.
  AuthorsOwn,
};

ReportState reportState(const Job& job);

}  // namespace orrery
