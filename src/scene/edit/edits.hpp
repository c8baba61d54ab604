#pragma once

#include <string>
#include <string_view>

#include "assets/file.hpp"
#include "scene/edit/toml_text.hpp"
#include "scene/outline.hpp"
#include "scene/scene.hpp"

// The edits that have to know what a scene file means. Each gives the new text, which the reader has yet to check.

namespace orrery {

/// A scene's text, and what the reader made of it.
struct Draft {
  const TomlText& text;
  const Scene& scene;
  const Outline& outline;
};

/// Sets a key, or removes it if `literal` is empty. If it is a thing's name, whatever refers to that thing follows.
/// Throws Error unless the literal is one TOML value.
TomlText withValue(const Draft& draft, const KeyPath& key, const std::string& literal);

/// Its parts, lights and belts go with it, as do tour stops and goals that are about any of them. The bodies and ships
/// that it carries pass to its parent.
TomlText deleted(const Draft& draft, const Listing& thing);

/// With its parts and lights, and moved clear of the original. The copy is the last of its list.
TomlText duplicated(const Draft& draft, const Listing& thing);

/// A new last entry of one of kThingLists, placed and sized to show beside `anchor`, which may be null.
/// `bundle` holds Orrery's own models and textures.
TomlText added(const Draft& draft, std::string_view list, const Listing* anchor, const Path& bundle);

/// Adds a table, or an entry of a list, with whatever keys it cannot do without.
TomlText started(const Draft& draft, const KeyPath& key, const Path& bundle);

/// Writes into `[settings]` each effect, lighting switch and setting of `wanted` that the scene does not `start` with.
TomlText withSettings(TomlText text, const Settings& start, const Settings& wanted);

/// The key that a dropped image is meant for: `texture`, unless its name says otherwise or the thing shines by itself.
KeyPath keyForImage(const Draft& draft, const Listing& thing, const Path& image);

/// How the scene file should name a file: relative to itself, if there is a way.
std::string pathLiteral(const Scene& scene, const Path& file);

/// To this many significant digits of `size`, so that the file stays readable.
double rounded(double value, double size, int digits = 4);

}  // namespace orrery
