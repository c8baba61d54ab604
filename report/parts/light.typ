#import "style.typ": *

= Light and surface

#technique("materials", [Materials], keys: ("B",),
  files: ("shaders/lighting/phong.glsl", "shaders/lighting/material.glsl"),
  shown: (("phong", "Phong"), ("blinn", "Blinn-Phong")),
  caption: [At the same exponent, Blinn's highlight is the wider.],
)[
  Each pixel is lit in linear light by Phong's model, from an emissive, a diffuse and a specular color:
  $ C = k_e + k_d (A + sum L_i med bold(n) dot bold(l)_i) + k_s sum L_i (bold(r)_i dot bold(v))^alpha, $
  with negative cosines taken as 0. Blinn's variant puts $bold(n) dot bold(h)$ for $bold(r) dot bold(v)$. Transparent
  surfaces are blended from far to near, and keep their highlights at full strength.
]

#technique("textures", [Models and textures], keys: ("V",),
  files: ("src/assets/model/obj_file.cpp", "src/render/resources/texture_cache.cpp"),
  shown: (("view-wireframe", "Mesh"), ("ship", "Textured")),
  caption: [The fighter has color, normal, specular and emissive maps.],
)[
  Models are OBJ files with MTL materials, and mipmaps are averaged in linear light. A planet's pixel meets the true
  sphere, and the point $bold(p)$ that it finds gives its place on the map:
  $ u = 1/2 + "atan2"(-p_z, p_x) / (2 pi), quad v = (arccos p_y) / pi. $
  The mipmap level comes from the pixel's size on the sphere, since derivatives of $u$ would jump at the seam.
]

#technique("lights", [Three kinds of light], keys: ("J", "K", "L"),
  files: ("shaders/lighting/light.glsl", "src/render/lighting/lighting.cpp"),
  shown: (("light-directional", "Directional"), ("light-point", "Point"), ("light-spot", "Spot"), ("light-all", "All")),
  caption: [The stage under each kind alone. From the left: a diffuse, a specular, a transparent and an emissive object.],
)[
  One formula serves all three. A light of color $c$ and range $R$, at a distance $d$ and an angle $theta$ from its axis, gives
  $ L = c med (1 - d^2 slash R^2)^2 med "smoothstep"(cos theta_"outer", cos theta_"inner", cos theta) med V, $
  where $V$ is the share that shadows leave. A point light has no cone, and a directional light no range either. Every light that reaches a surface is summed. In the
  default scene the star, engines and navigation lamps are points, the headlight and the beacon are spots, and the
  galaxy's fill is directional.
]

#technique("normal-maps", [Normal maps], keys: ("N",),
  files: ("shaders/lighting/material.glsl",),
  shown: (("normal-maps-off", "Without"), ("normal-maps-on", "With")),
  caption: [The craters' relief is shading alone: the sphere is smooth.],
)[
  A texel $bold(m)$ holds a normal in the frame of the surface's tangent, bitangent and normal:
  $ bold(n)' = "normalize"([bold(t) med bold(b) med bold(n)] med (2 bold(m) - 1)). $
  A model stores its tangents; a sphere uses east and north. Light from well below the true horizon is faded out, so
  that bumps do not shine on the night side.
]

#technique("eclipses", [Eclipses and ring shadows], keys: ("O",),
  files: ("shaders/lighting/eclipse.glsl", "shaders/lighting/ring_shadow.glsl"),
  shown: (("eclipses-off", "Without"), ("eclipses-on", "With")),
  caption: [The shadows of a moon and of the rings.],
)[
  Seen from a lit point, the star and a sphere in front of it are two discs, $D_"star"$ and $D$. The light that remains is
  $ V = 1 - "area"(D_"star" inter D) slash "area"(D_"star"), $
  which gives a true penumbra with no shadow map. For rings, the ray to the star meets their plane, and is dimmed by
  their optical depth there.
]

#technique("shadow-maps", [Shadow maps], keys: ("O",),
  files: ("src/render/passes/shadow_pass.cpp", "shaders/lighting/shadow_map.glsl"),
  shown: (("shadow-map-off", "Without"), ("shadow-map-on", "With")),
  caption: [The knot shadows the stage and itself.],
)[
  The four models that are largest on screen each get a map of depth from their strongest light, fitted to their
  bounding sphere @shadow-maps-article. A point is lifted along its normal, so that it does not shadow itself. Its depth $z$ is
  compared with nearby texels $z_j$, and the answers are blended:
  $ V = sum w_j [z <= z_j]. $
]

#technique("atmospheres", [Atmospheres],
  files: ("shaders/lighting/atmosphere.glsl",),
  shown: (("atmosphere-off", "Without"), ("atmosphere-on", "With")),
  caption: [Air scatters blue most, so the limb is blue.],
)[
  Sunlight is scattered once, in air whose density $rho$ falls off exponentially. With $T$ for transmittance @bruneton,
  $ L = integral T_"eye" (s) med beta rho(s) med p(theta) med T_"sun" (s) dif s $
  is summed in a few steps. $T_"sun"$ needs no inner loop: it comes from Schüler's closed form for the Chapman function.
]

#technique("skybox", [Skybox],
  files: ("src/render/passes/skybox.cpp", "shaders/passes/skybox.glsl"),
  shown: (("skybox-off", "Without"), ("skybox-on", "With")),
  caption: [The nebula is baked by direction, so the cube has no seams.],
)[
  The sky is a cube map, read by each pixel's direction. It needs no multisampling, so it is read once a pixel and put
  behind whatever coverage $alpha$ the geometry leaves:
  $ C = C_"scene" + (1 - alpha) med C_"sky". $
  Bright stars are Gaussian points, which stay sharp at any resolution. The canopy mirrors the same map.
]
