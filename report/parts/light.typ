#import "style.typ": *

= Light and surface

#technique("materials", [Materials], keys: ("B",),
  files: ("shaders/lighting/phong.glsl", "shaders/lighting/material.glsl"),
)[
  Each pixel is lit in linear light by Phong's model, from an emissive, a diffuse and a specular color:
  $ C = k_e + k_d (A + sum L_i med bold(n) dot bold(l)_i) + k_s sum L_i (bold(r)_i dot bold(v))^alpha, $
  with negative cosines taken as 0. Blinn's variant puts $bold(n) dot bold(h)$ for $bold(r) dot bold(v)$. Transparent
  surfaces are blended from far to near, and keep their highlights at full strength.
]

#technique("ggx", [Microfacet materials], keys: ("F3",),
  files: ("shaders/lighting/ggx.glsl",),
)[
  A material that has a roughness is shaded as a field of tiny mirrors, and the key does the same for every other. With
  GGX for their distribution $D$, $G$ for their masking and $F$ for Fresnel's term, the highlight is
  $ f = (D med G med F) / (4 (bold(n) dot bold(l)) (bold(n) dot bold(v))). $
]

#technique("textures", [Textures], keys: ("V",),
  files: ("shaders/drawables/sphere.frag", "src/render/resources/texture_cache.cpp"),
)[
  A model brings its own texture coordinates, and mipmaps are averaged in linear light. A planet's pixel meets the true
  sphere, and the point $bold(p)$ that it finds gives its place on the map:
  $ u = 1/2 + "atan2"(-p_z, p_x) / (2 pi), quad v = (arccos p_y) / pi. $
  The mipmap level comes from the pixel's size on the sphere, since derivatives of $u$ would jump at the seam.
]

#technique("lights", [Lights], keys: ("J", "K", "L"),
  files: ("shaders/lighting/light.glsl", "src/render/lighting/lighting.cpp"),
  caption: [Each kind of light that shows in the scene, switched off and on.],
)[
  One formula serves every kind. A light of color $c$ and range $R$, at a distance $d$ and an angle $theta$ from its axis, gives
  $ L = c med (1 - d^2 slash R^2)^2 med "smoothstep"(cos theta_"outer", cos theta_"inner", cos theta) med V, $
  where $V$ is the share that shadows leave. A point light has no cone, and a directional light no range either. Every light that reaches a surface is summed.
]

#technique("normal-maps", [Normal maps], keys: ("N",),
  files: ("shaders/lighting/material.glsl",),
  caption: [The relief is shading alone.],
)[
  A texel $bold(m)$ holds a normal in the frame of the surface's tangent, bitangent and normal:
  $ bold(n)' = "normalize"([bold(t) med bold(b) med bold(n)] med (2 bold(m) - 1)). $
  A model stores its tangents; a sphere uses east and north. Light from well below the true horizon is faded out, so
  that bumps do not shine on the night side.
]

#technique("eclipses", [Eclipses], keys: ("O",),
  files: ("shaders/lighting/eclipse.glsl",),
)[
  Seen from a lit point, the star and a sphere in front of it are two discs, $D_"star"$ and $D$. The light that remains is
  $ V = 1 - "area"(D_"star" inter D) slash "area"(D_"star"), $
  which gives a true penumbra with no shadow map.
]

#technique("shadow-maps", [Shadow maps], keys: ("O",),
  files: ("src/render/passes/shadow_pass.cpp", "shaders/lighting/shadow_map.glsl"),
  caption: [Only the models are drawn.],
)[
  Models and asteroids are drawn from the light into maps of depth @shadow-maps-article: cascades for a star, one map
  for a spot, and a cube for a lamp. A point is lifted along its normal, so that it does not shadow itself. Its depth $z$ is
  compared with nearby texels $z_j$, and the answers are blended:
  $ V = sum w_j [z <= z_j]. $
]

#technique("atmospheres", [Atmospheres],
  files: ("shaders/lighting/atmosphere.glsl",),
)[
  Sunlight is scattered once, in air whose density $rho$ falls off exponentially. With $T$ for transmittance @bruneton,
  $ L = integral T_"eye" (s) med beta rho(s) med p(theta) med T_"sun" (s) dif s $
  is summed in a few steps. $T_"sun"$ needs no inner loop: it comes from Schüler's closed form for the Chapman function.
]

#technique("skybox", [Skybox],
  files: ("src/render/passes/skybox.cpp", "shaders/passes/skybox.glsl"),
)[
  The sky is a cube map, read by each pixel's direction. It needs no multisampling, so it is read once a pixel and put
  behind whatever coverage $alpha$ the geometry leaves:
  $ C = C_"scene" + (1 - alpha) med C_"sky". $
]
