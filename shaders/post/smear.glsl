// What the passes of the smear share. A motion is (x, y, z): the pixels that a point has moved since the last frame,
// and log2 of its distance. They work at half the picture's size.

bool movesAlike(vec3 a, vec3 b) { return distance(a.xy, b.xy) < 0.5 + 0.3 * max(length(a.xy), length(b.xy)); }
bool isInFront(vec3 a, vec3 b) { return a.z < b.z - 0.02; }

// 0 for what stands still, and 1 for what moves enough for the half-size picture to stand for it.
float blurOf(vec3 motion) { return smoothstep(0.4, 1.5, length(motion.xy)); }
