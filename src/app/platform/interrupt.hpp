#pragma once

namespace orrery {

/// From now on Ctrl-C, a closed terminal or a request to end only sets a flag, so that no file is left half written.
void deferInterrupts();
bool interrupted();

}  // namespace orrery
