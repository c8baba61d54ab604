#import "style.typ": *

#let code(origin) = facts.code.filter(file => file.origin == origin and not facts.work.any(work => work.file == file.file))
#let own = facts.work.filter(work => work.origin != "orrery")
#let (stock-assets, other-assets) = (true, false).map(is-stock => facts.assets.filter(file => (file.origin == "orrery") == is-stock))
#let credited(file) = source(file.file) + if file.credit != "" [ (#file.credit)]

= Who made what <authorship>

This work is built on Orrery, which is under the MIT license. The renderer, the simulation, the interface, the tests and this
report's text on them are Orrery's, but for any file named here.
#if stock and own == () and facts.code == () and other-assets == () [
  The scene is Orrery's own, unchanged, and the author has added no code or assets.
] else [
  Each file was compared with Orrery's release.

  #sans(size: 7.6pt, ruled-table(
    columns: (48mm, 1fr), header: ([Part], [Whose it is]),
    [The scene], [#source(facts.scene.file): #whose(facts.scene)],
    ..own.map(work => (kinds.at(work.kind) + ": " + work.name, [#source(work.file): #whose(work)])).flatten(),
    ..if code("added") != () { ([Other code that the author added], code("added").map(credited).join(", ")) },
    ..if code("changed") != () { ([Orrery's code that the author changed], code("changed").map(credited).join(", ")) },
    ..if facts.code == () { ([The program], [Orrery's, unchanged]) },
  ))
]

#if facts.reused.trim() != "" [
  == The author's statement of reuse
  #par(justify: false, facts.reused.trim())
]

#if other-assets != () [
  == Assets from elsewhere, or changed
  #sans(size: 7.2pt, ruled-table(
    columns: (1fr, 26mm, 1.3fr), inset: 2.9pt, header: ([File], [Origin], [Credit, as the author gives it]),
    ..other-assets.map(file => (
      source(file.file),
      if file.origin == "changed" [Orrery's, changed] else [From elsewhere],
      if file.credit == "" { text(fill: warm, weight: 600)[No credit given] } else { file.credit },
    )).flatten(),
  ))
]

#if stock-assets != () [
  == Orrery's assets
  #block(sticky: true)[The scene uses these unchanged.]
  #grid(columns: (1fr,) * 4, row-gutter: 3.6pt, ..stock-assets.map(file => par(justify: false, source(file.file))))
]
