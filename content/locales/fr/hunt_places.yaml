forms:
  plain: "Allez à la pancarte :"
  written: "Où aller ?"
  backwards: "Où aller ? Lisez à l'envers :"
  vowels: "Où aller ? Remettez les voyelles :"
  consonants: "Où aller ? On a volé les voyelles :"
  jumbled: "Où aller ? Remettez les lettres en ordre :"
passed-over: '^[Ll](?:es? |a |’)| (?:de |d’)[A-ZÉ]\w+$'
riddles:
  kitchen:
    names: cuisine, cambuse
    riddle: "J'ai une batterie qui ne fait pas de musique, et des casseroles qui chantent."
  garden:
    names: jardin, pelouse
    riddle: "Mon tapis est vert, et il passe chez le coiffeur chaque semaine."
  bedroom:
    names: chambre, dortoir
    riddle: "Tu viens me voir chaque soir, et tu t'endors à chaque fois."
  bathroom:
    names: salle de bains, salle de bain, douche, baignoire
    riddle: "On entre chez moi tout sale, on en sort les cheveux mouillés."
  lounge:
    names: salon, séjour
    riddle: "Toute la famille s'assoit chez moi, et mes coussins cachent la télécommande."
  dining-room:
    names: salle à manger, réfectoire, cantine
    riddle: "Mes chaises font la ronde autour de la table en attendant la soupe."
  hall:
    names: entrée, hall, vestibule, porte d'entrée
    riddle: "Je dis bonjour avant tout le monde, et je garde les manteaux."
  stairs:
    names: escalier, escaliers
    riddle: "Je monte et je descends, sans jamais bouger."
  garage:
    names: garage
    riddle: "Je suis la chambre de quelqu'un qui a quatre roues."
  shed:
    names: abri de jardin, cabanon, remise
    riddle: "Je suis la maisonnette du râteau et de la brouette."
  attic:
    names: grenier, grenier hanté
    riddle: "J'habite sous le toit, avec les araignées et les vieux cartons."
  cellar:
    names: cave, sous-sol
    riddle: "Il fait frais et sombre chez moi, et j'ai toute la maison sur la tête."
  study:
    names: bureau
    riddle: "Chez moi, on travaille entre les stylos et les piles de papiers."
  library:
    names: bibliothèque
    riddle: "Je connais mille histoires, et je ne dis jamais un mot."
  playroom:
    names: salle de jeux, salle de jeu
    riddle: "Nounours habite chez moi, et mon sol est couvert de cubes."
  treehouse:
    names: cabane
    riddle: "Je suis une maison de planches, et les oiseaux sont mes voisins."
  toilet:
    names: toilettes, wc
    riddle: "Je suis la plus petite pièce, et pourtant j'ai un trône."
  laundry:
    names: buanderie
    riddle: "Chez moi, les chaussettes font du manège et ressortent mouillées."
  terrace:
    names: terrasse, balcon
    riddle: "J'ai un sol mais pas de plafond, et l'on déjeune chez moi au soleil."
  landing:
    names: couloir, palier
    riddle: "J'ai des portes et des portes, et l'on ne fait que passer."
  conservatory:
    names: véranda, serre
    riddle: "Mes murs sont des fenêtres, et mes plantes se croient en été."
  ballroom:
    names: salle de bal
    riddle: "On vient chez moi par deux, pour tourner en musique."
  billiards:
    names: salle de billard
    riddle: "Sur mon tapis vert, les boules se cognent sans dire pardon."
  classroom:
    names: classe, salle de classe, école
    riddle: "Je suis pleine de questions, et les doigts se lèvent toute la journée."
  playground:
    names: cour, cour de récréation
    riddle: "Je suis calme jusqu'à la sonnerie. Ensuite, tout le monde crie."
  gym:
    names: gymnase, salle de sport
    riddle: "On court chez moi pendant une heure, sans arriver nulle part."
  pool:
    names: piscine
    riddle: "J'ai un petit bain, un grand bain, et pas de savon."
  fridge:
    names: frigo, réfrigérateur
    riddle: "Chez moi, c'est toujours l'hiver, et je m'allume quand tu ouvres."
  sofa:
    names: canapé
    riddle: "J'ai des bras mais pas de mains, et de la place pour trois."
  letterbox:
    names: boîte aux lettres, poste
    riddle: "J'avale des lettres toute la journée, sans savoir lire."
  car:
    names: voiture
    riddle: "J'ai quatre roues, et je bois à la pompe."
  bakery:
    names: boulangerie
    riddle: "Je me lève avant le soleil, et mes baguettes ne sont pas magiques."
  laboratory:
    names: laboratoire, labo
    riddle: "Mes éprouvettes font des bulles, et parfois boum."
  forest:
    names: forêt, bois, forêt enchantée, forêt hantée
    riddle: "J'ai des milliers de feuilles, et je n'écris jamais."
  cabin:
    names: cabine du capitaine
    riddle: "J'ai le seul vrai lit du bord, et mieux vaut frapper avant d'entrer."
  crows-nest:
    names: nid-de-pie
    riddle: "Aucun oiseau ne m'a bâti, et c'est de moi qu'on crie « Terre ! »"
  gun-deck:
    names: pont des canons
    riddle: "Mes gros tubes de fer sont en rang, et ils font tous BOUM."
  hold:
    names: cale, entrepôt
    riddle: "Je suis le ventre du vaisseau, et j'ai avalé toutes les caisses."
  plank:
    names: planche
    riddle: "Je suis la plus courte promenade du bord, et je finis par plouf."
  island:
    names: île déserte, île
    riddle: "J'ai un palmier, la mer tout autour, et pas un voisin."
  skull-rock:
    names: rocher du crâne
    riddle: "J'ai deux yeux de pierre, et je souris de toutes mes dents."
  treasure-cave:
    names: grotte au trésor
    riddle: "Je suis un trou noir dans la colline, et mon sol brille."
  engine-room:
    names: salle des machines
    riddle: "Je ronfle, je cliquette, et sans moi on n'avance pas."
  airlock:
    names: sas
    riddle: "J'ai deux portes. De grâce, ne les ouvrez jamais ensemble."
  medbay:
    names: infirmerie, herboristerie
    riddle: "Apporte-moi une bosse, je te donnerai un pansement."
  hydroponics:
    names: serre hydroponique
    riddle: "Mes salades n'ont jamais vu ni la terre ni la pluie."
  observatory:
    names: observatoire, tour d'astronomie
    riddle: "On vient chez moi pour regarder les étoiles dans les yeux."
  teleporter:
    names: téléporteur
    riddle: "Monte sur moi, et pouf, te voilà ailleurs."
  potions:
    names: salle des potions
    riddle: "Mes soupes vous changent en grenouille."
  dungeon:
    names: cachot, cellules
    riddle: "Mes invités ne repartent pas, et mes rideaux sont des barreaux."
  owlery:
    names: volière
    riddle: "Mes locataires dorment le jour et font « hou » la nuit."
  dragon:
    names: antre du dragon
    riddle: "Celui qui m'habite grille ses tartines en éternuant."
  graveyard:
    names: cimetière
    riddle: "Mes pierres sont en rangs, et mes habitants ne font aucun bruit."
  crypt:
    names: crypte
    riddle: "Je suis en bas des marches, là où le vampire fait la sieste."
  pumpkins:
    names: champ de citrouilles
    riddle: "Je fais pousser de grosses têtes orange."
  swamp:
    names: marais
    riddle: "Je fais floc, floc, et je garderais bien tes bottes."
  fire-station:
    names: caserne des pompiers
    riddle: "Mes camions sont rouges, et ils chantent pin-pon."
  railway:
    names: gare
    riddle: "Tout le monde attend sur mon quai, et puis tout le monde me quitte."
  ice-cream:
    names: glacier
    riddle: "Tout ce que je vends est froid, et se lèche en vitesse."
  square:
    names: place du village
    riddle: "Je suis au milieu de tout, et toutes les rues viennent me voir."
hazards:
  cellar:
    names: "cave, sous-sol"
    caution: "Personne ne descend : marches raides, pénombre, vin et produits dangereux. Fermez à clé, et posez la feuille à la lumière, loin des marches."
  traffic:
    names: "garage, parking, allée, voiture, rue, route, boîte aux lettres"
    caution: "Une voiture peut passer : n'utilisez pas le vrai lieu. Mettez sa pancarte et sa feuille dans une pièce sûre de la maison."
  stairs:
    names: "escalier, escaliers, marches"
    caution: "La feuille reste au sol, à l'écart des marches. On n'y joue pas ; pour changer d'étage, on marche en tenant la rampe."
  high:
    names: "cabane, arbre, nid-de-pie, planche, grenier, mezzanine, toit, balcon, échelle, lits superposés, toboggan, trampoline"
    caution: "Personne ne monte. La feuille reste devant, au sol ; retirez toute échelle."
  barred:
    names: "piscine, mare, bassin, étang, rivière, lac, frigo, réfrigérateur, congélateur, four, cheminée, barbecue, chaudière, machine à laver"
    caution: "Accès fermé, et la feuille devant, à bonne distance. Près de l'eau, un second adulte reste avec les enfants."
  kitchen:
    names: "cuisine, cambuse, cellier, garde-manger"
    caution: "Plaques, four et bouilloire éteints et froids. Couteaux et produits ménagers hors de portée."
  bathroom:
    names: "salle de bains, salle de bain, salle d'eau, douche, baignoire, toilettes, wc, infirmerie"
    caution: "Médicaments, rasoirs et produits ménagers sous clé. Baignoire vide, sol sec."
  workshop:
    names: "abri de jardin, cabanon, remise, atelier, grange, buanderie, serre, laboratoire, labo"
    caution: "Outils et produits sous clé, machines arrêtées. Un second adulte y surveille les enfants ; sinon, mettez sa pancarte dans une pièce sûre."
  outdoors:
    names: "jardin, pelouse, cour, terrasse, parc, potager"
    caution: "Portail fermé, outils rangés, loin des voitures et de l'eau. Un second adulte y reste avec les enfants ; sinon, mettez sa pancarte à l'intérieur."
