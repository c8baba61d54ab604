#import "style.typ": *

= Anti-aliasing and post-processing

#technique("anti-aliasing", [Multisampling and FXAA], keys: ("4", "X", "Z"),
  files: ("src/render/passes/msaa_resolve.cpp", "shaders/passes/msaa_resolve.frag", "shaders/post/fxaa.frag"),
  caption: [An edge, enlarged twelve times.],
)[
  The scene is drawn with several samples a pixel. A blit takes their plain mean, in which one very bright sample turns
  the pixel white and the edge jagged again. The shader resolve, after Karis, weights each sample $C_j$ as a tone map would:
  $ C = sum w_j C_j slash sum w_j, quad w_j = 1 slash (1 + max(R_j, G_j, B_j)). $
  A third mode, `--msaa window`, draws straight into a multisampled window. FXAA, after Lottes, needs no samples: it
  finds which way an edge runs in the finished picture, and averages along it.
]

#technique("views", [Seeing each step], keys: ("C", "V"),
  files: ("src/render/passes/debug_views.cpp",),
  caption: [Multisampling changes only the pixels whose samples differ, which the last view marks.],
)[
  A split screen sets the plain scene beside the whole chain of effects, and other views show what the passes work from.
]

#technique("tonemap", [Tone map and bloom], keys: ("I", "7"),
  files: ("shaders/post/grade.frag", "src/render/post/bloom.cpp"),
)[
  Light stays in half floats until a filmic curve maps it to the display. The curve has the form that Narkowicz fitted to
  ACES @narkowicz, with a gentler toe: $f(x) = x(a x + b) slash (x(c x + d) + e)$. Before that, bloom filters what is bright
  down a pyramid and adds the levels back up, $B = sum w_k B_k$, with weights that make it look the same at any resolution.
]

#technique("flare", [Lens flare], keys: ("Y",),
  files: ("src/render/post/lens_flare.cpp",),
)[
  A glow, a streak and six ghosts of the iris lie on the line from the star $bold(s)$ through the picture's center $bold(c)$:
  $ bold(x)_k = bold(c) + lambda_k (bold(s) - bold(c)). $
  The vertex shader tests 32 points of the star's disc against the depth buffer, so the flare fades as the star is hidden.
]

#technique("depth-of-field", [Depth of field], keys: ("8",),
  files: ("src/render/post/depth_of_field.cpp",),
  caption: [The focus follows the target.],
)[
  As in a thin lens focused at $z_f$, the blur at a depth $z$ grows with
  $ |1 - z_f slash z|, $
  outside a sharp zone that holds the whole target. Each pixel gathers the neighbors whose own blur reaches it. A far
  pixel may not spread over a sharper one, so there is no halo.
]

#technique("blur", [Gaussian blur], keys: ("5",),
  files: ("src/render/post/gaussian_blur.cpp",),
)[
  The Gaussian is separable, so it takes one pass for each axis:
  $ G(x) prop e^(-x^2 slash 2 sigma^2), quad sigma = r slash sqrt(6). $
  A radius $r$ of 3 is exactly the kernel (1 6 15 20 15 6 1)/64. A wider blur runs on a smaller copy of the picture, so its
  cost does not grow with the radius.
]

#technique("motion-blur", [Motion blur], keys: ("6",),
  files: ("src/render/post/motion_blur.cpp",),
  caption: [The camera sweeps toward it.],
)[
  Each frame $C$ is blended with the previous output $H$:
  $ H <- k H + (1 - k) C, quad k = b^(60 Delta t). $
  The exponent makes a trail last equally long at any frame rate. The history has full floats, since rounding would
  leave a ghost that never fades, and it is dropped at a cut. So that the copies join, $C$ is first smeared along
  each pixel's motion.
]

#technique("grading", [Edges, grayscale, vignette and dither], keys: ("0", "9", "U"),
  files: ("shaders/post/edges.frag", "shaders/post/grade.frag", "shaders/post/dither.glsl"),
  caption: [Sobel's operator brings jagged lines back, so FXAA runs after it.],
)[
  Edges are the size of each channel's Sobel gradient, $(G_x^2 + G_y^2)^(1 slash 2)$. Grayscale is the luminance
  $0.2126 R + 0.7152 G + 0.0722 B$, and the vignette darkens by the distance from the center. A faint dither keeps gradients
  from banding.
]
