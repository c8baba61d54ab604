#version 330 core
// The smear, step 2, once for each thing: finds the pixels that show it, and where each was in the last frame.

uniform sampler2D halved;
uniform mat4 previousClipFromWorld;  // Undoes the thing's motion, and then the camera's.
uniform vec4 bounds;                 // A negative radius stands for the sky, which is a direction and has no place.
uniform float focalLength;           // The length of `ray` along the view's axis.

in vec2 uv;
in vec3 ray;
out vec4 outColor;

void main() {
  float logDistance = texture(halved, uv).a;
  bool sky = bounds.w < 0.0;
  vec3 position = ray / focalLength * exp2(min(logDistance, 60.0));
  if (!sky && distance(position, bounds.xyz) > bounds.w) discard;

  vec4 before = previousClipFromWorld * (sky ? vec4(ray, 0) : vec4(position, 1));
  vec2 moved = before.w > 0.0 ? uv - (0.5 + 0.5 * before.xy / before.w) : vec2(0);
  moved /= max(2.0 * length(moved), 1.0);  // More than half the picture at once is a jump, not a motion.
  outColor = vec4(moved * vec2(textureSize(halved, 0)), logDistance, 1);
}
