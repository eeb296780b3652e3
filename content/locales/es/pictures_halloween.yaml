# Los nombres de los dibujos de este mundo: docs/pictures.md explica cada clave.
signs: Halloween, vampiro, bruja, fantasma, zombi, hombre lobo, Drácula, momia, esqueleto
alone: "gato, sombrero, casa, mano"
rewrites:
  - '^(?:sala|cámara|aula|clase|cuarto|rincón) (?:de la |de los |de las |del |de )(.+)$ -> \1'
  - ' (?:del? (?:la )?(?:bruja|vampiro|zombi|monstruo|terror|Halloween))$ ->'
rooms:
  graveyard: {name: Cementerio, phrase: en el cementerio, anywhere: "Cementerio, camposanto", also: "panteón"}
  haunted-house: {name: Casa encantada, phrase: en la casa encantada, anywhere: "Casa encantada, casa embrujada, mansión encantada, mansión embrujada, casa del terror", also: "mansión, casa abandonada, casa, manicomio, hospital abandonado"}
  crypt: {name: Cripta, phrase: en la cripta, anywhere: "Cripta, catacumbas, mausoleo", also: "tumba, morgue"}
  pumpkin-patch: {name: Huerto de calabazas, phrase: en el huerto de calabazas, anywhere: "Huerto de calabazas, campo de calabazas"}
  witchs-kitchen: {name: Cocina de la bruja, phrase: en la cocina de la bruja, anywhere: "Cocina de la bruja"}
  haunted-forest: {name: Bosque tenebroso, phrase: en el bosque tenebroso, anywhere: "Bosque tenebroso, bosque embrujado", also: "bosque"}
  vampire-castle: {name: Castillo del vampiro, phrase: en el castillo del vampiro, anywhere: "Castillo del vampiro, castillo de Drácula", also: "castillo, torre, torreón"}
  mad-lab: {name: Laboratorio del científico loco, phrase: en el laboratorio del científico loco, anywhere: "Laboratorio del científico loco", also: "laboratorio"}
  spooky-attic: {name: Desván encantado, phrase: en el desván encantado, anywhere: "Desván encantado", also: "desván, ático"}
  swamp: {name: Pantano, phrase: en el pantano, anywhere: "Pantano, ciénaga"}
  bat-cave: {name: Cueva de los murciélagos, phrase: en la cueva de los murciélagos, anywhere: "Cueva de los murciélagos", also: "cueva, guarida"}
  witchs-cottage: {name: Casa de la bruja, phrase: en la casa de la bruja, anywhere: "Casa de la bruja, cabaña de la bruja", also: "cabaña, choza"}
  ghost-ballroom: {name: Salón de baile, phrase: en el salón de baile}
  cornfield: {name: Maizal, phrase: en el maizal, anywhere: "laberinto de maíz", also: "campo de maíz"}
  mummys-tomb: {name: Tumba de la momia, phrase: en la tumba de la momia, anywhere: "Tumba de la momia, sarcófago", also: "pirámide"}
  bell-tower: {name: Campanario, phrase: en el campanario, also: "capilla"}
  spooky-porch: {name: Porche, phrase: en el porche, also: "portal"}
  spooky-cellar: {name: Sótano, phrase: en el sótano, also: "bodega"}
  haunted-bedroom: {name: Dormitorio encantado, phrase: en el dormitorio encantado, anywhere: "Dormitorio encantado"}
  ghost-train: {name: Tren fantasma, phrase: en el tren fantasma, anywhere: "Tren fantasma, tren de la bruja", also: "feria"}
  old-well: {name: Pozo, phrase: en el pozo, anywhere: "Pozo"}
  spooky-hall: {name: Vestíbulo encantado, phrase: en el vestíbulo encantado, anywhere: "Vestíbulo encantado", also: "galería de retratos"}
  spooky-stairs: {name: Escalera encantada, phrase: en la escalera encantada}
  spooky-dining-room: {name: Comedor encantado, phrase: en el comedor encantado, anywhere: "Comedor encantado"}
  spooky-parlour: {name: Salón encantado, phrase: en el salón encantado, anywhere: "Salón encantado"}
  spiders-lair: {name: Nido de arañas, phrase: en el nido de arañas, anywhere: "Nido de arañas", also: "guarida de la araña"}
  spooky-garden: {name: Jardín encantado, phrase: en el jardín encantado, anywhere: "Jardín encantado"}
  spooky-gate: {name: Verja oxidada, phrase: junto a la verja oxidada, also: "verja"}
  haunted-bathroom: {name: Baño encantado, phrase: en el baño encantado, anywhere: "Baño encantado"}
  haunted-barn: {name: Granero encantado, phrase: en el granero encantado, anywhere: "Granero encantado"}
  ghost-town: {name: Pueblo fantasma, phrase: en el pueblo fantasma, anywhere: "Pueblo fantasma, ciudad fantasma", also: "pueblo, calle, callejón"}
objects:
  jack-o-lantern: {name: Calabaza, phrase: con la calabaza, anywhere: "calabaza de Halloween"}
  skull: {name: Calavera, phrase: con la calavera, anywhere: "Calavera, cráneo"}
  bone: {name: Hueso, phrase: con el hueso, also: "fémur, tibia"}
  spider: {name: Araña, phrase: con la araña, anywhere: "Araña, tarántula"}
  cobweb: {name: Telaraña, phrase: con la telaraña, anywhere: "Telaraña, tela de araña"}
  vampire-bat: {name: Murciélago, phrase: con el murciélago, anywhere: "Murciélago", also: "ala de murciélago"}
  black-cat: {name: Gato negro, phrase: con el gato negro, anywhere: "Gato negro", also: "gato"}
  fangs: {name: Colmillos, phrase: con los colmillos, anywhere: "Colmillos, dientes de vampiro", also: "colmillo, dentadura de vampiro"}
  coffin: {name: Ataúd, phrase: con el ataúd, anywhere: "Ataúd, féretro"}
  tombstone: {name: Lápida, phrase: con la lápida, anywhere: "Lápida", also: "tumba"}
  poison-apple: {name: Manzana envenenada, phrase: con la manzana envenenada, anywhere: "Manzana envenenada"}
  sweet-bucket: {name: Cubo de caramelos, phrase: con el cubo de caramelos, also: "bolsa de caramelos, cesta de caramelos, bolsa de chuches, bolsa de dulces"}
  sweets: {name: Caramelos, phrase: con los caramelos, also: "caramelo, chuches, dulces, golosinas, piruleta"}
  garlic: {name: Ajo, phrase: con el ajo, anywhere: "Ajo, ristra de ajos, cabeza de ajo, diente de ajo", also: "collar de ajos"}
  wooden-stake: {name: Estaca, phrase: con la estaca, anywhere: "Estaca"}
  scythe: {name: Guadaña, phrase: con la guadaña, anywhere: "Guadaña", also: "hoz"}
  chains: {name: Cadenas, phrase: con las cadenas, anywhere: "grilletes", also: "cadena"}
  bandages: {name: Vendas, phrase: con las vendas, anywhere: "vendas de momia", also: "venda"}
  wrapped-mummy: {name: Momia, phrase: con la momia}
  eyeball: {name: Ojo, phrase: con el ojo, anywhere: "globo ocular, ojo de cristal"}
  ghost: {name: Fantasma, phrase: con el fantasma, also: "sábana"}
  pitchfork: {name: Tridente, phrase: con el tridente, anywhere: "Tridente", also: "horca"}
  candle: {name: Vela, phrase: con la vela, also: "cirio"}
  poison: {name: Veneno, phrase: con el veneno, also: "arsénico"}
  witch-hat: {name: Sombrero de bruja, phrase: con el sombrero de bruja, anywhere: "Sombrero de bruja, gorro de bruja", also: "sombrero"}
  axe: {name: Hacha, phrase: con el hacha, anywhere: "Hacha"}
  skeleton: {name: Esqueleto, phrase: con el esqueleto, anywhere: "Esqueleto"}
  monster-hand: {name: Mano de zombi, phrase: con la mano de zombi, anywhere: "Mano de zombi, mano cortada", also: "mano"}
  scary-mask: {name: Máscara, phrase: con la máscara, also: "careta"}
  silver-bullet: {name: Bala de plata, phrase: con la bala de plata, anywhere: "Bala de plata"}
  spirit-board: {name: Güija, phrase: con la güija, anywhere: "Güija, ouija, tabla de ouija"}
  blood: {name: Sangre falsa, phrase: con la sangre falsa, also: "sangre"}
  branched-candlestick: {name: Candelabro, phrase: con el candelabro}
others:
  🍎: manzana de caramelo
  potion: agua bendita
  ✝️: cruz, crucifijo
  🧠: cerebro
