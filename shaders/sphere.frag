#version 330 core
// A planet, moon or star. Each pixel meets the true sphere, so the mesh decides only which pixels are covered.

#ifndef ATMOSPHERE
#define ATMOSPHERE 1
#define CLOUDS 1
#define RINGS 1
#define BOILING 1
#endif

#include "lib/atmosphere.glsl"
#include "lib/material.glsl"
#include "lib/outputs.glsl"
#include "lib/rings.glsl"

uniform vec4 sphere;
uniform mat3 worldFromBody;
uniform float focalLength;
uniform float shadowStrength;
uniform sampler2D cloudMap;
uniform float cloudTurn;
uniform float cloudHeight;
uniform float boilAngle;

in vec3 position;
flat in int id;

float footprint;  // Of this pixel, as a share of a map's height. It is somewhat less than the truth where the sphere turns away.

// The level comes from the pixel's size on the sphere: derivatives of uv would jump at the seam and blur the poles.
vec4 readMap(sampler2D map, vec2 uv) {
  // A float's exponent is its logarithm, and its mantissa is near enough for the rest.
  float level = float(floatBitsToInt(footprint * float(textureSize(map, 0).y))) / 8388608.0 - 127.0;
  // Two levels are mixed only near the step between them, which spares most pixels the second.
  return textureLod(map, uv, floor(level) + saturate(4.0 * fract(level) - 2.0));
}

// Equirectangular, with its center toward +X and east toward -Z.
vec2 globeUv(vec3 p) { return vec2(0.5 + atan(-p.z, p.x + 1e-20) / (2.0 * kPi), atan(length(p.xz), p.y) / kPi); }

// Two copies of the surface swirl against each other. Toward the limb the view ends in higher, cooler gas.
vec3 boil(vec3 p, float facing) {
  vec3 swirl = 0.012 * sin(19.0 * p.yzx + boilAngle) * cos(13.0 * p.zxy - boilAngle);
  vec3 one = readMap(emissiveMap, globeUv(p + swirl)).rgb;
  vec3 other = readMap(emissiveMap, globeUv(p - swirl.zxy)).rgb;
  return mix(one, other, 0.5 + 0.5 * sin(3.0 * boilAngle + dot(p, vec3(7, 11, 5)))) *
         mix(vec3(0.4, 0.2, 0.1), vec3(1), facing);
}

void main() {
  vec3 ray = normalize(position);
  vec3 center = sphere.xyz * (1.0 / sphere.w);
  float along = dot(ray, center);
  vec3 closest = ray * along - center;
  float facing = sqrt(max(1.0 - dot(closest, closest), 1e-5));
  vec3 normal = normalize(closest - ray * facing);
  vec3 point = sphere.xyz + sphere.w * normal;
  footprint = max(along - facing, 1e-6) / (kPi * focalLength * (0.1 + 0.9 * facing));

  vec3 local = normal * worldFromBody;
  vec2 uv = globeUv(local);
  vec3 east = normalize(cross(worldFromBody[1], normal) + 1e-9);
  vec3 north = cross(normal, east);
  float opacity;
  Surface surface = readMaterial(point, mat3(east, north, normal), uv, opacity);

  Light lights[LIGHTS] = lightsAt(point, eclipsesAt(point));
  Light key = lights[0];
  float daylight = dot(normal, key.toward);

#if BOILING && EMISSIVE_MAP
  surface.emissive = materialEmissive * boil(local, facing);
#endif
#if RINGS
  key.radiance *= mix(1.0, ringShadow(normal, key.toward), shadowStrength);
  lights[0] = key;
#endif
#if CLOUDS
  vec2 cloudUv = uv - vec2(cloudTurn, 0);
  vec2 towardLight = vec2(dot(key.toward, east) / max(2.0 * length(local.xz), 0.2), -dot(key.toward, north)) / kPi;
  float cloud = readMap(cloudMap, cloudUv).r;
  float overhead = readMap(cloudMap, cloudUv + towardLight * cloudHeight / max(daylight, 0.25)).r;
  // The ground lies in the shadow of the clouds, whose own sunward slopes are bright and whose far slopes are dim.
  lights[0].radiance *= 1.0 - shadowStrength * mix(0.8 * overhead, 0.35 * (overhead - cloud), cloud);
  surface.color = mix(surface.color, vec3(0.95), cloud);
  surface.normal = normalize(mix(surface.normal, normal, cloud));
  surface.specular *= square(1.0 - cloud);
  surface.emissive *= (1.0 - 0.85 * cloud) * smoothstep(0.12, -0.08, daylight);  // Lamps are lit at dusk.
#endif
#if ATMOSPHERE
  lights[0].radiance *= sunlight(0.7 * (risingMass(max(daylight, 0.0)) - 1.0));
  float dusk = smoothstep(-0.15, 0.3, daylight);  // Under air it comes gradually.
  lights[0].radiance *= dusk;
#endif

  vec3 color = phong(surface, lights) + mirroredSky(surface);
#if ATMOSPHERE
  Air air = scatterToGround(ray, normal, length(center) - 1.0, key.toward);
  // An atmosphere deep enough to see at the limb would veil the ground, so it is thinned toward the middle of the disc.
  color = color * sqrt(air.clarity) + air.glow * key.radiance * mix(0.3 * dusk, 1.0, square(square(1.0 - facing)));
#endif

  outColor = SHOW_NORMALS == 1 ? vec4(surface.normal, 1) : vec4(color, opacity);
  outId = SHOW_NORMALS == 1 ? id : 0;  // The lit scene has no id attachment.
}
