// The skybox: six pictures on the inside of a cube that is always centered on the eye. So it has no position, and
// its color depends only on the direction of a ray, which a cube map looks up.

uniform samplerCube sky;
uniform float skyGain;   // Above 1 for an HDR sky, whose texels are scaled down to fit eight bits.
uniform float skyLevel;  // The mipmap whose texels are about as large as a pixel.

// Cube maps are left-handed, so z is turned around to keep the faces unmirrored from inside.
vec3 skyColor(vec3 direction) { return skyGain * textureLod(sky, direction * vec3(1, 1, -1), skyLevel).rgb; }
