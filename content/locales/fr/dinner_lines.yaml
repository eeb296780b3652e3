# Les répliques d'un dîner. Le fichier anglais donne les règles. Rien ne s'accorde avec qui parle, ni avec {who} ou {other}.
# Ce qui s'adresse à une seule personne s'écrit `vous || tu` : en famille, on se tutoie.
manners:
  - how: Ce soir, jouez une vedette de théâtre. Soupirez, ménagez vos silences, portez la main au front.
    costume: Des lunettes noires, et une longue écharpe à rejeter sur l'épaule.
    hello: Je suis {who}, mais vous le saviez. L'émotion m'empêche de parler. Je ferai donc court, et dans la lumière.
    protest: Ah, quelle cruauté ! Soit. Qu'on me rattrape si je m'évanouis.
    retort: "Moi ? Redites-le, mais attendez que je sois face au public. || Moi ? Redis-le, mais attends que je sois face au public."
    plea: Si j'avais fait le coup, il y aurait eu un orchestre et un entracte. Avez-vous eu un entracte ? Rideau.
  - how: Ce soir, jouez une boule de nerfs. Demandez pardon à tout le monde, et aux meubles.
    costume: Un gilet boutonné de travers, et un mouchoir à tordre.
    hello: Je suis {who}. Pardon. C'est la première fois qu'on me soupçonne, alors dites-moi si je m'y prends mal.
    protest: Oh non. Oh là là. Je savais que ça se saurait. Pardon.
    retort: C'est moi ? Oh, j'espère que non. Toutes mes excuses.
    plea: Un jour, j'ai fait trois kilomètres pour rendre un crayon. Ça ne peut pas être moi. J'aurais laissé un mot d'excuse.
  - how: Ce soir, jouez les je-sais-tout. Levez l'index, et reprenez les gens sur des détails.
    costume: Un nœud papillon, et un stylo rouge pour les fautes des autres.
    hello: Je suis {who}. J'ai beaucoup lu sur le crime, et je dois dire que celui-ci comporte plusieurs fautes.
    protest: Stricto sensu, ce n'est pas une question, mais une insinuation. Passons.
    retort: On ne dit pas "coupable", on dit "présumé coupable".
    plea: Avec moi, le travail serait propre, et vous soupçonneriez tous le chat.
  - how: Ce soir, jouez un rayon de soleil. Rayonnez, surtout quand on vous accuse.
    costume: Vos couleurs les plus vives, et une fleur en papier.
    hello: Je suis {who}, et quelle belle soirée ! Affreuse, bien sûr. Mais on se voit si rarement !
    protest: Oh, c'est mon tour d'être sur le gril ? Chic alors !
    retort: Moi ? Oh, merci ! C'est gentil d'avoir pensé à moi.
    plea: Qui que ce soit qui aille en prison, sachez que j'ai passé un moment délicieux, et que je viendrai le mardi.
  - how: Ce soir, jouez les grands chefs. Aboyez des phrases courtes, le dos bien droit.
    costume: Une casquette, un sifflet et des médailles en papier alu.
    hello: Garde à vous ! Je suis {who}. Je ne ferai mon rapport qu'une fois. On ne gigote pas.
    protest: "C'était classé secret défense. Ouvrez vos oreilles. || C'était classé secret défense. Ouvre tes oreilles."
    retort: Insubordination ! Dix tours de table, au trot.
    plea: Ce n'est pas moi. Ce n'était pas au programme. Je ne fais rien qui ne soit pas au programme. Rompez.
  - how: Ce soir, jouez une incorrigible pipelette. Penchez-vous, regardez derrière vous, et chuchotez très fort.
    costume: Un grand chapeau, et un éventail pour chuchoter derrière.
    hello: Je suis {who}, mais je ne vous ai rien dit. Je ne répète jamais les ragots, alors écoutez bien du premier coup.
    protest: "Qui vous a dit ça ? Non, vraiment, qui ? Il me faut ses sources. || Qui t'a dit ça ? Non, vraiment, qui ? Il me faut ses sources."
    retort: "Non ! C'est ce qu'on raconte ? Dites-moi tout. || Non ! C'est ce qu'on raconte ? Dis-moi tout."
    plea: Réfléchissez. Si c'était moi, aurais-je pu tenir ma langue pendant tout un repas ?
  - how: Ce soir, jouez quelqu'un du grand monde. Parlez lentement, et étonnez-vous un peu de la présence des autres.
    costume: Tous les bijoux de la maison, et un rideau en guise de cape.
    hello: Je suis {who}. D'ordinaire, on ne m'interroge pas. On me remercie.
    protest: Quelle familiarité. Chez nous, on n'a pas de secrets, on a des traditions.
    retort: Je vais charger quelqu'un de s'offusquer pour moi.
    plea: Je n'ai jamais ouvert une porte moi-même. Je ne vais pas me mettre au travail en commençant par un crime.
  - how: Ce soir, jouez les extralucides. Scrutez votre verre, et prédisez ce qui vient d'arriver.
    costume: Un châle, des bracelets, et une orange pour boule de cristal.
    hello: Je suis {who}. J'avais tout prévu. Je l'aurais bien dit, mais j'avais aussi prévu que vous n'écouteriez pas.
    protest: Je sentais venir cette question. J'en ai des frissons depuis ce matin.
    retort: "Je savais que vous diriez cela. Je sais aussi ce qui attend votre dessert. || Je savais que tu dirais ça. Je sais aussi ce qui attend ton dessert."
    plea: La brume se lève. Je vois un visage coupable, à cette table même. Ce n'est pas le mien. Ah, la brume revient.
  - how: Ce soir, jouez les grincheux, avec panache. Croisez les bras, et trouvez que tout était mieux avant.
    costume: Des pantoufles, un bonnet et un plaid contre les courants d'air.
    hello: Je suis {who}. Ma soupe va refroidir, ma chaise est bancale, et maintenant, une enquête. Évidemment.
    protest: Autrefois, on avait une vie privée. Ce n'était pas terrible non plus.
    retort: Autrefois, on accusait les gens poliment, par courrier.
    plea: Allez-y, accusez-moi, ce sera le bouquet. En prison, au moins, on dîne à l'heure.
  - how: Ce soir, jouez les fins limiers. Plissez les yeux, et dites souvent "Tiens, tiens".
    costume: Un col relevé, et une loupe en plastique.
    hello: "Je suis {who}. Rien ne m'échappe. Vous, par exemple, vous êtes sur une chaise. Tiens, tiens. || Je suis {who}. Rien ne m'échappe. Toi, par exemple, tu es sur une chaise. Tiens, tiens."
    protest: Bien. Très bien. Je me demandais qui de vous le remarquerait.
    retort: Exactement ce que dirait le coupable. Tiens, tiens.
    plea: J'ai mené sur moi une enquête approfondie. J'ai bien résisté à l'interrogatoire, et j'ai ordonné ma remise en liberté.
  - how: Ce soir, jouez les poètes. Regardez au loin, et comparez les choses à la lune.
    costume: Un béret, une chemise flottante et une fleur fanée.
    hello: Je suis {who}. Ce soir, mon cœur est une chaussette mouillée. Que quelqu'un note cela.
    protest: Hélas ! Mon secret sort, tel l'escargot après l'averse.
    retort: "Vous me brisez le cœur. Attendez, qu'est-ce qui rime avec \"cœur\" ? || Tu me brises le cœur. Attends, qu'est-ce qui rime avec \"cœur\" ?"
    plea: La lune est un fromage, et le soir est bien long. Si vous dites "c'est vous", je vous réponds que non.
  - how: Ce soir, jouez une bête de compétition. Vivez l'enquête comme une finale, et encouragez-vous.
    costume: Un survêtement, une serviette autour du cou et une médaille maison.
    hello: Je suis {who}. J'ai fait une grosse préparation, et ce soir, en innocence, je vise le podium.
    protest: "Joli coup ! Je ne l'ai pas vu venir. Un point pour vous. || Joli coup ! Je ne l'ai pas vu venir. Un point pour toi."
    retort: Faute ! Arbitre ! Je demande le ralenti.
    plea: J'ai tout donné. J'ai pris les questions les unes après les autres. Maintenant, c'est au jury de décider.
alibi: De {start} à {end}, j'étais {room}.
pastimes:
  - "Je répétais un discours, et les rappels."
  - "Je pensais à de grandes choses. Elles sont parties."
  - "Je me demandais ce que je venais y faire."
  - "Je gagnais une dispute perdue l'an dernier."
  - "Je tenais sur un pied, pour battre mon record."
  - "Je cherchais une rime à \"quatorze\"."
  - "Je ne faisais rien, et j'avais presque fini."
  - "J'apprenais à remuer les oreilles."
  - "Je choisissais le titre de mes mémoires."
  - "Je comptais mes qualités. Je recomptais."
  - "J'attendais un éternuement. Il n'est pas venu."
  - "Je sympathisais avec une mite."
unaware:
  - "Je rêvassais trop pour remarquer qui d'autre était là."
  - "D'autres étaient peut-être là. Je ne réponds de personne."
  - "Je ne saurais dire qui d'autre était là."
  - "Je n'ai pas fait attention à qui se trouvait là aussi."
  - "Inutile de me demander qui était là."
  - "Qui d'autre était là ? Je ne jurerais de rien."
grumbles:
  - Soit dit en passant, {other} n'arrête pas de me donner des conseils.
  - Et hier, {other} m'a raconté son rêve. Du début à la fin.
  - Au passage, {other} occupe ma chaise préférée.
  - Pour couronner le tout, {other} veut m'inscrire à la chorale.
  - Et bien sûr, {other} a eu la belle fourchette.
  - Tant que j'ai la parole, {other} me doit toujours des excuses.
  - Par ailleurs, {other} fredonne au petit déjeuner. Notez-le.
  - Et puis {other} n'a jamais ri à mes plaisanteries.
together:
  - ["{other} était avec moi tout du long. Nous jouions aux cartes. J'ai perdu onze parties de suite, et je ne dirai pas qui trichait.", "{other} était avec moi tout du long. Nous jouions aux cartes. J'ai gagné onze parties de suite. Ranger ses manches, ce n'est pas tricher."]
  - ["{other} était avec moi tout du long. Je racontais ma vie, et je dois dire que jamais je n'avais eu un public aussi attentif.", "{other} était avec moi tout du long, et me racontait sa vie. Nous en étions à la maternelle. Impossible d'atteindre la sortie."]
  - ["{other} était avec moi tout du long. Je donnais une leçon de valse, par pure bonté. Mes orteils peuvent en témoigner.", "{other} était avec moi tout du long. Nous valsions. Il paraît que j'ai un don : on m'a dit que je laissais une forte empreinte."]
motive-questions:
  - "Vous aviez une bonne raison de le faire, non ? Allez, dites. || Tu avais une bonne raison de le faire, non ? Allez, dis."
  - "Vous n'avez pas l'air bien triste. Qu'aviez-vous à y gagner ? || Tu n'as pas l'air bien triste. Qu'avais-tu à y gagner ?"
  - "La question me gêne, mais je m'en fais une joie. Quel est votre mobile ? || La question me gêne, mais je m'en fais une joie. Quel est ton mobile ?"
  - "Supposons, simple supposition, que ce soit vous. Ce serait pourquoi ? || Supposons, simple supposition, que ce soit toi. Ce serait pourquoi ?"
  - "On murmure que vous aviez un mobile. Bon, c'est moi qui murmure. Lequel ? || On murmure que tu avais un mobile. Bon, c'est moi qui murmure. Lequel ?"
  - "N'y a-t-il rien qu'il vaudrait mieux nous dire vous-même ? || Il n'y a rien que tu préférerais nous dire toi-même ?"
denials:
  - Mais je n'ai fait qu'y penser. En détail.
  - Ça ne prouve rien. Je ne finis jamais ce que je commence.
  - Voilà. C'est bien pire à voix haute.
  - Mais à ce compte-là, arrêtez toute la table.
  - Merci de rayer cela du procès-verbal, s'il y en a un.
  - Quelqu'un d'autre pourrait-il avoir l'air coupable, maintenant ?
  - Je vois que tout le monde prend des notes.
  - Mais un mobile, c'est comme un deuxième prénom. On peut l'avoir sans s'en servir.
  - On m'avait conseillé de ne pas en parler. Je comprends pourquoi.
  - J'ai déjà pensé pire dans une file d'attente.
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
  - Je crois voir le butin partout. Et chaque fois, c'est un coussin.
  - J'ai fait une affiche pour retrouver {thing}. On me demande pourquoi j'ai dessiné une patate.
  - On a beau dire, la vie n'est plus la même depuis ce vol. Même la soupe est triste.
reactions-murder:
  - La dernière fois, {victim} m'a dit "Encore vous". Je chérirai ces mots.
  - "{victim} n'a jamais retenu mon prénom. Plus personne ne m'appellera Dominique."
  - "{victim} m'a offert le même vase trois ans de suite. Je le lui rendais à Noël."
  - "{victim} savait égayer une soirée, rien qu'en allant se coucher."
  - "{victim} aurait voulu que nous finissions le repas. Non, c'est faux. Mais finissons-le."
  - "{victim} m'avait emprunté mon beau stylo. Ce n'est sans doute pas le moment."
secret-questions:
  - "Eh bien ? Nous vous écoutons. || Eh bien ? On t'écoute."
  - Il y a sûrement une explication innocente. J'ai hâte.
  - "Vous vous expliquez, ou je continue ? || Tu t'expliques, ou je continue ?"
  - Je ne conclus rien. Je me contente de montrer du doigt.
  - "Prenez votre temps. Nous avons jusqu'au dessert. || Prends ton temps. On a jusqu'au dessert."
  - "Qu'avez-vous à répondre à cela ? || Qu'as-tu à répondre à ça ?"
mark-questions:
  - Il faut bien que quelqu'un le dise. Que fait {who} de ses journées ?
  - "Vous brûlez de nous dire quelque chose. Qu'a encore fait {who} ? || Tu brûles de nous dire quelque chose. Qu'a encore fait {who} ?"
  - Que fait {who} de si reconnaissable ?
  - "Vous qui remarquez tout, que fabrique {who} quand on a le dos tourné ? || Toi qui remarques tout, que fabrique {who} quand on a le dos tourné ?"
  - "Je vous vois jeter des regards en coin. Que nous cache {who} ? || Je te vois jeter des regards en coin. Que nous cache {who} ?"
  - Entre nous, que fait {who} de bizarre ?
own-mark-question: "Vous n'arrêtez pas de me regarder. Allez, dites-leur. Qu'est-ce que j'ai fait ? || Tu n'arrêtes pas de me regarder. Allez, dis-leur. Qu'est-ce que j'ai fait ?"
last-questions:
  - "On ne vous entend plus. Que nous cachez-vous ? || On ne t'entend plus. Qu'est-ce que tu nous caches ?"
  - "Rien ne vous a paru étrange, ce jour-là ? || Rien ne t'a paru bizarre, ce jour-là ?"
  - "Posez cette fourchette, et dites-nous ce que vous savez. || Pose cette fourchette, et dis-nous ce que tu sais."
  - "Vous ne nous avez pas tout dit. De quoi s'agit-il ? || Tu ne nous as pas tout dit. De quoi s'agit-il ?"
  - "Fermez les yeux, et souvenez-vous. Qu'est-ce qui vous revient ? || Ferme les yeux, et souviens-toi. Qu'est-ce qui te revient ?"
  - "C'est votre dernière chance d'être utile. Que savez-vous ? || C'est ta dernière chance d'être utile. Que sais-tu ?"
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
  - {heard: une imitation de locomotive, habit: "{who} imite la locomotive, et s'arrête à toutes les gares."}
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
sound-double: "Mais attention : {double} fait exactement pareil, et à l'oreille on les confond."
carried:
  - "{who} promenait {thing} ce jour-là, avec une fierté de jeune parent."
  - "{who} avait {thing} ce jour-là, et refusait de dire pourquoi."
  - "{who} avait {thing} ce jour-là. Cela faisait un bien joli couple."
  - "{who} a passé la journée avec {thing}, et semblait apprécier cette compagnie."
carried-only:
  - "Personne d'autre n'a pu toucher {thing}, pas même {double}, qui suppliait."
  - "Personne d'autre n'a eu {thing}, pas même {double}."
  - "Personne d'autre n'a pu emprunter {thing}, pas même {double}."
carried-double: "Mais {double} a souvent emprunté puis rendu {thing}. Si on a vu quelqu'un avec, c'est l'un ou l'autre."
events:
  - {when: quand le plateau est tombé, log: Plateau tombé. Je n'y suis pour rien.}
  - {when: quand la grande porte a claqué, log: La grande porte claque. Malpolie.}
  - {when: quand les lumières ont vacillé, log: Les lumières vacillent. Je les gronde.}
  - {when: quand l'étagère s'est effondrée, log: L'étagère s'effondre. Je la comprends.}
  - {when: quand le pétard a éclaté, log: Un pétard éclate. Pas un des nôtres.}
  - {when: quand les tuyaux ont cogné, log: Les tuyaux cognent. Je réponds.}
  - {when: quand la chèvre a bêlé, log: La chèvre bêle. Nous n'avons pas de chèvre.}
  - {when: "quand le ballon a crevé", log: "Un ballon crève. Mon cœur aussi, presque."}
  - {when: "quand le chien a aboyé", log: "Le chien aboie. Bien d'accord."}
  - {when: "quand le seau s'est renversé", log: "Le seau se renverse. Qu'il y réfléchisse."}
hearings:
  - "Juste {when}, j'ai entendu {thing}. Ça se passait {room}. Je ne m'en remettrai jamais tout à fait."
  - "J'ai nettement entendu {thing}, {when}. L'artiste était {room}. Je n'ai pas crié bis."
  - "Pile {when}, j'ai entendu {thing}. Ça se passait {room}. J'ai l'ouïe fine, hélas."
  - "{when}, j'ai entendu {thing}. C'était quelqu'un {room}. L'heure ? Aucune idée. L'émotion."
glimpses:
  - "Juste {when}, j'ai aperçu quelqu'un {room}, avec {thing}. Pas vu le visage."
  - "{when}, j'ai entrevu quelqu'un {room}, avec {thing}. Qui ? J'aimerais le savoir."
  - "Pile {when}, j'ai aperçu une silhouette {room}, avec {thing}. De dos, hélas."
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
  names: [Lamiette, Éprouvette, Tictac, Guimauve, Panais, Brouillard, Filoche, Grappin,
    Fossette, Bobine, Radis, Culbuto, Furet, Vermicelle, Paupiette, Lorgnon]
  sorts:
    - how: "Ce soir, jouez un vieux limier qui a tout vu. Parlez d'un ton las, et ne croyez personne."
      costume: "Un imperméable froissé, un chapeau et un café froid."
      job: "Les lieux, c'est vous. Notez qui dit avoir été où, et relisez-le à quiconque hésite."
      tells:
        - "Je suis {name}. Je prends ma retraite demain, comme tous les jours. Que personne ne sorte, sauf pour le pain."
        - "Quelqu'un ici m'a menti. Cela me peine sans m'étonner. Ma dernière surprise, c'était un pigeon."
        - "Le filet se resserre, attention à vos coudes. Je vais faire les cent pas. Merci de les imaginer."
      findings:
        - "J'ai arpenté tout l'indice A. Aucun de vous n'admet avoir été {scene}. Un de ces alibis est donc faux, et un seul."
        - "J'ai comparé l'indice C à vos déclarations, puis j'ai fait un somme. Vous êtes exactement {count} à avoir encore du souci à vous faire."
        - "Chacun de ceux qui restent semble avoir un témoin. J'ai dit \"semble\". Une de ces histoires a un trou, je sens le courant d'air."
    - how: "Ce soir, jouez les savants survoltés. Reniflez, prélevez, et criez \"Eurêka !\" trop tôt."
      costume: "Une blouse blanche, des lunettes de piscine et des gants de vaisselle."
      job: "Les traces, c'est vous. Notez à qui est chaque bruit ou objet, et si quelqu'un d'autre le partage."
      tells:
        - "Je suis {name}, du laboratoire. Ne touchez à rien ! Au pain, si. J'en ai fini avec le pain."
        - "J'ai étudié votre façon de tenir vos fourchettes. Cela ne m'apprend rien, mais la courbe est superbe."
        - "Mes appareils disent que nous brûlons. La dernière fois, c'était un camembert."
      findings:
        - "J'ai poudré, pesé et goûté tout ce qui traînait sur les lieux. Ça a un goût de remords. Suivez la première piste de l'indice B."
        - "Eurêka ! L'indice C ne vise que certains d'entre vous. Lesquels ? Comparez-le à vos déclarations, je rince mes éprouvettes."
        - "Eurêka ! J'ai analysé l'encre de l'indice E. {double} a bien quitté les lieux à {departure}. Après cela, on a donc vu ou entendu quelqu'un d'autre."
    - how: "Ce soir, jouez les maniaques de l'heure. Consultez votre montre, et chronométrez les gens."
      costume: "Toutes les montres que vous trouverez, et un sablier."
      job: "L'heure, c'est vous. Notez ce qui s'est produit, à quelle heure, et qui l'affirme."
      tells:
        - "Je suis {name}. Cette enquête a commencé avec quarante secondes de retard. Nous les rattraperons à la fin."
        - "Ce plat a duré plus longtemps que le crime. Je ne conclus rien, mais c'est noté."
        - "Je connais la réponse depuis onze minutes. Je veux juste voir combien de temps il vous faut."
      findings:
        - "J'ai minuté le forfait avec un œuf. Seul compte ce qui va de {start} à {end}. Se faire remarquer à une autre heure n'est pas un alibi."
        - "J'ai lu l'indice C en neuf secondes. Il ne vise pas tout le monde. Je chronomètre le temps qu'il vous faudra pour faire le tri."
        - "J'ai compté les lignes de l'indice E qui tombent dans notre quart d'heure. Total : {timely}. Les autres n'innocentent personne."
    - how: "Ce soir, jouez les psychologues. Penchez la tête, et demandez aux gens ce qu'ils ressentent."
      costume: "Une écharpe douce, des lunettes à cordon et des mouchoirs."
      job: "Les témoins, c'est vous. Notez qui parle pour qui, et demandez leur avis aux plus discrets."
      tells:
        - "Je suis {name}. Ici, vous pouvez tout dire, en confiance. Ce sera retenu contre vous."
        - "Je sens beaucoup de culpabilité dans cette pièce. Une partie concerne le gratin."
        - "Nous avons tous beaucoup avancé ce soir. Quelqu'un va bientôt reculer."
      findings:
        - "J'ai sondé vos mobiles. Tous sont réels, et l'un pesait trop lourd. Qui n'a raconté que la moitié de son histoire ?"
        - "J'ai écouté vos secrets, et quelqu'un s'est arrêté juste avant la fin. Pour savoir qui, partez de l'indice C."
        - "On adore être son propre témoin. Pour chaque alibi, demandez qui a donné l'heure. Elle ne compte que si elle vient d'un autre, ou de l'indice E."
  questions:
    - Redites-nous où vous étiez, et cette fois, regardez-moi dans les yeux.
    - À qui faites-vous le moins confiance ici, et pourquoi ?
    - Relisez-moi votre dernière déclaration, lentement.
    - Si c'était vous, comment auriez-vous filé ?
    - Décrivez-vous en trois mots. Je vérifierai.
secret-openers:
  - "Écoutez tous."
  - "La table doit le savoir."
  - "Je vous prends tous à témoin."
held-back:
  - "Eh bien, {other} a préparé une petite valise. Au cas où, paraît-il."
  - "Tout à l'heure, {other} demandait si l'on sert le café au lit, en prison."
  - "Rien, sinon que {other} essuie son verre après chaque gorgée."
  - "Figurez-vous que {other} répète un cri de surprise. Il y a du travail. || Figure-toi que {other} répète un cri de surprise. Il y a du travail."
  - "Puisque vous insistez, {other} m'a demandé ce qu'on devait dire. Nous n'avions rien prévu. || Puisque tu insistes, {other} m'a demandé ce qu'on devait dire. On n'avait rien prévu."
  - "Je sais que {other} commence les romans policiers par la fin."
  - "Puisque vous insistez, {other} répète son air innocent devant la glace. || Puisque tu insistes, {other} répète son air innocent devant la glace."
  - "Entre nous, {other} m'a demandé combien il y a de l à \"alibi\"."
  - "Bon. {other} a compté les sorties, puis les a recomptées."
  - "Je ne vous ai rien dit, mais {other} a déjà écrit son discours pour le juge. || Je ne t'ai rien dit, mais {other} a déjà écrit son discours pour le juge."
  - "Sachez-le, {other} m'a proposé un biscuit contre un mot gentil. || Sache-le, {other} m'a proposé un biscuit contre un mot gentil."
  - "Eh bien, {other} m'a fait un clin d'œil. Ou alors c'était le poivre."
quarrels:
  - ["Vous aviez juré de garder mon secret. Il a tenu jusqu'au potage. || Tu avais juré de garder mon secret. Il a tenu jusqu'au potage.", "Le potage a beaucoup tardé."]
  - ["Vous avez raconté la fin de mon histoire préférée. Pendant que je la racontais. || Tu as raconté la fin de mon histoire préférée. Pendant que je la racontais.", "Il y avait des gens qui avaient un train."]
  - ["Vous m'avez offert un cadeau qui portait le nom de quelqu'un d'autre. || Tu m'as offert un cadeau qui portait le nom de quelqu'un d'autre.", "Et ça m'a coûté, car il me plaisait."]
  - ["L'autre jour, vous m'avez fait signe, puis vous avez fait semblant de vous étirer. || L'autre jour, tu m'as fait signe, puis tu as fait semblant de t'étirer.", "Je m'étirais. Ça a dégénéré."]
  - ["Vous deviez me garder une place. J'ai passé trois heures debout. || Tu devais me garder une place. J'ai passé trois heures debout.", "Je l'ai gardée. De très près : j'étais dessus."]
  - ["Vous avez toujours le livre que je vous ai prêté. || Tu as toujours le livre que je t'ai prêté.", "Je m'en sers tous les jours. Sans lui, la table boite."]
  - ["Vous avez trouvé ma meilleure idée \"courageuse\". || Tu as trouvé ma meilleure idée \"courageuse\".", "Il fallait bien dire quelque chose. Vous étiez là. || Il fallait bien dire quelque chose. Tu étais là."]
  - ["J'ai fait exprès de perdre au morpion, et vous avez fait graver une coupe. || J'ai fait exprès de perdre au morpion, et tu as fait graver une coupe.", "Une toute petite. Le défilé était en supplément."]
  - ["Pour mon déménagement, vous avez porté un coussin. Un. || Pour mon déménagement, tu as porté un coussin. Un.", "Est-il arrivé cassé ? Non."]
  - ["Vous avez dormi pendant mon discours. || Tu as dormi pendant mon discours.", "Pas pendant tout le discours. Il était plus long que ma nuit."]
  - ["Vous m'avez dit \"Allez-y, qu'est-ce qui peut arriver ?\" C'est arrivé. || Tu m'as dit \"Vas-y, qu'est-ce qui peut arriver ?\" C'est arrivé.", "Et maintenant, on sait. Ça s'appelle la science."]
  - ["Je vous ai demandé un avis sincère, et vous me l'avez donné. || Je t'ai demandé un avis sincère, et tu me l'as donné.", "J'ai présenté mes excuses. Cela ne se reproduira pas."]
changes-of-subject:
  - "Passons."
  - "Bref."
  - "J'ai tourné la page. Voyons."
  - "Nous en reparlerons."
  - "Revenons à nos moutons."
  - "Sans rancune, ou presque."
stunts:
  - "Montrez votre air innocent. Tenez dix secondes, pendant que {other} essaie de vous faire rire."
  - "Faites le tour de votre chaise à pas de loup, si mal que {other} vous déclare incapable d'un crime."
  - "Jurez que ce n'est pas vous, la main sur un objet que {other} choisit sur la table."
  - "Dites \"Ce n'est pas moi\" avec tristesse, avec rage, puis sur le ton que {other} exige."
  - "Rejouez au ralenti le moment où vous avez appris la nouvelle. {other} joue la nouvelle."
  - "Dessinez le coupable en dix secondes, les yeux fermés. {other} dit à qui il ressemble."
  - "Tendez la main pour montrer qu'elle ne tremble pas. {other} vous fait des compliments inquiétants."
  - "Citez cinq de vos qualités en dix secondes. {other} a le droit d'en contester une."
  - "Répondez à trois questions sans dire ni oui ni non. {other} les pose à toute vitesse."
  - "Improvisez deux vers sur votre innocence. {other} impose le dernier mot."
  - "Posez pour votre avis de recherche, de face et de profil. {other} fixe la récompense."
  - "Restez sans ciller le plus longtemps possible. {other} compte, et peut tricher."
bequests:
  - "Si l'on m'emmène, {other} aura mon dessert. En garde, pas en propriété."
  - "Si ça tourne mal, {other} racontera mon histoire. En mieux, s'il vous plaît."
  - "Si l'on m'arrête, {other} me fera un gâteau avec une lime dedans. Sans raisins secs."
  - "Quoi qu'il arrive, {other} a toute mon amitié, et je vais bientôt lui demander un service."
  - "Si je vais en prison, {other} hérite de ma collection de galets. Des deux."
  - "Qu'on le sache : {other} a mon pardon. Je ne dirai pas pour quoi."
  - "Si l'on en fait un film, {other} ne joue pas mon rôle."
  - "Si l'on m'enferme, {other} arrosera mon cactus. Une fois. En juin."
  - "S'il me faut un avocat, {other} propose ses services. Trouvez-m'en un autre."
  - "Si je dois fuir, {other} sait où faire suivre mon courrier. C'était un secret. Zut."
  - "Si l'on me condamne, {other} tombera dans les pommes. Nous avons répété."
  - "Et s'il y a une récompense, {other} en aura la moitié. La petite."
secrets: []
