#pragma once

#include "assets/image/image.hpp"

// What a downloaded picture holds, judged from its pixels, and how it becomes the map that a shader expects.

namespace orrery {

enum class MapContent { Normals, Gray, Colors };

MapContent contentOf(const Image& image);

/// Whether the alpha channel plainly cuts a shape out: nearly every pixel is solid or clear, and there are both.
bool isCutout(const Image& image);

/// Makes each pixel clear if its alpha is below `cutoff`, from 0 to 1, and solid otherwise.
void applyAlphaCutoff(Image& image, float cutoff);

/// Moves the cover of clouds into every color channel, whether the file has it as brightness, as alpha or as both.
void mergeCover(Image& clouds);

NarrowImage brightnessOf(const Image& image);

/// How a map's edges meet.
enum class Tiling { Repeat, Clamp, Globe };

/// The x and y of the tangent-space normals of a height map, in two channels.
NarrowImage normalsFromHeights(const NarrowImage& heights, Tiling tiling);

/// One row, from the inner edge of the rings to the outer, out of a strip that lies or stands, or a picture from above.
Image ringProfile(const Image& image);

}  // namespace orrery
