extends: manor
title: Our manor
suspects:
  drop: [plum]
  add: [Mamie, {id: green, picture: 🐸}]
rooms:
  drop: [hall]
  add: [Porch]
