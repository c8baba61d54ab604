// Soft shadows of spheres, from the overlap of two discs in the sky.
#include "lib/math.glsl"
#include "lighting/light.glsl"

// The area that a chord cuts from a unit circle, given the height of the cut. This series stays accurate for the
// thin slivers where the arc cosine of the textbook form would cancel to noise.
float segmentArea(float height) {
  float h = clamp(min(height, 2.0 - height), 0.0, 1.0);
  float area = h * sqrt(h) * (1.88562 - h * (0.28 + 0.03482 * h));
  return height < 1.0 ? area : kPi - area;
}

// The share of a disc that another leaves uncovered. The overlap is one segment of each.
float uncovered(float radius, float otherRadius, float separation) {
  float depth = radius + otherRadius - separation;
  float scale = depth / (2.0 * max(separation, 1e-7));
  float own = segmentArea(scale * (2.0 * otherRadius - depth) / radius);
  float other = segmentArea(scale * (2.0 * radius - depth) / otherRadius);
  return saturate(1.0 - (own + other * square(otherRadius / radius)) / kPi);
}

// The share of a light's disc that a point sees past a sphere, which is given by its center and radius.
float eclipse(Light light, vec4 sphere, vec3 position) {
  vec3 toLight = offsetTo(light, position);
  vec3 toSphere = sphere.xyz - position;
  float lightSquared = dot(toLight, toLight);
  float sphereSquared = dot(toSphere, toSphere);
  float nearness = inversesqrt(lightSquared);
  // Angles as (cosine, sine), times the sphere's distance. The one that matters, from the sphere's limb to the light's
  // center, is their difference; it is small wherever there is a penumbra, so the sky there can be taken as flat.
  vec2 apart = vec2(dot(toLight * nearness, toSphere), length(cross(toLight * nearness, toSphere)));
  vec2 limb = vec2(sqrt(max(sphereSquared - square(sphere.w), 2e-4 * sphereSquared)), sphere.w);
  float beyondLimb = (apart.y * limb.x - apart.x * limb.y) / sphereSquared;
  float radius = max(limb.y / limb.x, 1e-9);
  float shown = uncovered(max(light.radius * nearness, 2e-4), radius, radius + beyondLimb);
  bool between = sphereSquared * light.position.w < lightSquared && dot(apart, limb) > 0.0;
  return between ? shown : 1.0;
}
