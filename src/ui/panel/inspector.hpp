#pragma once

#include "ui/panel/panel.hpp"

namespace orrery {

/// A row for each key of a thing, or of the scene itself if `subject` is the top.
void drawInspector(PanelModel& model, const KeyPath& subject);

}  // namespace orrery
