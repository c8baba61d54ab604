#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <span>
#include <string_view>

#include "assets/user_shader.hpp"

namespace orrery {

// clang-format off
enum class Switch {
  Blur, MotionBlur, Smear, Bloom, DepthOfField, Grayscale, Edges, Fxaa, LensFlare, Vignette, Tonemap, Dither,
  Skybox, Shadows, NormalMaps, DirectionalLights, PointLights, SpotLights, Blinn, Pbr, SkyLight, PlanetShine, Atmospheres, Particles,
  Hud, Labels, Orbits, Outline,
  Compare, Magnifier, SecondView,
  Lod, Culling, Vsync, Adaptive,
  Count
};

enum class Setting {
  MsaaSamples, BlurRadius, MotionBlurBlend, BloomStrength, BloomThreshold, DepthOfFieldRadius, FlareStrength,
  Exposure, VignetteStrength, EdgesStrength, CompareDivider, MagnifierX, MagnifierY, MagnifierZoom,
  Count
};
// clang-format on

enum class SwitchGroup { Effects, Scene, Overlays, Inspection, Speed };
enum class Msaa { Off, Window, Blit, Shader };
enum class Quality { Low, High };
enum class View { Lit, Normals, Depth, Ids, Wireframe, Samples };

struct SwitchRow {
  Switch id;
  SwitchGroup group;
  std::string_view name;
  /// The key that toggles it, named as on a US keyboard; empty for none.
  std::string_view key;
  std::string_view label;
  bool startsOn;
};

struct SettingRow {
  Setting id;
  std::string_view name;
  std::string_view label;
  double initial;
  double least;
  double most;
};

/// A value of an enum and the word for it on the command line and in files.
template <class Enum>
struct Named {
  Enum value;
  std::string_view name;
};

/// The one table of switches and the one of settings, each in the order of its enum.
std::span<const SwitchRow> switchRows();
std::span<const SettingRow> settingRows();
std::span<const Named<Msaa>> msaaNames();
std::span<const Named<View>> viewNames();
std::span<const Named<Quality>> qualityNames();

inline const SwitchRow& rowOf(Switch id) { return switchRows()[static_cast<std::size_t>(id)]; }
inline const SettingRow& rowOf(Setting id) { return settingRows()[static_cast<std::size_t>(id)]; }
inline std::string_view nameOf(Msaa mode) { return msaaNames()[static_cast<std::size_t>(mode)].name; }
inline std::string_view nameOf(Quality quality) { return qualityNames()[static_cast<std::size_t>(quality)].name; }
inline std::string_view nameOf(View view) { return viewNames()[static_cast<std::size_t>(view)].name; }

/// A post effect that a scene adds.
struct UserEffect {
  std::string name;
  /// As in SwitchRow.
  std::string key;
  bool on = true;
  UserShader shader;

  bool operator==(const UserEffect&) const = default;
};

/// Everything about the picture that a user can change while flying.
class Settings {
 public:
  Settings();

  bool on(Switch id) const { return switches_[static_cast<std::size_t>(id)]; }
  void set(Switch id, bool on) { switches_[static_cast<std::size_t>(id)] = on; }
  void set(SwitchGroup group, bool on);
  void toggle(Switch id) { set(id, !on(id)); }

  double value(Setting id) const { return values_[static_cast<std::size_t>(id)]; }
  /// Holds the value to the setting's range.
  void set(Setting id, double value);

  bool operator==(const Settings&) const = default;

  Msaa msaa = Msaa::Shader;
  View view = View::Lit;
  Quality quality = Quality::Low;
  /// In the order that they run. They belong to SwitchGroup::Effects.
  std::vector<UserEffect> effects;

 private:
  std::bitset<static_cast<std::size_t>(Switch::Count)> switches_;
  std::array<double, static_cast<std::size_t>(Setting::Count)> values_{};
};

}  // namespace orrery
