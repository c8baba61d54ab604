#version 330 core
// The elements of a lens flare, one to an instance, strung along the line from a star through the picture's middle.
#include "camera/depth.glsl"
#include "lib/math.glsl"
#include "passes/samples.glsl"

layout(location = 0) in int vertex;

uniform SampledImage depths;
uniform vec4 star;  // Center and radius in pixels, and the distance to its near side.
uniform vec3 starColor;
uniform vec2 glareSize;  // What the target spans, in pixels of the picture.

flat out vec4 element;  // Color, and 0 for a glow or 1 for a ghost of the iris.
out vec2 local;

struct Element {
  float place;  // 1 at the star, 0 in the middle of the picture.
  vec2 size;    // In heights of the picture.
  vec4 look;
};

const Element kElements[8] = Element[](
    Element(1.0, vec2(0.5), vec4(0.7, 0.55, 0.4, 0)), Element(1.0, vec2(0.9, 0.02), vec4(0.4, 0.45, 0.65, 0)),
    Element(0.55, vec2(0.025), vec4(0.02, 0.035, 0.02, 1)), Element(0.25, vec2(0.05), vec4(0.018, 0.012, 0.007, 1)),
    Element(-0.3, vec2(0.035), vec4(0.012, 0.025, 0.045, 1)), Element(-0.55, vec2(0.085), vec4(0.006, 0.013, 0.013, 1)),
    Element(-0.75, vec2(0.02), vec4(0.05, 0.025, 0.012, 1)), Element(-1.15, vec2(0.16), vec4(0.006, 0.005, 0.012, 1)));

// The share of the star's disc that is in the picture and that nothing hides.
float visibility(vec2 picture) {
  const int kTaps = 32;
  float shown = 0.0;
  for (int i = 0; i < kTaps; ++i) {
    vec2 at = star.xy + star.z * sqrt((float(i) + 0.5) / float(kTaps)) * spiralDirection(i);
    vec2 margin = min(at, picture - at) / (0.03 * picture.y);
    float depth = texelFetch(depths, ivec2(clamp(at, vec2(0), picture - 1.0)), 0).r;
    shown += saturate(min(margin.x, margin.y)) * step(star.w, distanceFromDepth(depth));
  }
  return shown / float(kTaps);
}

void main() {
#if SAMPLES > 1
  vec2 picture = vec2(textureSize(depths));
#else
  vec2 picture = vec2(textureSize(depths, 0));
#endif
  Element own = kElements[gl_InstanceID];
  element = vec4(own.look.rgb * starColor * visibility(picture), own.look.a);
  local = quadCorner(vertex);
  vec2 at = mix(0.5 * picture, star.xy, own.place) + local * own.size * picture.y;
  gl_Position = vec4(2.0 * at / glareSize - 1.0, 0, 1);
}
