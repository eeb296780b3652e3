disguises:
  - {headwear: santa-hat, clothes: jumper, prop: present}
  - {headwear: antlers, clothes: jumper, prop: carrot}
  - {headwear: elf-hat, clothes: striped-top, prop: lollipop}
  - {headwear: crown, clothes: royal-robe, prop: cake}
  - {headwear: halo, clothes: angel-robe, prop: candle}
  - {headwear: beanie, clothes: checked-shirt, prop: mug}
  - {head: snowman, headwear: top-hat, glasses: none, clothes: sheet, prop: broom}
  - {headwear: party-hat, clothes: tank-top, prop: lantern}
