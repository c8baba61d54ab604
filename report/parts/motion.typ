#import "style.typ": *

= Motion

#technique("hierarchy", [Transform hierarchy],
  files: ("src/world/motion/scene_graph.cpp", "src/scene/hierarchy.cpp"),
)[
  A part takes its parent's whole transform, and adds its own position, rotation, spin and scale:
  $ M(t) = M_"parent" (t) med T med R med R_y (2 pi t slash P) med S. $
  A body or a ship takes only its parent's position, so a planet's spin does not drag its moon.
]

#technique("orbits", [Orbits], keys: ("Space", "[", "]", "\\"),
  files: ("src/world/motion/kepler.cpp",),
)[
  An orbit is given by its classical elements. For a period $P$ and an eccentricity $e$, Newton's method solves
  Kepler's equation for the eccentric anomaly $E$, which gives the place in the orbit's plane:
  $ E - e sin E = M_0 + 2 pi t slash P, \ (x, y) = a med (cos E - e, med sqrt(1 - e^2) sin E). $
  Nothing is integrated, so no error builds up.
]

#technique("cameras", [Cameras], keys: ("1", "2", "3"),
  files: ("src/world/cameras/chase_camera.cpp", "src/world/cameras/transition.cpp"),
)[
  The free camera flies alone, and the target camera orbits the selection. A change
  of camera is a smooth transition. #if facts.player [The chase camera trails the ship: its orientation $q$ closes on the ship's by a share that depends on elapsed time,
  $ q <- "slerp"(q, med q_"ship", med 1 - e^(-k Delta t)), $
  so that its lag is the same at any frame rate.]
]

#technique("collisions", [Collisions], keys: ("W",),
  files: ("src/world/flight/collision.cpp", "src/world/flight/surroundings.cpp"),
  caption: [The ship is flown straight at it.],
)[
  The ship collides as a sphere. For another sphere at an offset $bold(p)$ and a relative move $bold(d)$ during a step,
  the first touch is the smaller root of
  $ |bold(p) + s bold(d)|^2 = (r_1 + r_2)^2, quad 0 <= s <= 1. $
  Since the whole move is swept, nothing tunnels at any speed. The ship slides, and bounces with half its closing speed.
]

#technique("particles", [Particles], keys: ("W", "Shift"),
  files: ("src/world/frame/particles.cpp", "src/render/drawables/particles.cpp"),
  caption: [At full thrust.],
)[
  Exhaust, sparks and dust are glowing streaks, added to the picture, so they need no sorting. A wisp of exhaust keeps
  no state: wisp $i$ of $N$ has the age
  $ a_i = "fract"(f t + i slash N), $
  and a hash of its index and its cycle scatters it. The plume's length and brightness follow the throttle.
]
