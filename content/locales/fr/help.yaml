usage: "Utilisation :"
headings: {commands: "Commandes :", options: "Options :", examples: "Exemples :"}
commands:
  kitgen:
    usage: COMMANDE [OPTIONS]
    summary: Créez un jeu d’enquête à imprimer chez vous, et testez-le avant de l’imprimer.
    examples:
      - [kitgen build, Le jeu fourni.]
      - [kitgen studio, "Votre propre jeu, dans le navigateur."]
      - [kitgen build --help, Toutes les options d’une commande.]
  build:
    usage: "[KIT] [OPTIONS]"
    summary: Créer les PDF du plateau, des cartes et de la règle.
    more: KIT est un kit fourni (voir « kitgen list »), un dossier contenant un kit.yaml, ou un fichier YAML.
    examples:
      - [kitgen build --lang en+fr, "Le jeu fourni, en version bilingue."]
      - [kitgen build fete --ink saver, "Votre jeu, avec peu d’encre."]
  check:
    usage: "[KIT] [OPTIONS]"
    summary: Jouer des milliers de parties pour juger l’équité du jeu.
    --lang: [en|fr|en+fr, La langue du rapport.]
  hunt:
    usage: "[KIT] [OPTIONS]"
    summary: Créer un jeu de piste dans de vraies pièces, pour une fête.
    --teams: [NOMBRE, "De 1 à 12. Par défaut : 3, ou une pour quatre invités."]
    --age: [ANNÉES, "À partir de 4, ou adulte. Avant 7 ans, rien à lire. Par défaut : 8."]
    --minutes: [NOMBRE, "Fixe le nombre d’étapes. Par défaut : 60, ou 45 avant 7 ans."]
    --places: ["A,B,...", "Les lieux des étapes. Par défaut : les pièces du kit."]
    --culprit: [NOM, "Le suspect qui a fait le coup. Par défaut : au hasard."]
    --guests: ["FICHIER|A,B,...", "Les noms pour les équipes, invitations, badges et diplômes."]
    --seed: [NOMBRE, Un autre nombre donne une autre enquête.]
    examples:
      - [kitgen hunt junior --age 5, Pour des enfants qui ne lisent pas encore.]
      - [kitgen hunt fete --guests classe.txt, "Vos personnages, et les noms de vos invités."]
  puzzle:
    usage: "[KIT] [OPTIONS]"
    summary: Créer des énigmes logiques d’une page, avec leur solution.
    --level: [facile|moyen|difficile, "Selon la déduction la plus ardue. Par défaut : moyen."]
    --count: [NOMBRE, "Le nombre d’énigmes différentes, jusqu’à 200. Par défaut : 1."]
    --seed: [NOMBRE, Un autre nombre donne d’autres affaires.]
    --rooms: ["A,B,...", Seulement ces pièces.]
    examples:
      - [kitgen puzzle manor --level difficile, Une affaire pour un jour de pluie.]
      - [kitgen puzzle school --count 28 --ink mono, Une énigme différente par élève.]
  new:
    usage: DOSSIER [OPTIONS]
    summary: Créer un kit à partir de photos ou de noms.
    --lang: [en|fr, La langue des commentaires du nouveau kit.]
    examples:
      - [kitgen new fete --photos famille, Chaque photo devient une carte.]
  studio:
    usage: "[KIT] [OPTIONS]"
    summary: Créer ou modifier un kit dans le navigateur.
  list:
    usage: "[KIT] [OPTIONS]"
    summary: Afficher les kits fournis, ou les cartes d’un kit.
    --json: Afficher les cartes et leurs images en JSON.
  board:
    usage: "[KIT] [OPTIONS]"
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
    usage: "[KIT] [OPTIONS]"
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
  --only: ["FICHIER,...", "Seulement ces fichiers : board, cards, tokens, extras, rulebook, pad, gift-box, kit, preview."]
  --suspects: ["A,B,...", "Seulement ces suspects, par nom ou identifiant."]
  --weapons: ["A,B,...", Seulement ces armes ou objets.]
  --rooms: ["A,B,...", Seulement ces pièces ; les autres sont fermées.]
  --motives: ["A,B,...", Seulement ces mobiles.]
  --choose: ["FAMILLE=A,B,...", "Seulement ces cartes d’une famille, par exemple heure=Aube,Midi."]
  --rules: [moya|classic|junior, "Par défaut : les règles du kit."]
  --house: ["VARIANTE,...", "Variantes : two-dice, even-hands, two-players, no-board."]
  --ink: [colour|saver|mono, "saver laisse les fonds en blanc ; mono convient à une imprimante laser noir et blanc."]
  --backs: [MODE, "Imprimer le dos des cartes : none, duplex, duplex-short, manual (vous retournez la pile) ou fold."]
  --back-offset: ["X,Y", "Décaler les dos vers la droite et le bas, en mm : voir « kitgen calibrate »."]
  --cardboard-length: [MM, "Ce que mesure, sur carton, la règle de 100 mm de la feuille de test."]
  --margin: [MM, "Le bord que votre imprimante n’atteint pas. Par défaut : 6."]
  --board-pages: [1|4|9, "Par défaut : 4."]
  --card-size: [TAILLE, "poker (par défaut, 63 x 88 mm), bridge, mini, tarot, ou des mesures : 59x91mm, 3.5x5in."]
  --cards: ["A,B,...", "Réimprimer des cartes perdues : cards.pdf ne contient que celles-là."]
  --travel: Un jeu de voyage qui tient dans sa boîte à plier.
  --classroom: [ÉLÈVES, "Une partie de 20 minutes pour une classe, par tables de quatre, en peu de feuilles. --board-pages ajoute un plateau."]
  --one-rulebook: Avec --sets, un seul livret de règles pour tous.
  --sets: [NOMBRE, "Plusieurs jeux pour une classe, chacun avec sa marque."]
  --copy-shop: Le plateau sur une seule grande page, avec fond perdu.
  --booklet: La règle du jeu en livret plié.
  --large-print: La règle et le livret de détective en gros caractères.
  --tuck-box: Ajouter un étui pour les cartes.
  --gift-box: Ajouter une boîte cadeau pour tout le jeu.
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
