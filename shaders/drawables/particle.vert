#version 330 core
// A quad around a streak, laid out on the screen.
#include "camera/projection.glsl"
#include "lib/color.glsl"

layout(location = 0) in int vertex;
layout(location = 1) in vec3 head;
layout(location = 2) in vec3 streak;
layout(location = 3) in float radius;
layout(location = 4) in vec3 radiance;

flat out vec4 glow;  // w is half the streak's length, in radii.
noperspective out vec2 local;

void main() {
  vec4 a = clipFromWorld * vec4(head, 1);
  vec4 b = clipFromWorld * vec4(head + streak, 1);
  float nearest = min(a.w, b.w);
  vec2 line = 0.5 * pictureSize * (b.xy / b.w - a.xy / a.w);
  float span = length(line);
  vec2 along = span > 1e-3 ? line / span : vec2(1, 0);

  // A streak is never drawn thinner than a pixel or so, and is dimmed by as much as it was widened.
  float pixels = 2.0 * radius * focalLength / (a.w + b.w);
  float drawn = max(pixels, 1.3);
  float dimming = pixels * (pixels + span) / (drawn * (drawn + span));
  glow = vec4(min(radiance, kBrightest) * dimming * saturate(0.5 * nearest / radius - 1.0), 0.5 * span / drawn);

  vec2 corner = quadCorner(vertex);
  local = corner * vec2(glow.w + 1.0, 1);
  vec4 clip = corner.x < 0.0 ? a : b;
  clip.xy += (corner.x * along + corner.y * vec2(-along.y, along.x)) * (2.0 * drawn / pictureSize) * clip.w;
  placeVertex(nearest > 2.0 * radius ? clip : vec4(2, 2, 0, 1));  // One that touches the eye goes off the screen.
}
