drawings:
  archive: Tout y est. Reste à savoir où.
  art-room: On entre propre, on sort en couleurs.
  attic: Le royaume du « ça peut servir ».
  balcony: Idéal pour saluer la foule.
  ballroom: Un, deux, trois, pardon. Un, deux, trois.
  bar: Les histoires y grandissent d'heure en heure.
  barn: On en ressort avec de la paille partout.
  bathroom: Ici, tout le monde chante juste.
  beach: Du sable dans chaque sandwich.
  bedroom: C'est rangé. Ne regardez pas sous le lit.
  bike-shed: Un vélo tombe, tous les autres suivent.
  billiard-room: Ici, tout coup de chance était prévu.
  boules-court: L'amitié s'y joue au centimètre.
  bouncy-castle: On laisse chaussures et sérieux à l'entrée.
  break-room: Ici, cinq minutes durent une demi-heure.
  broom-cupboard: "Ouvrir lentement : tout tombe."
  buffet: Petites assiettes, nombreux voyages.
  cafe: Une tasse peut durer tout l'après-midi.
  campsite: Il reste toujours un piquet en trop.
  canteen: "Plat du jour : devinez."
  car-park: On s'est garés où, déjà ?
  caravan: On atteint la cuisine depuis le lit.
  castle: Superbe, mais impossible à chauffer.
  cavern: Il y a quelqu'un ? Un ? Un ?
  cellar: Je venais chercher quoi, déjà ?
  changing-room: À qui est cette chaussette ?
  church: Même une toux y devient solennelle.
  cinema: Le pop-corn est fini avant le film.
  classroom: Ici, la pendule prend son temps.
  computer-room: Avez-vous essayé de redémarrer ?
  conservatory: Dehors, mais sans la pluie.
  copy-room: Ici, tout se répète. Tout se répète.
  corridor: On ne court pas. On marche très vite.
  cottage: Essuyez vos pieds et restez goûter.
  courtyard: Une pièce qui a oublié son plafond.
  covered-yard: Même la pluie n'arrête pas la récré.
  dining-room: Pas de dessert avant d'avoir fini.
  double-bedroom: Ici, personne ne ronfle. Paraît-il.
  dressing-room: Ça déborde, et rien à se mettre.
  driveway: Recule. Encore. Encore. Stop !
  entrance: Les au revoir y durent une demi-heure.
  fitness-room: On y court des heures sans avancer.
  forest: On n'a pas déjà vu cet arbre ?
  games-room: La revanche, la belle, puis la re-belle.
  garage: Tout y rentre. Parfois même la voiture.
  garden: Les mauvaises herbes se portent à merveille.
  greenhouse: Les tropiques, pour les tomates.
  gym: Ici, toutes les semelles couinent.
  hall: C'est ici qu'on soigne son entrée.
  hallway: Parfait pour les glissades en chaussettes.
  harbour: C'est ici que les bateaux font dodo.
  heads-office: Même les grands frappent tout doucement.
  henhouse: Chaque œuf y est annoncé en fanfare.
  hot-tub: Pour savoir ce que ressent la soupe.
  kitchen: Toutes les fêtes finissent ici.
  laundry: C'est ici que les chaussettes se séparent.
  library: Mille aventures, à voix basse.
  lift: Il y a des hauts et des bas.
  living-room: Le canapé a encore avalé la télécommande.
  lounge: On ne dort pas, on repose ses yeux.
  mail-room: Ici, tout le monde est un peu timbré.
  market: Trois poireaux, deux heures de causette.
  marquee: "Qu'il pleuve : on danse quand même."
  maze: Gauche, gauche, droite. Tiens, encore ici.
  meeting-room: On y fixe la date de la prochaine réunion.
  mountain: Le sommet ? Juste après le virage.
  museum: On touche avec les yeux.
  music-room: Toutes les bonnes notes, tôt ou tard.
  nursery: Ici, c'est le plus petit qui commande.
  nurses-room: Un pansement guérit presque tout.
  office: La paperasse y pousse pendant la nuit.
  open-plan: Un atchoum, trente « à tes souhaits ».
  orchard: Le plus beau fruit est toujours trop haut.
  pantry: Les biscuits sont tout en haut.
  park: Le meilleur banc est toujours pris.
  photo-booth: Le flash attend que vous cligniez des yeux.
  playground: « Encore cinq minutes ! », neuvième édition.
  playroom: Il y a un sol quelque part là-dessous.
  pond: Toujours un peu plus d'eau que de botte.
  porch: Ni tout à fait dedans, ni vraiment dehors.
  range-kitchen: "La recette dit : « à vue de nez »."
  reception: On s'occupe de vous dans un instant.
  restaurant: La table d'à côté a mieux choisi.
  santas-grotto: Ici, tout le monde a été très sage.
  school-hall: On m'entend, au fond ?
  science-lab: Cette fumée était prévue. Sans doute.
  server-room: Surtout, ne débranchez rien.
  shed: Onze pots de vis, au cas où.
  shop: On vient pour un article, on en prend douze.
  shower-room: Trop froid, trop froid, trop chaud !
  small-kitchen: On y tient à deux, sans respirer.
  sports-field: La boue fait partie du maillot.
  stable: "Le lit et le dîner : du foin."
  staff-room: Voilà donc où ils passent la récré.
  stage: Trois coups, et bonjour le trac.
  stairs: Plus de marches à la montée qu'à la descente.
  storeroom: Ce qu'il vous faut est tout au fond.
  street: On regarde à gauche, à droite, et on salue.
  study: Réfléchir y ressemble parfois à ronfler.
  swimming-pool: Elle est bonne, une fois dedans.
  teen-bedroom: Frapper, attendre, revenir à midi.
  tennis-court: Faute ! Bonne ! Faute ! On la remet.
  terrace: On met la table, les nuages arrivent.
  toilet: Là où le roi va seul.
  town-hall: Un tampon pour entrer, deux pour sortir.
  trampoline: Bonjour ! Au revoir ! Bonjour ! Au revoir !
  treehouse: Adultes admis sur invitation.
  vegetable-patch: Qui veut encore quarante courgettes ?
  waiting-room: Les magazines sont plus vieux que vous.
  workshop: Ici, tout est presque réparé.
  air-fryer: Tout finit par croustiller.
  apron: On y lit le menu de la semaine.
  armchair: On s'y assoit une minute, on y dort une heure.
  baking-tray: Douze sablés au four, neuf à l'arrivée.
  ball: Rebondit toujours du mauvais côté.
  balloon: Ne supporte pas les piques.
  barbecue: "Changez de place : la fumée vous suit."
  baseball-bat: Raté. Raté. Presque !
  baseball-glove: « J'ai ! J'ai ! Ah non. »
  basket: Le meilleur est toujours au fond.
  bauble: "Regardez de près : quel gros nez !"
  beanbag: Prévoir dix minutes pour se relever.
  belt: Un cran de plus après le dessert.
  binoculars: Tout est minuscule ? Essayez l'autre bout.
  blackboard: Pas avec les ongles, par pitié.
  blanket: Les pieds ou les épaules, il faut choisir.
  blender: D'abord le couvercle. Ensuite le bouton.
  board-rubber: Une heure de cours effacée en trois secondes.
  book: Encore une page, et j'éteins.
  boules: Tu tires ou tu pointes ?
  bow-tie: Le chic, au neuvième essai.
  briefcase: Des dossiers capitaux, et un sandwich.
  broom: Fait voyager la poussière.
  bucket: Fait aussi tambour, tabouret et chapeau.
  building-bricks: Se retrouve surtout pieds nus.
  bunsen-burner: Attention aux sourcils.
  bust: Reste de marbre, même sous les chatouilles.
  cable: Il manque toujours dix centimètres.
  cake-slice: « Une petite part. Pas si petite. »
  cake-tin: Garde toujours un peu du gâteau.
  calculator: Connaît toutes ses tables, et le fait savoir.
  candlestick: Pour dîner aux chandelles, même des nouilles.
  candy-cane: On a beau lécher, les rayures tiennent.
  carrot: Rêve de finir en nez de bonhomme de neige.
  chainsaw: Ne convient pas pour la bûche de Noël.
  chair: Asseyez-vous donc, c'est fait pour.
  chalk: Moitié au tableau, moitié sur les manches.
  charger: À 1 %, tout le monde l'adore.
  chest: Le couvercle grince, comme il se doit.
  chocolate: Juste un morceau. Et son petit frère.
  chopping-board: Tout y prend un petit goût d'oignon.
  christmas-cracker: Une surprise, et une blague douteuse.
  clipboard: Donne l'air de diriger quelque chose.
  clothes-peg: En pince pour les chaussettes.
  coat-hanger: Des épaules, mais pas de tête.
  coffee-machine: Pas de questions avant la première tasse.
  coffee-stirrer: Tourne en rond, c'est son métier.
  colander: Pour la soupe, c'est raté.
  comb: Tant de dents, et jamais de dentiste.
  computer-mouse: Des kilomètres sans quitter le bureau.
  cone: Ce n'est pas un chapeau. Dommage.
  cool-box: Garde toujours son sang-froid.
  corkscrew: Manque à tous les pique-niques.
  crackers: Mangez-en trois, puis essayez de siffler.
  crayons: Dépasser, c'est déjà de l'art.
  crisps: Impossible à manger en silence.
  crossword: En sept lettres, commence par « euh ».
  crowbar: Pour les pots de confiture têtus.
  crystal-chandelier: Trois jours pour faire la poussière.
  curling-iron: Une heure de boucles, une minute de bruine.
  cushion: Pour atterrir en douceur.
  dagger: Ne manque pas de piquant.
  deckchair: Une heure à déplier, une seconde à replier.
  desk: Ce n'est pas du désordre, c'est un système.
  dog-bowl: "Durée du repas : onze secondes."
  dog-lead: Qui promène qui ?
  doll: Ne manque jamais une dînette.
  drawing-compass: Tourne en rond à la perfection.
  drill: S'exprime surtout le dimanche matin.
  drinking-straw: La dernière goutte fait le plus de bruit.
  dumbbell: Promis, on s'y met demain.
  dummy: Le bouton « silence » des bébés.
  dustpan: Il reste toujours un trait de poussière.
  eraser: Pardonne toutes les fautes.
  fairy-lights: On range bien, on ressort un nœud.
  false-teeth: Un sourire à emporter.
  fan: Brasse de l'air toute la journée.
  feather-duster: Chatouille les meubles.
  fire-extinguisher: Pour les gâteaux à cent bougies.
  flippers: Dauphin dans l'eau, canard sur terre.
  flour: Un éternuement, et c'est l'hiver.
  fly-swatter: "Mouches : 12. Nous : 0."
  food-tub: Aucun autre couvercle ne va dessus.
  football: A un faible pour les fenêtres.
  fork: Ne peut rien contre les petits pois.
  fridge: La lumière s'éteint-elle vraiment ?
  frying-pan: La première crêpe ne compte pas.
  game-controller: Si on perd, c'est sa faute.
  garden-fork: Trouve chaque patate, en plein milieu.
  garden-gnome: N'a jamais arraché une mauvaise herbe.
  globe: Le tour du monde en deux secondes.
  glue-gun: Colle tout, surtout les doigts.
  glue-stick: S'attache très vite.
  golf-club: La motte va plus loin que la balle.
  grater: S'arrêter avant les doigts.
  guitar: Trois accords, quatre cents chansons.
  hair-dryer: Une petite tempête avec une poignée.
  hair-straighteners: Ne laisse pas une boucle au hasard.
  hairbrush: Sert aussi de micro.
  hammer: Viser le clou, pas le pouce.
  handcuffs: Trouver la clé avant d'essayer.
  heater: A beaucoup d'amis en janvier.
  helmet: Sauve la tête, pas la coiffure.
  hole-punch: Une usine à confettis, en très lent.
  hoop: Trois tours, puis les chevilles.
  hose: Pas d'eau ? Ne regardez pas dedans.
  hot-water-bottle: Un câlin qui fait glouglou.
  ink-cartridge: Rend l'âme à l'avant-dernière page.
  iron: Ne fait pas un pli.
  ironing-board: Rêvait de faire du surf.
  jelly: Tremble, mais pas de peur.
  jug: Verse presque tout dans le verre.
  jumper: À enfiler dès que maman a froid.
  kettle: Ne bout jamais quand on regarde.
  keyboard: Tout l'alphabet, dans le désordre.
  kitchen-knife: Les oignons se vengeront.
  knitting: Ce devait être un bonnet. C'est une écharpe.
  ladder: Il manque toujours un barreau.
  ladle: Qui veut du rab ?
  laminator: Conserve vos fautes pour l'éternité.
  lamp: Une idée lumineuse chaque soir.
  lanyard: Pend toujours du mauvais côté.
  laptop: Se met à jour quand le temps presse.
  laser-pointer: Fait le point, même de loin.
  lawnmower: Ne connaît qu'une seule coupe.
  lead-piping: Le plombier passe jeudi, promis.
  leaf-blower: "Et voilà : ce sont les feuilles du voisin."
  letter-opener: Apprend les nouvelles avant vous.
  light-sword: Tranche et grille le pain d'un seul coup.
  lighter: Clic. Clic. Clic. Enfin !
  lunchbox: La pomme fait toujours l'aller-retour.
  marbles: Tout finit par rouler sous l'armoire.
  marker: Ça part au lavage ? Ah, non.
  mat: "Exercice préféré : rester sur le dos."
  matches: Une seule occasion de briller.
  microwave: Lave sur les bords, banquise au milieu.
  mobile-phone: Il paraît que ça sert aussi à appeler.
  mop: Ne pas marcher, c'est mouillé !
  mug: Tout y est meilleur, allez savoir pourquoi.
  nappy: Cette fois, c'est ton tour.
  net: Des trous, attachés ensemble.
  newspaper: Aujourd'hui la une, demain un chapeau.
  notebook: Belle écriture, sur la première page.
  nutcracker: Ne recule devant aucune noix.
  office-chair: Tourner seulement quand personne ne regarde.
  oven-glove: On y pense juste après « aïe ».
  paddle: D'un seul côté, on tourne en rond.
  paint-roller: Repeint le mur, le sol et les cheveux.
  paintbrush: Ne pas rincer dans le thé.
  paper-cutter: Encore un millimètre. Ah, trop.
  paperclip: Ne perd jamais le fil du dossier.
  parasol: L'ombre tombe toujours à côté.
  party-hat: Impossible de garder son sérieux dessous.
  peeler: Déshabille les pommes de terre.
  pen: Marche très bien, sauf pour signer.
  pencil: Un bout pour écrire, un pour mâchouiller.
  pencil-case: Tout y est en septembre. Plus rien en mai.
  penknife: Ouvre tout, si on arrive à l'ouvrir.
  pepper-mill: Dites stop. Atchoum !
  pillow: L'autre côté est plus frais.
  pizza-cutter: Huit parts égales, dont une grande.
  pliers: Ne lâche jamais le morceau.
  poker: Empêche le feu de s'endormir.
  pool-noodle: Ne se mange pas, même avec du ketchup.
  pot-plant: C'était à qui d'arroser ?
  potato-masher: La terreur des pommes de terre.
  power-strip: Il manque toujours une prise.
  pram: Avec chauffeur, sieste comprise.
  printer: Sent très bien quand c'est urgent.
  projector: Idéal pour les lapins en ombre chinoise.
  protractor: Voit les choses sous tous les angles.
  puzzle-cube: Une face de faite. On ne touche plus !
  raclette: Ça sentira le fromage jusqu'à jeudi.
  rake: "Marchez dessus : bonjour le nez."
  recorder: Les voisins connaissent l'air par cœur.
  remote-control: Ça ne marche pas ? Appuyez plus fort.
  revolver: Avec un peu de chance, ça fait juste « pan ».
  ring-binder: Mord les doigts en se refermant.
  robot: Bip. Ça veut dire bonjour.
  rolling-pin: Met tout à plat, surtout la pâte.
  rope: Fait des nœuds dès qu'on tourne le dos.
  rubber-duck: Grand amiral de la baignoire.
  rubber-stamp: Paf ! C'est officiel.
  rug: Se laisse marcher dessus sans rien dire.
  ruler: Fait « doïng » au bord de la table.
  safe: Le code est bien à l'abri, dedans.
  salad-spinner: Le grand manège des laitues.
  salami: Raccourcit à vue d'œil.
  sauce-bottle: Rien, rien, rien, puis tout d'un coup.
  saucepan: Déborde dès qu'on regarde ailleurs.
  scales: Pèse toujours le pour et le contre.
  schoolbag: Tout au fond, un goûter de l'an dernier.
  scissors: Victoire sur la feuille, défaite sur la pierre.
  secateurs: Le coiffeur des rosiers.
  set-square: A toujours un angle droit d'avance.
  sewing-machine: Toujours d'humeur à en découdre.
  sharpener: Grignote les crayons, tour après tour.
  shears: La haie devait ressembler à un paon.
  shotgun: N'a jamais effrayé que des conserves.
  shredder: Change les dossiers en tagliatelles.
  skateboard: Arrive souvent avant son passager.
  skewer: Met le dîner en file indienne.
  skipping-rope: Quatre-vingt-dix-neuf, et… zut.
  slate: Un coup de chiffon, et plus d'erreur.
  sleeping-bag: Pour passer la nuit en chenille.
  slide-trombone: Au rang de devant, baissez la tête.
  slime: Pas sur le tapis ! Trop tard.
  slingshot: Vérifier le sens avant de lâcher.
  slipper: "Vitesse de pointe : tout doux."
  snow-globe: "Météo : neige, si on secoue."
  sock: Le goûter préféré du lave-linge.
  spade: Aime creuser la question.
  spanner: Va sur tous les écrous, sauf le bon.
  spatula: Retourne toutes les situations.
  spinning-top: N'a jamais le tournis.
  spoon: On s'y voit la tête en bas.
  sports-bag: Retenir son souffle avant d'ouvrir.
  spray-bottle: Un petit crachin à la demande.
  spray-can: Ne sait dire que « pschitt ».
  stand-mixer: À fond, ça repeint le plafond.
  stapler: Unit les feuilles pour la vie.
  sticky-notes: Penser à ne pas oublier.
  sticky-tape: Le bout est forcément quelque part.
  stocking: Ne travaille qu'une nuit par an.
  stool: Ne pas chercher le dossier.
  table: Pas les coudes, s'il vous plaît.
  tambourine: Impossible à déplacer discrètement.
  tape-measure: A le sens de la mesure.
  tea-towel: Tu laves, j'essuie.
  teapot: Il en reste toujours une tasse.
  teddy-bear: De garde toutes les nuits.
  television: Un dernier épisode, promis.
  tennis-racket: Balle ratée ? C'est le cordage.
  tinsel: On en retrouve encore en juin.
  toaster: "Deux réglages : pâle ou charbon."
  tobacco-pipe: Pour avoir l'air de réfléchir.
  toilet-brush: Il faut bien que quelqu'un s'y colle.
  tongs: Faire « clac clac » avant usage.
  toothbrush: Les deux plus longues minutes du jour.
  toothpaste: En pressant bien, il en reste.
  top-hat: Vingt centimètres de gagnés.
  torch: Pour lire sous la couette.
  towel: Plus ça sèche, plus c'est mouillé.
  tray: Doucement… Attention à la marche !
  trophy: Premier prix de ramasse-poussière.
  trowel: Pour les très petits grands travaux.
  tyre: Travaille bien sous pression.
  umbrella: Il suffit de l'emporter pour qu'il fasse beau.
  usb-stick: Pas ce sens. Ni l'autre. Ah, si.
  vacuum-cleaner: Ce petit « cling » était sûrement précieux.
  vase: Pas de ballon à moins de dix pas.
  wagon: Tout le monde monte, personne ne tire.
  walking-stick: Sert aussi à montrer le chemin.
  washing-machine: Deux chaussettes entrent, une ressort.
  water-balloon: Attrape ! Doucement !
  water-bottle: Le bouchon est bien vissé ? Sûr ?
  water-cooler: Fait « gloup » et entend tout.
  water-pistol: Haut les mains, ou je mouille !
  watering-can: Une averse avec une anse.
  wellington: Aucune flaque trop profonde. Sauf celle-là.
  wheelbarrow: Une seule roue, et son petit caractère.
  whisk: Qui a le droit de lécher ?
  whistle: Une seule note, et tout s'arrête.
  whiteboard: « Ne pas effacer », depuis le printemps.
  whoopee-cushion: Je vous en prie, prenez place.
  wig: À tenir fermement par grand vent.
  wooden-spoon: Goûte tous les plats avant vous.
  woolly-hat: Oreilles au chaud, cheveux en pétard.
  wreath: Un accueil chaleureux, mais qui pique.
  xylophone: Sans ça, que ferait la lettre X ?

things:
  🎂: Tout le monde vise la plus grosse part.
  🍰: Il reste toujours une petite place.
  🧁: Trop peu pour partager. Quel dommage.
  🥧: À manger, pas à lancer.
  🍪: Les miettes ne comptent pas.
  🍩: Garder le trou pour la fin.
  🍬: Le papier s'entend à dix mètres.
  🍦: À finir avant que ça coule.
  🥪: La garniture s'enfuit par l'arrière.
  🍕: Pour qui, la dernière part ?
  🍔: Prévoir une très grande bouche.
  🌭: La moutarde vise déjà votre chemise.
  🥖: Ça croustille jusque chez le voisin.
  🍞: Tombe toujours du côté du beurre.
  🧀: Le nez est prévenu avant les yeux.
  🍎: Fait fuir les médecins, dit-on.
  🍌: Attention où vous laissez la peau.
  🎃: Carrosse, à ses heures perdues.
  🍲: Le lendemain, c'est encore meilleur.
  🍗: Avec les doigts, c'est permis.
  🍖: Ça sent bon le dimanche.
  🍯: Une cuillerée, et tout colle.
  🥫: Quelqu'un a pris l'ouvre-boîte ?
  ☕: Ça brûle, ça brûle, c'est froid.
  🥛: Moustache offerte avec chaque verre.
  🥚: Craque à la moindre pression.
  🃏: Tirez une carte. Non, pas celle-là.
  🚂: En voiture ! Tchou tchou !
  🔫: Bruitages à faire soi-même.
  🍷: A un faible pour les nappes blanches.
  🍾: Gare au bouchon !
  🍺: La moitié, c'est de la mousse.
  🔪: Se tient par le côté qui ne coupe pas.
  🍽: On ne lèche pas, même si c'était bon.
  🧂: Juste une pincée. Oh là là.
  ☠: Ne pas confondre avec le sirop.
  🧪: Si ça mousse, reculez d'un pas.
  ⚔: Coupe le gâteau avec panache.
  🏹: L'endroit le plus sûr, c'est la cible.
  🪓: Change les grosses bûches en petites.
  🪚: Montre les dents et ronfle en travaillant.
  🪄: Abracadabra, sans garantie.
  🧨: Ceci n'est pas une bougie.
  ⛓: Ici, tous les maillons se serrent les coudes.
  🔑: Toujours dans l'autre poche.
  🔒: Ne s'ouvre pas à n'importe qui.
  🔍: Exagère toujours un peu.
  👓: Avez-vous cherché sur votre front ?
  👟: Court plus vite avec un pied dedans.
  👠: Belle vue, mais mal aux pieds.
  🥾: Rapporte la moitié du chemin à la maison.
  👒: Part au premier coup de vent.
  🧢: Se porte en marche avant ou arrière.
  🧤: Pour un coup de main, toujours là.
  🧣: Deux tours, et il en reste.
  👜: Bien plus de place dedans que dehors.
  🧳: Ferme très bien, en s'asseyant dessus.
  💍: À tenir loin des lavabos.
  💎: Lunettes de soleil conseillées.
  👑: Ça pèse, mais on se tient droit.
  📿: Va avec tout, même le pyjama.
  💐: Pour dire merci, pardon, ou les deux.
  🎁: On ne secoue pas, on ne regarde pas.
  🎄: Sème ses aiguilles jusqu'à Pâques.
  ⏰: Donne l'heure, et personne ne dit merci.
  ⌚: A toujours une minute pour vous.
  💡: En voilà, une bonne idée !
  🎤: Un, deux. Ça marche, ce truc ?
  🖥: Réfléchit. Veuillez patienter.
  📱: Encore cinq minutes d'écran, promis.
  ☎: Sonne dès qu'on entre dans le bain.
  ✉: Pourvu que ce ne soit pas une facture.
  📄: Ferait un excellent avion.
  📜: Rien que des mots très longs.
  🎨: "Mélangez tout : ça fait du marron."
  🖼: Un peu à gauche. Ça penche encore.
  🗺: Ne se replie jamais comme avant.
  📦: Plus drôle que son contenu.
  🗑: Tant que ça tient, ce n'est pas plein.
  🧻: N'a pas de prix quand il n'y en a plus.
  🚗: C'est quand qu'on arrive ?
  🚲: Le vent est toujours de face.
  🛴: N'use qu'une chaussure à la fois.
  🚜: Toujours en tête de l'embouteillage.
  🚒: Pin-pon ! Laissez passer !
  🚚: Fait « bip bip » en reculant.
  🛒: On pousse tout droit, ça part à gauche.
  ⛵: Garder l'eau à l'extérieur.
  🚀: Trois, deux, un… Qui a les clés ?
  🛷: Dix secondes de descente, dix minutes à pied.
  🏏: Cinq jours pour expliquer les règles.
  🎣: Celui qui a filé était grand comme ça.
  🎲: Jamais de six quand il en faut un.
  🥁: Les voisins vous remercient.
  🎹: Les bonnes notes sont toutes là, cherchez.
  🎺: Adieu, la grasse matinée.
  🎻: Ça ne grince que les dix premières années.
  🪨: Rien de prévu pour un million d'années.
  🪵: A fait carrière en forêt.
  🧱: Rêve de devenir une maison.
  🪛: A plus d'un tour dans sa poche.
  🧰: Tous les outils, sauf le bon.
  ⛏: Hé ho, hé ho, gare aux orteils.
  🔭: Met la lune à portée de nez.
  🔬: S'intéresse aux petites choses de la vie.
  🧲: Exerce une attraction folle.
  💀: Sourit de toutes ses dents.
  🧼: Plus on serre, plus ça file.
  🪞: Imite tout ce que vous faites.
  🔮: L'avenir s'annonce tout rond.
  🔔: Il y a quelque chose qui cloche.
  📻: Parle toute la journée, n'écoute jamais.
  📷: Il y a toujours quelqu'un qui cligne.
  🔋: A toujours un côté positif.
  🧭: Ne perd jamais le nord.
  ⚓: Touche le fond, et aime ça.
  🪁: Finit toujours dans un arbre.
  🌵: Pas de câlins, merci.
  🕯: Fond dès qu'on lui déclare sa flamme.
  🪙: Pile ou face ?
  💰: À recompter, rien que pour le plaisir.
  🚩: Salue tout le monde, s'il y a du vent.
  🪶: Pour écrire ou pour chatouiller.
  🕷: A plus peur que vous. Peut-être.
  🦴: Se range au fond du jardin.
  🎭: Devinez qui c'est !
  🛡: Fait aussi luge, en hiver.
  💣: Tiens, je te laisse porter.
  🪝: On devient vite accro.
  ⏳: Plus de temps ? Retournez, et ça repart.
  🔱: Une fourchette qui voit grand.
  🐟: Pas du genre à bavarder.

places:
  🥖: L'odeur se charge de la publicité.
  🏤: La file d'attente est recommandée.
  🚉: Le train est toujours sur l'autre quai.
  ✈: Votre valise part en vacances de son côté.
  🦁: Qui regarde qui ?
  🎡: D'abord les manèges, ensuite la gaufre.
  🎪: Ici, faire le clown est un métier.
  🏝: Vue sur la mer de tous les côtés.
  🌊: Quelqu'un a forcé sur le sel.
  ⛳: Une longue marche pour un petit trou.
  🎳: Ici, on a tous de drôles de chaussures.
  ⛸: On visite surtout sur les fesses.
  🚏: Il vient juste de passer.
  🚒: Ici, on s'habille en une minute.
  🚓: Devant, tout le monde marche bien droit.
  🪦: Les voisins ne se plaignent jamais.
  🔭: Les étoiles ne reçoivent que la nuit.
  🏨: Ici, quelqu'un d'autre fait le lit.
  🏫: La dernière sonnerie est la plus belle.
  🚌: Les places du fond partent en premier.
  🏞: Ça court toute la journée sans s'essouffler.
  ⛲: Un vœu, une pièce. On ne rend pas la monnaie.
  🐠: Ici, on ne parle qu'en bulles.
  🏭: La même chose, dix mille fois.
  💊: Plus c'est mauvais, plus ça soigne.
  ⚙: Si le bruit s'arrête, inquiétez-vous.
  ⚔: Ne vous appuyez sur rien.
  ❄: Toutes les sorties sont au sud.
