#import "style.typ": *

= Limits and future work

#grid(columns: (1fr, 1fr), gutter: 6mm)[
  - Models cast shadows only in the strongest light. Asteroids and transparent spheres cast none. Cascaded maps would let asteroids shade one another.
  - Materials are Phong's, and air scatters once. Microfacet materials and multiple scattering @bruneton would come next.
][
  - Everything collides as a sphere, so the ship cannot fly between the station's spokes.
  - Motion blur blends whole frames, so fast things leave separate copies. A velocity buffer would join them.
]

= Libraries and assets

#let libraries = (
  ([GLFW], [Window and input], [zlib]),
  ([GLEW], [OpenGL loading], [BSD-3-Clause, MIT]),
  ([GLM], [Vectors and matrices], [MIT]),
  ([Dear ImGui], [HUD and panel], [MIT]),
  ([stb], [Image files], [MIT or public domain]),
  ([libpng], [PNG files], [libpng]),
  ([zlib], [PNG compression], [zlib]),
  ([tinyobjloader], [Model files], [MIT]),
  ([meshoptimizer], [Levels of detail], [MIT]),
  ([toml++], [Scene files], [MIT]),
  ([nlohmann-json], [JSON output], [MIT]),
  ([CLI11], [Command line], [BSD-3-Clause]),
  ([fmt], [Text formatting], [MIT]),
  ([GoogleTest], [Tests], [BSD-3-Clause]),
  ([Inter], [Typeface], [SIL OFL 1.1]),
)
#grid(columns: (1fr, 1fr), gutter: 6mm, ..libraries.chunks(8).map(half => sans(size: 7.2pt, ruled-table(
  columns: (auto, 1fr, auto), inset: 2.9pt, header: ([Library], [Used for], [License]), ..half.flatten(),
))))

Orrery itself is under the MIT license. Every planet map, the sky and every model is generated from seeds by the project's
baker in `tools/`, so there is no outside art. `docs/assets.md` credits the methods that it uses.

= References

#{
  set text(size: 8pt)
  set par(justify: false, spacing: 0.55em)
  bibliography("../references.yml", title: none, style: "ieee")
}
