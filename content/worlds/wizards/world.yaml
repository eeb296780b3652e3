# A school of magic: a castle on a rock above a lake, at night.
ornament:
  repeat: 24
  pattern-line: 0.42
  corner: L 0 1.1 C .6 1.1 .7 .7 .3 .3 C .7 .7 1.1 .6 1.1 0
  frame: {width: 0.45, dash: [0.01, 1.3]}
board:
  curves: {tile: 0.09, room: 0.14, outer: 0.5}
  joint: 0.032
  colours: {wall: "#4a3f70", grout: "#7a6458", glow: "#9a62d0"}
  floors: [stone, stars, carpet]
  walls:
    - {colour: "#2c2350", width: 0.31, saver: line, round: true}
    - {colour: "#b9aac0", width: 0.23, dash: [0.45, 0.05], saver: tint}
    - {colour: "#8f80a8", width: 0.23, dash: [0.45, 1.05]}
  edge:
    - {colour: "#4a3f70", width: 0.44}
  scenery:
    - {tile: night, every: [70, 70]}
    - {put: glow, at: top}
    - {put: roofs, at: top}
    - {row: battlement, at: top, every: 10, within: map}
    - {row: lake, at: bottom, every: 90}
    - body: keep
      colour: "#7a6c92"
      tile: stones
      every: [48, 24]
      edge: [{colour: "#4a3f70", width: 0.06, saver: line}]
    - {props: [window-prop, window-prop, banner-prop, banner-prop, owl-prop], between: [0.14, 0.86]}
    - {put: turret, at: top-left}
    - {put: far-turret, at: top-right}
    - {put: dragon-perch, at: bottom-left}
    - {put: flyer, at: bottom-right}
  plan-scenery:
    - {tile: night, every: [70, 70]}
    - {on-map: moonlight}
    - {put: spire, at: top}
    - {row: lake, at: bottom, every: 90}
    - body: castle
      colour: "#7a6c92"
      tile: stones
      every: [48, 24]
      edge: [{colour: "#d9c8b0", width: 0.1, saver: line}]
    - {on-map: spires}
