// Reads the scene's attachments alike, whether or not they are multisampled.

#if SAMPLES > 1
#define SampledImage sampler2DMS
#else
#define SampledImage sampler2D  // texelFetch then takes a level, and sample 0 is level 0.
#endif
