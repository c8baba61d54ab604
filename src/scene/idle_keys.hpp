#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"
#include "scene/table.hpp"

namespace orrery {

/// Finds the keys that are valid but do nothing where they stand, such as `cone` on a point light. Each check takes a
/// table and what was read from it. They are warnings and not errors, since the scene still means something.
class IdleKeys {
 public:
  void checkObject(const Table& table, const Object& object);
  void checkShip(const Table& table, const Object& ship, bool isPlayer);
  void checkBelt(const Table& table, const Belt& belt);
  void checkLight(const Table& table, const Light& light);
  void checkCamera(const Table& table, const Scene& scene);
  void checkStop(const Table& table, const TourStop& stop, const Scene& scene);

  /// One warning for each key and reason, at its first place, with a count of the others.
  void report(Warnings& warnings) const;

 private:
  struct Finding {
    std::string_view key;
    std::string_view reason;
    Place place;
    std::size_t others = 0;
  };

  /// If `idle`, notes each of the keys that the table has. The reason completes "it has no effect".
  void note(const Table& table, bool idle, std::initializer_list<std::string_view> keys, std::string_view reason);

  std::vector<Finding> findings_;
};

}  // namespace orrery
