usage: "Utilisation :"
kit_usage: "[KIT] [OPTIONS]"
headings: {commands: "Commandes :", options: "Options :", examples: "Exemples :"}
commands:
  kitgen:
    usage: COMMANDE [OPTIONS]
    summary: Créez un jeu d’enquête à imprimer chez vous, et testez-le avant de l’imprimer.
    examples:
      - [kitgen build, Le jeu fourni.]
      - [kitgen studio, "Votre propre jeu, dans le navigateur."]
      - [kitgen build --help, Toutes les options d’une commande.]
  check:
    summary: Jouer des milliers de parties pour juger l’équité du jeu.
    --lang: [en|fr|en+fr, La langue du rapport.]
  new:
    usage: DOSSIER [OPTIONS]
    summary: Créer un kit à partir de photos ou de noms.
    --lang: [en|fr, La langue des commentaires du nouveau kit.]
    examples:
      - [kitgen new fete --photos famille, Chaque photo devient une carte.]
  studio:
    summary: Créer ou modifier un kit dans le navigateur.
  list:
    summary: Afficher les kits fournis, ou les cartes d’un kit.
    --json: Afficher les cartes et leurs images en JSON.
  board:
    summary: Dessiner un plateau équitable, à coller dans un kit.
    --seed: [NOMBRE, Un autre nombre donne un autre plateau.]
  calibrate:
    usage: "[OPTIONS]"
    summary: Créer une feuille de test pour votre imprimante.
    --out: [DOSSIER, "Où l’enregistrer. Par défaut : output."]
  export:
    usage: "[KIT] --to png|tts [OPTIONS]"
    summary: Exporter le matériel en images ou pour Tabletop Simulator.
  pack:
    summary: Enregistrer un jeu en un seul fichier, à envoyer.
    --out: [DOSSIER, "Où l’écrire. Par défaut : output."]
  unpack:
    usage: FICHIER [OPTIONS]
    summary: Ouvrir un fichier de jeu reçu, dans un nouveau dossier.
    --out: [DOSSIER, "Où créer ce dossier. Par défaut : ici."]
options:
  --help: Afficher cette aide.
  --version: Afficher la version.
  --lang: [en|fr|es|de|A+B, "Une langue, ou deux comme es+fr. Par défaut : la vôtre."]
  --paper: [a4|letter|a3|legal, "Par défaut : le format de votre pays."]
  --out: [DOSSIER, "Par défaut : un dossier dans output."]
  --suspects: ["A,B,...", "Seulement ces suspects, par nom ou identifiant."]
  --weapons: ["A,B,...", Seulement ces armes ou objets.]
  --rooms: ["A,B,...", Seulement ces pièces ; les autres sont fermées.]
  --motives: ["A,B,...", Seulement ces mobiles.]
  --choose: ["FAMILLE=A,B,...", "Seulement ces cartes d’une famille, par exemple heure=Aube,Midi."]
  --rules: [moya|classic|junior, "Par défaut : les règles du kit."]
  --house: ["VARIANTE,...", "Variantes : two-dice, even-hands, two-players, no-board, powers, events."]
  --ink: [colour|saver|mono, "saver laisse les fonds en blanc ; mono convient à une imprimante laser noir et blanc."]
  --backs: [MODE, "Imprimer le dos des cartes : none, duplex, duplex-short, manual (vous retournez la pile) ou fold."]
  --back-offset: ["X,Y", "Décaler les dos vers la droite et le bas, en mm : voir « kitgen calibrate »."]
  --cardboard-length: [MM, "Ce que mesure, sur carton, la règle de 100 mm de la feuille de test."]
  --margin: [MM, "Le bord que votre imprimante n’atteint pas. Par défaut : 6."]
  --board-pages: [1|4|9, "Par défaut : 4."]
  --card-size: [TAILLE, "poker (par défaut, 63 x 88 mm), bridge, mini, tarot, ou des mesures : 59x91mm, 3.5x5in."]
  --classroom: [ÉLÈVES, "Une partie de 20 minutes pour une classe, par tables de quatre, en peu de feuilles. --board-pages ajoute un plateau."]
  --watch: Recommencer à chaque enregistrement du kit.
  --force: Continuer même si le jeu est injouable.
  --players: [NOMBRE, "Par défaut : chaque nombre de joueurs possible."]
  --skill: [novice|casual|expert, "Par défaut : casual (joueurs occasionnels)."]
  --games: [NOMBRE, Parties par nombre de joueurs.]
  --seed: [NOMBRE, Le même nombre rejoue les mêmes parties.]
  --jobs: [NOMBRE, "Processus à utiliser. Par défaut : tous les cœurs."]
  --json: Afficher le verdict en JSON.
  --trace: [FICHIER, "Noter tous les coups, une partie par ligne."]
  --report: [FICHIER.pdf, Enregistrer le verdict avec des graphiques.]
  --from: [KIT, Partir d’une copie de ce kit.]
  --photos: [DOSSIER, "Des photos nommées comme les cartes, ou leur zip. Sous-dossiers : suspects, armes, pièces."]
  --group: [PHOTO, "Une photo de famille ou de classe, ou un dossier : chaque visage devient un suspect."]
  --names: [FICHIER, "Les noms des suspects : fichier texte, CSV ou XLSX."]
  --port: [NOMBRE, "Par défaut : un port libre."]
  --no-browser: Afficher l’adresse sans l’ouvrir.
  --to: [png|tts, "png : chaque élément à 300 ppp. tts : une sauvegarde Tabletop Simulator."]
  --bleed: [LONGUEUR, "Le fond perdu autour de chaque PNG : 3mm, 1/8in."]
  --base-url: [URL, "L’adresse où vous hébergerez les images, pour que les autres joueurs les voient."]
