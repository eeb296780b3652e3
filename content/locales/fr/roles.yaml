# How a suspect's name tells a role: docs/characters.md explains each key. Words are for anybody | a man | a woman.
grammar:
  head: first
  owner: '\b(?:du |de la |de l''|des |de |d'')(\w+)'
  articles: l, notre | le, un, mon | la, une, ma
  adjectives: >-
    vieux, vieil, vieille, jeune, petit, petite, grand, grande, gros, grosse, bon, bonne, gentil, gentille, méchant,
    méchante, chef, maître, premier, première, robot, fantôme
  surnames: >-
    m, boulanger, boucher, berger, marchand, charpentier, chevalier, roi, prince, comte, baron, duc, marquis, pasteur,
    tailleur, barbier, maire, second, chat, corneille, garde, homme
  first_names: marin, ange, marié, mariée, reine, ia, dj, pr, esprit
  unpictured: Petit Prince
  compound_endings: ""
looks:
  one-eyed: borgne, n'a-qu'un-œil, œil-de-verre
  peg-leg: jambe de bois, unijambiste, patte de bois
  hook: capitaine Crochet, le Crochet, au crochet
  spectacled: à lunettes, binoclard, binoclarde
  red-beard: Barbe-Rousse, Barberousse, Barbe-Rouge
  black-beard: Barbe-Noire
  grey-beard: Barbe-Grise
  white-beard: Barbe-Blanche
  blue-beard: Barbe-Bleue
  bearded: barbu, barbue, à barbe
  moustached: moustachu, moustache
  bald: chauve
  curly: frisé, frisée, bouclette
  red-haired: le roux, la rousse, rouquin, rouquine
  fair-haired: le blond, la blonde, blondinet, blondinette, Boucle d'or
words:
  lady: "| | madame, Mme, mademoiselle, Mlle, dame, femme, veuve"
  gentleman: "| monsieur, maître, M, Mr, homme"
  mum: "| | maman, mère, belle-mère, belle-maman, mamounette"
  dad: "| papa, père, beau-père, beau-papa, papounet"
  gran: >-
    | | mamie, mamy, grand-mère, grand-maman, mémé, mémère, mamita, bonne-maman, vieille dame, grand-tante
  grandpa: "| papi, papy, grand-père, grand-papa, pépé, pépère, bon-papa, vieux monsieur, grand-oncle"
  aunt: "| | tante, tata, tatie, tantine, marraine"
  uncle: "| oncle, tonton, parrain"
  child: >-
    enfant, gosse | garçon, frère, fils, neveu, petit-fils, gamin, jumeau, frangin | fille, fillette, sœur, nièce,
    petite-fille, gamine, jumelle
  cousin: ado | cousin, adolescent | cousine, adolescente
  baby: bébé
  neighbour: "| voisin | voisine"
  bride: "| | mariée"
  groom: "| marié"
  babysitter: baby-sitter | | nounou, nourrice
  baker: "| boulanger, mitron | boulangère"
  pastry-cook: "| pâtissier, chocolatier, confiseur | pâtissière, chocolatière"
  cook: cuistot, chef cuisinier, maître coq, maître queux, marmiton | cuisinier, pizzaiolo | cuisinière, cantinière
  butcher: "| boucher, charcutier | bouchère, charcutière"
  grocer: >-
    primeur | épicier, marchand, commerçant, vendeur, caissier, maraîcher | épicière, marchande, commerçante,
    vendeuse, caissière, maraîchère
  fishmonger: "| pêcheur, poissonnier | pêcheuse, poissonnière"
  ice-cream-seller: "| glacier, marchand de glaces | marchande de glaces"
  florist: fleuriste
  gardener: botaniste, herboriste, garde-chasse | jardinier | jardinière
  farmer: >-
    | fermier, agriculteur, paysan, berger, vigneron, apiculteur | fermière, agricultrice, paysanne, bergère,
    vigneronne, apicultrice
  postman: "| facteur, postier, livreur | factrice, postière, livreuse"
  police-officer: gendarme, agent de police, brigadier, flic, garde champêtre | policier | policière
  guard: garde, vigile, agent de sécurité, chef de la sécurité, veilleur de nuit | geôlier | geôlière
  detective: détective, commissaire | inspecteur, enquêteur | inspectrice, enquêtrice
  firefighter: pompier, sapeur-pompier | | pompière
  doctor: docteur, médecin, toubib, kiné | chirurgien | doctoresse, docteure, chirurgienne
  dr: Dr, Doc
  nurse: sage-femme | infirmier, guérisseur | infirmière, guérisseuse
  dentist: dentiste
  vet: vétérinaire, véto
  chemist: "| pharmacien | pharmacienne"
  scientist: >-
    scientifique, biologiste, exobiologiste, chimiste, géologue, astrobiologiste, xénobiologiste | savant, chercheur,
    inventeur, physicien, astrophysicien | savante, chercheuse, inventrice, physicienne, astrophysicienne
  mad-scientist: "| savant fou | savante folle"
  teacher: >-
    prof, instit, ATSEM | surveillant, instituteur, maître d'école, enseignant | maîtresse, institutrice, enseignante
  professor: professeur, Pr | | professeure
  head-teacher: proviseur, CPE | directeur | directrice
  pupil: élève | écolier, étudiant, préfet | écolière, étudiante, préfète
  trainee: stagiaire, recrue
  librarian: bibliothécaire, libraire, archiviste, documentaliste
  caretaker: concierge | gardien | gardienne
  cleaner: agent d'entretien | balayeur, éboueur, ramoneur | femme de ménage
  mayor: maire | | mairesse
  builder: architecte | maçon, ouvrier | maçonne, ouvrière
  carpenter: "| charpentier, menuisier, forgeron, cordonnier | charpentière, menuisière"
  mechanic: >-
    garagiste, mécano, plombier | mécanicien, électricien, ingénieur, technicien | mécanicienne, plombière,
    électricienne, ingénieure, technicienne
  driver: chauffeur | conducteur | conductrice
  station-master: chef de gare | contrôleur, cheminot | contrôleuse
  crossing-guard: agent de circulation
  pilot: pilote, copilote | aviateur | aviatrice
  hairdresser: "| coiffeur, barbier | coiffeuse"
  tailor: "| tailleur, couturier | couturière"
  waiter: >-
    aubergiste | serveur, barman, cafetier, tavernier, garçon de café, patron du café, patron du bar | serveuse,
    tavernière, patronne du café
  butler: domestique | majordome, valet, maître d'hôtel
  maid: "| | gouvernante, femme de chambre, servante, soubrette"
  artist: artiste, peintre
  musician: guitariste, troubadour | musicien | musicienne
  singer: DJ | chanteur, acteur, comédien | chanteuse, cantatrice, actrice, comédienne
  reporter: journaliste, reporter, photographe
  newsagent: buraliste | marchand de journaux | marchande de journaux
  writer: secrétaire, poète, réceptionniste | écrivain, auteur | écrivaine, autrice
  banker: >-
    notaire, PDG, DRH, comptable, diplomate, agent immobilier | banquier, patron, avocat, ambassadeur, président |
    banquière, patronne, avocate, ambassadrice, présidente
  judge: juge
  vicar: pasteur | curé, prêtre, abbé, révérend
  coach: coach, arbitre, prof de sport, maître-nageur | entraîneur | entraîneuse
  footballer: athlète | footballeur, sportif, joggeur | footballeuse, sportive, joggeuse
  explorer: archéologue, touriste | explorateur, aventurier | exploratrice, aventurière
  spy: agent secret | espion | espionne
  burglar: bandit | voleur, cambrioleur, contrebandier | voleuse, cambrioleuse, contrebandière
  clown: clown
  magician: illusionniste | magicien, prestidigitateur | magicienne
  cowboy: shérif | cow-boy | cow-girl
  superhero: "| super-héros | super-héroïne"
  milkman: "| laitier | laitière"
  cheesemonger: "| fromager, crémier | fromagère, crémière"
  jeweller: "| bijoutier, joaillier | bijoutière, joaillière"
  optician: "| opticien, horloger | opticienne, horlogère"
  dancer: "| danseur | danseuse, ballerine"
  assistant: "| assistant | assistante"
  hunter: "| chasseur | chasseuse"
  keeper: "| dresseur, dompteur, soigneur, promeneur de chiens | dresseuse, dompteuse"
  king: "| roi, empereur"
  queen: "| | reine, impératrice"
  prince: "| prince"
  princess: "| | princesse"
  noble: >-
    gouverneur | comte, baron, duc, marquis, lord | comtesse, baronne, duchesse, marquise, lady, fille du gouverneur
  knight: "| chevalier | chevalière"
  jester: bouffon, fou du roi
  viking: viking
  fairy: "| | fée"
  elf: elfe, lutin, gnome, farfadet
  angel: ange
  santa: "| père Noël"
  snowman: bonhomme de neige
  captain: capitaine
  admiral: amiral, général | | amirale
  commander: commandant, colonel, soldat | | commandante
  mate: second, lieutenant, officier | | seconde, lieutenante
  sailor: matelot, gabier | marin
  pirate: pirate, corsaire, jambe de bois, loup de mer | flibustier, boucanier, borgne | flibustière
  pirate-captain: >-
    capitaine pirate, capitaine des pirates | roi des pirates, Barbe-Grise, Barbe-Bleue, Barbe-Blanche | reine des
    pirates
  redbeard: "| Barbe-Rousse, Barbe-Rouge, Barberousse"
  blackbeard: "| Barbe-Noire"
  bosun: bosco, maître d'équipage
  quartermaster: quartier-maître | intendant, trésorier | intendante
  navigator: cartographe | navigateur | navigatrice
  helmsman: "| timonier, barreur | timonière"
  lookout: vigie | guetteur | guetteuse
  gunner: "| canonnier, artilleur | canonnière"
  cabin-boy: mousse, moussaillon | | moussaillonne
  stowaway: "| passager clandestin, naufragé, prisonnier | passagère clandestine, naufragée, prisonnière"
  mermaid: "| | sirène"
  astronaut: astronaute, cosmonaute, spationaute
  cadet: "| cadet | cadette"
  radio-operator: >-
    officier radio, radio, responsable des communications, officier des communications, officier de communication,
    chargé des transmissions | opérateur, informaticien | opératrice, informaticienne
  astronomer: astronome, astrologue
  robot: robot, androïde, droïde, cyborg, ordinateur, IA, hologramme
  alien: extraterrestre, alien, martien, martienne, petit homme vert
  wizard: mage, archimage, nécromancien | sorcier, enchanteur, druide, Merlin | enchanteresse
  witch: "| | sorcière"
  apprentice: "| apprenti sorcier, apprenti | apprentie sorcière, apprentie"
  alchemist: alchimiste, apothicaire, potions, professeur de potions | maître des potions | maîtresse des potions
  fortune-teller: oracle, médium, divination | voyant, devin | voyante, diseuse de bonne aventure
  magic-coach: professeur de vol, prof de vol
  vampire: vampire | Dracula | vampiresse
  ghost: fantôme, spectre, revenant, esprit, dame blanche
  skeleton: squelette
  werewolf: loup-garou
  mummy: momie
  pumpkin: citrouille, potiron, Jack-o'-lantern
  zombie: zombie, zombi, mort-vivant, goule
  monster: monstre, Frankenstein, croque-mitaine
  goblin: gobelin, troll, ogre, ogresse, gargouille, géant
  devil: "| diable, démon, diablotin | diablesse"
  reaper: faucheuse
  scarecrow: épouvantail
  gravedigger: fossoyeur, croque-mort
  trick-or-treater: chasseur de bonbons
  headless-rider: cavalier sans tête
  invisible-man: homme invisible, femme invisible
  raven: corbeau, corneille
  unicorn: licorne
  spider: araignée
  octopus: pieuvre, poulpe, kraken, monstre marin
  rat: rat, souris
  cat: chat, chatte, chaton, chat noir, matou
  dog: chien, chienne, chiot
  parrot: perroquet
  monkey: singe, ouistiti, guenon
  owl: hibou, chouette
  dragon: dragon, dragonne
  frog: grenouille, crapaud
  bat: chauve-souris
