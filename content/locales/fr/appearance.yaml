# The keys and values of `appearance`: what the studio calls each, then other ways to write it.
none: aucun, aucune, sans, non, rien
keys:
  role: rôle, métier
  age: âge
  gender: genre, sexe
  skin: peau, teint, couleur de peau
  hair: cheveux, coiffure
  hair-colour: couleur des cheveux, couleur de cheveux, couleur cheveux
  beard: barbe
  glasses: lunettes
  headwear: couvre-chef, chapeau, coiffe
  clothes: vêtements, tenue, habits
  prop: accessoire, objet
  expression: expression, air
  head: tête, créature
age:
  child: enfant, jeune, bébé
  adult: adulte, ado
  old: âgé, âgée, vieux, vieille
gender:
  woman: femme, fille, féminin
  man: homme, garçon, masculin
  neutral: neutre
skin:
  pale: pâle, blanche
  fair: claire, clair
  olive: mate, mat
  tan: hâlée, bronzée, dorée
  brown: brune, brun, marron
  dark: foncée, foncé, noire
  green: verte, vert
  blue: bleue, bleu
  lilac: lilas, mauve
hair-colour:
  black: noirs, noir
  dark-brown: bruns, brun, brune
  brown: châtains, châtain, marron
  auburn: auburn
  red: roux, rousse
  blond: blonds, blond, blonde
  grey: gris
  white: blancs, blanc
  pink: roses, rose
  blue: bleus, bleu
  green: verts, vert
  purple: violets, violet
hair:
  none: chauve
  short: courts, court
  quiff: banane
  cropped: ras, rasés
  spiky: en épis, hérissés
  mop: ébouriffés
  curls: boucles, bouclés, frisés
  afro: afro, crépus
  bob: carré
  swept: mi-longs
  layered: dégradés
  long: longs, long, raides
  wavy: ondulés
  bun: chignon
  ponytail: queue de cheval
  pigtails: couettes
  braids: tresses, nattes
  locs: locks, dreadlocks
  puffs: macarons
  balding: dégarni
  wild: en bataille
  slick: gominés
  tuft: houppette
beard:
  none: rasé
  moustache: moustache
  handlebar: moustache en guidon
  goatee: bouc
  short: courte
  full: fournie, oui
  long: longue
glasses:
  round: rondes, oui
  square: carrées
  half-moon: demi-lunes
  cat-eye: papillon
  sunglasses: de soleil, lunettes de soleil
  monocle: monocle
  eyepatch: cache-œil, bandeau
  goggles: de protection
  visor: visière
  mask: masque
  party-mask: loup
  hero-mask: masque de héros
  clown-nose: nez de clown
expression:
  smile: sourire
  grin: grand sourire
  sly: rusé, rusée
  wink: clin d’œil
  surprised: surpris, surprise
  innocent: innocent, innocente
  stern: sévère
  laughing: rire
  smug: narquois, narquoise
  fangs: canines
head:
  none: humain
  ghost: fantôme
  skeleton: squelette
  robot: robot
  alien: extraterrestre
  werewolf: loup-garou
  mummy: momie
  pumpkin: citrouille
  monster: monstre
  zombie: zombie
  goblin: gobelin
  cat: chat
  dog: chien
  parrot: perroquet
  monkey: singe
  owl: hibou
  dragon: dragon
  frog: grenouille
  bat: chauve-souris
  snowman: bonhomme de neige
  raven: corbeau
  unicorn: licorne
  spider: araignée
  octopus: pieuvre
  rat: rat
headwear:
  tricorn: tricorne
  pirate-hat: chapeau de pirate
  bandana: bandana
  sailor-cap: bonnet de marin
  captain-cap: casquette de capitaine
  police-cap: casquette de police
  post-cap: casquette de facteur
  peaked-cap: casquette d’uniforme
  cap: casquette
  flat-cap: casquette plate
  beanie: bonnet
  beret: béret
  top-hat: haut-de-forme
  bowler: chapeau melon
  fedora: feutre, chapeau
  deerstalker: casquette de détective
  straw-hat: chapeau de paille
  flower-hat: chapeau à fleurs
  cowboy-hat: chapeau de cow-boy
  chef-hat: toque
  baker-cap: calot
  hard-hat: casque de chantier
  fire-helmet: casque de pompier
  nurse-cap: coiffe d’infirmière
  head-mirror: miroir frontal
  witch-hat: chapeau de sorcière
  wizard-hat: chapeau de sorcier
  cone-hat: chapeau conique
  tassel-cap: calotte à gland
  acorn-cap: bonnet des bois
  starfish: étoile de mer
  mortarboard: toque de diplômé
  crown: couronne
  tiara: diadème
  headscarf: foulard, hijab
  turban: turban
  kippah: kippa
  hood: capuche
  space-helmet: casque spatial
  headset: casque audio
  antennae: antennes
  aviator-cap: bonnet d’aviateur
  knight-helmet: heaume
  viking-helmet: casque de viking
  jester-hat: bonnet de bouffon
  party-hat: chapeau de fête
  santa-hat: bonnet de Noël
  elf-hat: bonnet de lutin
  pointed-ears: oreilles pointues
  antlers: bois de renne
  horns: cornes
  halo: auréole
  bow: nœud
  veil: voile de mariée
  maid-cap: coiffe de dentelle
  sweatband: bandeau
  bicorne: bicorne
  pith-helmet: casque d’explorateur
  rain-hat: chapeau de pluie
  fox-hood: capuche de renard
  bear-hood: capuche d’ours
  rabbit-hood: capuche de lapin
  frog-hood: capuche de grenouille
  lion-hood: capuche de lion
  cat-ears: oreilles de chat
  dinosaur-hood: capuche de dinosaure
  unicorn-hood: capuche de licorne
clothes:
  jumper: pull
  t-shirt: tee-shirt
  hoodie: sweat
  shirt: chemise
  checked-shirt: chemise à carreaux
  blouse: chemisier
  dress: robe
  cardigan: gilet
  tank-top: pull sans manches
  suit: costume
  tailcoat: queue-de-pie
  chain-of-office: collier de maire
  gown: robe de bal
  royal-robe: manteau royal
  apron: tablier
  striped-apron: tablier rayé
  chef-jacket: veste de cuisine
  lab-coat: blouse de laboratoire
  doctor-coat: blouse de médecin
  scrubs: tenue de soins
  dungarees: salopette
  overalls: bleu de travail
  safety-vest: gilet de chantier
  fire-jacket: veste de pompier
  police-uniform: uniforme de police
  uniform: uniforme
  post-uniform: tenue de facteur
  naval-coat: veste d’officier
  pirate-coat: redingote de pirate
  pirate-vest: gilet de pirate
  striped-top: marinière
  sailor-top: col marin
  burglar-top: pull de cambrioleur
  space-suit: scaphandre
  space-uniform: uniforme spatial
  space-coat: veste de commandant
  metal: métal
  armour: armure
  star-robe: robe étoilée
  cloak: cape
  school-robe: cape d’école
  vampire-cape: cape de vampire
  hero-suit: tenue de héros
  trench-coat: imperméable
  raincoat: ciré
  sports-top: maillot
  clown-suit: habit de clown
  cassock: soutane
  rags: haillons
  sheet: drap
  bandages: bandelettes
  bones: os
  fur: fourrure
  scales: écailles de dragon
  feathers: plumes
  plumage: plumage uni
  wings: ailes de fée
  angel-robe: ailes d’ange
  mermaid-top: écailles
  santa-suit: habit de père Noël
  bib: bavoir
prop:
  cutlass: sabre
  sword: épée
  spyglass: longue-vue
  hook: crochet
  crutch: béquille
  map: carte
  anchor: ancre
  ships-wheel: barre
  cannonball: boulet
  coins: bourse
  parrot: perroquet
  mop: serpillière
  broom: balai
  wand: baguette magique
  staff: bâton
  potion: potion
  crystal-ball: boule de cristal
  book: livre
  spellbook: grimoire
  quill: plume
  lantern: lanterne
  candle: bougie
  keys: clé
  pumpkin: citrouille
  lollipop: sucette
  trident: trident
  scythe: faux
  pitchfork: fourche
  spade: pelle
  ray-gun: pistolet laser
  planet: planète
  rocket: fusée
  tablet: tablette
  spanner: clé à molette
  hammer: marteau
  flask: fiole
  first-aid: trousse de secours
  thermometer: thermomètre
  toothbrush: brosse à dents
  ladle: louche
  spoon: cuillère
  baguette: pain
  cake: gâteau
  sausages: saucisses
  fish: poisson
  carrot: carotte
  ice-cream: glace
  teacup: tasse
  mug: mug
  tray: plateau
  knitting: tricot
  cane: canne
  newspaper: journal
  letter: lettre
  flowers: fleurs
  watering-can: arrosoir
  magnifier: loupe
  torch: lampe de poche
  whistle: sifflet
  hose: lance à incendie
  ruler: règle
  pencil: crayon
  palette: palette
  scissors: ciseaux
  microphone: micro
  guitar: guitare
  camera: appareil photo
  football: ballon de foot
  balloon: ballon
  teddy: nounours
  rattle: hochet
  present: cadeau
  phone: téléphone
  briefcase: mallette
  basket: panier
  sceptre: sceptre
  fan: éventail
  duster: plumeau
  steering-wheel: volant
  gavel: maillet
  bone: os
  milk: lait
  cheese: fromage
  gem: diamant
role:
  dr: Dr
  postman: facteur
  lady: dame
  gentleman: monsieur
  noble: noble
  waiter: serveur
  butler: majordome
  wizard: sorcier
  cowboy: cow-boy
  helmsman: timonier
  cabin-boy: mousse
  mummy: momie
  cook: cuisinier
  teacher: enseignant
  grocer: épicier
  gardener: jardinier
  cousin: cousin
  police-officer: policier
  builder: maçon
  mechanic: mécanicien
  explorer: explorateur
  burglar: cambrioleur
  magician: magicien
  banker: banquier
  spy: espion
  musician: musicien
  singer: chanteur
  writer: écrivain
  vicar: curé
  footballer: footballeur
  head-teacher: directeur
  navigator: navigateur
  fortune-teller: voyante
  pirate-mate: second des pirates
  ship-cook: cuistot du bord
  ship-doctor: médecin du bord
  ship-carpenter: charpentier du bord
  deckhand: matelot pirate
  space-captain: capitaine de l’espace
  space-commander: commandant de l’espace
  space-officer: officier de l’espace
  space-pilot: pilote de l’espace
  space-navigator: navigateur de l’espace
  space-engineer: mécano de l’espace
  space-doctor: médecin de l’espace
  space-cook: cuistot de l’espace
  space-guard: garde de l’espace
  space-gardener: jardinier de l’espace
  magic-head: directeur d’école de magie
  magic-teacher: professeur de magie
  magic-librarian: gardien des grimoires
  magic-caretaker: concierge du château
  magic-nurse: guérisseur
