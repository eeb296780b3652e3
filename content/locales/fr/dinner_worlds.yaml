# Ce qu'un dîner emprunte au thème du kit. Le fichier anglais donne les règles.
parlour:
  sleuth: l'inspecteur Cornichon
  double: "le livreur"
  middle: "la cour"
  report: Rapport d'enquête
  paper: Le Clairon du soir
  log: Le carnet de l'ornithologue
  shop: La Desserte roulante
  drink: Tasse de thé
  setting: Tamisez la lumière, et braquez une lampe de bureau sur la table.
  events:
    - {when: quand la sonnette a retenti, log: La sonnette retentit. Encore une erreur.}
    - {when: quand la bouilloire a sifflé, log: La bouilloire siffle. On ne m'invite pas.}
    - {when: quand l'alarme de la voiture a hurlé, log: Alarme de voiture. C'était un pigeon.}
deco:
  sleuth: Beaupré le majordome
  double: Firmin le groom
  middle: "la cour"
  report: Rapport du majordome
  paper: L'Écho mondain
  log: Le registre du majordome
  shop: L'Office
  drink: Tasse de darjeeling
  setting: Des bougies, une nappe blanche et du jazz des années 1930 planteront le décor.
  events:
    - {when: quand le gong a sonné, log: Le gong sonne. Personne ne vient.}
    - {when: quand le phonographe a déraillé, log: Le phonographe déraille. C'est mieux.}
    - {when: quand le tonnerre a grondé, log: Le tonnerre gronde. Je n'ai pas crié.}
pirates:
  sleuth: l'amiral Artimon
  double: le passager clandestin
  middle: "la baie"
  report: Par ordre de l'amiral
  paper: La Planche du jour
  log: Le journal de bord
  shop: Au Bulot assoiffé
  drink: Chope de lait de coco
  setting: Des lanternes, des pièces en chocolat et des chants de marins planteront le décor.
  events:
    - {when: quand le canon a tonné, log: Le canon tonne. La mer est touchée.}
    - {when: quand la baleine a soufflé, log: La baleine souffle. Linge à refaire.}
    - {when: quand la voile a craqué, log: La voile craque. On y voit mieux.}
starship:
  sleuth: le commissaire spatial Quark
  double: le robot ménager
  middle: "la verrière centrale"
  report: Rapport de sécurité
  paper: La Gazette galactique
  log: Le journal de l'ordinateur
  shop: Grignotron 3000
  drink: Infusion d'étoiles
  setting: Une nappe en aluminium, une lumière bleue et une musique étrange planteront le décor.
  events:
    - {when: quand la météorite a frappé, log: Une météorite frappe. Pas de constat.}
    - {when: quand la gravité a eu le hoquet, log: Hoquet de gravité. Soupe au plafond.}
    - {when: quand l'alerte rouge a sonné, log: Alerte rouge. C'était le grille-pain.}
living-ship:
  sleuth: l'enquêteur Vorn
  double: le petit drone de réparation
  middle: "le grand puits"
  report: Rapport de l'enquêteur
  paper: L'Écho des confins
  log: La mémoire du vaisseau
  shop: Distributeur de rations
  drink: Gobelet de liquide bleu
  setting: Une lumière ambrée, un ronronnement sourd et des mets coupés en cubes planteront le décor.
  events:
    - {when: quand le vaisseau a éternué, log: Le vaisseau éternue. À ses souhaits.}
    - {when: quand la gravité a eu le hoquet, log: Hoquet de gravité. Soupe au plafond.}
    - {when: quand la comète nous a frôlés, log: Une comète nous frôle. Le vaisseau boude.}
wizards:
  sleuth: l'inspectrice Mandragore
  double: Fripouille le coursier
  middle: "la cour"
  report: Constat de méfait magique
  paper: Le Chaudron du soir
  log: Le journal de la gargouille
  shop: À la Marmite qui bout
  drink: Tisane de crapaud
  setting: Allumez des bougies, et étiquetez chaque bouteille comme une potion.
  events:
    - {when: quand le chaudron a explosé, log: Le chaudron explose. Me voilà violette.}
    - {when: quand le dragon a eu le hoquet, log: Hoquet du dragon. Racheter des rideaux.}
    - {when: quand il a plu des grenouilles, log: Pluie de grenouilles. On annonçait des tritons.}
halloween:
  sleuth: l'inspecteur Lugubre
  double: la goule stagiaire
  middle: "la cour"
  report: Rapport d'outre-tombe
  paper: Le Cri de minuit
  log: Le journal du corbeau
  shop: Café de la Toile
  drink: Bol de bave tiède
  setting: Une citrouille allumée, des toiles d'araignée et un air d'orgue planteront le décor.
  events:
    - {when: quand l'orgue a joué tout seul, log: L'orgue joue tout seul. Et faux.}
    - {when: quand les chauves-souris se sont envolées, log: Envol des chauves-souris. Sans un adieu.}
    - {when: quand le tonnerre a grondé, log: Le tonnerre gronde. Enfin du beau temps.}
town:
  sleuth: l'inspecteur Cornichon
  double: "le livreur"
  middle: "la grand-place"
  report: Rapport de police
  paper: Le Petit Crieur
  log: Le carnet du garde champêtre
  shop: La Buvette
  drink: Grenadine
  setting: Des fanions et une nappe à carreaux feront de votre table le café de la place.
  events:
    - {when: quand le bus a pétaradé, log: Le bus pétarade. Verbalisé.}
    - {when: quand la fontaine a débordé, log: La fontaine déborde. Canards ravis.}
    - {when: quand la fanfare a démarré, log: La fanfare démarre. Air non identifié.}
