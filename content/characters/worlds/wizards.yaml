pets: drawn
roles:
  head-teacher: magic-head
  teacher: magic-teacher
  professor: magic-teacher
  dr: magic-teacher
  lady: magic-teacher
  gentleman: magic-teacher
  pupil: apprentice
  child: apprentice
  magician: wizard
  librarian: magic-librarian
  caretaker: magic-caretaker
  guard: magic-caretaker
  nurse: magic-nurse
  doctor: magic-nurse
  chemist: alchemist
  scientist: alchemist
  coach: magic-coach
  keeper: magic-caretaker
  trainee: apprentice
  assistant: apprentice
  noble: wizard
  elf: wood-elf
# Words that mean something else here.
words: {master: teacher, mistress: teacher, meister: teacher, meisterin: teacher, broomstick: coach}
disguises:
  - {headwear: wizard-hat, clothes: star-robe, prop: wand}
  - {headwear: hood, clothes: cloak, prop: crystal-ball}
  - {headwear: witch-hat, clothes: school-robe, prop: broom}
  - {headwear: mortarboard, clothes: school-robe, prop: spellbook}
  - {headwear: elf-hat, clothes: star-robe, prop: lantern}
  - {headwear: top-hat, clothes: cloak, prop: potion}
  - {headwear: unicorn-hood, clothes: school-robe, prop: quill}
  - {headwear: dinosaur-hood, clothes: star-robe, prop: staff}
  - {headwear: pointed-ears, clothes: wings, prop: candle}
  - {headwear: frog-hood, clothes: school-robe, prop: flask}
  - {head: owl, headwear: wizard-hat, glasses: none, clothes: school-robe, prop: letter}
