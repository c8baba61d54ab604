// From the world to the screen, for every vertex shader of the scene. Positions are relative to the eye.

uniform mat4 clipFromWorld;  // The projection matrix times the view matrix: see viewpoint.hpp.
uniform vec2 depthSlice;     // This draw shows what lies between these two depths: see depth_slices.hpp.
uniform float focalLength;   // In pixels.
uniform vec2 pictureSize;
uniform vec2 pictureOrigin;

// After a perspective projection, w is the depth along the view's axis.
void placeVertex(vec4 clip) {
  gl_Position = clip;
  gl_ClipDistance[0] = clip.w - depthSlice.x;
  gl_ClipDistance[1] = depthSlice.y - clip.w;
}

void projectVertex(vec3 position) { placeVertex(clipFromWorld * vec4(position, 1)); }
