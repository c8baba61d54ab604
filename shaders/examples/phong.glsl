// Phong's model written out in full, from the lights' own numbers. Copy it, and change a term to see what that does.
// Only light 0 has shadows here; `lightOn(surface, i)` gives them for every light.
//
//   shader = "../shaders/examples/phong.glsl"

vec4 shade(Surface surface) {
  vec3 n = surface.normal;
  vec3 v = normalize(-surface.position);  // Positions are relative to the eye.

  vec3 ambient = ambientLight * surface.color;
  vec3 diffuse = vec3(0.0);
  vec3 specular = vec3(0.0);
  for (int i = 0; i < lightCount; ++i) {
    Light light = lightAt(i);

    // A directional light has a w of 0, and so the same direction from everywhere.
    vec3 toLight = light.position.xyz - light.position.w * surface.position;
    vec3 l = normalize(toLight);
    if (dot(n, l) <= 0.0) continue;  // It is behind the surface.

    vec3 radiance = light.color * attenuation(light, dot(toLight, toLight)) * spotFactor(light, l);
    if (i == 0) radiance *= surface.keyTransmittance;

    vec3 r = reflect(-l, n);
    diffuse += radiance * surface.color * dot(n, l);
    specular += radiance * surface.specular * pow(max(dot(r, v), 1e-8), surface.shininess);
  }
  return vec4(surface.emissive + ambient + diffuse + specular, surface.opacity);
}
