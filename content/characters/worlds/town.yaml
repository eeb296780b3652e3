pets: drawn
roles:
  captain: commander
  apprentice: pupil
disguises:
  - {headwear: deerstalker, clothes: trench-coat, prop: magnifier}
  - {headwear: cap, glasses: sunglasses, clothes: hoodie, prop: ice-cream}
  - {headwear: bowler, clothes: suit, prop: newspaper}
  - {headwear: rain-hat, clothes: raincoat, prop: basket}
  - {headwear: beret, clothes: striped-top, prop: baguette}
  - {headwear: beanie, clothes: jumper, prop: camera}
  - {headwear: straw-hat, glasses: sunglasses, clothes: dungarees, prop: flowers}
  - {headwear: fedora, clothes: shirt, prop: guitar}
  - {headwear: flat-cap, clothes: checked-shirt, prop: map}
  - {headwear: sweatband, clothes: sports-top, prop: football}
