#import "style.typ": *

#place(top + left, dx: -margin, dy: -top-margin, image("/docs/images/opening.jpg", width: 210mm))
#v(113mm)

#grid(columns: (56mm, 1fr), gutter: 6mm, {
  set par(justify: false)
  block(below: 13pt, sans(size: 34pt, weight: 700, tracking: -0.025em)[Orrery])
  block(below: 12pt, sans(size: 11pt, fill: accent)[A real-time space scene \ in C++20 and OpenGL 3.3])
  block(sans(size: 9pt, weight: 600, credit("author")))
  block(sans(size: 8pt, fill: quiet, credit("course")))
})[
  #overline[Abstract]

  Orrery is a small solar system that can be flown through. Its planets follow Kepler's ellipses and cast soft
  eclipses; a belt of asteroids circles a ringed giant; ships and a station are hierarchies of moving parts. Point, spot
  and directional lights shade every pixel by Phong's model, with normal maps, shadow maps and scattering
  atmospheres. The picture is multisampled in high dynamic range, and then passes through up to eleven effects. Most
  techniques have a key, so that their work can be seen, and the whole scene runs without a GPU. This report gives
  each technique with its formula, its source file and pictures that Orrery itself rendered. @criteria maps the usual
  marking criteria to them.
]

= The scene

#grid(columns: (1fr, 1fr), gutter: 6mm)[
  The default scene has a star, five planets, four moons, a station, three ships and 100,000 asteroids. Distances are
  compressed, so that several worlds show as discs at once and their motion is plain within seconds. The picture
  above is the first frame.
][
  The scene is data: a TOML file, reloaded whenever it is saved. `./run` builds the program and starts it, and
  #key("T") gives a tour of the techniques. `scenes/lights.toml` is a stage for the lights and materials, and
  `scenes/million-rocks.toml` a test of scale.
]

#let view(name, word) = (image("/docs/images/gallery-" + name + ".jpg", width: 100%), word)
#v(3pt)
#figure(
  panels(
    columns: 3,
    view("ocean", "Ocean world"), view("eclipse", "Eclipse"), view("rings", "Rings"),
    view("station", "Station"), view("belt", "Belt"), view("lights", "Stage"),
  ),
  caption: [Five views of the default scene, and the stage. Every texture and model comes from the project's own baker.],
  kind: image,
) <gallery>

#pagebreak(weak: true)
= Controls

// The keys come from the manual, which a test holds to the program's own tables.
#let manual = read("/docs/controls.md")
#let topic(title) = {
  let section = manual.split("### " + title + "\n").at(1).split("\n#").first()
  let rows = section.matches(regex("\\| (`.+`) \\| (.+) \\|")).map(row => {
    let (names, does) = row.captures
    (keys(names.split(" ").map(name => name.trim("`"))), sans(size: 7pt, does))
  })
  block(below: 12pt, {
    block(width: 100%, inset: (bottom: 4pt), below: 6pt, stroke: (bottom: hairline), overline(title))
    grid(columns: (auto, 1fr), column-gutter: 4pt, row-gutter: 6.4pt, align: horizon, ..rows.flatten())
  })
}
#{
  set par(justify: false)
  grid(
    columns: (47mm, 43mm, 32mm, 1fr), gutter: 3.5mm,
    topic("Flight") + topic("Time"),
    topic("Cameras and targets") + topic("Window"),
    topic("Effects"),
    topic("Lighting") + topic("Inspection"),
  )
}
