usual:
  powers:
    peek: Œil de lynx
    dash: Raccourci
    suggest-twice: Encore une question
    eavesdrop: Oreille fine
    from-afar: Intuition
    interview: Entre voisins
    extra-turn: Second souffle
    ask-on: Tour de table
  events:
    all-show: {name: Thé et potins, line: "Un sucre ? Et vous savez la nouvelle ?"}
    face-up: {name: Courant d'air, line: "Qui a laissé la fenêtre ouverte ?"}
    gather: {name: À table !, line: Même les coupables ont faim.}
    passages-shut: {name: Clé perdue, line: Elle était là il y a une minute.}
    full-speed: {name: Piste fraîche, line: Ces traces sont encore humides !}
    any-room: {name: Panne de courant, line: La lumière revient. Vous êtes ailleurs.}
    open-answer: {name: Murs en papier, line: On entend le voisin penser.}
    trade: {name: Entre nous, line: Un secret contre un secret.}
    roll-call: {name: Qu'on se dénonce !, line: Personne ne sort avant.}
deco:
  powers:
    peek: Regard en coin
    dash: Escalier de service
    suggest-twice: Contre-interrogatoire
    eavesdrop: Trou de serrure
    from-afar: Télégramme
    interview: Voisins de table
    extra-turn: Le thé attendra
    ask-on: Tous les témoins
  events:
    all-show: {name: L'heure du cocktail, line: "Au deuxième verre, les langues se délient."}
    face-up: {name: Dans la manche, line: "Voilà qui est fâcheux, très cher."}
    gather: {name: L'inspecteur est là, line: Si je vous ai tous réunis ce soir...}
    passages-shut: {name: À double tour, line: "On n'est jamais trop prudent, Madame."}
    full-speed: {name: Un cri dans la nuit, line: "Ce n'est qu'une souris, mais tous détalent."}
    any-room: {name: Les plombs sautent, line: Vous filez à la lueur d'une bougie.}
    open-answer: {name: La musique s'arrête, line: Juste quand vous haussiez le ton.}
    trade: {name: Billet doux, line: "À minuit, derrière les fougères."}
    roll-call: {name: Simple formalité, line: "C'est pour mon rapport, comprenez-vous."}
playroom:
  powers:
    peek: "Coucou, je vois !"
    dash: Pas de géant
    suggest-twice: "Encore, encore !"
    eavesdrop: Grandes oreilles
    from-afar: Longue-vue
    interview: S'il te plaît !
    extra-turn: Encore à moi !
    ask-on: "Et qui d'autre ?"
  events:
    all-show: {name: Regarde un peu !, line: "Tu as vu ce que j'ai ?"}
    face-up: {name: Patatras !, line: "Qui a laissé traîner cette banane ?"}
    gather: {name: C'est le goûter !, line: Le dernier aura les miettes.}
    passages-shut: {name: Quel bazar !, line: Il y a des jouets jusqu'au plafond.}
    full-speed: {name: "On fait la course ?", line: "À vos marques, prêts, partez !"}
    any-room: {name: Boïng !, line: "Ça, c'est un sacré rebond."}
    open-answer: {name: Quelle pipelette !, line: Le perroquet répète tout.}
    trade: {name: Meilleurs amis, line: "Promis, tu ne le répètes pas ?"}
    roll-call: {name: Levez le doigt !, line: Et on ne triche pas.}
christmas:
  powers:
    peek: Cadeau entrouvert
    dash: Par la cheminée
    suggest-twice: Une deuxième part
    eavesdrop: Oreilles de lutin
    from-afar: Lettre au père Noël
    interview: "Sage ou pas ?"
    extra-turn: Course aux cadeaux
    ask-on: De porte en porte
  events:
    all-show: {name: Papillotes, line: "Un chocolat, une blague et un secret."}
    face-up: {name: Mal emballé, line: Il n'y avait plus de ruban adhésif.}
    gather: {name: La dinde est prête !, line: "Avec trois heures de retard, à peine."}
    passages-shut: {name: Bloqués par la neige, line: Et la pelle est restée dehors.}
    full-speed: {name: Tous en luge !, line: "Quelqu'un a vu le frein ?"}
    any-room: {name: Traîneau-stop, line: Le père Noël passait justement par là.}
    open-answer: {name: Chants de Noël, line: Impossible de chuchoter avec ce chœur.}
    trade: {name: Cadeau surprise, line: "Oh, il ne fallait pas !"}
    roll-call: {name: La grande liste, line: "Le père Noël sait tout : autant avouer."}
wedding:
  powers:
    peek: Sous le voile
    dash: Voiture des mariés
    suggest-twice: Encore un toast
    eavesdrop: La table d'à côté
    from-afar: Bons baisers de loin
    interview: "Une petite danse ?"
    extra-turn: Une dernière valse
    ask-on: La tournée des tables
  events:
    all-show: {name: Santé !, line: Les bulles délient les langues.}
    face-up: {name: Ouistiti !, line: Rien n'échappe au photographe.}
    gather: {name: La pièce montée, line: "Soudain, il ne manque plus personne."}
    passages-shut: {name: Trop de cadeaux, line: Onze grille-pain bouchent le passage.}
    full-speed: {name: La chenille !, line: Personne n'y échappe.}
    any-room: {name: Le bouquet !, line: "Il a été lancé très, très loin."}
    open-answer: {name: Micro ouvert, line: "Depuis le début, en fait."}
    trade: {name: Échange de vœux, line: Pour le meilleur et pour le pire.}
    roll-call: {name: Parlez maintenant !, line: Interdit de se taire à jamais.}
living-ship:
  powers:
    peek: Œil baladeur
    dash: Conduit d'accès
    suggest-twice: Encore un microt
    eavesdrop: Canal ouvert
    from-afar: Un mot à Pilote
    interview: D'esprit à esprit
    extra-turn: Deux cœurs
    ask-on: Pont par pont
  events:
    all-show: {name: Drôles de spores, line: Tout le monde a envie de se confier.}
    face-up: {name: Robot trop zélé, line: Il a vidé les poches de quelqu'un.}
    gather: {name: Derniers biscuits, line: La nouvelle fait vite le tour du bord.}
    passages-shut: {name: Crampe de vaisseau, line: Tous les conduits se contractent.}
    full-speed: {name: Saut stellaire !, line: Accrochez-vous à ce que vous pouvez.}
    any-room: {name: Vortex, line: "Un tout petit, juste derrière la porte."}
    open-answer: {name: Micro resté ouvert, line: Tout le vaisseau écoute.}
    trade: {name: Planète marchande, line: "Ici, tout se négocie."}
    roll-call: {name: Pilote enquête, line: "Quatre bras, et plus aucune patience."}
pirates:
  powers:
    peek: Sous le bandeau
    dash: À l'abordage !
    suggest-twice: Double bordée
    eavesdrop: L'oreille au pont
    from-afar: Longue-vue
    interview: "Parle, ou la planche !"
    extra-turn: Vent en poupe
    ask-on: Fouille à bord
  events:
    all-show: {name: Coup de roulis, line: Tout l'équipage glisse à bâbord.}
    face-up: {name: Vu de la vigie, line: "Là-haut, on voit tout."}
    gather: {name: Rassemblement !, line: Le dernier arrivé brique le pont.}
    passages-shut: {name: Fermez les écoutilles !, line: Un grain se prépare.}
    full-speed: {name: Toutes voiles dehors, line: Tenez bien vos tricornes.}
    any-room: {name: La carte au trésor, line: "Pour une fois, elle dit vrai."}
    open-answer: {name: Perroquet bavard, line: Coco a tout vu ! Coco dit tout !}
    trade: {name: Pourparlers !, line: "Pose ce sabre, et causons."}
    roll-call: {name: Ordre du capitaine, line: "On avoue, ou on plonge."}
starship:
  powers:
    peek: Visière à rayons X
    dash: Téléportation
    suggest-twice: Double scan
    eavesdrop: Signal intercepté
    from-afar: Sonde à distance
    interview: Détecteur de mensonges
    extra-turn: Boucle temporelle
    ask-on: Balayage complet
  events:
    all-show: {name: Panne de gravité, line: Tout flotte vers la gauche.}
    face-up: {name: Visite médicale, line: "Tiens, ça, ce n'est pas un rein."}
    gather: {name: Alerte rouge !, line: Ceci n'est pas un exercice. Sans doute.}
    passages-shut: {name: Sas verrouillés, line: Votre mot de passe a expiré.}
    full-speed: {name: Réacteurs allumés !, line: Attention au plafond.}
    any-room: {name: Téléporteur libre, line: Vous arrivez presque en entier.}
    open-answer: {name: Canal ouvert, line: La moitié de la galaxie vous entend.}
    trade: {name: Premier contact, line: "Ils viennent en paix, avec des potins."}
    roll-call: {name: Inventaire, line: L'ordinateur ne se trompe jamais.}
wizards:
  powers:
    peek: Lecture de pensées
    dash: Nuage de fumée
    suggest-twice: Sort d'écho
    eavesdrop: Cape d'invisibilité
    from-afar: Boule de cristal
    interview: Philtre de vérité
    extra-turn: Sablier magique
    ask-on: Sort à ricochet
  events:
    all-show: {name: Hiboux étourdis, line: Chaque lettre arrive chez le voisin.}
    face-up: {name: Potion renversée, line: Et voilà une poche transparente.}
    gather: {name: Sort d'appel, line: C'était juste pour avoir le sel.}
    passages-shut: {name: Gargouilles vexées, line: "Non, ce n'est pas le mot de passe."}
    full-speed: {name: Balais emballés, line: On ne vole pas dans les couloirs !}
    any-room: {name: Tapis volant, line: Prière de s'essuyer les pieds.}
    open-answer: {name: Portraits bavards, line: Ils ne savent rien garder pour eux.}
    trade: {name: Pacte de sorciers, line: "Juré, craché, sur le crapaud."}
    roll-call: {name: La brume se lève, line: Je vois... quelqu'un qui rougit.}
halloween:
  powers:
    peek: Mauvais œil
    dash: Passe-muraille
    suggest-twice: Double maléfice
    eavesdrop: Ouïe de vampire
    from-afar: Voix d'outre-tombe
    interview: Regard hypnotique
    extra-turn: Retour de la tombe
    ask-on: De porte en porte
  events:
    all-show: {name: Un bonbon ou un sort !, line: Tout le monde doit y passer.}
    face-up: {name: Bouh !, line: Quelqu'un en a lâché sa carte.}
    gather: {name: Le bal de minuit, line: "Morts ou vifs, tous sont invités."}
    passages-shut: {name: Toiles d'araignée, line: Et la propriétaire est chez elle.}
    full-speed: {name: Pleine lune, line: "C'était un hurlement ? Courez !"}
    any-room: {name: À tire-d'aile, line: "Vous voilà chauve-souris, une minute."}
    open-answer: {name: Les murs ont des yeux, line: L'un d'eux vient de cligner.}
    trade: {name: Marché de sorcière, line: Ton caramel contre ma verrue.}
    roll-call: {name: "Esprit, es-tu là ?", line: Un coup pour oui.}
town:
  powers:
    peek: Derrière le rideau
    dash: Par la ruelle
    suggest-twice: Tant que j'y suis
    eavesdrop: Par-dessus la haie
    from-afar: Un coup de fil
    interview: Entre voisins
    extra-turn: Heure de pointe
    ask-on: Porte-à-porte
  events:
    all-show: {name: Chez le coiffeur, line: "Je ne vous ai rien dit, hein."}
    face-up: {name: À la une, line: "Et avec la photo, en plus."}
    gather: {name: Glaces gratuites !, line: Les rues se vident en un instant.}
    passages-shut: {name: Travaux, line: "Un qui creuse, quatre qui regardent."}
    full-speed: {name: Tout est au vert, line: Du jamais-vu dans la commune.}
    any-room: {name: Taxi !, line: Et que ça roule.}
    open-answer: {name: Conseil municipal, line: "Plus fort, on n'entend rien au fond."}
    trade: {name: Jour de marché, line: "Ils sont frais, mes potins !"}
    roll-call: {name: Objets trouvés, line: Le propriétaire est prié de se signaler.}
