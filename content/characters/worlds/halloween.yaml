pets: drawn
roles:
  noble: vampire
  scientist: mad-scientist
  doctor: mad-scientist
  dr: mad-scientist
  professor: mad-scientist
  magician: wizard
  elf: wood-elf
# Words that mean something else here.
words: {mummy: mummy, bones: skeleton, wolf: werewolf, loup: werewolf, lobo: werewolf, mort: reaper, tod: reaper, death: reaper}
disguises:
  - {headwear: witch-hat, clothes: cloak, prop: broom}
  - {head: pumpkin, glasses: none, clothes: rags, prop: lantern}
  - {headwear: horns, clothes: vampire-cape, prop: trident}
  - {head: ghost, glasses: none, clothes: sheet, prop: lollipop}
  - {headwear: cat-ears, clothes: bones, prop: pumpkin}
  - {head: mummy, glasses: none, clothes: bandages, prop: candle}
  - {head: skeleton, headwear: top-hat, glasses: none, clothes: tailcoat, prop: cane}
  - {head: werewolf, glasses: none, clothes: checked-shirt, prop: bone}
  - {head: bat, glasses: none, clothes: fur}
  - {head: monster, glasses: none, clothes: suit, prop: flask}
  - {headwear: hood, clothes: star-robe, prop: potion}
  - {head: zombie, glasses: none, clothes: rags, prop: spade}
