pets: drawn
roles:
  captain: space-captain
  admiral: space-captain
  commander: space-commander
  mate: space-officer
  police-officer: space-officer
  sailor: space-officer
  quartermaster: space-officer
  pilot: space-pilot
  driver: space-pilot
  helmsman: space-pilot
  explorer: astronaut
  navigator: space-navigator
  astronomer: space-navigator
  mechanic: space-engineer
  builder: space-engineer
  doctor: space-doctor
  dr: space-doctor
  professor: scientist
  chemist: scientist
  cook: space-cook
  guard: space-guard
  gunner: space-guard
  gardener: space-gardener
  apprentice: cadet
  trainee: cadet
  pupil: cadet
  monster: alien
  lady: space-officer
  gentleman: space-officer
  banker: space-commander
  head-teacher: space-commander
  hunter: space-guard
  keeper: space-guard
  caretaker: space-engineer
  farmer: space-gardener
  nurse: space-doctor
  assistant: cadet
# Words that mean something else here.
words:
  chef: cook
  tech: mechanic
  cargo: mechanic
  medical: doctor
  science: scientist
  specialist: astronaut
  station chief: commander
  station master: commander
  chef de station: commander
  chef de la station: commander
  jefe de la estación: commander
  Stationsleiter: commander
  Stationsleiterin: commander
disguises:
  - {headwear: space-helmet, glasses: visor, clothes: space-suit, prop: rocket}
  - {headwear: antennae, clothes: space-uniform, prop: ray-gun}
  - {head: robot, glasses: none, clothes: metal, prop: spanner}
  - {headwear: headset, glasses: goggles, clothes: space-uniform, prop: tablet}
  - {head: alien, glasses: none, clothes: space-coat, prop: planet}
  - {headwear: peaked-cap, glasses: visor, clothes: space-coat, prop: spyglass}
  - {headwear: aviator-cap, clothes: space-suit, prop: torch}
  - {head: cat, headwear: space-helmet, glasses: none, clothes: space-suit, prop: fish}
  - {headwear: hood, glasses: visor, clothes: metal, prop: flask}
  - {head: dog, headwear: space-helmet, glasses: none, clothes: space-suit, prop: bone}
