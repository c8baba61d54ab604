layout(location = 0) out vec4 outColor;
layout(location = 1) out int outId;  // Kept only by a framebuffer with a second, integer attachment.
