// A directional, point or spot light. The three kinds differ only in their numbers.
struct Light {
  vec4 position;  // w is 1. For a directional light w is 0, and xyz points toward it.
  vec3 color;
  float inverseRangeSquared;  // 0 for a light that reaches everywhere.
  vec4 cone;                  // See spotFactor().
  float radius;               // Of a star, whose size softens its eclipses.
};

// From a point to the light. The w of 0 makes a directional light's the same everywhere.
vec3 offsetTo(Light light, vec3 position) { return light.position.xyz - light.position.w * position; }

// Falls from 1 at the light to exactly 0 at its range, so that nothing beyond needs to know of it.
float attenuation(Light light, float distanceSquared) {
  float left = max(1.0 - distanceSquared * light.inverseRangeSquared, 0.0);
  return left * left;
}

// 1 within a spot light's inner cone, and 0 outside its outer one. The dot product works out
// (cos(angle) - cos(outer)) / (cos(inner) - cos(outer)). For that, the cone holds (-axis, -cos(outer)) over the
// same divisor. Other lights have (0, 0, 0, 1), which always gives 1.
float spotFactor(Light light, vec3 toLight) { return smoothstep(0.0, 1.0, dot(light.cone, vec4(toLight, 1))); }
