# Halloween: the garden of a haunted house, strung with lights, under an orange moon.
ornament:
  repeat: 24
  pattern-line: 0.42
  corner: L 0 1.2 C .35 1.1 .5 .85 .45 .45 C .85 .5 1.1 .35 1.2 0
  frame: {width: 0.25, dash: [2.2, 1.2]}
board:
  curves: {tile: 0.16, room: 0.3, outer: 0.6}
  joint: 0.035
  colours: {wall: "#1f1526", grout: "#b8500f", glow: "#a56bdc"}
  floors: [stone, planks, checks]
  walls:
    - {colour: "#1f1526", width: 0.29, saver: line, round: true}
    - {colour: "#4d2b6b", width: 0.21, saver: tint, round: true}
    - {colour: "#1f1526", width: 0.04}
    - {colour: "#ff9a26", width: 0.15, dash: [0.001, 0.399], round: true, saver: line}
    - {colour: "#8fcf3c", width: 0.15, dash: [0.001, 1.199], round: true}
  edge:
    - {colour: "#b8500f", width: 0.42}
  scenery:
    - {tile: lawn, every: [40, 40]}
    - {row: sky, at: top, every: 60}
    - {put: manor, at: top}
    - {row: graveyard, at: bottom, every: 120}
    - {props: [grave-prop, ghost-prop, pumpkin-prop], between: [0.14, 0.84]}
    - {put: left-tree, at: top-left}
    - {put: right-tree, at: top-right}
    - {put: haunting, at: bottom-left}
    - {put: prowler, at: bottom-right}
  plan-scenery:
    - {tile: lawn, every: [40, 40]}
    - {on-map: lantern}
