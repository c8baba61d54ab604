#pragma once

namespace orrery {

/// From now on Ctrl-C, or a request to terminate, only sets a flag, so that no file is left half written.
void deferInterrupts();
bool interrupted();

}  // namespace orrery
