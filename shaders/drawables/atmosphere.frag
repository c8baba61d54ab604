#version 330 core
// The air beyond a planet's horizon. The air in front of the planet is part of sphere.frag.
#include "lib/color.glsl"
#include "lighting/atmosphere.glsl"
#include "lighting/lights.glsl"

uniform vec4 sphere;
uniform float focalLength;

in vec3 position;
out vec4 outColor;

void main() {
  vec3 ray = normalize(position);
  float along = dot(ray, sphere.xyz) / sphere.w;
  vec3 closest = ray * along - sphere.xyz / sphere.w;
  // A layer thinner than a pixel would shimmer, so it is spread over one and dimmed to match.
  float spread = max(1.0, 3.0 * along / (focalLength * airHeight));
  float height = length(closest);
  if (along > 0.0) closest *= (1.0 + max(height - 1.0, 0.0) / spread) / height;

  float exit = airHalfChord(closest);
  vec3 point = sphere.xyz + sphere.w * closest;
  IncidentLight key = incidentLight(0, point, vec3(keyEclipses(point)));
  Air air = scatter(closest, ray, min(-min(exit, along), exit), exit, key.direction);
  outColor = vec4(min(air.glow * key.radiance, kBrightest), 1.0 - air.clarity.g) / spread;
}
