#version 330 core
// The `depth` that a scene's own effect may read: the distance along the view's axis, in the scene's units.
#include "camera/depth.glsl"
#include "passes/samples.glsl"

uniform SampledImage depths;

out vec4 outColor;

void main() { outColor = vec4(distanceFromDepth(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r)); }
