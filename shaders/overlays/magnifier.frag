#version 330 core
// A round lens that shows each pixel under it as a square.
uniform sampler2D pixels;
uniform vec2 center;  // In pixels of the window.
uniform vec2 middle;  // The texel under the center.
uniform float radius;
uniform float zoom;

out vec4 outColor;

void main() {
  vec2 offset = gl_FragCoord.xy - center;
  ivec2 texel = ivec2(floor(middle + offset / zoom));
  vec3 color = texelFetch(pixels, clamp(texel, ivec2(0), textureSize(pixels, 0) - 1), 0).rgb;
  float inside = radius - length(offset);
  outColor = vec4(mix(vec3(0.85), color, clamp(inside - 1.5, 0.0, 1.0)), 1) * clamp(inside, 0.0, 1.0);
}
