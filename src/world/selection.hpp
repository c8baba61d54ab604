#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "scene/scene.hpp"

namespace orrery {

struct AsteroidId {
  std::size_t belt = 0;
  std::uint32_t index = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): the compiler's own comparison with 0.
  auto operator<=>(const AsteroidId&) const = default;
};

/// Nothing, a body or ship, or a single asteroid.
using Selection = std::variant<std::monostate, ObjectIndex, AsteroidId>;

inline bool isNothing(const Selection& selection) { return std::holds_alternative<std::monostate>(selection); }

/// The object that is selected; null for an asteroid or nothing.
const Object* selectedObject(const Scene& scene, const Selection& selection);

/// "" for nothing, and "Belt#123" for an asteroid.
std::string selectionName(const Scene& scene, const Selection& selection);

/// The inverse of selectionName(); absent if nothing has this name.
std::optional<Selection> findSelection(const Scene& scene, std::string_view name);

}  // namespace orrery
