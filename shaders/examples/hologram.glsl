// A hologram: it makes its own light, glows at the rim, and has lines that climb it.
//
//   shader = "../shaders/examples/hologram.glsl"
//   uniforms = { level = 0.5, tint = [0.2, 0.8, 1] }

uniform float level = 0.5;  // How solid it is.
uniform vec3 tint = vec3(0.2, 0.8, 1.0);
uniform float time;  // Orrery sets this one.

vec4 shade(Surface surface) {
  float rim = 1.0 - abs(dot(surface.normal, normalize(surface.position)));
  // localPosition turns and moves with the object, and runs from -1 to 1 across it.
  float lines = 0.5 + 0.5 * sin(45.0 * surface.localPosition.y - 4.0 * time);
  float painted = dot(surface.color, vec3(1.0 / 3.0));

  vec3 glow = tint * (0.15 + 0.8 * painted + 1.5 * rim * rim);
  float opacity = clamp((level + rim * rim) * (0.25 + 0.75 * lines), 0.0, 1.0);
  return vec4(glow, opacity);
}
