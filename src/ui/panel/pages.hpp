#pragma once

#include "ui/panel/panel.hpp"

// The panel's pages, one to a file.

namespace orrery {

/// Every switch and setting.
void drawPicturePage(PanelModel& model, const Fonts& fonts);
/// The lists of things, and the selected one's keys.
void drawObjectsPage(PanelModel& model, const Fonts& fonts);
/// The keys that belong to no one thing.
void drawScenePage(PanelModel& model, const Fonts& fonts);
/// Scene time, and the time that each pass takes.
void drawTimePage(PanelModel& model, const Fonts& fonts);

/// Under every page: whether the file is saved, and the buttons that undo and save.
void drawFileBar(PanelModel& model);
float fileBarHeight(const EditorView& editor);
/// In place of all else, while the user has to decide about unsaved edits.
void drawQuestion(PanelModel& model, const Fonts& fonts);

}  // namespace orrery
