#pragma once

#include <vector>

#include "ui/canvas.hpp"
#include "ui/hud/sighting.hpp"
#include "ui/situation.hpp"

// The parts of the HUD, one to a file. Those that take room add it to `taken`, which labels then avoid.

namespace orrery {

using Boxes = std::vector<Box>;

/// The camera, the number row, time, the frame rate, speed and the target, around the picture's edge.
void drawReadouts(const Canvas& canvas, const Situation& now, Boxes& taken);

/// The hint at launch, notices, and errors, which show even with the HUD off.
void drawMessages(const Canvas& canvas, const Situation& now, Boxes& taken);

void drawCaption(const Canvas& canvas, const TourCaption& caption, Boxes& taken);

/// The target's ticks or arrow, the hover highlight and the locked mouse's sight.
void drawMarkers(const Canvas& canvas, const Situation& now, Boxes& taken);

/// The next goal and the pointer to it, the crosshair, and what the game has to say.
void drawMission(const Canvas& canvas, const Situation& now, Boxes& taken);

/// The split screen's handle, and the names of its sides.
void drawDivider(const Canvas& canvas, const Settings& settings, Boxes& taken);

/// The border of the second view.
void drawInsetFrame(const Canvas& canvas, Boxes& taken);

/// The radius of the ring that marks an object.
float markerRadius(const Disc& disc);

void drawLabels(const Canvas& canvas, const Situation& now, const Boxes& taken);

void drawHelp(const Canvas& canvas, const Settings& settings);

}  // namespace orrery
