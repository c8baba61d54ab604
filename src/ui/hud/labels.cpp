#include <algorithm>

#include "ui/hud/hud.hpp"
#include "ui/hud/label_layout.hpp"

namespace orrery {
namespace {

using namespace theme;

constexpr std::size_t kMostLabels = 24;
constexpr float kWidestLabel = 220;
/// A ship whose radius on the screen is below this is too far away to matter.
constexpr float kSmallestShip = 0.8F;

struct Candidate {
  Selection subject;
  Disc disc;
  /// The target, then what the cursor is over, then the rest.
  int rank = 0;
};

std::vector<Candidate> candidates(const Situation& now, std::span<const PlacedObject> placed, glm::vec2 picture) {
  std::vector<Candidate> found;
  const auto consider = [&](const Selection& subject, const glm::dvec3& offset, double radius, float smallest) {
    const auto disc = discOf(now.frame.camera, offset, radius, picture);
    if (!disc || !Box{.high = picture}.contains(disc->center)) return;
    const int rank = subject == now.frame.selection ? 0 : subject == now.status.hover ? 1 : 2;
    if (rank < 2 || disc->radius >= smallest) found.push_back({subject, *disc, rank});
  };

  for (ObjectIndex i = 0; i < now.scene.objects.size(); ++i) {
    const Object& object = now.scene.objects[i];
    const bool flown = now.scene.player && now.scene.player->ship == i && isPiloted(now.world.cameraMode());
    if (object.kind == ObjectKind::Part || flown || !now.world.present(i)) continue;
    consider(i, placed[i].position, object.radius, object.kind == ObjectKind::Ship ? kSmallestShip : 0);
  }
  for (const Selection& asteroid : {now.frame.selection, now.status.hover}) {
    if (!std::holds_alternative<AsteroidId>(asteroid) || std::ranges::count(found, asteroid, &Candidate::subject) > 0)
      continue;
    consider(asteroid, now.world.positionOf(asteroid) - now.frame.camera.eye, now.world.radiusOf(asteroid), 0);
  }

  std::ranges::stable_sort(found, {}, [](const Candidate& each) { return std::pair{each.rank, -each.disc.radius}; });
  found.resize(std::min(found.size(), kMostLabels));
  return found;
}

/// What a label should not lie on: the other candidates, and the player's ship, which is often not among them.
std::vector<Disc> discsOf(const std::vector<Candidate>& found, const Situation& now, glm::vec2 picture) {
  std::vector<Disc> discs;
  discs.reserve(found.size() + 1);
  for (const Candidate& each : found) discs.push_back(each.disc);
  if (!now.scene.player) return discs;
  const ObjectIndex ship = now.scene.player->ship;
  const auto disc = discOf(now.frame.camera, now.world.positionOf(ship) - now.frame.camera.eye,
                           now.scene.objects[ship].radius, picture);
  if (disc) discs.push_back(*disc);
  return discs;
}

}  // namespace

void drawLabels(const Canvas& canvas, const Situation& now, const Boxes& taken) {
  const std::vector<PlacedObject> placed = now.world.placedObjects();
  const std::vector<Candidate> found = candidates(now, placed, canvas.size());
  LabelLayout layout(canvas.size(), taken, discsOf(found, now, canvas.size()));
  for (const Candidate& each : found) {
    const auto* object = std::get_if<ObjectIndex>(&each.subject);
    if (object != nullptr && behindPlanet(now.scene, now.world, placed, *object)) continue;

    const std::string name = canvas.fit(now.world.nameOf(each.subject), Face::Small, kWidestLabel);
    const bool marked = each.rank < 2 && now.settings.on(Switch::Hud);
    const Disc disc{each.disc.center, marked ? markerRadius(each.disc) : each.disc.radius};
    const auto label = layout.place(disc, canvas.measure(name));
    if (!label) continue;
    const Ink ink = each.rank == 0 ? kAccent : faded(kBright, each.rank == 1 ? 1 : 0.88F);
    canvas.line({label->from, label->to}, faded(ink, 0.7F));
    canvas.backdrop(label->box, {4, 1}, 0.5F);
    canvas.text(label->box.low, name, {.ink = ink});
  }
}

}  // namespace orrery
