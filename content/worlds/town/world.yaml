# A small town: streets between hedges, a row of shops above and a road below.
ornament:
  repeat: 24
  pattern-line: 0.4
  corner: L 0 1 C 0 .45 .45 0 1 0
  frame: {width: 0.4, dash: [2.4, 2]}
board:
  curves: {tile: 0.03, room: 0.3, outer: 0.6}
  joint: 0.028
  colours: {wall: "#2f8048", grout: "#454d5a", glow: "#8cc95a"}
  floors: [stone]
  walls:
    - {colour: "#17502f", width: 0.35, dash: [0.001, 0.22], round: true, saver: line}
    - {colour: "#2f8048", width: 0.29, dash: [0.001, 0.22], round: true, saver: tint}
    - {colour: "#5aa84a", width: 0.13, dash: [0.001, 0.22], round: true, shift: [-0.03, -0.04]}
    - {colour: "#ffe3ea", width: 0.06, dash: [0.001, 0.83], round: true, shift: [0.04, 0.04]}
  edge:
    - {colour: "#5aa84a", width: 0.52}
  scenery:
    - {tile: lawn, every: [40, 40]}
    - {row: sky, at: top, every: 120}
    - {row: terrace, at: top, every: 96}
    - {put: balloon-flight, at: top-left}
    - {put: sunshine, at: top-right}
    - {put: clock-tower, at: top}  # with the title's clouds, which cover those two on a narrow board
    - {row: road, at: bottom, every: 40}
    - {props: [tree-prop, pond-prop, cottage-prop, tree-prop], between: [0.14, 0.86]}
    - {put: orchard, at: top-left}
    - {put: duck-pond, at: top-right}
    - {put: copse, at: bottom-left}
    - {put: far-copse, at: bottom-right}
    - {put: traffic, at: bottom}
  plan-scenery:
    - {tile: lawn, every: [40, 40]}
    - {row: sky, at: top, every: 120}
    - {row: terrace, at: top, every: 96}
    - {put: balloon-flight, at: top-left}
    - {put: sunshine, at: top-right}
    - {put: clock-tower, at: top}  # with the title's clouds, which cover those two on a narrow board
    - {row: road, at: bottom, every: 40}
    - {on-map: outskirts}
    - {on-map: suburb}
    - {put: traffic, at: bottom}
