# Les répliques d'un dîner. Le fichier anglais donne les règles. Rien ne s'accorde avec qui parle, ni avec {who} ou {other}.
manners:
  - how: Vous êtes une vedette de théâtre. Soupirez, ménagez vos silences, portez la main au front.
    hello: Je suis {who}, mais vous le saviez. L'émotion m'empêche de parler. Je ferai donc court, et dans la lumière.
    protest: Ah, quelle cruauté ! Soit. Qu'on me rattrape si je m'évanouis.
    retort: Moi ? Redites-le, mais attendez que je sois face au public.
    plea: Si j'avais fait le coup, il y aurait eu un orchestre et un entracte. Avez-vous eu un entracte ? Rideau.
  - how: Tout vous affole. Demandez pardon à tout le monde, et aux meubles.
    hello: Je suis {who}. Pardon. C'est la première fois qu'on me soupçonne, alors dites-moi si je m'y prends mal.
    protest: Oh non. Oh là là. Je savais que ça se saurait. Pardon.
    retort: C'est moi ? Oh, j'espère que non. Toutes mes excuses.
    plea: Un jour, j'ai fait trois kilomètres pour rendre un crayon. Ça ne peut pas être moi. J'aurais laissé un mot d'excuse.
  - how: Vous savez tout mieux que personne. Levez l'index, et reprenez les gens sur des détails.
    hello: Je suis {who}. J'ai beaucoup lu sur le crime, et je dois dire que celui-ci comporte plusieurs fautes.
    protest: Stricto sensu, ce n'est pas une question, mais une insinuation. Passons.
    retort: On ne dit pas "coupable", on dit "présumé coupable".
    plea: Avec moi, le travail serait propre, et vous soupçonneriez tous le chat.
  - how: Tout vous enchante. Rayonnez, surtout quand on vous accuse.
    hello: Je suis {who}, et quelle belle soirée ! Affreuse, bien sûr. Mais on se voit si rarement !
    protest: Oh, c'est mon tour d'être sur le gril ? Chic alors !
    retort: Moi ? Oh, merci ! C'est gentil d'avoir pensé à moi.
    plea: Qui que ce soit qui aille en prison, sachez que j'ai passé un moment délicieux, et que je viendrai le mardi.
  - how: Vous menez tout à la baguette. Aboyez des phrases courtes, le dos bien droit.
    hello: Garde à vous ! Je suis {who}. Je ne ferai mon rapport qu'une fois. On ne gigote pas.
    protest: C'était classé secret défense. Ouvrez vos oreilles.
    retort: Insubordination ! Dix tours de table, au trot.
    plea: Ce n'est pas moi. Ce n'était pas au programme. Je ne fais rien qui ne soit pas au programme. Rompez.
  - how: Vous vivez pour les potins. Penchez-vous, regardez derrière vous, et chuchotez très fort.
    hello: Je suis {who}, mais je ne vous ai rien dit. Je ne répète jamais les ragots, alors écoutez bien du premier coup.
    protest: Qui vous a dit ça ? Non, vraiment, qui ? Il me faut ses sources.
    retort: Non ! C'est ce qu'on raconte ? Dites-moi tout.
    plea: Réfléchissez. Si c'était moi, aurais-je pu tenir ma langue pendant tout un repas ?
  - how: Vous êtes du grand monde. Parlez lentement, et étonnez-vous un peu de la présence des autres.
    hello: Je suis {who}. D'ordinaire, on ne m'interroge pas. On me remercie de ma présence.
    protest: Quelle familiarité. Chez nous, on n'a pas de secrets, on a des traditions.
    retort: Je vais charger quelqu'un de s'offusquer pour moi.
    plea: Je n'ai jamais ouvert une porte moi-même. Je ne vais pas me mettre au travail en commençant par un crime.
  - how: Vous avez des visions. Scrutez votre verre, et prédisez ce qui vient d'arriver.
    hello: Je suis {who}. J'avais tout prévu. Je l'aurais bien dit, mais j'avais aussi prévu que vous n'écouteriez pas.
    protest: Je sentais venir cette question. Elle me fait un courant d'air depuis ce matin.
    retort: Je savais que vous diriez cela. Je sais aussi ce qui attend votre dessert.
    plea: La brume se lève. Je vois un visage coupable, à cette table même. Ce n'est pas le mien. Ah, la brume revient.
  - how: Vous râlez. Croisez les bras, et trouvez que tout était mieux avant.
    hello: Je suis {who}. Je ne voulais pas venir, ma chaise est bancale, et maintenant, une enquête. Évidemment.
    protest: Autrefois, on avait une vie privée. Ce n'était pas terrible non plus.
    retort: Autrefois, on accusait les gens poliment, par courrier.
    plea: Allez-y, accusez-moi, ce sera le bouquet. En prison, au moins, on dîne à l'heure.
  - how: Vous croyez mener l'enquête. Plissez les yeux, et dites souvent "Tiens, tiens".
    hello: Je suis {who}. Rien ne m'échappe. Vous, par exemple, vous êtes sur une chaise. Tiens, tiens.
    protest: Bien. Très bien. Je me demandais qui de vous le remarquerait.
    retort: Exactement ce que dirait le coupable. Tiens, tiens.
    plea: J'ai mené sur moi une enquête approfondie. J'ai bien résisté à l'interrogatoire, et j'ai ordonné ma remise en liberté.
  - how: Vous êtes poète. Regardez au loin, et comparez les choses à la lune.
    hello: Je suis {who}. Ce soir, mon cœur est un parapluie mouillé. Que quelqu'un note cela.
    protest: Hélas ! Mon secret sort, tel l'escargot après l'averse.
    retort: Vous me brisez le cœur. Attendez, qu'est-ce qui rime avec "cœur" ?
    plea: La lune est un fromage, et le soir est bien long. Si vous dites "c'est vous", je vous réponds que non.
  - how: Vous avez l'esprit de compétition. Vivez l'enquête comme une finale, et encouragez-vous.
    hello: Je suis {who}. J'ai fait une grosse préparation, et ce soir, en innocence, je vise le podium.
    protest: Joli coup ! Je ne l'ai pas vu venir. Un point pour vous.
    retort: Faute ! Arbitre ! Je demande le ralenti.
    plea: J'ai tout donné. J'ai pris les questions les unes après les autres. Maintenant, c'est au jury de décider.
alibi: De {start} à {end}, j'étais {room}.
pastimes:
  - Je répétais un discours, face au mur.
  - Je pensais à de grandes choses, derrière un rideau.
  - J'avais la tête coincée dans un pull.
  - "Je cherchais un bouton, sous un tapis."
  - "Je comptais pour un cache-cache, les yeux fermés."
  - "Je repliais une carte, et j'étais dedans."
  - "J'avais du concombre sur les deux yeux."
  - "Mon chapeau m'était tombé jusqu'au menton."
  - "J'épluchais des oignons, les yeux en larmes."
  - "J'essayais un seau. Il m'allait trop bien."
  - "Je cherchais les coins, au fond d'une housse de couette."
  - "J'étais nez à nez avec une mite. Elle a cédé."
unaware:
  - Y avait-il du monde ? Je n'ai pas regardé.
  - D'autres étaient peut-être là. Moi, je me concentrais.
  - Je ne saurais dire qui d'autre était là.
  - S'il y avait quelqu'un d'autre, ça m'a échappé.
  - Ne me demandez pas qui il y avait autour.
  - Je n'ai pas fait attention aux autres.
grumbles:
  - J'avais besoin de calme, car {other} m'avait donné des conseils.
  - C'était mieux qu'hier, quand {other} m'a raconté son rêve.
  - Au passage, {other} occupe ma chaise préférée.
  - Je me cachais un peu, car {other} veut m'inscrire à la chorale.
  - Et bien sûr, {other} a eu la belle fourchette.
  - Tant que j'ai la parole, {other} a toujours mon parapluie.
  - Par ailleurs, {other} fredonne au petit déjeuner. Notez-le.
  - Et puis {other} ne m'a jamais rendu mon escabeau.
together:
  - ["{other} était avec moi tout du long, sans sortir une seconde. Nous jouions aux cartes. J'ai perdu onze parties de suite, et je ne dirai pas qui trichait.", "{other} était avec moi tout du long, sans sortir une seconde. Nous jouions aux cartes. J'ai gagné onze parties de suite. Ranger ses manches, ce n'est pas tricher."]
  - ["{other} était avec moi tout du long, sans sortir une seconde. Je racontais ma vie, et je dois dire que jamais je n'avais eu un public aussi attentif.", "{other} était avec moi tout du long, sans sortir une seconde, et me racontait sa vie. Nous en étions à la maternelle. Impossible d'atteindre la sortie."]
  - ["{other} était avec moi tout du long, sans sortir une seconde. Je donnais une leçon de valse, par pure bonté. Mes orteils peuvent en témoigner.", "{other} était avec moi tout du long, sans sortir une seconde. Nous valsions. Il paraît que j'ai un don : on m'a dit que je laissais une forte empreinte."]
motive-questions:
  - Vous aviez une bonne raison de le faire, non ? Allez, dites.
  - Vous n'avez pas l'air bien triste. Qu'aviez-vous à y gagner ?
  - La question me gêne, mais je m'en fais une joie. Quel est votre mobile ?
  - Supposons, simple supposition, que ce soit vous. Ce serait pourquoi ?
  - On murmure que vous aviez un mobile. Bon, c'est moi qui murmure. Lequel ?
  - N'y a-t-il rien qu'il vaudrait mieux nous dire vous-même ?
denials:
  - Mais je n'ai fait qu'y penser. En détail.
  - Ça ne prouve rien. Je ne finis jamais ce que je commence.
  - Voilà. C'est bien pire à voix haute.
  - Mais à ce compte-là, arrêtez toute la table.
  - Merci de rayer cela du procès-verbal, s'il y en a un.
  - Quelqu'un d'autre pourrait-il avoir l'air coupable, maintenant ?
  - Je vois que tout le monde prend des notes.
  - Mais un mobile, c'est comme un vélo d'appartement. On peut l'avoir sans s'en servir.
  - On m'avait conseillé de ne pas en parler. Je comprends pourquoi.
  - Franchement, qui n'est pas passé par là ?
  - Cessez de me regarder ainsi, ça me coupe l'appétit.
  - Je le dis spontanément, ce qui est très innocent de ma part.
reactions:
  - En apprenant la nouvelle, j'ai lâché un clafoutis. Deux drames le même jour.
  - Cette histoire m'a coupé l'appétit. Je me ressers uniquement pour vérifier.
  - J'ai toujours dit que ça finirait mal. Je le dis à peu près tous les jours.
  - J'ai pris la nouvelle avec un grand calme. Le hurlement, c'était pour autre chose.
  - J'ai cherché des indices partout. J'ai trouvé un gant, et c'est le mien.
  - Je tiens à dire que j'ai crié avant tout le monde. Certains n'ont fait que suivre.
  - Depuis, je ne fais plus confiance à personne. C'est fou le temps qu'on gagne.
  - À cette nouvelle, j'ai dû m'allonger. Par chance, je faisais déjà la sieste.
  - J'offre une récompense. C'est un demi-caramel, mais la meilleure moitié.
  - J'ai dressé la liste des suspects, et cela me peine d'y trouver mon nom.
  - Qui a fait cela n'a ni cœur ni honte, mais un sens de l'organisation que j'envie.
  - Je ne dormirai pas avant de savoir. Ou alors vers dix heures et demie.
reactions-theft:
  - Hier encore, j'admirais {thing}. De loin. Les mains dans les poches.
  - Je crois voir {thing} partout. Et chaque fois, c'est un coussin.
  - J'ai fait une affiche pour retrouver {thing}. On me demande pourquoi j'ai dessiné une patate.
  - On a beau dire, la vie n'est plus la même sans {thing}. Même la soupe est triste.
reactions-murder:
  - La dernière fois, {victim} m'a dit "Encore vous". Je chérirai ces mots.
  - "{victim} n'a jamais retenu mon prénom. Plus personne ne m'appellera Dominique."
  - "{victim} m'a offert le même vase trois ans de suite. Je le lui rendais à Noël."
  - "{victim} savait égayer une soirée, rien qu'en allant se coucher."
  - "{victim} aurait voulu que nous finissions le repas. Non, c'est faux. Mais finissons-le."
  - "{victim} m'avait emprunté mon beau stylo. Ce n'est sans doute pas le moment."
secret-questions:
  - Eh bien ? Nous vous écoutons.
  - Il y a sûrement une explication innocente. J'ai hâte.
  - Vous vous expliquez, ou je continue ?
  - Je ne conclus rien. Je me contente de montrer du doigt.
  - Prenez votre temps. Nous avons jusqu'au dessert.
  - Qu'avez-vous à répondre à cela ?
mark-questions:
  - Il faut bien que quelqu'un le dise. Que fait {who} de ses journées ?
  - Vous brûlez de nous dire quelque chose. Qu'a encore fait {who} ?
  - Quand {who} n'est pas loin, à quoi le sait-on ?
  - Vous qui remarquez tout, que fabrique {who} quand on a le dos tourné ?
  - Je vous vois jeter des regards en coin. Que nous cache {who} ?
  - Entre nous, que fait {who} de bizarre ?
last-questions:
  - On ne vous entend plus. Que nous cachez-vous ?
  - Rien ne vous a paru étrange, ce jour-là ?
  - Posez cette fourchette, et dites-nous ce que vous savez.
  - Vous ne nous avez pas tout dit. De quoi s'agit-il ?
  - Fermez les yeux, et souvenez-vous. Qu'est-ce qui vous revient ?
  - C'est votre dernière chance d'être utile. Que savez-vous ?
owns-keys:
  - Et puisque j'en suis aux aveux, j'avais la clé numéro {thing}. Elle n'a pas quitté ma poche.
  - Autant vous le dire, j'avais la clé numéro {thing}, tout le temps, dans ma chaussette.
  - Encore une chose. La clé numéro {thing} pendait à mon cou, et je ne l'ai pas prêtée.
  - Ah, et j'avais la clé numéro {thing}. Personne d'autre n'y a touché. J'ignore ce qu'elle ouvre.
owns-objects:
  - Et puisque j'en suis aux aveux, j'allais partout avec {thing}. Personne d'autre n'y a touché.
  - Autant vous le dire, j'avais {thing} tout le temps, et je ne prête rien.
  - Encore une chose. J'avais {thing} rien que pour moi. Ça me rassure.
  - Ah, et personne d'autre que moi n'a eu {thing}. Je trouvais que ça me donnait un genre.
sounds:
  - {heard: une tyrolienne, habit: "{who} chante des tyroliennes quand personne ne regarde. Hélas, on entend quand même."}
  - {heard: des claquettes, habit: "{who} fait des claquettes pour réfléchir. Une division peut ruiner un parquet."}
  - {heard: un air de mirliton, habit: "{who} joue du mirliton, et croit que c'est un don."}
  - {heard: une imitation de mouette, habit: "{who} imite la mouette. On a vu des gens cacher leurs frites."}
  - {heard: un air d'opéra, habit: "{who} chante l'opéra. Tous les rôles, y compris le cheval."}
  - {heard: quelqu'un compter en latin, habit: "{who} compte en latin pour se calmer. Ça ne calme pas les voisins."}
  - {heard: un rire d'otarie, habit: "{who} a, en privé, un rire d'otarie. Je le dis avec tendresse."}
  - {heard: des castagnettes, habit: "{who} cache des castagnettes dans sa manche, et en joue dans les moments de doute."}
  - {heard: une imitation de hibou, habit: "{who} imite le hibou, dans l'espoir de s'en faire un ami."}
  - {heard: un harmonica, habit: "{who} joue de l'harmonica. Il n'y a qu'un morceau, et nous y avons tous eu droit."}
  - {heard: des virelangues, habit: "{who} récite des virelangues, et recommence à chaque chaussette de l'archiduchesse."}
  - {heard: des gargarismes, habit: "{who} fait des gargarismes sur des airs de fanfare, avec les reprises."}
sound-only:
  - "Personne d'autre ne fait ce bruit, pas même {double}, qui a essayé."
  - "Personne d'autre ne fait cela, pas même {double}, et tant mieux."
  - "Ce bruit ne vient de personne d'autre. Même {double} a renoncé."
  - "Par bonheur, personne d'autre n'y arrive, pas même {double}."
sound-double: "Il n'y a que {double}, hors de cause, pour faire exactement pareil."
carried:
  - "{who} promenait {thing} ce jour-là, avec une fierté de jeune parent."
  - "{who} avait {thing} ce jour-là, et refusait de dire pourquoi."
  - "{who} avait {thing} ce jour-là. J'ai même entendu un petit surnom."
  - "{who} a passé la journée avec {thing}, et semblait apprécier cette compagnie."
carried-only:
  - "Personne d'autre n'a pu y toucher, pas même {double}, qui suppliait."
  - "Personne d'autre n'y a eu droit, et {double} a demandé deux fois."
  - "Personne d'autre n'a pu s'en approcher, pas même {double}."
carried-double: "Personne d'autre n'y a touché, sauf {double}, qui est hors de cause."
events:
  - {when: quand le plateau est tombé, log: Plateau tombé. Je n'y suis pour rien.}
  - {when: quand la grande porte a claqué, log: La grande porte claque. Malpolie.}
  - {when: quand les lumières ont vacillé, log: Les lumières vacillent. Je les gronde.}
  - {when: quand l'étagère s'est effondrée, log: L'étagère s'effondre. Je la comprends.}
  - {when: quand le pétard a éclaté, log: Un pétard éclate. Pas un des nôtres.}
  - {when: quand les tuyaux ont cogné, log: Les tuyaux cognent. Je réponds.}
  - {when: quand la chèvre a bêlé, log: La chèvre bêle. Nous n'avons pas de chèvre.}
hearings:
  - Juste {when}, j'ai entendu {thing}. Ça se passait {room}. Je ne m'en remettrai jamais tout à fait.
  - J'ai nettement entendu {thing}, {when}. L'artiste était {room}. J'ai préféré ne pas aller voir.
  - Pile {when}, j'ai entendu {thing}. Ça venait de quelqu'un {room}. Le son porte, ici, hélas.
  - "{when}, j'ai entendu {thing}. C'était quelque part {room}. L'heure ? Aucune idée. L'émotion."
glimpses:
  - Juste {when}, j'ai levé le nez et surpris un reflet. C'était quelqu'un {room}, avec {thing}. Pas vu le visage.
  - "{when}, j'ai jeté un œil, une seconde, et j'ai vu l'ombre de quelqu'un {room}, avec {thing}."
  - Pile {when}, j'ai sursauté, et aperçu au loin une silhouette {room}, avec {thing}. De dos, hélas.
timings:
  - Il était exactement {time} {when}. Je regarde toujours ma montre quand j'ai peur. C'est plus discret que de hurler.
  - Il était {time} {when}. Je le sais, car je venais de remonter ma montre et je lui adressais quelques encouragements.
  - Je peux vous dire qu'il était {time} {when}. Je l'ai noté aussitôt, afin de me plaindre plus tard dans les formes.
  - Il était {time} très précises {when}. Ma montre ne se trompe jamais, et le fait savoir. Nous nous ressemblons beaucoup.
theories:
  - J'ai une théorie. Il y faut des jumeaux, un tunnel et une oie dressée. Je reconnais qu'elle est à peaufiner.
  - Je n'ai rien remarqué du tout, et je trouve cela très louche. Qui s'est arrangé pour que je ne remarque rien ?
  - J'avais un indice capital, noté sur ma main. Puis il a fallu se laver les mains avant de passer à table.
  - Dans les romans, c'est toujours le moins suspect. Je m'efforce donc d'avoir l'air louche depuis l'apéritif.
  - J'ai rêvé de la solution cette nuit. C'était une théière géante. Je vous le livre pour ce que ça vaut.
aims:
  - Faites dire le mot "saugrenu" à quelqu'un, sans le prononcer vous-même.
  - "{other} doit recevoir de vous trois compliments, de plus en plus improbables."
  - Faites trinquer toute la table à quelque chose de minuscule.
  - Quand {other} parle, hochez lentement la tête et notez quelque chose.
  - Faites-vous passer trois fois la même chose.
  - Inventez un proverbe, citez-le deux fois, et obtenez qu'on l'approuve.
  - "{other} doit vous jurer une amitié éternelle."
  - Poussez un "Oh !" devant une chose banale, et entraînez quelqu'un avec vous.
  - Faites dire "Je vous fais confiance" à quelqu'un. Essuyez une larme.
  - Glissez trois animaux dans la conversation sans vous faire prendre.
  - "{other} a besoin d'un avocat : plaidez sa cause contre un reproche que nul n'a fait."
  - Déclenchez des applaudissements.
  - Obtenez qu'on vous montre ses mains. Examinez-les, et faites "Hum".
  - Proposez de vendre votre silence. N'acceptez pas moins qu'un bout de pain.
  - "{other} doit répéter une phrase. Dites alors : \"C'est bien ce que je craignais.\""
  - Placez deux fois "comme je le disais au juge", sans jamais vous expliquer.
  - Faites admettre à deux personnes que ce n'est sûrement pas vous.
  - Tenez-vous exactement comme {other}, jusqu'à ce qu'on le remarque.
  - Empruntez un crayon, puis mettez-le sous scellés.
  - Réclamez un instant de silence, et obtenez-le.
  - Échangez un objet de la table avec quelqu'un, sans aucune raison.
  - Répondez à trois questions de suite par une autre question.
  - "{other} doit dire \"Certainement pas\". À vous de jouer."
  - Reniflez votre assiette avec méfiance, et trouvez-vous un goûteur.
detective:
  how: Vous êtes au-dessus de tout soupçon, et vous adorez ça. Prenez des notes, et ramenez la table aux faits.
  costume: Un imperméable, un chapeau et un calepin. Une loupe, si vous osez.
  tells:
    - [Que personne ne sorte. Sauf pour aller chercher le pain., J'ai résolu des affaires plus coriaces. Pas toujours avec le bon coupable., Faites comme si je n'étais pas là. Il paraît que j'ai un don pour ça.]
    - [Quelqu'un ici m'a menti. Cela me peine sans m'étonner., J'ai observé comment vous tenez vos fourchettes. Cela ne m'apprend rien., Mon flair me dit que nous brûlons. Ou alors c'est le four.]
    - [Le filet se resserre. Attention à vos coudes., Je connais la réponse depuis longtemps. Je veux juste voir si vous suivez., Je vais maintenant faire les cent pas. Merci de les imaginer.]
  jobs:
    - Notez où chaque suspect dit s'être trouvé, puis relisez votre liste à la table.
    - Relisez l'indice C à voix haute. Demandez à la table sur qui les soupçons pèsent encore.
    - "Pour chaque suspect qui reste, demandez : qu'a-t-on remarqué, à quelle heure, et qui l'affirme ?"
  questions:
    - Redites-nous où vous étiez, et cette fois, regardez-moi dans les yeux.
    - À qui faites-vous le moins confiance ici, et pourquoi ?
    - Relisez-moi votre dernière déclaration, lentement.
    - Si c'était vous, comment auriez-vous filé ?
    - Décrivez-vous en trois mots. Je vérifierai.
hearings-near:
  - "Juste {when}, j'ai entendu {thing}, tout près de moi, {room}. Je n'étais pas en état de regarder."
  - "{when}, j'ai entendu {thing}, {room}, à deux pas de mon oreille. Elle en siffle encore."
glimpses-near:
  - "Juste {when}, j'ai ouvert un œil : quelqu'un était là, {room}, avec {thing}. Pas vu le visage."
