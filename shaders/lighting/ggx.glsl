// Physically based shading: the metallic-roughness BRDF of glTF 2.0 (appendix B), with the GGX distribution (Walter
// and others, 2007). It is multiplied by pi, so that a matte white surface is as bright as under Phong.
#include "lighting/surface.glsl"

uniform samplerCube prefilteredSky;  // Each mipmap is blurred for a greater roughness, and the last for 1.
uniform float prefilteredLevels;
uniform float skyLightGain;

// D: how many of the surface's tiny mirrors face along h. Here without its 1 / pi.
float distributionGgx(float nh, float alpha) { return square(alpha / (nh * nh * (alpha * alpha - 1.0) + 1.0)); }

// V: the share of those that both the light and the eye see (Smith), over 4 (n . l) (n . v).
float visibilitySmith(float nl, float nv, float alpha) {
  float a2 = alpha * alpha;
  return 1.0 / ((nl + sqrt(a2 + (1.0 - a2) * nl * nl)) * (nv + sqrt(a2 + (1.0 - a2) * nv * nv)));
}

// F: every material mirrors all light at a grazing angle (Schlick, 1994).
vec3 fresnelSchlick(vec3 f0, float vh) { return mix(f0, vec3(1), (1.0 - vh) * square(square(1.0 - vh))); }

// The share of even light from all around that the highlight sends to the eye is f0 * x + y. This is Karis's fit
// (2014) to the integral.
vec2 environmentBrdf(float roughness, float nv) {
  vec4 r = roughness * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
  return vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * nv)) * r.x + r.y) + r.zw;
}

vec3 skyLight(vec3 direction, float roughness) {
#if SKY_LIGHT
  return skyLightGain * textureLod(prefilteredSky, direction, roughness * (prefilteredLevels - 1.0)).rgb;
#else
  return vec3(0);
#endif
}

// Image-based lighting, by the split sum (Karis, 2013). Light that bounces among the tiny mirrors is put back
// (Fdez-Aguera, 2019), or rough metal would be too dark.
vec3 environmentLight(Surface surface, vec3 v, vec3 f0, vec3 diffuseColor) {
  vec2 brdf = environmentBrdf(surface.roughness, max(dot(surface.normal, v), 0.0));
  vec3 once = f0 * brdf.x + brdf.y;
  float missed = 1.0 - brdf.x - brdf.y;
  vec3 meanFresnel = mix(f0, vec3(1), 1.0 / 21.0);
  vec3 again = once * missed * meanFresnel / (1.0 - missed * meanFresnel);

  vec3 mirrored = reflect(-v, surface.normal);
  vec3 sharp = skyLight(mirrored, surface.roughness) + ambientFrom(mirrored);
  vec3 broad = skyLight(surface.normal, 1.0) + ambientFrom(surface.normal);
  return once * sharp + (again + diffuseColor * (1.0 - once - again)) * broad;
}

vec3 ggx(Surface surface) {
  vec3 n = surface.normal;
  vec3 v = normalize(-surface.position);
  float nv = max(dot(n, v), 1e-4);
  float alpha = square(max(surface.roughness, 0.04));  // A perfect mirror would show a light in no pixel at all.

  // A metal colors its reflections and has no diffuse light. Anything else mirrors 4%, head on.
  vec3 f0 = mix(vec3(0.04), surface.color, surface.metallic);
  vec3 diffuseColor = surface.color * (1.0 - surface.metallic);

  vec3 color = surface.emissive + environmentLight(surface, v, f0, diffuseColor);
  for (int i = 0; i < lightCount; ++i) {
    IncidentLight light = lightOn(surface, i);
    vec3 h = normalize(light.direction + v + 1e-9);
    float nl = max(dot(n, light.direction), 0.0);
    vec3 fresnel = fresnelSchlick(f0, saturate(dot(v, h)));
    float mirrors = distributionGgx(saturate(dot(n, h)), alpha) * visibilitySmith(nl, nv, alpha);
    color += light.radiance * nl * ((1.0 - fresnel) * diffuseColor + fresnel * mirrors);
  }
  return color;
}
