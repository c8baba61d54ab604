// Blur radii are in pixels of the whole picture, and negative in front of the focus.

// 0 where a pixel is in focus, and 1 where the half-size blurred picture can stand for it.
float blurriness(float radius) { return smoothstep(0.4, 2.0, abs(radius)); }
