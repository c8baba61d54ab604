// Toon shading: light falls in a few flat bands, and the rim is inked.
//
//   shader = "../shaders/examples/toon.glsl"
//   uniforms = { bands = 3 }

uniform float bands = 3.0;  // With a value here, the scene need not give one.

vec4 shade(Surface surface) {
  vec3 light = ambientLight;
  for (int i = 0; i < lightCount; ++i) {
    IncidentLight incident = lightOn(surface, i);  // Already dimmed by distance, cone and shadows.
    float facing = max(dot(surface.normal, incident.direction), 0.0);
    light += incident.radiance * ceil(facing * bands) / bands;
  }

  // The rim is where the surface turns away from the eye, which is at the origin.
  float towardEye = dot(surface.geometricNormal, normalize(-surface.position));
  float ink = smoothstep(0.25, 0.3, towardEye);
  return vec4(ink * surface.color * light + surface.emissive, 1.0);
}
