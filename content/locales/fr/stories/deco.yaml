premises:
  - thing: l'Étoile de Samarcande
    title: L'Étoile de Samarcande
    opening: L'orchestre a attaqué, les lumières ont baissé, et le célèbre saphir de la baronne Odile a quitté la fête sans elle. Elle s'est évanouie deux fois, la seconde pour ceux qui avaient manqué la première.
    ending: Le saphir a retrouvé le cou de la baronne. Elle nous confie que le vrai est à la banque depuis 1921.
  - thing: le saxophone d'argent
    title: Le saxophone muet
    opening: Dizzy Delacroix a ouvert son étui pour le solo de minuit, et y a trouvé un poireau. Il en a tiré ce qu'il a pu, mais les danseurs réclament le saxophone d'argent.
    ending: Le saxophone chante de nouveau, et personne ne s'assoit avant l'aube. Le poireau est très applaudi.
  - thing: le dernier chapitre
    title: Le dernier chapitre
    opening: "Hortense Laplume vient d'achever son quarantième roman policier, et on lui a volé le dernier chapitre. Elle est aux cent coups : elle ne sait plus qui est l'assassin."
    ending: Le chapitre est retrouvé. Hortense Laplume le lit d'une traite, et n'en revient pas.
  - thing: le flamant de jade
    title: Le flamant de jade
    opening: Le flamant de jade a survécu à deux naufrages et à une duchesse. Ce soir, le vicomte Gontran a soulevé le voile, et vingt invités ont poliment admiré un socle.
    ending: Le flamant est de nouveau sur pied. Désormais, le vicomte regarde sous le voile avant de faire son discours.
  - thing: les billets du train de nuit
    title: Le train de nuit
    opening: La comtesse part à minuit pour Venise, avec dix-neuf malles. Mais on lui a pris ses billets, et elle annonce que sans eux, elle restera jusqu'au printemps.
    ending: Les billets sont retrouvés, et tout le monde aide à porter les malles. Elles n'ont jamais voyagé si vite.
cleared-suspect:
  - "{who} a dansé le charleston du début à la fin, et usé trois partenaires."
  - "{who} n'a pas quitté la table de bridge. Trois joueurs lui en veulent encore."
  - "{who} tournait la manivelle du gramophone, et la musique n'a pas ralenti une fois."
  - "{who} a passé tout ce temps à mimer un seul mot. Personne n'a encore trouvé."
cleared-weapon:
  - Le majordome avait mis {card} sous clé, et la clé n'a pas quitté son gilet.
  - Un pékinois a gardé {card} du début à la fin, en mordant tout ce qui approchait.
cleared-room:
  - "La pire commère d'entre nous guettait {card}. Elle enrage : personne n'est venu."
  - Un valet astiquait l'argenterie {card} pendant tout ce temps. Il n'a vu personne, à part son reflet.
witnesses:
  - name: Firmin le valet
    introduction: Firmin le valet tousse discrètement. C'est sa toux la plus forte.
  - name: La demoiselle du téléphone
    introduction: La demoiselle du téléphone n'écoute jamais, et se souvient de chaque mot.
  - name: Le pianiste
    introduction: Le pianiste joue le même air depuis des heures, ce qui laisse les yeux libres.
  - name: Le chauffeur de la baronne
    introduction: Le chauffeur de la baronne voit bien des choses dans son petit miroir.
motives:
  - motive: La saison dernière, on a oublié de m'inviter.
    confession: C'est moi. Je voulais une soirée dont tout le monde parle, même si ce n'était pas la mienne.
  - motive: Je tiens la chronique mondaine, et la semaine a été bien creuse.
    confession: C'est moi. J'avais une colonne à remplir avant minuit, et vous vous teniez tous si bien.
  - motive: On m'a dit que j'aurais fait carrière dans la cambriole.
    confession: C'est moi. On m'a tant répété que j'avais un don, c'eût été dommage de le gâcher.
secrets:
  - sign: "{who} a envoyé ce télégramme : \"Ce soir. Pas un mot.\""
    truth: C'était pour mon professeur de claquettes. Le public devra patienter.
  - sign: "{who} possède deux passeports, à deux noms différents."
    truth: Le second est à mon caniche. Il voyage beaucoup.
costumes:
  - Une plume dans un bandeau, et des perles jusqu'aux genoux.
  - Une écharpe de soie blanche, et un monocle qui tombe sans cesse.
  - Des lunettes d'aviateur, comme si vous veniez d'atterrir sur la pelouse.
  - Un canotier et une veste à rayures.
  - De longs gants, et un éventail pour chuchoter derrière.
  - Du tweed, et une canne pour désigner les gens.
