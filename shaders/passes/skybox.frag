#version 330 core
// Colors each pixel with the sky in its direction. screen.vert finds that direction from the camera's rotation and
// field of view alone, so the sky turns with the camera but never comes nearer.
#include "passes/skybox.glsl"

in vec3 ray;
out vec4 outColor;

// An alpha of 0 says that nothing covers this pixel, so the stars show there.
void main() { outColor = vec4(skyColor(ray), 0); }
