# A space station in orbit: solar panels above, a blue planet below.
ornament:
  repeat: 24
  pattern-line: 0.36
  corner: L 0 1 L 1 0
  frame: {width: 0.25}
board:
  curves: {tile: 0.08, room: 0.75, outer: 1.1}
  joint: 0.04
  colours: {wall: "#3a4a78", grout: "#3a4a78", glow: "#4a7fe0"}
  floors: [hexes, tiles, rings]
  walls:
    - {colour: "#161c33", width: 0.3, saver: line, round: true}
    - {colour: "#3a4a78", width: 0.22, saver: tint, round: true}
    - {colour: "#62dcf0", width: 0.07, dash: [0.6, 0.4], round: true}
  edge:
    - {colour: "#6f88b4", width: 0.86, saver: line}
    - {colour: "#f2f6fb", width: 0.8, saver: tint}
    - {colour: "#f2702e", width: 0.56}
    - {colour: "#f2f6fb", width: 0.44}
  scenery:
    - {tile: space, every: [70, 70]}
    - {put: nebula, at: top}
    - {row: solar, at: top, every: 22, within: map}
    - {put: tower, at: top}
    - {put: planet, at: top-left}
    - {put: visitor, at: top-right}
    - {put: earth, at: bottom}
    - {props: [satellite-prop, moon-prop, saucer-prop, planet-prop], between: [0, 0.84], apart: true}
    - {put: spacewalk, at: bottom-left}
    - {put: saucers, at: bottom-right}
  plan-scenery:
    - {tile: space, every: [70, 70]}
    - {put: nebula, at: top}
    - {put: earth, at: bottom}
    - {on-map: wings}
    - {put: dome, at: top}
