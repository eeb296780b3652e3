cases:
  - title: Le dernier biscuit
    opening: Il restait un biscuit dans l'assiette, et chacun le laissait par politesse. Quelqu'un a cessé d'être poli.
    ending: "{who} a refait une fournée de biscuits. Il en reste un dans l'assiette."
    picture: 🍪
    joke: used-up
  - title: Un thé bien salé
    opening: Mme Pimpin croyait sucrer son thé, mais c'était du sel. Elle a tout bu, pour ne pas déranger. Qui a rempli le sucrier ?
    ending: "{who} a refait du thé, et a dû le goûter avant tout le monde."
    picture: ☕
    joke: odd-meal
  - title: Les chaussettes gauches
    opening: On avait mis sept paires de chaussettes à sécher. Il reste sept chaussettes, et pas deux pareilles.
    ending: "{who} a rendu les chaussettes, et a passé la soirée à refaire les paires."
    picture: 🧦
    joke: laundry
  - title: La moustache
    opening: Cette nuit, une moustache frisée a poussé sous le nez de la dame du vieux tableau. Le pire, c'est que ça lui va bien.
    ending: "{who} a proposé d'effacer la moustache. Par six voix contre une, on la garde."
    picture: 🥸
    joke: improved-art
  - title: Midi à dix heures
    opening: Toutes les pendules ont été avancées de deux heures. Nous avons déjà déjeuné, et personne ne sait plus quoi faire.
    ending: "{who} a remis les pendules à l'heure. Du coup, on a déjeuné deux fois."
    picture: 🕙
  - title: Neuf cent quatre-vingt-dix-neuf
    opening: Trois semaines de travail, et il reste un trou dans le ciel du grand puzzle. Quelqu'un a caché la dernière pièce.
    ending: "{who} a rendu la pièce, et a dû regarder quelqu'un d'autre finir le puzzle."
    picture: 🧩
  - title: Le coussin mal élevé
    opening: M. Tibulle s'est assis pour faire une annonce importante. Son coussin a parlé le premier.
    ending: "{who} a demandé pardon. M. Tibulle voudrait emprunter le coussin."
    picture: 💨
    joke: interruption
  - title: Une bouchée de chaque
    opening: Il y a vingt pommes dans la corbeille. Quelqu'un a croqué dans chacune, puis les a retournées pour que ça ne se voie pas.
    ending: "{who} a fait une tarte aux pommes, et on a mangé les preuves."
    picture: 🍎
    joke: used-up
  - title: Le nouveau mot du perroquet
    opening: Hier encore, le perroquet disait "Bonjour". Maintenant il dit "Crotte de bique", et il le dit aux visiteurs.
    ending: "{who} a redonné des leçons au perroquet, qui dit désormais : \"Crotte de bique, madame.\""
    picture: 🦜
  - title: La marée de mousse
    opening: Tout le flacon de bain moussant a été vidé d'un coup. La mousse est passée sous la porte, et elle vient par ici.
    ending: "{who} a épongé pendant trois heures. Jamais le sol n'a autant brillé."
    picture: 🛁
    joke: spreading-mess
  - title: Fin du suspense
    opening: Mlle Fenouil commence un roman policier. Dès la première page, quelqu'un a écrit dans la marge "C'est le majordome".
    ending: "{who} a gommé le petit mot. Ce n'était même pas le majordome."
    picture: 📖
    joke: spoilt-reading
  - title: Les œufs nous regardent
    opening: Depuis ce matin, tous les œufs ont des yeux. Qui les a collés ? Plus personne n'a le cœur de faire une omelette.
    ending: "{who} a fait des tartines pour tout le monde. Les œufs ont maintenant des prénoms."
    picture: 🥚
    joke: food-with-a-face
  - title: Le tuba de minuit
    opening: À minuit, quelqu'un a joué trois notes de tuba. Tout le monde a attendu la quatrième jusqu'à l'aube.
    ending: "{who} a joué la quatrième note, et tout le monde s'est endormi."
    picture: 🎺
    joke: maddening-noise
  - title: Un sac de nœuds
    opening: M. Guignard a pris ses chaussures, et toutes les autres ont suivi, comme un chapelet de saucisses. Qui a noué les lacets ?
    ending: "{who} a défait quarante nœuds, et ne jure plus que par les pantoufles."
    picture: 🥾
  - title: Les choux déguisés
    opening: "\"Chocolats fins\", disait la boîte, et les papiers dorés aussi. Dans chacun, il y avait un chou de Bruxelles."
    ending: "{who} a sorti les vrais chocolats, et a eu des choux au dîner."
    picture: 🍫
    joke: odd-meal
  - title: La vie en rose
    opening: Une chaussette rouge a été glissée dans la lessive de blanc. Nous voilà tous habillés en rose bonbon.
    ending: "{who} a fini par sortir l'autre chaussette rouge. Depuis, le rose est à la mode."
    picture: 👚
    joke: laundry
  - title: Le nain voyageur
    opening: "Chaque matin, le nain en faïence est un peu plus près des gâteaux. Il n'y va pas tout seul : qui l'aide ?"
    ending: "{who} a remis le nain à sa place. Ce matin, le petit bonhomme avait des miettes dans la barbe."
    picture: 🍄
  - title: Sur les traces du monstre
    opening: D'énormes empreintes palmées mènent droit au frigo. Le professeur Pinaille croit à un monstre marin. Pourtant, sur chaque empreinte, on lit "Pointure 43".
    ending: "{who} a rangé les palmes. Le professeur attend toujours, avec une épuisette."
    picture: 👣
    joke: fake-monster
  - title: Suivez la flèche
    opening: Par où est la sortie ? Toutes les flèches ont été retournées, et un visiteur vient de passer pour la cinquième fois, toujours souriant.
    ending: "{who} a remis les flèches à l'endroit. Le visiteur a décidé de rester."
    picture: 🧭
  - title: L'écharpe sans fin
    opening: Depuis lundi, Mme Pinson tricote une écharpe par un bout. Quelqu'un la détricote par l'autre, à la même vitesse.
    ending: "{who} a rembobiné toute la laine. L'écharpe fait maintenant quatre mètres."
    picture: 🧣
  - title: Le gâteau creux
    opening: Vu de l'extérieur, le gâteau était parfait. Au premier coup de couteau, il a poussé un soupir. Quelqu'un avait mangé le milieu.
    ending: "{who} a bouché le trou du gâteau avec des fraises. C'est devenu la recette officielle."
    picture: 🍰
    joke: used-up
  - title: Tempête de plumes
    opening: Un bruit sourd, un fou rire, et voilà qu'il neige des plumes. Un oreiller est tout raplapla.
    ending: "{who} a ramassé toutes les plumes, a éternué, et a tout recommencé."
    picture: 🪶
    joke: spreading-mess
  - title: La course truquée
    opening: Éclair l'escargot avait trois centimètres d'avance quand on a posé une feuille de salade au bord de la piste. Il s'est arrêté pour déjeuner.
    ending: "{who} a demandé pardon à Éclair et organisé la revanche. Résultat attendu jeudi."
    picture: 🐌
    joke: slow-animal
  - title: Pouic !
    opening: Dès que quelqu'un dit une chose importante, un canard en plastique fait pouic. Nous tenons le canard, mais pas son complice.
    ending: "{who} a promis d'arrêter. Le canard, lui, n'a rien promis."
    picture: 🦆
    joke: interruption
  - title: La soupe aux lettres
    opening: Dans la soupe aux lettres, il ne reste que les O. Qui a repêché les autres ? Le déjeuner a l'air très étonné.
    ending: "{who} a remis les lettres, en commençant par P, A, R, D, O, N."
    picture: 🍲
    joke: food-with-a-face
  - title: La tour d'allumettes
    opening: Il a fallu neuf jours à M. Tictac pour bâtir sa tour d'allumettes, et il a suffi d'un éternuement pour la faire tomber. Qui a fait atchoum ?
    ending: "{who} a aidé à rebâtir la tour, une pince à linge sur le nez."
    picture: 🤧
  - title: Les conserves anonymes
    opening: Au dîner, il y avait des raviolis à la crème de marrons, et des petits pois en dessert. Voilà ce qui arrive quand on décolle les étiquettes des conserves.
    ending: "{who} a dû secouer chaque boîte pour deviner. Demain, c'est sans doute de la soupe."
    picture: 🥫
    joke: odd-meal
  - title: Le fantôme maladroit
    opening: On a vu un fantôme cette nuit. Il gémissait affreusement, puis il a heurté une chaise et il a dit "Aïe".
    ending: "{who} a lavé le drap et recousu les deux trous."
    picture: 👻
    joke: fake-monster
  - title: Le lit en portefeuille
    opening: M. Lambin s'est glissé dans son lit, et ses pieds se sont arrêtés à mi-chemin. Il a dormi en boule, comme un hérisson.
    ending: "{who} a fait tous les lits pendant une semaine, sous surveillance."
    picture: 🛏️
    joke: bedtime-trap
  - title: Mots croisés, mots gâchés
    opening: Le professeur Pinaille se garde les mots croisés pour le soir. Quelqu'un les a déjà remplis, et a mis BANANE partout.
    ending: "{who} a offert une grille neuve au professeur. Le premier mot était bien BANANE."
    picture: 🍌
    joke: spoilt-reading
  - title: Les six réveils
    opening: Un réveil a sonné à trois heures du matin. Dès qu'on l'a trouvé, un autre a pris le relais. Il y en avait six.
    ending: "{who} a servi le petit déjeuner au lit à tout le monde, et a avoué qu'il y avait un septième réveil."
    picture: ⏰
    joke: maddening-noise
  - title: La courge de concours
    opening: La courge géante devait passer devant le jury à midi. À onze heures, on l'a trouvée bordée dans un lit, avec un bonnet et un sourire dessiné au feutre.
    ending: "{who} a tout expliqué au jury. La courge a eu le prix du plus beau bébé."
    picture: 🏅
    joke: food-with-a-face
  - title: Paillettes
    opening: Sur le pot de paillettes, il était pourtant écrit "Ne jamais ouvrir". Maintenant, même les sandwichs scintillent.
    ending: "{who} a balayé toutes les paillettes. C'est aussi ce qu'on croyait la semaine dernière."
    picture: ✨
    joke: spreading-mess
  - title: Le tableau à l'envers
    opening: Le célèbre tableau est accroché la tête en bas depuis mardi. Trois experts le trouvent bien meilleur.
    ending: "{who} a remis le tableau à l'endroit. Les experts sont déçus."
    picture: 🖼️
    joke: improved-art
  - title: Le temps des cerises
    opening: Douze petits gâteaux, douze ronds de glaçage, douze petits creux. Où sont les douze cerises ?
    ending: "{who} a bien essayé de nier, mais les noyaux ont parlé."
    picture: 🍒
    joke: used-up
  - title: La flotte de papier
    opening: Le discours de M. Tibulle a été plié en onze petits bateaux. Aux dernières nouvelles, ils tiennent bien la mer.
    ending: "{who} n'a repêché que la dernière page. M. Tibulle n'a jamais fait meilleur discours."
    picture: ⛵
    joke: interruption
  - title: La pièce collée
    opening: Une pièce de monnaie brille par terre, et quelqu'un l'y a collée. Neuf personnes ont déjà fait semblant de renouer leur lacet.
    ending: "{who} a fini par décoller la pièce, en faisant semblant de refaire un lacet."
    picture: 🪙
  - title: Au nez et à la barbe
    opening: Le bonhomme de neige avait une superbe carotte en guise de nez. On a entendu croquer, et depuis, il ne sent plus rien.
    ending: "{who} a remplacé la carotte par un navet. Cela donne au bonhomme de neige un air pensif."
    picture: ⛄
    joke: used-up
  - title: La purée bleue
    opening: Ce midi, la purée était bleu vif. Elle a le même goût, mais personne n'ose y toucher.
    ending: "{who} a mangé trois assiettes de purée pour nous rassurer. Vendredi, elle sera verte."
    picture: 🥣
    joke: odd-meal
  - title: Toc, toc
    opening: Cinq fois on a frappé, et cinq fois il n'y avait personne. Mme Fouine en a assez de demander qui est là.
    ending: "{who} a frappé une sixième fois, et a attendu, avec des fleurs."
    picture: 🚪
  - title: Les dés pipés
    opening: Mlle Chuchote vient de faire un six onze fois de suite, et ne sait plus où se mettre. Quelqu'un a peint des points en plus sur les dés.
    ending: "{who} a nettoyé les dés. Mlle Chuchote a fait un six."
    picture: 🎲
  - title: Le château de couvertures
    opening: "Plus une seule couverture sur les lits ! En revanche, un grand château mou est apparu. Sur la pancarte, on lit : \"Construit par personne\"."
    ending: "{who} a ouvert le château à tout le monde. Le mot de passe est \"s'il te plaît\"."
    picture: 🏰
  - title: La dernière goutte
    opening: "Une goutte de lait, pas une de plus : voilà ce qu'on a laissé dans la bouteille, pour ne pas avoir à dire qu'on l'a finie."
    ending: "{who} a rapporté du lait, et a reçu la goutte en souvenir."
    picture: 🥛
    joke: used-up
  - title: La rengaine
    opening: Ce matin, quelqu'un a fredonné un air, exprès. Maintenant tout le monde l'a dans la tête, et impossible de s'en débarrasser.
    ending: "{who} a chassé la rengaine avec un autre air. Le nouveau est pire."
    picture: 🎵
    joke: maddening-noise
  - title: La doublure du poisson rouge
    opening: Amiral le poisson rouge a été remplacé par une pelure d'orange. Nous l'avons nourrie pendant deux jours.
    ending: "{who} avait installé Amiral dans un bocal plus grand. Le poisson refuse de revenir."
    picture: 🐠
  - title: De la confiture dans les pantoufles
    opening: M. Raclette a enfilé ses pantoufles, puis il n'a plus bougé du tout. Quelqu'un les avait remplies de confiture.
    ending: "{who} a lavé les pantoufles. M. Raclette regrette un peu la fraîcheur."
    picture: 🍮
    joke: bedtime-trap
  - title: Le grand rangement
    opening: Dans son désordre, le professeur Pinaille savait où était chaque papier. Quelqu'un a tout rangé, et il ne retrouve plus rien.
    ending: "{who} a remis le désordre en place, papier par papier."
    picture: 🗂️
    joke: spoilt-reading
  - title: Plop
    opening: Le colis était arrivé dans un mètre de papier bulle, et on devait se le partager. Quelqu'un a éclaté toutes les bulles.
    ending: "{who} a retrouvé une bulle intacte dans un coin, et l'a offerte à Mme Pimpin."
    picture: 📦
    joke: used-up
  - title: La semaine sans lundi
    opening: Une affiche annonce qu'il n'y aura pas de lundi cette semaine. Elle a l'air très officielle, sauf qu'elle est écrite au crayon de couleur.
    ending: "{who} a retiré l'affiche. Le lundi est arrivé quand même, au grand regret de tous."
    picture: 📅
  - title: La grande évasion
    opening: Dimanche, quelqu'un a laissé ouvert l'enclos de la tortue. Elle a foncé, et elle a déjà près d'un mètre d'avance.
    ending: "{who} a dû rattraper la tortue, et a eu le temps de goûter en chemin."
    picture: 🐢
    joke: slow-animal
