#include "world/frame/cockpit.hpp"

namespace orrery {

void addCockpit(Frame&, const PlacedObject&) {}

void enterCockpit(Frame& frame, const PlacedObject& ship) {
  std::erase_if(frame.items, [&](const DrawItem& item) { return item.subject == frame.player; });
  addCockpit(frame, ship);
}

}  // namespace orrery
