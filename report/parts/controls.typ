#import "style.typ": *

// The keys are those of the program's own help.
#let topic(title) = if title in facts.controls {
  block(below: 12pt, {
    block(width: 100%, inset: (bottom: 4pt), below: 6pt, stroke: (bottom: hairline), overline(title))
    let rows = facts.controls.at(title).map(row => (keys(row.keys), sans(size: 7pt, row.label)))
    grid(columns: (auto, 1fr), column-gutter: 4pt, row-gutter: 6.4pt, align: horizon, ..rows.flatten())
  })
}

#block(breakable: false, above: 17pt)[
  = Controls
  #set par(justify: false, leading: 0.4em)
  #grid(
    columns: (47mm, 46mm, 32mm, 1fr), gutter: 3.5mm,
    topic("Flight") + topic("Time"),
    topic("Cameras and targets") + topic("Window"),
    topic("Effects"),
    topic("Lighting") + topic("Inspection"),
  )
]
