// Reads the depth buffer, whose range is shared equally among the slices of depth_slices.hpp.

uniform vec3 depthSlices;  // The first near plane, the ratio of each near plane to the one before, and their number.

const float kSkyDistance = 1e30;

// The distance along the view's axis.
float distanceFromDepth(float depth) {
  float slice = floor(depth * depthSlices.z);
  float nearPlane = depthSlices.x * pow(depthSlices.y, slice);
  float nearOverFar = 0.5 / depthSlices.y;
  // A perspective projection stores (1 - near / distance) / (1 - near / far).
  return depth < 1.0 ? nearPlane / (1.0 - (depth * depthSlices.z - slice) * (1.0 - nearOverFar)) : kSkyDistance;
}
