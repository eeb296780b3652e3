# A pirate ship: from above on its own plans, else cut open from the side.
ornament:
  repeat: 24
  pattern-line: 0.42
  corner: L 0 .9 C .3 .9 .42 .7 .36 .36 C .7 .42 .9 .3 .9 0
  frame: {width: 0.62, dash: [0.8, 0.85]}
board:
  curves: {tile: 0.03, room: 0.16, outer: 0.45}
  joint: 0.028
  colours: {wall: "#4a2814", grout: "#6b3d1a", glow: "#1b8a98"}
  floors: [planks]
  walls:
    - {colour: "#3a1f10", width: 0.3, saver: line, round: true}
    - {colour: "#8a5526", width: 0.23, saver: tint, round: true}
    - {colour: "#3a1f10", width: 0.12, round: true}
    - {colour: "#ecd09a", width: 0.09, dash: [0.07, 0.11], round: true}
  edge:
    - {colour: "#4a2814", width: 0.42}
  scenery:
    - {tile: sea, every: [40, 24]}
    - {row: sky, at: top, every: 40}
    - {row: deep, at: bottom, every: 80}
    - {put: sails, at: top}
    - {row: rail, at: top, every: 8, within: map}
    - {put: stern, at: top-left}
    - {put: bow, at: top-right}
    - body: hull
      colour: "#7a4420"
      tile: planks
      every: [48, 24]
      edge:
        - {colour: "#3a1f10", width: 0.36, saver: line}
        - {colour: "#c2372e", width: 0.28, saver: tint}
        - {colour: "#f6c24b", width: 0.06}
    - {props: [gunport, gunport, porthole, porthole], between: [0, 0.8]}
    - {put: kraken, at: bottom-left}
    - {put: shoal, at: bottom-right}
  plan-scenery:
    - {tile: sea, every: [40, 24]}
    - {on-map: wake}
    - body: deck
      colour: "#7a4420"
      tile: planks
      every: [48, 24]
      edge:
        - {colour: "#3a1f10", width: 0.56, saver: line}
        - {colour: "#c2372e", width: 0.44, saver: tint}
        - {colour: "#f6c24b", width: 0.09}
    - {on-map: rigging}
    - {put: flag, at: top}
