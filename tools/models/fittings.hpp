#pragma once

#include <string_view>
#include <vector>

#include "models/kit/model.hpp"

namespace orrery::kit {

// What the ships and the station have in common.

constexpr Paint kWhite{{0.6F, 0.595F, 0.575F}, 0.45F};
constexpr Paint kGray{{0.22F, 0.23F, 0.25F}, 0.45F};
constexpr Paint kGraphite{{0.068F, 0.074F, 0.086F}, 0.4F};
constexpr Paint kOrange{{0.54F, 0.11F, 0.018F}, 0.45F};
constexpr Paint kYellow{{0.5F, 0.29F, 0.05F}, 0.4F};
constexpr Paint kSteel = metal({0.17F, 0.17F, 0.18F});
constexpr Paint kBlack{{0.012F, 0.012F, 0.014F}, 0.1F, 0.8F};

/// A ship's materials begin with these, in this order.
enum ShipMaterial { Hull, Glow, Port, Starboard, Glass };
std::vector<Material> shipMaterials(const MapSizes& hullMaps, Color hullEmissive = Color(0));

/// A red lamp to port and a green one to starboard, where `position` is.
void addNavigationLights(Model& ship, vec3 position, float radius);

/// The glowing throat of an engine, facing +Z with its rim at z = 0.
Part engineThroat(float radius, Placements placements);

/// Ribbed dark metal with pipes, laid out on the unrolled surface.
void paintMachinery(Brush& brush, float pitch);

/// Diagonal warning stripes inside `shape`.
void paintHazard(Brush& brush, float shape, float pitch);

/// The distance to the strokes of `digits`, which are one unit tall and begin at the origin. Knows 0, 2, 4 and 7.
float numerals(vec2 p, std::string_view digits);

/// The fleet's badge, a planet and its orbit, one unit in radius.
float badge(vec2 p);

}  // namespace orrery::kit
